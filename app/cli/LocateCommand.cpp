#include "cli/Discovery.h"
#include "cli/EngineOptions.h"
#include "cli/ModelOptions.h"
#include "cli/PinpointOptions.h"
#include "cli/RunOptions.h"
#include "investigation/ModelUsage.h"
#include "investigation/Recall.h"
#include "investigation/exports/Export.h"
#include "investigation/saving/SavedFile.h"
#include "llm/Conversation.h"
#include "platform/Interrupts.h"
#include "ranking/Ranker.h"
#include "source/CoveragePaths.h"
#include "support/Files.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QJsonDocument>

#include <future>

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

/// What opening has to say beside the evidence's own warnings.
struct Remarks {
    QStringList warnings;
    std::optional<LatestRun> found;
};

QStringList reportsFor(const Invocation& invocation, Remarks& remarks, const Task& task)
{
    if (!invocation.has("run")) {
        for (const QCommandLineOption& option : runOptions()) {
            if (invocation.has(option.names()[0]) && !techniquesFrom(invocation).runsTests())
                throw UsageError(Tr::tr("--%1 goes with --run.").arg(option.names()[0]));
        }
        if (!invocation.operands().isEmpty())
            return invocation.operands();
        remarks.found = findAndName(invocation, task);
        return remarks.found->paths();
    }
    if (!invocation.operands().isEmpty())
        throw UsageError(Tr::tr("--run makes its own reports, so none can be named."));
    const RunPlan plan = planFrom(invocation, RunPlan().budgetSeconds);
    const QStringList reports = runTests(plan, defaultOutputFolder(plan), invocation).reports;
    invocation.tell(Tr::tr("The reports and the log are in %1").arg(defaultOutputFolder(plan)));
    return reports;
}

const ExportFormat& formatFrom(const Invocation& invocation)
{
    QStringList ids;
    for (const ExportFormat& format : exportFormats())
        ids << format.id;
    return exportFormats()[invocation.choice("format", ids)];
}

/// From the reports, or from a saved file, which keeps its own engine unless another is named.
OpenedInvestigation open(const Invocation& invocation, Choices choices, Remarks& remarks, const Task& task)
{
    if (const QStringList named = invocation.operands(); std::ranges::any_of(named, isSavedFile)) {
        if (named.size() > 1 || invocation.has("run"))
            throw UsageError(Tr::tr("A saved investigation is opened by itself, without other reports."));
        OpenedInvestigation saved = openSavedFile(named.first(), task);
        Choices own = saved.investigation.choices();
        if (invocation.has("engine") || invocation.has("formula"))
            std::tie(own.engine, own.formula, own.asksModel, own.agent) =
                std::tie(choices.engine, choices.formula, choices.asksModel, choices.agent);
        own.ranker = choices.ranker;
        if (invocation.has("no-memory"))
            own.approved.clear();
        saved.investigation.choose(own);
        return saved;
    }
    // While the first report is read, the other cores are idle.
    const auto loading = std::async(std::launch::async, Ranker::shipped);
    rememberMappedPaths(invocation);
    const std::shared_ptr<const Bug> bug =
        importBug(invocation.value("project"), reportsFor(invocation, remarks, task), task);
    choices.changes = changedLinesOf(*bug, invocation.value("since"), task);
    if (!choices.changes.problem.isEmpty())
        remarks.warnings << choices.changes.problem;
    if (!invocation.has("no-memory"))
        remarks.warnings << recallMemory(*bug, choices);
    return {{bug, choices}};
}

Grouping groupingFrom(const Invocation& invocation, const Investigation& investigation, const Task& task)
{
    const Bug& run = investigation.wholeRun();
    Grouping grouping = investigation.choices().grouping;
    for (const QString& part : invocation.values("set-aside")) {
        const QStringList named = namesOf(run, run.evidence().failingTests()).filter(part);
        if (named.isEmpty())
            throw Error(ErrorCode::NotFound, Tr::tr("No failing test has \"%1\" in its name.").arg(part));
        grouping.putAside(named);
        if (grouping.leftOut(run).isEmpty())
            throw Error(ErrorCode::BadRequest, Tr::tr("At least one failing test must stay."));
    }
    if (invocation.has("group")) {
        const std::vector<Group> groups = groupFailures(run, grouping, task);
        const size_t number = invocation.number("group", 1);
        if (number > groups.size())
            throw Error(ErrorCode::NotFound,
                        Tr::tr("The failures form only %n group(s).", nullptr, int(groups.size())));
        grouping.focus = namesOf(run, groups[number - 1]);
    }
    return grouping;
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

ExitStatus locate(const Invocation& invocation)
{
    const ExportFormat& format = formatFrom(invocation);
    const auto level = Level(invocation.choice("level", levelIds()));
    const int top = invocation.number("top", 0);
    const Choices choices = choicesFrom(invocation);
    const Techniques techniques = techniquesFrom(invocation);
    const auto profile =
        usesModel(choices.engine) || techniques.asksModel() ? std::optional(profileFrom(invocation)) : std::nullopt;
    const QString transcriptPath = invocation.has("transcript") ? invocation.outputFile("transcript") : QString();

    const QString savePath = invocation.has("save") ? invocation.outputFile("save") : QString();
    const Exercise exercise = exerciseFrom(invocation);

    const Task task = invocation.progress();
    Remarks remarks;
    OpenedInvestigation opened = open(invocation, choices, remarks, task);
    invocation.warnOf(remarks.warnings);
    Investigation investigation = opened.investigation.regrouped(groupingFrom(invocation, opened.investigation, task));
    const std::shared_ptr<const Bug> bug = investigation.sharedBug();
    if (exercise.fault.isValid() && exercise.fault.line > bug->sources().file(exercise.fault.file).lineCount)
        throw Error(ErrorCode::NotFound,
                    Tr::tr("%1: the project has no such line.").arg(invocation.value("answer-at")));
    investigation.run(Stage::Confirmation, task);
    invocation.warn(bug->evidence().warnings);
    if (!unmatchedPaths(bug->evidence(), bug->sources()).isEmpty())
        invocation.tell(Tr::tr("To say where a report's folder is in the project, use --map-path FROM=TO."));

    const QString whyNone = investigation.whyNoSuspects();
    if (!whyNone.isEmpty() && !investigation.isPassingRun())
        throw Error(ErrorCode::NothingToDo, whyNone);
    std::optional<Conversation> conversation;
    if (profile && whyNone.isEmpty()) {
        investigation.runWith(conversation.emplace(providerFor(*profile, bug->sources().folder(), invocation)), task);
        invocation.warnOf(modelWarnings(investigation));
    }
    if (!techniques.isEmpty() && whyNone.isEmpty() && (!profile || investigation.isDone(Stage::Confirmation))) {
        const auto plan = techniques.runsTests() && !opened.isRestored
                              ? planIfAny(invocation, invocation.projectFolder())
                              : std::nullopt;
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
    Export report(investigation, level, top, opened.view.notes, task);
    report.warnings = remarks.warnings;
    report.found = remarks.found;
    invocation.printVerbatim(format.write(report, task));
    if (!savePath.isEmpty()) {
        Notes& notes = opened.view.notes;
        notes.exercise = exercise.isEmpty() ? notes.exercise : exercise;
        const SavePlan plan = planSave(investigation, {level, {}, notes}, task);
        saveInvestigation(savePath, plan, task);
        if (!plan.files.ignored.isEmpty())
            invocation.tell(
                Tr::tr("Git ignores these files, so they were not saved: %1.").arg(firstFew(plan.files.ignored)));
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
        {"since", Tr::tr("Raise the code that differs from this git revision; by default, what is not committed."),
         Tr::tr("revision")},
        {"no-memory", Tr::tr("Do without the project's approved entries and solved bugs.")},
        {"transcript", Tr::tr("With a model: save every prompt and reply, as JSON."), Tr::tr("file")},
        {"group", Tr::tr("Rank for this group of failures alone."), Tr::tr("number")},
        {"set-aside", Tr::tr("Leave out the failing tests that have this in their names. It can be repeated."),
         Tr::tr("text")},
        {"save", Tr::tr("Also save the investigation as one file, which opens without the project."), Tr::tr("file")},
        {"task", Tr::tr("With --save: what the reader of an exercise is asked to do."), Tr::tr("text")},
        {"answer", Tr::tr("With --save: an answer, which stays hidden until it is revealed."), Tr::tr("text")},
        {"answer-at", Tr::tr("With --save: the faulty line, which stays hidden too."), "FILE:LINE"},
        {"format", Tr::tr("text (the default), json, sarif, markdown, html or csv."), Tr::tr("format"), "text"},
    };
    return {"locate", Tr::tr("[REPORT...]"), Tr::tr("Rank the code that may hold the bug."),
            options + engineOptions() + runOptions(), locate};
}

} // namespace faultline
