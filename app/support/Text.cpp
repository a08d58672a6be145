#include "support/Text.h"

#include "support/Tr.h"

#include <QCryptographicHash>
#include <QLocale>
#include <QRegularExpression>
#include <QStringDecoder>
#include <QStringEncoder>

namespace faultline {

QString decodeText(const QByteArray& bytes)
{
    QString text = QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8))(bytes);
    if (text.contains('\r'))
        text.replace("\r\n", "\n").replace('\r', '\n');
    return text;
}

QString withoutControlCodes(QString text)
{
    static const QRegularExpression codes(R"((?:\x1b|&#27;|&#x1[bB];|#x1B|\[NON-XML-CHAR-0x1B\])\[[0-9;]{0,32}[A-Za-z])"
                                          R"(|[\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])");
    // Half a surrogate pair is no character: it stops a pattern from matching, and breaks XML.
    if (!text.isValidUtf16())
        text = QString::fromUtf8(QStringEncoder(QStringConverter::Utf8, QStringConverter::Flag::Stateless)(text));
    return text.remove(codes);
}

QString withVisibleControlCodes(const QString& text)
{
    QString shown;
    for (const QChar c : text) {
        if (c < u' ' && c != u'\n' && c != u'\t')
            shown += QString::asprintf("\\x%02x", c.unicode());
        else
            shown += c;
    }
    return withoutControlCodes(shown);
}

QString elided(const QString& text, int length)
{
    const QString line = text.left(4 * length).simplified();
    return line.size() <= length ? line : line.left(length - 1) + u'…';
}

QString firstFew(const QStringList& items, int shown)
{
    const QString start = items.mid(0, shown).join(", ");
    return items.size() <= shown ? start : Tr::tr("%1 and %2 more").arg(start, grouped(items.size() - shown));
}

QString grouped(qint64 count)
{
    const QLocale locale;
    // The C locale groups nothing, and the text around the number is English there.
    return (locale.language() == QLocale::C ? QLocale(QLocale::English) : locale).toString(count);
}

QString fingerprintOf(const QByteArray& content)
{
    return QString::fromLatin1(QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex().left(16));
}

QString percent(double share)
{
    return Tr::tr("%1%").arg(qRound(100 * share));
}

QString cutTo(const QString& text, qsizetype length)
{
    if (text.size() <= length)
        return text;
    return text.left(text[length - 1].isHighSurrogate() ? length - 1 : length) + u'…';
}

QString typeAndMessage(const QString& type, const QString& message)
{
    return type.isEmpty() || message.isEmpty() ? type + message : type + ": " + message;
}

} // namespace faultline
