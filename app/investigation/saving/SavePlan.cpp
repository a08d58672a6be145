#include "investigation/saving/SavePlan.h"

#include "investigation/HandedOnFiles.h"
#include "investigation/RankedGroups.h"
#include "investigation/saving/ReceivedFolder.h"
#include "source/Indexer.h"

namespace faultline {

Investigation asExercise(const Investigation& investigation)
{
    StageInputs inputs = investigation.inputs();
    const bool hadChanges = !inputs.changes.lines.isEmpty();
    inputs.changes = {};
    if (hadChanges && usesModel(inputs.settings.engine))
        inputs.settings.engine = Engine::Builtin;
    QMap<QString, FailureRecord> records = hadChanges ? QMap<QString, FailureRecord>() : investigation.records();
    for (FailureRecord& record : records)
        record.clues.reset();
    Investigation exercise(investigation.sharedWholeRun(), inputs);
    exercise.setRecords(records);
    return exercise;
}

SavePlan planSave(Investigation investigation, ViewState view, const IgnoreRules& rules, const Task& task)
{
    // A student who hands an exercise back has nothing to hide.
    const bool isStudents =
        isReceived(investigation.bug().sources().folder()) && investigation.changes().lines.isEmpty();
    if (!view.notes.exercise.isEmpty() && !isStudents) {
        investigation = asExercise(investigation);
        view.location = {};
    }
    investigation.catchUp(task);
    const Bug& run = investigation.wholeRun();
    QStringList paths = filesBehindRanking(investigation) + run.lines().files();
    // Without coverage, each set of failures leads to files of its own.
    if (!run.evidence().hasSpectrum()) {
        Investigation whole = investigation.regrouped({});
        whole.run(Stage::Confirmation, task);
        paths << filesOfSuspects(whole);
        for (const RankedGroup& group : rankGroups(investigation, Level::Method, 1, task))
            paths << filesOfSuspects(group.investigation);
    }
    // A note can be put on any file, and one of settings may hold keys.
    for (const Location& place : view.notes.atLines.keys() + QList{view.notes.exercise.fault}) {
        if (isIndexable(place.file))
            paths << place.file;
    }
    paths.removeIf([&](const QString& path) { return !run.sources().contains(path); });
    for (const ApprovedEntry& entry : investigation.memory().approved)
        paths << pathOfEntry(entry.id);
    return {investigation, view, OutgoingFiles::among(paths, rules, task)};
}

SavePlan planSave(Investigation investigation, ViewState view, const Task& task)
{
    const IgnoreRules rules(investigation.bug().sources().folder());
    return planSave(std::move(investigation), std::move(view), rules, task);
}

} // namespace faultline
