#pragma once

#include "investigation/Investigation.h"
#include "investigation/Pinpoint.h"
#include "learning/SolvedBugs.h"
#include "llm/Provider.h"

namespace faultline {

/// Whether a faulty method is among the suspects at all, and then in the 60 classes of each cut.
struct CutOutcome {
    bool isFindable = false;
    bool byRanker = false;
    /// MemFL's: the classes with the highest share of methods that failing tests ran.
    bool byPapersRule = false;
};

/// What one ranking asked of a model.
struct ModelOutcome {
    Usage usage;
    /// Of those, for summaries.
    qint64 asidePromptTokens = 0;
    int rounds = 0;
    QStringList problems;
    QStringList awaitedFiles;
};

ModelOutcome outcomeOf(const Transcript& transcript);

/// How one ranking of one bug did.
struct ScoredBug {
    QString bug;
    QString project;
    int seed = 0;
    Level level = Level::Method;
    EvidenceShown shown = EvidenceShown::Everything;
    /// Of the best faulty suspect, after every innocent one that ties with it; 0 if none is listed.
    int rank = 0;
    int suspects = 0;
    double seconds = 0;
    std::optional<Confidence> confidence;
    /// Why there was no ranking. It counts as a miss.
    QString error;
    CutOutcome cut;
    std::optional<ModelOutcome> model;
    /// What pinpointing could not do.
    QStringList warnings;
    bool isFixed = false;
};

struct EvaluationSettings {
    /// With a ranker here, or a formula for an engine, nothing is trained.
    EngineSettings ranking;
    QList<Level> levels;
    QList<EvidenceShown> shown;
    /// 0 leaves one project out at a time; otherwise the bugs of each project are dealt into this many folds.
    int folds = 0;
    int seeds = 1;
    /// For memory, instead of folds: the older half of a project's bugs teaches, and the newer half is ranked.
    bool goesByDate = false;
    /// Signal families to train without.
    QStringList without;
    /// Projects or bugs to score; empty for all. The others still serve for training.
    QStringList only;
    /// For an engine that asks a model.
    std::shared_ptr<Provider> provider;
    Techniques techniques;
    /// How to run a bug's tests, given its folder.
    std::function<std::optional<RunPlan>(const QString& folder)> planFor;
    /// If not empty, each bug's clues are kept in this folder, and used again.
    QString cluesFolder;
};

/// With a count of 0, each project is a fold; otherwise each project's bugs are dealt into that many.
std::vector<int> foldsOf(const std::vector<SolvedBug>& bugs, int count, int seed);

/// For each bug, a ranker for each seed that has not seen its fold; null for a bug that is not `scored`.
using Rankers = std::vector<std::shared_ptr<const Ranker>>;
std::vector<Rankers> trainFolds(const std::vector<SolvedBug>& bugs, const std::vector<int>& scored,
                                const EvaluationSettings& settings, const Task& task);

/// Pinpoints as the settings say, or takes the clues that were kept.
void pinpointIn(const EvaluationSettings& settings, const QString& bugId, Investigation& investigation,
                Conversation* conversation, const Task& task);

/// Puts each bug through the same stages as `locate`, with a ranker that has not seen it.
std::vector<ScoredBug> evaluate(const std::vector<SolvedBug>& bugs, const EvaluationSettings& settings,
                                const Task& task);

} // namespace faultline
