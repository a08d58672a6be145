#pragma once

#include "evidence/TestCase.h"
#include "source/SourceIndex.h"

namespace faultline {

/// The file that a report's class name or location stands for; empty if there is none.
QString fileOfTest(const TestCase& test, const SourceIndex& sources);

/// The code that runs before a test by a framework's convention, such as beforeEach and @Before.
QList<MethodRef> hooksBefore(MethodRef test);

/// Finds tests and their helpers in the source. It caches, so it belongs to one thread.
class TestCode {
public:
    explicit TestCode(const SourceIndex& sources) : m_sources(sources) {}

    /// Looks in base classes too. Missing if the source does not have it.
    MethodRef methodOf(const TestCase& test);
    /// Test code that `test` calls, directly or not, and its fixtures; nearest first.
    QList<MethodRef> helpersOf(MethodRef test);
    /// `file`, then the test files that it names, such as base classes and helper modules.
    const std::vector<const SourceFile*>& withSupport(const SourceFile& file);

private:
    const QMultiHash<QString, int>& methodsByName(const SourceFile& file);

    const SourceIndex& m_sources;
    std::map<const SourceFile*, std::vector<const SourceFile*>> m_support;
    std::map<const SourceFile*, QMultiHash<QString, int>> m_methods;
};

} // namespace faultline
