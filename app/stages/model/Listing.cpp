#include "stages/model/Listing.h"

#include "source/Outline.h"
#include "stages/model/CodeLines.h"
#include "stages/model/Names.h"
#include "support/Folders.h"

#include <cmath>

namespace faultline {
namespace {

/// With less, a method would be little more than its heading.
constexpr int leastBodyTokens = 110;
constexpr size_t suspectLinesKept = 4;
constexpr qsizetype mostNamedAsLeftOut = 6;

Excerpt bodyOf(const Bug& bug, const ScoredMethod& scored, int tokens)
{
    const SourceFile& file = *scored.method.file;
    std::vector<ScoredLine> lines = scored.lines;
    std::ranges::stable_sort(lines, std::greater(), &ScoredLine::score);
    lines.resize(std::min(lines.size(), suspectLinesKept));
    std::vector<int> wanted;
    std::ranges::transform(lines, std::back_inserter(wanted), &ScoredLine::line);
    // A doc string is in the body already.
    QString doc =
        file.language->hasDocStrings ? QString() : firstSentence(Outline(file).methodDoc(scored.method.index), 200);
    doc = doc.isEmpty() || 3 * tokensIn(doc) > tokens ? QString() : "Doc: " + doc + '\n';
    const auto ran = [&](int line) { return bug.counts(file.path, line).failingRuns > 0; };
    const Excerpt excerpt =
        CodeLines(scored.method, numberedMargin(bug, file)).within(tokens - tokensIn(doc), wanted, ran);
    return {doc + excerpt.text, excerpt.isTrimmed};
}

double shareOfPlace(qsizetype place)
{
    return 1 / std::sqrt(double(place + 1));
}

} // namespace

std::function<QString(int line)> numberedMargin(const Bug& bug, const SourceFile& file)
{
    return [&bug, &file](int line) -> QString {
        return QString::number(line) + (bug.counts(file.path, line).failingRuns > 0 ? "* " : "  ");
    };
}

QString headingOf(const Bug& bug, const Listed& listed)
{
    const ScoredMethod& scored = listed.candidate->scored;
    const QString file = "in " + fileNameOf(scored.method.file->path);
    if (listed.rank == 0)
        return labelOf(scored.method) + " | " + file;
    QStringList facts = {QString("rank %1").arg(listed.rank), file};
    if (scored.method->isLooseCode)
        facts << "statements outside any function";
    if (const Counts counts = bug.counts(scored.method.file->path, scored.bestLine()); counts.failingRuns > 0) {
        facts << QString("line %1 run by %2/%3 failing and %4 passing tests")
                     .arg(scored.bestLine())
                     .arg(counts.failingRuns)
                     .arg(counts.failing)
                     .arg(counts.passingRuns);
    }
    const QList<ProjectFrame>& frames = bug.symptoms().front().frames;
    if (std::ranges::find(frames, scored.method, &ProjectFrame::method) != frames.end())
        facts << "on the stack";
    if (listed.candidate->rules.factor > 3)
        facts << "raised by a recent change, the developer or the team's memory";
    return labelOf(scored.method) + " | " + facts.join(", ");
}

Excerpt listMethods(const Bug& bug, const std::vector<Listed>& methods, int tokens)
{
    QStringList parts;
    int left = tokens - 20 - std::min(tokens / 10, 12 * int(methods.size() - 1));
    int promised = 0;
    double shares = 0;
    for (const Listed& listed : methods) {
        const QString heading = "## " + headingOf(bug, listed);
        const int least =
            tokensIn(bodyOf(bug, listed.candidate->scored, (parts.isEmpty() ? 3 : 1) * leastBodyTokens).text);
        if (!parts.isEmpty() && left - tokensIn(heading) - promised - least < tokens / 5)
            break;
        left -= tokensIn(heading) + 3;
        promised += least;
        shares += shareOfPlace(parts.size());
        parts << heading;
    }
    QList<Excerpt> bodies;
    for (qsizetype index = 0; index < parts.size(); ++index) {
        const int room = std::min(left, std::max(leastBodyTokens, int(left * shareOfPlace(index) / shares)));
        bodies << bodyOf(bug, methods[index].candidate->scored, room);
        left -= tokensIn(bodies.last().text);
        shares -= shareOfPlace(index);
    }
    const qsizetype omitted = qsizetype(methods.size()) - parts.size();
    bool isTrimmed = omitted > 0;
    // What short methods left over goes to the first that were cut.
    for (qsizetype index = 0; index < parts.size(); ++index) {
        if (Excerpt& body = bodies[index]; body.isTrimmed && left > 20) {
            left += tokensIn(body.text);
            body = bodyOf(bug, methods[index].candidate->scored, left);
            left -= tokensIn(body.text);
        }
        isTrimmed = isTrimmed || bodies[index].isTrimmed;
        parts[index] += '\n' + (bodies[index].text.isEmpty() ? "..." : bodies[index].text);
    }
    QStringList leftOut;
    for (const Listed& listed : std::span(methods).subspan(parts.size()))
        leftOut << labelOf(listed.candidate->scored.method);
    if (omitted > 0)
        parts << QString("[%1 more are left out, starting with %2]")
                     .arg(omitted)
                     .arg(leftOut.mid(0, mostNamedAsLeftOut).join(", "));
    return {fenced(parts.join('\n')), isTrimmed};
}

} // namespace faultline
