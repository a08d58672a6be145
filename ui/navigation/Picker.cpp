#include "navigation/Picker.h"

#include "common/ItemList.h"
#include "common/RowsModel.h"
#include "common/Widgets.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>

#include <algorithm>
#include <span>

namespace faultline {

namespace {

constexpr size_t maxShown = 200;

/// Less is better, and -1 is no match.
int distanceOf(const Picker::Item& item, const QStringList& words)
{
    int distance = 0;
    for (const QString& word : words) {
        const qsizetype at = item.title.indexOf(word, 0, Qt::CaseInsensitive);
        if (at < 0 && !item.detail.contains(word, Qt::CaseInsensitive))
            return -1;
        distance += at < 0
                        ? 1000
                        : (at == 0 || !item.title[at - 1].isLetter() ? 0 : 200) + int(item.title.size() - word.size());
    }
    return distance;
}

} // namespace

Picker::Picker(const QString& title, const QString& placeholder, QWidget* parent)
    : QDialog(parent), m_text(new QLineEdit), m_rows(new RowsModel(this)),
      m_list(new ItemList("pickerList", tr("Matches"), ItemList::OneLine))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    m_text->setObjectName("pickerText");
    m_text->setAccessibleName(title);
    m_text->setPlaceholderText(placeholder);
    m_list->setModel(m_rows);
    m_list->setFocusPolicy(Qt::NoFocus);
    setLayout(column({m_text, m_list}, {8, 8, 8, 8}));
    resize(38 * fontMetrics().height(), 22 * fontMetrics().height());
    connect(m_text, &QLineEdit::textChanged, this, &Picker::filter);
    connect(m_list, &ItemList::clicked, this, [this](const QModelIndex& index) { act(index.row()); });
}

void Picker::setItems(QList<Item> items)
{
    m_items = std::move(items);
    m_list->setEmptyText(tr("Nothing matches."));
    filter();
}

void Picker::filter()
{
    static const QRegularExpression numbered(R"(:(\d*)\s*$)");
    m_number = numbered.match(m_text->text()).captured(1).toInt();
    const QStringList words = m_text->text().remove(numbered).split(' ', Qt::SkipEmptyParts);
    std::vector<std::pair<int, qsizetype>> matches;
    for (qsizetype index = 0; index < m_items.size(); ++index) {
        if (const int distance = distanceOf(m_items.at(index), words); distance >= 0)
            matches.emplace_back(distance, index);
    }
    const size_t count = std::min(matches.size(), maxShown);
    std::ranges::partial_sort(matches, matches.begin() + qsizetype(count));
    QList<RowsModel::Row> rows;
    m_shown.clear();
    for (const auto& [distance, index] : std::span(matches).first(count)) {
        m_shown << index;
        rows << RowsModel::Row{m_items.at(index).title, m_items.at(index).detail, {}, m_items.at(index).tag};
    }
    m_rows->setRows(rows);
    m_list->showRow(rows.isEmpty() ? -1 : 0);
}

void Picker::act(int row)
{
    if (row < 0 || row >= m_shown.size())
        return;
    accept();
    m_items.at(m_shown[row]).act(m_number);
}

void Picker::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up)
        m_list->step(event->key() == Qt::Key_Down ? 1 : -1);
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        act(m_list->currentIndex().row());
    else
        QDialog::keyPressEvent(event);
}

} // namespace faultline
