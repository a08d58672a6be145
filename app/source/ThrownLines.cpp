#include "source/ThrownLines.h"

#include "reports/traces/Traces.h"
#include "source/CoveragePaths.h"

namespace faultline {
namespace {

/// The line, and the first lines of the statements that must have run just before it.
std::vector<int> linesLeadingTo(const SourceFile& file, int line)
{
    std::vector<int> lines = {line};
    for (const Statement* later = file.statementAt(line); later && later != file.statements.data(); --later) {
        const Statement& earlier = *(later - 1);
        const bool isPlain = earlier.kind == StatementKind::Declaration || earlier.kind == StatementKind::Assignment ||
                             earlier.kind == StatementKind::Call;
        // Both arms of a branch have the same parent; only the text between them tells them apart.
        const QString between = file.lines(earlier.endLine, later->line);
        if (!isPlain || earlier.parent != later->parent || file.methodAt(earlier.line) != file.methodAt(line) ||
            between.contains("else") || between.contains("finally"))
            break;
        lines.push_back(earlier.line);
    }
    return lines;
}

} // namespace

void addThrownLines(Evidence& evidence, const SourceIndex& sources)
{
    LineTable& table = evidence.spectrum.lines;
    QHash<QString, QString> files;
    for (const int test : evidence.failingTests()) {
        std::vector<LineId> ids;
        for (const Thrown& thrown : parseTrace(evidence.tests[test].failures.value(0))) {
            for (const Frame& frame : thrown.frames) {
                if (!files.contains(frame.path))
                    files.insert(frame.path, projectFileOf(frame, sources));
                const QString path = files[frame.path];
                if (table.linesOf(path).isEmpty() || frame.line <= 0 || frame.line > sources.file(path).lineCount)
                    continue;
                for (const int line : linesLeadingTo(sources.file(path), frame.line)) {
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
