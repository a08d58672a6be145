#pragma once

#include <QToolBar>

namespace faultline {

class Session;

/// Import, what the reports say, the work in progress with its Cancel, and the choice of engine.
class TopBar : public QToolBar {
    Q_OBJECT

public:
    TopBar(Session& session, QAction* import, QAction* showEvidence, QAction* showModels);

private:
    QWidget* makeProgress();

    Session& m_session;
};

} // namespace faultline
