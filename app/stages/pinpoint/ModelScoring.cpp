#include "stages/pinpoint/ModelScoring.h"

#include "llm/ReplyText.h"
#include "stages/model/Names.h"
#include "support/Spans.h"
#include "support/Text.h"
#include "support/Tr.h"
#include <cmath>

namespace faultline {
namespace {

using Statements = std::span<const Suspect>;

QString lineOf(const Suspect& statement)
{
    return QString("%1, line %2: %3")
        .arg(statement.method.qualifiedName(), QString::number(statement.focusLine),
             elided(statement.method.file->lines(statement.focusLine, statement.focusLine), 160));
}

/// Their methods, in the ranker's order whatever the order of the statements.
PromptSlot sourceAround(const PromptContext& context, Statements statements, int tokens)
{
    return context.sourceOf(context.methods([&](const auto& entry) {
        return std::ranges::count(statements, entry.scored.method, &Suspect::method) > 0;
    }),
                            tokens);
}

/// Once answered, `verdict` names the more suspect of the two.
Question comparisonQuestion(const PromptContext& context, const Suspect& a, const Suspect& b, PairComparison& verdict)
{
    const std::array pair = {a, b};
    Question question = context.question(
        "duel", PromptStep::Confirmation, Tr::tr("%1 or %2").arg(linkTo(a.place()).text, linkTo(b.place()).text),
        {sourceAround(context, pair, 1800),
         dataSlot("pair", Tr::tr("the statements"), {"A. " + lineOf(a), "B. " + lineOf(b)}, 400, 400)});
    question.key = "answer";
    question.replyTokens = 200;
    question.use = [&verdict, first = a.place(), second = b.place()](const QJsonObject& reply) {
        const QString answer = proseOf(reply["answer"], 20).toUpper().remove("STATEMENT").remove('.').trimmed();
        verdict.winner = answer == "A" ? first : answer == "B" ? second : Location();
        verdict.reason = proseOf(reply["reason"], 300);
        return verdict.winner.isValid();
    };
    return question;
}

/// Each statement meets the next one that it has not met, among those with as few losses as possible.
QList<std::pair<size_t, size_t>> nextRound(Statements statements, const QList<PairComparison>& comparisons,
                                           const QSet<std::pair<size_t, size_t>>& met)
{
    const auto lossesOf = [&](size_t index) {
        const Location own = statements[index].place();
        return std::ranges::count_if(comparisons,
                                     [&](const PairComparison& comparison) { return comparison.isLostBy(own); });
    };
    QList<size_t> waiting;
    for (size_t index = 0; index < statements.size(); ++index)
        waiting << index;
    std::ranges::stable_sort(waiting, {}, lossesOf);
    QList<std::pair<size_t, size_t>> pairs;
    while (!waiting.isEmpty()) {
        const size_t first = waiting.takeFirst();
        const auto rival = std::ranges::find_if(waiting, [&](size_t other) {
            return !met.contains({std::min(first, other), std::max(first, other)});
        });
        if (rival != waiting.end()) {
            pairs << std::pair(std::min(first, *rival), std::max(first, *rival));
            waiting.erase(rival);
        }
    }
    return pairs;
}

} // namespace

struct ViewPrompt {
    QString title;
    QString asked;
};

/// In the order of viewIds.
QList<ViewPrompt> viewPrompts()
{
    return {{Tr::tr("View: code semantics"),
             "Does the statement depart from what its method's name, its comments and the test say that it should do?"},
            {Tr::tr("View: fault type"),
             "Does the statement show a known kind of fault: a wrong boundary, operator, condition, variable or "
             "constant, or a missing check?"},
            {Tr::tr("View: root cause"),
             "Is the statement where the wrong value first arises, rather than where it is passed on or noticed?"},
            {Tr::tr("View: repair intent"),
             "Could a small edit at the statement make the failing test pass without breaking others?"}};
}

Question viewQuestion(const PromptContext& context, const std::vector<Suspect>& statements, qsizetype view)
{
    const Statements shown = atMost(statementsViewed, statements);
    QStringList lines;
    for (const Suspect& statement : shown)
        lines << QString("Statement %1. %2").arg(lines.size() + 1).arg(lineOf(statement));
    const auto [title, asked] = viewPrompts().at(view);
    Question question = context.question("view", PromptStep::Confirmation, title,
                                         {sourceAround(context, shown, 4000),
                                          dataSlot("statements", Tr::tr("the statements"), lines, 1500, 1000),
                                          textSlot("view", {}, asked, 80, 80)});
    question.key = "scores";
    question.replyTokens = 500;
    return question;
}

QList<ViewScores> scoreViews(const PromptContext& context, const std::vector<Suspect>& statements,
                             Conversation& conversation, const Task& task)
{
    task.report(Tr::tr("The model is scoring the statements"));
    const int count = int(std::min(statements.size(), statementsViewed));
    std::vector<QMap<int, double>> scores(viewIds.size());
    std::vector<Question> questions;
    for (qsizetype view = 0; view < viewIds.size(); ++view) {
        questions.push_back(viewQuestion(context, statements, view));
        questions.back().use = [&, view](const QJsonObject& reply) {
            for (const QJsonValue& item : itemsOf(reply["scores"])) {
                bool isNumber = false;
                const double score = item["score"].toVariant().toDouble(&isNumber);
                if (const int number = item["statement"].toVariant().toInt();
                    isNumber && std::isfinite(score) && number >= 1 && number <= count)
                    scores[view][number - 1] = std::clamp(score / 10, 0.0, 1.0);
            }
            return !scores[view].isEmpty();
        };
    }
    conversation.ask(questions, task);
    QList<ViewScores> views;
    for (int index = 0; index < count; ++index) {
        ViewScores viewed{statements[index].place()};
        for (qsizetype view = 0; view < viewIds.size(); ++view) {
            if (scores[view].contains(index))
                viewed.scores[viewIds[view]] = scores[view][index];
        }
        if (!viewed.scores.isEmpty())
            views << viewed;
    }
    return views;
}

QList<PairComparison> compareInPairs(const PromptContext& context, const std::vector<Suspect>& statements, int requests,
                                     Conversation& conversation, const Task& task)
{
    const Statements rivals = atMost(statementsCompared, statements);
    QList<PairComparison> comparisons;
    QSet<std::pair<size_t, size_t>> met;
    for (bool goesOn = true; goesOn && !conversation.isHalted();) {
        const QList<std::pair<size_t, size_t>> pairs =
            nextRound(rivals, comparisons, met).mid(0, requests / 2 - met.size());
        if (pairs.isEmpty())
            break;
        task.report(Tr::tr("The model is comparing statements: %1 of at most %2 requests made")
                        .arg(2 * met.size())
                        .arg(requests));
        std::vector<std::array<PairComparison, 2>> verdicts(pairs.size());
        std::vector<Question> questions;
        for (qsizetype index = 0; const auto& [a, b] : pairs) {
            questions.push_back(comparisonQuestion(context, rivals[a], rivals[b], verdicts[index][0]));
            questions.push_back(comparisonQuestion(context, rivals[b], rivals[a], verdicts[index++][1]));
            met << std::pair(a, b);
        }
        goesOn = conversation.ask(questions, task);
        for (qsizetype index = 0; const auto& [a, b] : pairs) {
            const auto& [one, other] = verdicts[index++];
            const bool agree = one.winner == other.winner;
            if (one.winner.isValid() && other.winner.isValid())
                comparisons << PairComparison{rivals[a].place(), rivals[b].place(), agree ? one.winner : Location(),
                                              agree ? one.reason : QString()};
        }
    }
    return comparisons;
}

} // namespace faultline
