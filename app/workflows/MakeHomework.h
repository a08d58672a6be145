#pragma once

#include "teaching/HandIn.h"
#include "teaching/PlantedFaults.h"
#include "workflows/ChoosePlan.h"

namespace faultline {

struct HomeworkRequest {
    QString projectFolder;
    QString title;
    /// For each exercise that has none of its own; empty for the usual one.
    QString task;
    /// The students' file then holds the answers.
    bool isPractice = false;
    QList<Aid> shown;
    QList<Aid> hints;

    /// The ids of solved bugs of the project.
    QStringList solvedBugs;
    /// Saved files that name their faulty line.
    QStringList exerciseFiles;
    Planting planting;
    /// Needed only for planting.
    ChosenPlan chosen;
};

struct MadeHomework {
    Homework homework;
    AnswerKey key;
    /// The source that goes with it, sorted.
    QStringList files;
    /// What was asked for and is not in it, and why.
    QStringList warnings;
};

/// Writes nothing. Throws an Error if there is no exercise in the end.
MadeHomework makeHomework(const HomeworkRequest& request, const Task& task);

/// Throws an Error if an answer key is in the way: without that, its own hand-ins could no longer be marked.
void checkRoomForKey(const QString& homeworkPath);
/// Writes the students' file, and the key beside it. Gives what to tell the teacher.
QString saveHomework(const MadeHomework& made, const QString& path);

} // namespace faultline
