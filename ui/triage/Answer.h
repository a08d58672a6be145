#pragma once

#include "session/Results.h"

namespace faultline {

/// The one line at the top of the triage page.
struct TriageAnswer {
    /// The style sheet knows them by their numbers.
    enum Kind { None, Guess, TestedFix, Proven, Passing };
    enum NextStep { Nothing, FindCause, RunTests, TryEdit };

    Kind kind = None;
    QString text;
    /// For a guess: the one action that would test it.
    NextStep next = Nothing;
};

/// What is proven, or else the first suspect at this level as a guess.
TriageAnswer answerOf(const Investigation& investigation, const Results& results, Level level);

} // namespace faultline
