#include "stages/model/Patch.h"

#include "llm/ReplyText.h"
#include "source/LineMap.h"
#include "stages/OpinionWeights.h"
#include "stages/model/CodeLines.h"
#include "stages/model/Names.h"
#include "stages/model/ProjectCode.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QRegularExpression>

namespace faultline {
namespace {

constexpr qsizetype mostEdits = 5;
constexpr qsizetype mostLinesOfPatch = 120;
constexpr qsizetype mostCharactersOfEdit = 12'000;

struct LineEdit {
    int first = 0;
    int last = 0;
    QStringList lines;
};

/// Prompts give only a file's name, so the suspects' files come first.
QString fileNamed(const QString& name, const PromptContext& context, const std::vector<Candidate>& suspects)
{
    for (const Candidate& suspect : suspects) {
        if (const QString& path = suspect.scored.method.file->path; path == name || path.endsWith('/' + name))
            return path;
    }
    return context.bug.sources().matcher().match(name).file();
}

QString objectionTo(const QString& path, const QList<LineEdit>& edits, const PromptContext& context)
{
    if (isTestPath(path) || isTestSettings(path))
        return "Tests and their settings may not be changed.";
    if (!context.mayShow(path) || !context.bug.sources().file(path).isParsed)
        return "That is none of the project's source files.";
    const SourceFile& file = context.bug.sources().file(path);
    for (int end = 0; const LineEdit& edit : edits) {
        if (edit.first <= std::exchange(end, edit.last) || edit.last < edit.first || edit.last > file.lineCount)
            return "The edits overlap, or name lines that the file does not have.";
        for (int line = edit.first; line <= edit.last; ++line) {
            if (context.bug.isTestCode({&file, file.methodAt(line)}))
                return "Tests and their settings may not be changed.";
        }
    }
    return {};
}

QByteArray withEdits(const SourceFile& file, const QList<LineEdit>& edits)
{
    QStringList lines = QString::fromUtf8(file.text).split('\n');
    for (auto edit = edits.crbegin(); edit != edits.crend(); ++edit)
        lines = lines.first(edit->first - 1) + edit->lines + lines.sliced(edit->last);
    return lines.join('\n').toUtf8();
}

/// Where lines are only added, that is the one which follows them or, at the end of a block, the one before.
QList<LineRange> placesChanged(const SourceFile& file, const QByteArray& after)
{
    const auto hasCode = [&](int line) {
        return !onLines(file.tokens, line, line).empty() ||
               (file.statementAt(line) && file.statementAt(line)->line == line);
    };
    QList<LineRange> places;
    const LineMap map(file.text, after);
    for (const Hunk& hunk : map.hunks()) {
        const bool goesOn = hunk.before == 0 ||
                            (hasCode(hunk.before + 1) && file.methodAt(hunk.before + 1) == file.methodAt(hunk.before));
        const int line = hunk.removed > 0 || goesOn ? hunk.before + 1 : hunk.before;
        places << LineRange{file.path, line, line + std::max(0, hunk.removed - 1)};
    }
    return places;
}

/// A patch may need one more import.
PromptSlot importsOf(const Bug& bug, const SourceFile& file)
{
    int first = file.tokens.empty() ? 1 : file.tokens.front().line;
    int last = first;
    // A keyword is no token.
    if (first > 1 && file.lines(first - 1, first - 1).startsWith("import"))
        --first;
    while (last < std::min(file.lineCount, first + 40) && file.methods[file.methodAt(last + 1)].isLooseCode)
        ++last;
    const auto within = [&bug, &file, first, last](int tokens) {
        const Excerpt code = CodeLines(file, first, last, numberedMargin(bug, file)).within(tokens - 6, {});
        return Excerpt{fenced(code.text)};
    };
    return {"imports", Tr::tr("the imports"), within, 350};
}

} // namespace

Question patchQuestion(const PromptContext& context, const std::vector<Candidate>& suspects, const Opinion* opinion,
                       const PatchHistory& history, const Task& task)
{
    std::vector<Listed> shown;
    for (const Candidate& suspect : suspects)
        shown.push_back({&suspect});
    QStringList hypotheses;
    for (const Hypothesis& each : opinion ? opinion->hypotheses.mid(0, 3) : QList<Hypothesis>()) {
        if (const MethodRef method = methodWithKey(each.method, context.bug.sources());
            method && context.mayShow(method.file->path))
            hypotheses << labelOf(method) + ": " + context.ignored.removedFrom(each.text);
    }
    const ProjectCode code(context, task);
    PromptSlot outcomes =
        dataSlot("outcomes", Tr::tr("what came of earlier patches"), history.outcomes.join('\n').split('\n'), 900, 300);
    outcomes.varies = PromptSlot::Wholly;
    Question question = context.question(
        "patch", PromptStep::Confirmation, Tr::tr("Patch %1").arg(history.patches.size() + 1),
        {code.othersSlot(refsOf(shown)), importsOf(context.bug, *suspects.front().scored.method.file),
         code.constantsSlot(refsOf(shown)), dataSlot("hypotheses", Tr::tr("the hypotheses"), hypotheses, 300),
         context.sourceOf(shown, 4500), code.askedSlot(history.asked),
         dataSlot("patches", Tr::tr("the earlier patches"), history.patches.join('\n').split('\n'), 1200, 200),
         outcomes,
         textSlot(
             "need", {},
             history.isLastTry
                 ? "[], as this is your last try"
                 : "mostly []. To see other code first, give no edits and name up to 3 methods, classes or constants",
             60, 60)});
    question.key = "edits";
    question.replyTokens = 1000;
    return question;
}

ProposedPatch patchIn(const QJsonObject& reply, const PromptContext& context, const std::vector<Candidate>& suspects)
{
    ProposedPatch patch{proseOf(reply["hypothesis"], 600)};
    const QList<QJsonValue> items = itemsOf(reply["edits"]);
    QMap<QString, QList<LineEdit>> byFile;
    qsizetype size = 0;
    for (const QJsonValue& item : items) {
        const QString name = proseOf(item["file"], 400);
        QString text = withoutControlCodes(item["text"].toString()).remove('\r');
        text.chop(text.endsWith('\n') ? 1 : 0);
        const LineEdit edit{item["first"].toVariant().toInt(), item["last"].toVariant().toInt(),
                            text.isEmpty() ? QStringList() : text.split('\n')};
        patch.text +=
            QString("%1, lines %2 to %3:\n%4\n")
                .arg(name, QString::number(edit.first), QString::number(edit.last), text.left(mostCharactersOfEdit));
        size += std::max<qsizetype>({edit.lines.size(), qsizetype(edit.last) - edit.first + 1,
                                     text.size() * mostLinesOfPatch / mostCharactersOfEdit});
        if (!patch.files.contains(name))
            patch.files << name;
        byFile[fileNamed(name, context, suspects)] << edit;
    }
    if (items.size() > mostEdits || size > mostLinesOfPatch)
        patch.objection =
            QString("A patch may have %1 edits and %2 lines at most.").arg(mostEdits).arg(mostLinesOfPatch);
    for (const auto& [path, edits] : byFile.asKeyValueRange()) {
        std::ranges::sort(edits, {}, &LineEdit::first);
        patch.objection = patch.objection.isEmpty() ? objectionTo(path, edits, context) : patch.objection;
    }
    for (auto edits = byFile.cbegin(); edits != byFile.cend() && patch.objection.isEmpty(); ++edits) {
        const SourceFile& file = context.bug.sources().file(edits.key());
        const QByteArray after = withEdits(file, *edits);
        if (after != file.text)
            patch.candidate.changes.edit(context.bug.sources().folder(), file, after);
        patch.candidate.places << placesChanged(file, after);
    }
    if (patch.objection.isEmpty() && patch.candidate.changes.isEmpty())
        patch.objection = "It changes nothing.";
    return patch;
}

} // namespace faultline
