#include "cli/EngineOptions.h"
#include "cli/FindReports.h"
#include "cli/ModelOptions.h"
#include "cli/PinpointOptions.h"
#include "cli/RunOptions.h"
#include "investigation/AskModel.h"
#include "investigation/ModelUsage.h"
#include "investigation/saving/ReceivedFolder.h"
#include "investigation/saving/SavedFile.h"
#include "llm/Conversation.h"
#include "platform/Interrupts.h"
#include "source/CoveragePaths.h"
#include "stages/pinpoint/ClueText.h"
#include "support/Files.h"
#include "support/Text.h"
#include "support/Tr.h"
#include "workflows/ExportResults.h"
#include "workflows/ImportInvestigation.h"
#include "workflows/PinpointCause.h"
#include "workflows/RankInvestigation.h"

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

QStringList formatIds()
{
    QStringList ids;
    for (const ExportFormat& format : exportFormats())
        ids << format.id;
    return ids;
}

Exercise exerciseFrom(const Invocation& invocation)
{
    const QString place = invocation.value("answer-at");
    Exercise exercise{invocation.value("task"),
                      invocation.value("answer"),
                      {place.section(':', 0, -2), place.section(':', -1).toInt()}};
    if (invocation.has("answer-at") && (!exercise.fault.isValid() || exercise.fault.line < 1))
        throw UsageError(Tr::tr("--answer-at takes a file and a line, as in src/total.py:12."));
    if (!exercise.isEmpty() && !invocation.has("save"))
        throw UsageError(Tr::tr("--task and --answer go with --save."));
    return exercise;
}

/// Those that are named, or made by a run, or else found. `found` is set only in the last case.
QStringList reportsFor(const Invocation& invocation, std::optional<LatestRun>& found, const Task& task)
{
    if (invocation.has("run")) {
        if (!invocation.operands().isEmpty())
            throw UsageError(Tr::tr("--run makes its own reports, so none can be named."));
        const TestRunResult result = runAndShowTests({planFrom(invocation)}, invocation);
        invocation.tell(Tr::tr("The reports and the log are in %1").arg(result.outputFolder));
        return result.collected.reports;
    }
    for (const QCommandLineOption& option : runOptions()) {
        if (invocation.has(option.names()[0]) && !techniquesFrom(invocation).runsTests())
            throw UsageError(Tr::tr("--%1 goes with --run.").arg(option.names()[0]));
    }
    if (!invocation.operands().isEmpty())
        return invocation.operands();
    found = findAndListReports(invocation, task);
    return found->paths();
}

ImportResult importNamed(const Invocation& invocation, const EngineSettings& settings, std::optional<LatestRun>& found,
                         const Task& task)
{
    ImportRequest request{.projectFolder = invocation.value("project"),
                          .reports = invocation.operands(),
                          .since = invocation.value("since"),
                          .usesMemory = !invocation.has("no-memory"),
                          .settings = settings,
                          .replacesSavedEngine = invocation.countOf({"engine", "formula"}) > 0};
    if (!request.opensSavedFile()) {
        rememberMappedPaths(invocation);
        request.reports = reportsFor(invocation, found, task);
    } else if (request.reports.size() > 1 || invocation.has("run")) {
        throw UsageError(Tr::tr("A saved investigation is opened by itself, without other reports."));
    }
    ImportResult imported = importInvestigation(request, task);
    invocation.warnOf(imported.warnings);
    return imported;
}

/// Throws an Error if tests failed and there is no suspect.
Investigation rankAndWarn(const Investigation& imported, const Invocation& invocation, const Task& task)
{
    const int group = invocation.has("group") ? invocation.number("group", 1) : 0;
    Investigation ranked = rankInvestigation({imported, invocation.values("set-aside"), group}, task);
    const Bug& bug = ranked.bug();
    invocation.warn(bug.evidence().warnings);
    if (!unmatchedPaths(bug.evidence(), bug.sources()).isEmpty())
        invocation.tell(Tr::tr("To say where a report's folder is in the project, use --map-path FROM=TO."));
    if (!ranked.whyNoSuspects().isEmpty() && !ranked.isPassingRun())
        throw Error(ErrorCode::NothingToDo, ranked.whyNoSuspects());
    return ranked;
}

Investigation pinpointAndWarn(PinpointRequest request, const Invocation& invocation, const Task& task)
{
    if (request.techniques.runsTests() && !isReceived(request.investigation.bug().sources().folder()))
        request.chosen = planIfAny(invocation, invocation.projectFolder(),
                                   request.investigation.bug().evidence().reports.value(0).name);
    if (request.chosen)
        tellIfRemembered(*request.chosen, invocation);
    request.onFound = [&invocation, told = QString()](const Clues& clues) mutable {
        if (headlineOf(clues) != told)
            invocation.tell(withoutControlCodes(told = headlineOf(clues)));
    };
    const qsizetype told = request.techniques.addsToClues ? request.investigation.clues()->warnings.size() : 0;
    runInterruptibly(task, [&] { request.investigation = pinpointCause(request, task); });
    invocation.warnOf(request.investigation.clues()->warnings.mid(told));
    return request.investigation;
}

/// The cause and the values come first, so that the model is told of them.
Investigation askAndPinpoint(PinpointRequest request, const Invocation& invocation, const Task& task)
{
    Techniques& rest = request.techniques;
    if (usesModel(request.investigation.settings().engine) && (rest.seeksCause() || rest.values)) {
        const Techniques first{.order = std::exchange(rest.order, false),
                               .history = std::exchange(rest.history, false),
                               .values = std::exchange(rest.values, false),
                               .budgetSeconds = rest.budgetSeconds,
                               .totalSeconds = rest.totalSeconds,
                               .sandbox = rest.sandbox};
        request.investigation = pinpointAndWarn({request.investigation, first}, invocation, task);
        rest.addsToClues = true;
        rest.totalSeconds -= int(request.investigation.clues()->seconds);
    }
    bool isAnswered = true;
    if (request.conversation) {
        runInterruptibly(task, [&] { isAnswered = runWithModel(request.investigation, *request.conversation, task); });
        invocation.warnOf(modelWarnings(request.investigation));
    }
    return isAnswered && !rest.isEmpty() ? pinpointAndWarn(request, invocation, task) : request.investigation;
}

void saveTranscript(const QString& path, const Transcript& transcript)
{
    QJsonObject record = transcript.toJson();
    record["version"] = 1;
    writeAtomically(path, QJsonDocument(record).toJson());
}

ExitStatus locate(const Invocation& invocation)
{
    // The options are checked before any long work is done.
    const ExportFormat& format = exportFormats()[invocation.choice("format", formatIds())];
    const auto level = Level(invocation.choice("level", levelIds()));
    const int top = invocation.number("top", 0);
    const EngineSettings settings = engineSettingsFrom(invocation);
    const Techniques techniques = techniquesFrom(invocation);
    const bool needsModel = usesModel(settings.engine) || techniques.asksModel();
    const Profile profile = needsModel ? profileFrom(invocation) : Profile();
    const QString transcriptPath = invocation.has("transcript") ? invocation.outputFile("transcript") : QString();
    const QString savePath = invocation.has("save") ? invocation.outputFile("save") : QString();
    const Exercise exercise = exerciseFrom(invocation);
    if (invocation.has("save-prompts") && savePath.isEmpty())
        throw UsageError(Tr::tr("--save-prompts goes with --save."));

    const Task task = invocation.progress();
    std::optional<LatestRun> found;
    const ImportResult imported = importNamed(invocation, settings, found, task);
    const SourceIndex& sources = imported.opened.investigation.bug().sources();
    if (exercise.fault.isValid() && exercise.fault.line > sources.file(exercise.fault.file).lineCount)
        throw Error(ErrorCode::NotFound,
                    Tr::tr("%1: the project has no such line.").arg(invocation.value("answer-at")));
    Investigation investigation = rankAndWarn(imported.opened.investigation, invocation, task);

    const bool hasSuspects = investigation.whyNoSuspects().isEmpty();
    std::shared_ptr<Conversation> conversation;
    if (needsModel && hasSuspects)
        conversation = std::make_shared<Conversation>(providerFor(profile, sources.folder(), invocation));
    if (hasSuspects)
        investigation = askAndPinpoint({investigation, techniques, {}, conversation}, invocation, task);
    if (conversation) {
        const Transcript transcript = wholeTranscript(investigation);
        if (!transcriptPath.isEmpty())
            saveTranscript(transcriptPath, transcript);
        if (transcript.awaited())
            return awaitReplies(transcript.awaitedFiles(), invocation);
    }

    Notes notes = imported.opened.view.notes;
    invocation.printVerbatim(
        exportResults({investigation, &format, level, top, notes, imported.warnings, found}, task));
    if (!exercise.isEmpty())
        notes.exercise = exercise;
    if (!savePath.isEmpty()) {
        const OutgoingFiles files =
            planAndSave(savePath, investigation, {level, {}, notes}, invocation.has("save-prompts"), task);
        if (!files.ignored.isEmpty())
            invocation.tell(
                Tr::tr("Git ignores these files, so they were not saved: %1.").arg(firstFew(files.ignored)));
    }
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
        {"since",
         Tr::tr("Raise the code that differs from this git revision; by default, the work on a feature branch, or else "
                "what is not committed."),
         Tr::tr("revision")},
        {"no-memory", Tr::tr("Do without the project's approved entries and solved bugs.")},
        {"transcript", Tr::tr("With a model: save every prompt and reply, as JSON."), Tr::tr("file")},
        {"group", Tr::tr("Rank for this group of failures alone."), Tr::tr("number")},
        {"set-aside", Tr::tr("Leave out the failing tests that have this in their names. It can be repeated."),
         Tr::tr("text")},
        {"save", Tr::tr("Also save the investigation as one file, which opens without the project."), Tr::tr("file")},
        {"save-prompts",
         Tr::tr("With --save: keep the model's prompts and replies, so that a class can step through them.")},
        {"task", Tr::tr("With --save: what the reader of an exercise is asked to do."), Tr::tr("text")},
        {"answer", Tr::tr("With --save: an answer, which stays hidden until it is revealed."), Tr::tr("text")},
        {"answer-at", Tr::tr("With --save: the faulty line, which stays hidden too."), "FILE:LINE"},
        {"format", Tr::tr("One of %1. The default is text.").arg(formatIds().join(", ")), Tr::tr("format"), "text"},
    };
    return {"locate", Tr::tr("[REPORT...]"), Tr::tr("Rank the code that may hold the bug."),
            options + engineOptions() + runOptions(), locate};
}

} // namespace faultline
