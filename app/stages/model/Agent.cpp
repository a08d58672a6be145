#include "stages/model/Consult.h"

#include "llm/ReplyText.h"
#include "llm/TrackRecord.h"
#include "source/Outline.h"
#include "stages/model/Names.h"
#include "support/Spans.h"
#include "support/Text.h"
#include "support/Tr.h"
#include <cmath>

namespace faultline {
namespace {

constexpr qsizetype mostListed = 30;
constexpr int tokensOfResult = 700;
constexpr qsizetype mostNamed = 3;

/// Equal prompts would get one cached reply, so each run is told to go about it in its own way.
const QStringList approaches = {"Start from the best-ranked suspects.", "Start from what the failing test calls.",
                                "Start from the failure's message and stack.",
                                "Look for code that disagrees with its name or comments.",
                                "Look for a boundary or a special case that is not handled."};

/// The model's only way to the code. It looks names up among the methods that the failing tests reach, so no
/// argument is ever a path.
class CodeLookup {
public:
    explicit CodeLookup(const PromptContext& context)
        : m_context(context), m_listed(context.methods()), m_methods(refsOf(m_listed))
    {
        for (const MethodRef method : m_methods) {
            if (std::ranges::find(m_classes, method.ownerRef()) == m_classes.end())
                m_classes.push_back(method.ownerRef());
        }
    }

    MethodRef method(const QString& name) const { return matchMethod(name, m_methods); }
    qsizetype placeOf(const QString& key) const
    {
        return std::ranges::find(m_methods, key, methodKey) - m_methods.begin();
    }

    QString answer(const QString& call, const QString& argument) const
    {
        if (call == "classes")
            return classes();
        if (call == "methods")
            return methodsOf(argument);
        if (call != "source" && call != "comments")
            return "There is no such call.";
        const MethodRef found = method(argument);
        if (!found)
            return "The failing tests run no method of that name. Use a name from the call \"methods\".";
        if (call == "comments")
            return Outline(*found.file).methodDoc(found.index).left(1500) + "\n(end of the comments)";
        return listMethods(m_context.bug, {m_listed[placeOf(methodKey(found))]}, tokensOfResult).text;
    }

private:
    QString classes() const
    {
        QStringList lines;
        for (const ClassRef subject : atMost(mostListed, m_classes))
            lines << labelOf(subject, m_classes);
        return lines.join('\n');
    }

    QString methodsOf(const QString& name) const
    {
        const std::optional<ClassRef> subject = matchClass(name, m_classes);
        QStringList lines;
        for (const Listed& listed : m_listed) {
            if (listed.candidate->scored.method.ownerRef() == subject && lines.size() < mostListed)
                lines << headingOf(m_context.bug, listed);
        }
        return subject ? lines.join('\n') : "The failing tests run no class of that name. They run:\n" + classes();
    }

    const PromptContext& m_context;
    const std::vector<Listed> m_listed;
    const std::vector<MethodRef> m_methods;
    std::vector<ClassRef> m_classes;
};

struct Walk {
    QStringList history;
    QList<SearchStep> moves;
    QList<Hypothesis> answer;
    QStringList invented;
    bool isOver = false;
};

/// The latest results matter most, so the earliest are the first to go.
PromptSlot historyOf(const QStringList& history)
{
    const auto within = [history](int tokens) {
        QStringList kept;
        for (qsizetype index = history.size() - 1;
             index >= 0 && tokensIn(kept.join('\n') + history[index]) + 20 < tokens; --index)
            kept.prepend(history[index]);
        return Excerpt{fenced(kept.join('\n')), kept.size() < history.size()};
    };
    return {"history", Tr::tr("what the model had read"), within, 5000, 1000};
}

bool takeAnswer(const QJsonObject& reply, const CodeLookup& lookup, Walk& walk)
{
    for (const QJsonValue& item : itemsOf(reply["suspects"])) {
        const MethodRef method = lookup.method(nameIn(item));
        if (!method) {
            walk.invented << nameIn(item);
        } else if (walk.answer.size() < mostNamed &&
                   !std::ranges::count(walk.answer, methodKey(method), &Hypothesis::method)) {
            walk.answer << Hypothesis{methodKey(method), proseOf(item["hypothesis"], 600),
                                      linesIn(item["lines"], method)};
            walk.moves << SearchStep{1,
                                     Tr::tr("Answers %1").arg(method.qualifiedName()),
                                     {method.file->path, walk.answer.last().lines.value(0, method->line)}};
        }
    }
    return !walk.answer.isEmpty();
}

/// Gives whether the model wants to go on reading.
bool takeCall(const QJsonObject& reply, const CodeLookup& lookup, Walk& walk)
{
    const QString call = proseOf(reply["call"], 20).toLower();
    const QString argument = call == "classes" ? QString() : proseOf(reply["argument"], 200);
    const QString heading = "> " + (call + ' ' + argument).trimmed() + '\n';
    // A model that repeats itself has nothing more to ask.
    if (call == "answer" ||
        std::ranges::any_of(walk.history, [&](const QString& step) { return step.startsWith(heading); }))
        return false;
    walk.history << heading + lookup.answer(call, argument);
    const MethodRef method = call == "source" || call == "comments" ? lookup.method(argument) : MethodRef();
    const QHash<QString, QString> patterns = {{"methods", Tr::tr("Lists the methods of %1")},
                                              {"source", Tr::tr("Reads %1")},
                                              {"comments", Tr::tr("Reads the comments of %1")}};
    walk.moves << SearchStep{
        1,
        call == "classes"
            ? Tr::tr("Lists the classes")
            : patterns.value(call, Tr::tr("Makes a call that does not exist, for %1")).arg(elided(argument, 60)),
        method ? Location{method.file->path, method->line} : Location()};
    return true;
}

/// Each run has one vote, which its suspects share. The ranker's order breaks a tie.
QList<Hypothesis> countVotes(const std::vector<Walk>& walks, const CodeLookup& lookup)
{
    QList<Hypothesis> tally;
    for (const Walk& walk : walks) {
        for (const Hypothesis& named : walk.answer) {
            if (!std::ranges::count(tally, named.method, &Hypothesis::method))
                tally << Hypothesis{named.method, named.text};
            Hypothesis& entry = *std::ranges::find(tally, named.method, &Hypothesis::method);
            entry.share += 1.0 / double(walk.answer.size() * walks.size());
            std::ranges::copy_if(named.lines, std::back_inserter(entry.lines),
                                 [&](int line) { return !entry.lines.contains(line); });
        }
    }
    for (Hypothesis& entry : tally)
        entry.share = std::round(entry.share * 1e9) / 1e9;
    std::ranges::sort(tally, {},
                      [&](const Hypothesis& entry) { return std::pair(-entry.share, lookup.placeOf(entry.method)); });
    return tally;
}

} // namespace

Opinion searchAsAgent(const PromptContext& context, AgentLimits limits, Conversation& conversation, const Task& task)
{
    const CodeLookup lookup(context);
    QStringList leaders;
    for (const Listed& listed : context.methods()) {
        if (leaders.size() < 8)
            leaders << headingOf(context.bug, listed);
    }
    std::vector<Walk> walks(limits.runs);
    std::vector<char> isReady(walks.size());
    for (int step = 1; step <= limits.steps && !conversation.isHalted(); ++step) {
        task.report(Tr::tr("The model is searching the code: step %1 of at most %2").arg(step).arg(limits.steps));
        std::vector<Question> questions;
        for (int run = 0; run < limits.runs; ++run) {
            Walk& walk = walks[run];
            if (walk.isOver)
                continue;
            walk.isOver = true;
            const bool concludes = isReady[run] || step == limits.steps;
            const QString approach =
                QString("This is attempt %1. %2").arg(run + 1).arg(approaches[run % approaches.size()]);
            Question question = context.question(
                concludes ? "conclude" : "explore", PromptStep::Confirmation,
                Tr::tr("Run %1, step %2").arg(run + 1).arg(step),
                {historyOf(walk.history), dataSlot("leaders", Tr::tr("the leading suspects"), leaders, 500, 200),
                 textSlot("approach", {}, approach, 60, 60)});
            question.key = concludes ? "suspects" : "call";
            question.replyTokens = concludes ? 500 : 250;
            question.use = [&, run, concludes](const QJsonObject& reply) {
                if (concludes)
                    return takeAnswer(reply, lookup, walks[run]);
                isReady[run] = !takeCall(reply, lookup, walks[run]);
                walks[run].isOver = false;
                return true;
            };
            questions.push_back(std::move(question));
        }
        if (!conversation.ask(questions, task))
            return {};
    }

    Opinion opinion{.hypotheses = countVotes(walks, lookup), .weight = weightOf(conversation.profile())};
    QStringList invented;
    for (int run = 0; const Walk& walk : walks) {
        const bool failed = walk.answer.isEmpty();
        opinion.path << SearchStep{0,
                                   (failed ? Tr::tr("Run %1, which gave no answer") : Tr::tr("Run %1")).arg(++run),
                                   {},
                                   failed}
                     << walk.moves;
        invented << walk.invented;
    }
    noteInvented(conversation, invented);
    if (opinion.hypotheses.size() > 1 && opinion.hypotheses[0].share == opinion.hypotheses[1].share)
        conversation.note(Tr::tr("The vote is tied, so the built-in ranking decides between its leaders."));
    return opinion;
}

} // namespace faultline
