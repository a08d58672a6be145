#include "experiments/Workspace.h"
#include "harness/Machines.h"
#include "harness/Projects.h"
#include "source/Encoding.h"

#include <QRandomGenerator>
#include <QStringEncoder>

using namespace faultline;

namespace {

const QDeadlineTimer never(QDeadlineTimer::Forever);

QStringList passing(const TrialResult& result)
{
    QStringList names = result.tests.keys();
    names.removeIf([&](const QString& name) { return !result.tests[name].passed; });
    names.sort();
    return names;
}

} // namespace

class WorkspaceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void showsEditsNewFilesAndDeletionsOnce_data()
    {
        QTest::addColumn<bool>("isCopy");
        QTest::newRow("sandbox") << false;
        QTest::newRow("plain copy") << true;
    }

    void showsEditsNewFilesAndDeletionsOnce()
    {
        QFETCH(bool, isCopy);
        if (!isCopy && !hasAnySandbox())
            QSKIP("This machine allows neither namespaces nor Landlock");
        const Sandbox box;
        writeProject(box, R"sh(=== run.sh
case $1 in
edited) test "$(d/tool)" = new ;;
added) test -e "d/e f/new" ;;
deleted) test ! -e d/old ;;
wrecked) test ! -e d/kept -o -e litter ;;
esac
status=$?
if test "$1" = wrecked -a -e wreck; then rm d/kept; touch litter; fi
exit $status
=== d/tool
echo old
=== d/old
=== d/kept
)sh");
        QVERIFY(box.shell("chmod +x p/d/tool; mkdir outside; ln -s ../outside p/linked"));
        const QByteArray before = snapshotOf(box.path("p"));
        const QStringList tests = {"added", "deleted", "edited", "wrecked"};
        Workspace workspace({.projectFolder = box.path("p"),
                             .runner = "custom",
                             .command = "sh run.sh {test}",
                             .listCommand = "printf '%s\\n' " + tests.join(' '),
                             .sandbox = {.isOff = isCopy}},
                            {}, Task());
        const Trial unchanged{.tests = tests, .secondsPerTest = 60};
        Trial changed = unchanged;
        changed.changes.write("d/tool", "echo new");
        changed.changes.write("d/e f/new", "\xff");
        changed.changes.write("wreck", "");
        changed.changes.remove("d/old");
        const QList<TrialResult> results = workspace.run({unchanged, changed, unchanged}, never, Task());
        QCOMPARE(results.size(), 3);
        QCOMPARE(passing(results[1]), tests.first(3));
        for (const int index : {0, 2}) {
            QCOMPARE(results[index].tests.size(), 4);
            QCOMPARE(passing(results[index]), QStringList());
        }
        for (const QString& path : QStringList{"../outside/a", "linked/a", box.path("outside/a")}) {
            Trial escape = unchanged;
            escape.changes.write(path, "x");
            VERIFY_CONTAINS(errorOf([&] { workspace.run({escape}, never, Task()); }),
                            "not among the project's own files");
        }
        QVERIFY(QDir(box.path("outside")).isEmpty());
        QCOMPARE(snapshotOf(box.path("p")), before);
        QVERIFY(workspace.run({unchanged}, QDeadlineTimer(0), Task()).isEmpty());
    }

    void aForkThatWrecksFilesSpoilsNoOther()
    {
        NEEDS_SANDBOX();
        const Sandbox box;
        writeProject(box, "=== a.py\nimport os\ndef f():\n    pass\n=== data\n"
                          "=== test_a.py\nimport a, os\ndef test_f():\n    a.f()\n    assert os.path.exists('data')\n");
        Workspace workspace({box.path("p"), "pytest", "/usr/bin/python3 -m pytest"}, {}, Task());
        QList<Trial> trials;
        for (const QByteArray body : {"1", "os.remove('data')", "2", "3"}) {
            trials << Trial{.tests = {"test_a.test_f"}, .secondsPerTest = 60, .canBeSwappedIn = true};
            trials.last().changes.write("a.py", "import os\ndef f():\n    " + body + '\n');
        }
        QList<qsizetype> passes;
        for (const TrialResult& result : workspace.run(trials, never, Task()))
            passes << passing(result).size();
        QCOMPARE(passes, QList<qsizetype>({1, 0, 1, 1}));
    }

    void anEditKeepsTheEncodingAndTheLineEnds()
    {
        QRandomGenerator random(15);
        const QStringList pieces = {"a", "b = 1", "\n", "\n", "é", "ü", " "};
        const auto someText = [&] {
            QString text;
            for (int count = random.bounded(8); count > 0; --count)
                text += pieces[random.bounded(int(pieces.size()))];
            return text;
        };
        using Encode = std::function<QByteArray(const QString&)>;
        const auto marked = [](QStringConverter::Encoding encoding) -> Encode {
            return [=](const QString& text) -> QByteArray {
                return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
            };
        };
        const QList<std::pair<QString, Encode>> encodings = {
            {"x\n", [](const QString& text) { return text.toUtf8(); }},
            {"x\n", marked(QStringConverter::Utf8)},
            {"x\n", marked(QStringConverter::Utf16LE)},
            {"x\n", marked(QStringConverter::Utf16BE)},
            {"# coding: latin-1\n", [](const QString& text) { return text.toLatin1(); }},
            {"undeclared\n", [](const QString& text) { return text.toLatin1(); }}};
        for (int round = 0; round < 1200; ++round) {
            const auto& [head, encode] = encodings[round % encodings.size()];
            const QString lineEnd = random.bounded(2) ? "\r\n" : "\n";
            const auto onDisk = [&, &encode = encode](QString text) { return encode(text.replace('\n', lineEnd)); };
            const QString start = head + someText() + '<';
            const QString middle = someText();
            const QString end = '>' + someText();
            const QByteArray before = onDisk(start + middle + end);
            const QByteArray after = onDisk(start + "not (\n" + middle + ")" + end);
            QCOMPARE(withSourceText(before, sourceTextOf(after)), after);
            QCOMPARE(withSourceText(before, sourceTextOf(before)), before);
        }
        QCOMPARE(sourceTextOf("# -*- coding: cp1252 -*-\r\n\x80"), QByteArray("# -*- coding: cp1252 -*-\n€"));
    }
};

QTEST_GUILESS_MAIN(WorkspaceTest)
#include "tst_workspace.moc"
