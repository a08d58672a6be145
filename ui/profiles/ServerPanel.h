#pragma once

#include "llm/Profile.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace faultline {

class LocalServer;

/// Starts and stops the local server of the profile being shown. One runs at a time.
class ServerPanel : public QWidget {
    Q_OBJECT

public:
    ServerPanel();

    void setProfile(const Profile& profile);
    /// Stops the server if it is this profile's.
    void release(const QString& profileId);

private:
    void refresh();

    Profile m_shown;
    Profile m_served;
    LocalServer* m_server;
    QPushButton* m_toggle;
    QLabel* m_state;
    QPlainTextEdit* m_log;
};

} // namespace faultline
