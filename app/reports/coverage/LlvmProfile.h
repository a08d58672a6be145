#pragma once

#include <QHash>
#include <QStringList>
#include <span>
#include <vector>

namespace faultline {

// LLVM's source-based coverage, as Rust and Clang write it. llvm-cov would have to match the compiler's version, does
// not come with Rust, and takes a hundred times as long for each test. Each reader throws an Error for what is damaged,
// or of an unknown version.

/// The hashes of a function's name and of its shape.
using LlvmFunctionId = std::pair<quint64, quint64>;

/// What one run of one program or library has counted.
struct LlvmProfile {
    QByteArray buildId;
    /// Only for the functions that ran.
    QHash<LlvmFunctionId, std::vector<qint64>> counters;
};

/// The content of a ".profraw" file.
LlvmProfile readLlvmProfile(QByteArrayView bytes);

/// How a function's counters tell which of its lines ran.
struct LlvmFunction {
    /// Zero, a counter, or the sum or difference of two other counts.
    using Count = quint32;
    struct Line {
        /// In `files`.
        int file = 0;
        int number = 0;
        Count count = 0;

        /// Any other count is worked out, and wrong by one if the function was left halfway.
        bool hasOwnCounter() const { return (count & 3) == 1; }
    };

    LlvmFunctionId id;
    QStringList files;
    /// The first is where the function starts. A line may be there several times, and ran if any of them did.
    std::vector<Line> lines;
    std::vector<std::pair<Count, Count>> operands;

    /// How often each of `lines` ran.
    std::vector<qint64> runsOfLines(std::span<const qint64> counters) const;
};

/// The arguments are the program's sections "__llvm_covmap" and "__llvm_covfun".
std::vector<LlvmFunction> readLlvmFunctions(QByteArrayView fileTables, QByteArrayView records);

} // namespace faultline
