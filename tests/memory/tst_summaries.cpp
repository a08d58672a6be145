#include "harness/MockModel.h"
#include "harness/Sandbox.h"
#include "memory/StaticMemory.h"
#include "source/Indexer.h"

#include <QDir>
#include <QTest>

using namespace faultline;

class SummariesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void buildsSummariesFromCommentsAndSignatures()
    {
        const auto java = indexSource(
            "Cart.java", "/* Copyright X */\npackage a;\n/**\n * Holds {@link Item}s. <p>Not safe.\n * @author X\n */\n"
                         "@Entity\npublic class Cart extends Base {\n/** Adds one. Twice. */\n@Override\n"
                         "public void add(Item item,\n int n) {\n}\n}\n");
        QCOMPARE(builtInSummary({java.get(), 1}).brief, "Holds Items.");
        QCOMPARE(builtInSummary({java.get(), 1}).detail,
                 "Derives from Base. Holds Items. Not safe.\n- void add(Item item, int n): Adds one.");
        const auto python = indexSource("m.py", "#!/bin/python\n\"\"\"Sums.\n\nMore.\"\"\"\nclass A:\n    def f(self) "
                                                "-> int:\n        'Gives one.'\n        return 1\n");
        QCOMPARE(builtInSummary({python.get(), 0}).brief, "Sums.");
        QCOMPARE(builtInSummary({python.get(), 1}).brief, "Has f.");
        QCOMPARE(builtInSummary({python.get(), 1}).detail, "- f(self) -> int: Gives one.");
        const auto cpp = indexSource(
            "a.h", "#pragma once\n/// A ring.\ntemplate <class T>\nclass Ring {\nint size() const { return 1; }\n};\n");
        QCOMPARE(builtInSummary({cpp.get(), 1}).detail, "A ring.\n- int size() const");
    }

    void estimatesResumesAndRedoesOnlyWhatChanged()
    {
        const Sandbox box;
        MockModel mock;
        const QStringList command =
            QStringList{"summarize",     "--project", box.copyExample(), "--format", "json", "--no-cache",
                        "--concurrency", "1",         "--prompt-price",  "1"} +
            mock.options();
        const QJsonValue plan = cli(command + QStringList{"--estimate"}).json();
        QVERIFY(plan["estimate"]["cost"].toDouble() > 0 && mock.posts().isEmpty());
        const int due = plan["due"].toInt();
        mock.queue({mock.saying(agreeableReply("Summarize it")), mock.saying(agreeableReply("Summarize it")),
                    mock.failing(401, "no")});
        QCOMPARE(cli(command).json()["written"].toInt(), 2);
        QCOMPARE(cli(command).json()["written"].toInt(), due - 2);
        VERIFY_CONTAINS(mock.prompts("project-summary").first(), "Desk: Model's brief.");
        QCOMPARE(cli(command).json()["due"].toInt(), 0);

        const QString path = "lending/lending/desk.py";
        box.write(path, "\r\n\r\n" + readFile(box.path(path)).replace("def renew", "def extend").replace("\n", "\r\n"));
        QCOMPARE(cli(command).json()["written"].toInt(), 1);
        VERIFY_CONTAINS(mock.posts().last().prompt(), "def extend");
        QVERIFY(!QDir(box.path("lending/.faultline")).exists());
    }

    void neverOverwritesAnEditedSummary()
    {
        const Sandbox box;
        box.write("p/a.py", "def f():\n    return 1\n");
        const auto current = [&] {
            const SourceIndex sources(box.path("p"), Task());
            return StaticMemory(sources).summaryOf({&sources.file("a.py"), 0});
        };
        const auto save = [&](const QString& brief) {
            const SourceIndex sources(box.path("p"), Task());
            StaticMemory(sources).saveEdited({&sources.file("a.py"), 0},
                                             {brief, "--- More: é", Summary::Edited, {}, current().sourceHash});
        };
        save("Mine.");
        QVERIFY(!current().isStale);
        box.write("p/a.py", "def f():\n    return 2\n");
        MockModel mock;
        QCOMPARE(cli(QStringList{"summarize", "--project", box.path("p"), "--redo"} + mock.options()).status, 0);
        QVERIFY(mock.prompts("class-summary").isEmpty());
        VERIFY_CONTAINS(mock.prompts("project-summary").first(), "a: Mine.");
        QVERIFY(current().isStale);
        QCOMPARE(current().detail, "--- More: é");

        const QString file =
            "p/.faultline/summaries/" + QDir(box.path("p/.faultline/summaries")).entryList(QDir::Files).first();
        box.write(file, readFile(box.path(file)).replace("version:", "team: [a, b]\nversion:").replace("\n", "\r\n"));
        save("Checked.");
        QVERIFY(!current().isStale);
        VERIFY_CONTAINS(readFile(box.path(file)), "team:\n  - a");

        const QByteArray conflicted = readFile(box.path(file)) + "<<<<<<< HEAD\n";
        box.write(file, conflicted);
        VERIFY_CONTAINS(cli({"summarize", "--project", box.path("p")}).err, ".md, line 13: it has a merge conflict");
        VERIFY_CONTAINS(errorOf([&] { save("Lost?"); }), "merge conflict");
        QCOMPARE(readFile(box.path(file)), conflicted);
    }

    void followsNoLinkOutOfTheProject()
    {
        const Sandbox box;
        box.write("p/a.py", "def f():\n    return 1\n");
        QVERIFY(box.shell("mkdir outside; ln -s ../outside p/.faultline"));
        const SourceIndex sources(box.path("p"), Task());
        VERIFY_CONTAINS(errorOf([&] { StaticMemory(sources).saveEdited({}, {"Mine."}); }), "it is a link");
        QVERIFY(QDir(box.path("outside")).isEmpty());
    }
};

QTEST_GUILESS_MAIN(SummariesTest)
#include "tst_summaries.moc"
