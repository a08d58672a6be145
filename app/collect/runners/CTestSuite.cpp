#include "collect/runners/CTestSuite.h"

#include "collect/OwnProcess.h"
#include "collect/runners/Gcov.h"
#include "collect/runners/NativeFrameworks.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Folders.h"
#include "support/Tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace faultline {
namespace {

/// A test program with its arguments and surroundings. The first group has none, and goes through CTest.
struct Group {
    Launch launch;
    const Framework* framework = nullptr;
};

QVariantMap propertiesOf(const QJsonValue& test)
{
    QVariantMap properties;
    for (const QJsonValue property : test["properties"].toArray())
        properties[property["name"].toString()] = property["value"].toVariant();
    return properties;
}

/// Only CTest can honour these.
bool needsCTest(const QVariantMap& properties)
{
    static const QRegularExpression special(
        "WILL_FAIL|(?:PASS|FAIL)_REGULAR_EXPRESSION|FIXTURES_.*|ENVIRONMENT_MODIFICATION|DISABLED");
    return properties.keys().indexOf(special) >= 0;
}

QHash<QString, Outcome> ctestOutcomes(const QString& output)
{
    static const QRegularExpression verdict(R"(Test +#\d+: (.+?) \.+ *(?:\*\*\*)?(\w+))");
    QHash<QString, Outcome> outcomes;
    for (const QRegularExpressionMatch& match : verdict.globalMatch(output)) {
        const QString word = match.captured(2);
        outcomes[match.captured(1)] = word == "Passed"    ? Outcome::Passed
                                      : word == "Skipped" ? Outcome::Skipped
                                                          : Outcome::Failed;
    }
    return outcomes;
}

class CTestSuite : public IsolatedSuite {
public:
    CTestSuite(Run& run, QString buildFolder) : m_run(run), m_build(std::move(buildFolder)), m_gcov(run, m_build) {}

    QList<Unit> list(const QStringList& ctestOptions)
    {
        m_run.announce(Tr::tr("Listing the tests"));
        const QString listing = m_run.newFolder() + "/tests.json";
        m_run.launchOrFail(Tr::tr("CTest cannot list the tests."),
                           {.command = QStringList{"ctest", "--show-only=json-v1"} + ctestOptions,
                            .folder = m_build,
                            .environment = m_gcov.startAfresh(),
                            .outputFile = listing});
        const QJsonArray tests = QJsonDocument::fromJson(readBytes(listing, 256 << 20))["tests"].toArray();
        if (tests.isEmpty())
            throw Error(Tr::tr("CTest lists no tests. If the project has an option that turns them on, add it to the "
                               "command, as in: %1")
                            .arg("cmake -DBUILD_TESTING=ON"));
        for (const QJsonValue test : tests) {
            const QVariantMap properties = propertiesOf(test);
            const QString name = test["name"].toString();
            if (!needsCTest(properties) && addCases(name, test["command"].toVariant().toStringList(), properties))
                continue;
            const bool isDisabled = properties["DISABLED"].toBool();
            m_units << Unit{{{}, name, isDisabled ? Outcome::Skipped : Outcome::Passed}, 0, name, isDisabled};
        }
        return m_units;
    }

    void survey(const QList<Unit*>& units, int seconds) override
    {
        const Group& group = m_groups[units[0]->group];
        QStringList selectors;
        for (const Unit* unit : units)
            selectors << unit->selector;
        Launch launch = launchFor(group, selectors);
        launch.seconds = seconds;
        if (group.framework)
            launch.command << group.framework->surveyArguments;
        m_run.task().report(Tr::tr("Running %1").arg(fileNameOf(launch.command[0])));
        const Ended ended = m_run.launchQuietly(launch);
        const auto outcomes = (group.framework ? group.framework->outcomesIn : ctestOutcomes)(ended.output);
        for (Unit* unit : units) {
            if ((unit->isKnown = outcomes.contains(unit->selector)))
                unit->test.outcome = outcomes[unit->selector];
            if (unit->test.fails())
                unit->test.failures = {
                    {.text = ended.output.section(unit->selector, 1).left(4000).section("[  FAILED  ]", 0, 0)}};
        }
    }

    Attempt runAlone(const Unit& unit, bool measures) override
    {
        const Group& group = m_groups[unit.group];
        Launch launch = launchFor(group, {unit.selector});
        launch.seconds = m_run.plan().secondsPerTest;
        const Ended ended = m_run.launchQuietly(launch);
        Attempt attempt = attemptFrom(ended, launch.seconds);
        const auto outcomes = (group.framework ? group.framework->outcomesIn : ctestOutcomes)(ended.output);
        if (ended.succeeded() && outcomes.value(unit.selector) == Outcome::Skipped)
            attempt.outcome = Outcome::Skipped;
        if (!measures)
            return attempt;
        if (attempt.outcome == Outcome::Failed) {
            static const QRegularExpression framing(
                R"(^(?:\[[-=]{10}\]|\[ RUN |\[  (?:PASSED|FAILED)  \]|Running main\(\)|Note: Google Test| \d+ FAILED TEST|PASS   :|Config: |\*{9} |Totals: ).*\n)",
                QRegularExpression::MultilineOption);
            attempt.failure.text.remove(framing);
            if (const QString stack = m_gcov.stack(); !stack.isEmpty())
                attempt.failure.text +=
                    '\n' +
                    (attempt.timedOut ? attempt.failure.message : describeEnd({.status = 128 + m_gcov.signal()})) +
                    '\n' + stack;
        }
        if (m_run.plan().needsCoverage)
            attempt.lines = m_gcov.lines();
        return attempt;
    }

private:
    Launch launchFor(const Group& group, const QStringList& selectors) const
    {
        Launch launch = group.launch;
        launch.environment.insert(m_gcov.startAfresh());
        launch.stopSignal = SIGXCPU;
        // A filter can be too long for a command line, and a survey is only a guide.
        const bool picks = selectors.join(' ').size() < 30'000;
        if (group.framework) {
            launch.command << (picks ? group.framework->pick(selectors) : QStringList());
            return launch;
        }
        QStringList names = selectors;
        names.replaceInStrings(QRegularExpression(R"(([\\.+*?()|\[\]^$]))"), R"(\\1)");
        launch.command = QStringList{"ctest", "--output-on-failure", "-R", picks ? '^' + names.join("$|^") + '$' : "."};
        launch.folder = m_build;
        return launch;
    }

    bool addCases(const QString& testName, QStringList command, const QVariantMap& properties)
    {
        const QString program = command.isEmpty() ? QString() : command.takeFirst();
        if (!m_frameworks.contains(program))
            m_frameworks[program] = frameworkOf(program);
        const Framework* framework = m_frameworks[program];
        if (!framework)
            return false;
        const QStringList filter = framework->takeFilter(command);
        Launch launch{QStringList{program} + command, properties["WORKING_DIRECTORY"].toString()};
        for (const QString& variable : properties["ENVIRONMENT"].toStringList())
            launch.environment[variable.section('=', 0, 0)] = variable.section('=', 1);
        const QList<Framework::Case> cases = casesOf(*framework, launch, filter);
        if (cases.isEmpty())
            return false;
        const auto isSame = [&](const Group& group) {
            return std::tie(group.launch.command, group.launch.folder, group.launch.environment) ==
                   std::tie(launch.command, launch.folder, launch.environment);
        };
        const int group = int(std::ranges::find_if(m_groups, isSame) - m_groups.begin());
        if (group == m_groups.size())
            m_groups << Group{launch, framework};
        for (const Framework::Case& found : cases) {
            TestCase test{found.suite.isEmpty() ? fileNameOf(program) : found.suite, found.name,
                          found.isDisabled ? Outcome::Skipped : Outcome::Passed};
            // A program may be listed twice, with other arguments, and two programs may share their cases.
            if (m_groupOfName.value(test.fullName(), group) != group)
                test.className.prepend(testName + '/');
            if (!m_groupOfName.contains(test.fullName()))
                m_units << Unit{test, group, found.selector, found.isDisabled};
            m_groupOfName.insert(test.fullName(), group);
        }
        return true;
    }

    QList<Framework::Case> casesOf(const Framework& framework, Launch launch, const QStringList& filter) const
    {
        // gtest_discover_tests has listed them already, one to a test.
        static const QRegularExpression single(R"(^--gtest_filter=([\w/]+)\.([\w/]+)$)");
        if (const auto match = single.match(filter.join(' ')); match.hasMatch())
            return {{match.captured(1), match.captured(2), match.captured(1) + '.' + match.captured(2)}};
        launch.command << filter << framework.listArguments;
        launch.environment.insert(m_gcov.startAfresh());
        launch.seconds = m_run.plan().secondsPerTest;
        launch.outputFile = m_listing;
        m_run.launchQuietly(launch);
        return framework.casesIn(readText(m_listing, 256 << 20));
    }

    Run& m_run;
    const QString m_build;
    Gcov m_gcov;
    const QString m_listing = m_run.newFolder() + "/cases";
    QList<Group> m_groups = {Group()};
    QHash<QString, const Framework*> m_frameworks;
    QHash<QString, int> m_groupOfName;
    QList<Unit> m_units;
};

} // namespace

void runCTestSuite(Run& run, const QString& buildFolder, const QStringList& ctestOptions)
{
    CTestSuite suite(run, buildFolder);
    runInOwnProcesses(run, suite, suite.list(ctestOptions));
}

} // namespace faultline
