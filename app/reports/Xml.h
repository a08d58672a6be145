#pragma once

#include <QXmlStreamReader>

#include <functional>

namespace faultline {

/// The name of the root element; empty if `head` is not the start of an XML document.
QString xmlRootOf(const QString& head);

QString attribute(const QXmlStreamReader& xml, const char* name);
/// The text of the current element and all within it.
QString textOf(QXmlStreamReader& xml);

/// Calls `visit` at the start of each element, with the names of those around it. It may read the element to its end.
/// Throws an Error that says whether the document is cut off or where it is broken.
void forEachElement(const QByteArray& bytes,
                    const std::function<void(QXmlStreamReader& xml, const QStringList& parents)>& visit);

} // namespace faultline
