#include "experiments/Undoing.h"

#include "source/Indexer.h"
#include "source/InlineTests.h"
#include "support/Diff.h"

namespace faultline {
namespace {

constexpr int maxLinesPaired = 60;

/// From 0 to 1: how much of two lines is the same at their start and their end.
double likenessOf(const QString& one, const QString& other)
{
    const QString a = one.trimmed();
    const QString b = other.trimmed();
    const qsizetype head = std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
    const qsizetype tail = std::mismatch(a.rbegin(), a.rend() - head, b.rbegin(), b.rend() - head).first - a.rbegin();
    return double(head + tail) / double(std::max<qsizetype>({1, a.size(), b.size()}));
}

/// Pairs each line that goes with the line that is most like it among those that come, keeping their order.
QList<UndoStep> lineStepsOf(const UndoStep& step)
{
    const QStringList going = rawLinesOf(step.base.value_or("")).mid(step.first, step.count);
    const QStringList& coming = step.lines;
    // Any pair is better than none, so that equally many lines simply take each other's places.
    const auto gain = [&](qsizetype from, qsizetype to) { return 0.1 + likenessOf(going[from], coming[to]); };
    std::vector best(going.size() + 1, std::vector<double>(coming.size() + 1));
    for (qsizetype from = going.size() - 1; from >= 0; --from) {
        for (qsizetype to = coming.size() - 1; to >= 0; --to)
            best[from][to] =
                std::max({best[from + 1][to], best[from][to + 1], best[from + 1][to + 1] + gain(from, to)});
    }
    QList<UndoStep> steps;
    for (int from = 0, to = 0; from < going.size() || to < coming.size();) {
        const bool hasBoth = from < going.size() && to < coming.size();
        const bool pairs =
            hasBoth && best[from + 1][to + 1] + gain(from, to) >= std::max(best[from + 1][to], best[from][to + 1]);
        const bool goes = pairs || (hasBoth ? best[from + 1][to] >= best[from][to + 1] : from < going.size());
        UndoStep line{step.path, step.base, step.first + from};
        if (goes) {
            line.count = 1;
            ++from;
        }
        if (pairs || !goes)
            line.lines << coming[to++];
        // Lines that are put back together seldom work apart.
        if (line.count == 0 && !steps.isEmpty() && steps.last().count == 0)
            steps.last().lines << line.lines;
        else
            steps << line;
    }
    return steps;
}

/// The steps are of one file.
QList<UndoStep> withTestsMarked(QList<UndoStep> steps)
{
    const bool looksInside = !steps.isEmpty() && !steps[0].isWholeFile && mayHoldInlineTests(steps[0].path);
    const std::unique_ptr<SourceFile> file =
        looksInside ? indexSource(steps[0].path, steps[0].base.value_or("")) : nullptr;
    const auto isTest = [&](int line) { return file && file->methods[file->methodAt(line)].isTestCode; };
    for (UndoStep& step : steps) {
        step.changesTests = isTestPath(step.path) || (isTest(step.first) && isTest(step.first + 1));
        for (int line = step.first + 1; line <= step.first + step.count; ++line)
            step.changesTests = step.changesTests || isTest(line);
    }
    return steps;
}

} // namespace

QStringList rawLinesOf(const QByteArray& bytes)
{
    QStringList lines;
    for (qsizetype start = 0; start < bytes.size();) {
        const qsizetype newline = bytes.indexOf('\n', start);
        const qsizetype end = newline < 0 ? bytes.size() : newline + 1;
        lines << QString::fromLatin1(bytes.constData() + start, end - start);
        start = end;
    }
    return lines;
}

LineRange UndoStep::place() const
{
    const int lineCount = std::max(1, int(rawLinesOf(base.value_or("")).size()));
    if (isWholeFile)
        return {path, 1, lineCount};
    if (count == 0)
        return {path, std::max(1, first), std::min(first + 1, lineCount)};
    return {path, first + 1, first + count};
}

QList<UndoStep> undoSteps(const QString& path, const std::optional<QByteArray>& before,
                          const std::optional<QByteArray>& after, const std::optional<QByteArray>& today)
{
    if (before == after || before == today)
        return {};
    if (!before || !after || !today || before->contains('\0') || today->contains('\0'))
        return withTestsMarked({{.path = path, .base = today, .isWholeFile = true, .content = before}});

    const QStringList old = rawLinesOf(*before);
    const QStringList changed = rawLinesOf(*after);
    const QStringList now = rawLinesOf(*today);
    // Both kinds of hunk count the lines of `changed`. Those that overlap are taken together.
    QList<std::pair<Hunk, bool>> hunks;
    for (const Hunk& hunk : diff(changed, old))
        hunks.emplaceBack(hunk, true);
    for (const Hunk& hunk : diff(changed, now))
        hunks.emplaceBack(hunk, false);
    std::ranges::stable_sort(hunks, {},
                             [](const auto& each) { return std::pair(each.first.before, each.first.removed); });

    QList<UndoStep> steps;
    int shiftToOld = 0;
    int shiftToNow = 0;
    for (qsizetype index = 0; index < hunks.size();) {
        const int firstOld = hunks[index].first.before + shiftToOld;
        const int firstNow = hunks[index].first.before + shiftToNow;
        int end = 0;
        bool undoes = false;
        do {
            const auto [hunk, isUndo] = hunks[index++];
            end = std::max(end, hunk.before + hunk.removed);
            (isUndo ? shiftToOld : shiftToNow) += hunk.added - hunk.removed;
            undoes = undoes || isUndo;
        } while (index < hunks.size() && hunks[index].first.before < end);
        if (!undoes)
            continue;
        const QStringList wanted = old.mid(firstOld, end + shiftToOld - firstOld);
        for (const Hunk& hunk : diff(now.mid(firstNow, end + shiftToNow - firstNow), wanted))
            steps << UndoStep{path, today, firstNow + hunk.before, hunk.removed, wanted.mid(hunk.after, hunk.added)};
    }
    return withTestsMarked(steps);
}

bool isEditedAgain(const QByteArray& before, const QByteArray& after, const QByteArray& today)
{
    const QStringList changed = rawLinesOf(after);
    const QList<Hunk> later = diff(changed, rawLinesOf(today));
    return std::ranges::any_of(diff(changed, rawLinesOf(before)), [&](const Hunk& own) {
        return std::ranges::any_of(later, [&](const Hunk& other) {
            return own.before <= other.before + other.removed && other.before <= own.before + own.removed;
        });
    });
}

QList<UndoStep> splitIntoLines(const QList<UndoStep>& steps)
{
    QList<UndoStep> lines;
    for (const UndoStep& step : steps) {
        const bool isTooLarge = step.isWholeFile || step.count > maxLinesPaired || step.lines.size() > maxLinesPaired;
        lines << (isTooLarge ? QList{step} : withTestsMarked(lineStepsOf(step)));
    }
    return lines;
}

ChangeSet changesOf(QList<UndoStep> steps)
{
    // From the bottom up, so that each step finds its lines where they were.
    std::ranges::stable_sort(steps, std::greater(),
                             [](const UndoStep& step) { return std::pair(step.first, step.count); });
    ChangeSet changes;
    QHash<QString, QStringList> texts;
    for (const UndoStep& step : std::as_const(steps)) {
        if (step.isWholeFile) {
            changes.files[step.path] = step.content;
            continue;
        }
        const QStringList lines = texts.contains(step.path) ? texts[step.path] : rawLinesOf(step.base.value_or(""));
        texts[step.path] = lines.mid(0, step.first) + step.lines + lines.mid(step.first + step.count);
    }
    for (const auto& [path, lines] : texts.asKeyValueRange())
        changes.write(path, lines.join("").toLatin1());
    return changes;
}

QList<LineRange> placesOf(const QList<UndoStep>& steps)
{
    QList<LineRange> places;
    for (const UndoStep& step : steps)
        places << step.place();
    std::ranges::sort(places, {}, [](const LineRange& place) { return std::pair(place.file, place.line); });
    QList<LineRange> joined;
    for (const LineRange& place : std::as_const(places)) {
        if (!joined.isEmpty() && joined.last().file == place.file && place.line <= joined.last().endLine + 1)
            joined.last().endLine = std::max(joined.last().endLine, place.endLine);
        else
            joined << place;
    }
    return joined;
}

LineRange carriedOn(LineRange range, const QByteArray& then, const QByteArray& now)
{
    const QStringList lines = rawLinesOf(now);
    const QList<Hunk> hunks = diff(rawLinesOf(then), lines);
    const auto carry = [&](int line, bool isEnd) {
        int carried = line;
        for (const Hunk& hunk : hunks) {
            if (line > hunk.before + hunk.removed)
                carried = line + hunk.after + hunk.added - hunk.before - hunk.removed;
            else if (line > hunk.before)
                carried = hunk.after + (isEnd ? std::max(1, hunk.added) : 1);
        }
        return std::clamp(carried, 1, std::max(1, int(lines.size())));
    };
    return {std::move(range.file), carry(range.line, false), carry(range.endLine, true)};
}

} // namespace faultline
