#include "cli/EntryText.h"
#include "cli/ModelOptions.h"
#include "learning/EntryEffect.h"
#include "learning/Learning.h"
#include "memory/CodeNames.h"
#include "memory/Entries.h"
#include "memory/EntryWarnings.h"
#include "memory/SolvedStore.h"
#include "support/Text.h"
#include "workflows/ReviseEntries.h"

#include <QJsonArray>

namespace faultline {
namespace {

class MemoryAction {
public:
    explicit MemoryAction(const Invocation& invocation)
        : m_invocation(invocation), m_folder(invocation.projectFolder()), m_ids(invocation.operands().mid(1)),
          m_entries(Entries::read(m_folder))
    {
        invocation.warnOf(m_entries.problems);
    }

    ExitStatus list()
    {
        const int status = m_invocation.has("status") ? m_invocation.choice("status", statusIds) : -1;
        const int step = m_invocation.has("step") ? m_invocation.choice("step", stepIds) : -1;
        const QHash<QString, QStringList> flagged = flags();
        QJsonArray list;
        QString text;
        for (const Entry& entry : std::as_const(m_entries.list)) {
            const bool hasStatus = status < 0 || int(entry.status) == status ||
                                   (EntryStatus(status) == EntryStatus::Proposed && entry.change);
            if (!hasStatus || (step >= 0 && int(entry.advice.step) != step) ||
                !entry.latest().inWords().contains(m_invocation.value("search"), Qt::CaseInsensitive))
                continue;
            list << entryAsJson(entry, flagged[entry.id]);
            text += entryAsLine(entry);
            for (const QString& flag : flagged[entry.id])
                text += "    ! " + flag + '\n';
        }
        m_invocation.print(
            {{"version", 1}, {"entries", list}, {"warnings", QJsonArray::fromStringList(m_entries.problems)}}, text);
        return Answered;
    }

    ExitStatus show()
    {
        for (const SolvedRecord& record : records()) {
            if (m_ids != QStringList{record.id})
                continue;
            QJsonObject json = solvedAsJson({record}).first().toObject();
            json["version"] = 1;
            json["message"] = record.message;
            json["tests"] = QJsonArray::fromStringList(record.facts.tests);
            json["fix"] = record.patch;
            m_invocation.print(json, solvedAsText(record));
            return Answered;
        }
        const Entry& entry = theOne();
        const QStringList flagged = flags().value(entry.id);
        QJsonObject json = entryAsJson(entry, flagged);
        json["version"] = 1;
        m_invocation.print(json, entryAsText(entry, flagged));
        return Answered;
    }

    ExitStatus add()
    {
        if (!m_invocation.has("step") || !m_ids.isEmpty())
            throw UsageError(Tr::tr("add takes --step, and --text or a rule."));
        const Entry entry = Entry::propose(adviceFrom(m_invocation, {}), {authorIn(m_folder)});
        writeEntryFiles(m_folder, {EntryFileChange::of(entry)});
        tellReach(entry.advice);
        m_invocation.print({{"version", 1}, {"id", entry.id}}, entry.id + '\n');
        return Answered;
    }

    ExitStatus edit()
    {
        const Advice advice = adviceFrom(m_invocation, theOne().latest());
        tellReach(advice);
        if (theOne().status == EntryStatus::Approved && advice != theOne().advice)
            m_invocation.tell(Tr::tr("The old version stays in force until the change is approved."));
        return change([&](Entry& entry, const QString& by) { entry.edit(advice, by); });
    }

    ExitStatus approve() { return change(&Entry::approve); }
    ExitStatus reject() { return change(&Entry::reject); }
    ExitStatus retire() { return change(&Entry::retire); }

    ExitStatus measureEffect()
    {
        const Entry& entry = theOne();
        const Task task = m_invocation.progress();
        QStringList problems;
        const std::vector<SolvedBug> bugs = solvedBugsOf(m_folder, problems);
        EntryEffect result;
        if (namesModel(m_invocation)) {
            const Profile profile = profileForManyBugs(m_invocation);
            const Usage estimate = estimateRuns(profile, 2 * int(bugs.size()));
            if (!announce(estimate, m_invocation))
                return Answered;
            Conversation conversation(providerFor(profile, m_folder, m_invocation));
            result = effectWithModel(entry, m_entries.list, bugs, conversation, task);
        } else {
            if (!entry.latest().rule.hasEffect())
                problems << Tr::tr("Only a model reads an entry's text. Name one to try it.");
            result = effectOfRule(entry, m_entries.list, replaysOf(bugs, nullptr, problems, task), task);
        }
        m_invocation.warnOf(problems + result.transcript.problems());
        if (result.transcript.awaited())
            return awaitReplies(result.transcript.awaitedFiles(), m_invocation);
        QJsonArray rows;
        QString text;
        for (const EntryEffect::Row& row : std::as_const(result.rows)) {
            const auto json = [](int rank) { return rank ? rank : QJsonValue(); };
            rows << QJsonObject{{"bug", row.bug}, {"before", json(row.before)}, {"after", json(row.after)}};
            text += row.bug.leftJustified(16) + ' ' + row.describe().leftJustified(9) + ' ' +
                    std::ranges::find(bugs, row.bug, &SolvedBug::id)->title + '\n';
        }
        m_invocation.print({{"version", 1}, {"bugs", rows}}, text + result.summary() + '\n');
        return Answered;
    }

    ExitStatus solved()
    {
        const QList<SolvedRecord> all = records();
        QString text;
        for (const SolvedRecord& record : all)
            text += solvedAsLine(record);
        m_invocation.print({{"version", 1}, {"solved", solvedAsJson(all)}}, text);
        return Answered;
    }

    ExitStatus share()
    {
        return forSolved([](const SolvedStore& store, const SolvedRecord& record) { store.share(record, Task()); });
    }
    ExitStatus forget() { return forSolved(&SolvedStore::remove); }

private:
    QHash<QString, QStringList> flags() const
    {
        const Task task = m_invocation.progress();
        return warningsAbout(m_entries.list, SourceIndex(m_folder, task), task);
    }

    void tellReach(const Advice& advice) const
    {
        if (const QString met = describeConditions(advice.rule, records()); !met.isEmpty())
            m_invocation.tell(met);
        const QStringList targets = advice.rule.targets() + codeQuotedIn(advice.text);
        if (targets.isEmpty())
            return;
        const Task task = m_invocation.progress();
        const CodeNames names(SourceIndex(m_folder, task), task);
        for (const QString& target : targets) {
            if (names.reachOf(target).files > 0)
                m_invocation.tell(names.describe(target));
            else
                m_invocation.warnOf({names.describe(target)});
        }
    }

    const QStringList& ids() const
    {
        if (m_ids.isEmpty())
            throw UsageError(Tr::tr("Give an id."));
        return m_ids;
    }

    const Entry& theOne() const
    {
        if (ids().size() > 1)
            throw UsageError(Tr::tr("Give one id."));
        return m_entries.named(m_ids.first());
    }

    ExitStatus change(const EntryRevision& revise)
    {
        ReviseRequest request{m_folder, {}, revise};
        for (const QString& id : ids())
            request.entries << m_entries.named(id);
        printEntries(reviseEntries(request).entries, m_invocation);
        return Answered;
    }

    QList<SolvedRecord> records() const
    {
        QStringList problems;
        const QList<SolvedRecord> found = SolvedStore(m_folder).list(problems);
        m_invocation.warnOf(problems);
        return found;
    }

    ExitStatus forSolved(const std::function<void(const SolvedStore&, const SolvedRecord&)>& apply)
    {
        const QList<SolvedRecord> known = records();
        for (const QString& id : ids()) {
            const auto record = std::ranges::find(known, id, &SolvedRecord::id);
            if (record == known.end())
                throw Error(ErrorCode::NotFound, Tr::tr("There is no solved bug \"%1\".").arg(id));
            apply(SolvedStore(m_folder), *record);
        }
        return Answered;
    }

    const Invocation& m_invocation;
    const QString m_folder;
    const QStringList m_ids;
    const Entries m_entries;
};

const QList<std::pair<QString, ExitStatus (MemoryAction::*)()>> actions = {
    {"list", &MemoryAction::list},     {"show", &MemoryAction::show},         {"add", &MemoryAction::add},
    {"edit", &MemoryAction::edit},     {"approve", &MemoryAction::approve},   {"reject", &MemoryAction::reject},
    {"retire", &MemoryAction::retire}, {"try", &MemoryAction::measureEffect}, {"solved", &MemoryAction::solved},
    {"share", &MemoryAction::share},   {"forget", &MemoryAction::forget}};

QString actionNames()
{
    QStringList names;
    for (const auto& [name, action] : actions)
        names << name;
    return names.join('|');
}

ExitStatus runMemoryAction(const Invocation& invocation)
{
    invocation.checkFormat();
    for (const auto& [name, action] : actions) {
        if (name == invocation.operands().value(0))
            return (MemoryAction(invocation).*action)();
    }
    throw UsageError(Tr::tr("Say what to do: %1.").arg(actionNames()));
}

} // namespace

Command memoryCommand()
{
    const QList<QCommandLineOption> options = {
        projectOption(),
        {"status", Tr::tr("For list: only entries with this status: %1.").arg(statusIds.join(", ")), Tr::tr("status")},
        {"search", Tr::tr("For list: only entries that hold this text."), Tr::tr("text")},
        estimateOption(),
        formatOption(),
    };
    return {"memory", actionNames() + ' ' + Tr::tr("[ID...]"),
            Tr::tr("Read, write, try and approve the project's memory."), options + adviceOptions() + modelOptions(),
            runMemoryAction};
}

} // namespace faultline
