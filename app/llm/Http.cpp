#include "llm/Http.h"

#include "llm/Profile.h"
#include "support/Logging.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QTimer>

namespace faultline {
namespace {

constexpr int maxRedirects = 3;

QNetworkReply* send(QNetworkAccessManager& manager, const HttpRequest& request)
{
    if (isLoopback(request.url))
        manager.setProxy(QNetworkProxy::NoProxy);
    QNetworkRequest outgoing(request.url);
    outgoing.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    outgoing.setHeader(QNetworkRequest::UserAgentHeader, "Faultline");
    for (const auto& [name, value] : request.headers.asKeyValueRange())
        outgoing.setRawHeader(name, value);
    if (request.body.isEmpty())
        return manager.get(outgoing);
    outgoing.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    return manager.post(outgoing, request.body);
}

HttpResult::Ending endingOf(const QNetworkReply& reply, int status)
{
    if (reply.error() == QNetworkReply::RemoteHostClosedError)
        return HttpResult::Broken;
    if (status == 0)
        return HttpResult::Unreachable;
    return status / 100 == 2 && reply.error() ? HttpResult::Broken : HttpResult::Whole;
}

HttpResult transferOnce(const HttpRequest& request, const Task& task,
                        const std::function<bool(const QByteArray&)>& read)
{
    QEventLoop loop;
    QNetworkAccessManager manager;
    const std::unique_ptr<QNetworkReply> reply(send(manager, request));
    HttpResult result;
    QDeadlineTimer stall(QDeadlineTimer::Forever);
    const auto poll = [&] {
        result.status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        if (const QByteArray piece = reply->bytesAvailable() ? reply->readAll() : QByteArray(); !piece.isEmpty()) {
            result.body += piece;
            if (result.status / 100 != 2 || !read || read(piece))
                stall.setRemainingTime(std::chrono::seconds(request.stallSeconds));
        }
        if (result.body.size() > HttpResult::maxBytes)
            result.ending = HttpResult::TooLarge;
        else if (reply->isFinished())
            result.ending = endingOf(*reply, result.status);
        else if (request.deadline.hasExpired())
            result.ending = HttpResult::TimedOut;
        else if (stall.hasExpired())
            result.ending = HttpResult::Stalled;
        else if (!task.isCancelled())
            return;
        loop.quit();
    };
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, &loop, poll);
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, poll);
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, poll);
    watch.start(40);
    loop.exec();

    // A query or a user's name may hold a key.
    qCDebug(logModel).noquote() << (request.body.isEmpty() ? "GET" : "POST")
                                << request.url.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment)
                                << "status" << result.status;
    result.error = reply->errorString();
    for (const auto& [name, value] : reply->rawHeaderPairs())
        result.headers.insert(name.toLower(), value);
    reply->disconnect(&loop);
    reply->abort();
    task.throwIfCancelled();
    return result;
}

} // namespace

HttpResult transfer(HttpRequest request, const Task& task, const std::function<bool(const QByteArray&)>& read)
{
    for (int redirects = 0;; ++redirects) {
        HttpResult result = transferOnce(request, task, read);
        const QUrl target = request.url.resolved(QUrl::fromEncoded(result.headers.value("location")));
        const bool keepsMethod =
            result.status == 307 || result.status == 308 || (result.status / 100 == 3 && request.body.isEmpty());
        if (!keepsMethod || originOf(target) != originOf(request.url) || redirects == maxRedirects)
            return result;
        request.url = target;
    }
}

qint64 askedWaitMs(const Headers& headers)
{
    for (const auto& [name, unit] : {std::pair("retry-after-ms", 1), std::pair("retry-after", 1000)}) {
        bool isNumber = false;
        if (const double wait = headers.value(name).toDouble(&isNumber); isNumber && wait >= 0)
            return qint64(std::min(wait * unit, 1e12));
    }
    const QString text = QString::fromLatin1(headers.value("retry-after")).replace("GMT", "+0000");
    const QDateTime date = QDateTime::fromString(text, Qt::RFC2822Date);
    return date.isValid() ? std::max<qint64>(0, QDateTime::currentDateTimeUtc().msecsTo(date)) : -1;
}

} // namespace faultline
