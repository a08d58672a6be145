#include "harness/Sandbox.h"
#include "investigation/EvidenceBasis.h"
#include "ranking/Ranker.h"

#include <QJsonArray>
#include <QTest>

using namespace faultline;

class RankerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theShippedRankerFitsTodaysSignals()
    {
        const Sandbox box;
        const QString project = box.copyExample();
        for (const QString reports : {"/reports", "/reports/junit.xml"}) {
            const auto bug = importBug(project, {project + reports}, Task());
            const AllSignals table(*bug, {}, Task());
            const Ranker::Part& part = Ranker::shipped()->partFor(table.space.lead());
            for (const auto& [columns, model] :
                 {std::pair(&table.methodColumns, &part.methods), std::pair(&table.lineColumns, &part.lines)}) {
                QStringList names;
                for (const SignalTable::Column& column : *columns)
                    names << column.name;
                QCOMPARE(names, model->columns);
                QCOMPARE(names.removeDuplicates(), 0);
            }
        }
    }

    void contributionsAccountForTheScores()
    {
        const Sandbox box;
        box.copyExample();
        const Investigation investigation = box.investigate("lending");
        const Confirmation& confirmation = *investigation.confirmation();
        const std::vector<Suspect> suspects = confirmation.suspects(Level::Method, 2, Task());
        const auto sumFor = [&](const Suspect& suspect) {
            double sum = 0;
            for (const Contribution& each : confirmation.contributions(suspect))
                sum += each.weight;
            return sum;
        };
        QVERIFY(std::abs(sumFor(suspects[0]) - sumFor(suspects[1]) - std::log(suspects[0].score / suspects[1].score)) <
                0.001);
        const QList<Reason> reasons = confirmation.reasons(suspects[0]);
        QVERIFY(reasons.size() >= 2 && reasons.size() <= 4);
        QVERIFY(std::ranges::any_of(reasons, [](const Reason& reason) { return !reason.links.isEmpty(); }));
        const Confidence confidence = confirmation.confidence(Level::Method).value();
        QVERIFY(confidence.first > 0 && confidence.first < confidence.firstFive && confidence.firstFive < 1);
    }

    void aStatementIsNoLikelierThanItsMethod()
    {
        const Sandbox box;
        box.write("p/a.py", "def f():\n    return 1\ndef g():\n    return 2\n");
        box.write("p/junit.xml", junit({"T#one!boom", "T#two"}));
        box.write("p/a.info", lcov("one", "a.py", {2}) + lcov("two", "a.py", {4}));
        const Investigation investigation = box.investigate("p");
        const Confirmation& confirmation = *investigation.confirmation();
        QCOMPARE_LE(confirmation.confidence(Level::Line).value().first,
                    confirmation.confidence(Level::Method).value().first);
    }

    void saysWhenTheEvidenceIsWeak()
    {
        const Sandbox box;
        QByteArray source;
        QList<int> lines;
        for (int index = 0; index < 300; ++index) {
            source += "def f" + QByteArray::number(index) + "():\n    return 1\n";
            lines << 2 * index + 2;
        }
        box.write("p/a.py", source);
        box.write("p/junit.xml", junit({"T#one!boom", "T#two"}));
        box.write("p/a.info", lcov("one", "a.py", lines) + lcov("two", "a.py", lines));
        const CliRun run = cli({"locate", "--project", box.path("p")});
        VERIFY_CONTAINS(run.out, "too weak to tell");
        QCOMPARE(run.out.count("  =1  "), 10);
    }

    void answersWithLessEvidence()
    {
        const Sandbox box;
        const QString project = box.copyExample();
        const QString report = project + "/reports/junit.xml";
        const auto locate = [&](const QStringList& reports) {
            return cli(QStringList{"locate", "--project", project, "--format", "json", "--top", "0"} + reports).json();
        };
        const auto entry = [](const QJsonObject& json, const QString& name) {
            for (const QJsonValue suspect : json["suspects"].toArray()) {
                if (suspect["name"] == name)
                    return suspect.toObject();
            }
            return QJsonObject{{"rank", 1000}};
        };
        const QJsonObject alone = locate({report});
        QCOMPARE(alone["evidence"]["kind"].toString(), "test-report");
        VERIFY_CONTAINS(alone["evidence"]["advice"].toString(), "--cov-context=test");
        QVERIFY(entry(alone, "fine_for")["rank"].toInt() <= 10);

        const QJsonObject wholeRun =
            locate({report, box.write("run.info", lcov("", "lending/fines.py", {11}, {16, 17, 18}))});
        QCOMPARE(wholeRun["evidence"]["kind"].toString(), "whole-run-coverage");
        QVERIFY(entry(wholeRun, "fine_for")["rank"].toInt() > 10);
        VERIFY_CONTAINS(entry(wholeRun, "fine_for")["reasons"].toArray()[0].toString(), "no test ran it");

        const QJsonObject pasted =
            locate({box.write("log", "Traceback (most recent call last):\n  File \"/srv/lending/desk.py\", line 45, in "
                                     "renew\nKeyError: 'b1'\n")});
        QCOMPARE(pasted["evidence"]["kind"].toString(), "stack-trace");
        QCOMPARE(entry(pasted, "Desk.renew")["rank"].toInt(), 1);

        const CliRun stranger =
            cli({"locate", "--project", project, box.write("log", "java.lang.Error\n at x.Y.z(Y.java:1)\n")});
        QCOMPARE(stranger.status, 1);
        VERIFY_CONTAINS(stranger.err, "right project folder");
    }

    void refusesAFileThatIsNoRanker()
    {
        const Sandbox box;
        const QByteArray shipped = readFile(":/builtin.ranker");
        const auto errorFor = [&](const QByteArray& bytes) {
            return errorOf([&] { Ranker::load(box.write("mine", bytes)); });
        };
        QCOMPARE(errorFor(shipped), "");
        VERIFY_CONTAINS(errorFor("{}"), "mine: it is not a ranker");
        VERIFY_CONTAINS(errorFor(shipped.chopped(100)), "mine: it is cut off");
        VERIFY_CONTAINS(errorFor(QByteArray(shipped).replace("version\x01", "version\x02")), "newer");
    }
};

QTEST_GUILESS_MAIN(RankerTest)
#include "tst_ranker.moc"
