#pragma once

#include "source/SourceIndex.h"

#include <optional>

namespace faultline {

/// Where the pieces of a compiled JavaScript file come from, by the map that its build left in the project.
class SourceMap {
public:
    struct Source {
        /// Empty if it is none of the project's files.
        QString path;
        /// It has been edited since the build, so the map's lines may have moved.
        bool isStale = false;
    };

    /// Lines and columns count from 1.
    struct Piece {
        int column = 0;
        /// In `sources`; -1 for code that the compiler added.
        int source = -1;
        int sourceLine = 0;
        int sourceColumn = 0;
    };

    /// Nothing if the file has no map that can be read.
    static std::optional<SourceMap> of(const QString& path, const SourceIndex& sources);

    const QList<Source>& sources() const { return m_sources; }
    /// In order of columns.
    std::span<const Piece> piecesOn(int line) const;
    /// Null if the map says nothing of this place.
    const Piece* pieceAt(int line, int column) const;

private:
    bool decode(const QByteArray& mappings);

    QList<Source> m_sources;
    std::vector<Piece> m_pieces;
    /// Where each line's pieces start, and where the last line's end.
    std::vector<size_t> m_starts;
};

} // namespace faultline
