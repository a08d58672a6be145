#include "reports/logs/Tools.h"
#include "reports/logs/tools/JavaNames.h"

#include <QHash>
#include <QMap>

namespace faultline {
namespace {

/// From "shop.CartTest.adds(int)[1]", "adds(shop.CartTest)", or a bare "adds{int}[1]" in the class `suite`.
TestCase named(QString title, const QString& suite)
{
    static const LinePattern bracketed(R"((.+)\(((?:[a-z_][\w$]*\.)*[A-Z][\w$]*)\)$)");
    static const LinePattern dotted(R"(((?:[\w$]+\.)*[A-Z][\w$]*)\.([\w$]+(?:[(\[{ ].*)?)$)");
    static const LinePattern wholeClass(R"((?:[a-z_]\w*\.)+[A-Z][\w$]*$)");
    static const QRegularExpression braces(R"(^([\w$]+)\{(.*?)\})");
    if (title == suite || wholeClass(title))
        return {title, title};
    if (const auto match = dotted(title))
        return {match[1], match[2].endsWith("()") ? match[2].chopped(2) : match[2]};
    if (const auto match = bracketed(title); match && (match[2].contains('.') || match[2] == suite || suite.isEmpty()))
        return {match[2], match[1]};
    return {suite, title.replace(braces, R"(\1(\2))")};
}

/// The summary cuts "Exception" or "Error" off a type's name.
QString wholeType(const QString& type)
{
    static const LinePattern error("(?:NoClassDefFound|StackOverflow|OutOfMemory|ExceptionInInitializer|Assertion|"
                                   "AssertionFailed|UnsatisfiedLink|AbstractMethod|Verify)$");
    return type.endsWith("Exception") || type.endsWith("Error") ? type : type + (error(type) ? "Error" : "Exception");
}

/// Turns "CartTest.adds:9->check:20 » NullPointer no rate" back into a trace.
std::optional<TestCase> summarised(const QString& line, bool isError)
{
    static const LinePattern entry(R"((?:([\w$]+)>)?([\w$.]+\.[\w$]+(?::\d+)?(?:->\S+)?)(?: (» )?(.*))?$)");
    static const LinePattern old(R"((\S+\([\w$.]+\))(?:: (.*))?$)");
    static const LinePattern step(R"((?:(.+)\.)?([\w$<>]+)(?::(\d+))?$)");
    const auto match = entry(line);
    if (const auto plain = old(line); plain && !match) {
        TestCase test = named(plain[1], {});
        return TestCase{test.className, test.name, Outcome::Failed, {{.message = plain[2]}}};
    }
    if (!match)
        return std::nullopt;
    TestCase test{.outcome = Outcome::Failed};
    QString className;
    QString frames;
    for (const QString& call : match[2].split("->")) {
        const auto place = step(call);
        className = place[1].isEmpty() ? className : place[1];
        if (test.name.isEmpty()) {
            test.className = match[1].isEmpty() ? className : match[1];
            test.name = place[2];
        }
        if (!place[3].isEmpty())
            frames.prepend(QString("\n\tat %1.%2(%3.java:%4)")
                               .arg(className, place[2], className.section('.', -1).section('$', 0, 0), place[3]));
    }
    const QString said = match[4];
    if ((isError || !match[3].isEmpty()) && !said.isEmpty())
        test.failures = {{.text = wholeType(said.section(' ', 0, 0)) + ": " + said.section(' ', 1) + frames}};
    else
        test.failures = {{.text = said + frames}};
    return test;
}

/// The tests of one module, or of a run of JUnit 4 by itself.
class Module {
public:
    void read(const QString& line)
    {
        static const LinePattern suite(R"(Running (\S+)$|Tests run: .*Time elapsed(?:.* in (\S+)$)?)");
        static const LinePattern failure(
            R"((.+?) +(?:-- )?Time elapsed: .*<<< (?:FAILURE|ERROR)!|\d+\) (\S.*\([\w$.]+\))$)");
        static const LinePattern section(
            R"((Failures|Errors|Flakes|Failed tests|Tests in error|Flaked tests|Results) ?:\s*(.*))");
        static const LinePattern frame(R"(at |\.\.\. \d+ )");
        if (const auto started = suite(line)) {
            endFailure();
            if (const QString name = started[1] + started[2]; !name.isEmpty())
                m_suite = name;
        } else if (const auto failed = failure(line); failed && m_section.isEmpty()) {
            endFailure();
            m_title = failed[1] + failed[2];
        } else if (const auto heading = section(line); heading && (m_title.isEmpty() || heading[2].isEmpty())) {
            endFailure();
            m_section = heading[1] == "Results" ? QString() : heading[1];
            m_sectionIndent = indentOf(line);
            readSummary(heading[2], true);
        } else if (!m_section.isEmpty()) {
            readSummary(line, indentOf(line) > m_sectionIndent);
        } else if (line.isEmpty() && !m_text.isEmpty() && frame(m_text.last())) {
            endFailure();
        } else if (!m_title.isEmpty()) {
            m_text << line;
        }
    }

    ToolRun finish(std::optional<Totals> totals)
    {
        endFailure();
        m_run.totals = totals;
        std::erase_if(m_run.tests, [&](const TestCase& test) { return m_flaky.contains(test.fullName()); });
        for (const TestCase& test : std::as_const(m_flaky))
            m_run.add(test.className, test.name, Outcome::Flaky);
        m_run.joinRepeats();
        QHash<QString, int> told;
        for (const TestCase& test : m_run.tests)
            ++told[test.functionName()];
        // The summary repeats the failures, and stands in for those that the log lacks.
        qint64 missing = totals ? totals->failed - m_run.count().failed : m_run.tests.empty() ? m_summary.size() : 0;
        for (const TestCase& test : std::as_const(m_summary)) {
            if (told[test.functionName()]-- <= 0 && missing-- > 0)
                m_run.tests.push_back(test);
        }
        return m_run;
    }

private:
    void readSummary(const QString& line, bool isEntry)
    {
        // With reruns, the test's name comes first and then a line for each run.
        static const LinePattern rerun(R"(Run (\d+): (.*))");
        const auto again = rerun(line);
        if (m_section.startsWith("Flake")) {
            if (const TestCase test = named(line.trimmed(), {}); !again && !test.className.isEmpty())
                m_flaky.insert(test.fullName(), test);
        } else if (isEntry && (!again || again[1] == "1")) {
            if (const auto test = summarised(again ? again[2] : line, m_section.contains("rror")))
                m_summary << *test;
        }
    }

    void endFailure()
    {
        static const QRegularExpression call(R"(\bat ([\w$.]+\$[\w$]+)\.([\w$]+)\()");
        const QString text = textOf(std::exchange(m_text, {}));
        if (m_title.isEmpty())
            return;
        TestCase test = named(std::exchange(m_title, {}), m_suite);
        // Surefire 2 reports a nested class's tests under the outer one.
        for (const QRegularExpressionMatch& match : call.globalMatch(text)) {
            if (match.captured(2) == test.functionName() && match.captured(1).startsWith(test.className + '$'))
                test.className = match.captured(1);
        }
        m_run.addFailed(qualifiedByTrace(test.className, text), test.name, {.text = text});
    }

    ToolRun m_run;
    QString m_suite;
    QString m_title;
    QStringList m_text;
    QString m_section;
    qsizetype m_sectionIndent = 0;
    QList<TestCase> m_summary;
    QMap<QString, TestCase> m_flaky;
};

ToolRuns readSurefireLog(const QStringList& lines)
{
    static const LinePattern totals(
        R"(Tests run: (\d+), +Failures: (\d+)(?:, Errors: (\d+), Skipped: (\d+))?(?:, Flakes: \d+)?$|OK \((\d+) tests?\)$)");
    static const LinePattern brokenGoal(R"(Failed to execute goal (\S+))");
    ToolRuns runs;
    Module module;
    qsizetype broken = -1;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (const auto match = totals(lines[index])) {
            const qint64 failed = qint64(match[2].toInt()) + match[3].toInt();
            const qint64 skipped = match[4].toInt();
            runs.push_back(std::exchange(module, {})
                               .finish(Totals{failed, (match[1] + match[5]).toInt() - failed - skipped, skipped}));
        } else if (broken < 0 && brokenGoal(lines[index])) {
            broken = index;
        } else {
            module.read(lines[index]);
        }
    }
    if (ToolRun rest = module.finish({}); !rest.isEmpty())
        runs.push_back(std::move(rest));
    if (broken >= 0) {
        runs.push_back({.totals = Totals(), .mayEchoFailure = true});
        runs.back().addError(brokenGoal(lines[broken])[1], textOf(lines.mid(broken, 50)));
    }
    return runs;
}

} // namespace

Tool surefireLog()
{
    return {
        "Maven", R"(T E S T S$|JUnit version \d)",
        R"(Tests run: \d++, ++Failures: \d++(?:, Errors: \d++, Skipped: \d++)?(?:, Flakes: \d++)?$|OK \(\d++ tests?\)$)",
        R"(Tests run: \d++, Failures: |Failed to execute goal \S|\d++\) \w++\((?:\w++\.)++[\w$]++\)$)"
        R"(|(?<![.$])[\w$.]++(?:[({].*?[)}])?(?:\[.*?\])? ++(?:-- )?Time elapsed: .*<<< )",
        readSurefireLog};
}

} // namespace faultline
