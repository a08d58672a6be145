#pragma once

#include "evidence/Location.h"

#include <functional>

class QMainWindow;
class QWidget;

namespace faultline {

class InvestigationDocument;

/// Any file, class or method of the open project.
void pickPlace(InvestigationDocument& document, QWidget* parent, const std::function<void(const Location&)>& go);
/// Any command of the window's menus that can be used now.
void pickCommand(QMainWindow* window);

} // namespace faultline
