#include "cli/RunOptions.h"
#include "learning/SolvedBugs.h"
#include "platform/Interrupts.h"
#include "support/Text.h"
#include "support/Tr.h"
#include "workflows/MakeHomework.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QRandomGenerator>

namespace faultline {
namespace {

QList<Aid> aidsFrom(const Invocation& invocation, const QString& option)
{
    if (invocation.value(option).compare("none", Qt::CaseInsensitive) == 0)
        return {};
    QList<Aid> aids;
    for (const int aid : invocation.choices(option, aidIds))
        aids << Aid(aid);
    return aids;
}

QStringList solvedIdsFrom(const Invocation& invocation)
{
    if (invocation.value("solved") != "all")
        return invocation.list("solved");
    QStringList ids;
    QStringList unread;
    for (const SolvedBug& bug : solvedBugsOf(invocation.projectFolder(), unread))
        ids << bug.id;
    if (ids.isEmpty())
        throw Error(ErrorCode::NothingToDo,
                    Tr::tr("This project has no solved bugs. confirm --history finds them in its git history."));
    return ids;
}

ExitStatus setHomework(const Invocation& invocation)
{
    invocation.checkFormat();
    if (invocation.countOf({"solved", "plant"}) == 0 && invocation.operands().isEmpty())
        throw UsageError(Tr::tr("Say where the exercises come from: --solved, --plant, or saved exercises."));
    const QString path = invocation.outputFile("out");
    checkRoomForKey(path);
    HomeworkRequest request{.projectFolder = invocation.projectFolder(),
                            .title = invocation.has("title") ? invocation.value("title")
                                                             : QFileInfo(path).completeBaseName(),
                            .task = invocation.value("task"),
                            .isPractice = invocation.has("practice"),
                            .shown = aidsFrom(invocation, "show"),
                            .hints = aidsFrom(invocation, "hints"),
                            .solvedBugs = solvedIdsFrom(invocation),
                            .exerciseFiles = invocation.operands()};
    if (invocation.has("plant")) {
        request.planting = {invocation.number("plant", 1), invocation.number("plant-budget", 0),
                            invocation.has("seed") ? quint32(invocation.number("seed", 0))
                                                   : QRandomGenerator::system()->generate()};
        request.chosen = planFrom(invocation);
        request.chosen.plan.sandbox = sandboxFrom(invocation);
        invocation.tell(Tr::tr("Planting faults, and running the tests on each: %1").arg(request.chosen.plan.command));
    }
    const Task task = invocation.progress();
    MadeHomework made;
    runInterruptibly(task, [&] { made = makeHomework(request, task); });
    invocation.warnOf(made.warnings);
    const QString summary = saveHomework(made, path);
    invocation.tell(Tr::tr("These files of the project go with it: %1.").arg(firstFew(made.files, 12)));
    invocation.print({{"version", 1},
                      {"homework", path},
                      {"key", keyPathOf(path)},
                      {"exercises", made.key.solutions.size()},
                      {"files", QJsonArray::fromStringList(made.files)},
                      {"warnings", QJsonArray::fromStringList(made.warnings)}},
                     summary + '\n');
    return Answered;
}

} // namespace

Command homeworkCommand()
{
    const QList<QCommandLineOption> options = {
        projectOption(),
        {"out", Tr::tr("The file for the students. The answer key is written beside it."), Tr::tr("file")},
        {"solved", Tr::tr("Use these solved bugs, separated by commas, or all."), Tr::tr("ids")},
        {"plant", Tr::tr("Plant this many faults. That happens in a sandbox, so your files stay as they are."),
         Tr::tr("count")},
        {"plant-budget", Tr::tr("Stop planting after this long: %1 by default, 0 for never.").arg(Planting().seconds),
         Tr::tr("seconds"), QString::number(Planting().seconds)},
        {"seed", Tr::tr("Plant the same faults as before with this number. By default they are new each time."),
         Tr::tr("number")},
        {"practice", Tr::tr("Put the answers in the students' file, so that they can check their picks.")},
        {"show", Tr::tr("What students see at first: any of %1, or none, which is the default.").arg(aidIds.join(", ")),
         Tr::tr("names"), "none"},
        {"hints",
         Tr::tr(
             "Which of those they can open: ranking, heat and reasons by default. Only practice has file and method."),
         Tr::tr("names"), "ranking,heat,reasons"},
        {"title", Tr::tr("What to call the homework."), Tr::tr("text")},
        {"task", Tr::tr("What the students are asked to do."), Tr::tr("text")},
        formatOption(),
    };
    return {"homework", Tr::tr("[EXERCISE...]"),
            Tr::tr("Make homework from solved bugs, planted faults or saved exercises."),
            options + testCommandOptions() + sandboxOptions(), setHomework};
}

} // namespace faultline
