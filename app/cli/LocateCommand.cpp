#include "cli/EngineOptions.h"
#include "cli/ModelOptions.h"
#include "cli/PinpointOptions.h"
#include "cli/RunOptions.h"
#include "investigation/Export.h"
#include "investigation/ModelReport.h"
#include "investigation/Recall.h"
#include "llm/Conversation.h"
#include "source/CoveragePaths.h"
#include "support/Files.h"
#include "support/Tr.h"

#include <QJsonDocument>

namespace faultline {
namespace {

void rememberMappedPaths(const Invocation& invocation)
{
    for (const QString& pair : invocation.values("map-path")) {
        if (!pair.contains('='))
            forgetPath(invocation.projectFolder(), pair);
        else
            rememberPath(invocation.projectFolder(), pair.section('=', 0, -2), pair.section('=', -1));
    }
}

QStringList reportsFor(const Invocation& invocation)
{
    if (!invocation.has("run")) {
        for (const QCommandLineOption& option : runOptions()) {
            if (invocation.has(option.names()[0]) && !techniquesFrom(invocation).runsTests())
                throw UsageError(Tr::tr("--%1 goes with --run.").arg(option.names()[0]));
        }
        return invocation.operands();
    }
    if (!invocation.operands().isEmpty())
        throw UsageError(Tr::tr("--run makes its own reports, so none can be named."));
    const Plan plan = planFrom(invocation, Plan().budgetSeconds);
    const QStringList reports = runTests(plan, defaultOutputFolder(plan), invocation).reports;
    invocation.tell(Tr::tr("The reports and the log are in %1").arg(defaultOutputFolder(plan)));
    return reports;
}

ExitStatus locate(const Invocation& invocation)
{
    const bool json = invocation.wantsJson();
    const auto level = Level(invocation.choice("level", levelIds()));
    const int top = invocation.number("top", 0);
    Choices choices = choicesFrom(invocation);
    const Techniques techniques = techniquesFrom(invocation);
    const auto profile =
        usesModel(choices.engine) || techniques.asksModel() ? std::optional(profileFrom(invocation)) : std::nullopt;
    const QString transcriptPath = invocation.has("transcript") ? invocation.outputFile("transcript") : QString();

    rememberMappedPaths(invocation);
    const QStringList reports = reportsFor(invocation);
    const Task task = invocation.progress();
    const std::shared_ptr<const Bug> bug = importBug(invocation.value("project"), reports, task);
    choices.changes = changesOf(*bug, invocation.value("since"), task);
    const QStringList unread = invocation.has("no-memory") ? QStringList() : recallMemory(*bug, choices);
    invocation.warnOf(unread);
    Investigation investigation(bug, choices);
    investigation.run(Stage::Confirmation, task);
    invocation.warn(bug->evidence().warnings);
    if (!unmatchedPaths(bug->evidence(), bug->sources()).isEmpty())
        invocation.tell(Tr::tr("To say where a report's folder is in the project, use --map-path FROM=TO."));

    const QString whyNone = investigation.whyNoSuspects();
    if (!whyNone.isEmpty() && !investigation.isPassingRun())
        throw Error(whyNone);
    std::optional<Conversation> conversation;
    if (profile && whyNone.isEmpty()) {
        investigation.runWith(conversation.emplace(providerFor(*profile, invocation)), task);
        invocation.warnOf(modelWarnings(investigation));
    }
    if (!techniques.isEmpty() && whyNone.isEmpty() && investigation.isDone(Stage::Confirmation)) {
        const auto plan = techniques.runsTests() ? planIfAny(invocation, invocation.projectFolder()) : std::nullopt;
        runInterruptibly(
            task, [&] { pinpoint(investigation, techniques, plan, conversation ? &*conversation : nullptr, task); });
        invocation.warnOf(investigation.clues()->warnings);
    }
    if (conversation) {
        const Transcript transcript = wholeTranscript(investigation);
        if (!transcriptPath.isEmpty()) {
            QJsonObject record = transcript.toJson();
            record["version"] = 1;
            writeAtomically(transcriptPath, QJsonDocument(record).toJson());
        }
        if (transcript.awaited())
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
        {"run", Tr::tr("Run the project's tests with per-test coverage first.")},
        {"map-path",
         Tr::tr("Reports' paths that start with FROM are in the project's folder TO. It is remembered; FROM alone "
                "forgets it."),
         "FROM=TO"},
        {"top", Tr::tr("How many suspects to list: 10 by default, 0 for all."), Tr::tr("count"), "10"},
        {"since", Tr::tr("Raise the code that differs from this git revision; by default, what is not committed."),
         Tr::tr("revision")},
        {"no-memory", Tr::tr("Do without the project's approved entries and solved bugs.")},
        {"transcript", Tr::tr("With a model: save every prompt and reply, as JSON."), Tr::tr("file")},
        formatOption(),
    };
    return {"locate", Tr::tr("[REPORT...]"), Tr::tr("Rank the code that may hold the bug."),
            options + engineOptions() + runOptions(), locate};
}

} // namespace faultline
