#pragma once

#include "evidence/TestCase.h"

#include <QHash>

#include <vector>

namespace faultline {

/// Finds the test cases that a name in a coverage report stands for.
class TestNames {
public:
    struct Match {
        /// Cases of one test: repeats, or its parameter sets if the name has none.
        std::vector<int> cases;
        /// The name fits several different tests.
        bool isAmbiguous = false;
    };

    /// Keeps a reference to `tests`, which may grow; later cases are not found.
    explicit TestNames(const std::vector<TestCase>& tests);

    Match find(const QString& context);
    std::vector<int> findExactly(const QString& fullName) const { return m_exact.value(fullName); }

private:
    using Index = QHash<QString, std::vector<int>>;

    void buildLooseIndexes();

    const std::vector<TestCase>& m_tests;
    size_t m_count;
    Index m_exact;
    Index m_loose;
    Index m_byEnding;
    Index m_withoutParameters;
};

} // namespace faultline
