#include "harness/Sandbox.h"
#include "investigation/saving/InvestigationStore.h"
#include "memory/Entries.h"
#include "memory/SolvedStore.h"
#include "support/Application.h"

#include <QDir>
#include <QProcess>
#include <QRandomGenerator>
#include <QTest>

using namespace faultline;

namespace {

constexpr int kills = 200;

/// Saves and learns until it is killed, as a window and the command line do. Each line that it prints is a promise.
int work(const QString& project, const QString& name)
{
    setUpApplication();
    QTextStream out(stdout);
    Investigation investigation(importBug(project, {}, Task()), {});
    investigation.run(Stage::Confirmation, Task());
    out << "ready" << Qt::endl;
    for (int step = name.toInt();; ++step) {
        const QString text = name + '-' + QString::number(step);
        const std::array<QStringList, 3> commands = {{{"memory", "add", "--step", "review", "--text", text},
                                                      {"confirm", "--method", "fine_for", "--title", text, "--share"},
                                                      {"learn"}}};
        if (step % 4 == 3) {
            const InvestigationStore store;
            out << "note " << store.update(store.add(investigation, Task()), investigation, {.notes = {text}}).id << ' '
                << text << Qt::endl;
            continue;
        }
        const CliRun run = cli(commands[step % 4] + QStringList{"--project", project, "--format", "json"});
        if (run.status != 0)
            qFatal("%s", qPrintable(run.err));
        QStringList ids = run.column("entries", "id") << run.json()["id"].toString();
        ids.removeAll(QString());
        for (const QString& id : ids)
            out << commands[step % 4].first() << ' ' << id << Qt::endl;
    }
}

} // namespace

class KillsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nothingPromisedIsLostWhileThreeWorkAtOnce()
    {
        const Sandbox box;
        const QString project = box.copyExampleWithMemory();
        QRandomGenerator random(1);
        std::array<QProcess, 3> workers;
        QMultiMap<QString, QStringList> promises;
        for (int round = 0; round < kills + int(workers.size()); ++round) {
            QProcess& worker = workers[round % workers.size()];
            if (round >= int(workers.size())) {
                QVERIFY2(!worker.waitForFinished(random.bounded(60)) && worker.state() == QProcess::Running,
                         worker.readAllStandardError());
                worker.kill();
                QVERIFY(worker.waitForFinished());
                while (worker.canReadLine()) {
                    const QStringList words = QString(worker.readLine().trimmed()).split(' ');
                    promises.insert(words.first(), words.mid(1));
                }
            }
            if (round < kills) {
                worker.start(QCoreApplication::applicationFilePath(), {"--work", project, QString::number(round)});
                QVERIFY2(worker.waitForReadyRead(), worker.readAllStandardError());
            }
        }

        const Entries entries = Entries::read(project);
        QStringList problems = entries.problems;
        const SolvedStore solved(project);
        const QList<SolvedRecord> records = solved.list(problems);
        QCOMPARE(problems, QStringList());
        for (const char* kind : {"note", "memory", "confirm"})
            QVERIFY2(promises.contains(kind), kind);
        for (const QStringList& promise : promises.values("note"))
            QCOMPARE(InvestigationStore().open(promise.first().toLongLong(), Task()).view.notes.text, promise.last());
        for (const QStringList& promise : promises.values("memory") + promises.values("learn"))
            QCOMPARE(std::ranges::count(entries.list, promise.first(), &Entry::id), 1);
        for (const QStringList& promise : promises.values("confirm"))
            QCOMPARE(std::ranges::count(records, promise.first(), &SolvedRecord::id), 1);
        for (const SolvedRecord& record : records)
            QVERIFY(!solved.open(record, Task())->symptoms().empty());
        QCOMPARE(QDir(dataFolder()).entryList({"*damaged*"}), QStringList());
    }
};

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.value(1) == "--work")
        return work(arguments[2], arguments[3]);
    KillsTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_kills.moc"
