#pragma once

#include <QString>

namespace faultline {

/// A line of a file. Lines count from 1; 0 stands for the file as a whole.
struct Location {
    QString file;
    int line = 0;

    bool isValid() const { return !file.isEmpty(); }
    bool operator==(const Location&) const = default;
};

} // namespace faultline
