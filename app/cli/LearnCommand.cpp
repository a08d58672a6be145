#include "cli/EntryText.h"
#include "cli/ModelOptions.h"
#include "cli/SolvedBugOptions.h"
#include "workflows/LearnEntries.h"

namespace faultline {
namespace {

ExitStatus learn(const Invocation& invocation)
{
    invocation.checkFormat();
    const LearningSchedule schedule = scheduleFrom(invocation);
    const bool usesModel = namesModel(invocation) || invocation.choice("engine", {"builtin", "memfl"}) == 1;
    LearnRequest request{invocation.projectFolder(), schedule};
    if (!invocation.operands().isEmpty())
        throw UsageError(Tr::tr("Name the project with --project."));
    if (usesModel) {
        const Profile profile = profileForManyBugs(invocation);
        QStringList problems;
        if (!announce(estimateLearning(request, profile, problems), invocation)) {
            invocation.warnOf(problems);
            return Answered;
        }
        request.conversation = std::make_shared<Conversation>(providerFor(profile, request.projectFolder, invocation));
    }

    const LearnResult result = learnEntries(request, invocation.progress());
    invocation.warnOf(result.problems + result.transcript.problems());
    if (result.transcript.awaited())
        return awaitReplies(result.transcript.awaitedFiles(), invocation);
    if (!result.isFinished)
        throw Error(ErrorCode::ModelFailed, Tr::tr("Learning has stopped. The same command takes it up from here."));
    if (usesModel)
        invocation.tell(Tr::tr("%n round(s): %1.", nullptr, result.rounds)
                            .arg(describe(result.transcript.usage(), result.transcript.seconds)));
    invocation.tell(result.summary());
    printEntries(result.proposed, invocation);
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
