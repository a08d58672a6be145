#pragma once

#include "investigation/Investigation.h"

#include <QFrame>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QPushButton;

namespace faultline {

class InvestigationDocument;
class ModelAccess;
class ModelController;
class PinpointController;
class StageController;

/// Under the stepper while a model is in use: what it is writing, the way to its prompts, and what it may spend.
class ModelBar : public QFrame {
    Q_OBJECT

public:
    ModelBar(InvestigationDocument& document, ModelAccess& modelAccess, StageController& stages, ModelController& model,
             PinpointController& pinpoint);

    void setStage(Stage stage);

private:
    void refresh();
    void showActivity();
    /// The stage that is running or waiting for a person, and otherwise the chosen one.
    Stage activeStage() const;
    /// The prompt that the user is to carry, of a stage or of Pinpoint.
    std::optional<Exchange> awaited() const;
    void setMethod(int index);
    void setAsked(bool isAsked);
    void setCap(double dollars);

    InvestigationDocument& m_document;
    ModelAccess& m_modelAccess;
    StageController& m_stages;
    ModelController& m_model;
    PinpointController& m_pinpoint;
    Stage m_stage = Stage::Confirmation;
    QComboBox* m_method;
    QCheckBox* m_asks;
    QLabel* m_activity;
    QLabel* m_spent;
    QDoubleSpinBox* m_cap;
    QPushButton* m_copy;
    QPushButton* m_paste;
    QPushButton* m_again;
    QPushButton* m_transcript;
    QTimer m_ticker;
};

} // namespace faultline
