#include "investigation/Investigation.h"

#include "ranking/LearnedAssessment.h"
#include "stages/MemoryRules.h"
#include "support/Error.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QElapsedTimer>

namespace faultline {

const QStringList& engineIds()
{
    static const QStringList ids = {"builtin", "spectrum", "memfl", "hierarchical", "agent"};
    return ids;
}

const QStringList& stageIds()
{
    static const QStringList ids = {"review", "condensation", "confirmation"};
    return ids;
}

QString nameOf(Stage stage)
{
    return std::array{Tr::tr("Bug review"), Tr::tr("Condensation"), Tr::tr("Confirmation")}[size_t(stage)];
}

Investigation::Investigation(std::shared_ptr<const Bug> bug, Choices choices)
    : m_wholeRun(std::move(bug)), m_choices(std::move(choices))
{
    const QSet<int> leftOut = m_choices.grouping.leftOut(*m_wholeRun);
    m_bug = leftOut.isEmpty() ? m_wholeRun : m_wholeRun->without(leftOut);
    m_failureSet = fingerprintOf(namesOf(*m_bug, m_bug->evidence().failingTests()).join('\n').toUtf8());
    if (m_choices.shelvedReviews.contains(m_failureSet))
        m_choices.reviewText = m_choices.shelvedReviews.take(m_failureSet);
}

Investigation Investigation::regrouped(Grouping grouping) const
{
    Investigation next = *this;
    next.m_choices.grouping = std::move(grouping);
    if (next.m_choices.grouping.leftOut(*m_wholeRun) == m_choices.grouping.leftOut(*m_wholeRun))
        return next;
    if (const std::optional<QString> review = std::exchange(next.m_choices.reviewText, std::nullopt))
        next.m_choices.shelvedReviews[m_failureSet] = *review;
    next = Investigation(m_wholeRun, next.m_choices);
    next.setRecords(records());
    return next;
}

QMap<QString, FailureRecord> Investigation::records() const
{
    QMap<QString, FailureRecord> all = m_otherRecords;
    all[m_failureSet] = {m_opinions, m_clues};
    return all;
}

void Investigation::setRecords(QMap<QString, FailureRecord> records)
{
    const FailureRecord own = records.take(m_failureSet);
    m_opinions = own.opinions;
    m_clues = own.clues;
    m_otherRecords = std::move(records);
    m_freshStages = 0;
}

void Investigation::choose(Choices choices)
{
    // Only `regrouped` changes these.
    choices.grouping = m_choices.grouping;
    choices.shelvedReviews = m_choices.shelvedReviews;
    Choices old = std::exchange(m_choices, std::move(choices));
    const Choices& now = m_choices;
    // Similar bugs bear on nothing but the review's words.
    old.similarBugs = now.similarBugs;
    if (std::exchange(old.dismissed, now.dismissed) != now.dismissed)
        m_freshStages = std::min(m_freshStages, int(Stage::Confirmation));
    if (now != old) {
        const bool reweighs = now.formula != old.formula || now.ranker != old.ranker || now.changes != old.changes;
        if (reweighs || (now.engine == Engine::Spectrum) != (old.engine == Engine::Spectrum))
            m_assessment.reset();
        m_freshStages = std::min(m_freshStages, int(Stage::Condensation));

        // What one model said must not pass for another's.
        if (now.engine != old.engine || now.profile != old.profile) {
            for (FailureRecord& record : m_otherRecords)
                record.opinions = {};
        }
        // An opinion goes when what the model was shown for it has changed.
        const auto switches = [&](Stage stage) { return now.asksModel[size_t(stage)] != old.asksModel[size_t(stage)]; };
        if (now.engine != old.engine || now.profile != old.profile || switches(Stage::Review) ||
            now.approved != old.approved)
            forgetOpinions(Stage::Review);
        else if (reweighs || now.reviewText != old.reviewText || switches(Stage::Condensation))
            forgetOpinions(Stage::Condensation);
        else
            forgetOpinions(Stage::Confirmation);
    }
    // An edited review is itself the first stage's result.
    if (m_review)
        m_review = makeReview();
}

std::shared_ptr<const Review> Investigation::makeReview() const
{
    return std::make_shared<const Review>(
        reviewBug(*m_bug, m_choices.reviewText, opinion(Stage::Review), m_choices.similarBugs));
}

void Investigation::run(Stage last, const Task& task)
{
    for (m_freshStages = std::min(m_freshStages, int(last)); m_freshStages <= int(last); ++m_freshStages) {
        task.throwIfCancelled();
        QElapsedTimer timer;
        timer.start();
        if (Stage(m_freshStages) == Stage::Review)
            m_review = makeReview();
        else if (Stage(m_freshStages) == Stage::Condensation)
            runCondensation(task);
        else
            runConfirmation();
        m_seconds[m_freshStages] += double(timer.nsecsElapsed()) / 1e9;
    }
}

void Investigation::runConfirmation()
{
    const auto confirmation = m_condensation ? std::make_shared<Confirmation>(*m_bug, m_assessment, *m_condensation,
                                                                              m_opinions.back(), m_clues)
                                             : std::make_shared<Confirmation>(*m_bug, m_assessment, m_clues);
    confirmation->dismiss(m_choices.dismissed);
    m_confirmation = confirmation;
}

void Investigation::setClues(std::shared_ptr<const Clues> clues)
{
    m_clues = std::move(clues);
    m_freshStages = std::min(m_freshStages, int(Stage::Confirmation));
}

void Investigation::runCondensation(const Task& task)
{
    task.report(Tr::tr("Weighing the evidence"));
    if (m_choices.engine == Engine::Spectrum) {
        m_assessment = assessByFormula(*m_bug, *m_choices.formula);
        m_condensation.reset();
        return;
    }
    if (!m_assessment) {
        const QStringList changedFiles = m_bug->symptoms().empty() ? QStringList() : m_choices.changes.lines.keys();
        m_assessment =
            assessByRanker(*m_bug, m_choices.ranker ? m_choices.ranker : Ranker::shipped(), changedFiles, task);
    }
    Measurements measured;
    Condensation condensation = condenseWith(
        m_choices.approved, FailureFacts::of(*m_bug), candidates(),
        [&]() -> const Measurements& { return measured = measurements(); }, m_choices.verdicts);
    if (const Opinion* models = opinion(Stage::Condensation))
        joinOpinion(condensation, *models);
    m_condensation = std::make_shared<const Condensation>(std::move(condensation));
}

std::vector<Candidate> Investigation::candidates() const
{
    return applyRules(*m_bug, *m_assessment, *m_review, m_choices.changes);
}

bool Investigation::isPassingRun() const
{
    return m_bug->symptoms().empty() && m_bug->evidence().totals().passed() > 0;
}

QString Investigation::whyNoSuspects() const
{
    const Evidence& evidence = m_bug->evidence();
    if (isPassingRun())
        return Tr::tr("No test failed, so there is nothing to locate.");
    if (m_bug->symptoms().empty() && !evidence.hasTestReport)
        return Tr::tr("There is coverage, but no test results. Add the run's JUnit XML report.");
    if (m_bug->symptoms().empty())
        return Tr::tr("The reports hold no test that ran. That is not the same as passing.");
    if (m_confirmation && !m_confirmation->methods().empty())
        return {};
    if (m_choices.engine == Engine::Spectrum) {
        // Where only passing tests have coverage, the formula still has an answer: everything ties at 0.
        return evidence.hasPerTestCoverage() ? QString()
                                             : Tr::tr("A formula needs per-test coverage, and no test has any. The "
                                                      "built-in engine can work without it.");
    }
    return Tr::tr("Nothing in the failures leads to code in %1. Is that the right project folder?")
        .arg(m_bug->sources().folder());
}

} // namespace faultline
