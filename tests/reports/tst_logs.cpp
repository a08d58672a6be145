#include "harness/Sandbox.h"
#include "reports/Reader.h"
#include "reports/traces/Traces.h"

#include <QDir>
#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTest>

using namespace faultline;

namespace {

/// The real tools' output for tiny projects. Beside each log lies what it says; FAULTLINE_RECORD=1 writes that anew.
const QDir folder(FAULTLINE_SOURCE_DIR "/tests/reports/logs");

QString logNamed(const QString& name)
{
    return QString::fromUtf8(readFile(folder.filePath(name + ".log")));
}

Evidence evidenceOf(const Sandbox& box, const QByteArray& log)
{
    box.write("log", log);
    return box.import({"log"});
}

/// All that later stages use of a log.
QString digestOf(const Evidence& evidence)
{
    QStringList lines;
    for (const TestCase& test : evidence.tests) {
        QString entry =
            std::array{"passed", "FAILED", "skipped", "flaky"}[size_t(test.outcome)] + (' ' + test.fullName());
        for (const Thrown& thrown : test.fails() ? parseTrace(test.failures.value(0)) : Trace()) {
            entry += "\n    " + thrown.type + " | " + thrown.message.simplified().left(100).trimmed() + " |";
            for (const Frame& frame : thrown.frames.mid(0, 4))
                entry += ' ' + frame.path.section('/', -1) + ':' + QString::number(frame.line);
        }
        lines << entry;
    }
    lines.sort();
    lines.prepend(evidence.hasTestReport ? evidence.summary() : "only traces");
    for (const Warning& warning : evidence.warnings)
        lines << "warning: " + warning.text;
    return lines.join('\n') + '\n';
}

/// In a prefix, %t is a time of day, %s a count of seconds, %n the line number, %c a channel and %l a level.
QString prefixed(const QString& log, const QString& prefix)
{
    QString text;
    int number = 0;
    for (const QString& line : log.chopped(1).split('\n')) {
        ++number;
        text += QString(prefix)
                    .replace("%t", QTime(9, 59, 50).addSecs(number).toString())
                    .replace("%s", QString::number(number * 0.37, 'f', 3))
                    .replace("%n", QString::number(number))
                    .replace("%c", number % 3 ? "O" : "E")
                    .replace("%l", number % 3 ? "INFO" : "ERROR") +
                line + '\n';
    }
    return text;
}

QMap<QString, QByteArray> disguisesOf(const QString& log)
{
    static const QList<std::pair<QString, QString>> prefixes = {
        {"GitHub Actions and Azure", "2026-03-04T%t.1234567Z "},
        {"gh run view", "test (3.11, ubuntu)\tRun tests\t2026-03-04T%t.1234567Z "},
        {"act", "[CI/test]   | "},
        {"GitLab", "2026-03-04T%t.123456Z 01%c "},
        {"Jenkins", "[2026-03-04T%t.123Z] "},
        {"Jenkins clock", "%t  "},
        {"Jenkins branch", "%t [unit tests] "},
        {"Buildkite", "\x1b_bk;t=1772619072123\x07"},
        {"Buildkite download", "[2026-03-04 %t] "},
        {"CircleCI", "Mar 04 %t "},
        {"TeamCity", "[%t] :\t [Step 2/3] "},
        {"docker compose", "\x1b[36mtests-1  |\x1b[0m "},
        {"BuildKit", "#12 %s "},
        {"kubectl", "[pod/tests-7d9f8-x2k/main] 2026-03-04T%t.123456789+01:00 "},
        {"journal", "Mar  4 %t host tests[4711]: "},
        {"Turborepo", "@kiosk/fare:test: "},
        {"pnpm", "packages/fare test: "},
        {"Lerna and Nx", "fare: "},
        {"concurrently", "[0] "},
        {"CTest", "12: "},
        {"MSBuild", "3>"},
        {"Maven", "[%l] "},
        {"Ant", "     [exec] "},
        {"nested", "2026-03-04T%t.1234567Z #8 %s web:test: [INFO] "},
        {"quoted", "> "},
        {"quoted twice", "> > "},
        {"indented", "    "},
        {"numbered", "%n\t"},
    };
    static const QRegularExpression trailing(" +$", QRegularExpression::MultilineOption);
    QMap<QString, QString> texts;
    for (const auto& [name, prefix] : prefixes) {
        texts[name] = prefixed(log, prefix);
        texts[name + ", trimmed and quoted"] = prefixed(texts[name], "> ").remove(trailing);
    }
    texts.remove("numbered, trimmed and quoted");
    texts["in a job"] = prefixed("##[group]Run make test\nmake test\n##[endgroup]\n" + log, "2026-03-04T%t.1Z ");
    texts["coloured"] = prefixed(log, "\x1b[2K\x1b[1;31m").replace("\n", "\x1b[0m\n");
    texts["escapes lost"] = QString(texts["coloured"]).remove("\x1b[2K").remove('\x1b');
    texts["overwritten"] = "working 10%\rworking 99%\r" + log;
    texts["no-break spaces"] = QString(log).replace(' ', QChar(0xa0));
    texts["tabs expanded"] = QString(log).replace('\t', "    ");
    texts["fenced"] = "```console\n" + log + "```\n";
    texts["in a question"] = "Why does this fail?\n\n" + prefixed(log, "    ");
    texts["in a reply"] = "You wrote:\n" + prefixed(log, "> ") + "\nIt passes here.\n";
    texts["with a NUL"] = log + QChar(0);
    texts["Windows"] = QString(log).replace("\n", "\r\n");
    texts["terminal in a container"] = QString(log).replace("\n", "\r\r\n");
    texts["old Mac"] = QString(log).replace('\n', '\r');
    QMap<QString, QByteArray> files;
    for (const auto& [name, text] : texts.asKeyValueRange())
        files[name] = text.toUtf8();
    files["PowerShell"] = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(texts["Windows"]);
    return files;
}

QStringList failingIn(const Evidence& evidence)
{
    QStringList names;
    for (const int test : evidence.failingTests())
        names << evidence.tests[test].fullName();
    names.sort();
    return names;
}

} // namespace

class LogsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsALogInEveryDisguise_data()
    {
        QTest::addColumn<QString>("log");
        for (const QFileInfo& file : folder.entryInfoList({"*.log"}))
            QTest::newRow(qPrintable(file.baseName())) << logNamed(file.baseName());
    }

    void readsALogInEveryDisguise()
    {
        const Sandbox box;
        QFETCH(QString, log);
        offerAsSeed(log.toUtf8());
        const QString digest = digestOf(evidenceOf(box, log.toUtf8()));
        const QString reference = folder.filePath(QTest::currentDataTag() + QString(".txt"));
        if (QFile file(reference); qEnvironmentVariableIsSet("FAULTLINE_RECORD") && file.open(QIODevice::WriteOnly))
            file.write(digest.toUtf8());
        QCOMPARE(digest.split('\n'), QString::fromUtf8(readFile(reference)).split('\n'));

        const QMap<QString, QByteArray> disguises = disguisesOf(log);
        QStringList misread;
        for (const auto& [name, disguised] : disguises.asKeyValueRange()) {
            QString read;
            const QByteArray& bytes = disguised;
            if (const QString error = errorOf([&] { read = digestOf(evidenceOf(box, bytes)); }); read != digest)
                misread << name + (misread.isEmpty() ? ":\n" + error + read : QString());
        }
        QVERIFY2(misread.isEmpty(), qPrintable(misread.join("; ")));
    }

    void separatesStreamsAndSteps()
    {
        const Sandbox box;
        QStringList expected;
        QList<QStringList> streams;
        QString inTurn;
        for (const QString name :
             {"jest", "pytest", "go-verbose", "vitest", "maven", "cargo", "mocha", "ctest-output", "unittest"}) {
            expected << failingIn(evidenceOf(box, logNamed(name).toUtf8()));
            streams << prefixed(logNamed(name), QString("%t [%1] ").arg(streams.size())).chopped(1).split('\n');
            inTurn += logNamed(name);
        }
        expected.sort();
        QString interleaved;
        for (QRandomGenerator random(16); !streams.isEmpty(); streams.removeAll(QStringList()))
            interleaved += streams[random.bounded(int(streams.size()))].takeFirst() + '\n';
        QCOMPARE(failingIn(evidenceOf(box, interleaved.toUtf8())), expected);
        QCOMPARE(failingIn(evidenceOf(box, inTurn.toUtf8())), expected);
    }

    void checksTheTotals_data()
    {
        QTest::addColumn<QString>("log");
        QTest::addColumn<QString>("summary");
        QTest::addColumn<QStringList>("failing");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* name, const QString& log, const char* summary, const QStringList& failing,
                            const char* warning = "") { QTest::newRow(name) << log << summary << failing << warning; };
        const QString failed = "FAILED t/test_a.py::test_b - KeyError: 1\n";
        row("unnamed passes", failed + "1 failed, 711 passed, 2 skipped in 61.20s (0:01:01)\n",
            "1 failed · 711 passed · 2 skipped", {"t.test_a.test_b"});
        row("fewer named", failed + "=== 4 failed in 1.0s ===\n", "1 failed", {"t.test_a.test_b"},
            "pytest counts 4 failed, and the log names 1");
        row("none named", "Tests:       2 failed, 1 passed, 3 total\n", "0 failed · 1 passed · 1 error", {"Jest"},
            "Jest counts 2 failed");
        row("no totals", failed, "1 failed", {"t.test_a.test_b"}, "end before the tool's totals");
        row("cut off while green", "=== RUN   TestA\n--- PASS: TestA (0.00s)\n", "0 failed · 1 passed · 1 error",
            {"go test did not finish"}, "outside any test");
        row("go test's output logged",
            "=== RUN   TestA\n    a_test.go:3: said\n        --- FAIL: TestB (0.00s)\n        FAIL\tm/q\t0.1s\n"
            "--- PASS: TestA (0.00s)\nok  \tm/p\t0.1s\n",
            "0 failed · 1 passed", {});
        row("go test -count",
            "=== RUN   TestA\n--- FAIL: TestA (0.00s)\n=== RUN   TestA\n--- PASS: TestA (0.00s)\nFAIL\tm/p\t0.1s\n",
            "1 failed · 0 passed", {"m/p.TestA"});
        const QString account = "FAIL a.test.js\n  ● adds\n\n    no\n\n";
        row("Jest's closing summary",
            account + "Summary of all failing tests\n" + account + "Tests: 1 failed, 1 total\n", "1 failed",
            {"a.test.js.adds"});
        row("two errors in a test", account + account + "Tests: 1 failed, 1 total\n", "1 failed", {"a.test.js.adds"});
        const QString step = failed + "1 failed in 1.0s\n";
        row("BuildKit's closing summary",
            prefixed(step, "#9 %s ") + "------\n > [3/3] RUN pytest:\n" + prefixed(step, "%s ") + "------\n",
            "1 failed", {"t.test_a.test_b"});
        row("two packages", prefixed(step, "a:test: ") + prefixed(step, "b:test: "), "2 failed",
            {"t.test_a.test_b", "t.test_a.test_b (2)"});
        row("Maven's closing summary", prefixed(step, "[INFO] ") + "[ERROR] Failed to execute goal a:exec on b\n",
            "1 failed · 0 passed · no coverage", {"t.test_a.test_b"});
        row("a later module does not compile",
            "[INFO] Tests run: 2, Failures: 0, Errors: 0, Skipped: 0\n[ERROR] Failed to execute goal a:compile on b\n",
            "0 failed · 2 passed · 1 error", {"a:compile"}, "outside any test");
        row("Surefire's rerun",
            "[ERROR] a.T.adds -- Time elapsed: 0 s <<< FAILURE!\n[INFO] Results:\n[WARNING] Flakes: \n[WARNING] "
            "a.T.adds\n"
            "[ERROR]   Run 1: T.adds:3 no\n[INFO]   Run 2: PASS\n[WARNING] Tests run: 1, Failures: 0, Errors: 0, "
            "Skipped: 0, Flakes: 1\n",
            "0 failed · 1 passed · 1 flaky", {});
        row("JUnit 4", "1) adds(a.T)\njava.lang.Error\n\tat a.T.adds(T.java:3)\n\nTests run: 3,  Failures: 1\n",
            "1 failed · 2 passed", {"a.T.adds"});
        row("a program run by Gradle",
            "> Task :run FAILED\njava.lang.Error\n\tat a.B.c(B.java:1)\n\nBUILD FAILED in 2s\n", "1 failed",
            {"Stack trace"});
        row("green Gradle", "> Task :core:test\n\nBUILD SUCCESSFUL in 2s\n", "0 failed · 1 passed", {});
        row("dotnet test",
            "  Failed A.T.Adds [3 ms]\n  Error Message:\n   no\nFailed!  - Failed:     1, Passed:     4, Skipped:     "
            "0, Total: 5\n",
            "1 failed · 4 passed", {"A.T.Adds"});
    }

    void checksTheTotals()
    {
        QFETCH(QString, log);
        QFETCH(QString, summary);
        QFETCH(QStringList, failing);
        QFETCH(QString, warning);
        const Sandbox box;
        const Evidence evidence = evidenceOf(box, log.toUtf8());
        VERIFY_CONTAINS(evidence.summary(), summary);
        QCOMPARE(failingIn(evidence), failing);
        VERIFY_CONTAINS(warningsOf(evidence), warning);
        QCOMPARE(evidence.warnings.isEmpty(), warning.isEmpty());
    }

    void keepsALoggersRecordsWhole()
    {
        const Sandbox box;
        const QString log = logNamed("maven");
        QString stamped;
        for (const QString& line : log.split('\n'))
            stamped += (line.startsWith('[') ? QString::number(stamped.size()) + ' ' : QString()) + line + '\n';
        for (const QString& text : {stamped, prefixed(stamped, "[2026-03-04T%tZ] ")})
            QCOMPARE(digestOf(evidenceOf(box, text.toUtf8())), digestOf(evidenceOf(box, log.toUtf8())));
    }

    void givesWayToAReport()
    {
        const Sandbox box;
        box.write("log", logNamed("pytest").toUtf8());
        box.write("junit.xml", junit({"T#a!boom", "T#b"}));
        const Evidence evidence = box.import({"log", "junit.xml"});
        VERIFY_CONTAINS(evidence.summary(), "1 failed · 1 passed · no coverage");
        VERIFY_CONTAINS(warningsOf(evidence), "Logs are not used");
    }

    void canBeCancelledOnceTheLogIsRead()
    {
        const Task task;
        const QByteArray log = "=== RUN   TestA\n--- FAIL: TestA (0.00s)\nFAIL\n";
        bool isRead = false;
        Input input("log", [&] {
            if (isRead) {
                task.cancel();
                return QByteArrayView();
            }
            isRead = true;
            return QByteArrayView(log);
        });
        Findings findings;
        QVERIFY_THROWS_EXCEPTION(Cancelled, makeConsoleLogReader(task)->read(input, findings));
    }

    void survivesAnyPartOfALog()
    {
        const Sandbox box;
        QRandomGenerator random(16);
        for (const QFileInfo& file : folder.entryInfoList({"*.log"})) {
            const QStringList lines = logNamed(file.baseName()).split('\n');
            for (int round = 0; round < 10; ++round) {
                QStringList part = lines.mid(random.bounded(int(lines.size())));
                part.removeIf([&](const QString&) { return random.bounded(5) == 0; });
                errorOf([&] {
                    for (const TestCase& test : evidenceOf(box, part.join('\n').toUtf8()).tests)
                        QCOMPARE(test.failures.isEmpty(), test.outcome != Outcome::Failed);
                });
            }
        }
    }
};

QTEST_GUILESS_MAIN(LogsTest)
#include "tst_logs.moc"
