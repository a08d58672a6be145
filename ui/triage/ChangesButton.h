#pragma once

#include <QToolButton>

namespace faultline {

class InvestigationDocument;
class StageController;

/// Checked, it limits the suspects to changed code. Its menu chooses what "changed" is measured against.
class ChangesButton : public QToolButton {
    Q_OBJECT

public:
    ChangesButton(InvestigationDocument& document, StageController& stages);

private:
    void askForBase();
    void showState();

    InvestigationDocument& m_document;
    StageController& m_stages;
};

} // namespace faultline
