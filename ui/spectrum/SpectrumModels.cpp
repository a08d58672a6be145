#include "spectrum/SpectrumModels.h"

#include "common/ItemList.h"
#include "common/Widgets.h"
#include "investigation/exports/EvidenceText.h"
#include "ranking/Reason.h"
#include "support/Tr.h"
#include "theme/Colours.h"

#include <QApplication>
#include <QFontDatabase>

namespace faultline {

namespace {

QColor colourOf(WhatIf::State state)
{
    return std::array{colours::passing(), colours::failing(), colours::dimText()}[state];
}

QString nameOfState(WhatIf::State state)
{
    return std::array{Tr::tr("passing"), Tr::tr("failing"), Tr::tr("switched off")}[state];
}

double heatOf(const SpectrumTable& table, const WhatIf::Line& line)
{
    return line.score / table.ranking.front().score;
}

} // namespace

void SpectrumModel::setTable(const SpectrumTable* table)
{
    beginResetModel();
    m_table = table;
    endResetModel();
}

void SpectrumModel::refresh()
{
    if (rowCount() == 0 || columnCount() == 0)
        return;
    Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    Q_EMIT headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
}

QVariant CountsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const int column = index.column();
    const std::optional<LineId> line = m_table->lineAt(index.row());
    const WhatIf::Line* ranked = line ? m_table->rankedAs(*line) : nullptr;
    switch (role) {
    case Qt::DisplayRole: {
        if (column <= Code)
            return column == Number ? QString::number(index.row() + 1)
                                    : m_table->text[index.row()].left(300).replace('\t', "    ");
        if (!line)
            return {};
        if (column >= Score)
            return !ranked ? QString() : column == Score ? formatScore(ranked->score) : formatRank(*ranked);
        const Counts counts = m_table->whatIf.counts(*line);
        return std::array{counts.failingRuns, counts.passingRuns, counts.failing - counts.failingRuns,
                          counts.passing - counts.passingRuns}[column - Ef];
    }
    case Qt::TextAlignmentRole:
        return int(Qt::AlignVCenter | (column == Code ? Qt::AlignLeft : Qt::AlignRight));
    case Qt::FontRole:
        return column == Code ? QFont(QFontDatabase::systemFont(QFontDatabase::FixedFont).family(),
                                      QApplication::font().pointSize() - 1)
                              : QVariant();
    case Qt::BackgroundRole:
        return column == Score && ranked ? colours::heat(heatOf(*m_table, *ranked)) : QVariant();
    case Qt::ForegroundRole:
        if (column == Score && ranked)
            return colours::textOn(colours::heat(heatOf(*m_table, *ranked)));
        return !line || column == Number ? colours::dimText() : QVariant();
    case Qt::ToolTipRole:
        return column == Code ? plainToolTip(m_table->text[index.row()].left(300).trimmed()) : QVariant();
    default:
        return {};
    }
}

QVariant CountsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= Columns)
        return {};
    if (role == Qt::DisplayRole)
        return QStringList{{}, tr("Code"), "ef", "ep", "nf", "np", tr("Score"), tr("Rank")}[section];
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignBottom | (section == Code ? Qt::AlignLeft : Qt::AlignRight));
    return role == Qt::ToolTipRole && section >= Ef && section <= Np ? meaningsOfCounts()[section - Ef] : QVariant();
}

QStringList meaningsOfCounts()
{
    return {Tr::tr("failing tests that ran the line"), Tr::tr("passing tests that ran the line"),
            Tr::tr("failing tests that did not"), Tr::tr("passing tests that did not")};
}

QVariant MatrixModel::data(const QModelIndex& index, int role) const
{
    const std::optional<LineId> line = index.isValid() ? m_table->lineAt(index.row()) : std::nullopt;
    if (!line)
        return {};
    const int test = m_table->tests[index.column()];
    const WhatIf::State state = m_table->whatIf.stateOf(test);
    const bool ran = m_table->whatIf.bug().evidence().spectrum.rows[test].contains(*line);
    switch (role) {
    // The shapes tell the outcomes apart without their colours.
    case Qt::DisplayRole:
        return ran ? QStringList{"○", "●", "–"}[state] : QString();
    case Qt::ForegroundRole:
        return colourOf(state);
    case Qt::TextAlignmentRole:
        return int(Qt::AlignCenter);
    case Qt::AccessibleTextRole:
        return ran ? tr("ran") : tr("did not run");
    case Qt::ToolTipRole:
        return headerData(index.column(), Qt::Horizontal, role);
    default:
        return {};
    }
}

QVariant MatrixModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const int test = m_table->tests[section];
    const WhatIf::State state = m_table->whatIf.stateOf(test);
    switch (role) {
    case Qt::DisplayRole:
        return m_table->testAt(section).name;
    case Qt::UserRole:
        return QStringList{"✓", "✗", "–"}[state];
    case Qt::ForegroundRole:
        return colourOf(state);
    case Qt::BackgroundRole:
        return state == m_table->whatIf.realStateOf(test)
                   ? QVariant()
                   : colours::mix(QApplication::palette().color(QPalette::Base), colours::warning(), 0.25);
    case Qt::AccessibleTextRole:
        return m_table->testAt(section).name + ", " + nameOfState(state);
    case Qt::ToolTipRole:
        return plainToolTip(m_table->testAt(section).fullName() + '\n' + nameOfState(state));
    default:
        return {};
    }
}

Location RankedLinesModel::placeAt(int row) const
{
    const LineTable& lines = m_table->whatIf.bug().lines();
    const LineTable::Line& line = lines[m_table->ranking[row].id];
    return {lines.files()[line.file], line.number};
}

QVariant RankedLinesModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const WhatIf::Line& line = m_table->ranking[index.row()];
    const Location place = placeAt(index.row());
    const int real = m_table->realRankOf(line.id);
    switch (role) {
    case Qt::DisplayRole: {
        const SourceFile* file = m_table->whatIf.bug().sources().loadedFile(place.file);
        return file ? file->lines(place.line, place.line).left(300).simplified() : QString();
    }
    case ItemList::DetailRole:
        return linkTo(place).text;
    case ItemList::TagRole:
        return real == line.rank ? QString()
               : real == 0       ? tr("new")
                                 : (real > line.rank ? "▲" : "▼") + QString::number(std::abs(real - line.rank));
    case ItemList::RankRole:
        return formatRank(line);
    case ItemList::ScoreRole:
        return formatScore(line.score);
    case ItemList::HeatRole:
        return heatOf(*m_table, line);
    default:
        return {};
    }
}

} // namespace faultline
