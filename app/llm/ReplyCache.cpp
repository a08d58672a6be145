#include "llm/ReplyCache.h"

#include "support/Application.h"
#include "support/Database.h"
#include "support/Text.h"

namespace faultline {
namespace {

constexpr int repliesKept = 50000;

template <typename Work>
auto withCache(Work work)
{
    return Database::with(cacheFolder() + "/replies.sqlite",
                          {{"CREATE TABLE replies (request TEXT UNIQUE NOT NULL, text TEXT NOT NULL, "
                            "prompt_tokens INTEGER, reply_tokens INTEGER)"}},
                          work);
}

QString keyOf(const QString& identity, const ModelRequest& request)
{
    return fingerprintOf(identity.toUtf8()) + request.hash();
}

} // namespace

std::optional<ModelReply> cachedReply(const QString& identity, const ModelRequest& request)
try {
    return withCache([&](Database& cache) -> std::optional<ModelReply> {
        QSqlQuery row = cache.run("SELECT text, prompt_tokens, reply_tokens FROM replies WHERE request = ?",
                                  {keyOf(identity, request)});
        if (!Database::next(row))
            return std::nullopt;
        return ModelReply{
            row.value(0).toString(), {}, ModelReply::Complete, row.value(1).toInt(), row.value(2).toInt()};
    });
} catch (const Error&) {
    return std::nullopt;
}

void cacheReply(const QString& identity, const ModelRequest& request, const ModelReply& reply)
try {
    withCache([&](Database& cache) {
        cache.inTransaction([&] {
            cache.run("INSERT OR REPLACE INTO replies VALUES (?, ?, ?, ?)",
                      {keyOf(identity, request), reply.text, reply.promptTokens, reply.replyTokens});
            cache.run("DELETE FROM replies WHERE rowid <= (SELECT max(rowid) FROM replies) - ?", {repliesKept});
        });
    });
} catch (const Error&) {
}

} // namespace faultline
