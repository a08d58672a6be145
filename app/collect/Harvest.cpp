#include "collect/Harvest.h"

#include "reports/Import.h"
#include "source/CoveragePaths.h"
#include "source/ThrownLines.h"
#include "support/Application.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QDir>

namespace faultline {
namespace {

constexpr qsizetype maxFailureText = 100'000;

/// Names must fit on a line of LCOV, and texts in XML.
void tidy(TestCase& test)
{
    test.className = withoutControlCodes(test.className.simplified());
    test.name = withoutControlCodes(test.name.simplified());
    for (Failure& failure : test.failures) {
        for (QString* text : {&failure.message, &failure.text}) {
            if (text->size() > maxFailureText)
                *text = text->left(maxFailureText / 2) + "\n[…]\n" + text->right(maxFailureText / 2);
            *text = withoutControlCodes(*text);
        }
    }
}

/// Go's blocks span blank lines and comments, and gcov counts closing braces.
bool hasCode(const QByteArray& line, bool isPython)
{
    const QByteArray text = line.trimmed();
    const bool isComment = text.startsWith("//") && !isPython;
    return !text.isEmpty() && !isComment && (isPython || (text != "}" && text != "};" && text != "} else {"));
}

LineSet translated(const LineSet& lines, const std::vector<std::optional<LineId>>& ids)
{
    std::vector<LineId> own;
    lines.forEach([&](LineId line) {
        if (ids[line])
            own.push_back(*ids[line]);
    });
    return LineSet::fromIds(std::move(own));
}

} // namespace

void Harvest::record(TestCase test)
{
    tidy(test);
    if (const TestCase* earlier = find(test.fullName())) {
        const bool hasFailed = !earlier->failures.isEmpty() || test.fails();
        const bool hasPassed = earlier->passes() || test.passes();
        if (hasFailed)
            test.outcome = hasPassed ? Outcome::Flaky : Outcome::Failed;
        else if (hasPassed)
            test.outcome = Outcome::Passed;
        if (!earlier->failures.isEmpty())
            test.failures = earlier->failures;
    }
    const QString name = test.fullName();
    overrule(std::move(test));
    ++m_attempts[m_numbers[name]];
}

void Harvest::overrule(TestCase test)
{
    tidy(test);
    if (!m_numbers.contains(test.fullName())) {
        m_numbers.insert(test.fullName(), m_tests.size());
        m_tests.emplace_back();
        m_attempts.push_back(0);
    }
    TestCase& kept = m_tests[m_numbers[test.fullName()]];
    m_failures += int(test.fails()) - int(kept.fails());
    if (kept.definition.isValid())
        test.definition = kept.definition;
    else if (test.definition.isValid())
        test.definition.file = QDir(m_sources.folder()).relativeFilePath(test.definition.file);
    kept = std::move(test);
}

const TestCase* Harvest::find(const QString& fullName) const
{
    const auto number = m_numbers.constFind(withoutControlCodes(fullName.simplified()));
    return number == m_numbers.cend() ? nullptr : &m_tests[*number];
}

int Harvest::attemptsAt(const QString& fullName) const
{
    return m_numbers.contains(fullName) ? m_attempts[m_numbers[fullName]] : 0;
}

const Harvest::File& Harvest::fileFor(const QString& reportedPath)
{
    if (const auto known = m_files.constFind(reportedPath); known != m_files.cend())
        return *known;
    File file;
    // What a build generated in our cache is none of the project's source, whatever it is called.
    if (!reportedPath.startsWith(cacheFolder() + '/'))
        file.path = projectFileOf({reportedPath, 0, {}, !QDir::isAbsolutePath(reportedPath)}, m_sources);
    if (file.path.isEmpty() && reportedPath.endsWith(".kt"))
        file.path = m_sources.matcher().match(reportedPath).file(); // Kotlin's folders need not follow its packages
    if (file.path.isEmpty() && m_sources.matcher().match(reportedPath).files.size() > 1 &&
        !QDir::isAbsolutePath(reportedPath))
        warn(Tr::tr("Some covered paths fit several of the project's files, so none was chosen."), reportedPath);
    file.hasCode.push_back(false);
    for (const QByteArray& line : m_sources.textOf(file.path).split('\n'))
        file.hasCode.push_back(hasCode(line, file.path.endsWith(".py")));
    return m_files[reportedPath] = file;
}

std::vector<std::optional<LineId>> Harvest::adoptLines(const LineTable& table)
{
    std::vector<std::optional<LineId>> ids(table.size());
    for (const QString& path : table.files()) {
        const File& file = fileFor(path);
        for (const auto& [number, id] : table.linesOf(path).asKeyValueRange()) {
            if (size_t(number) < file.hasCode.size() && file.hasCode[number])
                ids[id] = m_lines.addLine(m_lines.addFile(file.path), number, table[id].ran);
        }
    }
    return ids;
}

QHash<QString, LineSet> Harvest::adopt(Findings& findings)
{
    const auto ids = adoptLines(findings.lines);
    QHash<QString, LineSet> contexts;
    for (Context& context : findings.takeContexts()) {
        LineSet& lines = contexts[context.isFile ? QString() : withoutControlCodes(context.name.simplified())];
        lines = lines.united(translated(std::exchange(context.lines, {}), ids));
    }
    return contexts;
}

void Harvest::credit(const QString& fullName, const LineSet& lines)
{
    LineSet& row = m_rows[withoutControlCodes(fullName.simplified())];
    row = row.isEmpty() ? lines : row.united(lines);
}

void Harvest::adoptReports(const QStringList& paths, const Task& task)
{
    const Evidence evidence = importReports(paths, task.silenced());
    const auto ids = adoptLines(evidence.spectrum.lines);
    const size_t cases = evidence.tests.size() - evidence.runFailures;
    for (size_t index = 0; index < evidence.tests.size(); ++index) {
        const TestCase& test = evidence.tests[index];
        if (index >= cases)
            addRunFailure(test.name, test.failures[0].message + '\n' + test.failures[0].text);
        else if (!test.isRepeat)
            record(test);
        if (!evidence.spectrum.rows[index].isEmpty())
            credit(test.fullName(), translated(evidence.spectrum.rows[index], ids));
    }
}

void Harvest::changeRows(const std::function<LineSet(const LineSet&)>& change)
{
    for (LineSet& row : m_rows)
        row = change(row);
}

void Harvest::addRunFailure(const QString& name, const QString& text)
{
    TestCase failure{name, name, Outcome::Failed, {{.text = text}}};
    tidy(failure);
    // Each of several workers may report it.
    if (!std::ranges::count(m_runFailures, failure.name, &TestCase::name))
        m_runFailures.push_back(failure);
}

Evidence Harvest::evidence() const
{
    Evidence evidence{.tests = m_tests,
                      .runFailures = int(m_runFailures.size()),
                      .hasTestReport = true,
                      .hasCoverage = m_lines.size() > 0,
                      .contexts = int(m_rows.size()),
                      .warnings = m_notes.warnings()};
    std::ranges::sort(evidence.tests, {}, [](const TestCase& test) { return std::tie(test.className, test.name); });
    evidence.spectrum.lines = m_lines;
    Warning flaky{Tr::tr("Some tests both failed and passed. They are flaky, and do not count as failing.")};
    for (const TestCase& test : evidence.tests) {
        evidence.spectrum.rows.push_back(m_rows.value(test.fullName()));
        if (test.outcome == Outcome::Flaky)
            flaky.items << test.fullName();
    }
    if (!flaky.items.isEmpty())
        evidence.warnings << flaky;
    addThrownLines(evidence, m_sources);
    evidence.tests.insert(evidence.tests.end(), m_runFailures.begin(), m_runFailures.end());
    evidence.spectrum.rows.resize(evidence.tests.size());
    return evidence;
}

} // namespace faultline
