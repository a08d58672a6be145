#include "memory/Summarizer.h"
#include "stages/model/Consult.h"
#include "stages/model/Names.h"
#include "support/Tr.h"

namespace faultline {
namespace {

using Classes = std::vector<ClassRef>;

/// With this few, a step has nothing to do.
constexpr size_t fewClasses = 15;
constexpr size_t fewShortlisted = 3;
constexpr size_t fewMethods = 3;
constexpr size_t mostCut = 60;
constexpr size_t mostShortlisted = 5;
constexpr qsizetype mostMethodsOfClass = 6;

bool has(const Classes& classes, ClassRef subject)
{
    return std::ranges::find(classes, subject) != classes.end();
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
        if (classes.size() > fewClasses) {
            const Classes chosen = choose(PromptStep::Classes, classes, fewClasses, m_opinion.classes);
            classes = chosen.empty() ? builtInAfter(2, fewClasses) : joined(chosen, builtInAfter(3, fewShortlisted));
        }
        if (isWaiting())
            return m_opinion;
        if (m_conversation.profile().writesSummaries && !m_conversation.isHalted())
            Summarizer(m_context.memory, classes, false, m_task).run(m_conversation, m_task);
        if (classes.size() > fewShortlisted && !isWaiting()) {
            const Classes chosen = choose(PromptStep::Shortlist, classes, mostShortlisted, m_opinion.shortlist);
            classes = chosen.empty() ? builtInAfter(3, fewShortlisted) : joined(chosen, builtInAfter(3, 1));
        }
        if (!isWaiting())
            chooseMethods(classes);
        return m_opinion;
    }

private:
    bool isWaiting() const { return m_conversation.transcript().awaited(); }

    Classes builtInAfter(int steps, size_t most) const
    {
        const Condensation& builtIn = m_context.builtIn;
        Classes classes;
        for (const Condensation::ClassEntry& entry : builtIn.classes) {
            const ClassRef owner = builtIn.methods[entry.methods.front()].scored.method.ownerRef();
            if (entry.stepsSurvived >= steps && classes.size() < most && !m_context.ignored.covers(owner.file->path))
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

    std::vector<Listed> methodsOf(ClassRef subject) const
    {
        return m_context.methods([&](const auto& entry) { return entry.scored.method.ownerRef() == subject; });
    }

    QString headingOf(ClassRef subject, const Classes& among) const
    {
        double chance = 0;
        for (const Listed& listed : methodsOf(subject))
            chance += listed.candidate->scored.score;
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
            for (const MethodRef method : refsOf(methodsOf(subject)))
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
        return {"classes", Tr::tr("the class summaries"), within, 2200, 900};
    }

    Classes choose(PromptStep step, const Classes& classes, size_t most, std::optional<QStringList>& keys)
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
                else if (!has(chosen, *subject) && chosen.size() < most)
                    chosen.push_back(*subject);
            }
            return !chosen.empty();
        };
        m_conversation.ask({question}, m_task);
        noteInvented(m_conversation, invented);
        for (const ClassRef subject : chosen) {
            if (!keys)
                keys.emplace();
            *keys << subject.key();
        }
        return chosen;
    }

    void chooseMethods(const Classes& classes)
    {
        m_task.report(Tr::tr("The model is reading %n class(es)", nullptr, int(classes.size())));
        const std::vector<Summary> summaries = m_context.memory.summariesOf(classes, m_task);
        std::vector<QStringList> chosen(classes.size());
        std::vector<QStringList> invented(classes.size());
        std::vector<Question> questions;
        for (size_t index = 0; index < classes.size(); ++index) {
            const std::vector<Listed> methods = methodsOf(classes[index]);
            if (methods.size() <= fewMethods) {
                if (m_opinion.shortlist && m_opinion.shortlist->contains(classes[index].key()))
                    std::ranges::transform(refsOf(methods), std::back_inserter(chosen[index]), methodKey);
                continue;
            }
            // A built-in summary's detail is the signatures, which the source shows anyway.
            const Summary& summary = summaries[index];
            QStringList about = {classes[index]->name + ": " + summary.brief};
            if (summary.origin != Summary::BuiltIn)
                about << summary.detail.split('\n');
            Question& question = questions.emplace_back(m_context.question(
                PromptStep::Methods, Tr::tr("Methods of %1").arg(classes[index]->name),
                {dataSlot("class", Tr::tr("the class summaries"), about, 280, 60), m_context.sourceOf(methods, 3200)}));
            question.key = "methods";
            question.replyTokens = 350;
            question.use = [&, index, refs = refsOf(methods)](const QJsonObject& reply) {
                for (const QJsonValue& item : itemsOf(reply["methods"])) {
                    const MethodRef method = matchMethod(nameIn(item), refs);
                    if (!method)
                        invented[index] << nameIn(item);
                    else if (!chosen[index].contains(methodKey(method)))
                        chosen[index] << methodKey(method);
                }
                return !chosen[index].isEmpty();
            };
        }
        m_conversation.ask(questions, m_task);
        for (size_t index = 0; index < classes.size(); ++index) {
            m_opinion.methods << chosen[index].mid(0, mostMethodsOfClass);
            noteInvented(m_conversation, invented[index]);
        }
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
