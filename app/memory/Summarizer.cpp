#include "memory/Summarizer.h"

#include "llm/ReplyText.h"
#include "source/Outline.h"
#include "support/Tr.h"

namespace faultline {
namespace {

constexpr int sourceTokens = 2400;
constexpr int replyTokens = 320;
constexpr size_t classesOfProject = 150;

/// A class too long to read is shown as its declarations, each with the start of its doc comment.
PromptSlot sourceToSummarize(ClassRef subject)
{
    const auto within = [subject](int tokens) {
        QStringList lines = ownLines(subject);
        const Outline outline(*subject.file);
        const QString doc = outline.classDoc(subject.index).left(800);
        if (!doc.isEmpty())
            lines.prepend(doc);
        if (const Excerpt whole = fencedLines(lines, tokens); !whole.isTrimmed)
            return whole;
        lines = {doc};
        for (int index = 0; index < int(subject.file->methods.size()); ++index) {
            if (const Method& method = subject.file->methods[index];
                method.owner == subject.index && !method.isLooseCode)
                lines << (outline.signature(index) + "  " + firstSentence(outline.methodDoc(index), 100)).trimmed();
        }
        return Excerpt{fencedLines(lines, tokens).text, true};
    };
    return {"source", Tr::tr("the source"), within, sourceTokens, 300};
}

QStringList largestClasses(const StaticMemory& memory, const Task& task)
{
    std::vector<ClassRef> classes = projectClasses(memory.sources(), task);
    std::ranges::stable_sort(classes, std::greater(), [](ClassRef each) { return each->endLine - each->line; });
    classes.resize(std::min(classes.size(), classesOfProject));
    QStringList lines;
    for (const Summary& summary : memory.summariesOf(classes, task))
        lines << classes[lines.size()]->name + ": " + summary.brief;
    return lines;
}

} // namespace

Summarizer::Summarizer(const StaticMemory& memory, const std::vector<ClassRef>& subjects, bool redoes, const Task& task)
    : m_memory(memory)
{
    const std::vector<Summary> summaries = memory.summariesOf(subjects, task);
    for (size_t index = 0; index < subjects.size(); ++index) {
        const Summary& summary = summaries[index];
        if (summary.origin == Summary::BuiltIn || (summary.origin == Summary::Model && (redoes || summary.isStale)))
            m_pending.push_back({subjects[index], summary.sourceHash});
    }
    std::stable_partition(m_pending.begin(), m_pending.end(),
                          [](const Pending& each) { return each.subject.file != nullptr; });
}

Question Summarizer::questionOn(const Pending& pending, const Task& task) const
{
    const ClassRef subject = pending.subject;
    Question question{.key = "brief", .replyTokens = replyTokens, .isAside = true};
    if (subject.file) {
        question.step = "class-summary";
        question.title = Tr::tr("Summary of %1").arg(subject->name);
        question.contents = {sourceToSummarize(subject), textSlot("name", Tr::tr("the name"), subject->name, 80, 80)};
    } else {
        question.step = "project-summary";
        question.title = Tr::tr("Summary of the project");
        question.contents = {
            dataSlot("classes", Tr::tr("the list of classes"), largestClasses(m_memory, task), 5000, 500),
            dataSlot("project", Tr::tr("the README"), {builtInSummary(m_memory.sources()).detail}, 300, 300)};
    }
    return question;
}

Usage Summarizer::estimate(const Profile& profile, const Task& task) const
{
    Usage total{.isEstimate = true};
    for (const Pending& pending : m_pending) {
        task.throwIfCancelled();
        total += usageOf(profile, tokensIn(questionOn(pending, task).fullText()), replyTokens);
    }
    return total;
}

QString Summarizer::firstPrompt(const Task& task) const
{
    return m_pending.empty() ? QString() : questionOn(m_pending.front(), task).fullText();
}

int Summarizer::run(Conversation& conversation, const Task& task) const
{
    std::atomic_int written = 0;
    const auto ask = [&](bool ofClasses) {
        std::vector<Question> questions;
        for (const Pending& pending : m_pending) {
            if (bool(pending.subject.file) != ofClasses)
                continue;
            questions.emplace_back(questionOn(pending, task)).use = [&](const QJsonObject& reply) {
                const Summary summary{proseOf(reply["brief"], 160), proseOf(reply["detail"], 900), Summary::Model,
                                      conversation.profile().title(), pending.sourceHash};
                if (summary.brief.isEmpty() || summary.detail.isEmpty())
                    return false;
                m_memory.keepModels(pending.subject, summary);
                task.report(Tr::tr("Summarized %1 of %2").arg(++written).arg(count()));
                return true;
            };
        }
        return conversation.ask(questions, task);
    };
    if (ask(true))
        ask(false);
    return written;
}

} // namespace faultline
