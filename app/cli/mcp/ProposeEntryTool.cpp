#include "cli/mcp/Tool.h"
#include "support/Error.h"
#include "support/Text.h"
#include "workflows/ProposeEntry.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>

namespace faultline::mcp {
namespace {

/// A person must be able to see all that they approve, and a model would read these characters.
QString withoutInvisibleText(const QString& text)
{
    static const QRegularExpression invisible(R"([\p{Cf}\p{Co}\r\x{7f}-\x{9f}\x{e0000}-\x{e0fff}])");
    return withoutControlCodes(text).remove(invisible).trimmed();
}

Advice adviceOf(const ToolCall& call)
{
    const auto lineOf = [&](const char* name) { return withoutInvisibleText(call.text(name)).simplified(); };
    const auto targetsOf = [&](const char* name) {
        QStringList targets;
        for (const QString& target : call.texts(name))
            targets << withoutInvisibleText(target).simplified();
        targets.removeAll(QString());
        return targets;
    };
    const Advice advice{PromptStep(std::max<qsizetype>(0, stepIds.indexOf(call.text("step")))),
                        withoutInvisibleText(call.text("text")),
                        {.test = lineOf("whenTest"),
                         .exception = lineOf("whenException"),
                         .message = lineOf("whenMessage"),
                         .frame = lineOf("whenFrame"),
                         .raise = targetsOf("raise"),
                         .lower = targetsOf("lower")}};
    if (advice.text.isEmpty())
        throw Error(ErrorCode::BadRequest, "The argument \"text\" must say something.");
    return advice;
}

QJsonObject answerProposal(const ToolCall& call)
{
    const ProposalResult result = proposeEntry({call.project.folder, adviceOf(call), withoutInvisibleText(call.client),
                                                withoutInvisibleText(call.text("reason")).simplified()},
                                               call.task);
    // It quotes nothing but the call, so there is nothing for publicAnswer to hold back.
    const QString answer = result.isNew ? "The entry has no effect until a person approves it. Tell the user that it "
                                          "awaits their review on Faultline's Memory page."
                                        : "An earlier entry says the same, so nothing was written.";
    return {{"answer", answer},
            {"id", result.entry.id},
            {"status", statusIds[int(result.entry.status)]},
            {"file", pathOfEntry(result.entry.id)},
            {"warnings", QJsonArray::fromStringList(result.flags)}};
}

Parameter conditionParameter(const QString& name, const QString& subject)
{
    return {.name = name,
            .description = QString("It applies only if %1 holds this. * is any text.").arg(subject),
            .most = 200};
}

} // namespace

Tool proposeEntryTool()
{
    return {
        "propose_entry",
        "Propose a memory entry",
        "Proposes a piece of advice for the team's memory, as a file in .faultline/entries. Use it once a bug is "
        "solved, for what would help with later failures of that kind, and not for the story of this one. The entry "
        "is marked as an assistant's, and has no effect until a person approves it, which you cannot do.",
        Tool::WritesProposal,
        {{.name = "text",
          .description = "The advice, in a sentence or two. Put names of code in backticks.",
          .isRequired = true},
         {.name = "reason", .description = "What speaks for it, for the person who reviews it.", .most = 500},
         {.name = "step",
          .description = "The step of Faultline's analysis that it guides. The default is review.",
          .choices = stepIds},
         conditionParameter("whenTest", "a failing test's name"),
         conditionParameter("whenException", "the exception's type"),
         conditionParameter("whenMessage", "the failure's message"),
         conditionParameter("whenFrame", "a stack frame's method or file"),
         {.name = "raise",
          .type = Parameter::Texts,
          .description = "Paths, classes or methods to rank higher.",
          .most = 10},
         {.name = "lower",
          .type = Parameter::Texts,
          .description = "Paths, classes or methods to rank lower.",
          .most = 10}},
        answerProposal};
}

} // namespace faultline::mcp
