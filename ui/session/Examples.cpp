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

Snapshot filesOfExample(const QString& bundled)
{
    Snapshot snapshot;
    for (QDirIterator files(bundled, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();) {
        if (const QString path = files.next().mid(bundled.size() + 1); !path.startsWith("reports/"))
            snapshot.files[path] = readBytes(files.filePath(), maxExampleBytes);
    }
    return snapshot;
}

/// Oldest first. The file lists each commit's edits as [path, before, after], so they are undone from the last on.
QList<Snapshot> historyOfExample(const QString& bundled)
{
    Snapshot snapshot = filesOfExample(bundled);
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

bool hasHistory(const QString& bundled)
{
    return QFile::exists(bundled + ".history.json");
}

QString unpackInto(const QString& folder, const QString& bundled, const Task& task)
{
    unpackResources(bundled, folder);
    if (hasHistory(bundled) && !QFile::exists(folder + "/.git"))
        createRepository(folder, historyOfExample(bundled), task);
    return folder;
}

QString examplesFolder()
{
    return dataFolder() + "/examples/" + QCoreApplication::applicationVersion();
}

} // namespace

QList<BundledExample> examples()
{
    return {{"lending", "Python"}, {"parcels", "Java"}, {"timetable", "C++"}, {"bills", Tr::tr("Regression")}};
}

QString unpackExample(const QString& name, const Task& task)
{
    const QString bundled = ":/examples/" + name;
    const QString usual = examplesFolder() + '/' + name;
    QString folder = usual;
    for (int number = 2; hasHistory(bundled) && !isUnedited(folder, filesOfExample(bundled)); ++number)
        folder = usual + '-' + QString::number(number);
    return unpackInto(folder, bundled, task);
}

QString unpackUntouchedExample(const QString& name, const Task& task)
{
    const QString bundled = ":/examples/" + name;
    for (int number = 1;; ++number) {
        const QString folder = examplesFolder() + "/lesson-" + QString::number(number) + '/' + name;
        if (isUnedited(folder, filesOfExample(bundled)) && !QFile::exists(folder + "/.faultline/entries"))
            return unpackInto(folder, bundled, task);
    }
}

} // namespace faultline
