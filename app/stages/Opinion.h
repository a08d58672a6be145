#pragma once

#include "evidence/Location.h"
#include "llm/Transcript.h"

#include <optional>

namespace faultline {

/// A model's view of one suspect.
struct Hypothesis {
    /// By methodKey.
    QString method;
    QString text;
    /// Those of the lines to change that the method has, the likeliest first.
    QList<int> lines;
    QString check;
    /// Its part of a vote; 0 where its place in the list decides.
    double share = 0;
    /// How sure the model says it is, from 0 to 1; 0 if it did not say.
    double confidence = 0;
};

/// One move of a model that searches the code.
struct SearchStep {
    int depth = 0;
    QString text;
    Location location;
    /// The search gave up here and went back.
    bool isDeadEnd = false;
};

struct AgentLimits {
    int runs = 5;
    /// With the one that answers.
    int steps = 6;

    bool operator==(const AgentLimits&) const = default;
};

/// What a model said at one stage, matched to the real code. It can only select and explain: whatever part is
/// missing leaves the built-in result as it is.
struct Opinion {
    /// The review, or the analysis behind the confirmation.
    QString text;
    /// By classKey and methodKey. A step that was skipped or failed has none.
    std::optional<QStringList> classes;
    std::optional<QStringList> shortlist;
    QStringList methods;
    /// Likeliest first.
    QList<Hypothesis> hypotheses;
    /// How far the model is believed.
    double weight = 0;
    Transcript transcript;
    /// Memory that could not be read or written.
    QStringList warnings;
    QList<SearchStep> path;

    QJsonObject toJson() const;
    static Opinion fromJson(const QJsonValue& json);
};

} // namespace faultline
