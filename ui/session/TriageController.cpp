#include "session/TriageController.h"

#include "investigation/EntryDrafts.h"
#include "session/InvestigationDocument.h"
#include "session/RankingController.h"
#include "stages/Dismissals.h"

namespace faultline {
namespace {

/// Goes from one value to another and back.
template <typename Value>
class ValueCommand : public QUndoCommand {
public:
    ValueCommand(const QString& title, Value before, Value after, std::function<void(const Value&)> apply)
        : QUndoCommand(title), m_before(std::move(before)), m_after(std::move(after)), m_apply(std::move(apply))
    {
    }

    void undo() override { m_apply(m_before); }
    void redo() override { m_apply(m_after); }

private:
    Value m_before;
    Value m_after;
    std::function<void(const Value&)> m_apply;
};

} // namespace

TriageController::TriageController(InvestigationDocument& document, RankingController& ranking)
    : m_document(document), m_ranking(ranking)
{
    connect(&document, &InvestigationDocument::ranked, this, &TriageController::goToNextRow);
    connect(&document, &InvestigationDocument::opened, this, [this] {
        m_nextRow.reset();
        if (!m_document.opening().continuesRun)
            m_history.clear();
    });
}

void TriageController::dismiss(Level level)
{
    const Suspect* suspect = m_document.chosenSuspect();
    if (!suspect)
        return;
    const Selection& selection = m_document.selection();
    Suspect named = *suspect;
    named.focusLine = selection.location().line;
    QStringList dismissed = m_document.investigation()->edits().dismissed;
    dismissed << dismissalOf(named, level);
    // Those above it that go with it free their rows too.
    m_nextRow = std::count_if(m_document.results()->suspects(selection.level()).data(), suspect,
                              [&](const Suspect& above) { return dismissalsOf(above, dismissed).isEmpty(); });
    const Advice draft = draftOnInnocent(m_document.investigation()->bug(), named, level);
    named.level = level;
    const QString name = level == Level::Line ? linkTo(named.place()).text : named.name();
    changeDismissed(tr("Not This"), dismissed);
    Q_EMIT m_document.draftOffered(tr("You have ruled out %1.").arg(name), draft);
}

void TriageController::reinstate()
{
    const Suspect* suspect = m_document.chosenSuspect();
    if (!suspect)
        return;
    QStringList dismissed = m_document.investigation()->edits().dismissed;
    for (const QString& key : dismissalsOf(*suspect, dismissed))
        dismissed.removeAll(key);
    changeDismissed(tr("Suspect Again"), dismissed);
}

void TriageController::changeDismissed(const QString& title, const QStringList& dismissed)
{
    const auto apply = [this](const QStringList& keys) {
        UserEdits edits = m_document.investigation()->edits();
        edits.dismissed = keys;
        m_document.setEdits(edits);
        m_ranking.rank();
    };
    m_history.push(
        new ValueCommand<QStringList>(title, m_document.investigation()->edits().dismissed, dismissed, apply));
}

void TriageController::regroup(const QString& title, const Grouping& grouping)
{
    const Grouping before = m_document.investigation()->edits().grouping;
    if (before != grouping)
        m_history.push(
            new ValueCommand<Grouping>(title, before, grouping, [this](const Grouping& next) { applyGrouping(next); }));
}

void TriageController::applyGrouping(const Grouping& grouping)
{
    m_document.regroup(grouping);
    // Other failures have other suspects.
    if (!m_document.results())
        m_nextRow = 0;
    m_ranking.rank();
}

void TriageController::goToNextRow()
{
    const std::vector<Suspect>& suspects = m_document.results()->suspects(m_document.selection().level());
    if (m_nextRow && *m_nextRow < suspects.size())
        m_document.selection().goTo(m_document.results()->placeToShow(suspects[*m_nextRow]));
    m_nextRow.reset();
}

} // namespace faultline
