#include "workflows/PinpointCause.h"

#include "investigation/RecordSolved.h"
#include "investigation/saving/ReceivedFolder.h"

namespace faultline {

Techniques usualTechniques(bool hasModel)
{
    return {.order = true,
            .history = true,
            .values = true,
            .mutants = 200,
            .features = true,
            .views = hasModel,
            .comparisons = hasModel ? 40 : 0,
            .patches = hasModel ? 3 : 0};
}

Investigation pinpointCause(const PinpointRequest& request, const Task& task)
{
    Investigation investigation = request.investigation;
    // A saved file has no project here in which tests could run.
    const bool canRun = request.chosen && !isReceived(investigation.bug().sources().folder());
    pinpoint(investigation, request.techniques, canRun ? std::optional(request.chosen->plan) : std::nullopt,
             request.conversation.get(), task, request.onFound);
    const Clues& clues = *investigation.clues();
    if (canRun &&
        (clues.cause.runs > 0 || !clues.fixes.isEmpty() || !clues.mutants.isEmpty() || !clues.values.calls.isEmpty()))
        rememberIfGiven(*request.chosen);
    try {
        if (canRun)
            offerProvenBug(investigation, task.silenced());
    } catch (const Error&) {
        // The proof matters more than the offer to keep it.
    }
    return investigation;
}

} // namespace faultline
