#include "bug/LatestRun.h"

#include "platform/Caches.h"
#include "reports/Import.h"
#include "source/Indexer.h"
#include "source/Packages.h"
#include "support/Error.h"
#include "support/Folders.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QDir>
#include <QJsonArray>

#include <set>

namespace faultline {
namespace {

constexpr qint64 minute = 60'000;
/// The longest pauses within one run: between two reports of the same tests, as under two versions of Python, between
/// any two of a package, and between packages.
constexpr qint64 pauseForSameTests = 10 * minute;
constexpr qint64 pauseInPackage = 60 * minute;
constexpr qint64 pauseInProject = 24 * 60 * minute;

/// It holds the path of the folder that `collect` last wrote to.
QString noteOfCollect(const QString& cache)
{
    return cache + "/collected-1";
}

qint64 timeOf(const QString& path)
{
    return QFileInfo(path).lastModified().toMSecsSinceEpoch();
}

struct Candidate {
    ReportRead report;
    qint64 time = 0;
    QString package;
    QSet<QString> tests;
    bool isOwn = false;
    bool isRerun = false;
    /// Why it is left out.
    QString reason;
};

QList<ReportRead> allReports(const QString& project, const Task& task)
{
    const QString cache = cacheOfProject(project);
    QList<ReportRead> reports = findReports(project, task) + findReports(cache + "/reports", task);
    if (QFile note(noteOfCollect(cache)); note.open(QIODevice::ReadOnly)) {
        const QString folder = QFile::decodeName(note.readAll());
        // What was written there later may be another project's.
        for (const QFileInfo& file :
             QDir(folder).entryInfoList({"junit*.xml", "coverage*.info", "coverage*.info.gz"}, QDir::Files)) {
            if (!folder.isEmpty() && timeOf(file.filePath()) <= timeOf(note.fileName()))
                reports << ReportRead{file.filePath(), file.suffix() == "xml" ? "JUnit XML" : "LCOV"};
        }
    }
    QSet<QString> seen;
    QList<ReportRead> distinct;
    for (const ReportRead& report : std::as_const(reports)) {
        if (const QString real = QFileInfo(report.name).canonicalFilePath(); !seen.contains(real)) {
            seen << real;
            distinct << report;
        }
    }
    return distinct;
}

void readTests(Candidate& result, const Task& task)
{
    try {
        const Findings findings = readReports({result.report.name}, task.silenced());
        for (const TestCase& test : findings.tests)
            result.tests << test.fullName();
        result.isOwn = findings.isOwnRun;
        result.isRerun = findings.isRerun;
    } catch (const Error&) {
        // If it belongs to the latest run, the import says what is wrong with it.
        result.tests.clear();
    }
}

/// Goes through the reports from the newest to the oldest, and gives a reason to each that is of an earlier run.
class Chooser {
public:
    Chooser(QString project, const Task& task) : m_project(std::move(project)), m_task(task) {}

    void judgeResults(std::vector<Candidate>& results)
    {
        const bool hasWholeRun = !std::ranges::all_of(results, &Candidate::isRerun);
        for (Candidate& result : results) {
            m_task.throwIfCancelled();
            result.reason = result.isRerun && hasWholeRun ? Tr::tr("a rerun of only some tests") : whyEarlier(result);
            if (!result.reason.isEmpty())
                continue;
            m_taken[result.package] << &result;
            m_newest = std::max(m_newest, result.time);
            for (const QString& test : std::as_const(result.tests))
                m_takenByTest.insert(test, &result);
        }
    }

    /// Coverage goes with the results that were written nearest to it in time.
    void judgeCoverage(std::vector<Candidate>& coverage, const std::vector<Candidate>& results) const
    {
        QHash<QString, const Candidate*> ownByCoverage;
        for (const Candidate& result : results) {
            const QString stem = folderOf(result.report.name) + '/' +
                                 fileNameOf(result.report.name).replace("junit", "coverage").chopped(4);
            if (result.isOwn)
                ownByCoverage.insert({{stem + ".info", &result}, {stem + ".info.gz", &result}});
        }
        QHash<QString, qint64> lastTaken;
        for (Candidate& each : coverage) {
            m_task.throwIfCancelled();
            if (const Candidate* own = ownByCoverage.value(each.report.name)) {
                each.reason = own->reason;
                continue;
            }
            const auto distance = [&](const Candidate& result) {
                return std::tuple(result.isOwn && !result.reason.isEmpty(), !areRelated(result.package, each.package),
                                  std::abs(result.time - each.time));
            };
            const auto nearest = std::ranges::min_element(results, {}, distance);
            const qint64 next = nearest == results.end()
                                    ? lastTaken.value(each.package, each.time)
                                    : std::min(nearest->time, lastTaken.value(each.package, nearest->time));
            const bool hasOwnCoverage = nearest != results.end() && nearest->isOwn;
            if (nearest != results.end() && !nearest->reason.isEmpty())
                each.reason = nearest->reason;
            else if (hasOwnCoverage || next - each.time > pauseInPackage)
                each.reason = Tr::tr("from another run");
            else
                lastTaken[each.package] = each.time;
        }
    }

private:
    /// A report at the top may be about any package.
    static bool areRelated(const QString& one, const QString& other)
    {
        return one == other || one.isEmpty() || other.isEmpty();
    }

    static bool areShardsOfOneRun(const Candidate& result, const QList<const Candidate*>& taken)
    {
        const QString name = fileNameOf(result.report.name);
        return name.contains("-of-") && std::ranges::all_of(taken, [&](const Candidate* other) {
                   const QString otherName = fileNameOf(other->report.name);
                   return other->isOwn && otherName != name && otherName.section("-of-", 1) == name.section("-of-", 1);
               });
    }

    QString whyEarlier(const Candidate& result)
    {
        const QString earlier = Tr::tr("from an earlier run");
        // Faultline's own run is the whole of a run, so it mixes with no other report.
        for (const auto& [package, taken] : m_taken.asKeyValueRange()) {
            if (areRelated(package, result.package) && (result.isOwn || taken.first()->isOwn))
                return result.isOwn && areShardsOfOneRun(result, taken) ? QString() : earlier;
        }
        QHash<const Candidate*, qsizetype> shared;
        for (const QString& test : result.tests) {
            for (const Candidate* newer : m_takenByTest.values(test))
                shared[newer] += areRelated(newer->package, result.package);
        }
        for (const auto& [newer, count] : shared.asKeyValueRange()) {
            if (count > 0 && 2 * count >= std::min(result.tests.size(), newer->tests.size()) &&
                (newer->time - result.time > pauseForSameTests || wasEditedBetween(result, *newer)))
                return Tr::tr("a newer report has the same tests");
        }
        if (!m_taken.contains(result.package))
            return m_newest - result.time > pauseInProject ? earlier : QString();
        const Candidate& next = *m_taken[result.package].last();
        const qint64 pause = next.time - result.time;
        return pause > pauseInPackage || (pause > minute && wasEditedBetween(result, next)) ? earlier : QString();
    }

    bool wasEditedBetween(const Candidate& older, const Candidate& newer)
    {
        if (!m_editTimes) {
            m_editTimes.emplace();
            for (const QString& path : filesBelow(m_project, m_task)) {
                if (isIndexable(path))
                    m_editTimes->insert(timeOf(m_project + '/' + path));
            }
        }
        const auto edit = m_editTimes->upper_bound(older.time);
        return edit != m_editTimes->end() && *edit <= newer.time;
    }

    const QString m_project;
    const Task& m_task;
    /// By package, newest first.
    QMap<QString, QList<const Candidate*>> m_taken;
    QMultiHash<QString, const Candidate*> m_takenByTest;
    qint64 m_newest = 0;
    std::optional<std::set<qint64>> m_editTimes;
};

} // namespace

QStringList LatestRun::paths() const
{
    if (taken.isEmpty())
        throw Error(ErrorCode::NotFound,
                    Tr::tr("No test reports were found in %1. Faultline can run the tests for you: use Run Tests, or "
                           "locate --run.")
                        .arg(projectFolder));
    QStringList names;
    for (const ReportRead& report : taken)
        names << report.name;
    return names;
}

QString LatestRun::shortName(const QString& path) const
{
    return isWithin(path, projectFolder) ? path.mid(projectFolder.size() + 1) : path;
}

QList<Warning> LatestRun::warnings() const
{
    QMap<QString, QStringList> byReason;
    for (const Left& each : left)
        byReason[each.reason] << shortName(each.report.name);
    QList<Warning> all;
    for (const auto& [reason, names] : byReason.asKeyValueRange())
        all << Warning{Tr::tr("Some reports were left out: %1.").arg(reason), names};
    return all;
}

QString LatestRun::describeTaken() const
{
    QStringList names;
    for (const ReportRead& report : taken)
        names << shortName(report.name);
    return Tr::tr("Reading the latest run: %1").arg(firstFew(names, 6));
}

QJsonObject LatestRun::toJson() const
{
    QJsonArray takenFiles;
    for (const ReportRead& report : taken)
        takenFiles << shortName(report.name);
    QJsonArray leftFiles;
    for (const Left& each : left)
        leftFiles << QJsonObject{{"file", shortName(each.report.name)}, {"reason", each.reason}};
    return {{"taken", takenFiles}, {"left", leftFiles}};
}

LatestRun findLatestRun(const QString& projectFolder, const Task& task)
{
    LatestRun run{QDir(projectFolder).absolutePath()};
    const QList<ReportRead> reports = allReports(run.projectFolder, task);
    Packages packages(projectFolder);
    std::vector<Candidate> results;
    std::vector<Candidate> coverage;
    for (const ReportRead& report : reports) {
        std::vector<Candidate>& kind = isCoverageFormat(report.format) ? coverage : results;
        kind.push_back({report, timeOf(report.name), packages.of(report.name)});
    }
    for (std::vector<Candidate>* kind : {&results, &coverage})
        std::ranges::stable_sort(*kind, std::greater(), &Candidate::time);
    if (results.size() > 1 || coverage.size() > 1)
        forEachInParallel(int(results.size()), task, [&](int index) { readTests(results[index], task); });

    Chooser chooser(run.projectFolder, task);
    chooser.judgeResults(results);
    chooser.judgeCoverage(coverage, results);
    QHash<QString, QString> reasons;
    for (const std::vector<Candidate>* kind : {&results, &coverage}) {
        for (const Candidate& each : *kind)
            reasons.insert(each.report.name, each.reason);
    }
    for (const ReportRead& report : reports) {
        if (reasons[report.name].isEmpty())
            run.taken << report;
        else
            run.left << LatestRun::Left{report, reasons[report.name]};
    }
    return run;
}

void rememberCollected(const QString& projectFolder, const QString& outputFolder)
{
    // Without the note, the reports only have to be named.
    if (QFile note(noteOfCollect(makeCacheOfProject(projectFolder))); note.open(QIODevice::WriteOnly))
        note.write(QFile::encodeName(QDir(outputFolder).absolutePath()));
}

} // namespace faultline
