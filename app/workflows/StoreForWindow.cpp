#include "workflows/StoreForWindow.h"

#include "investigation/saving/InvestigationStore.h"
#include "support/Error.h"
#include "support/Tr.h"

namespace faultline {
namespace {

QStringList warningsOfStoring(const std::function<void(const InvestigationStore&)>& work)
{
    try {
        work(InvestigationStore());
        return {};
    } catch (const Error& error) {
        return {Tr::tr("The window will not list this investigation. %1").arg(error.message())};
    }
}

StoredAs addForAssistant(const InvestigationStore& store, const Investigation& ranked, const Task& task)
{
    return store.add(ranked, task, {}, Tr::tr("from an assistant"));
}

} // namespace

QStringList StoreForWindow::storeRanking(const Investigation& ranked, const Task& task)
{
    if (!ranked.whyNoSuspects().isEmpty())
        return {};
    return warningsOfStoring([&](const InvestigationStore& store) {
        if (!store.raiseTwinOf(ranked, task))
            addForAssistant(store, ranked, task);
    });
}

StoreForWindow::StoreForWindow(Investigation ranked, const Task& task) : m_investigation(std::move(ranked))
{
    m_warnings = warningsOfStoring(
        [&](const InvestigationStore& store) { m_stored = addForAssistant(store, m_investigation, task); });
}

void StoreForWindow::storeClues(const Clues& clues)
{
    if (m_stored.id == 0)
        return;
    m_investigation.setClues(std::make_shared<const Clues>(clues));
    m_warnings = warningsOfStoring(
        [&](const InvestigationStore& store) { m_stored = store.update(m_stored, m_investigation, {}); });
}

} // namespace faultline
