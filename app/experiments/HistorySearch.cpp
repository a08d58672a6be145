#include "experiments/HistorySearch.h"

#include "source/TestCode.h"
#include "support/Text.h"
#include "support/Tr.h"

namespace faultline {
namespace {

constexpr int newerVersionsTried = 2;
constexpr int rivalsTried = 6;

/// The commit that added the failing test, as far as the text of its file tells; past the last if there is none.
int birthOfTest(const FailureProbe& probe, const QList<Commit>& commits, ProjectVersions& versions)
{
    const TestCase& test = probe.bug().evidence().tests[probe.lead()];
    const MethodRef method = probe.bug().symptomOf(probe.lead())->testMethod;
    QString path = method ? method.file->path : fileOfTest(test, probe.bug().sources());
    QByteArray name = (method && !method->isLooseCode ? method->name : test.name).toUtf8();
    if (!versions.contentToday(path).value_or("").contains(name))
        name.clear();
    for (int index = 0; index < commits.size(); ++index) {
        const QList<FileChange>& changes = commits[index].changes;
        const auto change = std::ranges::find(changes, path, &FileChange::path);
        if (change == changes.end())
            continue;
        path = change->pathBefore;
        if (const std::optional<QByteArray> before = versions.contentOf(change->before, path);
            !before || !before->contains(name))
            return index;
    }
    return int(commits.size());
}

QList<int> indexesOf(const QStringList& hashes, const QList<Commit>& commits)
{
    QList<int> indexes;
    for (int index = 1; index < commits.size(); ++index) {
        if (hashes.contains(commits[index].hash))
            indexes << index;
    }
    return indexes;
}

} // namespace

HistorySearch::HistorySearch(FailureProbe& probe, ProjectVersions& versions, QList<Commit> commits,
                             const Suspicion& suspicion, const QStringList& likelyGood, bool usesTodaysTests)
    : m_probe(probe), m_versions(versions), m_commits(std::move(commits)), m_usesTodaysTests(usesTodaysTests),
      m_testsBirth(birthOfTest(probe, m_commits, versions)),
      m_bisection(weighCommits(m_commits, suspicion, versions), indexesOf(likelyGood, m_commits), m_testsBirth)
{
}

FailureProbe::Verdict HistorySearch::tryVersion(int version)
{
    m_probe.task().report(Tr::tr("Trying the test at %1").arg(labelOf(m_commits[version])));
    const auto run = [&](bool withTodaysTests) {
        const Trial trial{m_versions.changesTo(m_commits[version].hash, withTodaysTests), m_probe.failing()};
        if (!m_tried.contains(version) || m_tried[version].first.changes.files != trial.changes.files)
            m_tried[version] = {trial, m_probe.run(trial)};
        return m_probe.verdictOn(m_tried[version].second);
    };
    const bool hasTest = !m_usesTodaysTests && version <= m_testsBirth;
    // It may have the test's function, and still lack this row of its table.
    const FailureProbe::Verdict verdict = run(!hasTest);
    return verdict == FailureProbe::NotRun && hasTest ? run(true) : verdict;
}

std::optional<Breakage> HistorySearch::find()
{
    while (const std::optional<int> version = m_bisection.next())
        m_bisection.note(*version, tryVersion(*version));
    const std::optional<int> good = m_bisection.good();
    if (!good)
        return std::nullopt;
    const int bad = m_bisection.bad();
    Breakage breakage{m_commits.mid(bad, *good - bad), m_commits[*good].hash, m_tried[*good].first,
                      m_tried.contains(bad)
                          ? m_tried[bad].first
                          : Trial{m_versions.changesTo(m_commits[bad].hash, m_usesTodaysTests), m_probe.failing()}};
    const TrialResult atBad = m_tried.value(bad).second;
    for (const QString& test : m_probe.failing()) {
        const bool failed = !m_tried.contains(bad) || (atBad.tests.contains(test) && !atBad.tests[test].passed);
        if (failed && m_tried[*good].second.tests.value(test).passed)
            breakage.tests << test;
    }
    return breakage;
}

bool HistorySearch::passesLater()
{
    for (int tries = 0; tries < newerVersionsTried; ++tries) {
        const std::optional<int> version = m_bisection.nextAmongNewer();
        if (!version)
            break;
        const FailureProbe::Verdict verdict = tryVersion(*version);
        m_bisection.note(*version, verdict);
        if (verdict == FailureProbe::Passes)
            return true;
    }
    return false;
}

bool HistorySearch::passesBefore(const std::function<bool(const Commit&)>& isRival)
{
    for (int version = 1, tries = 0; version < m_bisection.bad() && tries < rivalsTried; ++version) {
        if (m_tried.contains(version) || !isRival(m_commits[version - 1]))
            continue;
        ++tries;
        const FailureProbe::Verdict verdict = tryVersion(version);
        m_bisection.note(version, verdict);
        if (verdict == FailureProbe::Passes)
            return true;
    }
    return false;
}

QString HistorySearch::progress() const
{
    const QString test = m_probe.bug().evidence().tests[m_probe.lead()].name;
    const QString bad = labelOf(m_commits[m_bisection.bad()]);
    if (const std::optional<int> good = m_bisection.good())
        return Tr::tr("%1 passed at %2, and failed at %3.").arg(test, labelOf(m_commits[*good]), bad);
    if (m_tried.isEmpty())
        return m_commits.size() == 1 ? Tr::tr("There is no earlier version to try.") : QString();
    QString text = Tr::tr("%1 never passed in the %n earlier version(s) that were tried.", nullptr, int(m_tried.size()))
                       .arg(test) +
                   ' ' + Tr::tr("It fails in the same way as far back as %1.").arg(bad);
    if (m_bisection.oldestTried() > m_bisection.bad())
        text += ' ' + Tr::tr("Before that, it could not be run or failed in another way.");
    return text;
}

QString labelOf(const Commit& commit)
{
    if (commit.hash.isEmpty())
        return Tr::tr("the uncommitted work");
    return Tr::tr("%1 “%2”").arg(commit.hash.left(7), elided(withoutControlCodes(commit.subject), 60));
}

} // namespace faultline
