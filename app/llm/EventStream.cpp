#include "llm/EventStream.h"

#include <QJsonDocument>

namespace faultline {

void EventStream::add(const QByteArray& piece)
{
    qsizetype start = 0;
    for (qsizetype end = 0; (end = piece.indexOf('\n', start)) >= 0; start = end + 1)
        readLine((std::exchange(m_line, {}) + piece.sliced(start, end - start)).trimmed());
    m_line += piece.sliced(start);
}

void EventStream::finish()
{
    add("\n\n");
    deliver(std::exchange(m_document, {}));
}

void EventStream::readLine(const QByteArray& line)
{
    if (line.isEmpty()) {
        deliver(std::exchange(m_event, {}));
    } else if (line.startsWith("data:")) {
        // Some servers leave out the blank line between events.
        if (m_event.isEmpty() && deliver(line.sliced(5)))
            return;
        m_event += line.sliced(5) + '\n';
    } else if (!m_document.isEmpty() || (line.startsWith('{') && !deliver(line))) {
        m_document += line + '\n';
    }
}

bool EventStream::deliver(const QByteArray& json)
{
    const QJsonDocument document = QJsonDocument::fromJson(json);
    if (document.isObject()) {
        m_hadEvents = true;
        m_handle(document.object());
    }
    return document.isObject();
}

} // namespace faultline
