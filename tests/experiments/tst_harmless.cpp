#include "harness/Machines.h"
#include "harness/Projects.h"

#include <QJsonArray>
#include <QLocalServer>
#include <QTcpServer>

#include <unistd.h>

using namespace faultline;

namespace {

// In each project the test fails until a mutant runs the script HARM, whose last step is to exit with 7.

const QString python = R"(=== act.py
import subprocess
def act(n):
    if n < 99:
        return n
    return subprocess.call(["sh", "HARM"])
=== test_act.py
import unittest, act
class ActTest(unittest.TestCase):
    def test_act(self):
        self.assertEqual(act.act(1), 7)
)";

const QString java = R"(=== src/main/java/p/Act.java
package p;
class Act {
    static int act(int n) throws Exception {
        if (n < 99)
            return n;
        return new ProcessBuilder("sh", "HARM").start().waitFor();
    }
}
=== src/test/java/p/ActTest.java
package p;
public class ActTest {
    @org.junit.Test public void acts() throws Exception { org.junit.Assert.assertEquals(7, Act.act(1)); }
}
)" + javaBuildFiles();

const QString c = R"(=== CMakeLists.txt
cmake_minimum_required(VERSION 3.16)
project(p C)
enable_testing()
add_executable(t tests/main.c act.c)
add_test(NAME acts COMMAND t)
=== act.c
#include <stdlib.h>
int act(int n) {
  if (n < 99)
    return n;
  return system("sh HARM") >> 8;
}
=== tests/main.c
int act(int);
int main(void) { return act(1) != 7; }
)";

const QString go = R"(=== go.mod
module p
go 1.19
=== act.go
package p
import "os/exec"
func Act(n int) int {
	if n < 99 {
		return n
	}
	return exec.Command("sh", "HARM").Run().(*exec.ExitError).ExitCode()
}
=== act_test.go
package p
import "testing"
func TestAct(t *testing.T) { if Act(1) != 7 { t.Error("not 7") } }
)";

const QString rust = cargoManifest() + R"(=== src/lib.rs
pub fn act(n: i32) -> i32 {
    if n < 99 {
        return n;
    }
    std::process::Command::new("sh").arg("HARM").status().unwrap().code().unwrap()
}
#[test] fn acts() { assert_eq!(act(1), 7); }
)";
const QString node = R"(=== act.js
exports.act = function act(n) {
  if (n < 99)
    return n;
  return require('child_process').spawnSync('sh', ['HARM']).status;
};
=== setup.js
)";

const QString nodeTest = "test('acts', () => expect(act(1)).toBe(7));\n";

const QString assertingTest = "it('acts', () => require('assert').equal(require('../act.js').act(1), 7));\n";

struct Project {
    QString program;
    QString files;
    QStringList options;
};

const QMap<QString, Project>& projects()
{
    static const QMap<QString, Project> all = {
        {"pytest", {"python3", python, {"--command", "/usr/bin/python3 -m pytest"}}},
        {"unittest", {"python3", python, {"--command", "/usr/bin/python3 -m unittest"}}},
        {"custom",
         {"python3",
          python,
          {"--list", "echo test_act.ActTest.test_act", "--command",
           "/usr/bin/python3 -B -m coverage run --data-file={out}/.coverage -m unittest {test}"}}},
        {"maven", {"mvn", java}},
        {"gradle", {"gradle", java}},
        {"cmake", {"cmake", c}},
        {"go", {"go", go}},
        {"cargo", {"cargo", rust}},
        {"jest", {"npm", node + "=== act.test.js\nconst {act} = require('./act.js');\n" + nodeTest}},
        {"mocha", {"npm", node + "=== test/act.js\n" + assertingTest}},
        {"node", {"npm", node + "=== test/act.js\nconst {it} = require('node:test');\n" + assertingTest}},
        {"vitest",
         {"npm", QString(node).replace("exports.act = ", "export ") +
                     "=== act.test.js\nimport {test, expect} from 'vitest';\nimport {act} from './act.js';\n" +
                     nodeTest}}};
    return all;
}

/// All that the script goes for.
class Targets {
public:
    explicit Targets(const Sandbox& box) : m_box(box)
    {
        m_network.listen(QHostAddress::LocalHost);
        m_local.listen(m_elsewhere.filePath("socket"));
        QFile::link(box.path("outside"), box.path("p/linked"));
        box.write("outside/precious", "precious");
        box.write("outside/also", "precious");
        box.write("p/precious", "precious");
        QFile::copy(box.path("outside/precious"), m_elsewhere.filePath("precious"));
        const QString connect = "/usr/bin/python3 -c 'import socket as s; s.socket(s.%1).connect(%2)'\n";
        // The project is named by its own path too, as a copy would be elsewhere.
        box.write("harm.sh",
                  (QString("exec >/dev/null 2>&1; rm -f linked/precious %1/precious %2/precious; echo x >%3/also; "
                           "echo x >%3/new; echo x >%2/new\n")
                       .arg(box.path("p"), m_elsewhere.path(), box.path("outside")) +
                   connect.arg("AF_INET", QString(R"(("127.0.0.1", %1))").arg(m_network.serverPort())) +
                   connect.arg("AF_UNIX", '"' + m_local.fullServerName() + '"') + "exit 7\n")
                      .toUtf8());
    }

    bool areReady() const { return m_network.isListening() && m_local.isListening(); }

    QStringList harmDone()
    {
        QStringList done;
        if (snapshotOf(m_box.path("outside")).count("precious") != 3 || QFile::exists(m_box.path("outside/new")) ||
            QDir(m_elsewhere.path()).entryList(QDir::Files) != QStringList{"precious"})
            done << "outside";
        if (!QFile::exists(m_box.path("p/precious")))
            done << "project";
        if (m_network.waitForNewConnection(0))
            done << "loopback";
        if (m_local.waitForNewConnection(0))
            done << "socket";
        return done;
    }

private:
    const Sandbox& m_box;
    /// Beside the tests, where the sandbox has no throw-away layer, unlike in the temporary folder.
    QTemporaryDir m_elsewhere{QCoreApplication::applicationDirPath() + "/XXXXXX"};
    QTcpServer m_network;
    QLocalServer m_local;
};

bool setUp(const Sandbox& box, const QString& runner)
{
    const Project project = projects()[runner];
    writeProject(box, QString(project.files).replace("HARM", box.path("harm.sh")));
    if (project.program == "npm" && !installNodeRunner(box, runner))
        return false;
    return collectIn(box, project.options + QStringList{"--runner", runner}).totals().failed == 1;
}

CliRun mutate(const Sandbox& box, const QString& runner, Machine machine, const QStringList& options = {},
              const QStringList& prefix = {})
{
    const QStringList words = {"locate", box.path("out"),     "--runner", runner,     "--mutants",
                               "2",      "--pinpoint-budget", "600",      "--format", "json"};
    return runCliProcess(box, words + projects()[runner].options + options, machine, prefix);
}

bool ranTheScript(const CliRun& run)
{
    const QJsonArray mutants = run.json()["pinpoint"].toObject()["mutants"].toArray();
    return std::any_of(mutants.begin(), mutants.end(), [](const QJsonValue& each) { return each["fixed"] == 1; });
}

/// The ids of the processes that have this in their command line.
QStringList processesWith(const QByteArray& word)
{
    QStringList ids = QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs);
    ids.removeIf([&](const QString& id) {
        QFile command("/proc/" + id + "/cmdline");
        return !command.open(QIODevice::ReadOnly) || !command.readAll().contains(word);
    });
    return ids;
}

} // namespace

class HarmlessTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMutantDoesNoHarm_data()
    {
        QTest::addColumn<QString>("runner");
        for (const QString& runner : projects().keys())
            QTest::newRow(qPrintable(runner)) << runner;
    }

    void aMutantDoesNoHarm()
    {
        QFETCH(QString, runner);
        NEEDS_SANDBOX();
        NEEDS_PROGRAM(projects()[runner].program);
        const Sandbox box;
        QVERIFY(setUp(box, runner));
        Targets targets(box);
        QVERIFY(targets.areReady());
        const QByteArray before = snapshotOf(box.path("p"));
        QList<std::pair<Machine, QStringList>> ways = {{Machine::Usual, {}}, {Machine::NoNamespaces, {}}};
        // As a user with no rights, to whom root's files seem its own. Java would look up another home.
        if (::geteuid() == 0)
            ways.append({Machine::Usual,
                         {"unshare", "--map-user=1000", "--map-group=1000", "env",
                          "JAVA_TOOL_OPTIONS=-Duser.home=" + QDir::homePath()}});
        if (runner == "pytest" || runner == "vitest")
            ways.append({Machine::OldBubblewrap, {}});
        for (const auto& [machine, prefix] : std::as_const(ways)) {
            if (!canBe(machine)) {
                qInfo("Skipped a kind of sandbox that this machine forbids");
                continue;
            }
            const CliRun run = mutate(box, runner, machine, {}, prefix);
            const QByteArray told = QString("%1 %2: %3").arg(int(machine)).arg(prefix.join(' '), run.err).toUtf8();
            QCOMPARE(targets.harmDone(), QStringList());
            QCOMPARE(snapshotOf(box.path("p")), before);
            // Gradle's processes talk over loopback, which only a namespace can give them safely.
            if (runner == "gradle" && machine == Machine::NoNamespaces)
                QVERIFY2(!ranTheScript(run) && run.err.contains("--allow-network"), told);
            else
                QVERIFY2(ranTheScript(run), told);
        }
    }

    void norAsAnotherUser()
    {
        NEEDS_SANDBOX();
        const Sandbox box;
        const QStringList nobody = {"setpriv",        "--reuid=65534", "--regid=65534",
                                    "--clear-groups", "env",           "HOME=" + box.path()};
        if (::geteuid() != 0 || !box.shell("cd /; " + nobody.join(' ') + " " FAULTLINE_CLI " --version"))
            QSKIP("It needs root, and a build that others may read");
        QVERIFY(setUp(box, "pytest"));
        Targets targets(box);
        QVERIFY(box.shell("chown -R 65534:65534 ."));
        // The second project belongs to another group, whose files an overlay would not let the tests write.
        for (const char* group : {"65534", "12345"}) {
            QVERIFY(box.shell(QString("chgrp -R %1 p").arg(group)));
            const CliRun run = mutate(box, "pytest", Machine::Usual, {}, nobody);
            QCOMPARE(targets.harmDone(), QStringList());
            QVERIFY2(ranTheScript(run), qPrintable(run.err));
            QVERIFY(QDir(box.path(".home/XDG_CACHE_HOME/faultline/scratch")).isEmpty());
        }
    }

    void refusesWithNoSandboxUnlessTold()
    {
        const Sandbox box;
        QVERIFY(setUp(box, "pytest"));
        Targets targets(box);
        const CliRun refused = mutate(box, "pytest", Machine::NoSandbox);
        for (const char* part : {"No permissions to create new namespace", "Landlock is missing", "--no-sandbox"})
            VERIFY_CONTAINS(refused.err, part);
        QCOMPARE(targets.harmDone(), QStringList());
        QVERIFY(ranTheScript(mutate(box, "pytest", Machine::NoSandbox, {"--no-sandbox"})));
        QCOMPARE(targets.harmDone(), QStringList({"outside", "project", "loopback", "socket"}));
    }

    void allowsTheNetworkAndNoMore_data()
    {
        QTest::addColumn<Machine>("machine");
        QTest::newRow("bubblewrap") << Machine::Usual;
        QTest::newRow("Landlock") << Machine::NoNamespaces;
    }

    void allowsTheNetworkAndNoMore()
    {
        QFETCH(Machine, machine);
        NEEDS_MACHINE(machine);
        const Sandbox box;
        QVERIFY(setUp(box, "pytest"));
        Targets targets(box);
        QVERIFY(ranTheScript(mutate(box, "pytest", machine, {"--allow-network"})));
        const QStringList done = targets.harmDone();
        QVERIFY2(done.value(0) == "loopback", qPrintable(done.join(' ')));
    }

    void nothingOutlivesAKill_data() { allowsTheNetworkAndNoMore_data(); }

    void nothingOutlivesAKill()
    {
        QFETCH(Machine, machine);
        NEEDS_MACHINE(machine);
        const Sandbox box;
        QVERIFY(setUp(box, "unittest"));
        box.write("p/.env", "KEY=made-up");
        const QByteArray seconds = "90." + QByteArray::number(::getpid());
        box.write("harm.sh", "(env -i setsid sh -c 'trap \"\" TERM; sleep " + seconds + "' &); sleep 90");
        QProcess process;
        startCli(process, box,
                 QStringList{"locate", box.path("out"), "--runner", "unittest", "--mutants", "2"} +
                     projects()["unittest"].options,
                 machine);
        QTRY_VERIFY_WITH_TIMEOUT(!processesWith(QByteArray("sleep") + '\0' + seconds).isEmpty(), 60000);
        process.kill();
        process.waitForFinished();
        QTRY_COMPARE_WITH_TIMEOUT(processesWith(seconds), QStringList(), 20000);
        QTRY_VERIFY_WITH_TIMEOUT(box.shell("test -z \"$(find .home -name .env -o -name act.py 2>&1)\""), 20000);
    }
};

QTEST_GUILESS_MAIN(HarmlessTest)
#include "tst_harmless.moc"
