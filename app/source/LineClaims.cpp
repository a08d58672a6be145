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
        return file.language->hasExactFrameNames && !file.lines(frame.line, frame.line).contains(frame.function);
    return !isNamed(around) && !file.lines(around.line, frame.line).contains(frame.function);
}

} // namespace

bool LineClaims::isExact() const
{
    return languageOf(path).hasExactCoverage;
}

std::vector<int> LineClaims::contradictionsIn(const QByteArray& text) const
{
    const std::vector<bool> hasCode = linesWithCode(path, text);
    const int lineCount = int(hasCode.size()) - 1;
    std::set<int> found;
    const Language& language = languageOf(path);
    // Some tools count the empty line after the last line end.
    const int lastLine = language.hasExactCoverage ? lineCount : lineCount + 1;
    const int end = language.hasLinesPastEnd ? std::numeric_limits<int>::max() : lastLine;
    for (const int line : listed) {
        const bool isInBlock =
            !language.hasExactCoverage && listed.contains(line - 1) && (line == lineCount || listed.contains(line + 1));
        if (line > end || (line > 1 && line <= lineCount && !hasCode[line] && !isInBlock))
            found.insert(line);
    }
    if (language.findUnlistedLines) {
        for (const int line : language.findUnlistedLines(path, text, listed))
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
