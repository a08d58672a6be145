#pragma once

#include <span>
#include <vector>

namespace faultline {

/// Row by row.
struct Matrix {
    size_t columns = 0;
    std::vector<float> values;

    size_t rows() const { return columns ? values.size() / columns : 0; }
    std::span<const float> row(size_t index) const { return std::span(values).subspan(index * columns, columns); }
    void addRow(std::span<const float> row) { values.insert(values.end(), row.begin(), row.end()); }
};

} // namespace faultline
