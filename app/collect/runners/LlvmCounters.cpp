#include "collect/runners/LlvmCounters.h"

#include "platform/ProgramFile.h"
#include "reports/traces/Traces.h"
#include "source/CoveragePaths.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Tr.h"

#include <QDirIterator>

namespace faultline {
namespace {

/// The last line that may have run before this one did, in one call.
int lastLineUpTo(const SourceFile& file, int line)
{
    int last = file.statementSpan(line).endLine;
    for (const Statement& statement : onLines(file.statements, file.methods[file.methodAt(line)].line, line)) {
        if (statement.kind == StatementKind::Loop || (!statement.isCompound() && statement.endLine >= line))
            last = std::max(last, statement.endLine);
    }
    return last;
}

/// The lines that are reached only after this one: its branches, and the rest of its block.
LineSpan linesAfter(const SourceFile& file, int line)
{
    const Statement* own = file.statementAt(line);
    if (!own || own->parent < 0)
        return {};
    LineSpan span{(own->kind == StatementKind::Branch ? own->headEnd : own->endLine) + 1, own->endLine};
    for (const Statement& next : onLines(file.statements, own->endLine + 1, file.statements[own->parent].endLine)) {
        if (next.parent != own->parent)
            continue;
        if (next.kind == StatementKind::Case || file.lines(span.endLine, next.line).contains("else"))
            break;
        span.endLine = next.endLine;
    }
    return span;
}

} // namespace

void LlvmCounters::addProgram(const QString& path)
{
    QFile file(path);
    if (const QByteArray id = buildIdOfProgram(mappedBytes(file)); !id.isEmpty())
        m_programs[id].path = path;
}

void LlvmCounters::addProgramsBelow(const QString& folder)
{
    for (QDirIterator files(folder, QDir::Files | QDir::Executable | QDir::NoSymLinks, QDirIterator::Subdirectories);
         files.hasNext();)
        addProgram(files.next());
}

void LlvmCounters::read(Program& program)
{
    program.isRead = true;
    QFile file(program.path);
    const QHash<QByteArray, QByteArrayView> sections = sectionsOfProgram(mappedBytes(file));
    QHash<QString, bool> isMeasured;
    for (LlvmFunction& function : readLlvmFunctions(sections.value("__llvm_covmap"), sections.value("__llvm_covfun"))) {
        m_run.task().throwIfCancelled();
        if (function.lines.empty())
            continue;
        const QString path = function.files[function.lines[0].file];
        if (!isMeasured.contains(path))
            isMeasured[path] = m_notMeasured.pattern().isEmpty() || !path.contains(m_notMeasured);
        // One that starts in a comment is a documentation test, whose lines Rust only guesses at.
        if (!isMeasured[path] || (path.endsWith(".rs") && !m_run.results().hasCode(path, function.lines[0].number)))
            continue;
        LineTable table;
        std::vector<LineId> places;
        places.reserve(function.lines.size());
        for (const LlvmFunction::Line& line : function.lines)
            places.push_back(table.addLine(table.addFile(function.files[line.file]), line.number, false));
        const std::vector<std::optional<LineId>> ids = m_run.results().adoptLines(table);
        Function kept{std::move(function)};
        for (const LineId place : places)
            kept.ids.push_back(ids[place]);
        program.functions.insert(kept.id, kept);
    }
}

/// LLVM takes it that a function which began has also ended. Where a function was called only once, or a line run only
/// once, the stack shows how far it really got.
void LlvmCounters::cutShortAt(const Frame& frame, std::vector<Ran>& ran) const
{
    const QString path = projectFileOf(frame, m_run.sources());
    const LineTable& table = m_run.results().lines();
    const std::optional<LineId> place = table.find(path, frame.line);
    const auto hasPlace = [&](const Ran& each) { return place && std::ranges::count(each.function->ids, place) > 0; };
    const auto found = std::ranges::find_if(ran, hasPlace);
    if (std::ranges::count_if(ran, hasPlace) != 1)
        return;
    const Function& function = *found->function;
    std::vector<qint64>& runs = found->runs;
    const auto within = [&](LineSpan span) {
        std::vector<size_t> indexes;
        for (size_t index = 0; index < runs.size(); ++index) {
            if (const std::optional<LineId> id = function.ids[index];
                id && table[*id].file == table[*place].file && span.contains(table[*id].number))
                indexes.push_back(index);
        }
        return indexes;
    };
    const SourceFile& file = m_run.sources().file(path);
    std::vector<size_t> unreached;
    if (runs.front() <= 1)
        unreached = within({lastLineUpTo(file, frame.line) + 1, file.lineCount});
    const std::vector<size_t> own = within({frame.line, frame.line});
    const std::vector<size_t> after = within(linesAfter(file, frame.line));
    const auto provesMore = [&](size_t index) {
        const LlvmFunction::Line& line = function.lines[index];
        return runs[index] > int(!line.hasOwnCounter() || line.count == function.lines[own[0]].count);
    };
    if (std::ranges::all_of(own, [&](size_t index) { return runs[index] <= 1; }) &&
        std::ranges::none_of(after, provesMore))
        unreached.insert(unreached.end(), after.begin(), after.end());
    for (const size_t index : unreached)
        runs[index] = 0;
}

std::optional<LineSet> LlvmCounters::lines(const QString& stack)
try {
    std::vector<Ran> ran;
    bool hasCounters = false;
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({"*.profraw"})) {
        // A process may be killed as it starts.
        if (file.size() == 0)
            continue;
        const LlvmProfile profile = readLlvmProfile(readBytes(file.filePath(), 1 << 30));
        const auto program = m_programs.find(profile.buildId);
        if (program == m_programs.end())
            continue;
        hasCounters = true;
        if (!program->second.isRead)
            read(program->second);
        for (const auto& [id, counters] : profile.counters.asKeyValueRange()) {
            if (const auto function = program->second.functions.constFind(id);
                function != program->second.functions.cend())
                ran.push_back({&*function, function->runsOfLines(counters)});
        }
    }
    if (!hasCounters)
        return std::nullopt;
    const Trace trace = parseTrace({.text = stack});
    for (const Frame& frame : trace.first().frames.mid(0, 200))
        cutShortAt(frame, ran);
    std::vector<LineId> ids;
    for (const auto& [function, runs] : ran) {
        for (size_t index = 0; index < runs.size(); ++index) {
            if (runs[index] > 0 && function->ids[index]) {
                ids.push_back(*function->ids[index]);
                m_run.results().lines().markRan(ids.back());
            }
        }
    }
    return LineSet::fromIds(std::move(ids));
} catch (const Error& error) {
    m_run.results().warn(Tr::tr("The coverage could not be read."), error.message());
    return std::nullopt;
}

} // namespace faultline
