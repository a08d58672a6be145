#include "cli/mcp/ToolResult.h"

#include "cli/mcp/Messages.h"
#include "cli/mcp/PublicAnswer.h"
#include "cli/mcp/ShortAnswer.h"
#include "support/Error.h"

#include <QJsonArray>

namespace faultline::mcp {
namespace {

/// A tool's complaint is at the start of an error, and the cure at its end.
constexpr qsizetype errorEndLength = 2000;

QJsonObject resultWith(const QString& text, const QJsonObject& structure, bool isError)
{
    return {{"content", QJsonArray{QJsonObject{{"type", "text"}, {"text", text}}}},
            {"structuredContent", structure},
            {"isError", isError}};
}

QString explanationOf(const Error& error, const ToolCall& call)
{
    QString text;
    try {
        text = publicError(error.message(), call.project.folder, call.task);
    } catch (...) {
        return "The call failed, and the message is held back: Faultline could not tell which files git ignores. Ask "
               "the user to run faultline-cli locate, which shows it.";
    }
    if (const qsizetype excess = text.size() - 2 * errorEndLength; excess > 0)
        text.replace(errorEndLength, excess, QString("\n[%1 characters omitted]\n").arg(excess));
    if (error.code() == ErrorCode::DownloadNotAllowed)
        text += " Only the user can agree: by running faultline-cli locate --run once, or by adding --fetch to this "
                "server's command.";
    return text;
}

} // namespace

QJsonObject resultOfCall(const Tool& tool, const ToolCall& call)
{
    try {
        call.task.report(tool.title);
        const QJsonObject answer = shortAnswer(tool.answer(call));
        return resultWith(QString::fromUtf8(compactJson(answer)), answer, false);
    } catch (...) {
        return call.task.isCancelled() ? QJsonObject() : failedResult(explanationOf(currentError(), call));
    }
}

QJsonObject failedResult(const QString& message)
{
    return resultWith(message, {{"error", message}}, true);
}

} // namespace faultline::mcp
