#include "reports/TestNames.h"

namespace faultline {
namespace {

/// Turns a pytest node id, or "Class#method", into "classname.name" as JUnit XML has it. The reverse cannot be done.
QString dotted(const QString& context)
{
    const qsizetype parameters = context.indexOf('[');
    QString path = context.left(parameters);
    path.remove(0, path.lastIndexOf('|') + 1); // coverage.py's static context
    QStringList pieces = path.replace('#', '.').split("::");
    if (pieces.size() > 1) {
        pieces.first().replace('\\', '.').replace('/', '.');
        if (pieces.first().endsWith(".py"))
            pieces.first().chop(3);
    }
    return pieces.join('.') + (parameters < 0 ? QString() : context.mid(parameters));
}

/// As lcov writes a test's name, and in one letter case.
QString loose(QString name)
{
    if (name.endsWith("()"))
        name.chop(2);
    for (QChar& c : name)
        c = c.unicode() < 128 && c.isLetterOrNumber() ? c.toLower() : u'_';
    return name;
}

/// "a.b.C.test", "b.C.test", "C.test", "test".
QStringList endingsOf(QString className, const QString& name)
{
    QStringList endings;
    while (!className.isEmpty()) {
        endings << className + '.' + name;
        const qsizetype dot = className.indexOf('.');
        className.remove(0, dot < 0 ? className.size() : dot + 1);
    }
    return endings << name;
}

} // namespace

TestNames::TestNames(const std::vector<TestCase>& tests) : m_tests(tests), m_count(tests.size())
{
    for (size_t test = 0; test < m_count; ++test)
        m_exact[tests[test].fullName()].push_back(int(test));
}

void TestNames::buildLooseIndexes()
{
    for (int index = 0; index < int(m_count); ++index) {
        const TestCase& test = m_tests[index];
        m_loose[loose(test.fullName())].push_back(index);
        for (const QString& ending : endingsOf(test.className, test.name))
            m_byEnding[loose(ending)].push_back(index);
        if (test.functionName() != test.name) {
            for (const QString& ending : endingsOf(test.className, test.functionName()))
                m_withoutParameters[loose(ending)].push_back(index);
        }
    }
}

TestNames::Match TestNames::find(const QString& context)
{
    const QString name = dotted(context);
    for (const QString& spelling : {context, name}) {
        if (const auto cases = m_exact.constFind(spelling); cases != m_exact.cend())
            return {*cases};
    }
    if (m_loose.isEmpty())
        buildLooseIndexes();

    const auto unique = [&](const std::vector<int>& cases, const auto& identity) {
        const QString first = identity(m_tests[cases.front()]);
        const bool same = std::ranges::all_of(cases, [&](int test) { return identity(m_tests[test]) == first; });
        return same ? Match{cases} : Match{{}, true};
    };
    const auto byFullName = [](const TestCase& test) { return test.fullName(); };
    for (const Index* index : {&m_loose, &m_byEnding}) {
        if (const auto cases = index->constFind(loose(name)); cases != index->cend())
            return unique(*cases, byFullName);
    }
    if (const auto cases = m_withoutParameters.constFind(loose(name)); cases != m_withoutParameters.cend())
        return unique(*cases, [](const TestCase& test) { return test.className; });

    // The coverage may be the one with more in front, when the two were recorded from different folders.
    const qsizetype dot = name.left(name.indexOf('[')).lastIndexOf('.');
    for (const QString& ending : endingsOf(name.left(std::max<qsizetype>(dot, 0)), name.mid(dot + 1))) {
        if (const auto cases = m_loose.constFind(loose(ending)); cases != m_loose.cend())
            return unique(*cases, byFullName);
    }
    return {};
}

} // namespace faultline
