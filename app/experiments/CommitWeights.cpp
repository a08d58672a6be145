#include "experiments/CommitWeights.h"

#include "experiments/Undoing.h"
#include "support/Diff.h"

#include <QRegularExpression>

#include <numeric>

namespace faultline {
namespace {

constexpr qsizetype filesTraced = 12;
constexpr qsizetype versionsTraced = 150;
/// A commit this far back is half as likely as the newest.
constexpr double halfAge = 30;

/// The commits that changed a file, through renames, by their index.
QMap<qsizetype, FileChange> changesOfFile(QString path, const QList<Commit>& commits)
{
    QMap<qsizetype, FileChange> changes;
    for (qsizetype index = 0; index < commits.size() && changes.size() < versionsTraced; ++index) {
        const QList<FileChange>& all = commits[index].changes;
        if (const auto change = std::ranges::find(all, path, &FileChange::path); change != all.end()) {
            changes[index] = *change;
            path = change->pathBefore;
        }
    }
    return changes;
}

/// `ofLines` has a number for each line of `newer`, and is given those of `older`. The result is the sum for the lines
/// that differ, and for those beside a gap.
double stepBack(QList<double>& ofLines, const QStringList& newer, const QStringList& older)
{
    double touched = 0;
    QList<double> carried;
    int next = 0;
    for (const Hunk& hunk : diff(newer, older)) {
        const QList<double> changed =
            hunk.removed > 0 ? ofLines.mid(hunk.before, hunk.removed) : ofLines.mid(hunk.before - 1, 2);
        const double sum = std::accumulate(changed.begin(), changed.end(), 0.0);
        touched += sum;
        // The lines that they replaced may have been wrong already.
        carried << ofLines.mid(next, hunk.before - next)
                << QList<double>(hunk.added, sum / 2 / std::max(1, hunk.added));
        next = hunk.before + hunk.removed;
    }
    ofLines = carried + ofLines.mid(next);
    return touched;
}

void addLineWeights(QList<double>& weights, const QString& path, const QMap<int, double>& chances,
                    const QList<Commit>& commits, ProjectVersions& versions)
{
    const QMap<qsizetype, FileChange> changes = changesOfFile(path, commits);
    versions.prefetch(changes.values());
    const auto linesOfBlob = [&](const QByteArray& blob) {
        return rawLinesOf(versions.contentOf(blob, path).value_or(""));
    };
    QStringList lines = rawLinesOf(versions.contentToday(path).value_or(""));
    QList<double> ofLines;
    for (int line = 1; line <= lines.size(); ++line)
        ofLines << chances.value(line);
    // On a branch that was merged, the newest version is not today's.
    if (!changes.isEmpty()) {
        const QStringList newest = linesOfBlob(changes.first().after);
        stepBack(ofLines, lines, newest);
        lines = newest;
    }
    for (const auto& [index, change] : changes.asKeyValueRange()) {
        const QStringList older = linesOfBlob(change.before);
        weights[index] += stepBack(ofLines, lines, older);
        lines = older;
    }
}

} // namespace

QList<double> weighCommits(const QList<Commit>& commits, const Suspicion& suspicion, ProjectVersions& versions)
{
    static const QRegularExpression prose(R"(\.(?:md|rst|adoc|png|svg)\z|(?:\A|/)(?:docs?|\.github)/)");
    const auto chanceOf = [&](const QString& path) {
        const QMap<int, double> chances = suspicion.value(path);
        return std::accumulate(chances.begin(), chances.end(), 0.0);
    };
    QStringList paths = suspicion.keys();
    std::ranges::sort(paths, std::greater(), [&](const QString& path) { return std::pair(chanceOf(path), path); });
    QList<double> byLines(commits.size());
    for (const QString& path : paths.mid(0, filesTraced))
        addLineWeights(byLines, path, suspicion[path], commits, versions);

    QList<double> byFiles;
    QList<double> byAnything;
    for (const Commit& commit : commits) {
        const auto any = [&](const auto& holds) {
            return std::ranges::any_of(commit.changes, holds, &FileChange::path);
        };
        byFiles << (any([&](const QString& path) { return suspicion.contains(path); }) ? 1 : 0);
        byAnything << (any([](const QString& path) { return !path.contains(prose); }) ? 1 : 0.05);
    }
    QList<double> weights(commits.size());
    for (auto [part, share] : {std::pair(byLines, 0.7), {byFiles, 0.2}, {byAnything, 0.1}}) {
        for (qsizetype age = 0; age < part.size(); ++age)
            part[age] /= 1 + double(age) / halfAge;
        const double total = std::accumulate(part.begin(), part.end(), 1e-12);
        for (qsizetype age = 0; age < part.size(); ++age)
            weights[age] += share * part[age] / total;
    }
    return weights;
}

} // namespace faultline
