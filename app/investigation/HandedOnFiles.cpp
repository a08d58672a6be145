#include "investigation/HandedOnFiles.h"

#include "source/TestCode.h"

namespace faultline {
namespace {

QSet<QString> filesOfFailures(const Bug& bug)
{
    QSet<QString> paths;
    QSet<QString> testFiles;
    for (const Symptom& symptom : bug.symptoms()) {
        for (const ProjectFrame& frame : symptom.frames)
            paths << frame.method.file->path;
        testFiles << fileOfTest(bug.evidence().tests[symptom.test], bug.sources());
        if (symptom.testMethod)
            testFiles << symptom.testMethod.file->path;
        for (const MethodRef helper : symptom.helpers)
            paths << helper.file->path;
    }
    testFiles.remove({});
    TestCode code(bug.sources());
    for (const QString& path : std::as_const(testFiles)) {
        for (const SourceFile* file : code.withSupport(bug.sources().file(path)))
            paths << file->path;
    }
    return paths;
}

} // namespace

QStringList filesOfSuspects(const Investigation& investigation)
{
    QSet<QString> paths;
    for (const ScoredMethod& scored : investigation.assessment().methods())
        paths << scored.method.file->path;
    for (const ScoredMethod& scored : investigation.confirmation()->methods())
        paths << scored.method.file->path;
    return paths.values();
}

QStringList filesBehindRanking(const Investigation& investigation)
{
    const Bug& run = investigation.wholeRun();
    QStringList paths = filesOfSuspects(investigation) + filesOfFailures(run).values() + run.reachedFiles();
    paths.removeIf([&](const QString& path) { return !run.sources().contains(path); });
    paths.sort();
    paths.removeDuplicates();
    return paths;
}

} // namespace faultline
