#include "triage/FailuresPane.h"

#include "common/ItemList.h"
#include "common/Widgets.h"
#include "session/Session.h"
#include "support/Text.h"
#include "triage/TestListModel.h"

namespace faultline {

FailuresPane::FailuresPane(Session& session)
{
    auto* count = plainLabel({}, "dim");
    auto* model = new TestListModel(this);
    auto* list = new ItemList("failureList", tr("Failing tests"));
    list->setModel(model);
    list->setEmptyText(tr("No failing test."));
    setLayout(column({row({plainLabel(tr("Failures"), "heading"), count, nullptr}, headerMargins), list}, {}, 0));

    connect(&session, &Session::opened, this, [&session, model, count] {
        const Bug& bug = session.investigation()->bug();
        std::vector<int> tests;
        std::ranges::transform(bug.symptoms(), std::back_inserter(tests), &Symptom::test);
        count->setText(grouped(qint64(tests.size())));
        model->setTests(&bug, std::move(tests));
    });
    Selection& selection = session.selection();
    connect(list, &ItemList::rowChosen, this,
            [&selection, model](int row) { selection.chooseTest(model->testAt(row)); });
    connect(&selection, &Selection::testChosen, this,
            [&selection, model, list] { list->showRow(model->rowOf(selection.test())); });
}

} // namespace faultline
