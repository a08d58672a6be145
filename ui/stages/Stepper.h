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

/// The three stages and Pinpoint, each with its state and result, and buttons to run those that are waiting.
class Stepper : public QFrame {
    Q_OBJECT

public:
    Stepper(InvestigationDocument& document, StageController& stages, ModelController& model,
            PinpointController& pinpoint);

    void showStage(Stage stage);
    void showPinpoint();
    // With no stage waiting, each starts again from the first.
    void runNextStage();
    void runAllStages();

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
