#include "source/LineMap.h"

namespace faultline {
namespace {

int acrossHunks(int line, const QList<Hunk>& hunks, bool isForward)
{
    int shift = 0;
    for (Hunk hunk : hunks) {
        if (!isForward)
            hunk = {hunk.after, hunk.added, hunk.before, hunk.removed};
        if (line <= hunk.before)
            break;
        if (line <= hunk.before + hunk.removed)
            return std::max(1, hunk.after + std::min(line - hunk.before, hunk.added));
        shift += hunk.added - hunk.removed;
    }
    return line + shift;
}

} // namespace

LineMap::LineMap(const QByteArray& before, const QByteArray& after)
    : m_hunks(diff(QString::fromUtf8(before).split('\n'), QString::fromUtf8(after).split('\n')))
{
}

std::optional<Hunk> LineMap::hunkAt(int laterLine) const
{
    const auto found = std::ranges::find_if(
        m_hunks, [&](const Hunk& hunk) { return hunk.after < laterLine && laterLine <= hunk.after + hunk.added; });
    return found == m_hunks.end() ? std::nullopt : std::optional(*found);
}

bool LineMap::isKept(int earlierLine) const
{
    return std::ranges::none_of(m_hunks, [&](const Hunk& hunk) {
        return hunk.before < earlierLine && earlierLine <= hunk.before + hunk.removed;
    });
}

int LineMap::later(int earlierLine) const
{
    return acrossHunks(earlierLine, m_hunks, true);
}

int LineMap::earlier(int laterLine) const
{
    return acrossHunks(laterLine, m_hunks, false);
}

} // namespace faultline
