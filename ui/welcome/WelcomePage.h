#pragma once

#include <QWidget>

namespace faultline {

class Session;

/// The ways in: import, the example, and saved investigations.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(Session& session);

Q_SIGNALS:
    void importRequested();
    void runRequested();
};

} // namespace faultline
