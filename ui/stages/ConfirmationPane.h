#pragma once

#include <QWidget>

namespace faultline {

class LinkedText;
class Session;

/// The third stage: why the selected suspect ranks where it does.
class ConfirmationPane : public QWidget {
    Q_OBJECT

public:
    explicit ConfirmationPane(Session& session);

private:
    void refresh();

    Session& m_session;
    LinkedText* m_reasons;
};

} // namespace faultline
