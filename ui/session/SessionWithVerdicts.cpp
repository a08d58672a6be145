// The part of Session in which the user rules code out and groups failures.
#include "session/Session.h"
#include "stages/Dismissals.h"

namespace faultline {
namespace {

/// Goes from one value to another and back.
template <typename Value>
class Change : public QUndoCommand {
public:
    Change(const QString& title, Value before, Value after, std::function<void(const Value&)> apply)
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

const Suspect* Session::chosenSuspect() const
{
    return m_results ? m_results->suspectAt(m_selection.location(), m_selection.level()) : nullptr;
}

void Session::dismiss(Level level)
{
    const Suspect* suspect = chosenSuspect();
    if (!suspect)
        return;
    Suspect named = *suspect;
    named.focusLine = m_selection.location().line;
    const QStringList dismissed = m_investigation->choices().dismissed + QStringList{dismissalOf(named, level)};
    // Those above it that go with it free their rows too.
    m_nextRow = int(std::count_if(m_results->suspects(m_selection.level()).data(), suspect,
                                  [&](const Suspect& above) { return dismissalsOf(above, dismissed).isEmpty(); }));
    changeDismissed(tr("Not This"), dismissed);
}

void Session::reinstate()
{
    QStringList dismissed = m_investigation->choices().dismissed;
    for (const QString& key : chosenSuspect() ? dismissalsOf(*chosenSuspect(), dismissed) : QStringList())
        dismissed.removeAll(key);
    changeDismissed(tr("Suspect Again"), dismissed);
}

void Session::changeDismissed(const QString& title, const QStringList& dismissed)
{
    m_history.push(new Change<QStringList>(title, m_investigation->choices().dismissed, dismissed,
                                           [this](const QStringList& keys) {
                                               Choices choices = m_investigation->choices();
                                               choices.dismissed = keys;
                                               choose(choices);
                                               rankThenConsult(std::nullopt, false);
                                           }));
}

void Session::regroup(const QString& title, const Grouping& grouping)
{
    if (const Grouping before = m_investigation->choices().grouping; before != grouping)
        m_history.push(
            new Change<Grouping>(title, before, grouping, [this](const Grouping& next) { applyGrouping(next); }));
}

void Session::applyGrouping(const Grouping& grouping)
{
    cancel();
    const auto old = std::exchange(m_investigation, m_investigation->regrouped(grouping));
    if (&old->bug() != &m_investigation->bug()) {
        m_results.reset();
        m_nextRow = 0;
        m_selection.forgetTest();
        Q_EMIT resultsChanged();
        Q_EMIT stagesChanged();
    }
    rankThenConsult(std::nullopt, false);
}

} // namespace faultline
