#pragma once

#include "investigation/saving/OpenedInvestigation.h"
#include "stages/pinpoint/Clues.h"

namespace faultline {

/// Puts what a coding assistant finds among the window's recent investigations. It never changes one that holds the
/// user's work or earlier findings. A store that cannot be written leaves a warning, as the answer matters more.
class StoreForWindow {
public:
    /// The investigation has been ranked, and has no clues yet. Looking at one run again and again lists it once.
    static QStringList storeRanking(const Investigation& ranked, const Task& task);

    /// For an investigation that Pinpoint is about to work on.
    StoreForWindow(Investigation ranked, const Task& task);
    /// Each call replaces the clues of the one before, so that a cancelled search keeps what it had found.
    void storeClues(const Clues& clues);
    const QStringList& warnings() const { return m_warnings; }

private:
    Investigation m_investigation;
    StoredAs m_stored;
    QStringList m_warnings;
};

} // namespace faultline
