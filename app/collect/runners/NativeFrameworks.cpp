#include "collect/runners/NativeFrameworks.h"

#include "collect/Limits.h"
#include "collect/RecordedNames.h"
#include "support/Files.h"

#include <QFile>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace faultline {
namespace {

/// A case's name and what was printed from its start up to the next one's.
struct Stretch {
    QString name;
    QString text;
};

QList<Stretch> stretchesOf(const QString& output, const QRegularExpression& start)
{
    QList<Stretch> stretches;
    qsizetype from = 0;
    for (const QRegularExpressionMatch& match : start.globalMatch(output)) {
        if (!stretches.isEmpty())
            stretches.last().text = output.mid(from, match.capturedStart() - from);
        stretches << Stretch{match.captured(1)};
        from = match.capturedEnd();
    }
    if (!stretches.isEmpty())
        stretches.last().text = output.mid(from);
    return stretches;
}

NativeFramework::Output readGoogleTestOutput(const QString& output)
{
    static const QRegularExpression start(R"(\[ RUN      \] (\S+)\n)");
    NativeFramework::Output reported;
    for (const auto& [name, text] : stretchesOf(output, start)) {
        const QRegularExpressionMatch end =
            QRegularExpression(R"(\[ +(OK|FAILED|SKIPPED) +\] )" + QRegularExpression::escape(name) + R"([\s,])")
                .match(text);
        reported.running = end.hasMatch() ? QString() : name;
        reported.runningOutput = text;
        if (end.captured(1) == "FAILED")
            reported.add(name, {Outcome::Failed, {.text = text.left(end.capturedStart())}});
        else if (end.hasMatch())
            reported.add(name, {end.captured(1) == "OK" ? Outcome::Passed : Outcome::Skipped});
    }
    return reported;
}

/// A function has a verdict for each row of its data.
NativeFramework::Output readQtTestOutput(const QString& output)
{
    static const QRegularExpression start(R"(INFO   : [\w:]+::(\w+)\(\) entering\n)");
    static const QRegularExpression verdict(R"(^(PASS|FAIL!|XPASS|SKIP) *: )", QRegularExpression::MultilineOption);
    static const QRegularExpression framing(R"(^(?:PASS   :|Totals: |\*{9} ).*\n)",
                                            QRegularExpression::MultilineOption);
    NativeFramework::Output reported;
    for (const auto& [name, text] : stretchesOf(output, start)) {
        reported.running = text.contains("********* Finished testing") ? QString() : name;
        reported.runningOutput = QString(text).remove(framing);
        for (const QRegularExpressionMatch& match : verdict.globalMatch(text)) {
            if (match.captured(1) == "PASS" || match.captured(1) == "SKIP")
                reported.add(name, {match.captured(1) == "PASS" ? Outcome::Passed : Outcome::Skipped});
            else
                reported.add(name, {Outcome::Failed, {.text = reported.runningOutput}});
        }
    }
    return reported;
}

NativeFramework::Output readCTestOutput(const QString& output)
{
    static const QRegularExpression start(R"(^ +Start +\d+: (.+)\n)", QRegularExpression::MultilineOption);
    static const QRegularExpression verdict(
        R"(^ *(?:\d+/\d+ +)?Test +#\d+: .+? \.{3,}+ *(?:\*\*\*)?(.*?) *(\d+)\.\d+ sec\n)",
        QRegularExpression::MultilineOption);
    static const QRegularExpression summary(R"(\n\d+% tests passed)");
    NativeFramework::Output reported;
    for (const auto& [name, text] : stretchesOf(output, start)) {
        const QRegularExpressionMatch end = verdict.match(text);
        const QString word = end.captured(1);
        const QString printed = text.mid(end.capturedEnd()).section(summary, 0, 0);
        reported.running = end.hasMatch() ? QString() : name;
        if (word == "Passed" || word == "Skipped" || word.contains("Disabled"))
            reported.add(name, {word == "Passed" ? Outcome::Passed : Outcome::Skipped});
        else if (word == "Timeout")
            reported.add(name, {Outcome::Failed, timeOutFailure(end.captured(2).toInt(), printed)});
        else if (end.hasMatch())
            reported.add(name, {Outcome::Failed,
                                {{}, word == "Failed" && !printed.trimmed().isEmpty() ? QString() : word, printed}});
    }
    return reported;
}

const NativeFramework googleTest = {
    .removeFilter =
        [](QStringList& arguments) {
            arguments.removeIf([](const QString& word) { return word.startsWith("--gtest_filter="); });
        },
    .listArguments = {"--gtest_list_tests"},
    .casesIn =
        [](const QString& listing) {
            static const QRegularExpression entry(R"(^(?:([\w/]+)\.|  ([\w/]+))(?:  #.*)?$)",
                                                  QRegularExpression::MultilineOption);
            QList<NativeFramework::Case> cases;
            QString suite;
            for (const QRegularExpressionMatch& match : entry.globalMatch(listing)) {
                const QString selector = suite + '.' + match.captured(2);
                if (match.hasCaptured(1))
                    suite = match.captured(1);
                else if (!suite.isEmpty())
                    cases << NativeFramework::Case{suite, match.captured(2), selector, selector.contains("DISABLED_")};
            }
            return cases;
        },
    .pick = [](const QStringList& selectors) { return QStringList{"--gtest_filter=" + selectors.join(':')}; },
    .signOfStart = "[ RUN      ]",
    .readOutput = readGoogleTestOutput,
};

/// Words before the first option.
void removeLeadingWords(QStringList& arguments)
{
    while (!arguments.isEmpty() && !arguments[0].startsWith('-'))
        arguments.removeFirst();
}

const NativeFramework qtTest = {
    .removeFilter = removeLeadingWords,
    .listArguments = {"-functions"},
    .casesIn =
        [](const QString& listing) {
            QList<NativeFramework::Case> cases;
            for (const QString& line : listing.split('\n').filter(QRegularExpression(R"(^\w+\(\)$)")))
                cases << NativeFramework::Case{{}, line.chopped(2), line.chopped(2)};
            return cases;
        },
    .pick = [](const QStringList& selectors) { return selectors; },
    .namingArguments = {"-v1"},
    .signOfStart = "() entering",
    .readOutput = readQtTestOutput,
};

QString catchSelector(QString name)
{
    static const QRegularExpression special(R"(([\\,\[\]*~"]))");
    return name.replace(special, R"(\\1)");
}

QString unescaped(const QString& xml)
{
    QXmlStreamReader reader("<a>" + xml + "</a>");
    reader.readNextStartElement();
    return reader.readElementText();
}

/// A case's failures, worded as on the console.
QString catchFailures(const QString& xml)
{
    static const QRegularExpression part(
        R"re(<Expression success="false"(?: type="(\w*)")? filename="([^"]*)" line="(\d+)">\s*<Original>([^<]*)</Original>\s*<Expanded>([^<]*))re"
        R"re(|<(Exception|FatalErrorCondition|Failure) filename="([^"]*)" line="(\d+)"(?:/>|>([^<]*))|<Info[^>]*>([^<]*))re");
    QString text;
    for (const QRegularExpressionMatch& match : part.globalMatch(xml)) {
        const auto field = [&](int number) { return unescaped(match.captured(number)).trimmed(); };
        if (match.hasCaptured(2))
            text += QString("%1:%2: FAILED:\n  %3( %4 )\nwith expansion:\n  %5\n\n")
                        .arg(field(2), field(3), field(1), field(4), field(5));
        else if (match.hasCaptured(6))
            text += QString("%1:%2: FAILED:\n%3:\n  %4\n\n")
                        .arg(field(7), field(8),
                             field(6) == "Failure"     ? "explicitly with message"
                             : field(6) == "Exception" ? "due to unexpected exception with message"
                                                       : "due to a fatal error condition",
                             field(9));
        else
            text += field(10) + '\n';
    }
    return text.isEmpty() ? xml : text;
}

/// Not read as one document: what a test prints with printf lands in the middle of it.
NativeFramework::Output readCatch2Output(const QString& output)
{
    static const QRegularExpression start(R"re(<TestCase name="([^"]*)")re");
    static const QRegularExpression verdict(R"re(<OverallResult success="(\w+)"(?: skips="(\d+)")?)re");
    NativeFramework::Output reported;
    for (const auto& [name, text] : stretchesOf(output, start)) {
        const QString selector = catchSelector(unescaped(name));
        const QRegularExpressionMatch end = verdict.match(text);
        reported.running = end.hasMatch() ? QString() : selector;
        reported.runningOutput = text.section('\n', 1);
        if (end.captured(1) == "true")
            reported.add(selector, {end.captured(2).toInt() ? Outcome::Skipped : Outcome::Passed});
        else if (end.hasMatch())
            reported.add(selector, {Outcome::Failed, {.text = catchFailures(text)}});
    }
    return reported;
}

NativeFramework catch2(const QStringList& listArguments)
{
    return {
        .removeFilter = removeLeadingWords,
        .listArguments = listArguments,
        .casesIn =
            [](const QString& listing) {
                QList<NativeFramework::Case> cases;
                for (const QString& line : listing.split('\n', Qt::SkipEmptyParts)) {
                    const QString name = line.startsWith("\"#") ? line.mid(1, line.size() - 2) : line;
                    cases << NativeFramework::Case{{}, name, catchSelector(name.trimmed())};
                }
                return cases;
            },
        .pick = [](const QStringList& selectors) { return QStringList{selectors.join(',')}; },
        .namingArguments = {"--reporter", "xml"},
        .signOfStart = "<TestCase ",
        .readOutput = readCatch2Output,
    };
}

} // namespace

void NativeFramework::Output::add(const QString& selector, const Result& result)
{
    const Outcome earlier = results.value(selector, {Outcome::Skipped}).outcome;
    if (earlier == Outcome::Skipped || (earlier == Outcome::Passed && result.outcome == Outcome::Failed))
        results[selector] = result;
}

const NativeFramework& ctestFramework()
{
    static const NativeFramework ctest = {
        .pick =
            [](const QStringList& selectors) {
                QStringList patterns;
                for (const QString& selector : selectors)
                    patterns << '^' + escapedForPattern(selector) + '$';
                return QStringList{"-R", patterns.join('|')};
            },
        .signOfStart = " Start ",
        .readOutput = readCTestOutput,
    };
    return ctest;
}

const NativeFramework* frameworkOf(const QString& program)
{
    static const NativeFramework catchVersion2 = catch2({"--list-test-names-only"});
    static const NativeFramework catchVersion3 = catch2({"--list-tests", "--verbosity", "quiet"});
    static const std::pair<const char*, const NativeFramework*> signs[] = {
        {"_ZN5QTest5qExec", &qtTest},
        {"_ZN7testing8internal23MakeAndRegisterTestInfo", &googleTest},
        {"--list-test-names-only", &catchVersion2},
        {"_ZN5Catch7AutoReg", &catchVersion3}};
    QFile file(program);
    const QByteArrayView bytes = mappedBytes(file);
    for (const auto& [sign, framework] : signs) {
        if (bytes.contains(sign))
            return framework;
    }
    return nullptr;
}

} // namespace faultline
