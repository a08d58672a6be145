#include "harness/Sandbox.h"

#include "investigation/InputFields.h"
#include "investigation/saving/StateCodec.h"
#include "ranking/Ranker.h"
#include "stages/Dismissals.h"

#include <QTest>

using namespace faultline;

namespace {

/// No field has its default.
StageInputs unusualInputs()
{
    AgentLimits limits;
    ++limits.steps;
    return {
        .settings =
            {Engine::Agent, &formulas().back(), Ranker::shipped(), "mock", {true, false, true}, true, limits, false},
        .edits = {"My review", {{"a.py", false}}, {"b.py"}, {{{"one", "two"}}, {"three"}, {"one"}}, {{"set", "Old"}}},
        .changes = {.base = "main", .lines = {{"a.py", {3, 4}}}, .problem = "none"},
        .memory = {{ApprovedEntry{"entry"}}, {SimilarBug{}}}};
}

} // namespace

class InputsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everySavedFieldComesBack()
    {
        const Sandbox box;
        box.copyExample();
        const StageInputs inputs = unusualInputs();
        const Investigation investigation(box.investigate("lending").sharedWholeRun(), inputs);
        const StageInputs read = decodeState(encodeState(investigation, {})).first;
        const StageInputs reopened = Investigation(investigation.sharedWholeRun(), read).inputs();
        QCOMPARE(reopened.edits.reviewText, inputs.edits.reviewText);

        QStringList lost;
        int leftUsual = 0;
        inputFields::forEach([&](auto part, const auto& field) {
            const auto valueIn = [&](const StageInputs& each) { return (each.*part).*field.member; };
            leftUsual += valueIn(inputs) == valueIn(StageInputs()) ? 1 : 0;
            if constexpr (requires { field.key; }) {
                if (valueIn(reopened) != valueIn(inputs))
                    lost << field.key;
            }
        });
        QVERIFY2(leftUsual == 0, "Give the new field a value in unusualInputs");
        QCOMPARE(lost, QStringList());
    }

    /// Whatever the table leaves fresh must be what a new investigation would work out.
    void noChangeLeavesAnOldResult()
    {
        const Sandbox box;
        box.copyExample();
        const Investigation ranked = box.investigate("lending");
        const MethodRef top = ranked.confirmation()->methods().front().method;
        const QList<std::function<void(StageInputs&)>> changes = {
            [](StageInputs& inputs) { inputs.settings.engine = Engine::Spectrum; },
            [](StageInputs& inputs) { inputs.settings.formula = &formulas().back(); },
            [](StageInputs& inputs) { inputs.edits.reviewText = "The loan period in `due_date` is wrong."; },
            [&](StageInputs& inputs) { inputs.edits.verdicts[methodKey(top)] = false; },
            [&](StageInputs& inputs) {
                inputs.edits.dismissed << dismissalOf({Level::Method, top}, Level::Method);
            },
            [&](StageInputs& inputs) { inputs.changes.lines[top.file->path] = {top->endLine}; }};
        for (const auto& change : changes) {
            StageInputs inputs = ranked.inputs();
            change(inputs);
            Investigation edited = ranked;
            edited.setInputs(inputs);
            QVERIFY(!edited.isFresh(Stage::Confirmation));
            edited.catchUp(Task());
            QCOMPARE(everythingOf(edited)["suspects"], everythingOf(box.investigate("lending", inputs))["suspects"]);
        }
    }

    void noMeasuredChanceIsClaimedForARunnerUp()
    {
        const Sandbox box;
        box.copyExample();
        const Investigation ranked = box.investigate("lending");
        const std::vector<Suspect> suspects = ranked.confirmation()->suspects(Level::Method, 2, Task());
        for (const Suspect& suspect : suspects) {
            const StageInputs inputs{.edits = {.dismissed = {dismissalOf(suspect, Level::Method)}}};
            QCOMPARE(box.investigate("lending", inputs).confirmation()->confidence(Level::Method).has_value(),
                     suspect.rank > 1);
        }
    }

    void rulingOutKeepsWhatAModelSaid()
    {
        const StageInputs before;
        QVERIFY(!outdatedBy(before, before).stages);
        const Outdated dismissing = outdatedBy(before, {.edits = {.dismissed = {"a.py"}}});
        QCOMPARE(dismissing.stages, std::optional(Stage::Confirmation));
        QVERIFY(!dismissing.opinions);
        QCOMPARE(outdatedBy(before, {.edits = {.verdicts = {{"a.py", false}}}}).opinions,
                 std::optional(Stage::Confirmation));
        QCOMPARE(outdatedBy(before, {.settings = {.asksModel = {false, true, true}}}).opinions,
                 std::optional(Stage::Review));
    }
};

QTEST_GUILESS_MAIN(InputsTest)
#include "tst_inputs.moc"
