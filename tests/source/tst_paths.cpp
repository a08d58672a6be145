#include "harness/Sandbox.h"
#include "source/CoveragePaths.h"

#include <QTest>

using namespace faultline;

class PathsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void matchesTheLongestEnding()
    {
        const PathMatcher matcher("/p",
                                  {"util.py", "a/util.py", "b/util.py", "src/shop/Cart.java", "x/io.c", "y/io.c"});
        QCOMPARE(matcher.match("C:\\build\\A\\Util.py").file(), "a/util.py");
        QCOMPARE(matcher.match("./util.py").file(), "util.py");
        QCOMPARE(matcher.match("/p/util.py").file(), "util.py");
        QCOMPARE(matcher.match("../../b/util.py").file(), "b/util.py");
        QCOMPARE(matcher.match("shop/Cart.java").file(), "src/shop/Cart.java");
        QCOMPARE(matcher.match("/ci/io.c").files, QStringList({"x/io.c", "y/io.c"}));
        QVERIFY(matcher.match("gone.c").files.isEmpty());
    }

    void mergesSpellingsAndTellsOfMisfits()
    {
        const Sandbox box;
        for (const char* path : {"p/src/a.c", "p/x/io.c", "p/y/io.c"})
            box.write(path, "");
        box.write("p/shop/Cart.java", "class Cart {}\nclass Second {}\n");
        box.write("r/a", junit({"C#one"}));
        box.write("r/b", lcov("one", "/ci/src/a.c", {1, 2}) + lcov("one", "D:\\src\\a.c", {2}) +
                             lcov("one", "io.c", {5}) + lcov("one", "gone.c", {6}) +
                             lcov("one", "shop/Second.java", {2}));
        Evidence evidence = box.import({"r"});
        matchCoveragePaths(evidence, SourceIndex(box.path("p"), Task()));
        QCOMPARE(linesOf(evidence, "one"),
                 QStringList({"gone.c:6", "io.c:5", "shop/Cart.java:2", "src/a.c:1", "src/a.c:2"}));
        VERIFY_CONTAINS(warningsOf(evidence), "not in the project's folder. (gone.c)");
        VERIFY_CONTAINS(warningsOf(evidence), "io.c: x/io.c | y/io.c");
    }

    void aTopLevelClassMayHaveDollarsInItsName()
    {
        const Sandbox box;
        for (const char* name : {"$Outer$Name", "$Outer", "Cart$Rules"})
            box.write(QString("p/src/shop/%1.java").arg(name),
                      QByteArray("class ") + name + " {\n int a;\n int b;\n}\n");
        box.write(
            "p/spectra.csv",
            "name\nshop$$Outer$Name#a():2\nshop$$Outer$Name$Inner#b():3\nshop$$Outer$1#c():2\nshop$Cart$Rules#d():2\n");
        box.write("p/matrix.txt", "1 1 1 1 -\n");
        box.write("p/tests.csv", "name,outcome,runtime,stacktrace\nshop.T#adds,FAIL,1,\n");
        QCOMPARE(linesOf(importBug(box.path("p"), {}, Task())->evidence(), "adds"),
                 QStringList({"src/shop/$Outer$Name.java:2", "src/shop/$Outer$Name.java:3", "src/shop/$Outer.java:2",
                              "src/shop/Cart$Rules.java:2"}));
    }

    void aLibrarysFrameIsNotTheProjects()
    {
        const Sandbox box;
        box.write("p/shop/Assert.java", "");
        box.write("p/runner.py", "");
        const SourceIndex sources(box.path("p"), Task());
        QCOMPARE(projectFileOf({"org/junit/Assert.java", 1, {}, true}, sources), "");
        QCOMPARE(projectFileOf({"/v/site-packages/_pytest/runner.py", 1}, sources), "");
        QCOMPARE(projectFileOf({"/ci/job/runner.py", 1}, sources), "runner.py");
    }
};

QTEST_GUILESS_MAIN(PathsTest)
#include "tst_paths.moc"
