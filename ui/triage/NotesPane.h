#pragma once

#include <QWidget>

namespace faultline {

class InvestigationDocument;

/// The user's notes: on the selected line, and on the investigation.
class NotesPane : public QWidget {
    Q_OBJECT

public:
    explicit NotesPane(InvestigationDocument& document);
};

} // namespace faultline
