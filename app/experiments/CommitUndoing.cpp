#include "experiments/CommitUndoing.h"

namespace faultline {
namespace {

QList<FileChange> changesIn(const Breakage& breakage, const ProjectVersions& versions)
{
    const Commit& newest = breakage.candidates.first();
    if (breakage.candidates.size() == 1)
        return newest.changes;
    if (!newest.hash.isEmpty())
        return versions.changesBetween(breakage.goodCommit, newest.hash);
    QList<FileChange> changes = versions.changesBetween(breakage.goodCommit, versions.head());
    for (const FileChange& later : newest.changes) {
        const auto same = std::ranges::find(changes, later.path, &FileChange::path);
        if (same == changes.end())
            changes << later;
        else
            same->after = later.after;
    }
    return changes;
}

/// The present paths of the files that have been renamed since a commit.
QHash<QString, QString> renamesSince(const Commit& commit, const ProjectVersions& versions)
{
    QHash<QString, QString> renames;
    if (!commit.hash.isEmpty()) {
        for (const FileChange& change : versions.changesBetween(commit.hash, versions.head()))
            renames[change.pathBefore] = change.path;
    }
    return renames;
}

QList<UndoStep> stepsAt(const QString& path, const FileChange& change, ProjectVersions& versions)
{
    if (versions.staysAsItIs(path))
        return {};
    return undoSteps(path, versions.contentOf(change.before, path), versions.contentOf(change.after, path),
                     versions.contentToday(path));
}

} // namespace

QList<UndoStep> stepsUndoing(const Breakage& breakage, bool movesBack, ProjectVersions& versions)
{
    const QHash<QString, QString> renames = renamesSince(breakage.candidates.first(), versions);
    const QList<FileChange> changes = changesIn(breakage, versions);
    versions.prefetch(changes);
    QList<UndoStep> steps;
    for (const FileChange& change : changes) {
        const QString path = renames.value(change.path, change.path);
        if (movesBack && change.pathBefore != change.path)
            steps << stepsAt(change.pathBefore, {.before = change.before}, versions)
                  << stepsAt(path, {.after = change.after}, versions);
        else
            steps << stepsAt(path, change, versions);
    }
    return steps;
}

std::optional<ChangeSet> cleanUndoingOf(const Commit& commit, ProjectVersions& versions)
{
    const QHash<QString, QString> renames = renamesSince(commit, versions);
    QList<UndoStep> steps;
    for (const FileChange& change : commit.changes) {
        const QString path = renames.value(change.path, change.path);
        const std::optional<QByteArray> today = versions.contentToday(path);
        if (!today || isEditedAgain(versions.contentOf(change.before, path).value_or(""),
                                    versions.contentOf(change.after, path).value_or(""), *today))
            return std::nullopt;
        steps << stepsAt(path, change, versions);
    }
    return steps.isEmpty() ? std::nullopt : std::optional(changesOf(steps));
}

bool hasChanged(const Commit& commit, const QList<LineRange>& places, ProjectVersions& versions)
{
    for (const LineRange& place : places) {
        const auto change = std::ranges::find(commit.changes, place.file, &FileChange::path);
        if (change == commit.changes.end())
            continue;
        for (const LineRange& own : placesOf(stepsAt(place.file, *change, versions))) {
            if (place.line <= own.endLine && own.line <= place.endLine)
                return true;
        }
    }
    return false;
}

QList<UndoStep> stepsWithin(const Commit& commit, ProjectVersions& versions)
{
    QList<UndoStep> steps;
    for (const FileChange& change : commit.changes) {
        const std::optional<QByteArray> after = versions.contentOf(change.after, change.path);
        if (!versions.staysAsItIs(change.path))
            steps << undoSteps(change.path, versions.contentOf(change.before, change.path), after, after);
    }
    return steps;
}

QList<LineRange> placesToday(const QList<UndoStep>& steps, const Commit& commit, ProjectVersions& versions)
{
    const QHash<QString, QString> renames = renamesSince(commit, versions);
    QList<LineRange> places;
    for (const UndoStep& step : steps) {
        LineRange place = step.place();
        place.file = renames.value(place.file, place.file);
        if (const std::optional<QByteArray> today = versions.contentToday(place.file))
            places << carriedOn(place, step.base.value_or(""), *today);
    }
    return places;
}

} // namespace faultline
