#include "workflows/PinpointCause.h"

#include "investigation/saving/ReceivedFolder.h"

namespace faultline {

Techniques usualTechniques(Engine engine, bool hasModel)
{
    // Features help a bare formula, and not the built-in ranker: see docs/pinpoint.md.
    return {.order = true,
            .history = true,
            .mutants = 200,
            .features = engine == Engine::Spectrum,
            .views = hasModel,
            .comparisons = hasModel ? 40 : 0};
}

Investigation pinpointCause(const PinpointRequest& request, const Task& task)
{
    Investigation investigation = request.investigation;
    // A saved file has no project here in which tests could run.
    const bool canRun = request.chosen && !isReceived(investigation.bug().sources().folder());
    pinpoint(investigation, request.techniques, canRun ? std::optional(request.chosen->plan) : std::nullopt,
             request.conversation.get(), task);
    if (canRun && (investigation.clues()->cause.runs > 0 || !investigation.clues()->mutants.isEmpty()))
        rememberIfGiven(*request.chosen);
    return investigation;
}

} // namespace faultline
