#include "source/LineClaims.h"

#include "source/Indexer.h"
#include "source/LineDiff.h"

namespace faultline {
namespace {

/// The frame names one of the file's methods, and its line is in another.
bool namesOtherMethod(const Frame& frame, const SourceFile& file)
{
    const auto isNamed = [&](const Method& method) { return method.name == frame.function; };
    if (!file.isParsed || frame.function.isEmpty() || std::ranges::none_of(file.methods, isNamed))
        return false;
    // A nested function, or a method of an anonymous class, counts as the method around it.
    const Method& around = file.methods[file.methodAt(frame.line)];
    if (around.isLooseCode)
        return file.path.endsWith(".py") && !file.lines(frame.line, frame.line).contains(frame.function);
    return !isNamed(around) && !file.lines(around.line, frame.line).contains(frame.function);
}

/// Importing a Python module runs each "def" at its top level, so a report that lists one lists them all.
std::vector<int> unlistedFunctions(const LineClaims& claims, const QByteArray& text)
{
    std::vector<int> unlisted;
    bool isAnyListed = false;
    // Decorated functions, and any with a comment, are often excluded from coverage.
    bool isDecorated = false;
    for (int number = 0; const QByteArray& line : text.split('\n')) {
        ++number;
        if (line.startsWith("def ") && claims.listed.contains(number))
            isAnyListed = true;
        else if (line.startsWith("def ") && !isDecorated && !line.contains('#') && line.endsWith(':'))
            unlisted.push_back(number);
        if (line.startsWith('@') || line.startsWith("def ") || line.startsWith("class "))
            isDecorated = line.startsWith('@');
    }
    if (!isAnyListed || unlisted.empty())
        return {};
    const auto file = indexSource(claims.path, text);
    std::erase_if(unlisted, [&](int line) { return file->methods[file->methodAt(line)].line != line; });
    return unlisted;
}

} // namespace

bool LineClaims::isExact() const
{
    return path.endsWith(".py") || path.endsWith(".java");
}

std::vector<int> LineClaims::contradictionsIn(const QByteArray& text) const
{
    const std::vector<bool> hasCode = linesWithCode(path, text);
    const int lineCount = int(hasCode.size()) - 1;
    std::set<int> found;
    // Kotlin numbers inlined code past the file's end. Some tools count the empty line after the last line end.
    const int end = path.endsWith(".kt") ? std::numeric_limits<int>::max() : lineCount + !isExact();
    for (const int line : listed) {
        const bool isInBlock =
            !isExact() && listed.contains(line - 1) && (line == lineCount || listed.contains(line + 1));
        if (line > end || (line > 1 && line <= lineCount && !hasCode[line] && !isInBlock))
            found.insert(line);
    }
    if (path.endsWith(".py")) {
        for (const int line : unlistedFunctions(*this, text))
            found.insert(line);
    }
    const auto file = frames.isEmpty() ? nullptr : indexSource(path, text);
    for (const Frame& frame : frames) {
        if (frame.line > end || (frame.line <= lineCount && (!hasCode[frame.line] || namesOtherMethod(frame, *file))))
            found.insert(frame.line);
    }
    return {found.begin(), found.end()};
}

int LineClaims::distanceFrom(const QByteArray& text) const
{
    const auto file = indexSource(path, text);
    std::set<int> starts;
    for (const Statement& statement : file->statements)
        starts.insert(statement.line);
    const auto countMissing = [](const std::set<int>& lines, const std::set<int>& among) {
        return int(std::ranges::count_if(lines, [&](int line) { return !among.contains(line); }));
    };
    return countMissing(listed, starts) + (listsAll && !listed.empty() ? countMissing(starts, listed) : 0);
}

} // namespace faultline
