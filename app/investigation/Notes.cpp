#include "investigation/Notes.h"

#include <QJsonArray>

namespace faultline {

QJsonObject Notes::toJson() const
{
    QJsonArray lines;
    for (const auto& [place, note] : atLines.asKeyValueRange())
        lines << QJsonObject{{"file", place.file}, {"line", place.line}, {"text", note}};
    QJsonObject json = {{"text", text}, {"lines", lines}};
    if (!exercise.isEmpty())
        json["exercise"] = QJsonObject{{"task", exercise.task},
                                       {"answer", exercise.answer},
                                       {"file", exercise.fault.file},
                                       {"line", exercise.fault.line}};
    return json;
}

Notes Notes::fromJson(const QJsonValue& json)
{
    const auto placeIn = [](const QJsonValue& each) { return Location{each["file"].toString(), each["line"].toInt()}; };
    const QJsonValue exercise = json["exercise"];
    Notes notes{
        json["text"].toString(), {}, {exercise["task"].toString(), exercise["answer"].toString(), placeIn(exercise)}};
    for (const QJsonValue each : json["lines"].toArray()) {
        // Two windows may each have written one for the line.
        QString& note = notes.atLines[placeIn(each)];
        note += (note.isEmpty() ? "" : " / ") + each["text"].toString();
    }
    return notes;
}

} // namespace faultline
