#include "llm/Conversation.h"

#include "llm/ReplyCache.h"
#include "llm/ReplyText.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QElapsedTimer>
#include <QScopeGuard>

namespace faultline {
namespace {

/// For the chat template, and for what the estimate of tokens misses.
constexpr double usableShare = 0.92;
constexpr int maxShrinks = 4;
constexpr int leastPromptTokens = 900;
constexpr int maxThreads = 16;
/// What OpenAI advises for its reasoning models.
constexpr int mostRoomToThink = 25000;

/// A reasoning model's thoughts count against the limit on its reply.
int roomToThink(int contextTokens)
{
    return contextTokens < 16384 ? 0 : std::min(contextTokens / 4, 7000);
}

Usage billFor(const Profile& profile, const ModelRequest& request, const ModelReply& reply)
{
    Usage usage = usageOf(profile, reply.promptTokens > 0 ? reply.promptTokens : tokensIn(request.text()),
                          reply.replyTokens > 0 ? reply.replyTokens : tokensIn(reply.thinking) + tokensIn(reply.text));
    usage.isEstimate = reply.promptTokens <= 0 || reply.replyTokens <= 0;
    return usage;
}

QString whyUnusable(const ModelReply& reply, bool hasObject)
{
    if (reply.ending == ModelReply::Refused)
        return Tr::tr("The model refused to answer. Choose another model.");
    if (reply.ending == ModelReply::CutOff && !hasObject)
        return Tr::tr("The model's reply was cut off at its limit. Give it a larger context, or choose a model that "
                      "thinks less.");
    const QString cause = hasObject ? Tr::tr("The model's reply holds nothing that fits the question.")
                                    : Tr::tr("The model's reply is not the JSON that was asked for, or is cut off.");
    return cause + ' ' +
           (reply.file.isEmpty() ? Tr::tr("Ask again, or choose a stronger model.")
                                 : Tr::tr("Correct or delete %1.").arg(reply.file));
}

} // namespace

QString Question::fullText() const
{
    const Prompt prompt = writePrompt(step, contents, std::numeric_limits<int>::max());
    return ModelRequest{prompt.system, prompt.user}.text();
}

Conversation::Conversation(std::shared_ptr<Provider> provider, std::shared_ptr<Budget> budget)
    : m_provider(std::move(provider)), m_budget(std::move(budget)), m_transcript{profile().title()}
{
}

bool Conversation::ask(const std::vector<Question>& questions, const Task& task)
{
    if (questions.empty())
        return true;
    QElapsedTimer timer;
    timer.start();
    std::unique_lock lock(m_mutex);
    const qsizetype first = m_transcript.exchanges.size();
    for (const Question& question : questions)
        m_transcript.exchanges << Exchange{.step = question.step, .title = question.title, .isAside = question.isAside};
    if (!questions.front().isAside)
        ++m_transcript.rounds;
    lock.unlock();
    forEachInParallel(
        int(questions.size()), task, [&](int index) { answer(questions[index], first + index, task); },
        std::clamp(profile().concurrency, 1, maxThreads));
    lock.lock();
    m_transcript.seconds += double(timer.elapsed()) / 1000;
    return !m_transcript.awaited();
}

void Conversation::answer(const Question& question, qsizetype place, const Task& task)
{
    for (int shrinks = 0;; ++shrinks) {
        Fitted fitted;
        try {
            if (const std::lock_guard lock(m_mutex); !m_haltedBy.isEmpty())
                throw ModelError(m_haltedBy);
            const Capacity capacity = m_provider->capacity(task);
            fitted = fit(question, capacity.contextTokens);
            edit(place, [&](Exchange& exchange) {
                exchange.prompt = fitted.request.text();
                exchange.trimmed = fitted.trimmed;
            });
            const bool isCached = !capacity.identity.isEmpty();
            if (const auto known =
                    isCached && !m_isRefreshing ? cachedReply(capacity.identity, fitted.request) : std::nullopt) {
                Usage usage = billFor(profile(), fitted.request, *known);
                usage.cached = 1;
                usage.spent = 0;
                edit(place, [&](Exchange& exchange) { exchange.usage = usage; });
                return judge(question, *known, place);
            }
            const ModelReply reply = payWithRoom(question, fitted.request, capacity.contextTokens, place, task);
            judge(question, reply, place);
            if (isCached && transcript().exchanges.at(place).state == Exchange::Answered)
                cacheReply(capacity.identity, fitted.request, reply);
            return;
        } catch (const ModelError& error) {
            const int shorter = tokensIn(fitted.request.text()) * 2 / 3;
            const std::lock_guard lock(m_mutex);
            if (error.code() == ErrorCode::PromptTooLong && shrinks < maxShrinks) {
                m_promptLimit = std::min(m_promptLimit, std::max(shorter, leastPromptTokens));
                continue;
            }
            if (error.code() != ErrorCode::PromptTooLong)
                m_haltedBy = error.message();
            m_transcript.exchanges[place].state = Exchange::Failed;
            m_transcript.exchanges[place].problem = error.message();
            return;
        }
    }
}

Conversation::Fitted Conversation::fit(const Question& question, int contextTokens) const
{
    std::unique_lock lock(m_mutex);
    const int limit = m_promptLimit;
    lock.unlock();
    // A server that has found a prompt too long has less context than was thought.
    const int reply =
        question.replyTokens + (limit == std::numeric_limits<int>::max() ? roomToThink(contextTokens) : 0);
    const int room = std::min(limit, int(usableShare * (contextTokens - reply)));
    if (room < leastPromptTokens)
        throw ModelError(Tr::tr("The model's context of %1 tokens is too small. Give it at least 4,096.")
                             .arg(grouped(contextTokens)));
    const Prompt prompt = writePrompt(question.step, question.contents, room);
    const QString tag = profile().isExchange() ? Exchange::tagFor(prompt.fingerprint) : QString();
    return {{prompt.system, prompt.user + tag, schemaOf(question.step), reply, prompt.fingerprint}, prompt.trimmed};
}

ModelReply Conversation::payWithRoom(const Question& question, ModelRequest request, int contextTokens, qsizetype place,
                                     const Task& task)
{
    const ModelReply reply = pay(request, question.replyTokens, place, task);
    const int room =
        std::min(question.replyTokens + mostRoomToThink, int(usableShare * contextTokens) - tokensIn(request.text()));
    // Thoughts may be hidden, and then show only in the count.
    const bool hasThought = !reply.thinking.isEmpty() || reply.text.contains("<think>") ||
                            reply.replyTokens > 2 * tokensIn(reply.text) + 200;
    if (reply.ending != ModelReply::CutOff || !hasThought || objectIn(reply.text, question.key) ||
        room < request.maxReplyTokens * 3 / 2)
        return reply;
    const int least = request.maxReplyTokens * 3 / 2;
    request.maxReplyTokens = room;
    return pay(request, least, place, task);
}

ModelReply Conversation::pay(ModelRequest request, int leastReply, qsizetype place, const Task& task)
{
    const int promptTokens = tokensIn(request.text());
    request.maxReplyTokens = m_budget->reserve(profile(), promptTokens, leastReply, request.maxReplyTokens);
    Usage used;
    std::optional<ModelReply> unbilled;
    const auto settle = qScopeGuard([&] {
        if (unbilled)
            used += billFor(profile(), request, *unbilled);
        used.requests = std::min(used.requests, 1);
        m_budget->settle(usageOf(profile(), promptTokens, request.maxReplyTokens), used);
        edit(place, [&](Exchange& exchange) { exchange.usage += used; });
    });
    const auto listen = [&](const ModelReply& soFar, bool isLast) {
        unbilled = soFar;
        if (isLast) {
            unbilled.reset();
            used += billFor(profile(), request, soFar);
        }
        edit(place, [&](Exchange& exchange) {
            exchange.reply = soFar.text;
            exchange.thinking = soFar.thinking;
        });
    };
    return m_provider->complete(request, listen, task);
}

void Conversation::judge(const Question& question, const ModelReply& reply, qsizetype place)
{
    if (!reply.file.isEmpty() && reply.ending == ModelReply::Complete &&
        transcript().exchanges.at(place).isForAnother(reply.text, question.key)) {
        return edit(place, [&](Exchange& exchange) {
            exchange.replyFile = reply.file;
            exchange.state = Exchange::Awaited;
            exchange.problem = Tr::tr("%1 is the reply to another prompt, so this one is asked again.").arg(reply.file);
        });
    }
    const std::optional<QJsonObject> object =
        reply.ending == ModelReply::Refused ? std::nullopt : objectIn(reply.text, question.key);
    const bool isUsable = object && question.use(*object);
    edit(place, [&](Exchange& exchange) {
        exchange.reply = reply.text;
        exchange.replyFile = reply.file;
        exchange.state = reply.ending == ModelReply::Awaited ? Exchange::Awaited
                         : isUsable                          ? Exchange::Answered
                                                             : Exchange::Failed;
        if (exchange.state == Exchange::Failed)
            exchange.problem = whyUnusable(reply, object.has_value());
    });
}

void Conversation::edit(qsizetype place, const std::function<void(Exchange&)>& change)
{
    const std::lock_guard lock(m_mutex);
    change(m_transcript.exchanges[place]);
}

void Conversation::note(const QString& text)
{
    const std::lock_guard lock(m_mutex);
    m_transcript.notes << text;
}

bool Conversation::isHalted() const
{
    const std::lock_guard lock(m_mutex);
    return !m_haltedBy.isEmpty();
}

Transcript Conversation::transcript() const
{
    const std::lock_guard lock(m_mutex);
    return m_transcript;
}

Transcript Conversation::takeTranscript()
{
    const std::lock_guard lock(m_mutex);
    return std::exchange(m_transcript, {profile().title()});
}

} // namespace faultline
