#pragma once

#include <QMenu>

namespace faultline {

class InvestigationDocument;
class TriageController;

/// "Not this", for the chosen suspect and for what it is part of.
class DismissMenu : public QMenu {
    Q_OBJECT

public:
    DismissMenu(InvestigationDocument& document, TriageController& triage, QWidget* parent);

    /// Rules out the suspect at the list's level or, if it is ruled out, takes that back.
    QAction* toggle() const { return m_toggle; }

private:
    QAction* m_toggle;
};

} // namespace faultline
