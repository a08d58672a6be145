#pragma once

#include "teaching/Homework.h"

namespace faultline {

inline const QString handInExtension = QStringLiteral(".handin");

/// A student's answers to one homework.
struct HandIn {
    static constexpr qint64 maxBytes = 4 << 20;

    struct Answer {
        /// Invalid until a line is picked.
        Location pick;
        QString explanation;
        QList<Aid> hintsOpened;
    };

    /// The homework's id.
    QString homework;
    QString title;
    QString student;
    QList<Answer> answers;
    /// By the student's clock, as in 2026-03-19T14:05:00Z.
    QString saved;

    QByteArray toBytes() const;
    /// Throws an Error, to which the caller adds the file's name.
    static HandIn parse(const QByteArray& bytes);
};

/// The teacher's half of a homework.
struct AnswerKey {
    QString homework;
    QString title;
    QList<ExerciseSolution> solutions;

    QByteArray toBytes() const;
    /// Throws an Error that names the file.
    static AnswerKey read(const QString& path);
};

/// A homework or a hand-in, which the window opens on the student's page.
bool isStudentsFile(const QString& path);

/// "week3.key.json" for "week3.homework".
QString keyPathOf(const QString& homeworkPath);

} // namespace faultline
