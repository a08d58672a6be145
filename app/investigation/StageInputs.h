#pragma once

#include "bug/Groups.h"
#include "investigation/Stage.h"
#include "memory/Entry.h"
#include "ranking/Formula.h"
#include "stages/Condensation.h"
#include "stages/Opinion.h"
#include "stages/Review.h"

namespace faultline {

struct Ranker;

enum class Engine { Builtin, Spectrum, Memfl, Hierarchical, Agent, Direct };

/// "builtin", "spectrum", "memfl", "hierarchical", "agent", "direct", in the order of Engine.
const QStringList& engineIds();
bool usesModel(Engine engine);

// Every field below has a row in InputFields.h, which says how it is saved and what a change to it makes stale.

/// How the suspects are to be ranked.
struct EngineSettings {
    Engine engine = Engine::Builtin;
    const Formula* formula = &formulas().front();
    /// Null for the shipped one.
    std::shared_ptr<const Ranker> ranker;
    /// The id of the model's profile.
    QString profile;
    /// The stages at which the model is asked. All engines but MemFL ask only at the last.
    std::array<bool, allStages.size()> asksModel = {true, true, true};
    /// The paper's ablation: confirmation is shown the suspects uncondensed.
    bool skipsCondensation = false;
    AgentLimits agent;
    bool usesMemory = true;

    bool operator==(const EngineSettings&) const = default;
};

/// What the user has said about this bug.
struct UserEdits {
    std::optional<QString> reviewText;
    Verdicts verdicts;
    /// By dismissalOf.
    QStringList dismissed;
    Grouping grouping;
    /// Reviews that the user wrote for other sets of failures than the present one, by Investigation::failureSet.
    QMap<QString, QString> shelvedReviews;

    bool operator==(const UserEdits&) const = default;
};

/// What the project's memory holds for this bug.
struct RecalledMemory {
    QList<ApprovedEntry> approved;
    QList<SimilarBug> similarBugs;

    bool operator==(const RecalledMemory&) const = default;
};

/// With the bug, a model's opinions and Pinpoint's clues, these determine every result.
struct StageInputs {
    EngineSettings settings;
    UserEdits edits;
    ChangedLines changes;
    RecalledMemory memory;

    bool operator==(const StageInputs&) const = default;
};

/// What has to be done again once an input has changed.
struct Outdated {
    /// The first stage that must run again.
    std::optional<Stage> stages;
    /// The first stage whose prompts would be different now, so that the model's opinion no longer holds.
    std::optional<Stage> opinions;
    /// The ranker must measure its signals again.
    bool assessment = false;
    /// What one model said of other groups of failures must not pass for another model's.
    bool opinionsOnOtherGroups = false;
};

Outdated outdatedBy(const StageInputs& before, const StageInputs& after);

} // namespace faultline
