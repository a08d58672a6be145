#include "harness/MockModel.h"
#include "harness/Sandbox.h"
#include "llm/Api.h"
#include "llm/ApiError.h"
#include "llm/Conversation.h"

#include <QJsonDocument>
#include <QTest>

using namespace faultline;

namespace {

const QString ready = R"({"ready": true})";

Exchange askOnce(const Profile& profile)
{
    Conversation conversation(makeProvider(profile, {}));
    conversation.ask({{"connection", "Test", {}, "ready", 100, [](const QJsonObject&) { return true; }}}, Task());
    return conversation.transcript().exchanges.first();
}

ApiError errorFor(int status, const QByteArray& body)
{
    return diagnose({}, {.status = status, .body = body}, QJsonValue::Undefined);
}

} // namespace

/// The ways of particular services.
class ServicesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void asksForAModerateEffortAndThenGivesMoreRoom()
    {
        const Sandbox box;
        MockModel mock("anthropic");
        mock.queue({mock.saying("", MockModel::Length, "Let me think."),
                    mock.failing(400, "This model does not support the effort parameter")});
        QCOMPARE(askOnce(mock.profile()).state, Exchange::Answered);
        const QList<MockModel::Received> posts = mock.posts();
        QCOMPARE(posts[0].json().value("output_config")["effort"].toString(), "medium");
        QCOMPARE(posts[1].json().value("max_tokens").toInt(), 25100);
        QCOMPARE(posts[2].json().value("output_config").toObject().keys(), QStringList{"format"});

        Dialect dialect;
        openAiApi().prepare({}, {}, dialect);
        QCOMPARE(openAiApi().body({}, dialect).value("reasoning_effort").toString(), "medium");
    }

    void letsGptOssThinkALittle()
    {
        const Sandbox box;
        MockModel mock("ollama");
        Profile profile = mock.profile();
        profile.model = "gpt-oss:20b";
        askOnce(profile);
        QCOMPARE(mock.posts()[0].json().value("think").toString(), "low");
        QVERIFY(mock.posts()[0].json().value("options")["num_predict"].toInt() > 4000);
    }

    void sendsExtraHeadersAndDiscardsAReplyThatFailedItsSchema()
    {
        const Sandbox box;
        MockModel mock("anthropic");
        MockModel::Response discarded = mock.saying(R"({"ready": false})");
        discarded.pieces.last().replace("end_turn", "schema_enforcement_failed");
        mock.queue({discarded});
        Profile profile = mock.profile();
        profile.headers = "Anthropic-Workspace-Id: w1; X-Team: a";
        QCOMPARE(askOnce(profile).reply, ready);
        QCOMPARE(mock.posts()[0].headers["anthropic-workspace-id"], "w1");
        for (const char* headers : {"Authorization: Bearer abc", "no colon", "A: b\r\nHost: c"}) {
            profile.headers = headers;
            QVERIFY(!profile.problem().isEmpty());
        }
        VERIFY_CONTAINS(errorFor(400, R"({"error": {"message": "anthropic-workspace-id is required"}})").message,
                        "profile's headers");
        QCOMPARE(anthropicApi().modelsUrl(profile.url()).query(), "limit=1000");
    }

    void readsEachServicesErrorsAndCounts()
    {
        Dialect dialect;
        QVERIFY(giveWay(
            dialect,
            errorFor(400, R"({"error": {"message": "Provider returned error", "metadata": {"raw": "bad schema"}}})")
                .complaint));
        VERIFY_CONTAINS(schemaOf("connection"), "maxLength");
        VERIFY_CONTAINS(errorFor(400, R"([{"error": {"message": "No such field"}}])").message, "No such field");
        QCOMPARE(errorFor(429, R"({"error": {"message": "Request too large for gpt on tokens per min"}})").code,
                 ErrorCode::PromptTooLong);
        ModelReply reply;
        openAiApi().read(
            QJsonDocument::fromJson(R"({"usage": {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 115}})")
                .object(),
            reply);
        QCOMPARE(reply.replyTokens, 105);
    }

    void findsLlamaServerBehindARouterOrAtItsOtherPort()
    {
        const Sandbox box;
        MockModel mock;
        mock.serve("/props?model=mock", R"({"default_generation_settings": {"n_ctx": 5000}, "total_slots": 1})");
        QCOMPARE(makeProvider(mock.profile(), {})->capacity(Task()).contextTokens, 5000);
        QCOMPARE(otherPortOfLlama(QUrl("http://127.0.0.1:8080/v1")), QUrl("http://127.0.0.1:9931/v1"));
        QVERIFY(otherPortOfLlama(QUrl("http://example.invalid:8080")).isEmpty());
    }
};

QTEST_GUILESS_MAIN(ServicesTest)
#include "tst_services.moc"
