#include "reports/Reader.h"
#include "reports/Xml.h"
#include "support/Folders.h"

namespace faultline {
namespace {

/// Version 2 has other words than 3, and gives the full name as the name.
Outcome outcomeAt(const QXmlStreamReader& xml)
{
    const QString result = attribute(xml, "result").toLower();
    const QString success = attribute(xml, "success").toLower();
    const QString executed = attribute(xml, "executed").toLower();
    if (result.isEmpty() && executed == "false")
        return Outcome::Skipped;
    if (result == "failed" || result == "failure" || result == "error" || (result.isEmpty() && success == "false"))
        return Outcome::Failed;
    const bool passed = result == "passed" || result == "warning" || result == "success" ||
                        (result.isEmpty() && (success == "true" || executed == "true"));
    return passed ? Outcome::Passed : Outcome::Skipped;
}

TestCase nUnitCaseAt(const QXmlStreamReader& xml)
{
    const QString fullName = attribute(xml, xml.attributes().hasAttribute("fullname") ? "fullname" : "name");
    const qsizetype dot = fullName.left(fullName.indexOf('(')).lastIndexOf('.');
    TestCase test{fullName.left(std::max<qsizetype>(dot, 0)), fullName.mid(dot + 1), outcomeAt(xml)};
    test.failures.resize(test.fails());
    return test;
}

class NUnitReader : public Reader {
public:
    QString format() const override { return "NUnit"; }

    bool recognises(const QString& head) const override
    {
        const QString root = xmlRootOf(head);
        return root == "test-run" || root == "test-results" || root == "test-suite";
    }

    void read(Input& input, Findings& findings) override
    {
        const size_t before = findings.caseCount();
        const size_t testsBefore = findings.tests.size();
        bool runFailed = false;
        bool hasResult = false;
        Failure ofSuites;
        forEachElement(input.readAll(), [&](QXmlStreamReader& xml, const QStringList& parents) {
            if (xml.name() == u"test-case") {
                findings.tests.push_back(nUnitCaseAt(xml));
                hasResult = xml.attributes().hasAttribute("result");
            } else if (xml.name() == u"failure" && parents.endsWith("test-case") && !hasResult) {
                findings.tests.back().outcome = Outcome::Failed;
                findings.tests.back().failures.resize(1);
            } else if (xml.name() == u"test-run" || xml.name() == u"test-suite") {
                if (outcomeAt(xml) == Outcome::Failed)
                    runFailed = true;
            } else if (parents.endsWith("failure")) {
                const bool ofCase = parents.value(parents.size() - 2) == "test-case" && findings.tests.back().fails();
                Failure& failure = ofCase ? findings.tests.back().failures[0] : ofSuites;
                QString& part = xml.name() == u"message" ? failure.message : failure.text;
                part += textOf(xml);
            }
        });
        if (runFailed && !findings.hasFailureSince(testsBefore))
            findings.addRunFailure(fileNameOf(input.name()), ofSuites);
        findings.endTestReport(input.name(), before);
    }
};

} // namespace

std::unique_ptr<Reader> makeNUnitReader()
{
    return std::make_unique<NUnitReader>();
}

} // namespace faultline
