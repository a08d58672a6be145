#include "bug/LatestRun.h"
#include "harness/Projects.h"

#include <QJsonArray>

using namespace faultline;

namespace {

const QByteArray faulty = "def add(a, b):\n    return a - b\n";

/// Writes a file as of so many minutes ago.
void writeAged(const Sandbox& box, const QString& path, const QByteArray& content, int minutes)
{
    QFile file(box.write(path, content));
    QVERIFY(file.open(QIODevice::ReadWrite));
    QVERIFY(file.setFileTime(QDateTime::currentDateTime().addSecs(-60LL * minutes), QFile::FileModificationTime));
}

QByteArray ownRun(const QString& shard, const QStringList& cases, const QByteArray& more = {})
{
    return junit(cases).replace("</testsuite>", "<properties><property name='faultline.shard' value='" +
                                                    shard.toUtf8() + "'/>" + more + "</properties></testsuite>");
}

} // namespace

class LatestRunTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void takesTheLatestRun_data()
    {
        // Each file is "path minutes-ago what": a test's name, "lines", "source", "rerun", or a shard of our own.
        QTest::addColumn<QStringList>("files");
        QTest::addColumn<QString>("taken");
        const auto row = [](const char* name, const QStringList& files, const char* taken) {
            QTest::newRow(name) << files << taken;
        };
        row("an old run of the same tests",
            {"old/junit.xml 40000 a", "old/lcov.info 40000 lines", "junit.xml 1 a", "lcov.info 1 lines"},
            "junit.xml lcov.info");
        row("an edit in between", {"one.xml 3 a", "app.py 2 source", "two.xml 1 a"}, "two.xml");
        row("two interpreters", {"app.py 9 source", "py311.xml 3 a", "py312.xml 1 a"}, "py311.xml py312.xml");
        row("a deleted class", {"r/TEST-a.xml 500 a", "r/TEST-b.xml 1 b"}, "r/TEST-b.xml");
        row("a long run", {"r/TEST-a.xml 90 a", "r/TEST-b.xml 45 b", "r/TEST-c.xml 1 c"},
            "r/TEST-a.xml r/TEST-b.xml r/TEST-c.xml");
        row("old coverage", {"junit.xml 1 a", "lcov.info 500 lines"}, "junit.xml");
        row("coverage exported later", {"junit.xml 500 a", "lcov.info 1 lines"}, "junit.xml lcov.info");
        row("packages with namesakes", {"x/junit.xml 200 a", "x/lcov.info 200 lines", "y/junit.xml 1 a"},
            "x/junit.xml x/lcov.info y/junit.xml");
        row("a package of last month", {"x/junit.xml 40000 a", "x/lcov.info 40000 lines", "y/junit.xml 1 b"},
            "y/junit.xml");
        row("our own run", {"TEST-a.xml 2 a", "lcov.info 2 lines", "r/junit.xml 1 1/1", "r/coverage.info 1 lines"},
            "r/coverage.info r/junit.xml");
        row("a run after our own", {"TEST-a.xml 1 a", "r/junit.xml 2 1/1", "r/coverage.info 2 lines"}, "TEST-a.xml");
        row("shards", {"r/junit.xml 200 1/1", "r/junit-1-of-2.xml 100 1/2", "r/junit-2-of-2.xml 1 2/2"},
            "r/junit-1-of-2.xml r/junit-2-of-2.xml");
        row("a rerun", {"r/junit.xml 9 1/1", "again/junit.xml 1 rerun"}, "r/junit.xml");
    }

    void takesTheLatestRun()
    {
        QFETCH(QStringList, files);
        QFETCH(QString, taken);
        const Sandbox box;
        box.write("p/x/package.json", "{}");
        box.write("p/y/pom.xml", "<project/>");
        int reports = 0;
        for (const QString& file : files) {
            const QString what = file.section(' ', 2);
            reports += what != "source";
            const QByteArray content = what == "source"  ? faulty
                                       : what == "lines" ? lcov("", "app.py", {1})
                                       : what == "rerun"
                                           ? ownRun("1/1", {"C#own"}, "<property name='faultline.rerun' value='true'/>")
                                       : what.contains('/') ? ownRun(what, {"C#own" + what})
                                                            : junit({"C#" + what});
            writeAged(box, "p/" + file.section(' ', 0, 0), content, file.section(' ', 1, 1).toInt());
        }
        const LatestRun run = findLatestRun(box.path("p"), Task());
        QCOMPARE(run.paths().replaceInStrings(box.path("p") + '/', "").join(' '), taken);
        QCOMPARE(run.taken.size() + run.left.size(), reports);
    }

    void namesWhatItTookAndLeft()
    {
        const Sandbox box;
        writeAged(box, "p/old/junit.xml", junit({"C#adds!wrong"}), 40000);
        box.write("p/junit.xml", junit({"C#adds"}));
        const CliRun run = cli({"locate", "--project", box.path("p"), "--format", "json"});
        QCOMPARE(run.json().value("tests")["total"], 1);
        QCOMPARE(run.json().value("tests")["failed"], 0);
        QCOMPARE(run.json().value("reports")["taken"], QJsonArray{"junit.xml"});
        QCOMPARE(run.json().value("reports")["left"][0]["file"], "old/junit.xml");
        VERIFY_CONTAINS(run.err, "Reading the latest run: junit.xml\n");
        VERIFY_CONTAINS(run.err, "a newer report has the same tests. (old/junit.xml)");
    }

    void findsWhatItsOwnRunsWrote()
    {
        const Sandbox box;
        box.write("p/app.py", faulty);
        const QString report = box.write(
            "made.txt",
            junit({"C#adds!Traceback (most recent call last):\n  File \"app.py\", line 2, in add\nValueError"}));
        const QStringList options = {"--project", box.path("p"), "--runner",
                                     "custom",    "--command",   "cp " + report + " {out}/junit.xml"};
        QCOMPARE(cli(QStringList{"locate", "--run"} + options).status, 0);
        QCOMPARE(cli({"confirm", "--project", box.path("p"), "--method", "add"}).status, 0);

        box.write("made.txt", junit({"C#adds"}));
        QCOMPARE(cli(QStringList{"collect", "--out", box.path("elsewhere")} + options).status, 0);
        const CliRun bare = cli({"locate", "--project", box.path("p")});
        VERIFY_CONTAINS(bare.out, "0 failed · 1 passed");
        VERIFY_CONTAINS(bare.err, "elsewhere/junit.xml");

        // Another project's reports, in the same folder.
        writeAged(box, "elsewhere/junit.xml", junit({"D#a", "D#b"}), -1);
        VERIFY_CONTAINS(cli({"locate", "--project", box.path("p")}).out, "1 failed · 0 passed");
    }

    void readsRelativePathsFromTheReportsPackage_data()
    {
        QTest::addColumn<QString>("reportsIn");
        QTest::newRow("in place") << "p";
        QTest::newRow("copied by CI") << "artefacts";
    }

    void readsRelativePathsFromTheReportsPackage()
    {
        QFETCH(QString, reportsIn);
        const Sandbox box;
        box.write("p/src/index.js", "function top() {\n  return 0;\n}\n");
        for (const QString name : {"cart", "tax"}) {
            box.write("p/packages/" + name + "/package.json", "{}");
            box.write("p/packages/" + name + "/src/index.js", "function " + name.toUtf8() + "() {\n  return 1;\n}\n");
            box.write(reportsIn + "/packages/" + name + "/coverage/lcov.info", lcov("works", "src/index.js", {2}));
            box.write(reportsIn + "/packages/" + name + "/junit.xml",
                      junit({name == "tax" ? "C#works!TypeError: no\n    at tax (src/index.js:2:3)" : "C#works"}));
        }
        const auto bug = importBug(box.path("p"), {box.path(reportsIn)}, Task());
        QCOMPARE(warningsOf(bug->evidence()), "");
        QCOMPARE(bug->symptoms().front().frames.first().method.file->path, "packages/tax/src/index.js");
        QCOMPARE(bug->counts("packages/tax/src/index.js", 2).failingRuns, 1);
        QCOMPARE(bug->counts("packages/cart/src/index.js", 2).failingRuns, 0);
        QCOMPARE(bug->counts("packages/cart/src/index.js", 2).passingRuns, 1);
    }

    void ranksBothCrashesOfTestsThatShareAName()
    {
        const Sandbox box;
        box.write("p/cart.js", "function price(x) {\n  return x.y;\n}\nfunction total() {\n  return "
                               "price();\n}\nfunction share() {\n  throw new RangeError();\n}\n");
        box.write("p/test/cart.test.js", "test('works', () => {\n  expect(total()).toBe(1);\n});\n");
        box.write("p/junit.xml",
                  "<testsuites><testsuite name='a'><testcase classname='' name='works' "
                  "file='test/cart.test.js'><failure>TypeError: no\n"
                  "    at price (cart.js:2:1)\n    at Object.x (test/cart.test.js:2:1)</failure></testcase></testsuite>"
                  "<testsuite name='b'><testcase classname='' name='works'><failure>RangeError: no\n"
                  "    at share (cart.js:8:1)</failure></testcase></testsuite></testsuites>");
        const CliRun run = cli({"locate", "--project", box.path("p"), "--format", "json", "--top", "3"});
        QCOMPARE(run.column("failures", "origin"), QStringList({"a", "b"}));
        const QStringList names = run.column("suspects", "name");
        const QJsonArray suspects = run.json().value("suspects").toArray();
        QVERIFY(names.contains("price") && names.contains("share"));
        QCOMPARE(suspects[names.indexOf("share")]["score"].toDouble(),
                 suspects[names.indexOf("price")]["score"].toDouble());
        QCOMPARE(run.json().value("groups").toArray().size(), 2);
    }

    void tellsOfRerunsAndUnnamedTests()
    {
        const Sandbox box;
        box.write("p/app.py", faulty);
        QByteArray report =
            ownRun("1/1", {"C#adds!Traceback (most recent call last):\n  File \"app.py\", line 2, in add\nValueError"},
                   "<property name='faultline.unnamedPassed' value='711'/><property name='faultline.unnamedSkipped' "
                   "value='3'/>");
        box.write("p/junit.xml",
                  report.replace("<failure>",
                                 "<properties><property name='faultline.reruns' value='0/2'/></properties><failure>"));
        for (const char* format : {"text", "markdown", "html"}) {
            const QString out = cli({"locate", "--project", box.path("p"), "--format", format}).out;
            VERIFY_CONTAINS(out, "1 failed · 711 passed · 3 skipped");
            VERIFY_CONTAINS(out, "C.adds · passes alone");
        }
        const QJsonObject json = cli({"locate", "--project", box.path("p"), "--format", "json"}).json();
        QCOMPARE(json["tests"]["total"], 715);
        QCOMPARE(json["failures"][0]["reruns"],
                 QJsonObject({{"runs", 2}, {"failed", 0}, {"description", "passes alone"}}));
    }
};

QTEST_GUILESS_MAIN(LatestRunTest)
#include "tst_latestrun.moc"
