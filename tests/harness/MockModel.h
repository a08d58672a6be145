#pragma once

#include "llm/Profile.h"

#include <QJsonObject>
#include <QMap>

#include <atomic>
#include <mutex>
#include <thread>

namespace faultline {

/// A model server on loopback that speaks one of the APIs, on threads of its own.
class MockModel {
public:
    struct Received {
        QByteArray method;
        QByteArray path;
        /// With names in lower case.
        QMap<QByteArray, QByteArray> headers;
        QByteArray body;

        QJsonObject json() const;
        /// The user's message.
        QString prompt() const;
    };

    struct Response {
        enum End { Clean, Broken, Stalled };

        int status = 200;
        /// Each is sent apart.
        QByteArrayList pieces;
        QByteArray headers;
        End end = Clean;
    };

    enum Stop { Natural, Length, Refusal };

    explicit MockModel(QString provider = "openai");
    ~MockModel();

    QString url() const { return QString("http://127.0.0.1:%1").arg(m_port); }
    Profile profile() const;
    /// For faultline-cli.
    QStringList options() const;

    /// A streamed reply that counts 1,000 + 100 tokens, and an error, in this API's own forms.
    Response saying(const QString& text, Stop stop = Natural, const QString& thinking = {}) const;
    Response failing(int status, const QString& message, const QByteArray& headers = "retry-after-ms: 1\r\n") const;

    /// Queued responses go first; then `answer` is asked, which by default agrees with the built-in order.
    void queue(const QList<Response>& responses);
    void answerWith(std::function<QString(const QString& prompt)> answer);
    void serve(const QByteArray& path, const QByteArray& json);

    QList<Received> posts() const;
    /// The prompts of one step, such as "shortlist".
    QStringList prompts(const QString& step) const;
    int mostAtOnce() const { return m_mostAtOnce; }

private:
    void converse(qintptr socket);
    Response respond(const Received& received);

    const QString m_provider;
    int m_port = 0;
    mutable std::mutex m_mutex;
    QList<Response> m_queue;
    QList<Received> m_posts;
    QMap<QByteArray, QByteArray> m_pages;
    std::function<QString(const QString&)> m_answer;
    int m_atOnce = 0;
    std::atomic_int m_mostAtOnce = 0;
    std::atomic_bool m_isEnding = false;
    std::thread m_listener;
};

/// Which of the prompts in resources/prompts this is.
QString stepOf(const QString& prompt);
/// The reply of a model that takes the first of whatever it is offered.
QString agreeableReply(const QString& prompt);
/// The same, but it puts the method with this label first at confirmation, citing `line`.
std::function<QString(const QString&)> favouring(const QString& label, int line);

} // namespace faultline
