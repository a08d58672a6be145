#pragma once

#include <QToolBar>

namespace faultline {

class Session;

/// The ways in, what the reports say, the work in progress with its Cancel, and the choice of engine.
class TopBar : public QToolBar {
    Q_OBJECT

public:
    TopBar(Session& session, const QList<QAction*>& waysIn, QAction* showEvidence, QAction* showModels);

private:
    QWidget* makeProgress();

    Session& m_session;
};

} // namespace faultline
