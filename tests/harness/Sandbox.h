#pragma once

#include "bug/ImportBug.h"
#include "evidence/Evidence.h"
#include "investigation/Investigation.h"
#include "support/Error.h"

#include <QJsonObject>
#include <QTemporaryDir>

namespace faultline {

/// A scratch folder, which also holds the user's settings and data for as long as it lives.
class Sandbox {
public:
    Sandbox();

    QString path(const QString& relative = {}) const;
    /// Returns the file's path.
    QString write(const QString& relative, const QByteArray& content) const;
    /// Copies the bundled example, with its reports, and returns its folder.
    QString copyExample(const QString& relative = "lending") const;
    /// The same, with its solved bugs.
    QString copyExampleWithMemory(const QString& relative = "lending") const;
    /// Copies the example with two faults, and returns its folder.
    QString copyMarks() const;
    /// Replaces the first `before` in a file.
    void replace(const QString& relative, const QByteArray& before, const QByteArray& after) const;
    /// Runs a shell command in the sandbox, and gives whether it succeeded.
    bool shell(const QString& command) const;
    /// Commits everything in a folder, which becomes a git checkout if it is none.
    bool commit(const QString& relative, const QString& message = "step") const;

    Evidence import(const QStringList& relativePaths) const;
    /// Runs all stages on a project in the sandbox, with the reports that lie in it.
    Investigation investigate(const QString& relative, const StageInputs& inputs = {}) const;

private:
    QString copy(const QString& name, const QString& relative) const;

    QTemporaryDir m_folder;
};

QByteArray readFile(const QString& path);

/// The fuzzer starts from what the tests feed the parsers. Does nothing unless FAULTLINE_SEEDS names a folder.
void offerAsSeed(const QByteArray& input);

/// A JUnit report. A case is "class#name", with "!" and the failure's text after it if it fails.
QByteArray junit(const QStringList& cases);
/// An LCOV section: the lines that ran and those that did not.
QByteArray lcov(const QString& test, const QString& file, const QList<int>& ran, const QList<int>& notRun = {});

/// "file:line" for each line that the test with this name ran, sorted.
QStringList linesOf(const Evidence& evidence, const QString& testName);
QString warningsOf(const Evidence& evidence);
QStringList namesOf(const std::vector<Suspect>& suspects);
/// The JSON export of all its lines.
QJsonObject everythingOf(const Investigation& investigation);

/// The message of the Error that `work` throws; empty if it throws none.
template <typename Work>
QString errorOf(Work work)
{
    try {
        work();
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

struct CliRun {
    int status = 0;
    QString out;
    QString err;

    QJsonObject json() const;
    /// One key of each object in a list of the JSON.
    QStringList column(const QString& list, const QString& key) const;
};
CliRun cli(const QStringList& arguments);

} // namespace faultline

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString whole = QString(text);                                                                           \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                                             \
    } while (false)
