#include "triage/ValuesPane.h"

#include "common/ItemList.h"
#include "common/RowsModel.h"
#include "common/Widgets.h"
#include "session/InvestigationDocument.h"
#include "stages/pinpoint/Clues.h"
#include "stages/pinpoint/ValueText.h"

#include <QCheckBox>

namespace faultline {
namespace {

RecordedValues valuesOfDocument(const InvestigationDocument& document)
{
    const Clues* clues = document.rankedClues();
    return clues ? clues->values : RecordedValues();
}

} // namespace

ValuesPane::ValuesPane(InvestigationDocument& document)
    : m_document(document), m_title(new ElidedLabel("dim")), m_shows(new QCheckBox(tr("Show in the source"))),
      m_rows(new RowsModel(this)), m_list(new ItemList("recordedCalls", tr("Recorded calls"), ItemList::OneLine))
{
    m_title->setObjectName("valuesTitle");
    m_shows->setObjectName("showValues");
    m_shows->setChecked(true);
    m_list->setModel(m_rows);
    m_list->setEmptyText(tr("Pinpoint records the values in the leading suspects."));
    setLayout(column({row({{m_title, 1}, m_shows}, headerMargins), m_list}, {}, 0));
    connect(&document, &InvestigationDocument::resultsChanged, this, &ValuesPane::refresh);
    connect(m_shows, &QCheckBox::toggled, this, &ValuesPane::showChosen);
    connect(m_list, &ItemList::rowChosen, this, [this](int row) {
        showChosen();
        m_document.selection().goTo(valuesOfDocument(m_document).calls.value(row).heading);
    });
}

void ValuesPane::refresh()
{
    const RecordedValues values = valuesOfDocument(m_document);
    const bool wasEmpty = m_rows->rowCount() == 0;
    QList<RowsModel::Row> rows;
    for (const RecordedCall& call : values.calls) {
        QList<RecordedValue> ends = call.values;
        ends.removeIf([&](const RecordedValue& value) {
            return value.line != call.heading.line && value.kind == RecordedValue::Variable;
        });
        rows << RowsModel::Row{titleOf(call), valuesByLine(ends).values().join(" · ")};
    }
    m_rows->setRows(rows);
    m_title->setText(rows.isEmpty() ? QString() : describe(values));
    m_title->setToolTip(plainToolTip(m_title->text()));
    showChosen();
    if (wasEmpty && !rows.isEmpty())
        Q_EMIT filled();
}

void ValuesPane::showChosen()
{
    m_document.selection().setShownCall(m_shows->isChecked() ? std::optional(m_list->currentIndex().row())
                                                             : std::nullopt);
}

} // namespace faultline
