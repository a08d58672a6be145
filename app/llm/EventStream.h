#pragma once

#include <QJsonObject>

#include <functional>

namespace faultline {

/// Finds the JSON objects in a reply's body: server-sent events, an object on each line, or one object in all.
/// Pieces may split anywhere, even inside a character.
class EventStream {
public:
    explicit EventStream(std::function<void(const QJsonObject&)> handle) : m_handle(std::move(handle)) {}

    void add(const QByteArray& piece);
    void finish();
    bool hadEvents() const { return m_hadEvents; }

private:
    void readLine(const QByteArray& line);
    bool deliver(const QByteArray& json);

    std::function<void(const QJsonObject&)> m_handle;
    QByteArray m_line;
    QByteArray m_event;
    /// The lines of an object that is spread over several.
    QByteArray m_document;
    bool m_hadEvents = false;
};

} // namespace faultline
