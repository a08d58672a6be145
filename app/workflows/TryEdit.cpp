#include "workflows/TryEdit.h"

#include "experiments/FixCheck.h"
#include "investigation/Pinpoint.h"
#include "source/LineMap.h"
#include "source/languages/Grammar.h"
#include "stages/pinpoint/ClueText.h"
#include "support/Error.h"
#include "support/Text.h"
#include "support/Tr.h"
#include "workflows/ChoosePlan.h"

namespace faultline {
namespace {

FixCandidate candidateOf(const EditRequest& request)
{
    const SourceIndex& sources = request.investigation.bug().sources();
    SourceFile edited;
    edited.path = request.path;
    edited.text = request.before;
    FixCandidate candidate{.areFailuresConfirmed = false};
    candidate.changes.edit(sources.folder(), edited, request.after);
    // The coverage knows the lines of the text that the tests ran on.
    const LineMap sinceRun(sources.file(request.path).text, request.after);
    for (const Hunk& hunk : sinceRun.hunks())
        candidate.places << LineRange{request.path, hunk.before + (hunk.removed ? 1 : 0),
                                      hunk.before + std::max(1, hunk.removed)};
    return candidate;
}

} // namespace

EditResult tryEdit(const EditRequest& request, const Task& task)
{
    const Bug& bug = request.investigation.bug();
    const QString folder = bug.sources().folder();
    const FixCandidate candidate = candidateOf(request);
    std::optional<ChosenPlan> chosen =
        choosePlan({.projectFolder = folder, .earlierReports = bug.evidence().reports.value(0).name}, task);
    if (!chosen)
        throw Error(ErrorCode::BadRequest, whyNoCommand(std::nullopt));
    chosen->plan.sandbox = request.sandbox;
    Workspace workspace(chosen->plan, {request.path}, task);
    const QDeadlineTimer deadline{std::chrono::seconds(Techniques().totalSeconds)};
    const FixCheck check = checkFix(bug, candidate, workspace, deadline, task);
    if (!check.problem.isEmpty()) {
        // A test tool may only say that it finds no test.
        const Grammar* grammar = languageOf(request.path).grammar;
        const int line = grammar && SyntaxTree(*grammar, request.before).lineOfError() == 0
                             ? SyntaxTree(*grammar, request.after).lineOfError()
                             : 0;
        return {Tr::tr("The tests cannot be run with your edit. %1")
                    .arg(line > 0 ? Tr::tr("It has a syntax error near line %1.")
                                        .arg(std::max(line, candidate.places.value(0).line))
                                  : elided(check.problem, 400))};
    }

    const int mends = int(check.mended.size());
    const QStringList& left = check.stillFailing;
    QStringList sentences = {mends ? Tr::tr("Your edit mends %n failing test(s).", nullptr, mends)
                                   : Tr::tr("Your edit mends no failing test.")};
    if (mends > 0 && !left.isEmpty())
        sentences << Tr::tr("%n other test(s) still fail.", nullptr, int(left.size()));
    if (!check.broken.isEmpty())
        sentences << Tr::tr("It breaks %1.").arg(firstFew(check.broken));
    if (mends == 0 || sentences.size() > 1)
        return {sentences.join(' ')};
    const TestedFix fix{TestedFix::Typed, diffOf(candidate.changes, folder), mends, check.passingRun,
                        editsOf(candidate.changes, folder)};
    return {describe(fix), fix};
}

} // namespace faultline
