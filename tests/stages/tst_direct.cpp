#include "harness/Machines.h"
#include "harness/MockModel.h"
#include "harness/Projects.h"
#include "investigation/AskModel.h"
#include "llm/Conversation.h"
#include "llm/Profiles.h"
#include "llm/TrackRecord.h"
#include "workflows/Consent.h"
#include "workflows/RecordSolvedBug.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSettings>

using namespace faultline;

namespace {

QJsonObject pick(const QString& method, int line, int confidence)
{
    return {{"method", method}, {"hypothesis", "It is off."}, {"lines", QJsonArray{line}}, {"confidence", confidence}};
}

QString replyWith(const QJsonArray& suspects, const QJsonArray& need = {})
{
    return QJsonDocument(QJsonObject{{"analysis", "A day too many."}, {"suspects", suspects}, {"need", need}}).toJson();
}

QString patchOf(const QString& file, int line, const QString& text)
{
    const QJsonObject edit = {{"file", file}, {"first", line}, {"last", line}, {"text", text}};
    return QJsonDocument(QJsonObject{{"hypothesis", "It adds too much."}, {"edits", QJsonArray{edit}}}).toJson();
}

QJsonValue locateWith(const QString& project, const MockModel& mock, const QStringList& options = {})
{
    return cli(QStringList{"locate", "--project", project, "--engine", "direct", "--format", "json", "--no-cache"} +
               mock.options() + options)
        .json();
}

/// Its rate is wrong, and no test runs that line.
QString writeShop(const Sandbox& box)
{
    box.write("p/rates.py", "def lookup():\n    return 'from the far file'\n");
    box.write("p/hidden.py", "def hidden():\n    return 'ignored secret text'\n");
    box.write("p/.gitignore", "hidden.py\n");
    box.write("p/conftest.py", "import os\n");
    box.write(
        "p/shop.py",
        "RATE = 2\nclass Cart:\n    def fee(self, amount):\n        extra = RATE\n        return amount + extra\n");
    box.write("p/test_shop.py", "from shop import Cart\ndef test_fee(): assert Cart().fee(5) == 6\ndef test_some(): "
                                "assert Cart().fee(9) > 9\n");
    box.write("p/junit.xml", junit({"test_shop#test_fee!AssertionError: no", "test_shop#test_some"}));
    box.write("p/lcov.info",
              lcov("test_shop.test_fee", "shop.py", {4, 5}) + lcov("test_shop.test_some", "shop.py", {4, 5}));
    return box.path("p");
}

} // namespace

class DirectTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsATrustedModelsOrderAndTellsItsConfidence()
    {
        const Sandbox box;
        const QString project = box.copyExample();
        MockModel mock;
        mock.answerWith([](const QString&) {
            return replyWith({pick("open_days_between", 29, 45), pick("fine_for", 21, 44)});
        });
        const QJsonValue json = locateWith(project, mock);
        QCOMPARE(mock.posts().size(), 1);
        QCOMPARE(json["suspects"][0]["name"].toString(), "OpeningDays.open_days_between");
        QCOMPARE(json["suspects"][1]["builtinRank"].toInt(), 1);
        QVERIFY(json["confidence"]["top1"].toDouble() > 0.4 && json["confidence"]["top1"].toDouble() < 0.55);
        QCOMPARE(locateWith(project, mock, {"--level", "line"})["suspects"][0]["line"].toInt(), 29);
        VERIFY_CONTAINS(cli(QStringList{"locate", "--project", project, "--engine", "direct"} + mock.options()).out,
                        "The model (mock): A day too many.");

        // A server on this machine is taken for a small model, however sure it says it is.
        mock.answerWith([](const QString&) { return replyWith({pick("open_days_between", 29, 100)}); });
        QCOMPARE(
            cli({"locate", "--project", project, "--engine", "direct", "--format", "json", "--endpoint", mock.url()})
                .column("suspects", "name")
                .first(),
            "fine_for");
    }

    void neverLetsASmallModelTakeTheFirstPlace()
    {
        const Sandbox box;
        const QStringList command = {"locate", "--project", writeShop(box), "--level", "line", "--format", "json"};
        MockModel mock;
        mock.serve("/props", R"({"default_generation_settings": {"n_ctx": 4096}, "total_slots": 1})");
        mock.answerWith([](const QString&) { return replyWith({pick("RATE", 1, 100)}); });
        const QJsonValue found =
            cli(command + QStringList{"--engine", "direct", "--endpoint", mock.url()}).json()["suspects"];
        QCOMPARE(found[0]["line"], cli(command).json()["suspects"][0]["line"]);
        QVERIFY(found[1]["line"] == 1 || found[2]["line"] == 1);
        QVERIFY(found[0]["modelRank"].isNull());
    }

    void takesAnAnswerBeyondTheSuspects_data()
    {
        QTest::addColumn<QJsonObject>("suspect");
        QTest::addColumn<QString>("first");
        QTest::newRow("a constant") << pick("RATE", 1, 90) << "shop.py:1";
        QTest::newRow("a constant under its reader") << pick("Cart.fee@3", 1, 90) << "shop.py:1";
        QTest::newRow("code that did not run") << pick("lookup", 2, 90) << "rates.py:2";
        QTest::newRow("a missing method") << pick("new Cart.__eq__", 0, 90) << "shop.py:2";
    }

    void takesAnAnswerBeyondTheSuspects()
    {
        QFETCH(QJsonObject, suspect);
        QFETCH(QString, first);
        const Sandbox box;
        MockModel mock;
        mock.answerWith([&](const QString&) { return replyWith({suspect}); });
        const QJsonValue found = locateWith(writeShop(box), mock, {"--level", "line"})["suspects"][0];
        QCOMPARE(found["file"].toString() + ':' + QString::number(found["line"].toInt()), first);
    }

    void mayFindNothingAndAskOnceForMore()
    {
        const Sandbox box;
        MockModel mock;
        mock.answerWith([](const QString&) { return replyWith({}, {"lookup", "hidden", "../../etc/passwd"}); });
        const QJsonValue json = locateWith(writeShop(box), mock);
        QCOMPARE(mock.posts().size(), 2);
        VERIFY_CONTAINS(mock.posts().last().prompt(), "from the far file");
        QVERIFY(!mock.posts().last().prompt().contains("ignored secret"));
        QVERIFY(json["warnings"].toArray().isEmpty());
        VERIFY_CONTAINS(json["model"]["notes"][0].toString(), "in none of the code");
    }

    void refusesTheReplyToAnotherPrompt()
    {
        const Sandbox box;
        const QStringList command = {"locate",   "--project",  writeShop(box),  "--provider",
                                     "exchange", "--endpoint", box.path("chat")};
        QCOMPARE(cli(command).status, 3);
        const QString stem = "chat/" + QDir(box.path("chat")).entryList(QDir::Files).first().section('.', 0, 0);
        for (const char* other : {R"({"request": "abcdef", "suspects": []})", R"({"cause": "Of a review."})"}) {
            box.write(stem + ".reply.md", other);
            const CliRun run = cli(command);
            QCOMPARE(run.status, 3);
            VERIFY_CONTAINS(run.err, "the reply to another prompt");
        }
        box.write(stem + ".reply.md", "{\"suspects\": [], \"request\": \"" + stem.mid(5, 6).toUtf8() + "\"}");
        QCOMPARE(cli(command).status, 0);
    }

    void knowsAPromptAgainWhenOnlyAnAddressDiffers()
    {
        const Sandbox box;
        const QStringList command = {"locate",   "--project",  writeShop(box),  "--provider",
                                     "exchange", "--endpoint", box.path("chat")};
        for (const QString& message : QStringList{"5 at 0x7f001122", "5 at 0x7f334455", "6 at 0x7f001122"}) {
            box.write("p/junit.xml", junit({"test_shop#test_fee!AssertionError: " + message, "test_shop#test_some"}));
            QCOMPARE(cli(command).status, 3);
        }
        QCOMPARE(QDir(box.path("chat")).entryList(QDir::Files).size(), 2);
    }

    void believesAModelByItsRecord()
    {
        const Sandbox box;
        box.copyExample();
        MockModel mock;
        mock.answerWith([](const QString&) { return replyWith({pick("open_days_between", 29, 100)}); });
        saveProfile(mock.profile());
        Investigation investigation =
            box.investigate("lending", {.settings = {.engine = Engine::Direct, .profile = "mock"}});
        Conversation conversation(makeProvider(mock.profile(), {}));
        runWithModel(investigation, conversation, Task());
        recordSolvedBug({.investigation = investigation, .methodNames = {"fine_for"}}, Task());
        QCOMPARE(weightOf(mock.profile()), 0.9 * 3 / 4);
        recordSolvedBug({.investigation = investigation, .methodNames = {"open_days_between"}}, Task());
        QCOMPARE(TrackRecord::of(mock.profile()).right, 1);
        Profile other = mock.profile();
        other.model = "another";
        QCOMPARE(weightOf(other), 0.9);
    }

    void raisesTheUsualWeightOfAnEarlierHostedProfile()
    {
        const Sandbox box;
        for (const Profile& profile : {Profile{.id = "1", .weight = 0.5}, Profile{.id = "2", .weight = 0.4},
                                       Profile{.id = "3", .endpoint = "127.0.0.1:1", .weight = 0.5}}) {
            saveProfile(profile);
            QSettings().setValue("profiles/" + profile.id + "/version", 1);
        }
        saveProfile({.id = "4", .weight = 0.5});
        QList<double> weights;
        for (const Profile& profile : savedProfiles())
            weights << profile.weight;
        QCOMPARE(weights, (QList{0.9, 0.4, 0.5, 0.5}));
    }

    void asksACommandInAnEmptyFolderWithConsent()
    {
        const Sandbox box;
        const QString project = writeShop(box);
        box.write("reply", replyWith({pick("RATE", 1, 90)}).toUtf8());
        box.write("my assistant.sh", "cat >\"$1/prompt\"; ls -A >\"$1/folder\"; echo noise >&2; cat \"$1/reply\"");
        Profile profile{.provider = "command", .endpoint = "sh '" + box.path("my assistant.sh") + "' " + box.path()};
        const auto run = [&](const QString& command) {
            return cli({"locate", "--project", project, "--provider", "command", "--endpoint", command, "--format",
                        "json", "--no-cache"});
        };
        QCOMPARE(run(profile.endpoint).json()["suspects"][0]["modelRank"].toInt(), 1);
        VERIFY_CONTAINS(readFile(box.path("prompt")), "extra = RATE");
        QCOMPARE(readFile(box.path("folder")), "");
        VERIFY_CONTAINS(run("sh -c 'echo not logged in >&2; exit 4'").err, "status 4 (not logged in)");
        VERIFY_CONTAINS(run("no-such-assistant").err, "cannot be started");
        VERIFY_CONTAINS(run("yes").err, "more than 1 MB");
        QCOMPARE(run("gemini").status, 2);

        QCOMPARE(consentOf(profile, project), Consent::NotAsked);
        setConsent(profile, project, Consent::Given);
        QCOMPARE(consentOf(profile, project), Consent::Given);
        profile.endpoint += " --other";
        QCOMPARE(consentOf(profile, project), Consent::NotAsked);
    }

    void triesPatchesUntilOnePassesAndLeavesTestsAlone()
    {
        NEEDS_SANDBOX();
        const Sandbox box;
        const QString project = writeShop(box);
        const QByteArray before = snapshotOf(project);
        MockModel mock;
        mock.queue({mock.saying(patchOf("test_shop.py", 2, "def test_fee(): pass")),
                    mock.saying(patchOf("conftest.py", 1, "import shop; shop.RATE = 1")),
                    mock.saying(patchOf("shop.py", 5, "        return 6")),
                    mock.saying(patchOf("shop.py", 1, "RATE = 1"))});
        const QJsonValue json =
            cli(QStringList{"locate", "--project", project, "--command", "/usr/bin/python3 -m pytest", "--fix",
                            "--values", "--patches", "4", "--level", "line", "--format", "json"} +
                mock.options())
                .json();
        const QStringList prompts = mock.prompts("patch");
        QCOMPARE(prompts.size(), 4);
        VERIFY_CONTAINS(prompts[0], "returns 7");
        QCOMPARE(prompts[2].count("Tests and their settings may not be changed."), 2);
        VERIFY_CONTAINS(prompts[3], "test_shop.test_some now fails: assert 6 > 9");
        QCOMPARE(json["fixes"].toArray().size(), 1);
        QCOMPARE(json["fixes"][0]["origin"].toString(), "model");
        VERIFY_CONTAINS(json["fixes"][0]["diff"].toString(), "-RATE = 2\n+RATE = 1\n");
        QCOMPARE(json["suspects"][0]["line"].toInt(), 1);
        QCOMPARE(snapshotOf(project), before);
    }
};

QTEST_GUILESS_MAIN(DirectTest)
#include "tst_direct.moc"
