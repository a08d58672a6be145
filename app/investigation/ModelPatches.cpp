#include "investigation/ModelPatches.h"

#include "evidence/SecretMask.h"
#include "investigation/AskModel.h"
#include "stages/model/Patch.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QJsonArray>

namespace faultline {
namespace {

constexpr size_t methodsShownForPatch = 6;
constexpr qsizetype failuresOfPatchTold = 2;
constexpr qsizetype lengthOfFailureOfPatch = 500;

std::vector<Candidate> suspectsToPatch(const Investigation& ranked, const PromptContext& context)
{
    const std::vector<ScoredMethod>& methods = ranked.confirmation()->methods();
    std::vector<Candidate> suspects;
    for (const Suspect& suspect : rankSuspects(methods, Level::Method, true)) {
        if (suspects.size() < methodsShownForPatch && !ranked.bug().isTestCode(suspect.method) &&
            context.mayShow(suspect.file()))
            suspects.push_back({*std::ranges::find(methods, suspect.method, &ScoredMethod::method)});
    }
    if (suspects.empty())
        throw Error(ErrorCode::NothingToDo,
                    Tr::tr("The failing tests run no line of the project's own code that can be changed."));
    return suspects;
}

/// For the model. The patch is its own code and can read files, so little of what the tests print goes back to it.
QString outcomeForModel(const FixCheck& check, const PromptContext& context)
{
    const SecretMask mask;
    const auto cleaned = [&](const QString& text, qsizetype length) {
        return mask.masked(context.ignored.removedFrom(text.left(4 * length))).left(length);
    };
    if (!check.problem.isEmpty())
        return "The tests could not be run:\n" + cleaned(check.problem, 2 * lengthOfFailureOfPatch);
    QStringList lines = {QString("It mended %1 failing tests, left %2, and broke %3.")
                             .arg(check.mended.size())
                             .arg(check.stillFailing.size())
                             .arg(check.broken.size())};
    for (const auto& [tests, verb] :
         {std::pair(check.stillFailing, " still fails: "), std::pair(check.broken, " now fails: ")}) {
        for (const QString& test : tests.mid(0, failuresOfPatchTold))
            lines << cleaned(test, 200) + verb + cleaned(check.messages.value(test), lengthOfFailureOfPatch);
    }
    return lines.join('\n');
}

QString outcomeForUser(int round, const FixCheck& check)
{
    if (!check.problem.isEmpty())
        return Tr::tr("The tests could not be run with patch %1.").arg(round) + ' ' + elided(check.problem, 300);
    return check.stillFailing.isEmpty()
               ? Tr::tr("Patch %1 broke %2.").arg(round).arg(firstFew(check.broken))
               : Tr::tr("Patch %1 left %n test(s) failing.", nullptr, int(check.stillFailing.size())).arg(round);
}

} // namespace

void seekPatch(const Investigation& ranked, int rounds, Workspace& workspace, Conversation& conversation,
               std::chrono::milliseconds timeOfTry, Clues& clues, const Task& task)
{
    const Bug& bug = ranked.bug();
    const PromptContext context = promptContextFor(Stage::Confirmation, ranked);
    const std::vector<Candidate> suspects = suspectsToPatch(ranked, context);
    PatchHistory history;
    for (int round = 1; round <= rounds; ++round) {
        task.report(Tr::tr("The model is writing patch %1 of at most %2").arg(round).arg(rounds));
        std::optional<QJsonObject> reply;
        history.isLastTry = round == rounds;
        Question question = patchQuestion(context, suspects, ranked.opinion(Stage::Confirmation), history, task);
        question.use = [&](const QJsonObject& given) {
            if (given["edits"].isArray() && (!given["edits"].toArray().isEmpty() || !neededIn(given).isEmpty()))
                reply = given;
            return reply.has_value();
        };
        conversation.ask({question}, task);
        if (!reply)
            return;
        ProposedPatch patch = patchIn(*reply, context, suspects);
        history.asked = (neededIn(*reply) + history.asked).mid(0, 4);
        history.patches
            << QString("Patch %1:\n%2").arg(round).arg(patch.text.isEmpty() ? "No edits." : patch.text.trimmed());
        if (!patch.objection.isEmpty()) {
            history.outcomes << QString("Patch %1 was not tried. %2").arg(round).arg(patch.objection);
            clues.notes << (patch.text.isEmpty()
                                ? Tr::tr("In place of patch %1, the model asked for more code.").arg(round)
                                : Tr::tr("Patch %1, to %2, was not tried. A patch must change a few lines that the "
                                         "project's source has, and no test, test setting or ignored file.")
                                      .arg(round)
                                      .arg(firstFew(patch.files)));
            continue;
        }
        patch.candidate.areFailuresConfirmed = false;
        const FixCheck check = checkFix(bug, patch.candidate, workspace, QDeadlineTimer(timeOfTry), task);
        if (check.stillFailing.isEmpty() && check.mended.isEmpty())
            throw Error(ErrorCode::NothingToDo, Tr::tr("The failing tests pass in the sandbox even without a patch."));
        if (check.stillFailing.isEmpty() && check.broken.isEmpty()) {
            const ChangeSet& changes = patch.candidate.changes;
            clues.fixes.prepend({TestedFix::Model, diffOf(changes, workspace.projectFolder()), int(check.mended.size()),
                                 check.passingRun, editsOf(changes, workspace.projectFolder()), patch.hypothesis,
                                 patch.candidate.places});
            return;
        }
        history.outcomes << QString("Patch %1: %2").arg(round).arg(outcomeForModel(check, context));
        clues.notes << outcomeForUser(round, check);
    }
}

QString firstPatchPrompt(const Investigation& ranked, const Task& task)
{
    const PromptContext context = promptContextFor(Stage::Confirmation, ranked);
    const std::vector<Candidate> suspects = suspectsToPatch(ranked, context);
    return patchQuestion(context, suspects, ranked.opinion(Stage::Confirmation), {}, task).fullText();
}

} // namespace faultline
