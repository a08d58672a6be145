#include "stages/DismissMenu.h"

#include "session/Session.h"
#include "stages/Dismissals.h"

namespace faultline {

DismissMenu::DismissMenu(Session& session, QWidget* parent)
    : QMenu(tr("&Rule Out"), parent), m_toggle(new QAction(this))
{
    const std::pair<Level, QString> levels[] = {{Level::Line, tr("Not This &Line")},
                                                {Level::Method, tr("Not This &Method")},
                                                {Level::Class, tr("Not This &Class")},
                                                {Level::File, tr("Not This &File")}};
    for (const auto& [level, text] : levels)
        addAction(text, this, [&session, level = level] {
            session.dismiss(level);
        })->setObjectName("not-" + levelIds()[int(level)]);
    const auto isDismissed = [&session] {
        return session.chosenSuspect() &&
               !dismissalsOf(*session.chosenSuspect(), session.results()->investigation.choices().dismissed).isEmpty();
    };
    const auto refresh = [this, &session, isDismissed] {
        m_toggle->setText(isDismissed() ? tr("Suspect Again") : tr("Not This"));
        m_toggle->setToolTip(isDismissed() ? tr("Put it back in the ranking (Ctrl+D)")
                                           : tr("Rule it out and go on to the next suspect (Ctrl+D)"));
        for (QAction* action : actions() + QList{m_toggle})
            action->setEnabled(session.chosenSuspect());
    };
    refresh();
    connect(m_toggle, &QAction::triggered, this, [&session, isDismissed] {
        isDismissed() ? session.reinstate() : session.dismiss(session.selection().level());
    });
    connect(&session, &Session::resultsChanged, this, refresh);
    connect(&session.selection(), &Selection::locationChanged, this, refresh);
    connect(&session.selection(), &Selection::levelChanged, this, refresh);
}

} // namespace faultline
