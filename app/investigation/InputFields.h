#pragma once

#include "investigation/StageInputs.h"
#include "support/FieldCount.h"

#include <tuple>

/// The one list of the fields of StageInputs. Saving and marking stages stale both go by it, and it does not compile
/// while a field is missing.
namespace faultline::inputFields {

template <typename Part, typename Value>
struct Unsaved {
    Value Part::*member;
    Outdated outdates;
};

template <typename Part, typename Value>
struct Saved : Unsaved<Part, Value> {
    /// Part of two stored formats: the user's store and the saved file.
    const char* key;
};

template <typename Part, typename Value>
constexpr Saved<Part, Value> saved(Value Part::*member, const char* key, Outdated outdates)
{
    return {{member, outdates}, key};
}

template <typename Part, typename Value>
constexpr Unsaved<Part, Value> unsaved(Value Part::*member, Outdated outdates)
{
    return {member, outdates};
}

// No change makes the review stale, as it is cheap and is written anew at once.
inline constexpr Outdated nothing;
inline constexpr Outdated finalOrder{.stages = Stage::Confirmation};
inline constexpr Outdated lastPrompt{.stages = Stage::Condensation, .opinions = Stage::Confirmation};
inline constexpr Outdated scores{.stages = Stage::Condensation, .opinions = Stage::Condensation};
inline constexpr Outdated measurements{
    .stages = Stage::Condensation, .opinions = Stage::Condensation, .assessment = true};
inline constexpr Outdated everyPrompt{.stages = Stage::Condensation, .opinions = Stage::Review};
inline constexpr Outdated model{
    .stages = Stage::Condensation, .opinions = Stage::Review, .opinionsOnOtherGroups = true};

inline constexpr std::tuple ofSettings = {
    saved(&EngineSettings::engine, "engine", model),
    saved(&EngineSettings::formula, "formula", scores),
    saved(&EngineSettings::profile, "profile", model),
    // Switching an earlier stage outdates more, which outdatedBy adds.
    saved(&EngineSettings::asksModel, "builtInStages", lastPrompt),
    // Only the command line sets these three, for one run.
    unsaved(&EngineSettings::ranker, measurements),
    unsaved(&EngineSettings::skipsCondensation, lastPrompt),
    unsaved(&EngineSettings::agent, lastPrompt),
    // It is switched off only to compare, and must not stay off unnoticed.
    unsaved(&EngineSettings::usesMemory, everyPrompt),
};

inline constexpr std::tuple ofEdits = {
    // It is saved among the shelved ones.
    unsaved(&UserEdits::reviewText, scores),
    saved(&UserEdits::verdicts, "verdicts", lastPrompt),
    saved(&UserEdits::dismissed, "dismissed", finalOrder),
    // Only Investigation::regrouped changes these two, and it starts the stages afresh where it must.
    saved(&UserEdits::grouping, "groups", nothing),
    saved(&UserEdits::shelvedReviews, "shelvedReviews", nothing),
};

inline constexpr std::tuple ofChanges = {
    saved(&ChangedLines::base, "changeBase", measurements),
    saved(&ChangedLines::lines, "changedLines", measurements),
    unsaved(&ChangedLines::problem, nothing),
};

// Memory is read from the project whenever an investigation opens.
inline constexpr std::tuple ofMemory = {
    unsaved(&RecalledMemory::approved, everyPrompt),
    unsaved(&RecalledMemory::similarBugs, nothing),
};

template <typename Part, typename... Fields, typename Visitor>
void forEachIn(Part StageInputs::*part, const std::tuple<Fields...>& fields, Visitor& visit)
{
    static_assert(sizeof...(Fields) == fieldCount<Part>(), "Give the new field a row in InputFields.h");
    std::apply([&](const Fields&... field) { (visit(part, field), ...); }, fields);
}

/// Calls `visit(part, field)` for each. Its value is `(inputs.*part).*field.member`.
template <typename Visitor>
void forEach(Visitor visit)
{
    static_assert(fieldCount<StageInputs>() == 4, "Give the new part a list, and a line here");
    forEachIn(&StageInputs::settings, ofSettings, visit);
    forEachIn(&StageInputs::edits, ofEdits, visit);
    forEachIn(&StageInputs::changes, ofChanges, visit);
    forEachIn(&StageInputs::memory, ofMemory, visit);
}

} // namespace faultline::inputFields
