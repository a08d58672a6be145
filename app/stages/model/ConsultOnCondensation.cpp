#include "memory/Summarizer.h"
#include "stages/model/Consult.h"
#include "stages/model/Names.h"
#include "support/Tr.h"

#include <QJsonArray>

namespace faultline {
namespace {

using Classes = std::vector<ClassRef>;

/// With this few, a step has nothing to do.
constexpr size_t fewClasses = 15;
constexpr size_t fewShortlisted = 3;
constexpr size_t fewMethods = 3;
/// If the ranker gives this chance to what would be kept anyway, a step has nothing to decide, unless the team has
/// advice for it.
constexpr double settledChance = 0.8;
constexpr size_t mostCut = 60;
constexpr size_t mostShortlisted = 5;
constexpr qsizetype mostMethodsChosen = 5;

bool has(const Classes& classes, ClassRef subject)
{
    return std::ranges::find(classes, subject) != classes.end();
}

double chanceOf(const std::vector<Listed>& methods)
{
    double chance = 0;
    for (const Listed& listed : methods)
        chance += listed.candidate->scored.score;
    return chance;
}

class Condenser {
public:
    Condenser(const PromptContext& context, Conversation& conversation, const Task& task)
        : m_context(context), m_conversation(conversation), m_task(task)
    {
    }

    Opinion run()
    {
        Classes classes = builtInAfter(1, mostCut);
        const Classes leaders = builtInAfter(3, fewShortlisted);
        const bool isAdvised =
            m_context.hasGuidance(PromptStep::Classes) || m_context.hasGuidance(PromptStep::Shortlist);
        const bool isOpen =
            classes.size() > fewShortlisted && (isAdvised || chanceOf(methodsOf(leaders)) < settledChance);
        const bool isDetailed = isOpen && classes.size() <= fewClasses;
        if (isDetailed)
            summarize(classes);
        const Classes chosen = isOpen && !isWaiting()
                                   ? choose(isDetailed ? PromptStep::Shortlist : PromptStep::Classes, classes)
                                   : Classes();
        classes = chosen.empty() ? leaders : joined(chosen, builtInAfter(3, 1));
        if (!isDetailed)
            summarize(classes);
        if (!isWaiting())
            chooseMethods(classes);
        return m_opinion;
    }

private:
    bool isWaiting() const { return m_conversation.transcript().awaited(); }

    void summarize(const Classes& classes)
    {
        if (m_conversation.profile().writesSummaries && !m_conversation.isHalted() && !isWaiting())
            Summarizer(m_context.memory, classes, false, m_task).run(m_conversation, m_task);
    }

    Classes builtInAfter(int steps, size_t most) const
    {
        const Condensation& builtIn = m_context.builtIn;
        Classes classes;
        for (const Condensation::ClassEntry& entry : builtIn.classes) {
            const ClassRef owner = builtIn.methods[entry.methods.front()].scored.method.ownerRef();
            if (entry.stepsSurvived >= steps && classes.size() < most && !methodsOf({owner}).empty())
                classes.push_back(owner);
        }
        return classes;
    }

    /// In the built-in order.
    Classes joined(const Classes& some, const Classes& others) const
    {
        Classes classes = builtInAfter(1, mostCut);
        std::erase_if(classes, [&](ClassRef each) { return !has(some, each) && !has(others, each); });
        return classes;
    }

    std::vector<Listed> methodsOf(const Classes& classes) const
    {
        return m_context.methods([&](const auto& entry) { return has(classes, entry.scored.method.ownerRef()); });
    }

    QString headingOf(ClassRef subject, const Classes& among) const
    {
        const double chance = chanceOf(methodsOf({subject}));
        return labelOf(subject, among) + (chance < 0.02 ? QString() : QString(" (%1%)").arg(qRound(100 * chance)));
    }

    /// Descriptions shrink evenly before any class is left out.
    PromptSlot listOf(const Classes& classes, bool isDetailed) const
    {
        QStringList headings;
        QList<QStringList> descriptions;
        for (const Summary& summary : m_context.memory.summariesOf(classes, m_task)) {
            const ClassRef subject = classes[headings.size()];
            headings << (isDetailed ? "## " : "") + headingOf(subject, classes);
            QStringList leaders;
            for (const MethodRef method : refsOf(methodsOf({subject})))
                leaders << method->name;
            leaders.removeDuplicates();
            const QString text =
                summary.origin == Summary::BuiltIn ? summary.detail : summary.brief + '\n' + summary.detail;
            descriptions << (isDetailed ? ("Suspect methods: " + leaders.mid(0, 4).join(", ") + '\n' + text).split('\n')
                                        : QStringList{summary.brief});
        }
        const auto within = [=](int tokens) {
            QStringList entries = headings;
            int left = tokens - 20 - tokensIn(headings.join('\n')) - 4 * int(headings.size());
            bool isTrimmed = false;
            for (qsizetype index = 0; index < entries.size(); ++index) {
                // A one-line summary is given whole or not at all, so the first classes have theirs.
                const Excerpt text =
                    firstLines(descriptions[index], isDetailed ? left / int(entries.size() - index) : left);
                if (text.isTrimmed)
                    isTrimmed = true;
                if (text.text.isEmpty() || (text.isTrimmed && !isDetailed))
                    continue;
                entries[index] += (isDetailed ? "\n" : ": ") + text.text;
                left -= tokensIn(text.text);
            }
            const Excerpt list = fencedLines(entries, tokens);
            return Excerpt{list.text, isTrimmed || list.isTrimmed};
        };
        return {"classes", Tr::tr("the class summaries"), within, 1500, 900};
    }

    Classes choose(PromptStep step, const Classes& classes)
    {
        const QString title = step == PromptStep::Classes ? Tr::tr("Classes") : Tr::tr("Shortlist");
        m_task.report(Tr::tr("The model is choosing among %n class(es)", nullptr, int(classes.size())));
        Question question = m_context.question(step, title, {listOf(classes, step == PromptStep::Shortlist)});
        question.key = "classes";
        question.replyTokens = 450;
        Classes chosen;
        QStringList invented;
        question.use = [&](const QJsonObject& reply) {
            for (const QJsonValue& item : itemsOf(reply["classes"])) {
                const std::optional<ClassRef> subject = matchClass(nameIn(item), classes);
                if (!subject)
                    invented << nameIn(item);
                else if (!has(chosen, *subject) && chosen.size() < mostShortlisted)
                    chosen.push_back(*subject);
            }
            return !chosen.empty() || reply["classes"] == QJsonArray();
        };
        m_conversation.ask({question}, m_task);
        noteInvented(m_conversation, invented);
        QStringList keys;
        for (const ClassRef subject : chosen)
            keys << subject.key();
        if (!keys.isEmpty())
            m_opinion.shortlist = keys;
        if (step == PromptStep::Classes)
            m_opinion.classes = m_opinion.shortlist;
        return chosen;
    }

    void chooseMethods(const Classes& classes)
    {
        const auto isLeader = [](const Listed& listed) { return listed.rank <= leadersConfirmed; };
        std::vector<Listed> leaders = m_context.methods();
        std::erase_if(leaders, std::not_fn(isLeader));
        std::vector<Listed> others = methodsOf(classes);
        std::erase_if(others, isLeader);
        if (others.size() <= fewMethods) {
            for (const MethodRef method : refsOf(others)) {
                if (m_opinion.shortlist && m_opinion.shortlist->contains(classKey(method)))
                    m_opinion.methods << methodKey(method);
            }
        } else if (m_context.hasGuidance(PromptStep::Methods) || chanceOf(leaders) < settledChance) {
            askForMethods(classes, leaders, others);
        }
    }

    void askForMethods(const Classes& classes, const std::vector<Listed>& leaders, const std::vector<Listed>& others)
    {
        m_task.report(Tr::tr("The model is reading %n class(es)", nullptr, int(classes.size())));
        QStringList about;
        for (const Summary& summary : m_context.memory.summariesOf(classes, m_task))
            about << labelOf(classes[about.size()], classes) + ": " + summary.brief;
        QStringList kept;
        for (const MethodRef method : refsOf(leaders))
            kept << labelOf(method);
        Question question =
            m_context.question(PromptStep::Methods, Tr::tr("Methods"),
                               {dataSlot("classes", Tr::tr("the class summaries"), about, 200, 60),
                                dataSlot("leaders", Tr::tr("the leading suspects"), {kept.join(", ")}, 150, 100),
                                m_context.sourceOf(others, 2400)});
        question.key = "methods";
        question.replyTokens = 350;
        QStringList invented;
        question.use = [&, refs = refsOf(m_context.methods())](const QJsonObject& reply) {
            for (const QJsonValue& item : itemsOf(reply["methods"])) {
                const MethodRef method = matchMethod(nameIn(item), refs);
                if (!method)
                    invented << nameIn(item);
                else if (!m_opinion.methods.contains(methodKey(method)) && m_opinion.methods.size() < mostMethodsChosen)
                    m_opinion.methods << methodKey(method);
            }
            return !m_opinion.methods.isEmpty() || reply["methods"] == QJsonArray();
        };
        m_conversation.ask({question}, m_task);
        noteInvented(m_conversation, invented);
    }

    const PromptContext& m_context;
    Conversation& m_conversation;
    const Task& m_task;
    Opinion m_opinion;
};

} // namespace

Opinion consultOnCondensation(const PromptContext& context, Conversation& conversation, const Task& task)
{
    return Condenser(context, conversation, task).run();
}

} // namespace faultline
