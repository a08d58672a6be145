#pragma once

#include "collect/Run.h"

namespace faultline {

/// A package of the project's own modules.
struct GoPackage {
    QString importPath;
    QString folder;
    QString modulePath;
    QString moduleFolder;
    /// Otherwise it is only imported by those that are.
    bool isTested = false;
    QStringList sourceFiles;
    QStringList testFiles;
};

/// The user's `go test` command, and the other commands that follow from it.
class GoCommand {
public:
    explicit GoCommand(Run& run);

    /// With `withImports`, also those that the tested ones import.
    QList<GoPackage> listPackages(bool withImports) const;
    /// The command itself, printing JSON. It is narrowed to `packages` and `tests`, unless those are empty.
    Launch test(const QStringList& packages = {}, const QStringList& tests = {}) const;
    /// Builds a package's tests into `program`. With an overlay, it is for measuring.
    Launch build(const QString& package, const QString& program, const QString& overlay = {}) const;
    /// Starts such a program as `go test` would, for these tests or one subtest. `overrides` are flags.
    Launch start(const QString& program, const GoPackage& package, const QStringList& tests,
                 const QStringList& overrides) const;
    Launch tool(const QStringList& arguments) const { return {m_words.first(1) + arguments, m_folder}; }

    /// The flag that leaves out these subtests, beside those that the command leaves out.
    QStringList skipping(const QStringList& subtests) const;
    /// Whether the command's own -run lets this test through.
    bool picks(const QString& test) const;
    const QStringList& words() const { return m_words; }

private:
    QStringList flagsNamed(const QString& pattern) const;
    QStringList argumentsFor(const QStringList& packages) const;
    QString filterFor(const QStringList& tests) const;

    Run& m_run;
    QStringList m_words;
    QString m_folder;
    /// Go's own, each as one word.
    QStringList m_flags;
    QString m_filter;
    QStringList m_patterns;
    /// What Go hands on to the tests as it is.
    QStringList m_arguments;
};

/// Matches the start of a function that Go runs as a test, and captures its name and that of its parameter.
const QRegularExpression& goTestFunction();

} // namespace faultline
