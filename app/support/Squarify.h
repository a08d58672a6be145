#pragma once

#include <QRectF>

#include <span>
#include <vector>

namespace faultline {

/// Tiles `area` with near-square rectangles in proportion to the weights, which are positive and falling.
/// The method is that of Bruls, Huizing and van Wijk.
std::vector<QRectF> squarify(std::span<const double> weights, QRectF area);

} // namespace faultline
