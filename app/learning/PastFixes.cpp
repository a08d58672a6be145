#include "learning/PastFixes.h"

#include "memory/Faults.h"
#include "source/Encoding.h"
#include "source/Indexer.h"
#include "source/InlineTests.h"
#include "source/LineDiff.h"
#include "support/Patterns.h"

#include <QRegularExpression>

namespace faultline {
namespace {

constexpr qsizetype mostFilesOfFix = 3;
constexpr qsizetype mostFaultsOfFix = 4;
constexpr qsizetype mostLinesOfFix = 60;
constexpr qsizetype mostLinesOfUnnamedFix = 12;
constexpr qsizetype fixesThatShowHabit = 20;

bool belongsToTests(const QString& path)
{
    static const QRegularExpression data = inAnyCase(R"((?:^|/)_*(?:tests?|test_?data|specs?|fixtures|snapshots)_*/)");
    return isTestPath(path) || (path.contains(data) && !isIndexable(path));
}

bool isProductCode(const QString& path)
{
    static const QRegularExpression beside =
        inAnyCase(R"(^(?:[^/]+/){0,2}_?(?:docs?|examples?|bench(?:marks?)?|dist|vendor|website|testdata)/)");
    return isIndexable(path) && !isTestSettings(path) && (path.contains("src/main/") || !path.contains(beside));
}

/// Empty for a merge that only brings a branch up to date.
QString titleOf(const Commit& commit)
{
    static const QRegularExpression update(R"(^Merge (?:remote-tracking )?branch '(?:\w+/)?(?:main|master|develop)')");
    if (commit.parents.size() < 2 || !commit.subject.startsWith("Merge "))
        return commit.subject;
    if (commit.subject.contains(update))
        return {};
    return commit.body.isEmpty() ? commit.subject : commit.body.section('\n', 0, 0).trimmed();
}

enum class Purpose { Fix, Other, Untold };

Purpose purposeOf(const QString& title, const Commit& commit)
{
    static const QRegularExpression otherType =
        inAnyCase(R"(^\W*(?:feat|feature|refactor|perf|docs?|style|chore|tests?|build|ci|deps)(?:\(.*\))?!?[:\]])");
    static const QRegularExpression otherVerb = inAnyCase(
        R"((?:^|[:\]] |\d:? )(?:add(?:s|ed|ing)?|implement\w*|introduc\w+|allow\w*|enabl\w+|expos\w+|provid\w+|new|)"
        R"(drop\w*|releas\w+|prepar\w+|revert\w*|bump\w*|upgrad\w+)\b|\b(?:support\w*|refactor\w*|renam\w+|deprecat\w+|)"
        R"(clean\w*|simplif\w+|optimi[sz]\w+|speed|performance|improv\w+|enhanc\w+|tweak\w*|reword\w*|typos?|features?)\b)");
    // "Fixes #12" closes wishes as well as bugs.
    static const QRegularExpression defect = inAnyCase(
        R"(\b(?:(?:bug|hot)?fix(?:e[sd]|ing)?\b(?!:? *(?:#|gh-|issue|https?:|\d))|bugs?\b|regression|crash|panic|npe\b|)"
        R"(incorrect|wrong|broken|infinite|off.by.one|behoben|corrig)|修复|修正|исправ)");
    static const QRegularExpression mending = inAnyCase(
        R"(\b(?:fix(?:e[sd])?|correct(?:s|ed|ly)?|properly|prevent\w*|avoid\w*|don'?t|do not|no longer|preserve\w*)\b)");
    static const QRegularExpression startsWithFix = inAnyCase(R"(^\W*(?:bug)?fix\w*\b)");
    static const QRegularExpression fixOfNoBug = inAnyCase(
        R"(\b(?:typos?|lint\w*|sonar\w*|checkstyle|spotbugs|mypy|javadocs?)\b|^\W*fix\w*(?:\(.*\))?:? (?:add )?support\b)");
    if (title.isEmpty() || title.contains(otherType) || title.contains(fixOfNoBug))
        return Purpose::Other;
    if (title.contains(otherVerb))
        return title.contains(startsWithFix) && title.contains(defect) ? Purpose::Fix : Purpose::Other;
    const bool saysFix =
        title.contains(mending) || (title + '\n' + commit.subject + '\n' + commit.body).contains(defect);
    if (saysFix)
        return Purpose::Fix;
    // A branch's own commits say more than a title such as "New options".
    return commit.parents.size() > 1 ? Purpose::Other : Purpose::Untold;
}

bool hintsAtFix(const QString& title)
{
    static const QRegularExpression verb = inAnyCase(
        R"(\b(?:reject|raise|throw|handle|ensure|guard|validate|check|keep|respect|honou?r|ignore|skip|escape|stop|restore|missing|)"
        R"(error|exception|issue|edge case|should|must)\w*)");
    return title.contains(verb);
}

Fix::File versionsOf(const FileChange& change, ProjectVersions& versions)
{
    return {sourceTextOf(versions.contentOf(change.before, change.path).value_or("")),
            sourceTextOf(versions.contentOf(change.after, change.path).value_or(""))};
}

QSet<QString> namesDeclaredIn(const SourceFile& file)
{
    QSet<QString> names;
    for (const Method& method : file.methods)
        names << method.name;
    for (const Class& each : file.classes)
        names << each.simpleName();
    return names;
}

bool doTestsUseAny(const QSet<QString>& names, const PastFix& fix, ProjectVersions& versions)
{
    for (const FileChange& change : names.isEmpty() ? QList<FileChange>() : fix.testChanges) {
        const std::unique_ptr<SourceFile> test = indexSource(change.path, versionsOf(change, versions).after);
        const bool isInline = mayHoldInlineTests(change.path);
        const auto isNew = [&](const Token& token) {
            if (isInline && !test->methods[test->methodAt(token.line)].isTestCode)
                return false;
            return token.isIdentifier() && names.contains(toString(token.text));
        };
        if (std::ranges::any_of(test->tokens, isNew))
            return true;
    }
    return false;
}

} // namespace

bool saysFix(const Commit& commit)
{
    return purposeOf(titleOf(commit), commit) == Purpose::Fix;
}

bool isProductSource(const QString& path)
{
    return !belongsToTests(path) && isProductCode(path);
}

QList<PastFix> findPastFixes(const ProjectVersions& versions, const Task& task)
{
    QList<PastFix> fixes;
    for (const Commit& commit : versions.repository().history(versions.head(), commitsSearchedForFixes, task, true)) {
        PastFix fix{commit, {}, titleOf(commit)};
        QList<FileChange>& code = fix.commit.changes = {};
        for (const FileChange& change : commit.changes) {
            if (belongsToTests(change.path))
                fix.testChanges << change;
            else if (isProductCode(change.path))
                code << change;
        }
        const auto isEdit = [](const FileChange& change) {
            return !change.before.isEmpty() && !change.after.isEmpty() && change.path == change.pathBefore;
        };
        const bool mayChangeTests =
            !fix.testChanges.isEmpty() || std::ranges::any_of(code, mayHoldInlineTests, &FileChange::path);
        if (!mayChangeTests || code.isEmpty() || code.size() > mostFilesOfFix || !std::ranges::all_of(code, isEdit))
            continue;
        const Purpose purpose = purposeOf(fix.title, commit);
        fix.saysFix = purpose == Purpose::Fix;
        if (purpose != Purpose::Other)
            fixes << fix;
    }
    // Where people say so when they fix a bug, a commit that does not is seldom a fix.
    if (std::ranges::count(fixes, true, &PastFix::saysFix) >= fixesThatShowHabit)
        fixes.removeIf([](const PastFix& fix) { return !fix.saysFix && !hintsAtFix(fix.title); });
    // A merge with no words of its own is worth a try only if none of its branch's commits is.
    std::ranges::stable_sort(fixes, {}, [](const PastFix& fix) {
        return std::pair(!fix.saysFix, fix.commit.parents.size() > 1 && fix.title.startsWith("Merge "));
    });
    return fixes;
}

PastFix withInlineTestsApart(PastFix fix, ProjectVersions& versions)
{
    for (FileChange& change : fix.commit.changes) {
        const QByteArray before = versions.withTestsOf(change.before, change.after, change.path);
        if (before != change.before)
            fix.testChanges << change;
        change.before = before;
    }
    fix.commit.changes.removeIf([](const FileChange& change) { return change.before == change.after; });
    return fix;
}

bool isShapedLikeFix(const PastFix& fix, qsizetype lines, ProjectVersions& versions)
{
    qsizetype faults = 0;
    QSet<QString> newNames;
    for (const FileChange& change : fix.commit.changes) {
        const Fix::File file = versionsOf(change, versions);
        const std::unique_ptr<SourceFile> before = indexSource(change.path, file.before);
        faults += faultsOf(file, *before).size();
        newNames += namesDeclaredIn(*indexSource(change.path, file.after)) - namesDeclaredIn(*before);
    }
    if (faults == 0 || faults > mostFaultsOfFix || lines == 0)
        return false;
    return fix.saysFix ? lines <= mostLinesOfFix && !doTestsUseAny(newNames, fix, versions)
                       : lines <= mostLinesOfUnnamedFix && newNames.isEmpty();
}

QSet<QString> linesChangedBy(const PastFix& fix, ProjectVersions& versions)
{
    versions.prefetch(fix.commit.changes);
    QSet<QString> lines;
    for (const FileChange& change : fix.commit.changes) {
        const Fix::File file = versionsOf(change, versions);
        const QList<Hunk> hunks = file.hunks();
        const auto take = [&](const QString& mark, const QByteArray& text, int Hunk::*first, int Hunk::*count) {
            const QByteArrayList all = text.split('\n');
            const std::vector<bool> hasCode = linesWithCode(change.path, text);
            for (const Hunk& hunk : hunks) {
                for (int index = hunk.*first; index < hunk.*first + hunk.*count; ++index) {
                    if (size_t(index) + 1 < hasCode.size() && hasCode[index + 1])
                        lines << change.path + mark + all[index].trimmed();
                }
            }
        };
        take(" - ", file.before, &Hunk::before, &Hunk::removed);
        take(" + ", file.after, &Hunk::after, &Hunk::added);
    }
    return lines;
}

} // namespace faultline
