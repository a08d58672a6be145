#pragma once

#include "source/OutgoingFiles.h"

class QDialog;
class QWidget;

namespace faultline {

/// Opens a dialog that shows which source files are about to be handed on. It deletes itself.
QDialog* showFileList(const OutgoingFiles& files, const QString& title, const QString& acceptText, QWidget* parent);

} // namespace faultline
