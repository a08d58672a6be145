#include "reports/Findings.h"

namespace faultline {

void Findings::addHits(const QString& context, std::span<const LineId> ids)
{
    if (context.isEmpty())
        return;
    int& id = m_contextIds[context];
    if (id == 0) {
        addCoveredTest({context});
        id = int(m_contexts.size());
    }
    // Compacting only once the loose hits match the rest keeps reports that go file by file linear.
    const int previous = std::exchange(m_currentContext, id - 1);
    if (previous >= 0 && previous != id - 1 && int(m_looseHits[previous].size()) >= m_contexts[previous].lines.size())
        compact(previous);
    m_looseHits[id - 1].insert(m_looseHits[id - 1].end(), ids.begin(), ids.end());
}

void Findings::addCoveredTest(Context context)
{
    m_contexts.push_back(std::move(context));
    m_looseHits.emplace_back();
}

void Findings::compact(int context)
{
    if (m_looseHits[context].empty())
        return;
    LineSet& set = m_contexts[context].lines;
    set = set.united(LineSet::fromIds(std::exchange(m_looseHits[context], {})));
}

std::vector<Context> Findings::takeContexts()
{
    for (int context = 0; context < int(m_contexts.size()); ++context)
        compact(context);
    return std::move(m_contexts);
}

void Findings::warn(const QString& text, const QString& item)
{
    const auto known = std::ranges::find(m_warnings, text, &Warning::text);
    if (known == m_warnings.end())
        m_warnings << Warning{text, {item}};
    else
        known->items << item;
}

} // namespace faultline
