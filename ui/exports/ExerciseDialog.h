#pragma once

#include <functional>

class QWidget;

namespace faultline {

class Session;

/// Asks for a task and its answer, and puts them in the session's notes.
void askForExercise(Session& session, QWidget* parent, const std::function<void()>& then);

} // namespace faultline
