#pragma once

#include "support/Task.h"

#include <QDeadlineTimer>
#include <QMap>
#include <QUrl>

namespace faultline {

using Headers = QMap<QByteArray, QByteArray>;

struct HttpRequest {
    QUrl url;
    Headers headers;
    /// JSON to post; empty for a GET.
    QByteArray body;
    QDeadlineTimer deadline;
    int stallSeconds = 60;
};

struct HttpResult {
    static constexpr qint64 maxBytes = 16 << 20;
    enum Ending { Whole, Broken, Unreachable, Stalled, TimedOut, TooLarge };

    Ending ending = Whole;
    /// 0 if no HTTP reply came.
    int status = 0;
    /// With names in lower case.
    Headers headers;
    QByteArray body;
    /// The network's words for what went wrong.
    QString error;
};

/// Waits for the reply in an event loop of its own, so never call it on the GUI thread. `read` gets the body of a
/// successful reply as it comes, and says whether the answer has begun: silence before that is thought, not a stall.
/// Only redirects that keep the origin and the method are followed, as the headers hold a key.
HttpResult transfer(HttpRequest request, const Task& task, const std::function<bool(const QByteArray&)>& read = {});

/// How long the server asks its clients to wait, or -1.
qint64 askedWaitMs(const Headers& headers);

} // namespace faultline
