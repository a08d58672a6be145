#include "harness/Sandbox.h"
#include "investigation/saving/SavedFile.h"

#include <QCborMap>
#include <QDir>
#include <QTest>

using namespace faultline;

namespace {

const QByteArray secret = "def hidden_function():\n    return 'swordfish'\n";

} // namespace

class ConfinementTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aReportLeadsToNoFileOutside()
    {
        const Sandbox box;
        const QString outside = box.write("out/secret.py", secret);
        box.write("p/own.py", "def own():\n    return 1\n");
        QVERIFY(QFile::link(outside, box.path("p/link.py")) && QFile::link(box.path("out"), box.path("p/linked")));
        QString trace = "Traceback (most recent call last):\n";
        QByteArray coverage;
        for (const QString& path : QStringList{"own.py", outside, "../out/secret.py", "link.py", "linked/secret.py"}) {
            trace += QString("  File \"%1\", line 2, in f\n").arg(path);
            coverage += lcov("bad", path, {1, 2});
        }
        box.write("p/junit.xml", junit({"T#bad!" + trace + "ValueError: no"}));
        box.write("p/lcov.info", coverage);
        const CliRun run =
            cli({"locate", "--project", box.path("p"), "--format", "html", "--save", box.path("a.faultline")});
        VERIFY_CONTAINS(run.out, "own.py");
        QVERIFY(!run.out.contains("swordfish") && !run.out.contains("hidden_function"));
        QCOMPARE(openSavedFile(box.path("a.faultline"), Task()).investigation.bug().sources().paths(),
                 QStringList{"own.py"});
    }

    void anArchiveWritesNothingAndItsLinksLeadNowhere()
    {
        const Sandbox box;
        box.write("out/other.xml", junit({"T#a", "T#b"}));
        box.write("out/junit.xml", junit({"T#c"}));
        QVERIFY(box.shell("mkdir in; cd in; ln -s ../out/other.xml link.xml; tar -cPf ../a.tar link.xml "
                          "../out/junit.xml \"$PWD/../out/junit.xml\"; rm ../out/junit.xml"));
        const Evidence evidence = box.import({"a.tar"});
        QCOMPARE(evidence.tests.back().name, "c");
        QCOMPARE(std::ranges::count(evidence.tests, QString("a"), &TestCase::name), 0);
        QCOMPARE(QDir(box.path("out")).entryList(QDir::Files), QStringList{"other.xml"});
    }

    void memoryFollowsNoLink()
    {
        const Sandbox box;
        const QString project = box.copyExample();
        box.write("out/entries/a.md", "---\nversion: 1\nstep: review\nstatus: approved\n---\nswordfish\n");
        QVERIFY(QFile::link(box.path("out"), project + "/.faultline"));
        QVERIFY(!cli({"memory", "list", "--project", project}).out.contains("swordfish"));
        VERIFY_CONTAINS(cli({"memory", "add", "--project", project, "--step", "review", "--text", "x"}).err, "link");
        VERIFY_CONTAINS(cli({"confirm", "--project", project, "--method", "fine_for", "--share"}).err, "link");
        QCOMPARE(QDir(box.path("out")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{"entries"});
        QCOMPARE(QDir(box.path("out/entries")).entryList(QDir::Files), QStringList{"a.md"});
    }

    void aSavedFileHoldsNoPathOutOfItsProject()
    {
        const Sandbox box;
        QCOMPARE(cli({"locate", "--project", box.copyMarks(), "--save", box.path("a.faultline")}).status, 0);
        const QByteArray saved = readFile(box.path("a.faultline"));
        const qsizetype start = saved.indexOf("\x1a\n") + 2;
        for (const QString& path : QStringList{"../x.py", "a/../../x.py", box.path("x.py")}) {
            QCborMap map = QCborValue::fromCbor(saved.mid(start)).toMap();
            map[QLatin1String("sources")] = qCompress(QCborMap{{path, secret}}.toCborValue().toCbor());
            VERIFY_CONTAINS(
                cli({"locate", box.write("b.faultline", saved.left(start) + map.toCborValue().toCbor())}).err,
                "outside its project");
        }
    }
};

QTEST_GUILESS_MAIN(ConfinementTest)
#include "tst_confinement.moc"
