#include "memory/EntryPage.h"

#include "learning/Learning.h"
#include "memory/AssistantOrigin.h"
#include "session/MemoryDocument.h"
#include "support/Text.h"

#include <QDateTime>

namespace faultline {
namespace {

constexpr int bugsLinked = 12;

QString effectOf(const Entry& entry)
{
    if (entry.change)
        return Tr::tr("A change awaits review. The old version stays in force until it is approved.");
    return std::array{Tr::tr("Proposed. It has no effect until it is approved."), Tr::tr("Approved, and in force."),
                      Tr::tr("Rejected. It has no effect, and will not be proposed again."),
                      Tr::tr("Retired. It has no effect.")}[size_t(entry.status)];
}

void describeAdvice(RichText& page, const Advice& before, const Advice& after)
{
    if (before.step != after.step)
        page.changes(Tr::tr("Step: %1").arg(nameOf(before.step)), Tr::tr("Step: %1").arg(nameOf(after.step)));
    page.changes(before.text, after.text);
    page.heading(Tr::tr("What it does"));
    if (before.rule != Rule() || after.rule != Rule())
        page.changes(before.rule.describe().join('\n'), after.rule.describe().join('\n'));
    if (!after.rule.hasEffect())
        page.paragraph(Tr::tr("It is shown in the review and beside the code that it names, and a model reads it. It "
                              "changes no built-in rank."));
}

void describeEntryOrigin(RichText& page, const EntryOrigin& origin, const MemoryDocument& memory)
{
    page.heading(Tr::tr("Origin"));
    const QString who = origin.learner == builtInLearner ? Tr::tr("Found by the built-in learner.")
                        : !origin.learner.isEmpty()      ? Tr::tr("Written by the model %1.").arg(origin.learner)
                        : isFromAssistant(origin)        ? describeAssistant(origin)
                        : !origin.by.isEmpty()           ? Tr::tr("Written by %1.").arg(origin.by)
                                                         : Tr::tr("Written by hand.");
    page.paragraph(who + ' ' + origin.note);
    if (!origin.bugs.isEmpty())
        page.note(Tr::tr("It was learned from:"));
    for (const QString& bug : origin.bugs.mid(0, bugsLinked))
        page.link({.text = memory.titleOf(bug), .memory = bug});
    if (origin.bugs.size() > bugsLinked)
        page.note(Tr::tr("and %1 more").arg(grouped(origin.bugs.size() - bugsLinked)));
}

} // namespace

RichText pageOf(const Entry& entry, const QStringList& flags, const MemoryDocument& memory)
{
    RichText page;
    page.title(Tr::tr("For the step “%1”").arg(nameOf(entry.latest().step)));
    page.note(effectOf(entry));
    describeAdvice(page, entry.advice, entry.latest());
    for (const QString& flag : flags)
        page.warning(flag);
    describeEntryOrigin(page, entry.origin, memory);
    page.heading(Tr::tr("History"));
    const QList<EntryEvent> history = entry.history();
    for (auto event = history.crbegin(); event != history.crend(); ++event) {
        const QDateTime time = QDateTime::fromString(event->time, Qt::ISODate).toLocalTime();
        page.paragraph(event->describe() + " · " +
                       (time.isValid() ? QLocale().toString(time, QLocale::ShortFormat) : event->time));
        if (!event->replaced.isEmpty())
            page.note(Tr::tr("It replaced: %1").arg(event->replaced));
    }
    page.note(pathOfEntry(entry.id));
    return page;
}

QString headlineOf(const Advice& advice)
{
    return elided(advice.headline(), 200);
}

} // namespace faultline
