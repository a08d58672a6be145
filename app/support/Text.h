#pragma once

#include <QStringList>

namespace faultline {

/// UTF-8, or what a byte order mark says, with every kind of line end turned into "\n".
QString decodeText(const QByteArray& bytes);

/// Drops terminal colour codes, in each spelling that test runners use, and other control characters.
QString withoutControlCodes(QString text);

/// Spells out control characters, as in "\x1b", apart from tabs and line feeds.
QString withVisibleControlCodes(const QString& text);

/// One line of at most `length` characters, ending in an ellipsis where it was cut.
QString elided(const QString& text, int length);

/// "a, b, c and 4 more".
QString firstFew(const QStringList& items, int shown = 3);

/// A count with the user's digit grouping.
QString grouped(qint64 count);

/// 16 hexadecimal digits that stand for the content.
QString fingerprintOf(const QByteArray& content);

/// A share from 0 to 1, to the nearest per cent.
QString percent(double share);

/// At most `length` characters as they are, and an ellipsis if there were more.
QString cutTo(const QString& text, qsizetype length);

/// "Type: message", or whichever of the two there is.
QString typeAndMessage(const QString& type, const QString& message);

} // namespace faultline
