#include "triage/CallsPane.h"

#include "common/ItemList.h"
#include "common/RowsModel.h"
#include "common/Widgets.h"
#include "session/InvestigationDocument.h"

namespace faultline {

CallsPane::CallsPane(InvestigationDocument& document) : m_document(document)
{
    setLayout(row({makeList("callers", tr("Called by"), &Calls::callers), divider(),
                   makeList("callees", tr("Calls"), &Calls::callees)},
                  {}, 0));
    connect(&document, &InvestigationDocument::resultsChanged, this, [this] {
        m_job.cancel();

        m_calls = {};
        Q_EMIT found();
        refresh();
    });
    connect(&document.selection(), &Selection::locationChanged, this, &CallsPane::refresh);
}

QLayout* CallsPane::makeList(const char* name, const QString& title, QList<CallSite> Calls::*sites)
{
    auto* model = new RowsModel(this);
    auto* list = new ItemList(name, title, ItemList::OneLine);
    list->setModel(model);
    list->setEmptyText(tr("None in the code that was measured."));
    list->activateOnClick();
    const auto placeOf = [sites](const CallSite& site) {
        return sites == &Calls::callers ? site.call : Location{site.method.file->path, site.method->line};
    };
    connect(this, &CallsPane::found, model, [this, model, sites, placeOf] {
        QList<RowsModel::Row> rows;
        for (const CallSite& site : std::as_const(m_calls.*sites)) {
            const bool ran = m_document.investigation()->bug().counts(site.call.file, site.call.line).failingRuns > 0;
            rows << RowsModel::Row{
                site.method->name, linkTo(placeOf(site)).text, {}, ran ? tr("in a failure") : QString()};
        }
        model->setRows(rows);
    });
    const auto go = [this, sites, placeOf](int row) { m_document.selection().goTo(placeOf((m_calls.*sites)[row])); };
    connect(list, &ItemList::rowActivated, this, go);
    return column({row({plainLabel(title, "dim")}, headerMargins), list}, {}, 0);
}

void CallsPane::showEvent(QShowEvent*)
{
    refresh();
}

void CallsPane::refresh()
{
    const Location place = m_document.selection().location();
    if (!isVisible() || !m_document.results() || !place.isValid())
        return;
    m_job.start(
        [results = m_document.results(), place](const Task& task) {
            const Bug& bug = results->bug();
            const SourceFile& file = bug.sources().file(place.file);
            Calls calls = callsOf({&file, file.methodAt(place.line)}, bug.sources(), task);
            for (QList<CallSite>* sites : {&calls.callers, &calls.callees})
                std::stable_partition(sites->begin(), sites->end(), [&](const CallSite& site) {
                    return bug.counts(site.call.file, site.call.line).failingRuns > 0;
                });
            return calls;
        },
        [this](Calls calls) {
            m_calls = std::move(calls);
            Q_EMIT found();
        });
}

} // namespace faultline
