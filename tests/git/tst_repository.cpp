#include "git/IgnoreRules.h"
#include "git/Repository.h"
#include "harness/Sandbox.h"

#include <QScopeGuard>
#include <QTest>

using namespace faultline;

namespace {

/// The Error that `work` throws.
template <typename Work>
Error failureOf(Work work)
{
    try {
        work();
    } catch (const Error& error) {
        return error;
    }
    return {ErrorCode::Internal, "Nothing was thrown."};
}

bool commitText(const Sandbox& box, const QByteArray& text)
{
    box.write("p/a.py", text);
    return box.commit("p");
}

} // namespace

class RepositoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsCommitsAndWhereTheyParted()
    {
        const Sandbox box;
        QVERIFY(commitText(box, "first\n") && box.shell("cd p; git branch work; git rev-parse HEAD > ../first"));
        QVERIFY(commitText(box, "theirs\n") && box.shell("cd p; git branch trunk; git checkout -q work"));
        QVERIFY(commitText(box, "mine\n") && box.shell("cd p; git config user.name 'Zoë Example'"));
        const Repository repository(box.path("p"));
        const QString first = readFile(box.path("first")).trimmed();
        const QString head = repository.headIfKnown(Task());
        QCOMPARE(repository.requireCommit("HEAD~1", Task()), first);
        QCOMPARE(repository.mergeBase(repository.requireCommit("trunk", Task()), head, Task()), first);
        QCOMPARE(repository.lastCommitBefore(head, QDateTime::currentDateTime().addDays(1), Task()), head);
        QCOMPARE(repository.lastCommitBefore(head, QDateTime::currentDateTime().addDays(-1), Task()), QString());
        QCOMPARE(repository.blobsAt(first, Task()).value("a.py"), blobNameOf("first\n"));
        QCOMPARE(repository.readBlobs({blobNameOf("never\n"), blobNameOf("theirs\n")}, Task()).values(),
                 QByteArrayList{"theirs\n"});
        QCOMPARE(repository.userName(Task()), "Zoë Example");
        QVERIFY(!repository.isShallow(Task()));
    }

    void aRevisionThatIsNotFoundIsNoFailureOfGit()
    {
        const Sandbox box;
        QVERIFY(commitText(box, "a\n") && box.shell("mkdir plain; git init -q unborn"));
        const QList<std::pair<QString, QString>> cases = {{"p", "nowhere"},     {"p", "HEAD^"},    {"p", "--all"},
                                                          {"p", "@{upstream}"}, {"p", "@{99}"},    {"p", "HEAD^{tree}"},
                                                          {"plain", "HEAD"},    {"unborn", "HEAD"}};
        for (const auto& each : cases) {
            const Repository repository(box.path(each.first));
            QCOMPARE(repository.findCommit(each.second, Task()), QString());
            const Error error = failureOf([&] { repository.requireCommit(each.second, Task()); });
            QCOMPARE(error.code(), ErrorCode::NotFound);
            VERIFY_CONTAINS(error.message(), '"' + each.second + '"');
            QVERIFY(!error.message().contains("shallow"));
        }
    }

    void aShallowCloneSaysHowToDeepenIt()
    {
        const Sandbox box;
        QVERIFY(commitText(box, "a\n") && commitText(box, "b\n") && box.shell("git clone -q --depth 1 --no-local p c"));
        const Repository clone(box.path("c"));
        QVERIFY(clone.isShallow(Task()));
        const Error error = failureOf([&] { clone.requireCommit("HEAD^", Task()); });
        QCOMPARE(error.code(), ErrorCode::NotFound);
        VERIFY_CONTAINS(error.message(), "git fetch --unshallow");
    }

    void aFailureHasGitsOwnWords()
    {
        const Sandbox box;
        QVERIFY(commitText(box, "a\n"));
        const Repository repository(box.path("p"));
        box.write("p/.git/index", "damaged");
        const Error listing = failureOf([&] { repository.trackedFiles(Task()); });
        QCOMPARE(listing.code(), ErrorCode::ToolFailed);
        VERIFY_CONTAINS(listing.message(), "index file");
        VERIFY_CONTAINS(findChangedLines(SourceIndex(box.path("p"), Task()), {}, {}, Task()).problem, "index file");

        box.write("p/.git/config", "[damaged");
        const Error opening = failureOf([&] { repository.findCommit("HEAD", Task()); });
        QCOMPARE(opening.code(), ErrorCode::ToolFailed);
        VERIFY_CONTAINS(opening.message(), "bad config line");
        QCOMPARE(repository.headIfKnown(Task()), QString());
    }

    void withoutGitRankingGoesOnButNothingIsHandedOn()
    {
        const Sandbox box;
        QVERIFY(commitText(box, "a\n"));
        const QString project = box.path("p");
        const auto restorePath = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", QFile::encodeName(project));
        QCOMPARE(failureOf([&] { Repository(project).findCommit("HEAD", Task()); }).code(), ErrorCode::ToolMissing);
        QCOMPARE(failureOf([&] { IgnoreRules(project).ignoredAmong({"a.py"}, Task()); }).code(),
                 ErrorCode::ToolMissing);
        QCOMPARE(findChangedLines(SourceIndex(project, Task()), {}, {}, Task()), ChangedLines());
    }

    void cancellingIsNoFailureOfGit()
    {
        const Sandbox box;
        QVERIFY(commitText(box, "a\n"));
        const Task task;
        task.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, Repository(box.path("p")).headIfKnown(task));
    }

    void ignoreRulesAnswerForFilesThatAreAskedAboutLater()
    {
        const Sandbox box;
        box.write("p/.gitignore", "local_*\n");
        box.write("p/inner/.gitignore", "made.py\n");
        QVERIFY(box.shell("cd p; git init -q; git init -q inner; touch local_kept.py; git add -f local_kept.py"));
        const IgnoreRules rules(box.path("p"));
        QCOMPARE(rules.notIgnored({"local_a.py", "a.py"}, Task()), QStringList{"a.py"});
        QCOMPARE(rules.ignoredAmong({"a.py", "local_a.py", "local_kept.py", "inner/made.py", "inner/b.py"}, Task()),
                 QSet<QString>({"local_a.py", "inner/made.py"}));
    }
};

QTEST_GUILESS_MAIN(RepositoryTest)
#include "tst_repository.moc"
