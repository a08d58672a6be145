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

class Session;

/// Under the stepper while a model is in use: what it is writing, the way to its prompts, and what it may spend.
class ModelBar : public QFrame {
    Q_OBJECT

public:
    explicit ModelBar(Session& session);

    void setStage(Stage stage);

private:
    void refresh();
    void showActivity();
    /// The stage that is running or waiting for a person, and otherwise the chosen one.
    Stage activeStage() const;
    void setMethod(int index);
    void setAsked(bool isAsked);
    void setCap(double dollars);

    Session& m_session;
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
