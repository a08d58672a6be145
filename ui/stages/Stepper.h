#pragma once

#include "investigation/Investigation.h"

#include <QFrame>

class QButtonGroup;
class QPushButton;

namespace faultline {

class InvestigationDocument;
class ModelController;
class PinpointController;
class StageController;

/// The three stages and Pinpoint, each with its state and result, and the buttons that run them.
class Stepper : public QFrame {
    Q_OBJECT

public:
    Stepper(InvestigationDocument& document, StageController& stages, ModelController& model,
            PinpointController& pinpoint);

    void showStage(Stage stage);
    void showPinpoint();

Q_SIGNALS:
    void stageShown(faultline::Stage stage);
    void pinpointShown();

private:
    void refresh();
    /// The first that is stale or, if none is, the first of all.
    Stage nextStage() const;

    InvestigationDocument& m_document;
    StageController& m_stages;
    ModelController& m_model;
    PinpointController& m_pinpoint;
    QButtonGroup* m_buttons;
    QPushButton* m_step;
    QPushButton* m_runAll;
};

} // namespace faultline
