#include "teaching/HandIn.h"

#include "support/Error.h"
#include "support/Files.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace faultline {
namespace {

constexpr int answersVersion = 1;
constexpr auto handInFormat = "faultline-hand-in";
constexpr auto keyFormat = "faultline-answer-key";

QByteArray documentOf(const char* format, QJsonObject json)
{
    json["format"] = format;
    json["version"] = answersVersion;
    return QJsonDocument(json).toJson();
}

/// `otherwise` says what is wrong with a file of another kind.
QJsonDocument parseDocument(const QByteArray& bytes, const char* format, const QString& otherwise)
{
    const QString text = decodeText(bytes);
    QJsonDocument json = QJsonDocument::fromJson(text.toUtf8());
    if (json.isNull() && (text.contains(QLatin1String(format)) || text.contains("\"answers\"")))
        throw cutOffOrDamaged();
    if (json["format"].toString() != format)
        throw Error(ErrorCode::BadInput, otherwise);
    if (json["version"].toDouble() > answersVersion)
        throw newerFormat();
    return json;
}

} // namespace

QByteArray HandIn::toBytes() const
{
    QJsonArray list;
    for (const Answer& answer : answers)
        list << QJsonObject{{"file", answer.pick.file},
                            {"line", answer.pick.line},
                            {"explanation", answer.explanation},
                            {"hints", QJsonArray::fromStringList(idsOf(answer.hintsOpened))}};
    return documentOf(
        handInFormat,
        {{"homework", homework}, {"title", title}, {"student", student}, {"saved", saved}, {"answers", list}});
}

HandIn HandIn::parse(const QByteArray& bytes)
{
    const QJsonDocument json =
        parseDocument(bytes, handInFormat,
                      bytes.isEmpty() ? Tr::tr("it is empty.") : Tr::tr("it is not a hand-in that Faultline saved."));
    if (!json["answers"].isArray() || json["answers"].toArray().size() > Homework::maxExercises)
        throw cutOffOrDamaged();
    HandIn handIn{json["homework"].toString(),
                  json["title"].toString(),
                  json["student"].toString(),
                  {},
                  json["saved"].toString()};
    for (const QJsonValue each : json["answers"].toArray())
        handIn.answers << Answer{{each["file"].toString(), lineNumberIn(each["line"])},
                                 each["explanation"].toString(),
                                 aidsWithIds(each["hints"].toVariant().toStringList())};
    return handIn;
}

QByteArray AnswerKey::toBytes() const
{
    QJsonArray list;
    for (const ExerciseSolution& solution : solutions)
        list << solution.toJson();
    return documentOf(keyFormat, {{"homework", homework}, {"title", title}, {"answers", list}});
}

AnswerKey AnswerKey::read(const QString& path)
{
    return parseFile(path, 64 << 20, [](const QByteArray& bytes) {
        const QJsonDocument json = parseDocument(
            bytes, keyFormat,
            Tr::tr("it is not an answer key. That was written beside the homework, and its name ends in .key.json."));
        AnswerKey key{json["homework"].toString(), json["title"].toString()};
        for (const QJsonValue each : json["answers"].toArray())
            key.solutions << ExerciseSolution::fromJson(each);
        if (key.solutions.isEmpty())
            throw cutOffOrDamaged();
        return key;
    });
}

bool isStudentsFile(const QString& path)
{
    return isHomeworkFile(path) || path.endsWith(handInExtension, Qt::CaseInsensitive);
}

QString keyPathOf(const QString& homeworkPath)
{
    const bool hasExtension = homeworkPath.endsWith(homeworkExtension, Qt::CaseInsensitive);
    return homeworkPath.chopped(hasExtension ? homeworkExtension.size() : 0) + ".key.json";
}

} // namespace faultline
