#pragma once

#include "evidence/Evidence.h"
#include "support/Error.h"
#include "support/Task.h"

#include <QCommandLineParser>
#include <QJsonObject>
#include <QTextStream>

namespace faultline {

enum ExitStatus { Answered = 0, NoAnswer = 1, BadUsage = 2, AwaitingReply = 3 };

struct UsageError : Error {
    explicit UsageError(const QString& message) : Error(ErrorCode::Usage, message) {}
};

/// A command's parsed arguments and its streams.
class Invocation {
public:
    Invocation(const QCommandLineParser& parser, QTextStream& out, QTextStream& err)
        : m_parser(parser), m_out(out), m_err(err)
    {
    }

    QStringList operands() const { return m_parser.positionalArguments(); }
    bool has(const QString& option) const { return m_parser.isSet(option); }
    /// The same for an option that not every command has.
    bool mayHave(const QString& option) const { return m_parser.optionNames().contains(option); }
    /// How many of these options were given.
    int countOf(const QStringList& options) const;
    QString value(const QString& option) const { return m_parser.value(option); }
    QStringList values(const QString& option) const { return m_parser.values(option); }
    /// The position of the option's value among `allowed`. Any other value is a UsageError.
    int choice(const QString& option, const QStringList& allowed) const;
    /// For an option that takes several values, separated by commas.
    QStringList list(const QString& option) const;
    QList<int> choices(const QString& option, const QStringList& allowed) const;
    /// The value of --project, which must be a folder.
    QString projectFolder() const;
    /// A path that can be written, checked before any long work is done.
    QString outputFile(const QString& option) const;
    int number(const QString& option, int least) const;
    /// A number from 0 to `most` that may have a fraction.
    double amount(const QString& option, int most) const;
    bool wantsJson() const { return choice("format", {"text", "json"}) == 1; }
    /// Refuses a wrong --format before any long work is done.
    void checkFormat() const { wantsJson(); }

    /// Text comes partly from reports, so what could steer a terminal is left out.
    void print(const QString& text) const;
    void print(const QJsonObject& json) const;
    /// For text that is safe already.
    void printVerbatim(const QString& text) const { m_out << text << Qt::flush; }
    /// Whichever --format asks for.
    void print(const QJsonObject& json, const QString& text) const;
    void tell(const QString& message) const;
    /// Another program's output, as it comes.
    void relay(const QString& output) const;
    void warn(const QList<Warning>& warnings) const;
    void warnOf(const QStringList& warnings) const;

    /// Tells of the work's progress, at most every few seconds.
    Task progress() const;

private:
    const QCommandLineParser& m_parser;
    QTextStream& m_out;
    QTextStream& m_err;
};

struct Command {
    QString name;
    QString operands;
    QString description;
    QList<QCommandLineOption> options;
    ExitStatus (*run)(const Invocation& invocation);
};

QCommandLineOption formatOption();
QCommandLineOption projectOption();

Command locateCommand();
Command inspectCommand();
Command collectCommand();
Command summarizeCommand();
Command memoryCommand();
Command confirmCommand();
Command learnCommand();
Command mcpCommand();
Command homeworkCommand();
Command markCommand();
Command trainCommand();
Command mineCommand();
Command evaluateCommand();

} // namespace faultline
