#pragma once

#include "evidence/Location.h"

#include <QJsonObject>
#include <QMap>

namespace faultline {

/// Makes an investigation an exercise.
struct Exercise {
    QString task;
    /// Both are hidden until the reader asks for them, and no export has them.
    QString answer;
    Location fault;

    bool hasAnswer() const { return !answer.isEmpty() || fault.isValid(); }
    bool isEmpty() const { return task.isEmpty() && !hasAnswer(); }
    bool operator==(const Exercise&) const = default;
};

/// What people have written about an investigation. It has no effect on the ranking.
struct Notes {
    QString text;
    QMap<Location, QString> atLines;
    Exercise exercise;

    QJsonObject toJson() const;
    static Notes fromJson(const QJsonValue& json);
    bool operator==(const Notes&) const = default;
};

} // namespace faultline
