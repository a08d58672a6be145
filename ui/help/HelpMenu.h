#pragma once

#include <QMenu>

namespace faultline {

/// The manual, the glossary and About.
void fillHelpMenu(QMenu* menu, QWidget* window);

} // namespace faultline
