#include "reports/Reader.h"
#include "reports/Xml.h"
#include "support/Folders.h"

namespace faultline {
namespace {

struct Result {
    QString testId;
    TestCase test;
    qsizetype depth = 0;
};

bool isFailure(const QString& outcome)
{
    static const QStringList failures = {"Failed", "Error", "Timeout", "Aborted"};
    return failures.contains(outcome, Qt::CaseInsensitive);
}

Result resultAt(const QXmlStreamReader& xml, qsizetype depth)
{
    const QString outcome = attribute(xml, "outcome");
    TestCase test{{}, attribute(xml, "testName"), outcome.toLower() == "passed" ? Outcome::Passed : Outcome::Skipped};
    if (isFailure(outcome)) {
        test.outcome = Outcome::Failed;
        test.failures << Failure{.message = outcome};
    }
    return {attribute(xml, "testId"), test, depth};
}

class TrxReader : public Reader {
public:
    QString format() const override { return "TRX"; }
    bool recognises(const QString& head) const override { return xmlRootOf(head) == "TestRun"; }

    void read(Input& input, Findings& findings) override
    {
        std::vector<Result> results;
        QHash<QString, QString> classNames;
        QString definition;
        bool runFailed = false;
        QString runMessages;
        forEachElement(input.readAll(), [&](QXmlStreamReader& xml, const QStringList& parents) {
            if (xml.name() == u"UnitTestResult") {
                // A result that holds others only sums them up.
                if (!results.empty() && results.back().depth < parents.size() && parents.contains("UnitTestResult"))
                    results.pop_back();
                results.push_back(resultAt(xml, parents.size()));
            } else if (xml.name() == u"UnitTest") {
                definition = attribute(xml, "id");
            } else if (xml.name() == u"TestMethod") {
                classNames.insert(definition, attribute(xml, "className").section(',', 0, 0));
            } else if (xml.name() == u"ResultSummary") {
                runFailed = isFailure(attribute(xml, "outcome"));
            } else if (xml.name() == u"Text" && parents.endsWith("RunInfo")) {
                runMessages += textOf(xml) + '\n';
            } else if (parents.endsWith("ErrorInfo") && !results.empty() && results.back().test.fails() &&
                       parents.size() == results.back().depth + 3) {
                Failure& failure = results.back().test.failures[0];
                QString& field = xml.name() == u"Message" ? failure.message : failure.text;
                field = textOf(xml).remove('\r');
            }
        });
        const size_t before = findings.caseCount();
        const size_t testsBefore = findings.tests.size();
        for (Result& result : results) {
            TestCase& test = findings.tests.emplace_back(std::move(result.test));
            test.className = classNames.value(result.testId);
            if (test.name.startsWith(test.className + '.'))
                test.name.remove(0, test.className.size() + 1);
        }
        if (runFailed && !findings.hasFailureSince(testsBefore))
            findings.addRunFailure(fileNameOf(input.name()), {.text = runMessages});
        findings.endTestReport(input.name(), before);
    }
};

} // namespace

std::unique_ptr<Reader> makeTrxReader()
{
    return std::make_unique<TrxReader>();
}

} // namespace faultline
