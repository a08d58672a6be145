#pragma once

#include <QByteArray>
#include <QString>

#include <functional>
#include <string_view>

namespace faultline {

/// One file's bytes, read once from start to end, so that it never has to fit in memory.
class Input {
public:
    /// Gives the next piece, valid until the next call, or nothing at the end.
    using Source = std::function<QByteArrayView()>;

    static constexpr qsizetype maxLineBytes = qsizetype(64) << 20;
    static constexpr qsizetype maxWholeBytes = qsizetype(500) << 20;

    Input(QString name, Source source) : m_name(std::move(name)), m_source(std::move(source)) {}

    /// The path, or for a file in an archive the archive's path followed by the path inside it.
    const QString& name() const { return m_name; }

    /// The first 64 KB, without using them up. Call before reading.
    QByteArray head();

    /// The next piece, valid until the next call; empty at the end.
    QByteArrayView readPiece();
    QByteArray readAll();

    /// The next line that is not blank, trimmed, as UTF-8, valid until the next call; empty at the end.
    std::string_view readLine();
    qint64 lineNumber() const { return m_lineNumber; }

private:
    bool fill();
    void startText();

    QString m_name;
    Source m_source;
    QByteArray m_buffer;
    qsizetype m_position = 0;
    qint64 m_lineNumber = 0;
    char m_lineEnd = 0;
};

} // namespace faultline
