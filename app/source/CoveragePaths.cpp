#include "source/CoveragePaths.h"

#include "support/Tr.h"

#include <QRegularExpression>

namespace faultline {
namespace {

bool isInstalledCode(const QString& path)
{
    static const QRegularExpression pattern(
        R"([/\\](?:site|dist)-packages[/\\]|[/\\]lib[/\\]python[\d.]*[/\\]|\\Lib\\|^/usr/(?:local/)?(?:include|lib)/)");
    return pattern.match(path).hasMatch();
}

/// A file name alone does not make a library's file the project's.
bool isPlausible(const QString& reported, const PathMatcher::Match& match, const SourceIndex& sources)
{
    // These hold other people's files under names that any project has, such as lib/index.js.
    static const QRegularExpression foreign(
        R"((?:^|[/\\])node_modules[/\\]|/pkg/mod/|/(?:go|golang)(?:[-@\d][^/]*)?/src/[^./]+/|^/rustc/|[/\\]\.cargo[/\\]|^node:)");
    if (match.isMapped || reported == sources.folder() + '/' + match.file())
        return true;
    return !foreign.match(reported).hasMatch() && (match.sharedParts > 1 || !isInstalledCode(reported));
}

} // namespace

void matchCoveragePaths(Evidence& evidence, const SourceIndex& sources)
{
    const QStringList reported = evidence.spectrum.lines.files();
    std::vector<PathMatcher::Match> matches;
    QHash<QString, int> bestClaims;
    for (const QString& path : reported) {
        const PathMatcher::Match& match = matches.emplace_back(sources.matcher().match(path));
        bestClaims[match.file()] = std::max(bestClaims[match.file()], match.sharedParts);
    }
    QStringList claimed = bestClaims.keys();
    claimed.sort();

    Warning missing{Tr::tr("Some covered files are not in the project's folder.")};
    Warning tied{Tr::tr("Some covered paths fit several of the project's files, so none was chosen.")};
    QStringList paths;
    for (int index = 0; index < reported.size(); ++index) {
        const QString& path = reported[index];
        const PathMatcher::Match& match = matches[index];
        const bool fits =
            isPlausible(path, match, sources) && (match.isComplete || match.sharedParts == bestClaims[match.file()]);
        QString file = fits ? match.file() : QString();
        if (const Language& language = languageOf(path); !match.isComplete && language.findCoveredFile) {
            if (const QString found = language.findCoveredFile(path, claimed, sources); !found.isEmpty())
                file = found;
        }
        if (file.isEmpty() && match.files.size() > 1)
            tied.items << QString("%1: %2").arg(path, match.files.mid(0, 4).join(" | "));
        else if (file.isEmpty())
            missing.items << path;
        paths << (file.isEmpty() ? QString(path).replace('\\', '/') : file);
    }
    evidence.spectrum.renameFiles(paths);
    for (const Warning& warning : {missing, tied}) {
        if (!warning.items.isEmpty())
            evidence.warnings << warning;
    }
}

QStringList unmatchedPaths(const Evidence& evidence, const SourceIndex& sources)
{
    QStringList paths = evidence.spectrum.lines.files();
    paths.removeIf(
        [&](const QString& path) { return sources.contains(path) || sources.matcher().match(path).files.isEmpty(); });
    return paths;
}

QString projectFileOf(const Frame& frame, const SourceIndex& sources, const QString& package)
{
    const PathMatcher::Match match = sources.matcher().match(frame.path, package);
    const bool fits = match.isComplete || (!frame.fromPackage && match.sharedParts > 1);
    return fits && isPlausible(frame.path, match, sources) ? match.file() : QString();
}

} // namespace faultline
