#include "collect/RunResults.h"

#include "collect/Limits.h"
#include "collect/RecordedNames.h"
#include "source/CoveragePaths.h"
#include "source/ThrownLines.h"
#include "source/languages/Language.h"
#include "support/Application.h"
#include "support/Folders.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QDir>

namespace faultline {
namespace {

constexpr qsizetype maxFailureText = 100'000;

/// Names must fit on a line of LCOV, and texts in XML.
void tidy(TestCase& test)
{
    test.className = cleanName(test.className);
    test.name = cleanName(test.name);
    if (test.name.isEmpty())
        test.name = "(no name)";
    test.definition.file = withoutControlCodes(test.definition.file);
    for (Failure& failure : test.failures) {
        for (QString* text : {&failure.type, &failure.message, &failure.text}) {
            if (text->size() > maxFailureText)
                *text = text->left(maxFailureText / 2) + "\n[…]\n" + text->right(maxFailureText / 2);
            *text = withoutControlCodes(*text);
        }
    }
}

/// Go's blocks span blank lines and comments, and gcov and LLVM count braces.
bool isCode(const QByteArray& line, const Language& language)
{
    const QByteArray text = line.trimmed();
    if (text.isEmpty() || !language.hasBraceBlocks)
        return !text.isEmpty();
    return !text.startsWith(language.lineComment) && text != "{" && text != "}" && text != "};" && text != "} else {";
}

} // namespace

void RunResults::record(TestCase test)
{
    tidy(test);
    const TestCase* earlier = find(test.fullName());
    if (earlier && test.outcome == Outcome::Flaky && test.failures.value(0).text.isEmpty())
        test.failures = earlier->failures;
    if (test.outcome == Outcome::Failed)
        m_passedLater.remove(test.fullName());
    else if (earlier && earlier->fails() && test.outcome == Outcome::Passed)
        m_passedLater << test.fullName();
    if (!earlier || earlier->outcome == Outcome::Skipped || test.outcome == Outcome::Flaky ||
        (test.fails() && !earlier->fails()))
        overrule(std::move(test));
}

void RunResults::acceptRetries()
{
    for (const QString& name : std::exchange(m_passedLater, {})) {
        TestCase test = *find(name);
        test.outcome = Outcome::Flaky;
        overrule(test);
    }
}

void RunResults::overrule(TestCase test)
{
    tidy(test);
    if (!m_numbers.contains(test.fullName())) {
        m_numbers.insert(test.fullName(), m_tests.size());
        m_tests.emplace_back();
    }
    TestCase& kept = m_tests[m_numbers[test.fullName()]];
    m_failures += int(test.fails()) - int(kept.fails());
    if (kept.definition.isValid())
        test.definition = kept.definition;
    else if (test.definition.isValid())
        test.definition.file = QDir(m_sources.folder()).relativeFilePath(test.definition.file);
    kept = std::move(test);
}

const TestCase* RunResults::find(const QString& fullName) const
{
    const auto number = m_numbers.constFind(cleanName(fullName));
    return number == m_numbers.cend() ? nullptr : &m_tests[*number];
}

const RunResults::File& RunResults::fileFor(const QString& reportedPath)
{
    if (const auto known = m_files.constFind(reportedPath); known != m_files.cend())
        return *known;
    File file;
    // What a build generated in our cache is none of the project's source, whatever it is called. A sandbox's copy of
    // the project lies there too.
    const bool isInCopy = isWithin(m_sources.folder(), cacheFolder()) && isWithin(reportedPath, m_sources.folder());
    if (isInCopy || !isWithin(reportedPath, cacheFolder()))
        file.path = projectFileOf({reportedPath, 0, {}, !QDir::isAbsolutePath(reportedPath)}, m_sources);
    if (file.path.isEmpty() && languageOf(reportedPath).foldersMayDifferFromPackages)
        file.path = m_sources.matcher().match(reportedPath).file();
    if (file.path.isEmpty() && m_sources.matcher().match(reportedPath).files.size() > 1 &&
        !QDir::isAbsolutePath(reportedPath))
        warn(Tr::tr("Some covered paths fit several of the project's files, so none was chosen."), reportedPath);
    file.hasCode.push_back(false);
    const Language& language = languageOf(file.path);
    for (const QByteArray& line : m_sources.textOf(file.path).split('\n'))
        file.hasCode.push_back(isCode(line, language));
    return m_files[reportedPath] = file;
}

bool RunResults::hasCode(const QString& reportedPath, int number)
{
    const File& file = fileFor(reportedPath);
    return size_t(number) < file.hasCode.size() && file.hasCode[number];
}

std::vector<std::optional<LineId>> RunResults::adoptLines(const LineTable& table)
{
    std::vector<std::optional<LineId>> ids(table.size());
    for (const QString& path : table.files()) {
        const QString own = fileFor(path).path;
        for (const auto& [number, id] : table.linesOf(path).asKeyValueRange()) {
            if (hasCode(path, number))
                ids[id] = m_lines.addLine(m_lines.addFile(own), number, table[id].ran);
        }
    }
    return ids;
}

QHash<QString, LineSet> RunResults::adopt(Findings& findings)
{
    const auto ids = adoptLines(findings.lines);
    QHash<QString, LineSet> contexts;
    for (CoverageContext& context : findings.takeContexts()) {
        LineSet& lines = contexts[context.isFile ? QString() : cleanName(context.name)];
        lines = lines.united(std::exchange(context.lines, {}).translated(ids));
    }
    return contexts;
}

void RunResults::credit(const QString& fullName, const LineSet& lines)
{
    LineSet& row = m_rows[cleanName(fullName)];
    row = row.isEmpty() ? lines : row.united(lines);
}

void RunResults::adoptReports(const Evidence& evidence)
{
    m_unnamedPassed += evidence.unnamedPassed;
    m_unnamedSkipped += evidence.unnamedSkipped;
    for (const Warning& warning : evidence.warnings) {
        for (const QString& item : warning.items)
            warn(warning.text, item);
    }
    const auto ids = adoptLines(evidence.spectrum.lines);
    const size_t cases = evidence.cases().size();
    for (size_t index = 0; index < evidence.tests.size(); ++index) {
        const TestCase& test = evidence.tests[index];
        if (index >= cases)
            addRunFailure(test.name, test.failures[0].message + '\n' + test.failures[0].text);
        else if (!test.isRepeat)
            record(test);
        if (!evidence.spectrum.rows[index].isEmpty())
            credit(test.fullName(), evidence.spectrum.rows[index].translated(ids));
    }
}

void RunResults::changeRows(const std::function<LineSet(const LineSet&)>& change)
{
    for (LineSet& row : m_rows)
        row = change(row);
}

void RunResults::addRunFailure(const QString& name, const QString& text)
{
    TestCase failure{name, name, Outcome::Failed, {{.text = text}}};
    tidy(failure);
    // Each of several workers may report it.
    if (!std::ranges::count(m_runFailures, failure.name, &TestCase::name))
        m_runFailures.push_back(failure);
}

Evidence RunResults::evidence() const
{
    Evidence evidence{.tests = m_tests,
                      .runFailures = int(m_runFailures.size()),
                      .unnamedPassed = m_unnamedPassed,
                      .unnamedSkipped = m_unnamedSkipped,
                      .hasTestReport = true,
                      .hasCoverage = m_lines.size() > 0,
                      .contexts = int(m_rows.size()),
                      .warnings = m_notes.warnings()};
    std::ranges::sort(evidence.tests, {}, [](const TestCase& test) { return std::tie(test.className, test.name); });
    evidence.spectrum.lines = m_lines;
    Warning flaky{Tr::tr("Some tests failed, and passed when the project's own settings retried them.")};
    Warning unsteady{Tr::tr("Some failing tests passed when they were run again alone. They may depend on chance, or "
                            "on state that other tests leave.")};
    Warning stopped{Tr::tr("Some tests were stopped at the time limit. If they are only slow, raise it.")};
    for (const TestCase& test : evidence.tests) {
        if (isTimeOut(test))
            stopped.items << test.fullName();
        evidence.spectrum.rows.push_back(m_rows.value(test.fullName()));
        if (test.outcome == Outcome::Flaky)
            flaky.items << test.fullName();
        if (const QString alone = test.reruns.description(); !alone.isEmpty())
            unsteady.items << Tr::tr("%1: %2").arg(test.fullName(), alone);
    }
    for (const Warning& warning : {stopped, flaky, unsteady}) {
        if (!warning.items.isEmpty())
            evidence.warnings << warning;
    }
    addThrownLines(evidence, m_sources);
    evidence.tests.insert(evidence.tests.end(), m_runFailures.begin(), m_runFailures.end());
    evidence.spectrum.rows.resize(evidence.tests.size());
    return evidence;
}

} // namespace faultline
