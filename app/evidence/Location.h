#pragma once

#include <QHashFunctions>
#include <QString>

namespace faultline {

/// A line of a file. Lines count from 1; 0 stands for the file as a whole.
struct Location {
    QString file;
    int line = 0;

    bool isValid() const { return !file.isEmpty(); }
    QString toString() const { return file + ':' + QString::number(line); }
    bool operator==(const Location&) const = default;
    bool operator<(const Location& other) const { return file != other.file ? file < other.file : line < other.line; }
    friend size_t qHash(const Location& location, size_t seed = 0)
    {
        return qHashMulti(seed, location.file, location.line);
    }
};

} // namespace faultline
