#include "source/MovedLines.h"

#include "source/CoveragePaths.h"
#include "source/Indexer.h"
#include "source/LineDiff.h"

namespace faultline {
namespace {

using LinesByFile = QHash<QString, QList<int>>;

LinesByFile byFile(const QList<MovedLines>& files)
{
    LinesByFile lines;
    for (const MovedLines& file : files)
        lines.insert(file.path, file.lines);
    return lines;
}

void moveCoverage(Spectrum& spectrum, const LinesByFile& moved)
{
    LineTable table;
    std::vector<std::optional<LineId>> newIds(spectrum.lines.size());
    for (int id = 0; id < spectrum.lines.size(); ++id) {
        const LineTable::Line& line = spectrum.lines[id];
        const QString& path = spectrum.lines.files()[line.file];
        const auto numbers = moved.constFind(path);
        const int number = numbers == moved.cend() ? line.number : numbers->value(line.number);
        if (number > 0)
            newIds[id] = table.addLine(table.addFile(path), number, line.ran);
    }
    if (table.size() != spectrum.lines.size()) {
        for (LineSet& row : spectrum.rows)
            row = row.translated(newIds);
    }
    spectrum.lines = std::move(table);
}

/// Where the line is gone or unknown, the frame still names its method.
int lineNow(const Frame& frame, const MovedLines& moved, const SourceIndex& sources)
{
    if (const int line = moved.lines.value(frame.line); line > 0 || frame.function.isEmpty())
        return line;
    const std::vector<Method>& methods = sources.file(moved.path).methods;
    const bool isUnique = std::ranges::count(methods, frame.function, &Method::name) == 1;
    return isUnique ? std::ranges::find(methods, frame.function, &Method::name)->line : 0;
}

} // namespace

void moveLines(Evidence& evidence, const QList<MovedLines>& files, const SourceIndex& sources)
{
    if (files.isEmpty())
        return;
    const LinesByFile moved = byFile(files);
    moveCoverage(evidence.spectrum, moved);
    for (TestCase& test : evidence.tests) {
        if (test.definition.line == 0)
            continue;
        if (const QString path = sources.matcher().match(test.definition.file, test.package).file();
            moved.contains(path))
            test.definition.line = moved[path].value(test.definition.line);
    }
}

void carryFrames(Trace& trace, const TestCase& test, const Evidence& evidence, const SourceIndex& sources)
{
    if (test.package.isEmpty() && evidence.moved.isEmpty())
        return;
    QHash<QString, QString> files;
    for (Thrown& thrown : trace) {
        for (Frame& frame : thrown.frames) {
            if (!files.contains(frame.path))
                files.insert(frame.path, projectFileOf(frame, sources, test.package));
            const QString path = files[frame.path];
            if (!path.isEmpty() && !test.package.isEmpty())
                frame.path = sources.folder() + '/' + path;
            if (const auto moved = std::ranges::find(evidence.moved, path, &MovedLines::path);
                moved != evidence.moved.end())
                frame.line = lineNow(frame, *moved, sources);
        }
    }
}

Evidence carriedOn(Evidence evidence, const SourceIndex& from, const SourceIndex& to)
{
    QList<MovedLines> steps;
    for (MovedLines& file : evidence.moved) {
        const QByteArray text = from.textOf(file.path);
        steps << MovedLines{file.path,
                            matchLines(hashLines(text), text, *indexSource(file.path, to.textOf(file.path)))};
        for (int& line : file.lines)
            line = steps.last().lines.value(line);
    }
    moveLines(evidence, steps, to);
    return evidence;
}

void dropLinesNewerThanRun(ChangedLines& changes, const Evidence& evidence)
{
    for (const MovedLines& file : evidence.moved) {
        if (!file.isComplete || !changes.lines.contains(file.path))
            continue;
        const QSet<int> survivors(file.lines.begin(), file.lines.end());
        QList<int>& changed = changes.lines[file.path];
        changed.removeIf([&](int line) { return !survivors.contains(line); });
        if (changed.isEmpty())
            changes.lines.remove(file.path);
    }
}

} // namespace faultline
