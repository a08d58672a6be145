#include "llm/ReplyText.h"
#include "stages/model/Consult.h"
#include "stages/model/Names.h"
#include "support/Tr.h"

namespace faultline {

Question reviewQuestion(const PromptContext& context)
{
    QStringList leaders;
    for (const Listed& listed : context.methods()) {
        if (leaders.size() < 5)
            leaders << labelOf(listed.candidate->scored.method);
    }
    Question question = context.question(PromptStep::Review, Tr::tr("Bug review"),
                                         {dataSlot("suspects", Tr::tr("the built-in suspects"), leaders, 400, 100)});
    question.key = "cause";
    question.replyTokens = 400;
    return question;
}

Opinion consultOnReview(const PromptContext& context, Conversation& conversation, const Task& task)
{
    task.report(Tr::tr("The model is reviewing the failure"));
    Opinion opinion;
    Question question = reviewQuestion(context);
    question.use = [&](const QJsonObject& reply) {
        if (const QString cause = proseOf(reply["cause"], 900); !cause.isEmpty())
            opinion.text = (proseOf(reply["purpose"], 500) + ' ' + cause).trimmed();
        return !opinion.text.isEmpty();
    };
    conversation.ask({question}, task);
    return opinion;
}

} // namespace faultline
