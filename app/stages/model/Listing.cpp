#include "stages/model/Listing.h"

#include "source/Outline.h"
#include "stages/model/Names.h"
#include "support/Text.h"

#include <set>

namespace faultline {
namespace {

constexpr int maxLineLength = 240;
constexpr int leastBodyTokens = 45;
constexpr int tokensOfGap = 4;

/// The lines of one method, of which as many as fit are shown.
class Body {
public:
    Body(const Outline& outline, MethodRef method, const std::function<QString(int)>& marginOf)
    {
        const int first = method->isLooseCode ? method->line : outline.nameLine(method.index);
        const QString head = outline.line(first);
        const qsizetype indent = head.indexOf(head.trimmed());
        for (int number = first; number <= method->endLine; ++number) {
            QString text = outline.line(number);
            if (text.trimmed().isEmpty() || method.file->methodAt(number) != method.index)
                continue;
            text.remove(0, std::min(indent, text.indexOf(text.trimmed())));
            if (text.size() > maxLineLength)
                text = text.left(maxLineLength) + "...";
            m_lines[number] = marginOf(number) + text;
        }
    }

    /// Takes the declaration, then each of `wanted` with its neighbours, then whatever is nearest to the first of them.
    Excerpt within(int tokens, const std::vector<int>& wanted) const
    {
        if (m_lines.empty())
            return {};
        int whole = 0;
        std::vector<int> rest;
        for (const auto& [number, text] : m_lines) {
            whole += whole <= tokens ? tokensIn(text) + 2 : 0;
            rest.push_back(number);
        }
        if (whole <= tokens)
            return {joined({rest.begin(), rest.end()})};
        std::vector<int> order = {rest.front()};
        for (const int number : wanted)
            order.insert(order.end(), {number, number - 1, number + 1});
        const int centre = wanted.empty() ? rest.front() : wanted.front();
        std::ranges::stable_sort(rest, {}, [&](int number) { return std::abs(number - centre); });
        order.insert(order.end(), rest.begin(), rest.end());
        std::set<int> shown;
        tokens -= tokensOfGap;
        for (const int number : order) {
            if (!m_lines.contains(number) || shown.contains(number))
                continue;
            const bool isAlone = !shown.contains(number - 1) && !shown.contains(number + 1);
            tokens -= tokensIn(m_lines.at(number)) + 2 + (isAlone ? tokensOfGap : 0);
            if (tokens < 0)
                break;
            shown.insert(number);
        }
        return {joined(shown), true};
    }

private:
    QString joined(const std::set<int>& shown) const
    {
        QStringList lines;
        for (const auto& [number, text] : m_lines) {
            if (shown.contains(number))
                lines << text;
            else if (!lines.isEmpty() && lines.last() != "...")
                lines << "...";
        }
        return lines.join('\n');
    }

    std::map<int, QString> m_lines;
};

Excerpt bodyOf(const Bug& bug, const ScoredMethod& scored, const Outline& outline, int tokens)
{
    const MethodRef method = scored.method;
    const Body body(outline, method, [&](int number) {
        return QString::number(number) + (bug.counts(method.file->path, number).failingRuns > 0 ? "* " : "  ");
    });
    std::vector<ScoredLine> lines = scored.lines;
    std::ranges::stable_sort(lines, std::greater(), &ScoredLine::score);
    std::vector<int> wanted;
    std::ranges::transform(lines, std::back_inserter(wanted), &ScoredLine::line);
    // A doc string is in the body already.
    QString doc =
        method.file->language->hasDocStrings ? QString() : firstSentence(outline.methodDoc(method.index), 200);
    doc = doc.isEmpty() || 3 * tokensIn(doc) > tokens ? QString() : "Doc: " + doc + '\n';
    const Excerpt excerpt = body.within(tokens - tokensIn(doc), wanted);
    return {doc + excerpt.text, excerpt.isTrimmed};
}

} // namespace

QString headingOf(const Bug& bug, const Listed& listed)
{
    const ScoredMethod& scored = listed.candidate->scored;
    QStringList facts = {QString("rank %1").arg(listed.rank)};
    if (scored.score >= 0.01)
        facts << QString("chance %1%").arg(qRound(100 * scored.score));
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
    int left = tokens - 20;
    for (const Listed& listed : methods) {
        const QString heading = "## " + headingOf(bug, listed);
        if (!parts.isEmpty() && left - tokensIn(heading) < tokens * 3 / 5)
            break;
        left -= tokensIn(heading) + 3;
        parts << heading;
    }
    const qsizetype omitted = qsizetype(methods.size()) - parts.size();
    bool isTrimmed = omitted > 0;
    std::map<const SourceFile*, Outline> outlines;
    const auto bodyWithin = [&](qsizetype index, int room) {
        const ScoredMethod& scored = methods[index].candidate->scored;
        const Outline& outline = outlines.try_emplace(scored.method.file, *scored.method.file).first->second;
        return room < leastBodyTokens ? Excerpt{{}, true} : bodyOf(bug, scored, outline, room);
    };
    QList<Excerpt> bodies;
    for (qsizetype index = 0; index < parts.size(); ++index) {
        bodies << bodyWithin(index, left / int(std::min<qsizetype>(parts.size() - index, index == 0 ? 2 : 3)));
        left -= tokensIn(bodies.last().text);
    }
    // What short methods left over goes to the first that were cut.
    for (qsizetype index = 0; index < parts.size(); ++index) {
        if (Excerpt& body = bodies[index]; body.isTrimmed && left >= leastBodyTokens) {
            left += tokensIn(body.text);
            body = bodyWithin(index, left);
            left -= tokensIn(body.text);
        }
        if (bodies[index].isTrimmed)
            isTrimmed = true;
        parts[index] += '\n' + (bodies[index].text.isEmpty() ? "..." : bodies[index].text);
    }
    if (omitted > 0)
        parts << QString("[%1 more are left out]").arg(omitted);
    return {fenced(parts.join('\n')), isTrimmed};
}

Excerpt listTestCode(MethodRef method, int markedLine, int tokens)
{
    const Body body(Outline(*method.file), method, [&](int number) { return number == markedLine ? "> " : "  "; });
    return body.within(tokens, markedLine ? std::vector{markedLine} : std::vector<int>());
}

} // namespace faultline
