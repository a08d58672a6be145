#include "collect/runners/NativeFrameworks.h"

#include <QFile>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace faultline {
namespace {

QStringList take(QStringList& arguments, const std::function<bool(const QString&)>& isFilter)
{
    QStringList taken;
    std::ranges::copy_if(arguments, std::back_inserter(taken), isFilter);
    arguments.removeIf(isFilter);
    return taken;
}

const Framework googleTest = {
    .takeFilter =
        [](QStringList& arguments) {
            return take(arguments, [](const QString& word) { return word.startsWith("--gtest_filter="); });
        },
    .listArguments = {"--gtest_list_tests"},
    .casesIn =
        [](const QString& listing) {
            static const QRegularExpression entry(R"(^(?:([\w/]+)\.|  ([\w/]+))(?:  #.*)?$)",
                                                  QRegularExpression::MultilineOption);
            QList<Framework::Case> cases;
            QString suite;
            for (const QRegularExpressionMatch& match : entry.globalMatch(listing)) {
                const QString selector = suite + '.' + match.captured(2);
                if (match.hasCaptured(1))
                    suite = match.captured(1);
                else if (!suite.isEmpty())
                    cases << Framework::Case{suite, match.captured(2), selector, selector.contains("DISABLED_")};
            }
            return cases;
        },
    .pick = [](const QStringList& selectors) { return QStringList{"--gtest_filter=" + selectors.join(':')}; },
    .outcomesIn =
        [](const QString& output) {
            static const QRegularExpression verdict(R"(\[ +(OK|FAILED|SKIPPED) +\] ([\w/]+\.[\w/]+))");
            QHash<QString, Outcome> outcomes;
            for (const QRegularExpressionMatch& match : verdict.globalMatch(output))
                outcomes[match.captured(2)] = match.captured(1) == "OK"       ? Outcome::Passed
                                              : match.captured(1) == "FAILED" ? Outcome::Failed
                                                                              : Outcome::Skipped;
            return outcomes;
        },
};

/// Words before the first option.
QStringList takeLeadingWords(QStringList& arguments)
{
    QStringList taken;
    while (!arguments.isEmpty() && !arguments[0].startsWith('-'))
        taken << arguments.takeFirst();
    return taken;
}

const Framework qtTest = {
    .takeFilter = takeLeadingWords,
    .listArguments = {"-functions"},
    .casesIn =
        [](const QString& listing) {
            QList<Framework::Case> cases;
            for (const QString& line : listing.split('\n').filter(QRegularExpression(R"(^\w+\(\)$)")))
                cases << Framework::Case{{}, line.chopped(2), line.chopped(2)};
            return cases;
        },
    .pick = [](const QStringList& selectors) { return selectors; },
    .outcomesIn =
        [](const QString& output) {
            static const QRegularExpression verdict(R"(^(PASS|FAIL!|XPASS|SKIP) *: [\w:]+::(\w+)\()",
                                                    QRegularExpression::MultilineOption);
            QHash<QString, Outcome> outcomes;
            // A function has a line for each row of its data.
            for (const QRegularExpressionMatch& match : verdict.globalMatch(output)) {
                Outcome& outcome =
                    *outcomes.insert(match.captured(2), outcomes.value(match.captured(2), Outcome::Skipped));
                if (match.captured(1) != "SKIP" && outcome != Outcome::Failed)
                    outcome = match.captured(1) == "PASS" ? Outcome::Passed : Outcome::Failed;
            }
            return outcomes;
        },
};

QString catchSelector(QString name)
{
    static const QRegularExpression special(R"(([\\,\[\]*~"]))");
    return name.replace(special, R"(\\1)");
}

Framework catch2(const QStringList& listArguments)
{
    return {
        .takeFilter = takeLeadingWords,
        .listArguments = listArguments,
        .casesIn =
            [](const QString& listing) {
                QList<Framework::Case> cases;
                for (const QString& line : listing.split('\n', Qt::SkipEmptyParts)) {
                    const QString name = line.startsWith("\"#") ? line.mid(1, line.size() - 2) : line;
                    cases << Framework::Case{{}, name, catchSelector(name)};
                }
                return cases;
            },
        .pick = [](const QStringList& selectors) { return QStringList{selectors.join(',')}; },
        .surveyArguments = {"--reporter", "xml"},
        .outcomesIn =
            [](const QString& output) {
                QHash<QString, Outcome> outcomes;
                QString name;
                for (QXmlStreamReader xml(output.mid(output.indexOf("<Catch"))); !xml.atEnd();) {
                    if (xml.readNext() != QXmlStreamReader::StartElement)
                        continue;
                    if (xml.name() == u"TestCase")
                        name = xml.attributes().value("name").toString();
                    else if (xml.name() == u"OverallResult")
                        outcomes[catchSelector(name)] = xml.attributes().value("success") != u"true" ? Outcome::Failed
                                                        : xml.attributes().value("skips").toInt()    ? Outcome::Skipped
                                                                                                     : Outcome::Passed;
                }
                return outcomes;
            },
    };
}

} // namespace

const Framework* frameworkOf(const QString& program)
{
    static const Framework catchVersion2 = catch2({"--list-test-names-only"});
    static const Framework catchVersion3 = catch2({"--list-tests", "--verbosity", "quiet"});
    static const std::pair<const char*, const Framework*> signs[] = {
        {"_ZN5QTest5qExec", &qtTest},
        {"_ZN7testing8internal23MakeAndRegisterTestInfo", &googleTest},
        {"--list-test-names-only", &catchVersion2},
        {"_ZN5Catch7AutoReg", &catchVersion3}};
    QFile file(program);
    const uchar* bytes = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    for (const auto& [sign, framework] : signs) {
        if (bytes && QByteArrayView(bytes, file.size()).contains(sign))
            return framework;
    }
    return nullptr;
}

} // namespace faultline
