#include "workflows/LearnEntries.h"

#include "investigation/AskModel.h"
#include "memory/Entries.h"
#include "support/Tr.h"

namespace faultline {
namespace {

std::vector<SolvedBug> bugsToLearnFrom(const QString& projectFolder, QStringList& problems)
{
    std::vector<SolvedBug> bugs = solvedBugsOf(projectFolder, problems);
    if (bugs.empty()) {
        problems << Tr::tr(
            "There is no solved bug to learn from. Record some with faultline-cli confirm --history 20.");
        throw Error(ErrorCode::NothingToDo, problems.join('\n'));
    }
    return bugs;
}

} // namespace

QString LearnResult::summary() const
{
    if (proposed.isEmpty() && bugsReplayed > 0)
        return Tr::tr("Nothing new is proposed: no rule helps enough of the %n solved bug(s) to rule out chance. That "
                      "often takes 40 or more. A failure like one of them shows its fix all the same, and you can "
                      "write an entry on any of them yourself.",
                      nullptr, bugsReplayed);
    if (proposed.isEmpty())
        return Tr::tr("Nothing new was found that would help.");
    return Tr::tr("%n proposal(s) to review. None has any effect until it is approved.", nullptr, int(proposed.size()));
}

LearnResult learnEntries(const LearnRequest& request, const Task& task)
{
    LearnResult result;
    const std::vector<SolvedBug> bugs = bugsToLearnFrom(request.projectFolder, result.problems);
    const Entries entries = Entries::read(request.projectFolder);
    result.problems << entries.problems;
    QList<Proposal> proposals;
    if (request.conversation) {
        const ModelLearning learned =
            learnWithModel(bugs, entries.list, {}, request.schedule, *request.conversation, task);
        result.transcript = learned.transcript;
        result.rounds = learned.rounds;
        result.isFinished = learned.isFinished;
        proposals = learned.proposals;
    } else {
        const Replays replays = replaysOf(bugs, nullptr, result.problems, task);
        proposals = learnWithoutModel(replays, entries.list, task);
        result.bugsReplayed = int(replays.size());
    }
    task.throwIfCancelled();
    if (result.isFinished)
        result.proposed = fileProposals(request.projectFolder, proposals);
    return result;
}

Usage estimateLearning(const LearnRequest& request, const Profile& profile, QStringList& problems)
{
    return estimateLearning(profile, request.schedule, int(bugsToLearnFrom(request.projectFolder, problems).size()));
}

QString samplePromptOnSolvedBugs(const QString& projectFolder, const Task& task)
{
    QStringList unread;
    const std::vector<SolvedBug> bugs = solvedBugsOf(projectFolder, unread);
    if (bugs.empty())
        return {};
    Investigation investigation(bugs.front().open(task), {.settings = {Engine::Memfl}});
    investigation.run(Stage::Confirmation, task);
    return firstPromptOf(investigation);
}

} // namespace faultline
