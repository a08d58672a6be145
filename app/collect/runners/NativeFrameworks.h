#pragma once

#include "evidence/TestCase.h"

#include <QHash>
#include <QStringList>

namespace faultline {

/// How to list and pick the cases in a C or C++ test program, and read their results.
struct NativeFramework {
    struct Case {
        /// Empty if the framework has no suites.
        QString suite;
        QString name;
        QString selector;
        bool isDisabled = false;
    };

    struct Result {
        Outcome outcome = Outcome::Passed;
        Failure failure;
    };

    /// What a program's output says.
    struct Output {
        /// By selector.
        QHash<QString, Result> results;
        /// The case that started and did not end, if there is one, and what it printed.
        QString running;
        QString runningOutput;

        /// A case that runs several times has failed if it ever did.
        void add(const QString& selector, const Result& result);
    };

    /// Removes the arguments that pick cases.
    void (*removeFilter)(QStringList& arguments) = nullptr;
    QStringList listArguments;
    QList<Case> (*casesIn)(const QString& listing) = nullptr;
    QStringList (*pick)(const QStringList& selectors) = nullptr;
    /// These make it name each case as it starts.
    QStringList namingArguments;
    /// What it then prints at each start.
    QString signOfStart;
    Output (*readOutput)(const QString& output) = nullptr;
};

/// Told by the program's symbols, without running it; null if it has none that we know.
const NativeFramework* frameworkOf(const QString& program);

/// CTest itself, whose cases are its tests. It cannot list them.
const NativeFramework& ctestFramework();

} // namespace faultline
