#include "session/Session.h"

#include "bug/ImportBug.h"
#include "investigation/Recall.h"
#include "investigation/saving/SavedFile.h"
#include "session/Example.h"
#include "support/Error.h"
#include "support/Tr.h"
#include "workflows/Consent.h"

#include <QTemporaryDir>

namespace faultline {

Investigation importRequested(const ImportRequest& request, const Task& task)
{
    QStringList reports = request.reports;
    std::optional<QTemporaryDir> scratch;
    if (!request.pastedText.trimmed().isEmpty()) {
        QFile pasted(scratch.emplace().filePath(Tr::tr("pasted text")));
        if (!pasted.open(QIODevice::WriteOnly) || pasted.write(request.pastedText.toUtf8()) < 0)
            throw cannotWrite(pasted.fileName(), pasted.errorString());
        reports << pasted.fileName();
    }
    const std::shared_ptr<const Bug> bug = importBug(request.projectFolder, reports, task);
    Choices choices{.changes = changedLinesOf(*bug, {}, task)};
    recallMemory(*bug, choices);
    return {bug, choices};
}

Session::Session(QObject* parent) : QObject(parent)
{
    m_saveTimer.setSingleShot(true);
    m_saveTimer.setInterval(500);
    connect(&m_saveTimer, &QTimer::timeout, this, &Session::save);
    connect(&m_selection, &Selection::locationChanged, &m_saveTimer, qOverload<>(&QTimer::start));
    connect(&m_selection, &Selection::levelChanged, &m_saveTimer, qOverload<>(&QTimer::start));
    connect(&m_autosaver, &Autosaver::failed, this, &Session::failed);
    connect(&m_modelAccess, &ModelAccess::failed, this,
            [this](const QString& message) { Q_EMIT modelWarned({message}); });
    connect(&m_memory, &MemoryDocument::failed, this, &Session::failed);
    connect(&m_memory, &MemoryDocument::entriesChanged, this, &Session::recall);
    connect(&m_memory, &MemoryDocument::solvedChanged, this, &Session::recall);
    connect(&m_job, &Job::runningChanged, this, [this](bool isRunning) {
        if (!isRunning && m_isRecallDue)
            recall();
    });
    connect(&m_job, &Job::runningChanged, this, &Session::stagesChanged);
    connect(&m_job, &Job::runningChanged, this, [this] { m_isImporting = false; });
    connect(&m_job, &Job::failed, this, [this](const QString& message) {
        m_failedStage = m_runningStage;
        Q_EMIT failed(message);
    });
}

Session::~Session()
{
    // Notes on a run that is still going have not been saved yet.
    const bool isUnsavedWork = m_isProvisional && m_results && m_notes != Notes();
    if (isUnsavedWork) {
        m_autosaver.add(*m_investigation);
        m_isSaved = true;
    }
    if (isUnsavedWork || m_saveTimer.isActive())
        save();
}

void Session::import(const ImportRequest& request)
{
    Q_EMIT importStarted(request);
    load([request](const Task& task) {
        const auto saved = std::ranges::find_if(request.reports, isSavedFile);
        return saved == request.reports.end() ? OpenedInvestigation{importRequested(request, task)}
                                              : openSavedFile(*saved, task);
    });
    m_isImporting = true;
}

void Session::openExample(const QString& name)
{
    load([name](const Task& task) { return OpenedInvestigation{importRequested({unpackExample(name)}, task)}; });
}

void Session::showRun(const Investigation& investigation, bool isLast)
{
    cancel();
    OpenedInvestigation loaded{investigation};
    m_isUpdate = std::exchange(m_isProvisional, !isLast);
    if (m_isUpdate) {
        Choices choices = m_investigation->choices();
        choices.similarBugs = investigation.choices().similarBugs;
        choices.changes = choices.changes.base.isEmpty() ? investigation.choices().changes : choices.changes;
        loaded.investigation.choose(choices);
        loaded.investigation = loaded.investigation.regrouped(choices.grouping);
        loaded.view = {m_selection.level(),
                       m_selection.location() == m_offeredPlace ? Location() : m_selection.location(), m_notes};
    }
    open(std::move(loaded));
}

void Session::keepRun()
{
    if (std::exchange(m_isProvisional, false) && m_results)
        publish(m_results);
}

void Session::reopen(qint64 id)
{
    if (m_saveTimer.isActive())
        save();
    load([store = m_autosaver.store(), id](const Task& task) { return store.open(id, task); });
}

void Session::load(std::function<OpenedInvestigation(const Task&)> work)
{
    Q_EMIT loadStarted();
    m_runningStage.reset();
    m_modelAccess.abandon();
    m_job.start(std::move(work), [this](OpenedInvestigation loaded) {
        m_isUpdate = m_isProvisional = false;
        open(std::move(loaded));
    });
}

void Session::open(OpenedInvestigation loaded)
{
    if (m_saveTimer.isActive())
        save();
    if (loaded.storedAs.id == 0 && !loaded.isRestored && profile()) {
        Choices choices = loaded.investigation.choices();
        choices.engine = m_investigation->choices().engine;
        choices.profile = profile()->id;
        choices.asksModel = m_investigation->choices().asksModel;
        loaded.investigation.choose(choices);
    }
    m_budget = std::make_shared<Budget>();
    // The views point into the old bug until they have heard of the new one.
    const auto old = std::exchange(m_investigation, std::move(loaded.investigation));
    m_results.reset();
    m_notes = loaded.view.notes;
    m_nextRow = -1;
    if (!m_isUpdate)
        m_history.clear();
    m_isSaved = loaded.storedAs.id != 0;
    m_autosaver.resume(loaded.storedAs);
    m_selection.reset();
    m_recalling.cancel();
    m_memory.open(m_investigation->bug().sources().folder());
    Q_EMIT resultsChanged();
    Q_EMIT opened(loaded.changedFiles);
    Q_EMIT notesChanged();
    m_selection.setLevel(loaded.view.level);
    m_selection.moveTo(loaded.view.location);
    // Reopening shows what the model said then, and sends nothing.
    if ((m_isSaved || m_isProvisional || loaded.isRestored) && usesModel(m_investigation->choices().engine))
        rankThenConsult(std::nullopt, false);
    else
        run(Stage::Review, Stage::Confirmation);
}

void Session::choose(const Choices& choices)
{
    if (!m_investigation || choices == m_investigation->choices())
        return;
    // A stage in flight has the old choices, and its result would undo this edit.
    m_modelAccess.abandon();
    if (runningStage() || isPinpointing())
        m_job.cancel();
    m_investigation->choose(choices);
    m_saveTimer.start();
    Q_EMIT stagesChanged();
}

void Session::compareWith(const QString& base)
{
    m_runningStage.reset();
    m_job.start([copy = *m_investigation, base](const Task& task) { return changedLinesOf(copy.bug(), base, task); },
                [this](ChangedLines changes) {
                    Choices choices = m_investigation->choices();
                    choices.changes = std::move(changes);
                    choose(choices);
                    run(Stage::Condensation, Stage::Confirmation);
                    if (!choices.changes.problem.isEmpty())
                        Q_EMIT failed(choices.changes.problem);
                });
}

void Session::cancel()
{
    m_modelAccess.abandon();
    m_job.cancel();
}

void Session::run(Stage first, Stage last, bool asksAfresh)
{
    if (!m_investigation)
        return;
    while (first != Stage::Review && !m_investigation->isDone(Stage(int(first) - 1)))
        first = Stage(int(first) - 1);
    m_failedStage.reset();
    Q_EMIT modelWarned({});
    if (!usesModel(m_investigation->choices().engine))
        return runBuiltIn(first, last);
    // Answers that cannot be had again, as those in a file from elsewhere, stay.
    if (profile() && consentOf(*profile(), m_investigation->bug().sources().folder()) == Consent::Given)
        m_investigation->forgetOpinions(first);
    m_lastWanted = last;
    rankThenConsult(last, asksAfresh, m_investigation->opinion(first) ? std::optional(first) : std::nullopt);
}

void Session::runBuiltIn(Stage first, Stage last)
{
    m_runningStage = first;
    using Outcome = std::pair<Investigation, std::shared_ptr<const Results>>;
    m_job.start(
        [copy = *m_investigation, first](const Task& task) mutable {
            copy.run(first, task);
            return Outcome(copy, first == Stage::Confirmation ? std::make_shared<const Results>(copy, task) : nullptr);
        },
        [this, first, last](Outcome outcome) {
            m_investigation = std::move(outcome.first);
            if (outcome.second)
                publish(std::move(outcome.second));
            if (first < last)
                runBuiltIn(Stage(int(first) + 1), last);
        });
}

void Session::publish(std::shared_ptr<const Results> results)
{
    m_results = std::move(results);
    Q_EMIT resultsChanged();
    // Late results never take the selection from the user.
    const std::vector<Suspect>& suspects = m_results->suspects(m_selection.level());
    if (!m_selection.location().isValid() && !suspects.empty())
        m_selection.goTo(m_offeredPlace = {suspects.front().file(), suspects.front().focusLine});
    if (const int row = std::exchange(m_nextRow, -1); row >= 0 && row < int(suspects.size()))
        m_selection.goTo({suspects[row].file(), suspects[row].focusLine});
    // Saved only now, when all the source that it needs has been read.
    if (!m_isProvisional && !std::exchange(m_isSaved, true))
        m_autosaver.add(*m_investigation);
    save();
}

void Session::save()
{
    m_saveTimer.stop();
    if (m_investigation && m_isSaved)
        m_autosaver.update(*m_investigation, view());
}

void Session::setNotes(Notes notes)
{
    m_notes = std::move(notes);
    m_saveTimer.start();
    Q_EMIT notesChanged();
}

void Session::follow(const Link& link)
{
    if (!link.memory.isEmpty()) {
        m_memory.open(m_investigation->bug().sources().folder());
        m_memory.reload([this, id = link.memory] { Q_EMIT memoryRequested(id); });
    } else if (link.test < 0) {
        m_selection.goTo(link.location);
    } else {
        m_selection.chooseTest(link.test);
    }
}

} // namespace faultline
