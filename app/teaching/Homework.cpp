#include "teaching/Homework.h"

#include "bug/Pack.h"
#include "investigation/saving/ReceivedFolder.h"
#include "memory/SolvedRecord.h"
#include "support/Cbor.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Tr.h"

#include <QCborArray>
#include <QCborMap>
#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QRegularExpression>

namespace faultline {
namespace {

constexpr int homeworkVersion = 1;
/// Line ends in it show a file that was mangled as text.
constexpr QByteArrayView homeworkMagic = "\x89"
                                         "Faultline homework\r\n\x1a\n";

Homework parseHomework(const QByteArray& bytes)
{
    static const QRegularExpression plainId(R"(\A[0-9a-z-]{1,64}\z)");
    if (!bytes.startsWith(homeworkMagic))
        throw Error(ErrorCode::BadInput, Tr::tr("it is not a homework that Faultline made."));
    const QCborMap map = parseCbor(bytes.sliced(homeworkMagic.size())).toMap();
    if (map[QLatin1String("version")].toDouble() > homeworkVersion)
        throw newerFormat();
    Homework homework{map[QLatin1String("id")].toString(), map[QLatin1String("title")].toString(),
                      aidsWithIds(map[QLatin1String("shown")].toVariant().toStringList()),
                      aidsWithIds(map[QLatin1String("hints")].toVariant().toStringList())};
    const QCborArray exercises = map[QLatin1String("exercises")].toArray();
    if (!homework.id.contains(plainId) || exercises.isEmpty() || exercises.size() > Homework::maxExercises)
        throw cutOffOrDamaged();
    for (const QCborValue each : exercises) {
        homework.exercises << Homework::Exercise{each[QLatin1String("task")].toString(),
                                                 each[QLatin1String("pack")].toByteArray()};
        if (const QCborValue solution = each[QLatin1String("solution")]; solution.isMap())
            homework.exercises.last().solution = ExerciseSolution::fromJson(solution.toJsonValue());
    }
    return homework;
}

} // namespace

QString nameOf(Aid aid)
{
    return std::array{Tr::tr("The ranking"), Tr::tr("The heat"), Tr::tr("The reasons"), Tr::tr("The faulty file"),
                      Tr::tr("The faulty method")}[size_t(aid)];
}

QStringList idsOf(const QList<Aid>& aids)
{
    QStringList ids;
    for (const Aid aid : aids)
        ids << aidIds[int(aid)];
    return ids;
}

QList<Aid> aidsWithIds(const QStringList& ids)
{
    QList<Aid> aids;
    for (int aid = 0; aid < aidIds.size(); ++aid) {
        if (ids.contains(aidIds[aid]))
            aids << Aid(aid);
    }
    return aids;
}

std::shared_ptr<const Bug> Homework::open(int exercise, const Task& task) const
{
    const QString folder = receivedFolder() + "homework";
    if (!QDir().mkpath(folder))
        throw Error(ErrorCode::CannotWrite, Tr::tr("the folder %1 cannot be made.").arg(folder));
    return unpackBug(exercises[exercise].pack, folder, task);
}

QByteArray Homework::toBytes() const
{
    QCborArray list;
    for (const Exercise& exercise : exercises) {
        QCborMap map = {{"task", exercise.task}, {"pack", exercise.pack}};
        if (exercise.solution)
            map[QLatin1String("solution")] = QCborMap::fromJsonObject(exercise.solution->toJson());
        list << map;
    }
    const QCborMap map = {{"version", homeworkVersion},
                          {"id", id},
                          {"title", title},
                          {"shown", QCborArray::fromStringList(idsOf(shown))},
                          {"hints", QCborArray::fromStringList(idsOf(hints))},
                          {"exercises", list}};
    return homeworkMagic.toByteArray() + map.toCborValue().toCbor();
}

Homework Homework::read(const QString& path)
{
    return parseFile(path, Pack::maxBytes, parseHomework);
}

bool isHomeworkFile(const QString& path)
{
    return isFileOfKind(path, homeworkExtension, homeworkMagic);
}

} // namespace faultline
