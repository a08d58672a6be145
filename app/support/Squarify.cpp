#include "support/Squarify.h"

#include <numeric>

namespace faultline {

std::vector<QRectF> squarify(std::span<const double> weights, QRectF area)
{
    const double areaPerWeight = area.width() * area.height() / std::reduce(weights.begin(), weights.end());
    std::vector<QRectF> tiles;
    while (!weights.empty()) {
        const bool isColumn = area.width() >= area.height();
        const double side = isColumn ? area.height() : area.width();
        const auto worstAspect = [&](double sum, double smallest) {
            const double perWeight = side * side / (sum * sum * areaPerWeight);
            return std::max(weights.front() * perWeight, 1 / (smallest * perWeight));
        };
        size_t count = 1;
        double sum = weights.front();
        while (count < weights.size() &&
               worstAspect(sum + weights[count], weights[count]) <= worstAspect(sum, weights[count - 1]))
            sum += weights[count++];

        const double thickness = sum * areaPerWeight / side;
        double offset = 0;
        for (const double weight : weights.first(count)) {
            const double length = side * weight / sum;
            tiles.push_back(isColumn ? QRectF(area.left(), area.top() + offset, thickness, length)
                                     : QRectF(area.left() + offset, area.top(), length, thickness));
            offset += length;
        }
        area.adjust(isColumn ? thickness : 0, isColumn ? 0 : thickness, 0, 0);
        weights = weights.subspan(count);
    }
    return tiles;
}

} // namespace faultline
