#include "session/Examples.h"

#include "git/NewRepository.h"
#include "support/Application.h"
#include "support/Files.h"
#include "support/Tr.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace faultline {
namespace {

constexpr qint64 maxExampleBytes = 1 << 20;

/// Oldest first. The file lists each commit's edits as [path, before, after], so they are undone from the last on.
QList<Snapshot> historyOfExample(const QString& bundled)
{
    Snapshot snapshot;
    for (QDirIterator files(bundled, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();) {
        if (const QString path = files.next().mid(bundled.size() + 1); !path.startsWith("reports/"))
            snapshot.files[path] = readBytes(files.filePath(), maxExampleBytes);
    }
    const QJsonDocument story = QJsonDocument::fromJson(readBytes(bundled + ".history.json", maxExampleBytes));
    QList<Snapshot> history;
    for (QJsonArray commits = story["commits"].toArray(); !commits.isEmpty(); commits.removeLast()) {
        const QJsonValue commit = commits.last();
        history.prepend({commit["subject"].toString(), snapshot.files});
        for (const QJsonValue edit : commit["edits"].toArray())
            snapshot.files[edit[0].toString()].replace(edit[2].toString().toUtf8(), edit[1].toString().toUtf8());
    }
    history.prepend({story["first"].toString(), snapshot.files});
    return history;
}

bool isUnedited(const QString& folder, const Snapshot& last)
{
    return std::ranges::all_of(last.files.keys(), [&](const QString& path) {
        QFile file(folder + '/' + path);
        return !file.open(QIODevice::ReadOnly) || file.readAll() == last.files[path];
    });
}

} // namespace

QList<BundledExample> examples()
{
    return {{"lending", "Python"}, {"parcels", "Java"}, {"timetable", "C++"}, {"bills", Tr::tr("Regression")}};
}

QString unpackExample(const QString& name, const Task& task)
{
    const QString bundled = ":/examples/" + name;
    const QString usual = dataFolder() + "/examples/" + QCoreApplication::applicationVersion() + '/' + name;
    const QList<Snapshot> history =
        QFile::exists(bundled + ".history.json") ? historyOfExample(bundled) : QList<Snapshot>();
    QString folder = usual;
    for (int number = 2; !history.isEmpty() && !isUnedited(folder, history.last()); ++number)
        folder = usual + '-' + QString::number(number);
    unpackResources(bundled, folder);
    if (!history.isEmpty() && !QFile::exists(folder + "/.git"))
        createRepository(folder, history, task);
    return folder;
}

} // namespace faultline
