#pragma once

#include <functional>

class QWidget;

namespace faultline {

class Bug;

/// Lets the user say where a folder of the reports is in the project. `changed` is called if the mapping was.
void showPathMapDialog(const Bug& bug, QWidget* parent, const std::function<void()>& changed);

} // namespace faultline
