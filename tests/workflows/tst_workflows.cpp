#include "harness/Sandbox.h"

#include "collect/RememberedPlans.h"
#include "workflows/ExportResults.h"
#include "workflows/ImportInvestigation.h"
#include "workflows/LearnEntries.h"
#include "workflows/RankInvestigation.h"
#include "workflows/RecordSolvedBug.h"

#include <QTest>

using namespace faultline;

namespace {

std::optional<ErrorCode> codeOf(const std::function<void()>& work)
{
    try {
        work();
    } catch (const Error& error) {
        return error.code();
    }
    return std::nullopt;
}

} // namespace

class WorkflowsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theCommandLineRemembersACommandThatWorked()
    {
        const Sandbox box;
        box.write("p/test_a.py", "def test_a(): pass\ndef test_b(): assert False\n");
        QVERIFY(box.shell("/usr/bin/python3 -m venv --without-pip --system-site-packages p/.venv"));
        const auto collect = [&](const QStringList& options) {
            return cli(QStringList{"collect", "--project", box.path("p"), "--out", box.path("out"), "--reruns", "0"} +
                       options);
        };
        const QString onlyOne = ".venv/bin/python -m pytest -k test_b";
        QCOMPARE(collect({"--command", onlyOne}).status, 0);
        QCOMPARE(rememberedPlan(box.path("p")).value_or(RunPlan()).command, onlyOne);
        QCOMPARE(rememberedPlan(box.path("p")).value_or(RunPlan()).reruns, RunPlan().reruns);

        QCOMPARE(collect({"--command", "no-such-python -m pytest"}).status, 1);
        const CliRun again = collect({});
        VERIFY_CONTAINS(again.err, "last given for this project: “" + onlyOne + "”");
        VERIFY_CONTAINS(again.err, "add --runner pytest");

        QCOMPARE(collect({"--command", " "}).status, 2);

        collect({"--runner", "pytest"});
        QVERIFY(!rememberedPlan(box.path("p")));
        const CliRun detected = collect({});
        VERIFY_CONTAINS(detected.err, ": .venv/bin/python -m pytest\n");
        QVERIFY(!detected.err.contains("last given"));
    }

    void anExportIsNeverOlderThanAnEdit()
    {
        const Sandbox box;
        box.copyExample();
        Investigation investigation = box.investigate("lending");
        StageInputs inputs = investigation.inputs();
        inputs.edits.verdicts[methodKey(investigation.confirmation()->methods().front().method)] = false;
        const QString before = exportResults({investigation}, Task());
        investigation.setInputs(inputs);
        const QString after = exportResults({investigation}, Task());
        QVERIFY(after != before);
        QCOMPARE(after, exportResults({box.investigate("lending", inputs)}, Task()));
    }

    void failuresHaveCodes()
    {
        const Sandbox box;
        const QString project = box.copyExample();
        const auto importing = [&](const QString& folder, const QStringList& reports) {
            return codeOf([&] { importInvestigation({folder, reports}, Task()); });
        };
        QCOMPARE(importing(project, {}), std::nullopt);
        QCOMPARE(importing(box.path("nowhere"), {}), ErrorCode::NotFound);
        QCOMPARE(importing(project, {box.write("cut.faultline", "\x89")}), ErrorCode::BadInput);
        const Investigation investigation = box.investigate("lending");
        QCOMPARE(codeOf([&] { rankInvestigation({investigation, {"no such test"}}, Task()); }), ErrorCode::NotFound);
        QCOMPARE(codeOf([&] { rankInvestigation({investigation, {"test"}}, Task()); }), ErrorCode::BadRequest);
        QCOMPARE(codeOf([&] { recordSolvedBug({investigation}, Task()); }), ErrorCode::NothingToDo);
        QCOMPARE(codeOf([&] { learnEntries({project}, Task()); }), ErrorCode::NothingToDo);
    }
};

QTEST_GUILESS_MAIN(WorkflowsTest)
#include "tst_workflows.moc"
