#include "workflows/MakeHomework.h"

#include "investigation/saving/SavedFile.h"
#include "learning/SolvedBugs.h"
#include "memory/SolvedStore.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QFileInfo>
#include <QUuid>

namespace faultline {
namespace {

ExerciseDraft draftOfSolvedBug(const SolvedBug& solved, const Task& task)
{
    ExerciseDraft draft{Tr::tr("“%1”").arg(elided(solved.title, 60)), solved.open(task), {}, solved.patch};
    for (const Fault& fault : solved.faults) {
        for (const int line : fault.lines)
            draft.faultyLines << Location{fault.file, line};
    }
    return draft;
}

ExerciseDraft draftOfExerciseFile(const QString& path, const Task& task)
{
    const OpenedInvestigation opened = openSavedFile(path, task);
    const Exercise& exercise = opened.view.notes.exercise;
    return {
        QFileInfo(path).fileName(), opened.investigation.sharedBug(), {exercise.fault}, exercise.answer, exercise.task};
}

QString plantAndTell(const HomeworkRequest& request, ExerciseSet& exercises, const Task& task)
{
    const int planted = plantFaults(request.chosen.plan, request.planting, exercises, task);
    if (planted > 0)
        rememberIfGiven(request.chosen);
    if (planted == request.planting.faults)
        return {};
    return Tr::tr("%1 of %2 faults could be planted before the time or the suitable code ran out.")
        .arg(grouped(planted), grouped(request.planting.faults));
}

ExerciseSet gatherExercises(const HomeworkRequest& request, QStringList& warnings, const Task& task)
{
    ExerciseSet exercises(!request.isPractice);
    for (const QString& path : request.exerciseFiles)
        warnings << exercises.add(draftOfExerciseFile(path, task), task.silenced());
    if (!request.solvedBugs.isEmpty()) {
        for (const SolvedBug& solved : onlyNamed(solvedBugsOf(request.projectFolder, warnings), request.solvedBugs)) {
            task.report(Tr::tr("Making an exercise of %1").arg(solved.id));
            warnings << exercises.add(draftOfSolvedBug(solved, task.silenced()), task.silenced());
        }
    }
    if (exercises.hasRefusedGiveaway())
        warnings.prepend(Tr::tr("Some bugs cannot share a homework for marks. They can for practice, and planted "
                                "faults are chosen so that they fit together."));
    if (request.planting.faults > 0)
        warnings << plantAndTell(request, exercises, task);
    warnings.removeAll(QString());
    return exercises;
}

} // namespace

MadeHomework makeHomework(const HomeworkRequest& request, const Task& task)
{
    if (!request.isPractice &&
        std::ranges::any_of(request.shown + request.hints, [](Aid aid) { return aid >= Aid::File; }))
        throw Error(
            ErrorCode::BadRequest,
            Tr::tr("Only homework for practice can name the faulty file or method, as that is a part of the answer."));
    MadeHomework made{
        {QUuid::createUuid().toString(QUuid::WithoutBraces), request.title, request.shown, request.hints}};
    made.homework.hints.removeIf([&](Aid aid) { return request.shown.contains(aid); });
    made.key = {made.homework.id, request.title};
    const ExerciseSet exercises = gatherExercises(request, made.warnings, task);
    if (exercises.drafts().isEmpty())
        throw Error(ErrorCode::NothingToDo,
                    (Tr::tr("There is no exercise to set.") + ' ' + made.warnings.mid(0, 3).join(' ')).trimmed());
    task.report(Tr::tr("Packing the exercises"));
    for (int index = 0; index < exercises.drafts().size(); ++index) {
        const ExerciseDraft draft = exercises.finished(index, task.silenced());
        ExerciseSolution solution = ExerciseSolution::of(draft.faultyLines, draft.bug->sources());
        solution.explanation = draft.explanation;
        const IgnoreRules rules(draft.bug->sources().folder());
        made.homework.exercises << Homework::Exercise{draft.task.isEmpty() ? request.task : draft.task,
                                                      packBug(*draft.bug, draft.paths, rules, task.silenced()),
                                                      request.isPractice ? std::optional(solution) : std::nullopt};
        made.key.solutions << solution;
        made.files << draft.paths;
    }
    made.files.sort();
    made.files.removeDuplicates();
    return made;
}

void checkRoomForKey(const QString& homeworkPath)
{
    if (QFileInfo::exists(keyPathOf(homeworkPath)))
        throw Error(ErrorCode::Conflict, Tr::tr("%1 is the key of an earlier homework, which cannot be marked without "
                                                "it. Choose another name, or delete it.")
                                             .arg(keyPathOf(homeworkPath)));
}

QString saveHomework(const MadeHomework& made, const QString& path)
{
    checkRoomForKey(path);
    writeAtomically(path, made.homework.toBytes());
    writeAtomically(keyPathOf(path), made.key.toBytes());
    return Tr::tr("Give %1 to your students. It has %n exercise(s). Keep %2 to yourself: it has the answers, and "
                  "marking needs it.",
                  nullptr, int(made.key.solutions.size()))
        .arg(path, keyPathOf(path));
}

} // namespace faultline
