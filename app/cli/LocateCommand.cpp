#include "cli/EngineOptions.h"
#include "cli/ModelOptions.h"
#include "investigation/Export.h"
#include "investigation/ModelReport.h"
#include "investigation/Recall.h"
#include "llm/Conversation.h"
#include "support/Files.h"
#include "support/Tr.h"

#include <QJsonDocument>

namespace faultline {
namespace {

ExitStatus locate(const Invocation& invocation)
{
    const bool json = invocation.wantsJson();
    const auto level = Level(invocation.choice("level", levelIds()));
    const int top = invocation.number("top", 0);
    Choices choices = choicesFrom(invocation);
    const auto profile = choices.engine == Engine::Memfl ? std::optional(profileFrom(invocation)) : std::nullopt;
    const QString transcriptPath = invocation.has("transcript") ? invocation.outputFile("transcript") : QString();

    const Task task = invocation.progress();
    const std::shared_ptr<const Bug> bug = importBug(invocation.value("project"), invocation.operands(), task);
    choices.changes = changesOf(*bug, invocation.value("since"), task);
    const QStringList unread = invocation.has("no-memory") ? QStringList() : recallMemory(*bug, choices);
    invocation.warnOf(unread);
    Investigation investigation(bug, choices);
    investigation.run(Stage::Confirmation, task);
    invocation.warn(investigation.bug().evidence().warnings);

    const QString whyNone = investigation.whyNoSuspects();
    if (!whyNone.isEmpty() && !investigation.isPassingRun())
        throw Error(whyNone);
    if (profile && whyNone.isEmpty()) {
        Conversation conversation(providerFor(*profile, invocation));
        const bool isDone = investigation.runWith(conversation, task);
        invocation.warnOf(modelWarnings(investigation));
        const Transcript transcript = wholeTranscript(investigation);
        if (!transcriptPath.isEmpty()) {
            QJsonObject record = transcript.toJson();
            record["version"] = 1;
            writeAtomically(transcriptPath, QJsonDocument(record).toJson());
        }
        if (!isDone)
            return awaitReplies(transcript.awaitedFiles(), invocation);
    }
    const std::vector<Suspect> suspects = investigation.confirmation()->suspects(level, top, task);
    if (json)
        invocation.print(suspectsAsJson(investigation, suspects, unread));
    else
        invocation.print(suspectsAsText(investigation, suspects));
    return Answered;
}

} // namespace

Command locateCommand()
{
    const QList<QCommandLineOption> options = {
        projectOption(),
        {"top", Tr::tr("How many suspects to list: 10 by default, 0 for all."), Tr::tr("count"), "10"},
        {"since", Tr::tr("Raise the code that differs from this git revision; by default, what is not committed."),
         Tr::tr("revision")},
        {"no-memory", Tr::tr("Do without the project's approved entries and solved bugs.")},
        {"transcript", Tr::tr("For memfl: save every prompt and reply, as JSON."), Tr::tr("file")},
        formatOption(),
    };
    return {"locate", Tr::tr("[REPORT...]"), Tr::tr("Rank the code that may hold the bug."), options + engineOptions(),
            locate};
}

} // namespace faultline
