#pragma once

#include <QByteArray>

namespace faultline {

/// A source file's bytes as a SourceFile has them: in UTF-8, with "\n" line ends. The encoding is the one that a byte
/// order mark or a coding line declares, and otherwise UTF-8.
QByteArray sourceTextOf(const QByteArray& bytes);

/// The bytes of a file whose text is to become `text`, in its own encoding and line ends. All around the edit stays
/// byte for byte, even what could not be decoded.
QByteArray withSourceText(const QByteArray& bytes, const QByteArray& text);

} // namespace faultline
