#pragma once

#include <QToolButton>

namespace faultline {

class Session;

/// Checked, it limits the suspects to changed code. Its menu chooses what "changed" is measured against.
class ChangesButton : public QToolButton {
    Q_OBJECT

public:
    explicit ChangesButton(Session& session);

private:
    void askForBase();
    void showState();

    Session& m_session;
};

} // namespace faultline
