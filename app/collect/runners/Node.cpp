#include "collect/SharedProcess.h"
#include "support/Application.h"
#include "support/Tr.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

namespace faultline {
namespace {

const QString sourcePattern = R"(\.[cm]?[jt]sx?$)";
const QString instrumenterVersion = "6.0.3";

/// The project's own test script, if that only starts the tool, with its options and variables.
QString detect(const Layout& layout, const QString& tool)
{
    const QJsonDocument package = QJsonDocument::fromJson(layout.textOf("package.json").toUtf8());
    const QString script = package["scripts"]["test"].toString();
    if (package["devDependencies"][tool].isUndefined() && package["dependencies"][tool].isUndefined() &&
        !script.contains(tool))
        return {};
    // In a workspace, the packages are installed further up.
    QString program = "node_modules/.bin/" + tool;
    for (QString up; up.size() < 15; up += "../") {
        if (layout.has(up + program)) {
            program.prepend(up);
            break;
        }
    }
    const auto match = QRegularExpression(R"(^(?:cross-env )?((?:\w+=\S+ )*)(?:(node (?:--\S+ )*\S+/)" + tool +
                                          R"((?:\.js)?)|)" + tool + R"()((?: [^&|;<>$]*)?)$)")
                           .match(script);
    const QString options = match.captured(3).remove(
        QRegularExpression(R"( (?:run|watch|--watch\w*|--run|--coverage\S*|--collect-?[cC]overage)(?= |$))"));
    return match.captured(1) + (match.hasCaptured(2) ? match.captured(2) : program) + (tool == "vitest" ? " run" : "") +
           options;
}

void collectWith(Run& run, const QStringList& command, const QString& cache,
                 const std::function<QStringList(const QString& job)>& options)
{
    const auto launchFor = [&](const TestJob& testJob) {
        const QString& job = testJob.folder;
        const QStringList& only = testJob.only;
        QStringList words = command;
        QStringList files;
        for (const QString& path : only.isEmpty() ? QStringList() : run.layout().matching(sourcePattern)) {
            if (std::ranges::any_of(only, [&](const QString& test) { return test.startsWith(path + '.'); }))
                files << path;
        }
        words << options(job);
        // These tools load a whole file to find its tests, so shards go by files.
        if (run.plan().shards > 1)
            words << QString("--shard=%1/%2").arg(run.plan().shard).arg(run.plan().shards) << "--passWithNoTests";
        else if (!files.isEmpty())
            words << (run.plan().runner == "jest" ? QStringList{"--runTestsByPath"} : QStringList()) << files;
        return Launch{
            .command = words,
            .environment = {{"FAULTLINE_JOB", job}, {"FAULTLINE_HELPERS", helpersFor("node")}, {"NO_COLOR", "1"}}};
    };
    runInSharedProcess(run, {.command = command, .settings = {{"cache", cache}}, .launchFor = launchFor});
}

void collectJest(Run& run)
{
    collectWith(run, run.command(), {}, [&](const QString& job) {
        // --ci keeps it from writing snapshots.
        return QStringList{"--ci",
                           "--coverage",
                           "--coverageProvider=babel",
                           "--coverageReporters=none",
                           "--coverageThreshold={}",
                           "--coverageDirectory=" + job + "/unused",
                           "--testRunner=" + helpersFor("node") + "/jest-runner.cjs",
                           "--bail=0"};
    });
}

void collectVitest(Run& run)
{
    const QStringList command = run.command();
    const QString cache = cacheFolder() + "/helpers/istanbul-" + instrumenterVersion;
    if (!QFileInfo::exists(cache)) {
        const QString fresh = run.newFolder();
        run.fetch("Istanbul", [&] {
            run.launchOrFail(Tr::tr("Istanbul could not be downloaded."),
                             {{"npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", "--prefix", fresh,
                               "istanbul-lib-instrument@" + instrumenterVersion},
                              fresh});
        });
        QDir().mkpath(QFileInfo(cache).path());
        QDir().rename(fresh, cache);
    }
    collectWith(run, command, cache, [&](const QString& job) {
        return QStringList{"--coverage.enabled",
                           "--coverage.provider=custom",
                           "--coverage.reportOnFailure",
                           "--coverage.reportsDirectory=" + job + "/unused",
                           "--coverage.customProviderModule=" + helpersFor("node") + "/vitest-provider.mjs",
                           QString("--retry=%1").arg(run.plan().reruns),
                           "--bail=0"};
    });
}

} // namespace

Runner jestRunner()
{
    return {"jest",
            "Jest",
            Tr::tr("Faultline turns on Jest's coverage, and reads its counters after each test. It writes nothing into "
                   "the project."),
            {},
            sourcePattern,
            [](const Layout& layout) { return detect(layout, "jest"); },
            collectJest};
}

Runner vitestRunner()
{
    return {"vitest",
            "Vitest",
            Tr::tr("Faultline instruments the code with Istanbul, and reads its counters after each test. It writes "
                   "nothing into the project."),
            "Istanbul",
            sourcePattern,
            [](const Layout& layout) { return detect(layout, "vitest"); },
            collectVitest};
}

} // namespace faultline
