#include "source/SourceRecord.h"

#include "git/IgnoreRules.h"
#include "git/Repository.h"
#include "platform/Caches.h"
#include "platform/System.h"
#include "reports/traces/Traces.h"
#include "source/CoveragePaths.h"
#include "source/Indexer.h"
#include "source/LineDiff.h"
#include "source/TestCode.h"
#include "support/Tr.h"

#include <QDir>

namespace faultline {
namespace {

constexpr int maxFilesAtStart = 2000;
constexpr qint64 maxBytesAtStart = 32 << 20;
constexpr int daysTextsAreKept = 30;

QString keptTextsFolder(const QString& projectFolder)
{
    return cacheOfProject(projectFolder) + "/ran-1/";
}

QStringList filesNamedIn(const Evidence& evidence, const SourceIndex& sources)
{
    const QStringList& covered = evidence.spectrum.lines.files();
    QSet<QString> paths(covered.begin(), covered.end());
    QSet<QString> seen;
    for (const int index : evidence.failingTests()) {
        const TestCase& test = evidence.tests[index];
        paths << fileOfTest(test, sources);
        for (const Thrown& thrown : parseTrace(test.failures.value(0))) {
            for (const Frame& frame : thrown.frames) {
                if (!seen.contains(frame.path))
                    paths << projectFileOf(frame, sources);
                seen << frame.path;
            }
        }
    }
    paths.removeIf([&](const QString& path) { return !sources.contains(path); });
    QStringList sorted = paths.values();
    sorted.sort();
    return sorted;
}

/// A text that cannot be kept costs only precision later, and one that is cut off no longer has its name.
void keepText(const QString& folder, const QByteArray& blob, const QByteArray& text)
{
    QFile file(folder + blob);
    if (!file.open(QIODevice::ReadWrite))
        return;
    if (file.size() == text.size())
        file.setFileTime(QDateTime::currentDateTime(), QFile::FileModificationTime);
    else
        file.write(text);
}

void removeOldTexts(const QString& folder)
{
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Unsorted)) {
        if (file.lastModified().daysTo(QDateTime::currentDateTime()) > daysTextsAreKept)
            QFile::remove(file.filePath());
    }
}

} // namespace

SourceRecorder::SourceRecorder(const SourceIndex& sources, const Task& task)
    : m_sources(sources), m_start(QDateTime::currentDateTime())
{
    std::vector<std::pair<qint64, QString>> byTime;
    for (const QString& path : sources.paths()) {
        task.throwIfCancelled();
        if (isIndexable(path))
            byTime.emplace_back(changeTimeOf(sources.folder() + '/' + path), path);
    }
    std::ranges::sort(byTime, std::greater());
    qint64 bytes = 0;
    for (const auto& [time, path] : byTime) {
        if (m_textsAtStart.size() == maxFilesAtStart || bytes > maxBytesAtStart)
            break;
        const QByteArray text = sources.textOf(path);
        m_textsAtStart.insert(path, text);
        bytes += text.size();
    }
}

void SourceRecorder::addTo(Evidence& evidence, const Task& task) const
{
    const QString& project = m_sources.folder();
    const QStringList named = filesNamedIn(evidence, m_sources);
    // There may be rules, and no git to apply them. The run is worth more than its record.
    const QStringList paths = emptyIfGitFails([&] { return IgnoreRules(project).notIgnored(named, task); });
    if (paths.isEmpty())
        return;
    const QHash<QString, QByteArray> committed =
        emptyIfGitFails([&] { return Repository(project).blobsAt("HEAD", task); });
    makeCacheOfProject(project);
    const QString kept = keptTextsFolder(project);
    QDir().mkpath(kept);
    Warning edited{Tr::tr("Some files were edited while the tests ran, so it is not certain which version ran. Run "
                          "the tests again.")};
    for (const QString& path : paths) {
        task.throwIfCancelled();
        // The index may have read a file before it was edited.
        const QByteArray now = m_sources.tree()->read(path).text;
        const QByteArray text = m_textsAtStart.value(path, now);
        const QByteArray blob = blobNameOf(text);
        const bool isUnknown = !m_textsAtStart.contains(path) && blob != committed.value(path) &&
                               changeTimeOf(project + '/' + path) > m_start.toMSecsSinceEpoch();
        if (isUnknown || text != now)
            edited.items << path;
        evidence.ranFiles << (isUnknown ? RanFile{path} : RanFile{path, blob, hashLines(text)});
        if (!isUnknown && blob != committed.value(path))
            keepText(kept, blob, text);
    }
    removeOldTexts(kept);
    if (!edited.items.isEmpty())
        evidence.warnings << edited;
}

QHash<QString, RanFile> ranFilesIn(const QList<RanFile>& recorded, const SourceIndex& sources)
{
    QHash<QString, RanFile> files;
    for (const RanFile& file : recorded) {
        const PathMatcher::Match match = sources.matcher().match(file.path);
        const QString path = match.file();
        // A file that is gone must not pass for its namesake, which has a record of its own.
        if (path.isEmpty() || (files.contains(path) && files[path].path != file.path && file.path != path))
            continue;
        const bool conflicts = files.contains(path) && files[path].path == file.path && files[path].blob != file.blob;
        files.insert(path, conflicts ? RanFile{file.path} : file);
    }
    return files;
}

QHash<QString, QByteArray> textsThatRan(const QHash<QString, RanFile>& files, const SourceIndex& sources,
                                        const Task& task)
{
    QHash<QString, QByteArray> wanted;
    for (const auto& [path, file] : files.asKeyValueRange()) {
        task.throwIfCancelled();
        if (!file.blob.isEmpty() && file.blob != blobNameOf(sources.textOf(path)))
            wanted.insert(path, file.blob);
    }
    const QHash<QByteArray, QByteArray> inGit =
        emptyIfGitFails([&] { return Repository(sources.folder()).readBlobs(wanted.values(), task); });
    QHash<QString, QByteArray> texts;
    for (const auto& [path, blob] : wanted.asKeyValueRange()) {
        QFile kept(keptTextsFolder(sources.folder()) + blob);
        QByteArray text = inGit.value(blob);
        if (!inGit.contains(blob) && kept.open(QIODevice::ReadOnly))
            text = kept.readAll();
        if (blobNameOf(text) == blob)
            texts.insert(path, text);
    }
    return texts;
}

} // namespace faultline
