#pragma once

#include "evaluation/Evaluation.h"

#include <QJsonObject>

namespace faultline {

inline constexpr std::array topCuts = {1, 3, 5, 10};

/// Of trials at one level with one kind of evidence. All are means over the seeds.
struct Metrics {
    int bugs = 0;
    int errors = 0;
    /// Bugs with a fault within each of topCuts.
    std::array<double, topCuts.size()> top{};
    double reciprocalRank = 0;
    /// The mean share of the listed suspects looked at up to the fault, and the mean number of innocent ones
    /// among them. A miss costs the whole list.
    double exam = 0;
    double wastedEffort = 0;
    double medianSeconds = 0;
    /// Bugs with a faulty method among the suspects, and those of them that each cut to 60 classes kept.
    double findable = 0;
    double keptByRanker = 0;
    double keptByPapersRule = 0;

    /// For one bug: means, and medians that leave summaries out.
    struct Model {
        double promptTokens = 0;
        double replyTokens = 0;
        double cost = 0;
        double medianPromptTokens = 0;
        double medianRounds = 0;
        /// Bugs for which some request failed.
        double fallbacks = 0;
    };
    std::optional<Model> model;
};

Metrics metricsOf(const std::vector<ScoredBug>& trials);

/// What was promised against what came true, for trials whose confidence lies in one fifth of the range.
struct Reliability {
    int trials = 0;
    double promised = 0;
    double observed = 0;
};

/// `cut` is 1 or 5.
std::array<Reliability, 5> reliabilityOf(const std::vector<ScoredBug>& trials, int cut);

/// One measure of two runs, over the bugs that both have.
struct Comparison {
    QString measure;
    int bugs = 0;
    double first = 0;
    double second = 0;
    /// Two-sided, from a seeded permutation test that swaps the runs within bugs.
    double p = 1;
    /// Cohen's d for paired samples: the mean of second - first over its standard deviation.
    /// Missing if all differences are one and the same, other than 0.
    std::optional<double> effectSize;

    QJsonObject toJson() const
    {
        return {{"measure", measure},
                {"first", first},
                {"second", second},
                {"p", p},
                {"effectSize", effectSize ? *effectSize : QJsonValue()}};
    }
};

/// Top-1, Top-5, the reciprocal rank, EXAM, Top-10 and wasted effort.
std::vector<Comparison> compare(const std::vector<ScoredBug>& first, const std::vector<ScoredBug>& second);

} // namespace faultline
