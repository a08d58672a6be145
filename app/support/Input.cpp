#include "support/Input.h"

#include "support/Error.h"
#include "support/Tr.h"

#include <QStringDecoder>

namespace faultline {

bool Input::fill()
{
    const QByteArrayView piece = m_source();
    m_buffer.remove(0, std::exchange(m_position, 0));
    m_buffer.append(piece);
    return !piece.empty();
}

QByteArray Input::head()
{
    constexpr qsizetype size = 65536;
    while (m_buffer.size() < size && fill()) {
    }
    return m_buffer.left(size);
}

QByteArrayView Input::readPiece()
{
    if (m_position == m_buffer.size())
        return m_source();
    return QByteArrayView(m_buffer).sliced(std::exchange(m_position, m_buffer.size()));
}

QByteArray Input::readAll()
{
    while (fill()) {
        if (m_buffer.size() > maxWholeBytes)
            throw Error(ErrorCode::TooLarge,
                        Tr::tr("it is larger than the limit of %1 MB for this format.").arg(maxWholeBytes >> 20));
    }
    return std::exchange(m_buffer, {});
}

void Input::startText()
{
    const auto encoding = QStringConverter::encodingForData(head());
    if (encoding) {
        const auto decoder = std::make_shared<QStringDecoder>(*encoding);
        m_buffer = QString((*decoder)(m_buffer)).toUtf8();
        m_source = [raw = m_source, decoder, utf8 = QByteArray()]() mutable {
            utf8 = QString((*decoder)(raw())).toUtf8();
            return QByteArrayView(utf8);
        };
    }
    m_lineEnd =
        m_buffer.contains('\r') && !m_buffer.chopped(1).contains('\n') && !m_buffer.contains("\r\n") ? '\r' : '\n';
}

std::string_view Input::readLine()
{
    if (!m_lineEnd)
        startText();
    for (qsizetype searched = 0;;) {
        while (m_position < m_buffer.size() && m_buffer.at(m_position) == m_lineEnd) {
            ++m_position;
            ++m_lineNumber;
        }
        qsizetype end = m_buffer.indexOf(m_lineEnd, m_position + searched);
        if (end < 0) {
            searched = m_buffer.size() - m_position;
            if (searched > maxLineBytes)
                throw Error(
                    ErrorCode::TooLarge,
                    Tr::tr("line %1 is longer than the limit of %2 MB.").arg(m_lineNumber + 1).arg(maxLineBytes >> 20));
            if (fill())
                continue;
            if (searched == 0)
                return {};
            end = m_buffer.size();
        }
        const QByteArrayView line = QByteArrayView(m_buffer).sliced(m_position, end - m_position).trimmed();
        m_position = std::min(end + 1, m_buffer.size());
        ++m_lineNumber;
        if (!line.empty())
            return {line.data(), size_t(line.size())};
        searched = 0;
    }
}

} // namespace faultline
