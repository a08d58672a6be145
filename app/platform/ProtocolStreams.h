#pragma once

#include <QByteArray>

#include <atomic>
#include <chrono>
#include <mutex>

namespace faultline {

/// Takes standard input and output over for a protocol. While it lives, all other code and every program that is
/// started find standard input empty, and what they write to standard output goes to standard error.
class ProtocolStreams {
public:
    /// Throws an Error if either stream is closed.
    ProtocolStreams();
    ~ProtocolStreams();
    Q_DISABLE_COPY_MOVE(ProtocolStreams)

    /// Gives what input has come, after waiting at most so long for some. Meanwhile it writes what is still unwritten.
    QByteArray read(std::chrono::milliseconds patience);
    /// Any thread may call it. It never waits, so a peer that does not read cannot hold up a cancellation.
    void write(const QByteArray& bytes);

    bool hasInputEnded() const { return m_hasInputEnded; }
    /// Nobody reads the output any more.
    bool hasOutputEnded() const { return m_hasOutputEnded; }
    qsizetype unwrittenBytes() const;

private:
    int m_input = -1;
    int m_output = -1;
    bool m_hasInputEnded = false;
    std::atomic_bool m_hasOutputEnded = false;
    mutable std::mutex m_mutex;
    QByteArray m_unwritten;
};

} // namespace faultline
