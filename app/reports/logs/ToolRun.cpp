#include "reports/logs/ToolRun.h"

#include "reports/Findings.h"

#include <QHash>
#include <QRegularExpression>

namespace faultline {

void ToolRun::add(const QString& className, const QString& name, Outcome outcome)
{
    tests.push_back({className, name, outcome});
}

void ToolRun::addFailed(const QString& className, const QString& name, const Failure& failure)
{
    tests.push_back({className, name, Outcome::Failed, {failure}});
}

void ToolRun::addError(const QString& name, const QString& text)
{
    errors.push_back({name, name, Outcome::Failed, {{.text = text}}});
}

Totals ToolRun::count() const
{
    Totals counts;
    for (const TestCase& test : tests)
        ++(test.fails() ? counts.failed : test.passes() ? counts.passed : counts.skipped);
    return counts;
}

void ToolRun::attach(const std::vector<TestCase>& accounts)
{
    QHash<QString, QList<size_t>> waiting;
    for (size_t index = 0; index < tests.size(); ++index) {
        if (tests[index].fails())
            waiting[tests[index].fullName()] << index;
    }
    for (const TestCase& account : accounts) {
        if (QList<size_t>& indexes = waiting[account.fullName()]; indexes.isEmpty())
            tests.push_back(account);
        else
            tests[indexes.takeFirst()] = account;
    }
}

void ToolRun::joinRepeats()
{
    qint64 excess = totals ? count().failed - totals->failed : 0;
    QHash<QString, size_t> firsts;
    for (size_t index = 0; index < tests.size() && excess > 0; ++index) {
        TestCase& test = tests[index];
        if (!test.fails())
            continue;
        if (const auto first = firsts.constFind(test.fullName()); first != firsts.cend()) {
            tests[*first].failures << test.failures;
            test.isRepeat = true;
            --excess;
        } else {
            firsts.insert(test.fullName(), index);
        }
    }
    std::erase_if(tests, [](const TestCase& test) { return test.isRepeat; });
}

ToolRuns runsIn(Findings&& findings)
{
    ToolRun run{std::move(findings.tests), std::move(findings.runFailures)};
    if (run.isEmpty())
        return {};
    if (findings.warnings().isEmpty())
        run.totals = run.count();
    return {run};
}

qint64 countBefore(const QString& text, const QString& words)
{
    thread_local QHash<QString, QRegularExpression> patterns;
    if (!patterns.contains(words))
        patterns.insert(words, QRegularExpression(R"(\b(\d{1,9}) (?:)" + words + R"()\b)"));
    qint64 sum = 0;
    for (const QRegularExpressionMatch& match : patterns[words].globalMatch(text))
        sum += match.captured(1).toInt();
    return sum;
}

void numberNamesakes(std::span<TestCase> tests)
{
    QHash<QString, int> counts;
    for (TestCase& test : tests) {
        const QString name = test.name;
        const QString key = test.fullName();
        if (test.className == name && counts.contains(key))
            test.className.clear();
        while (counts.contains(test.fullName()))
            test.name = name + " (" + QString::number(++counts[key]) + ')';
        counts.insert(test.fullName(), 1);
    }
}

} // namespace faultline
