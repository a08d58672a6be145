#include "harness/MockModel.h"
#include "harness/Sandbox.h"
#include "llm/Conversation.h"
#include "llm/Http.h"

#include <QElapsedTimer>
#include <QLoggingCategory>
#include <QTest>
#include <QThread>

using namespace faultline;

namespace {

const QByteArray key = "test-key-0123456789";
const QString answer = R"({"cause": "Größe ≠ 大小", "ready": true})";

Question question(const QString& step = "connection", const QString& field = "ready")
{
    return {step, "Test", {}, field, 100, [field](const QJsonObject& reply) { return reply[field] != false; }};
}

Exchange ask(const Profile& profile, const QString& step = "connection", const QString& field = "ready")
{
    Conversation conversation(makeProvider(profile, key));
    conversation.ask({question(step, field)}, Task());
    return conversation.transcript().exchanges.first();
}

} // namespace

class ProvidersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("api");
        for (const char* api : {"openai", "anthropic", "ollama"})
            QTest::newRow(api) << api;
    }

    void init()
    {
        QFETCH_GLOBAL(QString, api);
        m_box.emplace();
        m_mock.emplace(api);
    }

    void logsOnlyTheAddressAndStatus()
    {
        static QStringList logged;
        logged.clear();
        m_mock->queue({m_mock->failing(400, "no")});
        QUrl url(m_mock->url() + "/v1/chat?key=hidden");
        url.setUserInfo("name:hidden");
        QLoggingCategory::setFilterRules("faultline.model=true");
        const QtMessageHandler usual =
            qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& text) { logged << text; });
        transfer({url, {{"x-api-key", key}}, R"({"prompt": "hidden"})", QDeadlineTimer(10000)}, Task());
        qInstallMessageHandler(usual);
        QLoggingCategory::setFilterRules({});
        QCOMPARE(logged, QStringList{"POST " + m_mock->url() + "/v1/chat status 400"});
    }

    void speaksItsApiAndKeepsTheSchemasOrder()
    {
        QFETCH_GLOBAL(QString, api);
        m_mock->queue({m_mock->saying(answer)});
        const Exchange exchange = ask(m_mock->profile(), "review", "cause");
        QCOMPARE(exchange.state, Exchange::Answered);
        QCOMPARE(exchange.reply, answer);
        QCOMPARE(exchange.usage.promptTokens, 1000);
        QCOMPARE(exchange.usage.replyTokens, 100);
        QVERIFY(!exchange.usage.isEstimate);
        const MockModel::Received post = m_mock->posts().first();
        const QJsonValue json = post.json();
        QVERIFY(post.body.contains("\"purpose\"") && post.body.indexOf("\"purpose\"") < post.body.indexOf("\"cause\""));
        if (api == "anthropic") {
            QCOMPARE(post.path, "/v1/messages");
            QCOMPARE(post.headers["x-api-key"], key);
            QCOMPARE(post.headers["anthropic-version"], "2023-06-01");
            QVERIFY(json["output_config"]["format"]["schema"].isObject() && json["system"].isString());
            QVERIFY(!post.body.contains("maxLength") && !post.body.contains("temperature"));
        } else if (api == "openai") {
            QCOMPARE(post.path, "/v1/chat/completions");
            QCOMPARE(post.headers["authorization"], "Bearer " + key);
            QVERIFY(json["response_format"]["json_schema"]["schema"].isObject() && json["max_tokens"].toInt() > 0);
        } else {
            QCOMPARE(post.path, "/api/chat");
            QCOMPARE(json["options"]["num_ctx"].toInt(), 8192);
            QVERIFY(json["format"].isObject() && json["truncate"] == false);
        }
    }

    void takesTheBaseWithItsVersionAndFindsTheOnlyModel()
    {
        Profile profile = m_mock->profile();
        profile.endpoint = m_mock->url().remove("http://") + "/v1/";
        profile.model.clear();
        QCOMPARE(ask(profile).state, Exchange::Answered);
        QCOMPARE(m_mock->posts().first().json()["model"].toString(), "mock");
        QVERIFY(!m_mock->posts().first().path.contains("/v1/v1") && !m_mock->posts().first().path.contains("/v1/api"));
    }

    void retriesRateLimitsAndServerErrors()
    {
        m_mock->queue({m_mock->failing(429, "slow down"), m_mock->failing(500, "oops"),
                       m_mock->failing(529, "overloaded"), m_mock->failing(200, "overloaded in mid-stream")});
        QCOMPARE(ask(m_mock->profile()).state, Exchange::Answered);
        QCOMPARE(m_mock->posts().size(), 5);
    }

    void givesUpAndThenSendsNothingMore()
    {
        m_mock->queue(QList<MockModel::Response>(
            5, MockModel::Response{502, {"<html>Bad gateway</html>"}, "Retry-After: 0\r\n"}));
        Conversation conversation(makeProvider(m_mock->profile(), key));
        conversation.ask({question()}, Task());
        conversation.ask({question()}, Task());
        QCOMPARE(m_mock->posts().size(), 5);
        QCOMPARE(conversation.transcript().problems().size(), 1);
        VERIFY_CONTAINS(conversation.transcript().exchanges.last().problem, "answered 502. Try again later");
    }

    void honoursTheServersWait()
    {
        m_mock->queue({m_mock->failing(429, "wait", "Retry-After: 0.8\r\n")});
        QElapsedTimer timer;
        timer.start();
        QCOMPARE(ask(m_mock->profile()).state, Exchange::Answered);
        QVERIFY(timer.elapsed() >= 800);

        m_mock->queue({m_mock->failing(429, "wait", "Retry-After: Fri, 01 Jan 2100 00:00:00 GMT\r\n")});
        VERIFY_CONTAINS(ask(m_mock->profile(), "review", "cause").problem, "asks for a wait");
        QCOMPARE(m_mock->posts().size(), 3);
    }

    void doesNotRetryWhatCannotPass()
    {
        for (const auto& [status, said, cure] : {std::tuple(429, QString("insufficient_quota"), "run out of credit"),
                                                 {401, "Incorrect key: " + key, "Set a valid key"},
                                                 {404, "no such model", "Check the model's name"}}) {
            const qsizetype before = m_mock->posts().size();
            m_mock->queue({m_mock->failing(status, said)});
            const QString problem = ask(m_mock->profile()).problem;
            QVERIFY2(problem.contains(cure), qPrintable(problem));
            QVERIFY(!problem.contains(key));
            QCOMPARE(m_mock->posts().size(), before + 1);
        }
    }

    void triesABrokenStreamAgainAndBillsBoth()
    {
        m_mock->queue({half(MockModel::Response::Broken), half(MockModel::Response::Clean)});
        const Exchange exchange = ask(m_mock->profile());
        QCOMPARE(exchange.reply, R"({"ready": true})");
        QVERIFY(exchange.usage.promptTokens > 1000);
        QCOMPARE(m_mock->posts().size(), 3);
    }

    void endsAStalledStreamAndASilentServer()
    {
        Profile profile = m_mock->profile();
        profile.stallSeconds = 0;
        m_mock->queue(QList<MockModel::Response>(2, half(MockModel::Response::Stalled)));
        VERIFY_CONTAINS(ask(profile).problem, "fell silent");
        // Before the answer begins, silence is no stall.
        profile.timeoutSeconds = 1;
        m_mock->queue({{200, {": thinking\n\n"}, {}, MockModel::Response::Stalled}});
        VERIFY_CONTAINS(ask(profile).problem, "no whole reply within 1 s");
    }

    void cancelsInMidStream()
    {
        m_mock->queue({half(MockModel::Response::Stalled)});
        Conversation conversation(makeProvider(m_mock->profile(), key));
        const Task task;
        const std::jthread user([&] {
            while (conversation.transcript().exchanges.value(0).reply.isEmpty())
                QThread::msleep(5);
            task.cancel();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, conversation.ask({question()}, task));
    }

    void followsNoRedirectToAnotherOrigin()
    {
        const MockModel other;
        for (const int status : {302, 307}) {
            m_mock->queue({{status, {}, "Location: " + other.url().toUtf8() + "/v1/chat\r\n"}});
            VERIFY_CONTAINS(ask(m_mock->profile()).problem, "which is not followed");
        }
        QVERIFY(other.posts().isEmpty());
        m_mock->queue({{308, {}, "Location: /moved\r\n"}});
        QCOMPARE(ask(m_mock->profile()).state, Exchange::Answered);
        QCOMPARE(m_mock->posts().last().path, "/moved");
    }

    void namesWhatIsWrongWithAReplyAndDoesNotCacheIt()
    {
        QFETCH_GLOBAL(QString, api);
        m_mock->queue({m_mock->saying(R"({"ready": tr)", MockModel::Length), m_mock->saying("Sure, here it is!"),
                       m_mock->saying(R"(<think>Perhaps {"ready": true})", MockModel::Length),
                       m_mock->saying("<think>Or", MockModel::Length),
                       m_mock->saying("I cannot help.", MockModel::Refusal)});
        for (const char* cause : {"cut off at its limit", "not the JSON", "cut off at its limit",
                                  api == "ollama" ? "not the JSON" : "refused"}) {
            const QString problem = ask(m_mock->profile()).problem;
            QVERIFY2(problem.contains(cause), qPrintable(problem));
        }
        QCOMPARE(ask(m_mock->profile()).usage.cached, 0);
        QCOMPARE(ask(m_mock->profile()).usage.cached, 1);
        Profile another = m_mock->profile();
        another.model = "other";
        QCOMPARE(ask(another).usage.cached, 0);
        QCOMPARE(m_mock->posts().size(), 7);
    }

    void looksPastThinking()
    {
        m_mock->queue({m_mock->saying("<think>{\"ready\": false}</think>```json\n{\"ready\": true}\n```",
                                      MockModel::Natural, "{\"ready\": false}")});
        const Exchange exchange = ask(m_mock->profile());
        QCOMPARE(exchange.state, Exchange::Answered);
        QCOMPARE(exchange.thinking, "{\"ready\": false}");
    }

    void givesWayToComplaintsAndRemembers()
    {
        m_mock->queue({m_mock->failing(400, "Unsupported value: 'temperature'"),
                       m_mock->failing(400, "Use 'max_completion_tokens' instead"), m_mock->failing(400, "bad schema"),
                       m_mock->failing(400, "bad schema"), m_mock->failing(400, "bad format")});
        QFETCH_GLOBAL(QString, api);
        // That API starts one step down, with no bounds in its schema.
        const bool isOneShort = api == "anthropic";
        Profile profile = m_mock->profile();
        profile.usesCache = false;
        Conversation conversation(makeProvider(profile, key));
        conversation.ask({question()}, Task());
        QCOMPARE(conversation.transcript().problems().size(), int(isOneShort));
        const QJsonObject last = m_mock->posts().last().json();
        for (const char* field : {"temperature", "response_format", "format"})
            QVERIFY(!last.contains(field) && !last["output_config"].toObject().contains(field));
        QCOMPARE(last.contains("max_completion_tokens"), api == "openai");
        conversation.ask({question()}, Task());
        QCOMPARE(m_mock->posts().last().json(), last);
    }

    void shrinksAPromptThatIsTooLong()
    {
        m_mock->queue({m_mock->failing(400, "prompt is too long"), m_mock->failing(200, "exceeds the context size")});
        Question big = question("review", "cause");
        big.contents = {dataSlot("failure", "the failure", QStringList(2000, "some words here"), 5000)};
        big.use = [](const QJsonObject&) { return true; };
        Conversation conversation(makeProvider(m_mock->profile(), key));
        conversation.ask({big}, Task());
        QCOMPARE(conversation.transcript().exchanges.first().state, Exchange::Answered);
        QVERIFY(m_mock->posts()[2].body.size() < m_mock->posts()[0].body.size() * 2 / 3);
        QCOMPARE(conversation.transcript().remarks(), QStringList{"Trimmed to fit: the failure."});
    }

    void limitsRequestsAtOnceAndKeepsToTheCap()
    {
        m_mock->answerWith([](const QString& prompt) {
            QThread::msleep(60);
            return agreeableReply(prompt);
        });
        Profile profile = m_mock->profile();
        profile.usesCache = false;
        profile.concurrency = 2;
        const auto provider = makeProvider(profile, key);
        const auto askFour = [&] { Conversation(provider).ask(std::vector(4, question()), Task()); };
        {
            const std::jthread another(askFour);
            askFour();
        }
        QCOMPARE(m_mock->posts().size(), 8);
        QVERIFY(m_mock->mostAtOnce() <= 2);

        profile.concurrency = 1;
        profile.replyPrice = 1000;
        profile.maxCost = 0.35;
        Conversation capped(makeProvider(profile, key));
        capped.ask(std::vector(6, question()), Task());
        QCOMPARE(capped.transcript().usage().spent, 0.3);
        VERIFY_CONTAINS(capped.transcript().problems().join(' '), "spending cap of $0.35");
    }

    void saysThatTheServerIsDown()
    {
        const Profile profile = m_mock->profile();
        m_mock.reset();
        VERIFY_CONTAINS(ask(profile).problem, "cannot be reached");
    }

private:
    MockModel::Response half(MockModel::Response::End end) const
    {
        return {200, m_mock->saying(answer).pieces.first(3), "retry-after-ms: 1\r\n", end};
    }

    std::optional<Sandbox> m_box;
    std::optional<MockModel> m_mock;
};

QTEST_GUILESS_MAIN(ProvidersTest)
#include "tst_providers.moc"
