#include "collect/OwnProcess.h"
#include "reports/Import.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Tr.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QStandardPaths>

namespace faultline {
namespace {

constexpr int maxSubtests = 200;

struct Package {
    QString importPath;
    QString folder;
    QStringList testFiles;
    QString program;
    /// Built only if a test panics.
    QString recoveringProgram;
};

QStringList modulePatterns(const Layout& layout)
{
    if (!layout.has("go.work"))
        return layout.has("go.mod") ? QStringList{"./..."} : QStringList();
    static const QRegularExpression used(R"(^\s*(?:use\s+)?(\.(?:/[^\s]*)?)\s*$)", QRegularExpression::MultilineOption);
    QStringList patterns;
    for (const QRegularExpressionMatch& match : used.globalMatch(layout.textOf("go.work")))
        patterns << match.captured(1) + "/...";
    return patterns;
}

QString detect(const Layout& layout)
{
    const QStringList patterns = modulePatterns(layout);
    return patterns.isEmpty() ? QString() : "go test " + joinCommand(patterns);
}

/// "^A$/^b$" for the subtest "A/b".
QString exactly(const QString& name)
{
    static const QRegularExpression special(R"(([\\.+*?()|\[\]{}^$]))");
    return '^' + QString(name).replace(special, R"(\\1)").replace('/', "$/^") + '$';
}

/// What the "--- FAIL: Name" lines say.
QMap<QString, Outcome> outcomesIn(const QString& output)
{
    static const QRegularExpression verdict(R"(--- (PASS|FAIL|SKIP): (\S+) \()");
    QMap<QString, Outcome> outcomes;
    for (const QRegularExpressionMatch& match : verdict.globalMatch(output))
        outcomes[match.captured(2)] = match.captured(1) == "PASS"   ? Outcome::Passed
                                      : match.captured(1) == "FAIL" ? Outcome::Failed
                                                                    : Outcome::Skipped;
    return outcomes;
}

class GoSuite : public IsolatedSuite {
public:
    explicit GoSuite(Run& run) : m_run(run), m_command(run.command())
    {
        static const QRegularExpression takesValue(
            "^--?(?:tags|run|skip|timeout|count|ldflags|gcflags|mod|p|parallel)$");
        if (m_command.value(1) != "test")
            throw Error(Tr::tr("The command must be like: %1").arg("go test ./..."));
        for (qsizetype index = 2; index < m_command.size(); ++index) {
            QString word = m_command[index];
            if (takesValue.match(word).hasMatch())
                word += '=' + m_command.value(++index);
            if (word.startsWith("-run="))
                m_listPattern = word.mid(5).section('/', 0, 0);
            else if (word == "-short" || word.startsWith("-skip="))
                m_testFlags << "-test." + word.mid(1);
            else
                (word.startsWith('-') ? m_buildFlags : m_patterns) << word;
        }
    }

    QList<Unit> build()
    {
        listPackages();
        QList<Unit> units;
        Ended broken;
        for (int group = 0; group < m_packages.size(); ++group) {
            Package& package = m_packages[group];
            m_run.announce(Tr::tr("Building the tests of %1").arg(package.importPath));
            package.program = m_run.newFolder() + "/tests";
            Ended ended = compile(package, package.program, {});
            if (ended.succeeded())
                ended = m_run.launchQuietly({{package.program, "-test.list", m_listPattern},
                                             package.folder,
                                             {{"GOCOVERDIR", m_run.newFolder()}},
                                             m_run.plan().secondsPerTest});
            else
                broken = ended;
            if (!ended.succeeded() && m_run.plan().shard == 1)
                m_run.harvest().addRunFailure(package.importPath, ended.output);
            for (const QString& name :
                 ended.output.split('\n').filter(QRegularExpression(R"(^(?:Test|Example|Fuzz)\S*$)")))
                units << Unit{{package.importPath, name}, group, exactly(name)};
        }
        if (units.isEmpty() && broken.wasStarted)
            m_run.fail(Tr::tr("The tests do not build."), m_command, broken.output);
        return units;
    }

    void survey(const QList<Unit*>& units, int seconds) override
    {
        QStringList selectors;
        for (const Unit* unit : units)
            selectors << unit->selector;
        const QString filter = selectors.join('|');
        const Package& package = m_packages[units[0]->group];
        Launch launch = launchOf(package, package.program, filter.size() < 100'000 ? filter : ".");
        launch.seconds = seconds;
        const Ended ended = m_run.launchQuietly(launch);
        const QMap<QString, Outcome> outcomes = outcomesIn(ended.output);
        for (Unit* unit : units) {
            if ((unit->isKnown = outcomes.contains(unit->test.name)))
                unit->test.outcome = outcomes[unit->test.name];
            if (unit->test.fails())
                unit->test.failures = {
                    {.text =
                         ended.output.section("=== RUN   " + unit->test.name + '\n', 1).section("\n--- FAIL", 0, 0)}};
        }
        if (!ended.succeeded() && !ended.timedOut && outcomes.size() >= units.size() &&
            outcomes.keys(Outcome::Failed).isEmpty())
            m_run.harvest().addRunFailure(package.importPath, ended.output.right(6000));
    }

    Attempt runAlone(const Unit& unit, bool measures) override
    {
        static const QRegularExpression framing(
            R"(^\s*(?:=== [A-Z]+ |--- (?:PASS|FAIL|SKIP): |FAIL$|PASS$|coverage: ).*\n)",
            QRegularExpression::MultilineOption);
        Package& package = m_packages[unit.group];
        const QString profile = m_scratch + "/profile";
        QFile::remove(profile);
        const auto runWith = [&](const QString& program) {
            Launch launch = launchOf(package, program, unit.selector);
            // Its own limit comes first, as that prints where the test was.
            launch.command << "-test.coverprofile=" + profile
                           << QString("-test.timeout=%1s").arg(m_run.plan().secondsPerTest);
            launch.seconds = m_run.plan().secondsPerTest ? m_run.plan().secondsPerTest + 10 : 0;
            return m_run.launchQuietly(launch);
        };
        Ended ended = runWith(package.program);
        Attempt attempt = attemptFrom(ended, m_run.plan().secondsPerTest);
        attempt.failure.text.remove(framing);
        attempt.timedOut |= ended.output.contains("panic: test timed out");
        if (ended.succeeded() && outcomesIn(ended.output).value(unit.test.name, Outcome::Skipped) == Outcome::Skipped)
            attempt.outcome = Outcome::Skipped;
        if (!measures)
            return attempt;
        if (QFileInfo(profile).size() == 0 && ended.output.contains("panic: ") && !attempt.timedOut &&
            buildRecovering(package))
            ended = runWith(package.recoveringProgram);
        if (attempt.outcome == Outcome::Failed && !attempt.timedOut && !unit.test.name.contains('/'))
            attempt.parts = subtestsOf(unit, outcomesIn(ended.output));
        if (QFileInfo(profile).size() > 0 && attempt.parts.isEmpty()) {
            Findings findings = readReports({profile}, m_run.task().silenced());
            attempt.lines = m_run.harvest().adopt(findings).value({});
        }
        return attempt;
    }

private:
    void listPackages()
    {
        const QString listing = m_scratch + "/packages";
        const QString format =
            "{{.ImportPath}}\t{{.Dir}}{{range .TestGoFiles}}\t{{.}}{{end}}{{range .XTestGoFiles}}\t{{.}}{{end}}";
        m_run.launchOrFail(Tr::tr("Go cannot list the project's packages."),
                           {.command = QStringList{m_command[0], "list", "-e", "-f", format} +
                                       m_buildFlags.filter(QRegularExpression("^--?(?:tags|mod)=")) + m_patterns,
                            .outputFile = listing});
        for (const QString& line : readText(listing, 64 << 20).split('\n')) {
            if (const QStringList fields = line.split('\t'); fields.size() > 2)
                m_packages << Package{fields[0], fields[1], fields.mid(2)};
        }
    }

    Ended compile(const Package& package, const QString& program, const QStringList& more)
    {
        // Without -coverpkg, only the test's own package would be measured.
        return m_run.launch({QStringList{m_command[0], "test", "-c", "-vet=off", "-cover",
                                         "-coverpkg=" + modulePatterns(m_run.layout()).join(','), "-o", program} +
                             m_buildFlags + more + QStringList{package.importPath}});
    }

    Launch launchOf(const Package& package, const QString& program, const QString& filter) const
    {
        return {QStringList{program, "-test.v", "-test.run", filter} + m_testFlags, package.folder};
    }

    /// A panic leaves no profile. In this copy of the tests, with the same line numbers, it is a plain failure.
    bool buildRecovering(Package& package)
    {
        static const QRegularExpression start(R"(((?:\bfunc Test\w*|, func ?)\((\w+) \*testing\.T\) \{))");
        if (package.recoveringProgram.isEmpty()) {
            const QString folder = m_run.newFolder();
            QJsonObject replaced;
            for (const QString& name : std::as_const(package.testFiles)) {
                QString text = readText(package.folder + '/' + name, SourceIndex::maxFileBytes)
                                   .replace("(_ *testing.T)", "(unused *testing.T)");
                writeAtomically(
                    folder + '/' + name,
                    text.replace(start, R"(\1 defer func() { if recover() != nil { \2.Fail() } }();)").toUtf8());
                replaced[package.folder + '/' + name] = folder + '/' + name;
            }
            writeAtomically(folder + "/overlay.json", QJsonDocument(QJsonObject{{"Replace", replaced}}).toJson());
            package.recoveringProgram = folder + "/tests";
            compile(package, package.recoveringProgram, {"-overlay=" + folder + "/overlay.json"});
        }
        return QFileInfo::exists(package.recoveringProgram);
    }

    /// In a table of cases, those that pass beside those that fail are the best evidence there is.
    static QList<Unit> subtestsOf(const Unit& unit, const QMap<QString, Outcome>& outcomes)
    {
        QList<Unit> leaves;
        for (const auto& [name, outcome] : outcomes.asKeyValueRange()) {
            const auto below = outcomes.lowerBound(name + '/');
            if (name.startsWith(unit.test.name + '/') &&
                (below == outcomes.end() || !below.key().startsWith(name + '/')))
                leaves << Unit{{unit.test.className, name, outcome, QList<Failure>(outcome == Outcome::Failed)},
                               unit.group,
                               exactly(name),
                               true};
        }
        const bool explainsFailure = std::ranges::any_of(leaves, [](const Unit& leaf) { return leaf.test.fails(); });
        return explainsFailure && leaves.size() <= maxSubtests ? leaves : QList<Unit>();
    }

    Run& m_run;
    const QStringList m_command;
    const QString m_scratch = m_run.newFolder();
    QStringList m_buildFlags;
    QStringList m_testFlags;
    QStringList m_patterns;
    QString m_listPattern = ".";
    QList<Package> m_packages;
};

QList<ToolCache> goCaches()
{
    const QString usual = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/go-build";
    return {{"GOCACHE", qEnvironmentVariable("GOCACHE", usual)}};
}

void collectGo(Run& run)
{
    GoSuite suite(run);
    runInOwnProcesses(run, suite, suite.build());
}

} // namespace

Runner goRunner()
{
    return {"go",
            "Go",
            Tr::tr("Faultline builds each package's tests with coverage, and runs them one at a time. It writes "
                   "nothing into the project."),
            {},
            R"(\.go$)",
            detect,
            collectGo,
            true,
            goCaches};
}

} // namespace faultline
