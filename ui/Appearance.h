#pragma once

#include <QString>

class QMenu;

namespace faultline {

class Banner;

/// The event loop ends with this when the window is to open again.
inline constexpr int restartStatus = 75;

/// The user's choice, as installLanguage takes it.
QString chosenLanguage();
void applyChosenTheme();

/// Colours, presentation mode and language.
void addAppearanceActions(QMenu* menu, Banner* banner);

} // namespace faultline
