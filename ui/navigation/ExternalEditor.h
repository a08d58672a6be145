#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace faultline {

class InvestigationDocument;
class WorkStatus;

/// Asks for the command that opens a file at a line, and keeps it in the user's settings.
void chooseEditor(QWidget* parent, const std::function<void()>& then = {});
/// Opens the selected line, after asking for the editor if none was chosen yet. `status` tells of any failure.
void openInEditor(InvestigationDocument& document, WorkStatus& status, QWidget* parent);

} // namespace faultline
