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

} // namespace

QStringList meaningsOfCounts()
{
    return {Tr::tr("failing tests that ran the line"), Tr::tr("passing tests that ran the line"),
            Tr::tr("failing tests that did not"), Tr::tr("passing tests that did not")};
}

QFont spectrumFont()
{
    return {QFontDatabase::systemFont(QFontDatabase::FixedFont).family(), QApplication::font().pointSize() - 1};
}

void MatrixModel::layOut(const SpectrumTable* table, int width, int testsShown)
{
    beginResetModel();
    m_table = table;
    m_rows = table ? codeRowsOf(table->text, table->folded, width) : std::vector<CodeRow>();
    m_testsShown = testsShown;
    m_firstTest = table ? std::min(m_firstTest, int(table->tests.size()) - testsShown) : 0;
    endResetModel();
}

void MatrixModel::scrollTestsTo(int first)
{
    m_firstTest = first;
    refresh();
}

void MatrixModel::refresh()
{
    if (rowCount() == 0)
        return;
    Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    Q_EMIT headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
}

int MatrixModel::rowOfLine(int line) const
{
    const auto found = std::ranges::lower_bound(
        m_rows, line, {}, [](const CodeRow& row) { return row.line + std::max(0, row.foldedLines - 1); });
    return std::min(int(found - m_rows.begin()), rowCount() - 1);
}

QVariant MatrixModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const CodeRow& row = m_rows[index.row()];
    const std::optional<LineId> line = m_table->whatIf.bug().lines().find(m_table->file, row.line);
    // Stripes lead the eye from a line to its dots.
    if (role == Qt::BackgroundRole &&
        (index.column() != Score || !line || row.isContinuation || !m_table->rankedAs(*line)))
        return row.line % 2 ? QVariant() : QApplication::palette().color(QPalette::AlternateBase);
    if (index.column() <= Code)
        return codeData(row, index.column(), line.has_value(), role);
    if (!line || row.isContinuation)
        return {};
    return index.column() < FirstTest ? countData(*line, index.column(), role) : testData(*line, index.column(), role);
}

QVariant MatrixModel::codeData(const CodeRow& row, int column, bool isMeasured, int role) const
{
    switch (role) {
    case Qt::DisplayRole:
        if (column == Number)
            return row.isContinuation ? QString() : QString::number(row.line);
        return row.foldedLines ? row.text + " … " + tr("show %n line(s)", nullptr, row.foldedLines) : row.text;
    case Qt::TextAlignmentRole:
        return int(Qt::AlignVCenter | (column == Code ? Qt::AlignLeft : Qt::AlignRight));
    case Qt::FontRole:
        return column == Code ? spectrumFont() : QVariant();
    case Qt::ForegroundRole:
        if (column == Code && row.foldedLines)
            return colours::accent();
        return !isMeasured || column == Number ? colours::dimText() : QVariant();
    default:
        return {};
    }
}

QVariant MatrixModel::countData(LineId line, int column, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return int(column == Rank ? Qt::AlignCenter : Qt::AlignVCenter | Qt::AlignRight);
    if (column < Score) {
        const std::array values = valuesOfCounts(m_table->whatIf.counts(line));
        return role == Qt::DisplayRole ? values[column - Ef] : QVariant();
    }
    const WhatIf::Line* ranked = m_table->rankedAs(line);
    if (ranked && role == Qt::DisplayRole)
        return column == Score ? formatScore(ranked->score) : formatRank(*ranked);
    if (!ranked || column != Score || (role != Qt::BackgroundRole && role != Qt::ForegroundRole))
        return {};
    const QColor heat = colours::heat(m_table->scale().heatOf(ranked->score));
    return role == Qt::BackgroundRole ? heat : colours::textOn(heat);
}

QVariant MatrixModel::testData(LineId line, int column, int role) const
{
    const int test = m_table->tests[testAt(column)];
    const WhatIf::State state = m_table->whatIf.stateOf(test);
    const bool ran = m_table->whatIf.bug().evidence().spectrum.rows[test].contains(line);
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
        return headerData(column, Qt::Horizontal, role);
    default:
        return {};
    }
}

QVariant MatrixModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (section < FirstTest) {
        if (role == Qt::DisplayRole)
            return QStringList{{},        tr("Code"), "ef", "ep", "nf", "np", m_table ? m_table->formula->name : "",
                               tr("Rank")}[section];
        return role == Qt::ToolTipRole && section >= Ef && section <= Np ? meaningsOfCounts()[section - Ef]
                                                                         : QVariant();
    }
    const int test = m_table->tests[testAt(section)];
    const TestCase& testCase = m_table->testAt(testAt(section));
    const WhatIf::State state = m_table->whatIf.stateOf(test);
    switch (role) {
    case Qt::DisplayRole:
        return testCase.name;
    case Qt::UserRole:
        return QStringList{"✓", "✗", "–"}[state];
    case Qt::ForegroundRole:
        return colourOf(state);
    case Qt::BackgroundRole:
        return state == m_table->whatIf.realStateOf(test)
                   ? QVariant()
                   : colours::mix(QApplication::palette().color(QPalette::Base), colours::warning(), 0.25);
    case Qt::AccessibleTextRole:
        return testCase.name + ", " + nameOfState(state);
    case Qt::ToolTipRole:
        return plainToolTip(testCase.fullName() + '\n' + nameOfState(state));
    default:
        return {};
    }
}

void RankedLinesModel::setTable(const SpectrumTable* table)
{
    beginResetModel();
    m_table = table;
    endResetModel();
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
    case ItemList::ShareRole:
        return m_table->scale().shareOf(line.score);
    default:
        return {};
    }
}

} // namespace faultline
