#include "reports/Findings.h"

#include "support/Tr.h"

namespace faultline {

void Findings::startFile(std::function<QString(const QString&)> place)
{
    m_place = std::move(place);
    m_fileIds.clear();
}

int Findings::addFile(const QString& path)
{
    if (const auto known = m_fileIds.constFind(path); known != m_fileIds.cend())
        return *known;
    return m_fileIds[path] = lines.addFile(m_place ? m_place(path) : path);
}

void Findings::addHits(const QString& context, std::span<const LineId> ids)
{
    if (context.isEmpty()) {
        m_fileHits.insert(m_fileHits.end(), ids.begin(), ids.end());
        return;
    }
    m_fileNamesTests = true;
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

void Findings::addLine(const QString& path, int number, bool ran)
{
    if (!wantsBranches)
        add(path, number, ran);
}

void Findings::addBranch(const QString& path, int line, int index, bool taken)
{
    if (wantsBranches)
        add(path, branchNumber(line, index), taken);
}

void Findings::add(const QString& path, int number, bool ran)
{
    if (number <= 0)
        return;
    const LineId id = lines.addLine(addFile(path), number, ran);
    if (ran)
        m_fileHits.push_back(id);
}

void Findings::endFile(const QString& path)
{
    m_place = {};
    std::vector<LineId> hits = std::exchange(m_fileHits, {});
    if (!m_fileNamesTests && !hits.empty())
        addCoveredTest({path, LineSet::fromIds(std::move(hits)), std::nullopt, true});
    m_fileNamesTests = false;
}

void Findings::endTestReport(const QString& path, size_t casesBefore)
{
    hasTestReport = true;
    if (caseCount() == casesBefore)
        warn(Tr::tr("Some reports hold no test cases, which is not the same as passing."), path);
}

bool Findings::hasFailureSince(size_t testsBefore) const
{
    return std::ranges::any_of(std::span(tests).subspan(testsBefore), &TestCase::fails);
}

void Findings::addRunFailure(const QString& name, const Failure& failure)
{
    runFailures.push_back({name, name, Outcome::Failed, {failure}});
}

void Findings::addCoveredTest(CoverageContext context)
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

std::vector<CoverageContext> Findings::takeContexts()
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
