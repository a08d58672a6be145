#pragma once

#include "investigation/saving/StateCodec.h"
#include "source/OutgoingFiles.h"

namespace faultline {

/// What a saved file is to hold, for the user to see before it is written.
struct SavePlan {
    /// For an exercise, both are without any trace of the teacher's edits.
    Investigation investigation;
    ViewState view;
    /// Those behind the ranking of each group, those that were measured, source with a note or the answer, and
    /// the memory entries in force.
    OutgoingFiles files;
    /// A model's prompts and replies go too, word for word. They may quote files that are not listed.
    bool keepsPrompts = false;
};

SavePlan planSave(Investigation investigation, ViewState view, const Task& task);
SavePlan planSave(Investigation investigation, ViewState view, const IgnoreRules& rules, const Task& task);

/// Without the teacher's edits. The changed lines are the planted ones, a model was told of them, and Pinpoint's repair
/// takes them back.
Investigation asExercise(const Investigation& investigation);

} // namespace faultline
