#include "triage/TestLinesPane.h"

#include "bug/TestLines.h"
#include "common/ItemList.h"
#include "common/RowsModel.h"
#include "common/Widgets.h"
#include "session/InvestigationDocument.h"
#include "support/Text.h"

#include <QCheckBox>

namespace faultline {

TestLinesPane::TestLinesPane(InvestigationDocument& document)
    : m_document(document), m_title(new ElidedLabel("dim")),
      m_compares(new QCheckBox(tr("Against the nearest passing test"))), m_rows(new RowsModel(this)),
      m_list(new ItemList("testMethods", tr("Methods that the test ran"), ItemList::OneLine))
{
    m_title->setObjectName("testTitle");
    m_compares->setObjectName("compareTests");
    m_list->setModel(m_rows);
    setLayout(column({row({{m_title, 1}, m_compares}, headerMargins), m_list}, {}, 0));
    connect(&document, &InvestigationDocument::opened, this, &TestLinesPane::refresh);
    connect(&document.selection(), &Selection::testChosen, this, &TestLinesPane::refresh);
    connect(m_compares, &QCheckBox::toggled, this, &TestLinesPane::refresh);
    connect(m_list, &ItemList::rowChosen, this, [this](int row) { m_document.selection().goTo(m_places[row]); });
}

void TestLinesPane::showEvent(QShowEvent*)
{
    refresh();
}

void TestLinesPane::hideEvent(QHideEvent*)
{
    m_job.cancel();
    m_document.selection().setShownTests({});
}

void TestLinesPane::refresh()
{
    m_job.cancel();
    m_rows->setRows({});
    m_title->clear();
    const int test = m_document.selection().test();
    m_list->setEmptyText(test < 0 ? tr("Choose a test to see the lines that it ran.") : QString());
    if (test < 0 || !isVisible())
        return m_document.selection().setShownTests({});
    const bool compares = m_compares->isChecked();
    m_job.start(
        [investigation = *m_document.investigation(), test, compares](const Task&) {
            const int other = compares ? nearestPassing(investigation.wholeRun(), test) : -1;
            return std::pair(other, methodsRunBy(investigation.wholeRun(), test, other));
        },
        [this, test, compares](const auto& found) {
            const auto& [other, runs] = found;
            const Evidence& evidence = m_document.investigation()->wholeRun().evidence();
            const std::vector<LineSet>& lines = evidence.spectrum.rows;
            m_title->setText(
                other >= 0
                    ? tr("%1, %2 alike").arg(evidence.tests[other].name, percent(likenessOf(lines[test], lines[other])))
                : compares ? tr("No passing test shares a line with it.")
                           : evidence.tests[test].name);
            m_list->setEmptyText(lines[test].isEmpty() ? tr("The reports have no coverage for this test.")
                                                       : tr("Both tests ran the same lines. Only their data differs."));
            QList<RowsModel::Row> rows;
            m_places.clear();
            for (const MethodRun& run : runs) {
                m_places << Location{run.method.file->path, run.firstLine};
                rows << RowsModel::Row{run.method.qualifiedName(),
                                       linkTo(m_places.last()).text + " · " +
                                           (other < 0 ? tr("%n line(s)", nullptr, run.lines)
                                                      : QString("+%1 −%2").arg(run.onlyTest).arg(run.onlyOther))};
            }
            m_rows->setRows(rows);
            m_document.selection().setShownTests({lines[test].isEmpty() ? -1 : test, other});
        });
}

} // namespace faultline
