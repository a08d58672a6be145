#include "platform/ProtocolStreams.h"

#include "support/Error.h"
#include "support/Tr.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace faultline {
namespace {

/// Past this, no more requests are read until the peer has read some answers.
constexpr qsizetype mostUnwrittenBytes = 16 << 20;
constexpr qsizetype bytesPerRead = 64 << 10;

int privateCopyOf(int stream)
{
    return ::fcntl(stream, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
}

bool isWorthRetrying(ssize_t result)
{
    return result < 0 && (errno == EINTR || errno == EAGAIN);
}

} // namespace

ProtocolStreams::ProtocolStreams() : m_input(privateCopyOf(STDIN_FILENO)), m_output(privateCopyOf(STDOUT_FILENO))
{
    if (m_input < 0 || m_output < 0) {
        ::close(m_input);
        ::close(m_output);
        throw Error(ErrorCode::CannotRead, Tr::tr("Standard input or output is closed."));
    }
    const int nothing = ::open("/dev/null", O_RDWR | O_CLOEXEC);
    ::dup2(nothing, STDIN_FILENO);
    if (::dup2(STDERR_FILENO, STDOUT_FILENO) < 0)
        ::dup2(nothing, STDOUT_FILENO);
    ::close(nothing);
    // The signal would end Faultline before it has ended the tests. QProcess restores it for the programs it starts.
    std::signal(SIGPIPE, SIG_IGN);
}

ProtocolStreams::~ProtocolStreams()
{
    ::dup2(m_input, STDIN_FILENO);
    ::dup2(m_output, STDOUT_FILENO);
    ::close(m_input);
    ::close(m_output);
}

QByteArray ProtocolStreams::read(std::chrono::milliseconds patience)
{
    const qsizetype unwritten = unwrittenBytes();
    const bool listens = !m_hasInputEnded && unwritten < mostUnwrittenBytes;
    std::array<pollfd, 2> streams = {
        {{listens ? m_input : -1, POLLIN, 0}, {m_output, short(unwritten > 0 ? POLLOUT : 0), 0}}};
    ::poll(streams.data(), streams.size(), int(patience.count()));
    if (streams[1].revents & (POLLERR | POLLHUP))
        m_hasOutputEnded = true;
    write({});
    if (streams[0].revents == 0)
        return {};
    QByteArray bytes(bytesPerRead, Qt::Uninitialized);
    const ssize_t count = ::read(m_input, bytes.data(), size_t(bytes.size()));
    m_hasInputEnded = count <= 0 && !isWorthRetrying(count);
    return bytes.first(std::max<qsizetype>(count, 0));
}

void ProtocolStreams::write(const QByteArray& bytes)
{
    const std::lock_guard lock(m_mutex);
    m_unwritten += bytes;
    pollfd output{m_output, POLLOUT, 0};
    while (!m_unwritten.isEmpty() && !m_hasOutputEnded && ::poll(&output, 1, 0) > 0) {
        // A pipe that is ready takes this much without waiting.
        const ssize_t count =
            ::write(m_output, m_unwritten.constData(), std::min<size_t>(m_unwritten.size(), PIPE_BUF));
        if (count >= 0)
            m_unwritten.remove(0, count);
        else if (!isWorthRetrying(count))
            m_hasOutputEnded = true;
    }
}

qsizetype ProtocolStreams::unwrittenBytes() const
{
    const std::lock_guard lock(m_mutex);
    return m_unwritten.size();
}

} // namespace faultline
