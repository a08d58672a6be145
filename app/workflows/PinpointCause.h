#pragma once

#include "investigation/Pinpoint.h"
#include "workflows/ChoosePlan.h"

namespace faultline {

struct PinpointRequest {
    /// All its stages must have run.
    Investigation investigation;
    Techniques techniques;
    /// Missing if nothing shows how to run the tests.
    std::optional<ChosenPlan> chosen;
    /// Needed only for the techniques that ask a model.
    std::shared_ptr<Conversation> conversation;
    ClueListener onFound;
};

/// What Pinpoint does unless it is told otherwise.
Techniques usualTechniques(bool hasModel);

/// Gives the investigation with new clues, ranked again. A technique that cannot be used leaves a warning in the clues.
/// A command that the user gave is remembered once it has worked.
Investigation pinpointCause(const PinpointRequest& request, const Task& task);

} // namespace faultline
