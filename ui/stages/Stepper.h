#pragma once

#include "investigation/Investigation.h"

#include <QFrame>

class QButtonGroup;
class QPushButton;

namespace faultline {

class Session;

/// The three stages and Pinpoint, each with its state and result, and the buttons that run them.
class Stepper : public QFrame {
    Q_OBJECT

public:
    explicit Stepper(Session& session);

    void showStage(Stage stage);
    void showPinpoint();

Q_SIGNALS:
    void stageShown(faultline::Stage stage);
    void pinpointShown();

private:
    void refresh();
    /// The first that is stale or, if none is, the first of all.
    Stage nextStage() const;

    Session& m_session;
    QButtonGroup* m_stages;
    QPushButton* m_step;
    QPushButton* m_runAll;
};

} // namespace faultline
