#pragma once

#include <QWidget>

namespace faultline {

class Session;

/// The user's notes: on the selected line, and on the investigation.
class NotesPane : public QWidget {
    Q_OBJECT

public:
    explicit NotesPane(Session& session);
};

} // namespace faultline
