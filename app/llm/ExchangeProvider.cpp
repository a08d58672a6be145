#include "llm/Provider.h"
#include "support/Files.h"
#include "support/Tr.h"

#include <QDir>

namespace faultline {
namespace {

/// Leaves each prompt in a folder, and looks there for its reply.
class ExchangeProvider : public Provider {
public:
    using Provider::Provider;

    Capacity capacity(const Task&) override { return {profile().contextTokens ? profile().contextTokens : 32768}; }

    ModelReply complete(const ModelRequest& request, const Listener& listener, const Task&) override
    try {
        constexpr qint64 maxReplyBytes = 1 << 20;
        const QString stem = QDir(profile().exchangeFolder()).filePath(request.name);
        ModelReply reply{.file = stem + ".reply.md"};
        if (QFile::exists(reply.file))
            reply.text = readText(reply.file, maxReplyBytes);
        reply.ending = reply.text.trimmed().isEmpty() ? ModelReply::Awaited : ModelReply::Complete;
        if (reply.ending == ModelReply::Awaited)
            writeAtomically(stem + ".prompt.md", (request.text() + '\n').toUtf8());
        else
            listener(reply, true);
        return reply;
    } catch (const Error& error) {
        throw ModelError(error.message());
    }
};

} // namespace

std::shared_ptr<Provider> makeExchangeProvider(const Profile& profile)
{
    return std::make_shared<ExchangeProvider>(profile);
}

} // namespace faultline
