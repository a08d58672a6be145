#pragma once

#include "llm/Transcript.h"

#include <optional>

namespace faultline {

/// A model's view of one suspect.
struct Hypothesis {
    /// By methodKey.
    QString method;
    QString text;
    /// Those of the lines it cites that the method has.
    QList<int> lines;
    QString check;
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
    /// Its share of the final order.
    double weight = 0;
    Transcript transcript;
    /// Memory that could not be read or written.
    QStringList warnings;

    QJsonObject toJson() const;
    static Opinion fromJson(const QJsonValue& json);
};

} // namespace faultline
