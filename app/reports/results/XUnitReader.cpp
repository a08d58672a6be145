#include "reports/Reader.h"
#include "reports/Xml.h"
#include "support/Folders.h"

#include <QRegularExpression>

namespace faultline {
namespace {

/// xUnit.net's own runners write names and messages as the inside of a C# string. Other loggers do not, so text that
/// could not have been written that way stays as it is.
QString unescaped(const QString& text)
{
    static const QString codes = "\\\"nrt0abvf";
    static const QStringList meanings = {"\\", "\"", "\n", "", "\t", "\\0", "\\a", "\\b", "\\v", "\\f"};
    QString plain;
    for (qsizetype index = 0; index < text.size(); ++index) {
        if (text[index] == '"' || text[index] == '\n')
            return text;
        if (text[index] != '\\')
            plain += text[index];
        else if (++index < text.size() && codes.contains(text[index]))
            plain += meanings[codes.indexOf(text[index])];
        else
            return text;
    }
    return plain;
}

/// xUnit.net lists inner exceptions last, and .NET's own traces, which are the ones that are parsed, first.
QString asDotNetTrace(const QString& message, const QString& stack)
{
    static const QRegularExpression innerStack(R"(\n?-{5} Inner Stack Trace[^\n]*\n?)");
    static const QRegularExpression innerMessage(R"(\n-{4,} (?=[\w.]+ : ))");
    QStringList stacks = stack.split(innerStack);
    if (stacks.size() == 1)
        return stack;
    std::ranges::reverse(stacks);
    return message.split(innerMessage).join(" ---> ") + '\n' +
           stacks.join("\n   --- End of inner exception stack trace ---\n");
}

Failure readXUnitFailure(QXmlStreamReader& xml)
{
    Failure failure{attribute(xml, "exception-type")};
    while (xml.readNextStartElement()) {
        if (xml.name() == u"message")
            failure.message = unescaped(textOf(xml).trimmed()).remove('\r');
        else if (xml.name() == u"stack-trace")
            failure.text = textOf(xml).remove('\r');
        else
            textOf(xml);
    }
    failure.text = asDotNetTrace(failure.message, failure.text);
    if (const QString heading = failure.type + " : "; failure.message.startsWith(heading))
        failure.message.remove(0, heading.size());
    return failure;
}

TestCase xUnitCaseAt(const QXmlStreamReader& xml)
{
    TestCase test{attribute(xml, "type"), unescaped(attribute(xml, "name"))};
    if (test.name.startsWith(test.className + '.'))
        test.name.remove(0, test.className.size() + 1);
    if (test.name.isEmpty())
        test.name = attribute(xml, "method");
    const QString result = attribute(xml, "result").toLower();
    test.outcome = result == "pass" ? Outcome::Passed : result == "fail" ? Outcome::Failed : Outcome::Skipped;
    test.failures.resize(test.fails());
    test.definition = {attribute(xml, "source-file"), attribute(xml, "source-line").toInt()};
    return test;
}

/// Version 1 has classes in one assembly, and later ones have collections in several.
class XUnitReader : public Reader {
public:
    QString format() const override { return "xUnit.net"; }

    bool recognises(const QString& head) const override
    {
        // Maven and Windows describe assemblies too.
        static const QRegularExpression run(
            R"(<assembly\s[^<]*\b(?:total|test-framework|run-date)\s*=|<test\s[^<]*\bresult\s*=)"
            R"(|<assemblies\s[^<]*\b(?:timestamp|schema-version)\s*=)");
        const QString root = xmlRootOf(head);
        return (root == "assemblies" || root == "assembly") && run.match(head).hasMatch();
    }

    void read(Input& input, Findings& findings) override
    {
        const size_t before = findings.caseCount();
        QString assembly;
        // What a failure outside any test belongs to, such as a fixture that could not be cleaned up.
        QString owner;
        forEachElement(input.readAll(), [&](QXmlStreamReader& xml, const QStringList& parents) {
            if (xml.name() == u"assembly") {
                owner = assembly = fileNameOf(attribute(xml, "name").replace('\\', '/'));
            } else if (xml.name() == u"class" || xml.name() == u"error") {
                owner = attribute(xml, xml.attributes().hasAttribute("name") ? "name" : "type");
            } else if (xml.name() == u"test") {
                findings.tests.push_back(xUnitCaseAt(xml));
                findings.tests.back().suite = input.name() + '\n' + assembly;
            } else if (xml.name() == u"failure" && !parents.endsWith("test")) {
                findings.addRunFailure(owner.isEmpty() ? fileNameOf(input.name()) : owner, readXUnitFailure(xml));
            } else if (xml.name() == u"failure" && findings.tests.back().fails()) {
                findings.tests.back().failures[0] = readXUnitFailure(xml);
            }
        });
        findings.endTestReport(input.name(), before);
    }
};

} // namespace

std::unique_ptr<Reader> makeXUnitReader()
{
    return std::make_unique<XUnitReader>();
}

} // namespace faultline
