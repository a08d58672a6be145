#pragma once

#include <QJsonObject>
#include <QStringList>

namespace faultline {

struct Usage {
    int requests = 0;
    /// Of those, answered from the cache.
    int cached = 0;
    qint64 promptTokens = 0;
    qint64 replyTokens = 0;
    /// In dollars, with cached replies at what they first cost; `spent` leaves those out.
    double cost = 0;
    double spent = 0;
    /// Some server did not count its tokens.
    bool isEstimate = false;

    Usage& operator+=(const Usage& other);
    QJsonObject toJson() const;
    static Usage fromJson(const QJsonValue& json);
};

/// One request and what came of it.
struct Exchange {
    /// The values are stored, so they keep their numbers.
    enum State { Running = 0, Answered = 1, Awaited = 2, Failed = 3 };

    /// The name of its prompt's file.
    QString step;
    QString title;
    State state = Running;
    QString prompt;
    QString reply;
    QString thinking;
    /// The cause and the cure, if it failed.
    QString problem;
    /// What was cut from the prompt.
    QStringList trimmed;
    /// Where a person puts the reply, for the exchange provider.
    QString replyFile;
    Usage usage;
    /// It wrote a summary, which serves later bugs too.
    bool isAside = false;

    /// Why pasted text cannot be its reply; empty if it may be.
    QString objectionTo(const QString& pasted) const;
    /// Whether the text bears another prompt's tag or, with none, is JSON that lacks `key`.
    bool isForAnother(const QString& text, const QString& key = {}) const;
    /// Ends a prompt that a person carries, so that its reply can be known.
    static QString tagFor(const QString& fingerprint);
};

/// All that passed between one piece of work and a model.
struct Transcript {
    QString model;
    QList<Exchange> exchanges;
    /// What was made of the replies, such as names that were dropped.
    QStringList notes;
    double seconds = 0;
    /// Requests made one after another, asides apart.
    int rounds = 0;

    Transcript& operator+=(const Transcript& later);
    Usage usage(bool withAsides = true) const;
    /// The first that awaits a person's reply, or null.
    const Exchange* awaited() const;
    QStringList awaitedFiles() const;
    /// Without repeats.
    QStringList problems() const;
    /// The notes, and what was trimmed.
    QStringList remarks() const;

    QJsonObject toJson() const;
    static Transcript fromJson(const QJsonValue& json);
};

/// "$0.0042", with enough digits to show a small sum.
QString dollars(double amount);
/// "3 requests · 4,100 + 250 tokens · 6.1 s · $0.0042".
QString describe(const Usage& usage, double seconds);

} // namespace faultline
