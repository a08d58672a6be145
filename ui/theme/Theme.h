#pragma once

#include <QIcon>

namespace faultline {

enum class Theme { System, Light, Dark };

/// Sets the application's style and palette.
void applyTheme(Theme theme);
/// Sets each main window's style sheet, in the palette's colours.
void applyStyleSheet();
/// Enlarges the text of every window, for a projector.
void setPresenting(bool isPresenting);

/// A line icon from the resources, painted in whatever `colour` gives at the time, so it follows the theme.
QIcon themedIcon(const QString& name, QColor (*colour)() = nullptr);

} // namespace faultline
