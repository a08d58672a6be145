#include "reports/Xml.h"

#include "support/Error.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace faultline {
namespace {

constexpr int maxDepth = 500;

void checkDepth(qsizetype depth, const QXmlStreamReader& xml)
{
    if (depth > maxDepth)
        throw Error(
            ErrorCode::TooLarge,
            Tr::tr("at line %1, elements are nested deeper than the limit of %2.").arg(xml.lineNumber()).arg(maxDepth));
}

QString withoutDeclaration(QString text)
{
    static const QRegularExpression declaration(R"(\A\s*<\?xml\s[^>]*>)");
    return text.remove(0, declaration.match(text.left(1024)).capturedLength());
}

/// The text without what QXmlStreamReader refuses and test runners write anyway.
QString cleanXml(const QByteArray& bytes)
{
    // A declaration that reads as 8-bit text and claims UTF-16 or UTF-32 is wrong, so those are not looked for.
    static const QRegularExpression declared(R"(\A\s*<\?xml\s[^>]*encoding\s*=\s*["']((?!UTF)[\w.-]+))",
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression illegalReference(
        "&#(?:0*(?:[0-8]|1[124-9]|2[0-9]|3[01])|x0*(?:[0-8bcef]|1[0-9a-f]|fff[ef]));",
        QRegularExpression::CaseInsensitiveOption);
    const QString encoding = declared.match(QString::fromLatin1(bytes.left(256))).captured(1);
    QStringDecoder decoder(qPrintable(encoding));
    if (!encoding.isEmpty() && !decoder.isValid())
        throw Error(ErrorCode::BadInput, Tr::tr("it declares the encoding %1, which is not known.").arg(encoding));
    const QString text = encoding.isEmpty() ? decodeText(bytes) : QString(decoder(bytes));
    return withoutControlCodes(withoutDeclaration(text)).remove(illegalReference);
}

void throwIfBroken(const QXmlStreamReader& xml)
{
    if (xml.error() == QXmlStreamReader::PrematureEndOfDocumentError)
        throw Error(ErrorCode::BadInput,
                    Tr::tr("it is cut off at line %1. Did the test run finish?").arg(xml.lineNumber()));
    if (xml.hasError())
        throw Error(ErrorCode::BadInput,
                    Tr::tr("the XML is broken at line %1: %2").arg(xml.lineNumber()).arg(xml.errorString()));
}

} // namespace

QString xmlRootOf(const QString& head)
{
    if (!head.startsWith('<'))
        return {};
    QXmlStreamReader xml(withoutDeclaration(withoutControlCodes(head)));
    return xml.readNextStartElement() ? xml.name().toString() : QString();
}

QString attribute(const QXmlStreamReader& xml, const char* name)
{
    return xml.attributes().value(QLatin1String(name)).toString();
}

QString textOf(QXmlStreamReader& xml)
{
    // Not readElementText, which recurses for each level.
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        depth += int(xml.isStartElement()) - int(xml.isEndElement());
        checkDepth(depth, xml);
        if (xml.isCharacters() || xml.isEntityReference())
            text += xml.text();
    }
    return text;
}

void forEachElement(const QByteArray& bytes, const std::function<void(QXmlStreamReader&, const QStringList&)>& visit)
{
    QXmlStreamReader xml(cleanXml(bytes));
    QStringList parents;
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.isEndElement()) {
            parents.removeLast();
        } else if (xml.isStartElement()) {
            checkDepth(parents.size(), xml);
            visit(xml, parents);
            if (xml.isStartElement())
                parents << xml.name().toString();
        }
    }
    throwIfBroken(xml);
}

} // namespace faultline
