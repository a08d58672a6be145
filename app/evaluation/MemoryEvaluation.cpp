#include "evaluation/MemoryEvaluation.h"

#include "learning/EntryEffect.h"
#include "ranking/ScoringModel.h"

namespace faultline {
namespace {

constexpr int defaultFolds = 5;

QList<ApprovedEntry> asApproved(const QList<Proposal>& proposals)
{
    QList<ApprovedEntry> approved;
    for (const Proposal& proposal : proposals)
        approved << ApprovedEntry{{}, proposal.advice};
    return approved;
}

/// One project's bugs.
class ProjectEvaluation {
public:
    ProjectEvaluation(std::vector<SolvedBug> bugs, const EvaluationSettings& settings,
                      std::shared_ptr<const Ranker> ranker, LearningSchedule schedule, const Task& task)
        : m_bugs(std::move(bugs)), m_settings(settings), m_inputs{settings.ranking}, m_schedule(schedule), m_task(task)
    {
        m_inputs.settings.ranker = std::move(ranker);
        QStringList problems;
        if (!settings.provider)
            m_replays = replaysOf(m_bugs, m_inputs.settings.ranker, problems, task);
        if (!problems.isEmpty())
            throw Error(ErrorCode::BadInput, problems.first());
    }

    MemoryScores runFold(int seed, int fold, int count) const
    {
        const std::vector<int> folds = m_settings.goesByDate ? newerHalfFirst() : foldsOf(m_bugs, count, seed);
        std::vector<SolvedBug> seen;
        Replays seenReplays;
        for (size_t index = 0; index < m_bugs.size(); ++index) {
            if (folds[index] == fold)
                continue;
            seen.push_back(m_bugs[index]);
            if (!m_settings.provider)
                seenReplays.push_back(m_replays[index]);
        }
        MemoryScores trials;
        QList<ApprovedEntry> approved;
        if (!m_settings.provider) {
            approved = asApproved(learnWithoutModel(seenReplays, {}, m_task.silenced()));
        } else if (!seen.empty() && seen.size() < m_bugs.size()) {
            Conversation conversation(m_settings.provider);
            const ModelLearning learned =
                learnWithModel(seen, {}, m_inputs, m_schedule, conversation, m_task.silenced());
            approved = asApproved(learned.proposals);
            trials.learning = learned.transcript;
            if (learned.transcript.awaited())
                return trials;
        }
        for (size_t index = 0; index < m_bugs.size(); ++index) {
            if (folds[index] == fold) {
                trials.without.push_back(trialOf(index, seed, {}));
                trials.with.push_back(trialOf(index, seed, approved));
            }
        }
        return trials;
    }

private:
    /// As folds: 0 for the newer half, and 1 for the older.
    std::vector<int> newerHalfFirst() const
    {
        std::vector<int> folds(m_bugs.size());
        std::fill_n(folds.begin(), folds.size() / 2, 1);
        return folds;
    }

    ScoredBug trialOf(size_t index, int seed, const QList<ApprovedEntry>& approved) const
    {
        ScoredBug trial{.bug = m_bugs[index].id, .project = m_bugs[index].project, .seed = seed};
        if (!m_settings.provider) {
            trial.rank = m_replays[index]->rankWith(approved);
            trial.suspects = int(m_replays[index]->candidates.size());
            return trial;
        }
        StageInputs inputs = m_inputs;
        inputs.memory.approved = approved;
        Conversation conversation(m_settings.provider);
        Transcript transcript;
        std::tie(trial.rank, trial.suspects) =
            rankWithModel(m_bugs[index], inputs, conversation, transcript, m_task.silenced());
        trial.model = outcomeOf(transcript);
        trial.seconds = transcript.seconds;
        return trial;
    }

    const std::vector<SolvedBug> m_bugs;
    const EvaluationSettings& m_settings;
    StageInputs m_inputs;
    const LearningSchedule m_schedule;
    const Task& m_task;
    Replays m_replays;
};

} // namespace

MemoryScores evaluateMemory(const std::vector<SolvedBug>& bugs, const EvaluationSettings& settings,
                            LearningSchedule schedule, const Task& task)
{
    const std::vector<int> scored =
        settings.only.isEmpty() ? rowsFrom(0, int(bugs.size())) : bugsNamed(bugs, settings.only);
    EvaluationSettings byProject = settings;
    byProject.folds = 0;
    byProject.seeds = 1;
    const std::vector<Rankers> rankers = settings.ranking.ranker
                                             ? std::vector(bugs.size(), Rankers{settings.ranking.ranker})
                                             : trainFolds(bugs, scored, byProject, task);
    std::map<QString, std::vector<int>> projects;
    for (const int bug : scored)
        projects[bugs[bug].project].push_back(bug);

    const int folds = settings.goesByDate ? 1 : settings.folds ? settings.folds : defaultFolds;
    MemoryScores all;
    for (const auto& [project, members] : projects) {
        std::vector<SolvedBug> own;
        std::ranges::transform(members, std::back_inserter(own), [&](int bug) { return bugs[bug]; });
        std::ranges::stable_sort(own, {}, &SolvedBug::date);
        const ProjectEvaluation evaluation(std::move(own), settings, rankers[members.front()].front(), schedule, task);
        task.report(Tr::tr("Learning from the bugs of %1").arg(project));
        std::vector<MemoryScores> parts(size_t(folds) * settings.seeds);
        forEachInParallel(int(parts.size()), task,
                          [&](int job) { parts[job] = evaluation.runFold(1 + job / folds, job % folds, folds); });
        for (const MemoryScores& part : parts) {
            std::ranges::copy(part.without, std::back_inserter(all.without));
            std::ranges::copy(part.with, std::back_inserter(all.with));
            all.learning += part.learning;
        }
    }
    return all;
}

} // namespace faultline
