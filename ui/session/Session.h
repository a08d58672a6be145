#pragma once

#include "investigation/Pinpoint.h"
#include "session/Autosaver.h"
#include "session/Job.h"
#include "session/MemoryDocument.h"
#include "session/ModelAccess.h"
#include "session/Results.h"
#include "session/Selection.h"

#include <QUndoStack>

namespace faultline {

struct ImportRequest {
    QString projectFolder;
    /// With none, and no pasted text, they are looked for in the project.
    QStringList reports;
    QString pastedText;
};

/// Reads what is asked for, and the project's memory. For a worker thread.
Investigation importRequested(const ImportRequest& request, const Task& task);

/// The open investigation and the work on it. Views read from here and follow its signals.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(QObject* parent = nullptr);
    ~Session() override;

    /// Null until one is open. A failed import leaves the open one as it is.
    const Investigation* investigation() const { return m_investigation ? &*m_investigation : nullptr; }
    /// Those of the last confirmation, even if it has gone stale; null before the first.
    std::shared_ptr<const Results> results() const { return m_results; }
    Selection& selection() { return m_selection; }
    Autosaver& autosaver() { return m_autosaver; }
    ModelAccess& modelAccess() { return m_modelAccess; }
    MemoryDocument& memory() { return m_memory; }
    const Job& job() const { return m_job; }
    std::optional<Stage> runningStage() const { return m_job.isRunning() ? m_runningStage : std::nullopt; }
    std::optional<Stage> failedStage() const { return m_failedStage; }

    /// Also while the failure of an import is being reported.
    bool isImporting() const { return m_isImporting; }

    /// A saved investigation among the reports is opened instead.
    void import(const ImportRequest& request);
    void openExample(const QString& name);
    /// Opens what a run of the tests has given so far. A later one takes its place, with the user's place and edits,
    /// and only the last is saved or shown to a model.
    void showRun(const Investigation& investigation, bool isLast);
    /// The run has ended early, so what it gave is the last.
    void keepRun();
    /// The open investigation has just taken the place of an earlier one from the same run.
    bool isUpdate() const { return m_isUpdate; }
    bool isProvisional() const { return m_isProvisional; }
    void reopen(qint64 id);

    const Notes& notes() const { return m_notes; }
    void setNotes(Notes notes);
    ViewState view() const { return {m_selection.level(), m_selection.location(), m_notes}; }

    /// Holds what `dismiss` and `regroup` do.
    QUndoStack& history() { return m_history; }
    /// The suspect at the selection, or null.
    const Suspect* chosenSuspect() const;
    /// Rules out the chosen suspect's line, method, class or file, and goes on to the next suspect.
    void dismiss(Level level);
    /// Takes back whatever rules out the chosen suspect.
    void reinstate();
    /// Neither this nor those above asks a model.
    void regroup(const QString& title, const Grouping& grouping);

    /// Records an edit. The stages that it bears on are stale until they run again.
    void choose(const Choices& choices);
    /// Looks again for what has changed since `base`, or since the last commit, and ranks again.
    void compareWith(const QString& base);
    /// Runs `first` to `last`, each published as it ends. It starts earlier if an earlier stage is not done.
    /// With a model, the built-in ranking is published first. `asksAfresh` passes over cached replies for `first`.
    void run(Stage first, Stage last, bool asksAfresh = false);
    void cancel();

    /// Switches to this profile's model, with MemFL unless a model is in use, and runs.
    void useModel(const QString& profileId);
    /// Null unless the engine uses a model and its profile exists.
    const Profile* profile() const;
    /// What has passed at a stage, with a reply that is still arriving.
    Transcript transcriptOf(Stage stage) const;
    /// On this investigation, since it was opened.
    Usage spent() const { return m_budget->used(); }
    /// Takes a reply that a person has fetched, and runs on.
    void giveReply(Stage stage, const Exchange& exchange, const QString& text);

    /// Gathers clues for the open investigation, with its model if the techniques ask for one.
    void pinpoint(const Techniques& techniques, const std::optional<RunPlan>& plan);
    void forgetClues();
    bool isPinpointing() const { return m_job.isRunning() && m_pinpointRun == m_job.serial(); }
    /// What has passed with the model in pinpointing, so far.
    Transcript pinpointTranscript() const;
    /// Opens a link's test, place or piece of memory.
    void follow(const Link& link);

Q_SIGNALS:
    /// Another investigation has been asked for.
    void loadStarted();
    void importStarted(const faultline::ImportRequest& request);
    /// Another investigation is open. `changedFiles` differ on disk from what it was made with.
    void opened(const QStringList& changedFiles);
    void stagesChanged();
    void resultsChanged();
    void failed(const QString& message);
    /// What has gone wrong with the model in this run; empty as a run starts.
    void modelWarned(const QStringList& warnings);
    /// The id of an entry or a solved bug in the memory.
    void memoryRequested(const QString& id);
    void pinpointed();
    void notesChanged();
    void solved(const QString& id, const QStringList& culprits);

private:
    void load(std::function<OpenedInvestigation(const Task&)> work);
    void open(OpenedInvestigation loaded);
    void runBuiltIn(Stage first, Stage last);
    /// Runs every stage with the opinions that there are, and then asks for those wanted up to `last`, if any.
    /// The opinions from `redone` on are forgotten once the model can be asked again.
    void rankThenConsult(std::optional<Stage> last, bool asksAfresh, std::optional<Stage> redone = {});
    void consult(Stage last, const std::shared_ptr<Conversation>& conversation);
    void gatherClues(const Techniques& techniques, const std::optional<RunPlan>& plan,
                     const std::shared_ptr<Conversation>& conversation);
    void publish(std::shared_ptr<const Results> results);
    void save();
    void changeDismissed(const QString& title, const QStringList& dismissed);
    void applyGrouping(const Grouping& grouping);
    /// Brings the investigation in line with the memory, as soon as no other work is running.
    void recall();
    void adopt(const QList<SimilarBug>& similarBugs);

    Autosaver m_autosaver;
    ModelAccess m_modelAccess;
    MemoryDocument m_memory;
    Job m_job;
    Job m_recalling;
    Selection m_selection;
    QTimer m_saveTimer;
    QUndoStack m_history;
    Notes m_notes;
    /// The row of the ranking to go to once it is published; -1 to stay.
    int m_nextRow = -1;
    std::optional<Investigation> m_investigation;
    std::shared_ptr<const Results> m_results;
    std::optional<Stage> m_runningStage;
    std::optional<Stage> m_failedStage;
    std::shared_ptr<Budget> m_budget = std::make_shared<Budget>();
    std::shared_ptr<Conversation> m_conversation;
    Stage m_lastWanted = Stage::Confirmation;
    /// Where the ranking put the selection.
    Location m_offeredPlace;
    int m_pinpointRun = -1;
    bool m_isProvisional = false;
    bool m_isUpdate = false;
    bool m_isSaved = false;
    bool m_isImporting = false;
    bool m_isRecallDue = false;
};

} // namespace faultline
