#include "stages/DismissMenu.h"

#include "session/InvestigationDocument.h"
#include "session/TriageController.h"
#include "stages/Dismissals.h"

namespace faultline {

DismissMenu::DismissMenu(InvestigationDocument& document, TriageController& triage, QWidget* parent)
    : QMenu(tr("&Rule Out"), parent), m_toggle(new QAction(this))
{
    const std::pair<Level, QString> levels[] = {{Level::Line, tr("Not This &Line")},
                                                {Level::Method, tr("Not This &Method")},
                                                {Level::Class, tr("Not This &Class")},
                                                {Level::File, tr("Not This &File")}};
    for (const auto& [level, text] : levels)
        addAction(text, this, [&triage, level = level] {
            triage.dismiss(level);
        })->setObjectName("not-" + levelIds()[int(level)]);
    const auto isDismissed = [&document] {
        return document.chosenSuspect() &&
               !dismissalsOf(*document.chosenSuspect(), document.results()->dismissed).isEmpty();
    };
    const auto refresh = [this, &document, isDismissed] {
        m_toggle->setText(isDismissed() ? tr("Suspect Again") : tr("Not This"));
        m_toggle->setToolTip(isDismissed() ? tr("Put it back in the ranking (Ctrl+D)")
                                           : tr("Rule it out and go on to the next suspect (Ctrl+D)"));
        for (QAction* action : actions() + QList{m_toggle})
            action->setEnabled(document.chosenSuspect());
    };
    refresh();
    connect(m_toggle, &QAction::triggered, this, [&document, &triage, isDismissed] {
        if (isDismissed())
            triage.reinstate();
        else
            triage.dismiss(document.selection().level());
    });
    connect(&document, &InvestigationDocument::resultsChanged, this, refresh);
    connect(&document.selection(), &Selection::locationChanged, this, refresh);
    connect(&document.selection(), &Selection::levelChanged, this, refresh);
}

} // namespace faultline
