#include "harness/Sandbox.h"
#include "source/LineHistory.h"
#include "source/LineMap.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QTest>

using namespace faultline;

namespace {

ChangedLines changesIn(const Sandbox& box, const QString& project, const QString& base = {})
{
    return findChangedLines(SourceIndex(box.path(project), Task()), {}, base, Task());
}

} // namespace

class ChangesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsEditsDeletionsAndNewFiles()
    {
        const Sandbox box;
        box.write("r/p/größe.py", "a\nb\nc\nd\ne\nf\n");
        box.write("r/p/same.py", "a\nb\n");
        box.write("r/.gitignore", "made.py\n");
        QVERIFY(box.commit("r"));
        box.write("r/p/größe.py", "A\nb\nc\ne\nf\n");
        box.write("r/p/same.py", "a\r\nb\r\n");
        box.write("r/p/new.py", "x\ny\n");
        box.write("r/p/made.py", "x\n");
        QCOMPARE(changesIn(box, "r/p").lines, (QMap<QString, QList<int>>{{"größe.py", {1, 3, 4}}, {"new.py", {1, 2}}}));
    }

    void comparesAFeatureBranchWithTheDefaultOneUnasked()
    {
        const Sandbox box;
        box.write("p/a.py", "a\nb\nc\n");
        QVERIFY(box.commit("p") && box.shell("cd p; git branch -M main"));
        QCOMPARE(changesIn(box, "p").base, "");
        QVERIFY(box.shell("cd p; git checkout -qb work"));
        box.write("p/a.py", "a\nmine\nc\n");
        QVERIFY(box.commit("p"));
        QCOMPARE(changesIn(box, "p").base, "main");
        QCOMPARE(changesIn(box, "p").lines.value("a.py"), QList{2});
        QVERIFY(changesIn(box, "p", "HEAD").lines.isEmpty());
    }

    void aRenameChangesNoLine()
    {
        const Sandbox box;
        box.write("p/a.py", "a\nb\nc\nd\n");
        QVERIFY(box.commit("p") && box.shell("cd p; git mv a.py b.py"));
        box.write("p/b.py", "a\nmine\nc\nd\n");
        QCOMPARE(changesIn(box, "p").lines.value("b.py"), QList{2});
    }

    void findsALinesLastChangeThroughARenameAndLaterEdits()
    {
        const Sandbox box;
        box.write("r/p/a.py", "one\ntwo\nthree\nfour\nfive\n");
        QVERIFY(box.commit("r"));
        box.replace("r/p/a.py", "three", "3");
        QVERIFY(box.commit("r") && box.shell("cd r; git rev-parse HEAD >../hash; git mv p/a.py 'p/ä b.py'") &&
                box.commit("r"));
        const QByteArray text = "new\none\ntwo\n3\nfour\nfive\n";
        const auto at = [&](int line) {
            return historyOfLines(box.path("r/p"), "ä b.py", {line, line}, text, Task()).value_or(LineHistory{"none"});
        };
        QCOMPARE(at(4).commit, readFile(box.path("hash")).trimmed());
        QCOMPARE(at(4).diff, "-three\n+3");
        QCOMPARE(at(1).commit, "");
        QCOMPARE(at(1).diff, "+new");
        QCOMPARE(at(7).commit, "none");
    }

    void findsTheLineOfAStatementThatChangedLast()
    {
        const Sandbox box;
        box.write("p/a.py", "f(\n  1,\n  2)\n");
        QVERIFY(box.commit("p"));
        box.replace("p/a.py", "1", "3");
        QVERIFY(box.shell(
            "cd p; GIT_COMMITTER_DATE=2090-01-01T12:00 git -c user.name=A -c user.email=a@b.c commit -qam Later"));
        const auto of = [&](const QByteArray& text) {
            return historyOfLines(box.path("p"), "a.py", {2, 4}, text, Task()).value_or(LineHistory());
        };
        VERIFY_CONTAINS(of("new\nf(\n  3,\n  2)\n").description(), "Line 3 was last changed in");
        QCOMPARE(of("new\nf(\n  3,\n  2)\n").subject, "Later");
        QCOMPARE(of("new\nf(\n  3,\n  4)\n").description(), "The last change to line 4 is not committed.");
    }

    void leadsBetweenTheLinesOfTwoTexts()
    {
        const LineMap map("a\nb\nc\nd\n", "x\ny\na\nC\nd\n");
        QCOMPARE((QList{map.later(1), map.later(2), map.later(3), map.later(4)}), (QList{3, 4, 4, 5}));
        QCOMPARE((QList{map.earlier(1), map.earlier(3), map.earlier(4), map.earlier(5)}), (QList{1, 1, 2, 4}));
        QVERIFY(map.isKept(1) && !map.isKept(2));
    }

    void comparesWithWhereABranchParted()
    {
        const Sandbox box;
        box.write("p/a.py", "a\nb\nc\n");
        QVERIFY(box.commit("p") && box.shell("cd p; git branch work"));
        box.write("p/a.py", "theirs\nb\nc\n");
        QVERIFY(box.commit("p") && box.shell("cd p; git branch trunk; git checkout -q work"));
        box.write("p/a.py", "a\nb\nmine\n");
        QVERIFY(box.commit("p"));
        QVERIFY(changesIn(box, "p", "HEAD").lines.isEmpty());
        QCOMPARE(changesIn(box, "p", "trunk").lines["a.py"], QList{3});
        VERIFY_CONTAINS(errorOf([&] { changesIn(box, "p", "--output=x"); }), "no commit \"--output=x\"");
    }

    void aShallowCloneRaisesNobodyElsesWork()
    {
        const Sandbox box;
        box.write("p/a.py", "a\nb\n");
        QVERIFY(box.commit("p") && box.shell("cd p; git branch work"));
        box.write("p/a.py", "theirs\nb\n");
        QVERIFY(box.commit("p") && box.shell("cd p; git branch trunk; git checkout -q work"));
        box.write("p/a.py", "a\nmine\n");
        QVERIFY(box.commit("p") && box.shell("git clone -q --depth 1 --no-single-branch --no-local p c"));
        const ChangedLines changes = changesIn(box, "c", "origin/trunk");
        QVERIFY(changes.lines.isEmpty());
        VERIFY_CONTAINS(changes.problem, "git fetch --unshallow");
    }

    void tellsWhyGitRefusesACheckout()
    {
        const Sandbox box;
        box.write("p/a.py", "a\n");
        QVERIFY(box.commit("p"));
        const QByteArrayList variables = {"GIT_TEST_ASSUME_DIFFERENT_OWNER", "GIT_CONFIG_NOSYSTEM"};
        for (const QByteArray& name : variables)
            qputenv(name.constData(), "1");
        qputenv("GIT_CONFIG_GLOBAL", "/dev/null");
        const QString problem = changesIn(box, "p").problem;
        const QString error = errorOf([&] { changesIn(box, "p", "HEAD"); });
        for (const QByteArray& name : variables)
            qunsetenv(name.constData());
        VERIFY_CONTAINS(problem, "safe.directory");
        VERIFY_CONTAINS(error, "safe.directory");
    }

    void findsNoneOutsideACheckoutsHistory()
    {
        const Sandbox box;
        box.write("r/other.py", "a\n");
        QVERIFY(changesIn(box, "r").lines.isEmpty());
        QVERIFY(box.commit("r"));
        box.write("r/p/a.py", "a\n");
        QVERIFY(changesIn(box, "r/p").lines.isEmpty());
    }

    void runsNoProgramThatTheRepositoryNames()
    {
        const Sandbox box;
        box.write("p/a.py", "a\n");
        QVERIFY(box.commit("p"));
        box.write("p/a.py", "b\n");
        box.write("p/.gitattributes", "* filter=f diff=d\n");
        QVERIFY(box.shell("cd p; for key in filter.f.clean diff.d.textconv diff.external core.fsmonitor; do git config "
                          "$key \"touch $PWD/../ran; cat\"; done"));
        QCOMPARE(changesIn(box, "p").lines["a.py"], QList{1});
        QVERIFY(!QFileInfo::exists(box.path("ran")));
        QVERIFY(box.shell("cd p; git diff </dev/null >/dev/null 2>&1 || true"));
        QVERIFY(QFileInfo::exists(box.path("ran")));
    }

    void raisesChangedCodeButNotChangedComments()
    {
        const Sandbox box;
        const QString project = box.copyExample();
        const auto find = [&](const QStringList& options = {}) {
            for (const QJsonValue suspect :
                 cli(QStringList{"locate", "--project", project, "--format", "json", "--top", "0"} + options)
                     .json()["suspects"]
                     .toArray()) {
                if (suspect["name"] == "OpeningDays.open_days_between")
                    return suspect.toObject();
            }
            return QJsonObject();
        };
        QVERIFY(box.commit("lending"));
        const double before = find()["score"].toDouble();
        QByteArray text = readFile(project + "/lending/opening.py");
        box.write("lending/lending/opening.py", text.replace("Open days after", "Days after"));
        QCOMPARE(find()["score"].toDouble(), before);
        box.write("lending/lending/opening.py", text.replace("count = 0", "count = 00"));
        QVERIFY(find()["score"].toDouble() > 2 * before);
        QCOMPARE(find()["bestLine"].toInt(), 25);
        VERIFY_CONTAINS(find()["reasons"].toArray()[0].toString(), "not committed");
        QVERIFY(box.commit("lending"));
        QCOMPARE(find()["score"].toDouble(), before);
        VERIFY_CONTAINS(find({"--since", "HEAD~1"})["reasons"].toArray()[0].toString(), "changed since HEAD~1");
        QStringList ofOtherLines;
        for (const QJsonValue suspect : cli({"locate", "--project", project, "--since", "HEAD~1", "--level", "line",
                                             "--top", "100", "--format", "json"})
                                            .json()["suspects"]
                                            .toArray()) {
            if (suspect["line"] != 25)
                ofOtherLines << suspect["reasons"].toVariant().toStringList().filter("changed since");
        }
        ofOtherLines.removeDuplicates();
        QCOMPARE(ofOtherLines, QStringList("Its method: Raised because it has changed since HEAD~1"));
    }
};

QTEST_GUILESS_MAIN(ChangesTest)
#include "tst_changes.moc"
