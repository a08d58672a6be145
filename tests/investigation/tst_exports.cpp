#include "harness/Machines.h"
#include "harness/MockModel.h"
#include "harness/Sandbox.h"
#include "investigation/saving/SavedFile.h"

#include <QCborArray>
#include <QCborMap>
#include <QDir>
#include <QJsonArray>
#include <QTest>

using namespace faultline;

namespace {

/// A project in which the test, its message and the source all try to be markup.
QStringList hostileProject(const Sandbox& box)
{
    box.write("p/a b.py", "def total():\n    return '</td><script>alert(1)</script>'\n");
    box.write("p/junit.xml",
              junit({"T#test_<img src=x>|@all[a](b)!=SUM(A1) ``` </pre><script>{0}</script>", "T#fine"}));
    box.write("p/lcov.info", lcov("T.test_<img src=x>|@all[a](b)", "a b.py", {2}) + lcov("T.fine", "a b.py", {1}));
    return {"locate", "--project", box.path("p"), "--format"};
}

/// Rewrites what follows the signature of a saved file.
void edit(const Sandbox& box, const std::function<void(QCborMap&)>& change)
{
    const QByteArray bytes = readFile(box.path("a.faultline"));
    const qsizetype start = bytes.indexOf("\x1a\n") + 2;
    QCborMap map = QCborValue::fromCbor(bytes.mid(start)).toMap();
    change(map);
    box.write("b.faultline", bytes.left(start) + map.toCborValue().toCbor());
}

} // namespace

class ExportsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFormatHasFailuresSuspectsAndReasons()
    {
        const Sandbox box;
        const QStringList locate = {"locate", "--project", box.copyMarks(), "--format"};
        const QString reason =
            QJsonValue(cli(locate + QStringList{"json"}).json())["suspects"][0]["reasons"][0].toString().left(12);
        QVERIFY(!reason.isEmpty());
        for (const char* format : {"markdown", "html", "sarif", "json", "csv"}) {
            const CliRun run = cli(locate + QStringList{format});
            for (const QString& part : QStringList{"test_just_a_b", "Di: C", "Cy: 70.5", "average", "marks.py", reason})
                VERIFY_CONTAINS(run.out, part);
            QVERIFY(!run.out.contains(box.path()));
        }
    }

    void textStaysText()
    {
        const Sandbox box;
        const QStringList locate = hostileProject(box);
        const QString html = cli(locate + QStringList{"html"}).out;
        VERIFY_CONTAINS(html, "&lt;script&gt;alert(1)");
        VERIFY_CONTAINS(html, "<rect");
        QVERIFY(!html.contains("<script") && !html.contains("<img") && !html.contains("http:"));

        const QString markdown = cli(locate + QStringList{"markdown"}).out;
        VERIFY_CONTAINS(markdown, "\\<img src=x\\>\\|@\u2060all\\[a\\](b)");
        VERIFY_CONTAINS(markdown, "````\n=SUM(A1)");

        VERIFY_CONTAINS(cli(locate + QStringList{"csv"}).out, ",\"'=SUM(A1)");

        const QJsonValue sarif = QJsonValue(cli(locate + QStringList{"sarif"}).json())["runs"][0];
        QCOMPARE(sarif["results"][0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"].toString(),
                 "a%20b.py");
        VERIFY_CONTAINS(sarif["invocations"][0]["toolExecutionNotifications"][0]["message"]["text"].toString(),
                        "{{0}}");
    }

    void aSavedFileOpensWholeWithoutTheProject()
    {
        const Sandbox box;
        box.copyExample();
        const Investigation original = box.investigate(
            "lending", {.edits = {.reviewText = "See daily_rate", .dismissed = {"file lending/desk.py"}}});
        const Notes notes{
            "Übung", {{{"lending/fines.py", 21}, "here"}}, {"Find it", "Secret", {"lending/fines.py", 21}}};
        const QJsonObject expected = everythingOf(original);
        saveInvestigation(box.path("a.faultline"), planSave(original, {Level::Line, {}, notes}, Task()), Task());
        QVERIFY(QDir(box.path("lending")).removeRecursively());

        OpenedInvestigation opened = openSavedFile(box.path("a.faultline"), Task());
        opened.investigation.run(Stage::Confirmation, Task());
        QCOMPARE(everythingOf(opened.investigation), expected);
        QVERIFY(opened.view.notes == notes);
        for (const char* format : {"text", "markdown", "html", "json", "csv"}) {
            const QString out = cli({"locate", box.path("a.faultline"), "--format", format}).out;
            VERIFY_CONTAINS(out, "Übung");
            QVERIFY(!out.contains("Secret"));
        }
    }

    void aSavedFileKeepsTheModelsVerdictAndNoKey()
    {
        const Sandbox box;
        MockModel mock;
        mock.answerWith(favouring("open_days_between", 29));
        qputenv("MY_KEY", "sk-private");
        QCOMPARE(cli(QStringList{"locate", "--project", box.copyExample(), "--engine", "memfl", "--api-key-env",
                                 "MY_KEY", "--save", box.path("a.faultline")} +
                     mock.options())
                     .status,
                 0);
        QCOMPARE(mock.posts().first().headers["authorization"], "Bearer sk-private");
        const QByteArray saved = unpacked(readFile(box.path("a.faultline")));
        // The search reaches what is compressed: the source, and the failures in the evidence.
        for (const char* held : {"def open_days_between", "AssertionError"})
            QVERIFY2(saved.contains(held), held);
        for (const QString& secret : {QString("sk-private"), mock.url(), box.path()})
            QVERIFY(!saved.contains(secret.toUtf8()));
        const qsizetype asked = mock.posts().size();
        QCOMPARE(cli({"locate", box.path("a.faultline"), "--format", "json"}).column("suspects", "name").value(0),
                 "OpeningDays.open_days_between");
        QCOMPARE(mock.posts().size(), asked);
    }

    void refusesBadSavedFiles()
    {
        const Sandbox box;
        QCOMPARE(cli({"locate", "--project", box.copyMarks(), "--save", box.path("a.faultline")}).status, 0);
        const auto problem = [&] { return errorOf([&] { openSavedFile(box.path("b.faultline"), Task()); }); };
        box.write("b.faultline", readFile(box.path("a.faultline")).chopped(40));
        VERIFY_CONTAINS(problem(), "b.faultline: it is cut off or damaged");
        // A key without its value.
        box.write("b.faultline", readFile(box.path("a.faultline")).left(14) + "\xa1\x65"
                                                                              "about");
        VERIFY_CONTAINS(problem(), "cut off or damaged");
        box.write("b.faultline", "hello");
        VERIFY_CONTAINS(problem(), "not an investigation");
        edit(box, [](QCborMap& map) { map[QLatin1String("version")] = 3; });
        VERIFY_CONTAINS(problem(), "newer Faultline");
        edit(box, [](QCborMap& map) { map[QLatin1String("version")] = 1e300; });
        VERIFY_CONTAINS(problem(), "newer Faultline");
        edit(box, [](QCborMap& map) { map[QLatin1String("sources")] = QByteArray("\x7f\xff\xff\xffx"); });
        VERIFY_CONTAINS(problem(), "larger than the limit");
        edit(box, [](QCborMap& map) {
            map[QLatin1String("about")][QLatin1String("entries")] = QCborMap{{"../../out", "text"}};
        });
        VERIFY_CONTAINS(problem(), "damaged");
    }

    void wildFiguresInASavedFileLeaveARanking()
    {
        const Sandbox box;
        QCOMPARE(cli({"locate", "--project", box.copyMarks(), "--save", box.path("a.faultline")}).status, 0);
        edit(box, [](QCborMap& map) {
            const QCborMap feature = {{"file", "marks.py"}, {"line", 9}, {"importance", 1e300}};
            map[QLatin1String("about")][QLatin1String("findings")] =
                QCborMap{{"pinpoint", QCborMap{{"features", QCborArray{feature}}}}};
        });
        const QJsonValue first =
            cli({"locate", box.path("b.faultline"), "--format", "json"}).json()["suspects"].toArray().at(0);
        QVERIFY(first["score"].toDouble() > 0 && first["score"].toDouble() <= 1);
    }

    void checksAnExercisesOptions()
    {
        const Sandbox box;
        const QStringList locate = {"locate", "--project", box.copyMarks(), "--answer-at"};
        QCOMPARE(cli(locate + QStringList{"marks.py:9"}).status, 2);
        VERIFY_CONTAINS(cli(locate + QStringList{"marks.py:900", "--save", box.path("a.faultline")}).err,
                        "no such line");
        QVERIFY(!QFileInfo::exists(box.path("a.faultline")));
    }
};

QTEST_GUILESS_MAIN(ExportsTest)
#include "tst_exports.moc"
