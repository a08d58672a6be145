#include "harness/Machines.h"
#include "harness/Projects.h"

#include <QJsonArray>
#include <QTcpServer>

using namespace faultline;

namespace {

const QString add = "def add(a, b):\n    c = a - b\n    return c\n";
const QString repair = "Changing `a - b` to `a + b` makes every failing test pass and breaks none";
const QStringList pytest = {"--command", "/usr/bin/python3 -m pytest"};

CliRun pinpointIn(const Sandbox& box, const QStringList& options, Machine machine = Machine::Usual)
{
    return runCliProcess(
        box,
        QStringList{"locate", box.path("out"), "--level", "line", "--mutants", "6", "--pinpoint-budget", "300"} +
            options,
        machine);
}

void addMachines()
{
    QTest::addColumn<Machine>("machine");
    QTest::newRow("overlay") << Machine::Usual;
    QTest::newRow("bound copy") << Machine::OldBubblewrap;
    QTest::newRow("Landlock") << Machine::NoNamespaces;
}

} // namespace

/// What an experiment may claim, and when it must claim nothing.
class TrustTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void reachesAnEditableNamespacePackage_data() { addMachines(); }

    void reachesAnEditableNamespacePackage()
    {
        QFETCH(Machine, machine);
        NEEDS_MACHINE(machine);
        const Sandbox box;
        writeProject(
            box, "=== src/pkg/app.py\n" + add +
                     "=== tests/test_app.py\nfrom pkg import app\ndef test_add():\n    assert app.add(1, 2) == 3\n");
        QVERIFY(box.shell("cd p; /usr/bin/python3 -m venv --without-pip --system-site-packages .venv; "
                          "echo $PWD/src > $(echo .venv/lib/*/site-packages)/editable.pth"));
        collectIn(box);
        VERIFY_CONTAINS(pinpointIn(box, {}, machine).out, repair);
    }

    void reachesAPackageOfAnNpmWorkspace()
    {
        NEEDS_PROGRAM("npm");
        NEEDS_SANDBOX();
        const Sandbox box;
        writeProject(
            box, "=== package.json\n"
                 "{\"private\": true, \"workspaces\": [\"packages/*\"], \"devDependencies\": {\"jest\": \"30.5.2\"}}\n"
                 "=== packages/lib/package.json\n"
                 "{\"name\": \"@ws/lib\", \"version\": \"1.0.0\"}\n"
                 "=== packages/lib/index.js\n"
                 "exports.add = function add(a, b) {\n"
                 "  const c = a - b;\n"
                 "  return c;\n"
                 "};\n"
                 "=== packages/app/a.test.js\n"
                 "test('adds', () => expect(require('@ws/lib').add(1, 2)).toBe(3));\n");
        QVERIFY(box.shell("cd p && npm install --ignore-scripts --no-audit --no-fund"));
        collectIn(box);
        for (const Machine machine : {Machine::Usual, Machine::OldBubblewrap, Machine::NoNamespaces}) {
            if (canBe(machine))
                VERIFY_CONTAINS(pinpointIn(box, {}, machine).out, repair);
        }
    }

    void claimsNothingOfCodeThatIsNotLoaded_data()
    {
        QTest::addColumn<QString>("runner");
        QTest::newRow("pytest") << "pytest";
        QTest::newRow("unittest") << "unittest";
    }

    void claimsNothingOfCodeThatIsNotLoaded()
    {
        QFETCH(QString, runner);
        NEEDS_SANDBOX();
        const Sandbox box;
        writeProject(
            box,
            "=== app.py\n" + add +
                "=== test_app.py\nimport os, sys, unittest\n"
                "sys.path.insert(0, os.environ.get('INSTALLED', '.'))\nimport app\n"
                "class T(unittest.TestCase):\n    def test_add(self):\n        self.assertEqual(app.add(1, 2), 3)\n");
        box.write("installed/app.py", add.toUtf8());
        const QString command = "/usr/bin/python3 -m " + runner;
        collectIn(box, {"--runner", runner, "--command", command});
        const CliRun run =
            pinpointIn(box, {"--runner", runner, "--command", "INSTALLED=" + box.path("installed") + ' ' + command});
        VERIFY_CONTAINS(run.err, "Nothing is claimed about app.py");
        QVERIFY2(!run.out.contains("no notice"), qPrintable(run.out));
    }

    void tellsOfLinesThatDoNotMatterOnceTheFileIsShownToLoad()
    {
        NEEDS_SANDBOX();
        const Sandbox box;
        writeProject(box, "=== app.py\ndef log(a):\n    b = a + 1\n"
                          "=== test_app.py\nimport app\ndef test_a():\n    app.log(1)\n    assert False\n");
        collectIn(box, pytest);
        const CliRun run = pinpointIn(box, pytest);
        VERIFY_CONTAINS(run.out, "no notice");
        QVERIFY2(!run.err.contains("Warning"), qPrintable(run.err));
    }

    void claimsNothingIfTheUnchangedTestsBehaveOtherwise()
    {
        NEEDS_SANDBOX();
        const Sandbox box;
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        writeProject(box, "=== app.py\n" + add +
                              QString("=== test_app.py\nimport app, socket\ndef test_add():\n    "
                                      "socket.socket().connect(('127.0.0.1', %1))\n"
                                      "    assert app.add(1, 2) == 3\n")
                                  .arg(server.serverPort()));
        collectIn(box, pytest);
        const CliRun run = pinpointIn(box, pytest);
        VERIFY_CONTAINS(run.err, "do not behave as the reports say: test_app.test_add fails with");
        VERIFY_CONTAINS(run.err, "--allow-network");
        QVERIFY2(!run.out.contains("no notice"), qPrintable(run.out));
        VERIFY_CONTAINS(pinpointIn(box, pytest + QStringList{"--allow-network"}).out, repair);
    }

    void triesARepairWithATestThatNeedsAnEarlierOne()
    {
        NEEDS_SANDBOX();
        const Sandbox box;
        writeProject(
            box,
            "=== app.py\n" + add +
                "=== test_app.py\nimport app\nready = []\ndef test_first(): ready.append(1)\n"
                "def test_after(): assert ready and app.add(2, 2) == 0\ndef test_add(): assert app.add(1, 2) == 3\n");
        collectIn(box, pytest);
        const CliRun run = pinpointIn(box, pytest);
        VERIFY_CONTAINS(run.err, "test_app.test_after fails with");
        VERIFY_CONTAINS(run.out, "mends a failing test, and breaks 1 of 2 passing");
    }

    void saysWhichPassingTestsARepairDidNotMeet()
    {
        NEEDS_SANDBOX();
        const Sandbox box;
        writeProject(box, "=== app.py\n" + add +
                              "=== test_app.py\nimport app, os\n"
                              "def test_served(): assert os.environ['TEST_SERVER'] and app.add(2, 2) == 0\n"
                              "def test_add(): assert app.add(1, 2) == 3\n");
        qputenv("TEST_SERVER", "here");
        collectIn(box, pytest);
        qunsetenv("TEST_SERVER");
        const CliRun run = pinpointIn(box, pytest);
        VERIFY_CONTAINS(run.err, "test_app.test_served fails with");
        VERIFY_CONTAINS(run.out, "makes every failing test pass, but 1 passing test could not be tried");
    }

    void takesNoMessageThatAlwaysDiffersForAnEffect()
    {
        NEEDS_SANDBOX();
        const Sandbox box;
        writeProject(box, "=== app.py\ndef log(a):\n    b = a + 1\n=== test_app.py\nimport app, uuid\n"
                          "def test_a():\n    app.log(1)\n    raise KeyError(uuid.uuid4().hex)\n");
        collectIn(box, pytest);
        const QString out = pinpointIn(box, pytest).out;
        QVERIFY2(out.contains("no notice") && !out.contains("alters the failure"), qPrintable(out));
    }

    void appliesPytestsFiltersOfWarnings()
    {
        NEEDS_SANDBOX();
        const Sandbox box;
        writeProject(box, "=== app.py\n" + add +
                              "=== pytest.ini\n[pytest]\nfilterwarnings = error\n"
                              "=== test_app.py\nimport app, warnings\n"
                              "def test_add():\n    if app.add(1, 2) != 3:\n        warnings.warn('wrong')\n");
        collectIn(box, pytest);
        VERIFY_CONTAINS(pinpointIn(box, pytest).out, repair);
    }

    void aRepairAppliesToAFileWithAMarkAndNoLastLineEnd()
    {
        NEEDS_SANDBOX();
        const Sandbox box;
        box.write("p/app.py", "\xEF\xBB\xBF" + add.trimmed().toUtf8());
        box.write("p/test_app.py", "import app\ndef test_add(): assert app.add(1, 2) == 3\n");
        collectIn(box, pytest);
        const QString out = pinpointIn(box, pytest).out;
        box.write("fix.diff", out.mid(out.indexOf("--- a/")).toUtf8());
        QVERIFY(box.shell("cd p && git apply ../fix.diff && grep -q 'a + b' app.py"));
    }

    void takesACopyForTestsThatRenameAFolder()
    {
        NEEDS_SANDBOX();
        const Sandbox box;
        writeProject(
            box, "=== app.py\n" + add +
                     "=== data/a\n=== test_app.py\nimport app, os\ndef test_add():\n"
                     "    os.rename('data', 'aside')\n    os.rename('aside', 'data')\n    assert app.add(1, 2) == 3\n");
        collectIn(box, pytest);
        VERIFY_CONTAINS(pinpointIn(box, pytest).out, repair);
    }

    void mutatesSourceInAnyEncoding()
    {
        NEEDS_SANDBOX();
        const Sandbox box;
        box.write(
            "p/app.py",
            "# -*- coding: latin-1 -*-\r\ndef add(a, b):\r\n    return a - b if 'caf\xe9' == 'caf\\xe9' else 0\r\n");
        box.write("p/test_app.py", "import app\ndef test_add(): assert app.add(1, 2) == 3\n");
        collectIn(box, pytest);
        const CliRun run = pinpointIn(box, pytest + QStringList{"--mutants", "30", "--features"});
        VERIFY_CONTAINS(run.out, repair);
        VERIFY_CONTAINS(run.out, "café");
        QVERIFY2(!run.err.contains("Warning"), qPrintable(run.err));
    }
};

QTEST_GUILESS_MAIN(TrustTest)
#include "tst_trust.moc"
