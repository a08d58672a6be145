#include "source/Encoding.h"

#include "support/Text.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <QStringEncoder>

namespace faultline {
namespace {

constexpr QByteArrayView byteOrderMark = "\xEF\xBB\xBF";
constexpr QByteArrayView replacementCharacter = "\xEF\xBF\xBD";

/// Empty for UTF-8.
QByteArray declaredEncoding(const QByteArray& bytes)
{
    static const QRegularExpression codingLine(R"(\A(?:[ \t]*(?:#.*)?\r?\n)?[ \t]*#.*?coding[:=][ \t]*([-\w.]+))");
    const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(bytes);
    const QByteArray name = marked ? QByteArray(QStringConverter::nameForEncoding(*marked))
                                   : codingLine.match(QString::fromLatin1(bytes.left(400))).captured(1).toLatin1();
    const bool isOther = !name.isEmpty() && QStringConverter::encodingForName(name) != QStringConverter::Utf8;
    return isOther && QStringDecoder(name).isValid() ? name : QByteArray();
}

/// With its byte order mark and its line ends.
QByteArray inUtf8(const QByteArray& bytes, const QByteArray& encoding)
{
    if (encoding.isEmpty())
        return bytes;
    return QString(QStringDecoder(encoding, QStringConverter::Flag::ConvertInitialBom)(bytes)).toUtf8();
}

bool isInsideCharacter(const QByteArray& text, qsizetype position)
{
    return position < text.size() && (text[position] & 0xC0) == 0x80;
}

/// Walks through UTF-8 bytes and the text that was made of them, side by side.
struct Cursor {
    QByteArrayView bytes;
    QByteArrayView text;
    qsizetype inBytes = bytes.startsWith(byteOrderMark) ? byteOrderMark.size() : 0;
    qsizetype inText = 0;

    /// Gives the bytes behind the replacement characters that it passes.
    QByteArrayList advanceTo(qsizetype end)
    {
        QByteArrayList undecoded;
        while (inText < end && inBytes < bytes.size()) {
            const QByteArrayView rest = bytes.sliced(inBytes);
            if (text.sliced(inText).startsWith(replacementCharacter)) {
                undecoded << rest.first(rest.startsWith(replacementCharacter) ? 3 : 1).toByteArray();
                inBytes += undecoded.last().size();
                inText += replacementCharacter.size();
            } else {
                inBytes += rest.startsWith("\r\n") ? 2 : 1;
                ++inText;
            }
        }
        return undecoded;
    }
};

QByteArray withUtf8Text(const QByteArray& bytes, const QByteArray& after)
{
    const QByteArray before = decodeText(bytes).toUtf8();
    qsizetype start = std::ranges::mismatch(before, after).in1 - before.begin();
    while (isInsideCharacter(before, start))
        --start;
    const qsizetype room = std::min(before.size(), after.size()) - start;
    qsizetype tail = std::mismatch(before.rbegin(), before.rbegin() + room, after.rbegin()).first - before.rbegin();
    while (isInsideCharacter(before, before.size() - tail))
        --tail;

    Cursor cursor{bytes, before};
    cursor.advanceTo(start);
    const QByteArray head = bytes.left(cursor.inBytes);
    const QByteArrayList undecoded = cursor.advanceTo(before.size() - tail);
    QByteArray middle = after.sliced(start, after.size() - tail - start);
    if (bytes.contains("\r\n"))
        middle.replace("\n", "\r\n");
    for (qsizetype position = 0; const QByteArray& original : undecoded) {
        if ((position = middle.indexOf(replacementCharacter, position)) < 0)
            break;
        middle.replace(position, replacementCharacter.size(), original);
        position += original.size();
    }
    return head + middle + bytes.mid(cursor.inBytes);
}

} // namespace

QByteArray sourceTextOf(const QByteArray& bytes)
{
    return decodeText(inUtf8(bytes, declaredEncoding(bytes))).toUtf8();
}

QByteArray withSourceText(const QByteArray& bytes, const QByteArray& text)
{
    const QByteArray encoding = declaredEncoding(bytes);
    const QByteArray edited = withUtf8Text(inUtf8(bytes, encoding), text);
    if (encoding.isEmpty())
        return edited;
    const QString decoded = QStringDecoder(QStringConverter::Utf8, QStringConverter::Flag::ConvertInitialBom)(edited);
    return QStringEncoder(encoding)(decoded);
}

} // namespace faultline
