#pragma once

#include <functional>

class QWidget;

namespace faultline {

class InvestigationDocument;

/// Asks for a task and its answer, and puts them in the document's notes.
void askForExercise(InvestigationDocument& document, QWidget* parent, const std::function<void()>& then);

} // namespace faultline
