#pragma once

#include "llm/Budget.h"
#include "llm/Prompt.h"
#include "llm/Provider.h"

namespace faultline {

struct Question {
    /// Names the prompt's template and its reply's schema in resources/prompts.
    QString step;
    QString title;
    /// In the order in which they are trimmed.
    QList<PromptSlot> contents;
    /// The field that the reply must have, and the tokens that a full reply needs.
    QString key;
    int replyTokens = 0;
    /// Takes what it can from the reply, and gives whether that was anything. It is called on any thread.
    std::function<bool(const QJsonObject& reply)> use;
    bool isAside = false;

    /// The prompt as a model with room for all of it gets it.
    QString fullText() const;
};

/// Puts questions to a model, within its context and the budget, and keeps the record. A failure is recorded, never
/// thrown. After one that would meet every request, such as a dead server, nothing more is sent.
class Conversation {
public:
    explicit Conversation(std::shared_ptr<Provider> provider,
                          std::shared_ptr<Budget> budget = std::make_shared<Budget>());

    const Profile& profile() const { return m_provider->profile(); }
    /// Asks again what the cache could answer.
    void setRefreshing(bool isRefreshing) { m_isRefreshing = isRefreshing; }

    /// Asks side by side and waits for all. False if some reply is awaited from a person.
    bool ask(const std::vector<Question>& questions, const Task& task);
    void note(const QString& text);
    bool isHalted() const;

    /// So far, with replies as they arrive. Any thread may call it.
    Transcript transcript() const;
    /// Starts a new one.
    Transcript takeTranscript();

private:
    struct Fitted {
        ModelRequest request;
        QStringList trimmed;
    };

    void answer(const Question& question, qsizetype place, const Task& task);
    Fitted fit(const Question& question, int contextTokens) const;
    /// Asks once more, with more room, if the model has spent all of its reply on thinking.
    ModelReply payWithRoom(const Question& question, ModelRequest request, int contextTokens, qsizetype place,
                           const Task& task);
    ModelReply pay(ModelRequest request, int leastReply, qsizetype place, const Task& task);
    void judge(const Question& question, const ModelReply& reply, qsizetype place);
    void edit(qsizetype place, const std::function<void(Exchange&)>& change);

    const std::shared_ptr<Provider> m_provider;
    const std::shared_ptr<Budget> m_budget;
    std::atomic_bool m_isRefreshing = false;
    mutable std::mutex m_mutex;
    Transcript m_transcript;
    QString m_haltedBy;
    /// What the server has shown that prompts must stay under.
    int m_promptLimit = std::numeric_limits<int>::max();
};

} // namespace faultline
