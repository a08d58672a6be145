#include "collect/runners/GoCommand.h"

#include "collect/RecordedNames.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Tr.h"

#include <QDir>
#include <QRegularExpression>

namespace faultline {
namespace {

const QString buildValues =
    "p|asmflags|buildmode|compiler|gccgoflags|gcflags|installsuffix|ldflags|mod|modfile|overlay|"
    "pgo|pkgdir|tags|toolexec";
const QString buildSwitches = "buildvcs|modcacherw|trimpath|linkshared";
const QString sanitizers = "race|msan|asan";
const QString otherValues =
    "C|exec|o|vet|covermode|coverpkg|bench|benchtime|count|cpu|fuzz|fuzztime|fuzzminimizetime|"
    "list|outputdir|parallel|run|shuffle|skip|timeout|trace|(?:block|cover|cpu|mem|mutex)profile\\w*";
const QString otherSwitches = "a|n|v|x|work|json|cover|benchmem|failfast|fullpath|short|artifacts";

/// Linux takes no longer argument.
constexpr qsizetype maxRunFlagLength = 100'000;

bool isAmong(const QString& name, const QString& pattern)
{
    return name.contains(QRegularExpression(QRegularExpression::anchoredPattern(pattern)));
}

/// "^A$/^b$" for the subtest "A/b".
QString exactly(const QString& name)
{
    return '^' + escapedForPattern(name).replace('/', "$/^") + '$';
}

} // namespace

GoCommand::GoCommand(Run& run) : m_run(run), m_words(run.command()), m_folder(run.files().folder)
{
    static const QRegularExpression flag(R"(^--?(?:test\.)?([^=]+)(=.*)?$)",
                                         QRegularExpression::DotMatchesEverythingOption);
    if (m_words.value(1) != "test")
        throw Error(ErrorCode::BadRequest, Tr::tr("The command must be like: %1").arg("go test ./..."));
    for (qsizetype index = 2; index < m_words.size(); ++index) {
        const QRegularExpressionMatch match = flag.match(m_words[index]);
        const QString name = match.captured(1);
        const bool takesValue = isAmong(name, buildValues + '|' + otherValues);
        if (name == "args") {
            m_arguments << m_words.mid(index + 1);
            break;
        }
        if (!takesValue && !isAmong(name, QStringList{buildSwitches, sanitizers, otherSwitches}.join('|'))) {
            // A flag that Go does not know ends the list of packages.
            if (match.hasMatch() || !m_arguments.isEmpty())
                m_arguments << m_words[index];
            else
                m_patterns << m_words[index];
            continue;
        }
        const QString value = takesValue && !match.hasCaptured(2) ? '=' + m_words.value(++index) : match.captured(2);
        if (name == "C")
            m_folder = QDir(m_folder).absoluteFilePath(value.mid(1));
        else if (name == "run")
            m_filter = value.mid(1);
        else if (name == "coverprofile") // it would be written into the project
            m_flags << "-cover";
        else if (name != "failfast" && name != "json")
            m_flags << '-' + name + value;
    }
}

QStringList GoCommand::flagsNamed(const QString& pattern) const
{
    return m_flags.filter(QRegularExpression("^-(?:" + pattern + ")(?:=|$)"));
}

QStringList GoCommand::argumentsFor(const QStringList& packages) const
{
    // Go's name for files that are given one by one.
    return packages.isEmpty() || packages.contains("command-line-arguments") ? m_patterns : packages;
}

QList<GoPackage> GoCommand::listPackages(bool withImports) const
{
    const QString format = "{{if not .Standard}}{{.ImportPath}}\t{{.Dir}}\t{{.DepOnly}}\t"
                           "{{with .Module}}{{if .Main}}{{.Path}}{{end}}\t{{.Dir}}{{else}}\t{{end}}"
                           "{{range .GoFiles}}\t{{.}}{{end}}{{range .CgoFiles}}\t{{.}}{{end}}"
                           "{{range .TestGoFiles}}\t{{.}}{{end}}{{range .XTestGoFiles}}\t{{.}}{{end}}{{end}}";
    Launch launch = tool({"list", "-e", "-f", format});
    launch.command << (withImports ? QStringList{"-deps", "-test"} : QStringList()) << flagsNamed("tags|mod|modfile")
                   << m_patterns;
    launch.outputFile = m_run.newFolder() + "/packages";
    m_run.launchOrFail(Tr::tr("Go cannot list the project's packages."), launch);
    // A package is listed again, as "path [other.test]", for each test that compiles it anew.
    QMap<QString, GoPackage> byFolder;
    for (const QString& line : readText(launch.outputFile, 256 << 20).split('\n')) {
        const QStringList fields = line.split('\t');
        if (fields.size() < 6 || QDir::isAbsolutePath(fields[5]) || !fields[5].endsWith(".go"))
            continue;
        GoPackage package{fields[0].section(' ', 0, 0), fields[1], fields[3], fields[4]};
        for (const QString& file : fields.mid(5)) {
            if (file.endsWith("_test.go"))
                package.testFiles << file;
            else
                package.sourceFiles << file;
        }
        package.isTested = fields[2] == "false" && !fields[0].contains(' ');
        if (package.isTested || (!package.modulePath.isEmpty() && !byFolder.contains(package.folder)))
            byFolder[package.folder] = package;
    }
    return byFolder.values();
}

QString GoCommand::filterFor(const QStringList& tests) const
{
    if (tests.size() == 1 && tests[0].contains('/'))
        return exactly(tests[0]);
    const QString filter =
        "^(" + tests.join('|') + ")$" + (m_filter.contains('/') ? '/' + m_filter.section('/', 1) : QString());
    return tests.isEmpty() || filter.size() > maxRunFlagLength ? m_filter : filter;
}

QStringList GoCommand::skipping(const QStringList& subtests) const
{
    QStringList patterns = flagsNamed("skip").replaceInStrings("-skip=", "");
    for (const QString& subtest : subtests)
        patterns << exactly(subtest);
    return subtests.isEmpty() ? QStringList() : QStringList{"-test.skip=" + patterns.join('|')};
}

bool GoCommand::picks(const QString& test) const
{
    const QRegularExpression outermost(m_filter.section('/', 0, 0));
    return !outermost.isValid() || test.contains(outermost);
}

Launch GoCommand::test(const QStringList& packages, const QStringList& tests) const
{
    Launch launch = tool(QStringList{"test", "-json"} + m_flags);
    // Go's cache of results does not know of everything that a test depends on.
    if (flagsNamed("count").isEmpty())
        launch.command << "-count=1";
    if (const QString filter = filterFor(tests); !filter.isEmpty())
        launch.command << "-run=" + filter;
    launch.command << argumentsFor(packages);
    if (!m_arguments.isEmpty())
        launch.command << "-args" << m_arguments;
    return launch;
}

Launch GoCommand::build(const QString& package, const QString& program, const QString& overlay) const
{
    // Debugging information only slows the linker. The user's own -ldflags come later, and win.
    Launch launch = tool({"test", "-c", "-vet=off", "-ldflags=-s -w", "-o", program});
    launch.command << flagsNamed(buildValues + '|' + buildSwitches)
                   << (overlay.isEmpty() ? flagsNamed(sanitizers) : QStringList{"-overlay=" + overlay})
                   << argumentsFor({package});
    return launch;
}

Launch GoCommand::start(const QString& program, const GoPackage& package, const QStringList& tests,
                        const QStringList& overrides) const
{
    QStringList words = {program, "-test.paniconexit0", "-test.timeout=10m0s", "-test.run=" + filterFor(tests)};
    for (const QString& flag : flagsNamed("count|cpu|fullpath|parallel|short|skip|timeout"))
        words << "-test." + flag.mid(1);
    return {words + overrides + m_arguments, package.folder};
}

const QRegularExpression& goTestFunction()
{
    static const QRegularExpression start(
        R"(^func ((?:Test|Example|Fuzz)(?!\p{Ll})\w*)\(\s*(?:(\w*)\s*\*(?:\w+\.)?[TF],?\s*)?\)\s*\{)",
        QRegularExpression::MultilineOption | QRegularExpression::UseUnicodePropertiesOption);
    return start;
}

} // namespace faultline
