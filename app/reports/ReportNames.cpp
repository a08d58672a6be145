#include "reports/ReportNames.h"

#include "support/Patterns.h"

#include <QRegularExpression>

namespace faultline {

bool hasNameOfReport(const QString& path)
{
    static const QRegularExpression name(
        R"((?:\.(?:xml|trx|tap|info|lcov|coverage|coverprofile|info\.gz|gcov\.json(?:\.gz)?)|/\.coverage\..+|coverage[^/]*\.json)"
        R"(|/cover[^/]*\.out|/(?:spectra|matrix)(?:\.csv|\.txt)?|/tests\.csv)\z)",
        QRegularExpression::CaseInsensitiveOption);
    return name.match('/' + path).hasMatch();
}

bool hasNameWorthChecking(const QString& path)
{
    static const QRegularExpression name(
        R"((?:\.(?:out|cov|prof|jsonl)|(?:cov|test|report|result)[^/]*\.json|cov[^/]*\.txt|cov[^/]*/.*\.json)\z)",
        QRegularExpression::CaseInsensitiveOption);
    return hasNameOfReport(path) || name.match(path).hasMatch();
}

QStringList testNamesIn(const QString& reportPath)
{
    static const QRegularExpression extensions = inAnyCase(
        R"((?:[._-](?:xml|json|info|lcov|out|txt|gz|zst|xz|cov|cover|coverage|coverprofile|prof|profile|gcov|jacoco|cobertura|clover|istanbul|llvm-cov))+\z)");
    static const QRegularExpression prefix =
        inAnyCase(R"(\A\.?(?:cov|cover|coverage|lcov|jacoco|cobertura|clover|test)[._-])");
    // A test may be called "report" or "build", but these are not named after it.
    static const QRegularExpression common = inAnyCase(
        R"(\A(?:|c|cov|cover|coverage|coverage-final|final|lcov|gcov|jacoco|cobertura|clover|reports?|results?|profile|out|build|target|site|main|all|tests?)\z)");
    const QStringList parts = reportPath.split('/');
    const QString stem = QString(parts.last()).remove(extensions);
    const QString folder = parts.value(parts.size() - 2);
    const bool hasStem = !common.match(stem).hasMatch();
    const bool hasFolder = !common.match(folder).hasMatch();
    QStringList names;
    if (hasStem && hasFolder)
        names << folder + '.' + stem;
    if (hasStem)
        names << stem;
    if (const QString bare = QString(stem).remove(prefix); bare != stem && !common.match(bare).hasMatch())
        names << bare;
    if (hasFolder)
        names << parts.value(parts.size() - 3) + '.' + folder << folder;
    return names;
}

} // namespace faultline
