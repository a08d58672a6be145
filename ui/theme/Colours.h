#pragma once

#include <QColor>

/// Colours with a meaning, for the application's current palette.
namespace faultline::colours {

bool isDark();
QColor mix(const QColor& from, const QColor& to, double share);
/// Black or white, whichever reads better.
QColor textOn(const QColor& background);

/// Suspicion from 0 to 1. The ramp changes in lightness, so it reads without colour vision.
QColor heat(double level);
/// Coverage from 0 to 1, in a hue of its own.
QColor coverage(double level);
/// Code that ran, but is no suspect.
QColor cleared();

QColor dimText();
QColor border();
QColor accent();
QColor failing();
QColor passing();
QColor warning();

} // namespace faultline::colours
