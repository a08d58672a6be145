#include "harness/Sandbox.h"
#include "source/CommitTree.h"
#include "source/Fix.h"

#include <QTest>

using namespace faultline;

namespace {

using Texts = QMap<QString, QByteArray>;

Texts textsOf(const SourceTree& tree)
{
    Texts texts;
    for (const QString& path : tree.paths())
        texts.insert(path, tree.read(path).text);
    return texts;
}

std::shared_ptr<const CommitTree> treeAt(const QString& folder, const QString& revision)
{
    const Repository repository(folder);
    return std::make_shared<const CommitTree>(repository, repository.requireCommit(revision, Task()), Task());
}

} // namespace

class TreesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCommitDiffersFromTheDisk_data()
    {
        QTest::addColumn<QString>("project");
        QTest::newRow("at the top") << "r";
        QTest::newRow("in a subfolder") << "r/apps/p";
    }

    void aCommitDiffersFromTheDisk()
    {
        QFETCH(QString, project);
        const Sandbox box;
        box.write(project + "/edited.py", "def old():\r\n    pass\r\n");
        box.write(project + "/deleted.py", "d\n");
        box.write(project + "/lib/größe 1.py", "g\n");
        if (project != "r")
            box.write("r/apps/other.py", "o\n");
        QVERIFY(box.commit("r"));
        box.write(project + "/edited.py", "e\n");
        box.write(project + "/added.py", "a\n");
        QVERIFY(box.shell("cd " + project + "; rm deleted.py; git mv lib/gr* renamed.py"));

        const auto commit = treeAt(box.path(project), "HEAD");
        const DiskTree disk(box.path(project), Task());
        QCOMPARE(textsOf(*commit),
                 Texts({{"deleted.py", "d\n"}, {"edited.py", "def old():\n    pass\n"}, {"lib/größe 1.py", "g\n"}}));
        QCOMPARE(textsOf(disk), Texts({{"added.py", "a\n"}, {"edited.py", "e\n"}, {"renamed.py", "g\n"}}));
        QCOMPARE(commit->folder(), disk.folder());
        QCOMPARE(commit->readAll({"deleted.py", "added.py"}, Task()).values(), QByteArrayList{"d\n"});
        QVERIFY(commit->hasBytes("deleted.py", "d\n"));
        QVERIFY(!commit->hasBytes("edited.py", "e\n"));
        VERIFY_CONTAINS(commit->read("../other.py").problem, "../other.py");
        QVERIFY(!commit->timeWritten("edited.py").isValid());
        QCOMPARE(SourceIndex(commit).file("edited.py").methods.back().name, "old");
    }

    void aCommitLeavesOutWhatTheDiskDoes()
    {
        const Sandbox box;
        box.write("secret.py", "key = 1\n");
        for (const char* path : {"p/a.py", "p/node_modules/m/b.js", "p/sub/build/lib/a.py"})
            box.write(path, "a\n");
        box.write("p/large.py", QByteArray(SourceTree::maxFileBytes + 1, '\n'));
        QVERIFY(box.shell("ln -s ../secret.py p/link.py") && box.commit("p"));
        const std::shared_ptr<const SourceTree> disk = std::make_shared<const DiskTree>(box.path("p"), Task());
        const std::shared_ptr<const SourceTree> commit = treeAt(box.path("p"), "HEAD");
        for (const auto& tree : {disk, commit}) {
            QCOMPARE(textsOf(*tree), Texts({{"a.py", "a\n"}, {"large.py", ""}}));
            VERIFY_CONTAINS(tree->read("large.py").problem, "limit of 16 MB");
            VERIFY_CONTAINS(tree->read("link.py").problem, "not in the project");
        }
        // So none of them passes for a file that the fix deleted.
        box.write("p/a.py", "b\n");
        QCOMPARE(fixInWorkingTree(SourceIndex(box.path("p"), Task()), Task()).files.keys(), QStringList{"a.py"});
    }

    void aPartialCloneFetchesNothing()
    {
        const Sandbox box;
        box.write("p/a.py", "old\n");
        QVERIFY(box.commit("p"));
        box.write("p/a.py", "new\n");
        box.write("p/b.py", "b\n");
        QVERIFY(box.commit("p") && box.shell("git -C p config uploadpack.allowFilter true; unset GIT_NO_LAZY_FETCH; "
                                             "git clone -q --filter=blob:none --no-local p c"));
        const SourceTree::Content content = treeAt(box.path("c"), "HEAD^")->read("a.py");
        QCOMPARE(content.text, "");
        VERIFY_CONTAINS(content.problem, "a.py cannot be read");
        QCOMPARE(findChangedLines(SourceIndex(box.path("c"), Task()), {}, "HEAD^", Task()).lines.keys(),
                 QStringList{"b.py"});
    }

    void savedTextsLieOverTheDisk()
    {
        const Sandbox box;
        for (const char* path : {"p/edited.py", "p/same.py", "p/unsaved.py"})
            box.write(path, "disk\n");
        const auto tree = SavedTree::overDisk({{"edited.py", "saved\n"}, {"gone.py", "saved\n"}, {"same.py", "disk\n"}},
                                              box.path("p"), Task());
        // The disk is read when it is asked for, not before.
        box.write("p/unsaved.py", "later\n");
        QCOMPARE(
            textsOf(*tree),
            Texts(
                {{"edited.py", "saved\n"}, {"gone.py", "saved\n"}, {"same.py", "disk\n"}, {"unsaved.py", "later\n"}}));
        QCOMPARE(tree->changedSinceSaved(), QStringList({"edited.py", "gone.py"}));
        QVERIFY(!tree->timeWritten("edited.py").isValid());
        QVERIFY(tree->timeWritten("unsaved.py").isValid());
    }

    void aFixKnowsTheSourceFromBeforeIt()
    {
        const Sandbox box;
        for (const char* path : {"p/mended.py", "p/other.py", "p/test_a.py"})
            box.write(path, "before\n");
        QVERIFY(box.commit("p"));
        box.write("p/mended.py", "after\n");
        box.write("p/test_a.py", "after\n");
        QVERIFY(box.commit("p"));
        box.write("p/other.py", "later\n");
        const Fix fix = fixInCommit(SourceIndex(box.path("p"), Task()), "HEAD", Task());
        QCOMPARE(fix.files.keys(), QStringList{"mended.py"});
        QCOMPARE(textsOf(*fix.treeBefore),
                 Texts({{"mended.py", "before\n"}, {"other.py", "before\n"}, {"test_a.py", "after\n"}}));
    }
};

QTEST_GUILESS_MAIN(TreesTest)
#include "tst_trees.moc"
