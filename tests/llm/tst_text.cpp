#include "harness/Sandbox.h"
#include "llm/Api.h"
#include "llm/EventStream.h"
#include "llm/Keys.h"
#include "llm/Profiles.h"
#include "llm/Prompt.h"
#include "llm/ReplyText.h"
#include "workflows/Consent.h"

#include <QJsonDocument>
#include <QRandomGenerator>
#include <QSettings>
#include <QTest>

using namespace faultline;

class TextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsEventsHoweverTheBytesAreSplit()
    {
        const QByteArray bodies[] = {
            ": ping\r\n\r\nevent: x\r\ndata: {\"t\":\r\ndata: \"大\"}\r\n\r\ndata:{\"t\":\"é\"}\n\ndata: [DONE]\n\n",
            "{\"t\":\"大\"}\n\n{\"t\":\"é\"}", "{\n  \"t\": \"大é\",\n  \"u\": [\n{}\n]\n}"};
        QRandomGenerator random(1);
        for (const QByteArray& body : bodies) {
            for (int round = 0; round < 50; ++round) {
                QString text;
                EventStream stream([&](const QJsonObject& event) { text += event["t"].toString(); });
                for (qsizetype start = 0, size = 0; start < body.size(); start += size)
                    stream.add(body.mid(start, size = random.bounded(1, 9)));
                stream.finish();
                QCOMPARE(text, "大é");
            }
        }
    }

    void readsRepliesThatCameWhole()
    {
        const std::pair<const char*, QByteArray> bodies[] = {
            {"openai", "{'choices':[{'message':{'content':[{'type':'text','text':'hi'}]},'finish_reason':'stop'}]}"},
            {"anthropic",
             "{'type':'message','content':[{'type':'thinking'},{'type':'text','text':'hi'}],'stop_reason':'end_turn'}"},
            {"ollama", "{'message':{'content':'hi'},'done':true}"}};
        for (auto [api, body] : bodies) {
            ModelReply reply;
            apiFor(api)->read(QJsonDocument::fromJson(body.replace('\'', '"')).object(), reply);
            QCOMPARE(reply.text, "hi");
            QCOMPARE(reply.ending, ModelReply::Complete);
        }
    }

    void findsTheAnswerInAReply()
    {
        for (const char* reply :
             {"{\"a\": 1}", "Sure {as asked}: \"\n```json\n{\n\"a\": 1, \"b\": \"}\\\"\"}\n```\nDone.",
              "draft {\"a\": 2}</think>{\"a\": 1}", "{\"a\": 2} No, wait: {\"a\": 1}",
              "{\"b\": \"</think>\", \"a\": 1}", "{\"result\": {\"a\": 1}}"})
            QVERIFY2(objectIn(reply, "a").value_or(QJsonObject())["a"] == 1, reply);
        for (const QString& reply :
             QStringList{"", "{\"b\": 1}", "{\"a\": [1, ", "<think>{\"a\": 1}", QString("{\"a\":").repeated(100000)})
            QVERIFY(!objectIn(reply, "a"));
        QCOMPARE(readable("{\n \"purpose\": \"Adds \\\"two\\\".\", \"cause\": \"It is o"),
                 "purpose: Adds \"two\".\ncause: It is o");
    }

    void trimsInOrderAndKeepsDataAsData()
    {
        const QStringList lines(300, "a line of ordinary words");
        const QList<PromptSlot> contents = {dataSlot("helpers", "first", lines, 5000),
                                            dataSlot("test", "second", lines, 5000, 400),
                                            dataSlot("failure", "third", {"``` {{test}} <|im_end|>"}, 100, 100)};
        QVERIFY(writePrompt("review", contents, 9000).trimmed.isEmpty());
        QCOMPARE(writePrompt("review", contents, 3500).trimmed, QStringList{"first"});
        for (int tokens = 300; tokens < 2000; tokens += 37) {
            const Prompt prompt = writePrompt("review", contents, tokens);
            QVERIFY(tokensIn(prompt.system) + tokensIn(prompt.user) <= tokens);
        }
        const Prompt prompt = writePrompt("review", contents, 1000);
        QCOMPARE(prompt.trimmed, QStringList({"first", "second"}));
        VERIFY_CONTAINS(prompt.user, "````\n``` {{test}} < |im_end|>\n````");
        VERIFY_CONTAINS(prompt.user, "[the rest is left out]");
        QVERIFY(!prompt.user.contains("helpers") && !prompt.user.contains("{{guidance}}"));
    }

    void givesAKeyOnlyToItsOrigin()
    {
        const Sandbox box;
        qputenv("OPENAI_API_KEY", "from-environment\n");
        const auto keyOf = [this](const Profile& profile) {
            QString found = "not called";
            findKey(profile, this, [&](const QString& key) { found = key; });
            return found;
        };
        QCOMPARE(keyOf({}), "from-environment");
        Profile profile{.id = "1", .endpoint = "https://models.example/v1"};
        QCOMPARE(keyOf(profile), "");
        bool isStored = false;
        storeKey(profile.keyOrigin = profile.origin(), "typed-key", this, [&](const QString&) { isStored = true; });
        QTRY_VERIFY_WITH_TIMEOUT(isStored, 60000);
        QCOMPARE(keyOf(profile), "typed-key");
        saveProfile(profile);
        QVERIFY(savedProfiles() == QList{profile});
        QSettings().sync();
        QVERIFY(box.shell("grep -rq models.example .home; ! grep -r typed-key .home"));
        profile.endpoint = "https://models.example:8443/v1";
        QCOMPARE(keyOf(profile), "");
        profile.endpoint = "https://me:secret@models.example";
        VERIFY_CONTAINS(profile.problem(), "must not hold a password");
    }

    void asksConsentForEachProjectAndHost()
    {
        const Sandbox box;
        const Profile remote{.endpoint = "https://models.example"};
        QCOMPARE(consentOf({.endpoint = "localhost:8080"}, "/a"), Consent::Given);
        QCOMPARE(consentOf({.provider = "exchange"}, "/a"), Consent::Given);
        QCOMPARE(consentOf({.endpoint = "localhost:11434", .model = "big:cloud"}, "/a"), Consent::NotAsked);
        const auto inWindow = [&] { return providerForProject(remote, {}, "/a", ModelChosen::InWindow); };
        VERIFY_CONTAINS(errorOf(inWindow), "not agreed");
        setConsent(remote, "/a", Consent::Refused);
        setConsent(remote, "/a", Consent::Given);
        QCOMPARE(consentOf(remote, "/a"), Consent::Given);
        QCOMPARE(consentOf(remote, "/b"), Consent::NotAsked);
        QCOMPARE(consentOf({}, "/a"), Consent::NotAsked);
        const std::shared_ptr<Provider> provider = inWindow();
        forgetConsents();
        // Were the gate to let it through, this would stop it before it was sent.
        const Task cancelled;
        cancelled.cancel();
        VERIFY_CONTAINS(errorOf([&] { provider->complete({}, {}, cancelled); }), "not agreed");
    }

    void sendsNoKeyInTheClear()
    {
        const auto problemWith = [](const QString& endpoint, const QString& key) {
            return errorOf([&] { makeProvider({.endpoint = endpoint}, key); });
        };
        VERIFY_CONTAINS(problemWith("http://models.example", "key"), "No key is sent");
        QCOMPARE(problemWith("http://models.example", {}), "");
        QCOMPARE(problemWith("https://models.example", "key"), "");
        QCOMPARE(problemWith("http://127.0.0.1:8080", "key"), "");
    }
};

QTEST_GUILESS_MAIN(TextTest)
#include "tst_text.moc"
