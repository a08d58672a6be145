#include "cli/ModelOptions.h"
#include "memory/Summarizer.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QJsonArray>

namespace faultline {
namespace {

void list(const Invocation& invocation, const StaticMemory& memory, const std::vector<ClassRef>& subjects)
{
    QJsonArray entries;
    QString text;
    for (const Summary& summary : memory.summariesOf(subjects, invocation.progress())) {
        const ClassRef subject = subjects[entries.size()];
        entries << QJsonObject{{"file", subject.file ? subject.file->path : QJsonValue()},
                               {"class", subject.file ? subject->name : QJsonValue()},
                               {"brief", summary.brief},
                               {"detail", summary.detail},
                               {"origin", std::array{"builtin", "model", "edited"}[summary.origin]},
                               {"stale", summary.isStale}};
        text += QString("%1 [%2]: %3\n")
                    .arg(subject.file ? subject->name : Tr::tr("The project"), describeOrigin(summary), summary.brief);
    }
    invocation.print({{"version", 1}, {"summaries", entries}}, text);
}

ExitStatus write(const Invocation& invocation, const Summarizer& summarizer, int total)
{
    const Profile profile = profileForManyBugs(invocation);
    const Task task = invocation.progress();
    const Usage estimate = summarizer.estimate(profile, task);
    QString plan = Tr::tr("%1 of %2 summaries are to be written: %3.")
                       .arg(grouped(summarizer.count()), grouped(total), describe(estimate, 0));
    if (profile.isRemote() && !profile.hasPrices())
        plan += ' ' + Tr::tr("Give --prompt-price and --reply-price to see the cost.");
    QJsonObject json = {{"version", 1}, {"total", total}, {"due", summarizer.count()}, {"estimate", estimate.toJson()}};
    if (invocation.has("estimate")) {
        invocation.print(json, plan + '\n');
        return Answered;
    }
    invocation.tell(plan);
    Conversation conversation(providerFor(profile, invocation.projectFolder(), invocation));
    conversation.setRefreshing(invocation.has("redo"));
    const int written = summarizer.run(conversation, task);
    const Transcript transcript = conversation.takeTranscript();
    invocation.warnOf(transcript.problems());
    if (transcript.awaited())
        return awaitReplies(transcript.awaitedFiles(), invocation);
    json["written"] = written;
    json["usage"] = transcript.usage().toJson();
    json["warnings"] = QJsonArray::fromStringList(transcript.problems());
    invocation.print(json, Tr::tr("Wrote %1 of %2: %3.")
                                   .arg(grouped(written), grouped(summarizer.count()),
                                        describe(transcript.usage(), transcript.seconds)) +
                               '\n');
    if (written < summarizer.count())
        invocation.tell(Tr::tr("The built-in summaries stand for the rest. The same command takes it up from here."));
    return Answered;
}

ExitStatus summarize(const Invocation& invocation)
{
    invocation.checkFormat();
    const QString folder = invocation.projectFolder();
    if (!invocation.operands().isEmpty())
        throw UsageError(Tr::tr("Name the project with --project."));
    const SourceIndex sources(folder, invocation.progress());
    std::vector<ClassRef> subjects = projectClasses(sources, invocation.progress());
    if (subjects.empty())
        throw Error(ErrorCode::NothingToDo,
                    Tr::tr("%1: it holds no source in a language that Faultline reads.").arg(folder));
    subjects.insert(subjects.begin(), ClassRef());
    const StaticMemory memory(sources);
    invocation.warnOf(memory.problems());
    // With no model, the built-in summaries are all there is to give.
    if (invocation.has("list") || !namesModel(invocation)) {
        list(invocation, memory, subjects);
        return Answered;
    }
    return write(invocation, Summarizer(memory, subjects, invocation.has("redo"), invocation.progress()),
                 int(subjects.size()));
}

} // namespace

Command summarizeCommand()
{
    const QList<QCommandLineOption> options = {
        projectOption(),
        estimateOption(),
        {"redo", Tr::tr("Also replace what a model has written for this source.")},
        {"list", Tr::tr("Print the summaries as they stand, and send nothing.")},
        formatOption(),
    };
    return {"summarize",
            {},
            Tr::tr("Have a model summarize every class, and the project."),
            options + modelOptions(),
            summarize};
}

} // namespace faultline
