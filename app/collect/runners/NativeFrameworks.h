#pragma once

#include "evidence/TestCase.h"

#include <QHash>
#include <QStringList>

#include <optional>

namespace faultline {

/// How to list, pick and hear of the cases in a C or C++ test program.
struct Framework {
    struct Case {
        /// Empty if the framework has no suites.
        QString suite;
        QString name;
        QString selector;
        bool isDisabled = false;
    };

    /// Removes the arguments that pick cases, and gives them.
    QStringList (*takeFilter)(QStringList& arguments);
    QStringList listArguments;
    QList<Case> (*casesIn)(const QString& listing);
    QStringList (*pick)(const QStringList& selectors);
    /// Added when many cases run at once.
    QStringList surveyArguments;
    /// By selector. A case that did not end has none.
    QHash<QString, Outcome> (*outcomesIn)(const QString& output);
};

/// Told by the program's symbols, without running it; null if it has none that we know.
const Framework* frameworkOf(const QString& program);

} // namespace faultline
