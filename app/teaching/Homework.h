#pragma once

#include "bug/Bug.h"
#include "teaching/ExerciseSolution.h"

namespace faultline {

inline const QString homeworkExtension = QStringLiteral(".homework");

/// What can help a student. The last two name the fault's file and method, so only practice has them.
enum class Aid { Ranking, Heat, Reasons, File, Method };

/// In the order of Aid.
inline const QStringList aidIds = {"ranking", "heat", "reasons", "file", "method"};

QString nameOf(Aid aid);
QStringList idsOf(const QList<Aid>& aids);
/// Unknown ids are passed over.
QList<Aid> aidsWithIds(const QStringList& ids);

/// The file that students get.
struct Homework {
    static constexpr int maxExercises = 50;

    struct Exercise {
        QString task;
        /// As packBug writes it.
        QByteArray pack;
        /// Only for practice.
        std::optional<ExerciseSolution> solution;
    };

    /// Ties hand-ins and the answer key to it. It has only letters, digits and dashes.
    QString id;
    QString title;
    QList<Aid> shown;
    QList<Aid> hints;
    QList<Exercise> exercises;

    /// The bug sees no file of this machine. Throws an Error if the exercise is damaged.
    std::shared_ptr<const Bug> open(int exercise, const Task& task) const;

    QByteArray toBytes() const;
    /// The file may come from anyone. Throws an Error that names it.
    static Homework read(const QString& path);
};

/// By its name or its first bytes.
bool isHomeworkFile(const QString& path);

} // namespace faultline
