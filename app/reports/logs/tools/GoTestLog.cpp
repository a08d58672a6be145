#include "reports/logs/Tools.h"

#include <QHash>
#include <QSet>

namespace faultline {
namespace {

const LinePattern announcement(R"((.*?)=== (RUN|CONT|NAME|PAUSE)(?:\s+(\S.*))?$)");
const LinePattern result(R"((.*?)--- (PASS|FAIL|SKIP|BENCH): (\S.*?)(?: \(-?[\d.]+ ?s(?:econds)?\)|(?<=\w)$))");
const LinePattern
    verdict(R"((?:.*?(?=FAIL\t))?(ok|FAIL)\s+(\S+)\s+(?:[\d.]+s|\(cached\)|\[(\w+) failed\])(?:\s(.*))?$)");

/// A time-out's report without the goroutines of other tests, if this one has any.
QStringList goroutinesOf(const QString& test, const QStringList& crash)
{
    QStringList parts = crash.join('\n').split("\n\n");
    const QString function = '.' + test.section('/', 0, 0);
    const auto isOwn = [&](const QString& part) {
        return part.contains(function + '(') || part.contains(function + '.');
    };
    if (std::ranges::any_of(parts, isOwn))
        parts.removeIf([&](const QString& part) { return part.contains("_test.go:") && !isOwn(part); });
    return parts.join("\n\n").split('\n');
}

/// What go test prints for one package, up to the line that names it.
class Package {
public:
    explicit Package(qsizetype margin) : m_margin(margin) {}

    bool hasTests() const { return !m_tests.isEmpty(); }

    void read(const QString& line)
    {
        static const LinePattern crash("panic: |fatal error: |runtime: goroutine stack exceeds|SIG[A-Z]+: ");
        const bool isAtMargin = indentOf(line) <= m_margin;
        if (const auto said = announcement(line); said && isAtMargin) {
            endCrash();
            if (!said[1].trimmed().isEmpty())
                addOutput(said[1], true);
            announce(said[2], said[3]);
        } else if (const auto ended = result(line); ended && isOwn(ended[3], isAtMargin)) {
            endCrash();
            if (!ended[1].trimmed().isEmpty())
                addOutput(ended[1], true);
            end(ended[3], ended[2]);
        } else if (!m_crash.isEmpty() || (isAtMargin && crash(line))) {
            m_crash << line;
        } else {
            addOutput(line, isAtMargin);
        }
    }

    /// `passed` is missing if the log does not say.
    ToolRun finish(const QString& name, std::optional<bool> passed)
    {
        if (passed != true)
            blameCrash();
        ToolRun run;
        QSet<QString> explained;
        for (Test& test : m_tests) {
            // What was still running or waiting when the program ended did not pass. A benchmark prints no result.
            if (test.isRunning && passed != true && !test.name.startsWith("Benchmark") && !test.failed) {
                test.failed = passed.has_value() && !test.isPaused && !m_hasBlamed;
                test.skipped = !test.failed;
            }
            for (qsizetype slash = 0; test.failed && (slash = test.name.indexOf('/', slash + 1)) > 0;)
                explained.insert(test.name.left(slash));
        }
        for (const Test& test : std::as_const(m_tests)) {
            const QString text = textOf(test.output);
            // A test fails with its subtests, and is a failure of its own only if it has something to say.
            if (explained.contains(test.name) && !(test.failed && text.contains(".go:")))
                continue;
            if (test.failed)
                run.addFailed(name, test.name, {.text = text});
            else
                run.add(name, test.name, test.skipped ? Outcome::Skipped : Outcome::Passed);
        }
        if (passed == false && (!run.hasFailure() || !m_crash.isEmpty()))
            run.addError(name.isEmpty() ? "go test" : name, textOf(m_crash.isEmpty() ? m_loose : m_crash));
        if (passed)
            run.totals = Totals{.failed = *passed ? 0 : run.count().failed};
        return run;
    }

private:
    struct Test {
        QString name;
        bool isRunning = false;
        bool isPaused = false;
        bool failed = false;
        bool skipped = false;
        QStringList output;
    };

    /// A test may log the output of another go test, which is then indented.
    bool isOwn(const QString& name, bool isAtMargin) const
    {
        if (isAtMargin || m_numbers.contains(name))
            return true;
        return name.contains('/') && (m_tests.isEmpty() || m_numbers.contains(name.section('/', 0, 0)));
    }

    Test& select(const QString& name)
    {
        if (!m_numbers.contains(name)) {
            m_numbers.insert(name, m_tests.size());
            m_tests << Test{name};
        }
        return m_tests[m_current = m_numbers[name]];
    }

    void announce(const QString& word, const QString& name)
    {
        if (!name.isEmpty()) {
            Test& test = select(name);
            // Under -count, the output that is kept is that of the runs from the first failure on.
            if (word == "RUN" && !test.failed)
                test.output.clear();
            if (word == "RUN")
                test.isRunning = true;
            test.isPaused = word == "PAUSE";
        }
        if (name.isEmpty() || word == "PAUSE")
            m_current = -1;
    }

    void end(const QString& name, const QString& word)
    {
        Test& test = select(name);
        test.isRunning = test.isPaused = false;
        if (word == "FAIL")
            test.failed = true;
        test.skipped = word == "SKIP";
        // Without -v, the race detector's report comes before the name of the test.
        if (word == "FAIL" && m_raceStart >= 0)
            m_race = m_loose.mid(std::exchange(m_raceStart, -1));
        // With -v, a benchmark is announced by its bare name, and its result may add the number of processors to that.
        if (word == "FAIL" && m_benchmarkStart >= 0 && name.startsWith(m_loose[m_benchmarkStart].trimmed()))
            test.output << m_loose.mid(std::exchange(m_benchmarkStart, -1) + 1);
        if (word == "FAIL")
            m_lastFailed = m_current;
    }

    void addOutput(const QString& line, bool isAtMargin)
    {
        static const LinePattern framing(R"((?:PASS|FAIL|exit status \d+|coverage: .*)$)");
        static const LinePattern benchmark(R"(Benchmark\S*$)");
        static const LinePattern remark(R"(\S+_test\.go:\d+: )");
        Test* test = m_current < 0 ? nullptr : &m_tests[m_current];
        if (test && isAtMargin && !line.isEmpty() && !remark(line) &&
            (framing(line) || !(test->isRunning || test->name.startsWith("Example")))) {
            test = nullptr;
            m_current = -1;
        }
        if (test && line.contains("race detected during"))
            test->output << std::exchange(m_race, {});
        if (!test && m_raceStart < 0 && line.endsWith("WARNING: DATA RACE"))
            m_raceStart = m_loose.size();
        if (!test && isAtMargin && benchmark(line))
            m_benchmarkStart = m_loose.size();
        QStringList& output = test ? test->output : m_loose;
        output << line;
    }

    /// The program went on, so a test only printed what looked like a crash.
    void endCrash()
    {
        QStringList& output = m_current < 0 ? m_loose : m_tests[m_current].output;
        output << m_crash;
        m_crash.clear();
    }

    /// The tests that a time-out lists, or the one that recovered from the panic, or those that were running.
    QStringList suspectsOfCrash() const
    {
        static const LinePattern listed(R"(((?:Test|Fuzz|Example)\S*) \([\dhms.]+\)$)");
        static const LinePattern call(R"(\S+?\.((?:Test|Fuzz)(?!Main\b)\w*)(?:\.func[\d.]+)?\(.*\)$)");
        QStringList names;
        for (const QString& line : m_crash) {
            if (const auto match = listed(line))
                names << match[1];
        }
        if (names.isEmpty() && m_lastFailed >= 0 && !m_crash.filter(" [recovered").isEmpty())
            names << m_tests[m_lastFailed].name;
        if (!names.isEmpty())
            return names;
        for (const Test& test : m_tests) {
            if (test.isRunning && !test.isPaused)
                names << test.name;
        }
        for (qsizetype index = 0; names.isEmpty() && index < m_crash.size(); ++index) {
            if (const auto match = call(m_crash[index]))
                names << match[1];
        }
        return names;
    }

    void blameCrash()
    {
        constexpr qsizetype mostLinesInAll = 200'000;
        const QStringList names = m_crash.isEmpty() ? QStringList() : suspectsOfCrash();
        QSet<QString> parents;
        for (const QString& name : names)
            parents.insert(name.left(std::max<qsizetype>(0, name.lastIndexOf('/'))));
        for (const QString& name : names) {
            if (parents.contains(name))
                continue;
            Test& test = select(name);
            test.failed = m_hasBlamed = true;
            const QStringList crash = m_crash.mid(0, mostLinesInAll / names.size());
            test.output << (crash.value(0).contains("test timed out") ? goroutinesOf(name, crash) : crash);
        }
        if (m_hasBlamed)
            m_crash.clear();
    }

    qsizetype m_margin = 0;
    QList<Test> m_tests;
    QHash<QString, qsizetype> m_numbers;
    qsizetype m_current = -1;
    qsizetype m_lastFailed = -1;
    /// Output that belongs to no test.
    QStringList m_loose;
    qsizetype m_benchmarkStart = -1;
    qsizetype m_raceStart = -1;
    QStringList m_race;
    QStringList m_crash;
    bool m_hasBlamed = false;
};

/// The compiler's errors, which may come long before the package's verdict.
class BuildErrors {
public:
    bool read(const QString& line, qsizetype margin)
    {
        static const LinePattern heading(R"(# \[?([^\s\]]+?)(?:_test)?\]?(?: \[.*\])?$)");
        static const LinePattern error(R"(\S+\.(?:go|c|h|s):\d+|package \S+|vet: |too many errors)");
        if (const auto match = heading(line); match && indentOf(line) <= margin)
            m_current = m_last = match[1];
        else if (!error(line) && indentOf(line) <= margin)
            m_current.clear();
        if (!m_current.isEmpty())
            m_errors[m_current] << line;
        return !m_current.isEmpty();
    }

    /// A package with no errors of its own failed with one that it imports.
    QStringList of(const QString& package) const
    {
        return m_errors.value(m_errors.contains(package) ? package : m_last).mid(0, 200);
    }

private:
    QHash<QString, QStringList> m_errors;
    QString m_current;
    QString m_last;
};

ToolRuns readGoTestLog(const QStringList& lines)
{
    static const LinePattern own(R"(=== RUN|--- (?:PASS|FAIL|SKIP): |(?:ok|FAIL)\s+\S+\s+(?:[\d.]+s|[(\[]))");
    static const LinePattern bareVerdict("(PASS|FAIL)$");
    const qsizetype margin = marginOf(lines, own);
    ToolRuns runs;
    Package package(margin);
    BuildErrors errors;
    // A test program that is run by itself does not name its package.
    std::optional<bool> passed;
    for (const QString& line : lines) {
        const bool isAtMargin = indentOf(line) <= margin;
        if (errors.read(line, margin))
            continue;
        const auto match = verdict(line);
        if (!match || !isAtMargin) {
            if (const auto bare = bareVerdict(line); bare && isAtMargin && package.hasTests())
                passed = bare[1] == "PASS" && passed != false;
            package.read(line);
        } else if (!match[3].isEmpty()) {
            runs.push_back({.totals = Totals()});
            runs.back().addError(match[2], textOf(errors.of(match[2]) << line));
        } else {
            ToolRun run = std::exchange(package, Package(margin)).finish(match[2], match[1] == "ok");
            // Without -v nothing counts the tests that pass, so their package counts as one.
            if (match[1] == "ok" && run.tests.empty() && !match[4].contains("no tests to run"))
                run.totals->passed = 1;
            runs.push_back(std::move(run));
            passed.reset();
        }
    }
    if (package.hasTests())
        runs.push_back(package.finish({}, passed));
    return runs;
}

} // namespace

Tool goTestLog()
{
    return {"go test",
            R"(=== RUN\s++\S|--- (?:FAIL|PASS|SKIP): \S)",
            R"((?:ok|FAIL)\s++\S++\s++(?:\d++\.\d++s|\(cached\)|\[\w++ failed\])(?:\s++(?:coverage|\[).*)?$)",
            {},
            readGoTestLog};
}

} // namespace faultline
