#include "session/InvestigationDocument.h"

#include "session/Job.h"

namespace faultline {

QString InvestigationDocument::projectFolder() const
{
    return m_investigation ? m_investigation->bug().sources().folder() : QString();
}

const Suspect* InvestigationDocument::chosenSuspect() const
{
    return m_results ? m_results->suspectAt(m_selection.location(), m_selection.level()) : nullptr;
}

void InvestigationDocument::open(Investigation investigation, const ViewState& view, Opening opening)
{
    Q_EMIT aboutToOpen();
    // The views point into the old bug until they have heard of the new one.
    auto old = std::pair(std::exchange(m_investigation, std::move(investigation)), std::exchange(m_results, {}));
    m_opening = std::move(opening);
    m_notes = view.notes;
    m_mended.clear();
    m_selection.reset();
    Q_EMIT resultsChanged();
    Q_EMIT opened();
    Q_EMIT notesChanged();
    m_selection.setLevel(view.level);
    m_selection.moveTo(view.location);
    Q_EMIT failuresChanged();
    Q_EMIT changed();
    Q_EMIT placeRestored();
    discardInBackground(std::move(old));
}

void InvestigationDocument::keepEarlyResults()
{
    if (!isFromRunningTests())
        return;
    m_opening.source = Opening::Reports;
    Q_EMIT earlyResultsKept();
    Q_EMIT changed();
}

void InvestigationDocument::setNotes(Notes notes)
{
    m_notes = std::move(notes);
    Q_EMIT notesChanged();
}

void InvestigationDocument::setMendedTests(const QStringList& names)
{
    if (std::exchange(m_mended, names) != names)
        Q_EMIT mendedChanged();
}

void InvestigationDocument::setInputs(const StageInputs& inputs)
{
    if (inputs == m_investigation->inputs())
        return;
    const Outdated outdated = m_investigation->setInputs(inputs);
    if (outdated.opinions)
        Q_EMIT promptsChanged();
    announceEdit();
}

void InvestigationDocument::setSettings(const EngineSettings& settings)
{
    StageInputs inputs = m_investigation->inputs();
    inputs.settings = settings;
    setInputs(inputs);
}

void InvestigationDocument::setEdits(const UserEdits& edits)
{
    StageInputs inputs = m_investigation->inputs();
    inputs.edits = edits;
    setInputs(inputs);
}

void InvestigationDocument::regroup(const Grouping& grouping)
{
    const auto old = std::exchange(m_investigation, m_investigation->regrouped(grouping));
    if (&old->bug() != &m_investigation->bug()) {
        m_results.reset();
        m_selection.forgetTest();
        Q_EMIT resultsChanged();
        Q_EMIT failuresChanged();
    }
    announceEdit();
}

void InvestigationDocument::setOpinion(Stage stage, const Opinion& opinion)
{
    m_investigation->setOpinion(stage, opinion);
    announceEdit();
}

void InvestigationDocument::forgetOpinions(Stage first)
{
    m_investigation->forgetOpinions(first);
    announceEdit();
}

void InvestigationDocument::setClues(std::shared_ptr<const Clues> clues)
{
    m_investigation->setClues(std::move(clues));
    announceEdit();
}

void InvestigationDocument::announceEdit()
{
    Q_EMIT edited();
    Q_EMIT changed();
}

void InvestigationDocument::takeRanked(Investigation investigation, std::shared_ptr<const Results> results)
{
    m_investigation = std::move(investigation);
    if (!results) {
        Q_EMIT changed();
        return;
    }
    // The views point into the old results, too.
    auto old = std::exchange(m_results, std::move(results));
    Q_EMIT resultsChanged();
    Q_EMIT changed();
    // Late results never take the selection from the user.
    const std::vector<Suspect>& suspects = m_results->suspects(m_selection.level());
    if (!m_selection.location().isValid() && !suspects.empty()) {
        m_offeredPlace = m_results->placeToShow(suspects.front());
        m_selection.goTo(m_offeredPlace);
    }
    Q_EMIT ranked();
    discardInBackground(std::move(old));
}

int InvestigationDocument::shownTest() const
{
    const std::vector<Symptom>& symptoms = investigation()->bug().symptoms();
    return m_selection.test() >= 0 || symptoms.empty() ? m_selection.test() : symptoms.front().test;
}

} // namespace faultline
