#pragma once

#include <QXmlStreamReader>

namespace faultline {

/// The name of the root element; empty if `head` is not the start of an XML document.
QString xmlRootOf(const QString& head);

/// The document's text without what QXmlStreamReader refuses and test runners write anyway.
QString cleanXml(const QByteArray& bytes);

/// Throws an Error that says whether the document is cut off or where it is broken.
void throwIfBroken(const QXmlStreamReader& xml);

} // namespace faultline
