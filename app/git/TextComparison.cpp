#include "git/TextComparison.h"

#include "git/GitProcess.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace faultline {
namespace {

void writeCopy(const QString& path, const QByteArray& text)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(text) != text.size() || !file.flush())
        throw cannotWrite(path, file.errorString());
}

/// Git compares copies outside the repository, where none of its filters or diff programs apply.
QByteArray diffOfCopies(const QList<TextVersions>& texts, const Task& task)
{
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        throw cannotWrite(QDir::tempPath(), scratch.errorString());
    QDir(scratch.path()).mkdir("old");
    QDir(scratch.path()).mkdir("new");
    for (qsizetype index = 0; index < texts.size(); ++index) {
        writeCopy(scratch.filePath("old/" + QString::number(index)), texts[index].before);
        writeCopy(scratch.filePath("new/" + QString::number(index)), texts[index].after);
    }
    const GitResult result =
        runGit(scratch.path(),
               {"diff", "--no-index", "--no-ext-diff", "--no-textconv", "--no-color", "--no-renames", "--no-prefix",
                "--text", "--ignore-space-at-eol", "--unified=0", "--inter-hunk-context=0", "old", "new"},
               task);
    if (!result.isYesOrNo())
        throw result.failure();
    return result.output;
}

} // namespace

QList<QList<ChangedRange>> compareWithGit(const QList<TextVersions>& texts, const Task& task)
{
    static const QRegularExpression fileOrHunk(R"(^(?:diff --git old/(\d+) |@@ -\S+ \+(\d+)(?:,(\d+))? @@))",
                                               QRegularExpression::MultilineOption);
    QList<QList<ChangedRange>> ranges(texts.size());
    if (texts.isEmpty())
        return ranges;
    const QString diff = QString::fromLatin1(diffOfCopies(texts, task));
    qsizetype index = -1;
    for (const QRegularExpressionMatch& match : fileOrHunk.globalMatch(diff)) {
        if (match.hasCaptured(1)) {
            index = match.captured(1).toInt();
        } else if (index >= 0 && index < ranges.size()) {
            const int count = match.hasCaptured(3) ? match.captured(3).toInt() : 1;
            ranges[index] << ChangedRange{match.captured(2).toInt(), count};
        }
    }
    return ranges;
}

} // namespace faultline
