#include "reports/logs/Tools.h"

#include <QHash>

namespace faultline {
namespace {

/// One test program of `cargo test`.
class CargoProgram {
public:
    bool hasStarted = false;

    void read(const QString& line)
    {
        static const LinePattern result(
            R"(test (.+?)(?: - should panic| - compile(?: fail)?)? \.\.\.(?: (.*))?$|(\S+) --- (FAILED)$)");
        static const LinePattern ending(R"((ok|FAILED|ignored)(?:$|, | <))");
        static const LinePattern captured(R"(---- (.+) stdout ----$)");
        static const LinePattern panic(R"(thread '(.+?)' (?:\(\d+\) )?(?:panicked at|has overflowed))");
        static const LinePattern section("(failures|successes):$");
        if (const auto heading = section(line)) {
            m_section = heading[1];
            m_speaker.clear();
            m_sectionIndent = indentOf(line);
        } else if (const auto output = captured(line)) {
            m_speaker = output[1];
            if (m_section != "successes")
                note(m_speaker, Outcome::Failed);
        } else if (!m_section.isEmpty()) {
            if (m_speaker.isEmpty() && m_section == "failures" && indentOf(line) > m_sectionIndent)
                note(line.trimmed(), Outcome::Failed);
            else
                say(line);
        } else if (const auto match = result(line)) {
            // With --nocapture, the test's output comes between its name and its result.
            m_speaker = m_running = match[1] + match[3];
            if (const auto word = ending(match[2] + match[4]))
                end(word[1]);
        } else if (const auto word = ending(line); word && !m_running.isEmpty()) {
            end(word[1]);
        } else {
            if (const auto thread = panic(line); thread && m_running.isEmpty())
                m_speaker = thread[1];
            if (line.endsWith("has overflowed its stack"))
                note(m_speaker, Outcome::Failed);
            say(line);
        }
    }

    ToolRun finish(const QString& totals)
    {
        if (totals.isEmpty() && !m_running.isEmpty())
            note(m_running, Outcome::Failed);
        for (TestCase& test : m_run.tests) {
            if (test.fails())
                test.failures = {{.text = textOf(m_output.value(test.name))}};
        }
        if (!totals.isEmpty())
            m_run.totals = {countBefore(totals, "failed"), countBefore(totals, "passed"),
                            countBefore(totals, "ignored")};
        return m_run;
    }

private:
    void say(const QString& line)
    {
        if (!m_speaker.isEmpty())
            m_output[m_speaker] << line;
    }

    void end(const QString& word)
    {
        note(std::exchange(m_running, {}), word == "ok"       ? Outcome::Passed
                                           : word == "FAILED" ? Outcome::Failed
                                                              : Outcome::Skipped);
        m_speaker.clear();
    }

    void note(const QString& name, Outcome outcome)
    {
        if (!m_isNamed.value(name))
            m_run.add({}, name, outcome);
        m_isNamed[name] = true;
    }

    ToolRun m_run;
    QHash<QString, bool> m_isNamed;
    QHash<QString, QStringList> m_output;
    QString m_running;
    /// The test whose output is being read.
    QString m_speaker;
    QString m_section;
    qsizetype m_sectionIndent = 0;
};

ToolRuns readCargoLog(const QStringList& lines)
{
    static const LinePattern start(R"(running \d+ tests?$)");
    static const LinePattern totals("test result: ");
    static const LinePattern compilerError(R"(error(?:\[E\d+\])?: )");
    static const LinePattern notCompiled(R"(error: could not compile `(.+?)`)");
    ToolRuns runs;
    CargoProgram program;
    const auto finish = [&](const QString& line) {
        const bool hasStarted = program.hasStarted;
        ToolRun run = std::exchange(program, {}).finish(line);
        if (hasStarted || !run.isEmpty())
            runs.push_back(std::move(run));
    };
    qsizetype firstError = -1;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString& line = lines[index];
        if (start(line) || totals(line)) {
            finish(start(line) ? QString() : line);
            program.hasStarted = bool(start(line));
            firstError = -1;
        } else if (const auto crate = notCompiled(line); crate && !program.hasStarted) {
            const qsizetype first = firstError < 0 ? index : std::exchange(firstError, -1);
            runs.push_back({.totals = Totals()});
            runs.back().addError(crate[1], textOf(lines.mid(first, index + 1 - first)));
        } else {
            firstError = firstError < 0 && compilerError(line) ? index : firstError;
            program.read(line);
        }
    }
    finish({});
    return runs;
}

} // namespace

Tool cargoLog()
{
    return {"cargo test", R"(running \d++ tests?$|---- \S.* stdout ----$|test \S++ \.\.\. (?:ok|FAILED)$)",
            R"(test result: (?:ok|FAILED)\. \d)", "error: could not compile `", readCargoLog};
}

} // namespace faultline
