#include "cli/EntryText.h"
#include "cli/ModelOptions.h"
#include "cli/SolvedBugOptions.h"
#include "memory/Entries.h"

#include <QJsonArray>

namespace faultline {
namespace {

ExitStatus learn(const Invocation& invocation)
{
    invocation.wantsJson();
    const LearningSchedule schedule = scheduleFrom(invocation);
    const bool usesModel = namesModel(invocation) || invocation.choice("engine", {"builtin", "memfl"}) == 1;
    const QString folder = invocation.projectFolder();
    if (!invocation.operands().isEmpty())
        throw UsageError(Tr::tr("Name the project with --project."));
    const Task task = invocation.progress();
    const Entries entries = Entries::read(folder);
    QStringList problems = entries.problems;
    const std::vector<SolvedBug> bugs = solvedBugsOf(folder, problems);
    invocation.warnOf(std::exchange(problems, {}));
    if (bugs.empty())
        throw Error(ErrorCode::NothingToDo,
                    Tr::tr("There is no solved bug to learn from. Record some with faultline-cli confirm."));

    QList<Proposal> proposals;
    if (usesModel) {
        const Profile profile = profileForManyBugs(invocation);
        if (!announce(estimateLearning(profile, schedule, int(bugs.size())), invocation))
            return Answered;
        Conversation conversation(providerFor(profile, invocation.projectFolder(), invocation));
        const ModelLearning learned = learnWithModel(bugs, entries.list, {}, schedule, conversation, task);
        invocation.warnOf(learned.transcript.problems());
        if (learned.transcript.awaited())
            return awaitReplies(learned.transcript.awaitedFiles(), invocation);
        if (!learned.isFinished)
            throw Error(ErrorCode::ModelFailed,
                        Tr::tr("Learning has stopped. The same command takes it up from here."));
        invocation.tell(Tr::tr("%n round(s): %1.", nullptr, learned.rounds)
                            .arg(describe(learned.transcript.usage(), learned.transcript.seconds)));
        proposals = learned.proposals;
    } else {
        proposals = learnWithoutModel(replaysOf(bugs, nullptr, problems, task), entries.list, schedule, task);
        invocation.warnOf(problems);
    }

    QJsonArray list;
    QString text;
    for (const Entry& entry : fileProposals(folder, proposals)) {
        list << entryAsJson(entry);
        text += entryAsLine(entry);
    }
    invocation.tell(list.isEmpty() ? Tr::tr("Nothing new was found that would help.")
                                   : Tr::tr("%n proposal(s) to review. None has any effect until it is approved.",
                                            nullptr, int(list.size())));
    invocation.print({{"version", 1}, {"entries", list}}, text);
    return Answered;
}

} // namespace

Command learnCommand()
{
    const QList<QCommandLineOption> options = {
        projectOption(),
        {"engine",
         Tr::tr("builtin (the default) proposes rules; memfl has a model write guidance, as naming one does."),
         Tr::tr("engine"), "builtin"},
        estimateOption(),
        formatOption()};
    return {"learn",
            {},
            Tr::tr("Propose memory entries from the project's solved bugs."),
            options + scheduleOptions() + modelOptions(),
            learn};
}

} // namespace faultline
