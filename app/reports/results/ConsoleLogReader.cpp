#include "reports/Reader.h"
#include "reports/traces/Traces.h"
#include "support/Error.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QRegularExpression>

namespace faultline {
namespace {

/// The line with which each runner starts to tell of one failing test.
std::optional<TestCase> testStartedBy(const QString& line)
{
    static const QList<QRegularExpression> starts = {
        // pytest
        QRegularExpression(
            R"(^_+ (?:ERROR (?:at \w+ of|collecting) )?(?:(?<class>\w+(?:\.\w+)*)\.(?!py ))?(?<name>[^_ ].*?) _+$)"),
        // unittest
        QRegularExpression(R"(^(?:FAIL|ERROR): (?<name>\w+) \((?<class>[\w.]+?)(?:\.\k<name>)?\))"),
        // Surefire and JUnit 4
        QRegularExpression(
            R"(^(?:\[ERROR\] |\d+\) )?(?<name>[^\s(]+)\((?<class>[\w$]+\.[\w.$]+)\)(?:$|\s+Time elapsed.*<<<))"),
        QRegularExpression(R"(^\[ERROR\] (?<class>[\w.$]+)\.(?<name>[^\s.]+) (?:--| ) ?Time elapsed.*<<<)"),
        // Gradle
        QRegularExpression(R"(^(?<class>[\w.$]+) > (?<name>.+) FAILED$)"),
        // go test, cargo test, Jest, Vitest and dotnet test
        QRegularExpression(R"(^\s*--- FAIL: (?<name>\S+) \()"),
        QRegularExpression(R"(^---- (?<name>\S+) stdout ----$)"),
        QRegularExpression(R"(^  ● (?!Console$)(?<name>.+)$)"),
        QRegularExpression(R"(^ FAIL  (?<class>\S+) > (?<name>.+)$)"),
        QRegularExpression(R"(^  Failed (?:(?<class>[\w.]+)\.)?(?<name>.+) \[[^\]]+s\]$)"),
        // GoogleTest, which announces the passing tests too
        QRegularExpression(R"(^\[ RUN      \] (?<class>[^.]+)\.(?<name>.+)$)"),
    };
    for (const QRegularExpression& start : starts) {
        if (const auto match = start.match(line); match.hasMatch())
            return TestCase{match.captured("class"), match.captured("name"), Outcome::Failed, {Failure()}};
    }
    return std::nullopt;
}

QString cleaned(const QString& log)
{
    static const QRegularExpression timeStamp(R"(^\[?\d{4}-\d\d-\d\dT[\d:.]+Z\]? )",
                                              QRegularExpression::MultilineOption);
    return withoutControlCodes(log).remove(timeStamp);
}

/// Reads a pasted stack trace, or a runner's console output, for its failures.
class ConsoleLogReader : public Reader {
public:
    QString format() const override { return Tr::tr("stack trace or log"); }

    // The first trace may lie anywhere in a log, so this reader comes last and takes any text.
    bool recognises(const QString& head) const override { return !head.contains(QChar::Null); }

    void read(Input& input, Findings&) override
    {
        static const QRegularExpression sectionEnd(
            R"(^(?:\[       OK \]|\[  FAILED  \]|\[  SKIPPED \]|={3,} .* ={3,}$|-{3,} Captured |\[INFO\] |Ran \d+ tests? in))");
        const QString log = cleaned(decodeText(input.readAll()));
        std::vector<TestCase> tests;
        bool inSection = false;
        for (const QString& line : log.split('\n')) {
            if (auto test = testStartedBy(line.left(2000))) {
                tests.push_back(*test);
                inSection = true;
            } else if (sectionEnd.match(line).hasMatch()) {
                if (inSection && (line.startsWith("[       OK ]") || line.startsWith("[  SKIPPED ]")))
                    tests.pop_back();
                inSection = false;
            } else if (inSection) {
                tests.back().failures.first().text += line + '\n';
            }
        }
        // With -v, go test prints a test's output before the line that says it failed.
        std::erase_if(tests, [&](const TestCase& test) {
            return test.name.startsWith("Test") && test.className.isEmpty() &&
                   !test.failures.first().text.contains(".go:") && log.contains("--- FAIL: ");
        });
        if (tests.empty()) {
            const Failure failure{.text = log};
            if (std::ranges::all_of(parseTrace(failure), [](const Thrown& thrown) { return thrown.frames.isEmpty(); }))
                throw Error(unknownFormatCause());
            tests.push_back({{}, Tr::tr("Stack trace"), Outcome::Failed, {failure}});
        }
        m_tests.insert(m_tests.end(), tests.begin(), tests.end());
        m_names << input.name();
    }

    void finish(Findings& findings) override
    {
        if (!findings.hasTestReport) {
            findings.tests = std::move(m_tests);
            return;
        }
        for (const QString& name : m_names)
            findings.warn(Tr::tr("Logs are not used when there is a test report."), name);
    }

private:
    std::vector<TestCase> m_tests;
    QStringList m_names;
};

} // namespace

std::unique_ptr<Reader> makeConsoleLogReader()
{
    return std::make_unique<ConsoleLogReader>();
}

} // namespace faultline
