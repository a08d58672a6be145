#include "source/FitToSource.h"

#include "git/Repository.h"
#include "reports/traces/Traces.h"
#include "source/CoveragePaths.h"
#include "source/Encoding.h"
#include "source/Indexer.h"
#include "source/LineClaims.h"
#include "source/LineDiff.h"
#include "source/MovedLines.h"
#include "source/SourceRecord.h"
#include "support/Folders.h"
#include "support/Spans.h"
#include "support/Tr.h"

#include <QFileInfo>

namespace faultline {
namespace {

/// Copying a project with its reports writes them in any order within about this time.
constexpr qint64 copyingMs = 2000;
/// Each costs a search of its history.
constexpr size_t maxFilesSearched = 200;

QMap<QString, LineClaims> claimsOf(const Evidence& evidence, const SourceIndex& sources, const Task& task)
{
    QMap<QString, LineClaims> claims;
    const LineTable& table = evidence.spectrum.lines;
    for (const QString& path : table.files()) {
        const QHash<int, LineId>& lines = table.linesOf(path);
        if (sources.contains(path))
            claims[path] = {path, {lines.keyBegin(), lines.keyEnd()}, evidence.knowsCoverableLines};
    }
    QSet<std::pair<QString, int>> seen;
    for (const int index : evidence.failingTests()) {
        task.throwIfCancelled();
        const TestCase& test = evidence.tests[index];
        for (const Thrown& thrown : parseTrace(test.failures.value(0))) {
            for (const Frame& frame : thrown.frames) {
                const std::pair place(test.package + '\n' + frame.path, frame.line);
                if (frame.line <= 0 || seen.contains(place))
                    continue;
                seen << place;
                if (const QString path = projectFileOf(frame, sources, test.package); !path.isEmpty()) {
                    claims[path].path = path;
                    claims[path].frames << frame;
                }
            }
        }
    }
    return claims;
}

/// When the run ended, in milliseconds; for reports on standard input, never. Coverage can be older than the results.
qint64 timeOfRun(const Evidence& evidence)
{
    QHash<QString, qint64> byFormat;
    for (const ReportRead& report : evidence.reports) {
        QString file = report.name;
        // A report in an archive has the archive's time.
        while (!file.isEmpty() && !QFileInfo::exists(file))
            file = folderOf(file);
        if (const QFileInfo info(file); info.isFile())
            byFormat[report.format] = std::max(byFormat[report.format], info.lastModified().toMSecsSinceEpoch());
    }
    return byFormat.isEmpty() ? std::numeric_limits<qint64>::max()
                              : *std::min_element(byFormat.begin(), byFormat.end());
}

/// The files as they were committed at that time, or else as they are committed now.
QHash<QString, QByteArray> blobsAtTime(const Repository& repository, qint64 time, const Task& task)
{
    const QString head = repository.findCommit("HEAD", task);
    if (head.isEmpty())
        return {};
    const QString commit = repository.lastCommitBefore(head, QDateTime::fromMSecsSinceEpoch(time), task);
    return repository.blobsAt(commit.isEmpty() ? head : commit, task);
}

/// A file of somebody else's reports that may not be the one that ran.
struct DoubtfulFile {
    LineClaims claims;
    QByteArray text;
    std::vector<int> contradictions;
    /// How long after the run it was written; 0 if before, or if git shows that it is the same as then.
    qint64 newerByMs = 0;
    QByteArray blobThen;

    /// An edit shifts all the lines below it, whereas a tool's quirk is one line among many.
    bool isContradicted() const
    {
        if (contradictions.empty())
            return false;
        const size_t below = std::distance(claims.listed.lower_bound(contradictions.front()), claims.listed.end());
        if (newerByMs == 0)
            return claims.isExact() && contradictions.size() >= 3 && 10 * contradictions.size() >= below;
        return contradictions.size() == 1 ? claims.listed.size() <= 40 : 25 * contradictions.size() >= below;
    }
};

class EvidenceFitter {
public:
    EvidenceFitter(Evidence& evidence, const SourceIndex& sources, const Task& task)
        : m_evidence(evidence), m_sources(sources), m_repository(sources.folder()), m_task(task),
          m_claims(claimsOf(evidence, sources, task))
    {
    }

    void carryRecordedFiles()
    {
        const QHash<QString, RanFile> recorded = ranFilesIn(m_evidence.ranFiles, m_sources);
        m_evidence.ranFiles.clear();
        const QHash<QString, QByteArray> texts = textsThatRan(recorded, m_sources, m_task);
        for (const auto& [path, file] : recorded.asKeyValueRange()) {
            m_task.throwIfCancelled();
            if (file.blob.isEmpty())
                continue;
            m_claims.remove(path);
            if (const QByteArray text = m_sources.textOf(path); blobNameOf(text) != file.blob) {
                m_moved << MovedLines{path, matchLines(file.lineHashes, texts[path], *indexSource(path, text)), true};
                m_changed.items << path;
            }
        }
    }

    void checkOtherFiles()
    {
        const std::vector<DoubtfulFile> files = findDoubtfulFiles();
        QStringList contradicted;
        for (const DoubtfulFile& file : atMost(maxFilesSearched, files)) {
            if (!file.contradictions.empty())
                contradicted << file.claims.path;
        }
        const QHash<QString, QByteArrayList> history =
            emptyIfGitFails([&] { return m_repository.recentBlobsOf(contradicted, m_task); });
        QByteArrayList wanted;
        for (const DoubtfulFile& file : files)
            wanted << file.blobThen << history[file.claims.path];
        const QHash<QByteArray, QByteArray> blobs =
            emptyIfGitFails([&] { return m_repository.readBlobs(wanted, m_task); });
        for (const DoubtfulFile& file : files) {
            QByteArrayList versions;
            for (const QByteArray& name : QByteArrayList{file.blobThen} + history[file.claims.path]) {
                if (blobs.contains(name))
                    versions << sourceTextOf(blobs[name]);
            }
            settle(file, versions);
        }
    }

    void finish()
    {
        std::ranges::sort(m_moved, {}, &MovedLines::path);
        if (std::ranges::any_of(m_leftOut.items, [&](const QString& path) { return mayHoldTheBug(path); })) {
            // The rest of the coverage would seem to clear that file.
            m_evidence.spectrum = {{}, std::vector<LineSet>(m_evidence.tests.size())};
            m_evidence.hasCoverage = false;
            m_leftOut.text =
                Tr::tr("Some files have changed since the tests ran, and the reports' line numbers do not fit them. "
                       "Failing tests ran them, so all coverage is left out, and their stack frames point only to "
                       "methods. Run the tests again.");
        }
        moveLines(m_evidence, m_moved, m_sources);
        m_evidence.moved = m_moved;
        for (Warning warning : {m_newer, m_changed, m_found, m_leftOut}) {
            warning.items.sort();
            if (!warning.items.isEmpty())
                m_evidence.warnings.prepend(warning);
        }
    }

private:
    bool mayHoldTheBug(const QString& path) const
    {
        const Spectrum& spectrum = m_evidence.spectrum;
        return !isTestPath(path) && std::ranges::any_of(m_evidence.failingTests(), [&](int test) {
            return std::ranges::any_of(spectrum.lines.linesOf(path),
                                       [&](LineId line) { return spectrum.rows[test].contains(line); });
        });
    }

    std::vector<DoubtfulFile> findDoubtfulFiles() const
    {
        const qint64 time = timeOfRun(m_evidence);
        std::optional<QHash<QString, QByteArray>> blobsThen;
        std::vector<DoubtfulFile> files;
        for (const LineClaims& claims : m_claims) {
            m_task.throwIfCancelled();
            DoubtfulFile file{claims, m_sources.textOf(claims.path)};
            if (file.text.isEmpty())
                continue;
            const QDateTime written = m_sources.tree()->timeWritten(claims.path);
            if (written.isValid() && written.toMSecsSinceEpoch() > time) {
                if (!blobsThen)
                    blobsThen = emptyIfGitFails([&] { return blobsAtTime(m_repository, time, m_task); });
                if (const QByteArray then = blobsThen->value(claims.path); then != blobNameOf(file.text)) {
                    file.newerByMs = written.toMSecsSinceEpoch() - time;
                    file.blobThen = then;
                }
            }
            file.contradictions = claims.contradictionsIn(file.text);
            if (file.newerByMs > 0 || !file.contradictions.empty())
                files.push_back(std::move(file));
        }
        return files;
    }

    /// The first of those that the reports fit best, if they fit it better than the present one.
    std::optional<QByteArray> versionThatRan(const DoubtfulFile& file, const QByteArrayList& versions) const
    {
        if (versions.isEmpty())
            return std::nullopt;
        std::optional<QByteArray> best;
        int distance = file.claims.distanceFrom(file.text);
        // If the reports contradict the present version, another need only fit as well.
        if (!file.contradictions.empty())
            ++distance;
        for (const QByteArray& version : versions) {
            m_task.throwIfCancelled();
            if (!file.claims.contradictionsIn(version).empty())
                continue;
            if (const int own = file.claims.distanceFrom(version); own < distance) {
                distance = own;
                best = version;
            }
        }
        return best;
    }

    void settle(const DoubtfulFile& file, const QByteArrayList& versions)
    {
        const QString& path = file.claims.path;
        if (const std::optional<QByteArray> ran = versionThatRan(file, versions)) {
            m_moved << MovedLines{path, matchLines(hashLines(*ran), *ran, *indexSource(path, file.text)), true};
            m_found.items << path;
        } else if (file.isContradicted()) {
            m_moved << MovedLines{path};
            m_leftOut.items << path;
        } else if (file.newerByMs > copyingMs && !versions.contains(file.text) && !m_evidence.failingTests().empty()) {
            m_newer.items << path;
        }
    }

    Evidence& m_evidence;
    const SourceIndex& m_sources;
    const Repository m_repository;
    const Task& m_task;
    QMap<QString, LineClaims> m_claims;
    QList<MovedLines> m_moved;
    Warning m_changed{Tr::tr("Some files have changed since the tests ran. Their lines were carried over to where they "
                             "are now, and newer code has not been tested.")};
    Warning m_found{
        Tr::tr("Some files seem to have changed since the tests ran: the reports fit another version in git "
               "better. Their lines were carried over from that version.")};
    Warning m_leftOut{
        Tr::tr("Some files have changed since the tests ran, and the reports' line numbers do not fit them. "
               "Their coverage is left out, and stack frames point only to their methods. Run the tests again.")};
    Warning m_newer{
        Tr::tr("Some files are newer than the reports. If they were edited, their lines may have shifted.")};
};

} // namespace

void fitToSource(Evidence& evidence, const SourceIndex& sources, const Task& task)
{
    task.report(Tr::tr("Checking the reports against the source"));
    EvidenceFitter fitter(evidence, sources, task);
    fitter.carryRecordedFiles();
    fitter.checkOtherFiles();
    fitter.finish();
}

} // namespace faultline
