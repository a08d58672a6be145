#include "reports/Reader.h"
#include "reports/Xml.h"

namespace faultline {
namespace {

class TestNgReader : public Reader {
public:
    QString format() const override { return "TestNG"; }
    bool recognises(const QString& head) const override { return xmlRootOf(head) == "testng-results"; }

    void read(Input& input, Findings& findings) override
    {
        const size_t before = findings.caseCount();
        QString className;
        TestCase ignored;
        TestCase* test = &ignored;
        forEachElement(input.readAll(), [&](QXmlStreamReader& xml, const QStringList& parents) {
            if (xml.name() == u"class") {
                className = attribute(xml, "name");
            } else if (xml.name() == u"test-method") {
                const QString status = attribute(xml, "status").toUpper();
                const bool failed = status == "FAIL";
                // A set-up method is no test, but its failure is why the tests after it were skipped.
                if (attribute(xml, "is-config").toLower() == "true")
                    test = failed ? &findings.runFailures.emplace_back() : &ignored;
                else
                    test = &findings.tests.emplace_back();
                *test = {className, attribute(xml, "name"),
                         failed             ? Outcome::Failed
                         : status == "SKIP" ? Outcome::Skipped
                                            : Outcome::Passed};
                test->failures.resize(failed);
            } else if (xml.name() == u"value" && parents.endsWith("param")) {
                const QString value = textOf(xml).trimmed().left(200);
                test->name = test->name.endsWith(']') ? test->name.chopped(1) + ", " + value + ']'
                                                      : test->name + '[' + value + ']';
            } else if (test->failures.isEmpty()) {
                return;
            } else if (xml.name() == u"exception") {
                test->failures[0].type = attribute(xml, "class");
            } else if (xml.name() == u"message") {
                test->failures[0].message = textOf(xml).trimmed();
            } else if (xml.name() == u"full-stacktrace" || xml.name() == u"short-stacktrace") {
                test->failures[0].text = textOf(xml).trimmed();
            }
        });
        findings.endTestReport(input.name(), before);
    }
};

} // namespace

std::unique_ptr<Reader> makeTestNgReader()
{
    return std::make_unique<TestNgReader>();
}

} // namespace faultline
