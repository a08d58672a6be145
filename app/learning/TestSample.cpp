#include "learning/TestSample.h"

#include "collect/RecordedNames.h"
#include "source/TestCode.h"
#include "support/Folders.h"
#include "support/Text.h"

namespace faultline {
namespace {

/// With fewer, the time goes into building, and the spectrum says too little.
constexpr qsizetype fewestSampled = 200;

} // namespace

TestSample::TestSample(const Evidence& today, const SourceIndex& sources, int seconds) : m_seconds(seconds)
{
    for (const TestCase& test : today.cases()) {
        if (test.passes()) {
            const QString file = fileOfTest(test, sources);
            m_byFile[file.isEmpty() ? test.className : file] << recordedName(test);
            m_wanted = ++m_count;
        }
    }
}

QStringList TestSample::testsIn(const QStringList& testFiles) const
{
    QStringList tests;
    for (const QString& file : testFiles)
        tests << m_byFile.value(file);
    return tests;
}

QStringList TestSample::around(const QStringList& testFiles) const
{
    if (m_wanted >= m_count)
        return {};
    QStringList tests = testsIn(testFiles);
    if (tests.isEmpty())
        return {};
    QStringList others = m_byFile.keys();
    others.removeIf([&](const QString& file) { return testFiles.contains(file); });
    std::ranges::sort(others, {}, [&](const QString& file) {
        return std::pair(folderOf(file) != folderOf(testFiles.first()), fingerprintOf(file.toUtf8()));
    });
    for (const QString& file : std::as_const(others)) {
        if (tests.size() + m_byFile[file].size() <= m_wanted)
            tests << m_byFile[file];
    }
    return tests;
}

void TestSample::noteRun(const QStringList& tests, double seconds)
{
    if (m_seconds > 0)
        m_wanted =
            std::max(fewestSampled, qsizetype(double(tests.isEmpty() ? m_count : tests.size()) * m_seconds / seconds));
}

} // namespace faultline
