#pragma once

class QWidget;

namespace faultline {

class Investigation;

/// Shows what was read, and all that did not fit.
void showEvidenceDialog(const Investigation& investigation, QWidget* parent);

} // namespace faultline
