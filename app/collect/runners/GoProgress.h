#pragma once

#include "collect/Limits.h"

#include <QElapsedTimer>
#include <QMap>

namespace faultline {

/// What the tests of one Go package have done so far, over one process or several.
class GoProgress {
public:
    /// The fields of an event from `go test -json`.
    void takeEvent(const QString& action, const QString& test, const QString& output);
    /// A line that a test program printed. With `isMarked`, it was started with -test.v=test2json.
    void takeLine(const QString& line, bool isMarked);
    void startProcess();

    /// No test has started or ended for too long.
    bool isStalled(const TimeLimits& limits) const;
    /// The process got through its tests, as it does unless it crashes or hangs.
    bool isComplete() const { return m_isComplete; }
    /// Of those at the top level.
    qsizetype runningTests() const;
    /// Fails what was running when the process was stopped.
    void blameHang(int seconds);
    /// Fails the test that took the process with it, and gives its name; nothing unless one test is sure to have.
    QString blameCrash(bool wasSerial);

    bool hasEnded(const QString& test) const { return m_tests.value(test).hasEnded; }
    /// Missing if it has not ended.
    std::optional<Outcome> outcomeOf(const QString& test) const;
    /// The tests that have ended. One whose subtests fail is replaced by its subtests, as those that pass beside those
    /// that fail are the best evidence there is.
    QList<TestCase> results() const;
    /// What was printed outside any test, and the last crash.
    QString looseOutput() const { return m_output + m_crash; }

private:
    struct Test {
        bool isParallel = false;
        bool hasEnded = false;
        Outcome outcome = Outcome::Passed;
        Failure failure;
    };

    void takeOutput(const QString& test, const QString& text);
    bool runsSubtestsSideBySide(const QString& test) const;
    void fail(const QString& test, const Failure& failure);
    QList<TestCase> casesOf(const QString& test) const;

    QMap<QString, Test> m_tests;
    /// Started and neither paused nor ended, the latest last.
    QStringList m_running;
    QString m_printing;
    QString m_lastFailed;
    QString m_output;
    /// From the line that announces a panic.
    QString m_crash;
    bool m_isComplete = false;
    /// Before 1.20, Go tells of a subtest's end only with that of its test.
    bool m_reportsEndsAtOnce = false;
    QElapsedTimer m_lastChange;
};

} // namespace faultline
