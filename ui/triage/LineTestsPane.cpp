#include "triage/LineTestsPane.h"

#include "common/ItemList.h"
#include "common/Widgets.h"
#include "ranking/Assessment.h"
#include "session/InvestigationDocument.h"
#include "triage/TestListModel.h"

namespace faultline {

LineTestsPane::LineTestsPane(InvestigationDocument& document)
    : m_document(document), m_title(plainLabel({}, "heading")), m_runs(new ElidedLabel("dim")),
      m_model(new TestListModel(this)),
      m_list(new ItemList("lineTests", tr("Tests that ran the line"), ItemList::OneLine))
{
    m_runs->setObjectName("lineRuns");
    m_list->setModel(m_model);
    setLayout(column({row({m_title, {m_runs, 1}}, headerMargins, 10), m_list}, {}, 0));

    connect(&document.selection(), &Selection::locationChanged, this, &LineTestsPane::followSelection);
    connect(&document, &InvestigationDocument::resultsChanged, this, [this] {
        // The results go when other failures come into question.
        if (!m_document.results())
            followSelection();
    });
    // Opening a test moves the selection and so refills this list, which must not happen on every arrow key.
    const auto open = [this](int row) { m_document.selection().chooseTest(m_model->testAt(row)); };
    connect(m_list, &ItemList::rowActivated, this, open);
    m_list->activateOnClick();
}

void LineTestsPane::followSelection()
{
    const Location& location = m_document.selection().location();
    const Bug& bug = m_document.investigation()->bug();
    std::optional<LineId> id = bug.lines().find(location.file, location.line);
    // A tool may count a long statement on only one of its lines.
    if (const SourceFile* file = bug.sources().loadedFile(location.file);
        !id && file && file->statementAt(location.line))
        id = bug.lines().find(location.file, countedLine(bug, *file, file->statementSpan(location.line).line));
    m_model->setTests(&m_document.investigation()->wholeRun(), id ? bug.testsRunning(*id) : std::vector<int>());
    m_title->setText(location.isValid() ? tr("Line %1").arg(location.line) : tr("Line"));
    if (m_model->rowCount() > 0) {
        m_runs->setText(describeRuns(bug.counts(*id)));
    } else if (!location.isValid()) {
        m_runs->clear();
        m_list->setEmptyText(tr("Choose a line to see the tests that ran it."));
    } else if (!id) {
        m_runs->setText(tr("No data"));
        m_list->setEmptyText(tr("No coverage report mentions this line."));
    } else if (bug.lines()[*id].ran) {
        m_runs->setText(tr("Ran"));
        m_list->setEmptyText(tr("This line ran outside the tests, as code does that runs when a file is loaded."));
    } else {
        m_runs->setText(tr("Not run"));
        m_list->setEmptyText(tr("No test ran this line."));
    }
}

} // namespace faultline
