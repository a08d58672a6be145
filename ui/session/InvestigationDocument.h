#pragma once

#include "investigation/saving/OpenedInvestigation.h"
#include "session/Results.h"
#include "session/Selection.h"

namespace faultline {

/// How an investigation came to be open.
struct Opening {
    enum Source {
        Reports,
        SavedFile,
        Store,
        /// The tests are still running. Such results are neither saved nor shown to a model.
        RunningTests
    };

    Source source = Reports;
    /// It takes the place of earlier results of the same run of the tests, so the user's place and edits stay.
    bool continuesRun = false;
    /// As the user named them; empty if they were found, or are not known.
    QStringList namedReports;
    /// They differ on disk from what the investigation was made with.
    QStringList changedFiles;
    /// Only if it comes from the store.
    StoredAs storedAs;
};

/// The open investigation, with its last ranking, its notes and the selection. It does no work: controllers work on
/// copies and hand their results in, and views follow its signals.
class InvestigationDocument : public QObject {
    Q_OBJECT

public:
    /// Null until one is open.
    const Investigation* investigation() const { return m_investigation ? &*m_investigation : nullptr; }
    /// Empty until one is open.
    QString projectFolder() const;
    /// Those of the last confirmation, even if it has gone stale; null before the first.
    std::shared_ptr<const Results> results() const { return m_results; }
    const Opening& opening() const { return m_opening; }
    bool isFromRunningTests() const { return m_opening.source == Opening::RunningTests; }
    Selection& selection() { return m_selection; }
    /// The suspect at the selection, or null.
    const Suspect* chosenSuspect() const;
    const Notes& notes() const { return m_notes; }
    ViewState view() const { return {m_selection.level(), m_selection.location(), m_notes}; }
    /// Whether the selection is still where the first ranking put it.
    bool isAtOfferedPlace() const { return m_selection.location() == m_offeredPlace; }

    /// The full names of the failing tests that have passed in a rerun.
    const QStringList& mendedTests() const { return m_mended; }

    void open(Investigation investigation, const ViewState& view, Opening opening);
    /// The run of the tests has ended early, so what it has given is all there will be.
    void keepEarlyResults();
    void setNotes(Notes notes);
    void setMendedTests(const QStringList& names);

    // After each of these, the stages that it bears on are stale until they run again.
    void setInputs(const StageInputs& inputs);
    void setSettings(const EngineSettings& settings);
    void setEdits(const UserEdits& edits);
    void regroup(const Grouping& grouping);
    void setOpinion(Stage stage, const Opinion& opinion);
    void forgetOpinions(Stage first);
    void setClues(std::shared_ptr<const Clues> clues);

    /// Takes a copy on which stages have run, with its results if confirmation was one of them. The copy must have
    /// been made after the last `edited`.
    void takeRanked(Investigation investigation, std::shared_ptr<const Results> results);

    /// Null until there are results.
    const Clues* rankedClues() const { return results() ? investigation()->clues() : nullptr; }
    /// The chosen test, or else the first that fails; -1 if there is neither.
    int shownTest() const;

Q_SIGNALS:
    void aboutToOpen();
    void opened();
    /// After `opened`, once the notes and the selection are in place.
    void placeRestored();
    /// Other failures are being investigated, by opening or regrouping. Work on the earlier ones is of no use.
    void failuresChanged();
    /// Anything in the investigation has changed, also the state of its stages.
    void changed();
    /// Something that the stages start from has changed. `changed` follows.
    void edited();
    /// The model would now be sent other prompts.
    void promptsChanged();
    /// Also when the results go.
    void resultsChanged();
    /// The views have shown new results, and the selection is on a suspect if there is one.
    void ranked();
    void earlyResultsKept();
    void notesChanged();
    void mendedChanged();
    // Anyone may emit these two.
    /// The user has just found out `what`, and might want the project to remember it.
    void draftOffered(const QString& what, const faultline::Advice& draft);
    /// The user wants to finish this entry.
    void draftRequested(const faultline::Advice& draft);

private:
    void announceEdit();

    std::optional<Investigation> m_investigation;
    std::shared_ptr<const Results> m_results;
    Opening m_opening;
    Notes m_notes;
    QStringList m_mended;
    Selection m_selection;
    Location m_offeredPlace;
};

/// Disables an action or a widget until an investigation is open.
template <typename Control>
Control* needingInvestigation(Control* control, const InvestigationDocument& document)
{
    control->setEnabled(false);
    QObject::connect(&document, &InvestigationDocument::opened, control, [control] { control->setEnabled(true); });
    return control;
}

} // namespace faultline
