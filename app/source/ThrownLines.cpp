#include "source/ThrownLines.h"

#include "reports/traces/Traces.h"
#include "source/CoveragePaths.h"
#include "source/MovedLines.h"

#include <QRegularExpression>

namespace faultline {
namespace {

/// The statements within one parent may be in different arms of it; mostly only the text tells.
bool startsAnArm(const SourceFile& file, const Statement& earlier, const Statement& later)
{
    static const QRegularExpression keyword(R"(\b(?:else|elif|finally|catch|except|case|default)\b)");
    if (later.parent < 0)
        return false;
    const QString between = file.lines(std::min(earlier.endLine + 1, later.line), later.line);
    return later.kind == StatementKind::Case || keyword.match(between).hasMatch();
}

/// The line, and the first lines of the statements that control must have passed on its way there.
std::vector<int> linesLeadingTo(const SourceFile& file, int line)
{
    std::vector<int> lines = {line};
    const Statement* later = file.statementAt(line);
    bool isInOtherArm = false;
    for (int index = later ? int(later - file.statements.data()) - 1 : -1; index >= 0; --index) {
        const Statement& earlier = file.statements[index];
        if (file.methodAt(earlier.line) != file.methodAt(line))
            break;
        if (index != later->parent && earlier.parent != later->parent)
            continue;
        isInOtherArm = index != later->parent && (isInOtherArm || startsAnArm(file, earlier, *later));
        if (!isInOtherArm) {
            lines.push_back(earlier.line);
            later = &earlier;
        }
    }
    return lines;
}

} // namespace

void addThrownLines(Evidence& evidence, const SourceIndex& sources)
{
    LineTable& table = evidence.spectrum.lines;
    QHash<QString, QString> files;
    QHash<std::pair<QString, int>, std::vector<int>> leading;
    for (const int test : evidence.failingTests()) {
        std::vector<LineId> ids;
        Trace trace = parseTrace(evidence.tests[test].failures.value(0));
        carryFrames(trace, evidence.tests[test], evidence, sources);
        for (const Thrown& thrown : std::as_const(trace)) {
            for (const Frame& frame : thrown.frames) {
                if (!files.contains(frame.path))
                    files.insert(frame.path, projectFileOf(frame, sources));
                const QString path = files[frame.path];
                if (table.linesOf(path).isEmpty() || frame.line <= 0 || frame.line > sources.file(path).lineCount)
                    continue;
                std::vector<int>& lines = leading[{path, frame.line}];
                if (lines.empty())
                    lines = linesLeadingTo(sources.file(path), frame.line);
                for (const int line : lines) {
                    if (line == frame.line || table.find(path, line))
                        ids.push_back(table.addLine(table.addFile(path), line, true));
                }
            }
        }
        LineSet& row = evidence.spectrum.rows[test];
        row = row.united(LineSet::fromIds(std::move(ids)));
    }
}

} // namespace faultline
