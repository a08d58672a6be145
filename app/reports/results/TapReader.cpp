#include "reports/Reader.h"
#include "reports/logs/Tools.h"
#include "support/Folders.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QRegularExpression>

namespace faultline {
namespace {

/// The value of a key in a test point's YAML: on its line, or in the deeper lines below it.
QString diagnostic(const QString& yaml, const QString& keys)
{
    const QRegularExpression entry("^(?:" + keys + R"(): *(?:[|>][-+]?\n((?:(?: .*)?\n)*+)|(['"]?)(.+)\2$))",
                                   QRegularExpression::MultilineOption);
    const auto match = entry.match(yaml);
    return (match.captured(1) + match.captured(3)).trimmed();
}

class Stream {
public:
    explicit Stream(Findings& findings) : m_findings(findings), m_first(findings.tests.size()) {}

    void read(const QString& line)
    {
        static const QRegularExpression point(R"(^(not )?ok\b\s*(\d+\b)?\s*(?:- )?(.*))",
                                              QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression plan(R"(^1\.\.(\d+))");
        const QString text = line.trimmed();
        const qsizetype indent = text.isEmpty() ? 0 : line.indexOf(text.front());
        if (m_yamlIndent >= 0) {
            if (text == "..." && indent <= m_yamlIndent) {
                m_yamlIndent = -1;
                // Later comments are the output of the next test.
                m_failing.reset();
            } else {
                describeFailure(line.mid(std::min(indent, m_yamlIndent)));
            }
        } else if (text == "---" && indent > 0 && m_followsPoint) {
            m_yamlIndent = indent;
        } else if (const auto match = point.match(text); match.hasMatch()) {
            addPoint(indent, match.hasCaptured(1), match.captured(2), match.captured(3));
        } else if (const auto planned = plan.match(text); planned.hasMatch() && indent == 0) {
            m_planned += planned.captured(1).toLongLong();
            m_hasPlan = true;
        } else if (text.startsWith("Bail out!", Qt::CaseInsensitive)) {
            m_stop = text;
        } else if (text.startsWith("# Subtest")) {
            m_failing.reset();
        } else if (text.startsWith('#')) {
            describeFailure(text.mid(1));
        }
        m_followsPoint = point.match(text).hasMatch() || (m_followsPoint && (text.isEmpty() || text.startsWith('#')));
    }

    void finish(const QString& name)
    {
        for (TestCase& test : std::span(m_findings.tests).subspan(m_first)) {
            for (Failure& failure : test.failures)
                failure.message = diagnostic(failure.text, "error|message");
        }
        numberNamesakes(std::span(m_findings.tests).subspan(m_first));
        // A suite fails with its tests, and is a failure of its own only if its own code or a hook threw.
        for (TestCase& suite : m_failedSuites) {
            if (Failure& failure = suite.failures[0];
                failure.text.contains("hookFailed") || failure.text.contains("testCodeFailure"))
                m_findings.addRunFailure(suite.name, {{}, diagnostic(failure.text, "error"), failure.text});
        }
        if (m_stop.isEmpty() && !m_hasPlan)
            m_stop = Tr::tr("The report has no plan, so it may be cut off.");
        else if (m_stop.isEmpty() && m_planned != m_points)
            m_stop = Tr::tr("%1 tests were planned, and %2 reported.").arg(grouped(m_planned), grouped(m_points));
        if (m_stop.isEmpty())
            return;
        if (m_findings.hasFailureSince(m_first))
            m_findings.warn(Tr::tr("Some test runs are incomplete."), name + ": " + m_stop);
        else
            m_findings.addRunFailure(name, {.message = m_stop});
    }

private:
    struct Sibling {
        qsizetype indent = 0;
        size_t firstTest = 0;
    };

    void addPoint(qsizetype indent, bool isNotOk, const QString& number, const QString& rest)
    {
        static const QRegularExpression directive(R"((?<!\\)#\s*(?:(SKIP|TODO)|time=).*)",
                                                  QRegularExpression::CaseInsensitiveOption);
        const auto match = directive.match(rest);
        QString name = rest.left(match.capturedStart()).trimmed().replace("\\#", "#");
        if (name.isEmpty())
            name = number.isEmpty() ? QString::number(m_points + 1) : number;
        const Outcome outcome = match.hasCaptured(1) ? Outcome::Skipped : isNotOk ? Outcome::Failed : Outcome::Passed;
        m_points += indent == 0;

        // Subtests come before their parent, which is a suite and no test.
        std::vector<TestCase>& tests = m_findings.tests;
        size_t first = tests.size();
        for (; !m_open.empty() && m_open.back().indent > indent; m_open.pop_back())
            first = m_open.back().firstTest;
        m_open.push_back({indent, first});
        m_failing.reset();
        if (first == tests.size()) {
            tests.push_back({{}, name, outcome, QList<Failure>(outcome == Outcome::Failed)});
            if (outcome == Outcome::Failed)
                m_failing = {&tests, first};
            return;
        }
        for (TestCase& test : std::span(tests).subspan(first))
            test.className = test.className.isEmpty() ? name : (name + '.' + test.className).right(1000);
        if (outcome == Outcome::Failed && !m_findings.hasFailureSince(first)) {
            m_failing = {&m_findings.runFailures, m_findings.runFailures.size()};
            m_findings.addRunFailure(name, {});
        } else if (outcome == Outcome::Failed) {
            m_failing = {&m_failedSuites, m_failedSuites.size()};
            m_failedSuites.push_back({name, name, outcome, {Failure()}});
        }
    }

    void describeFailure(const QString& line)
    {
        if (m_failing)
            m_failing->first->at(m_failing->second).failures[0].text += line + '\n';
    }

    Findings& m_findings;
    size_t m_first;
    std::vector<Sibling> m_open;
    std::vector<TestCase> m_failedSuites;
    std::optional<std::pair<std::vector<TestCase>*, size_t>> m_failing;
    qsizetype m_yamlIndent = -1;
    bool m_followsPoint = false;
    bool m_hasPlan = false;
    qint64 m_planned = 0;
    qint64 m_points = 0;
    QString m_stop;
};

class TapReader : public Reader {
public:
    QString format() const override { return "TAP"; }

    bool recognises(const QString& head) const override
    {
        // A package manager may print a banner first, with lines that start with ">".
        static const QRegularExpression start(
            R"(\A(?:[#>][^\n]*+\s*+)*+(?:TAP version \d|1\.\.\d|not ok\b|ok(?: \d| -|$)))",
            QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
        return start.match(head).hasMatch();
    }

    void read(Input& input, Findings& findings) override
    {
        const size_t before = findings.caseCount();
        Stream stream(findings);
        QStringList lines = cleanLines(input.readAll());
        dedent(lines);
        for (const QString& line : std::as_const(lines))
            stream.read(line);
        stream.finish(fileNameOf(input.name()));
        findings.endTestReport(input.name(), before);
    }
};

/// In a log, other programs' lines may start with "ok" too, so only numbered points count.
ToolRuns readTap(const QStringList& lines)
{
    static const LinePattern own(R"(TAP version \d|(?:not )?ok \d|1\.\.\d+$)");
    static const LinePattern unnumbered(R"((?:not )?ok\b(?! \d))");
    const qsizetype margin = marginOf(lines, own);
    Findings findings;
    Stream stream(findings);
    for (const QString& line : lines) {
        if (indentOf(line) > margin || !unnumbered(line.toLower()))
            stream.read(line.mid(std::min(margin, indentOf(line))));
    }
    if (findings.tests.empty())
        return {};
    stream.finish("TAP");
    return runsIn(std::move(findings));
}

} // namespace

Tool tapLog()
{
    return {"TAP", R"(TAP version \d++$)", R"((?<![.\[(])1\.\.\d++$)", R"(not ok \d++ )", readTap};
}

std::unique_ptr<Reader> makeTapReader()
{
    return std::make_unique<TapReader>();
}

} // namespace faultline
