#include "collect/Runner.h"

#include "platform/Shell.h"
#include "support/Error.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace faultline {

const QList<Runner>& runners()
{
    static const QList<Runner> all = QList{pytestRunner(), unittestRunner(), mavenRunner(), gradleRunner(),
                                           cmakeRunner(),  goRunner(),       cargoRunner()} +
                                     nodeRunners() + QList{customRunner()};
    return all;
}

const Runner* runnerWithId(const QString& id)
{
    const auto runner = std::ranges::find(runners(), id, &Runner::id);
    return runner == runners().end() ? nullptr : &*runner;
}

const Runner& fallbackRunner()
{
    return *std::ranges::find_if(runners(), &Runner::takesAnyCommand);
}

QString runnerOfCommand(const QString& command, const QString& expected)
{
    QString words;
    try {
        words = parseCommand(command).words.join(' ');
    } catch (const Error&) {
        return fallbackRunner().id;
    }
    for (const Runner& runner : runners()) {
        if (std::ranges::any_of(runner.placeholders, [&](const QString& text) { return words.contains(text); }))
            return runner.id;
    }
    const auto placeOf = [&](const QString& pattern) {
        return pattern.isEmpty() ? -1 : words.indexOf(QRegularExpression(pattern));
    };
    const Runner* named = nullptr;
    // A later word that looks like a tool's name is only an argument.
    for (const Runner& runner : runners()) {
        if (const qsizetype place = placeOf(runner.commandPattern);
            place >= 0 && (!named || place < placeOf(named->commandPattern)))
            named = &runner;
    }
    if (named)
        return named->id;
    const Runner* runner = runnerWithId(expected);
    return runner && placeOf(runner->wrapperPattern) >= 0 ? expected : fallbackRunner().id;
}

bool hasProjectMark(const QString& folder)
{
    const auto isThere = [&](const QString& mark) { return QFileInfo::exists(folder + '/' + mark); };
    return std::ranges::any_of(runners(),
                               [&](const Runner& runner) { return std::ranges::any_of(runner.projectMarks, isThere); });
}

} // namespace faultline
