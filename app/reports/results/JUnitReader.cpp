#include "reports/RanFileCodec.h"
#include "reports/Reader.h"
#include "reports/Xml.h"
#include "reports/traces/Traces.h"
#include "support/Tr.h"

#include <QMap>
#include <QSet>

namespace faultline {
namespace {

Failure readFailure(QXmlStreamReader& xml)
{
    return {attribute(xml, "type"), attribute(xml, "message"), textOf(xml)};
}

/// Reads a case's properties, for the one that Faultline's own collectors leave.
Reruns readReruns(QXmlStreamReader& xml)
{
    Reruns reruns;
    for (; xml.readNextStartElement(); xml.skipCurrentElement()) {
        if (const QString value = attribute(xml, "value"); attribute(xml, "name") == "faultline.reruns")
            reruns = {value.section('/', 1).toInt(), value.section('/', 0, 0).toInt()};
    }
    return reruns;
}

TestCase readCase(QXmlStreamReader& xml, const QString& suite, Findings& findings)
{
    TestCase test{attribute(xml, "classname").trimmed(), attribute(xml, "name").trimmed()};
    if (!xml.attributes().hasAttribute("classname"))
        test.className = suite;
    test.definition = {attribute(xml, "file"), attribute(xml, "line").toInt()};
    const QString status = attribute(xml, "status").toLower();
    bool skipped = status == "notrun" || status == "disabled";
    bool flaky = false;
    QString output;
    while (xml.readNextStartElement()) {
        const QStringView element = xml.name();
        if (element == u"failure" || element == u"error") {
            test.failures << readFailure(xml);
        } else if (element == u"system-out" || element == u"system-err") {
            output += textOf(xml);
        } else if (element == u"properties") {
            test.reruns = readReruns(xml);
        } else {
            if (element == u"skipped" && attribute(xml, "message") == "Unable to find executable")
                findings.warn(Tr::tr("CTest could not find the programs of some tests, which count as skipped."),
                              test.name);
            if (element == u"skipped")
                skipped = true;
            if (element == u"flakyFailure" || element == u"flakyError")
                flaky = true;
            textOf(xml);
        }
    }
    if (test.failures.isEmpty()) {
        test.outcome = skipped ? Outcome::Skipped : flaky ? Outcome::Flaky : Outcome::Passed;
    } else {
        test.outcome = Outcome::Failed;
        QString& text = test.failures.first().text;
        text = text.trimmed().isEmpty() ? output : withCapturedOutput(text, output);
    }
    return test;
}

class JUnitReader : public Reader {
public:
    QString format() const override { return "JUnit XML"; }

    bool recognises(const QString& head) const override
    {
        const QString root = xmlRootOf(head);
        return root == "testsuites" || root == "testsuite";
    }

    void read(Input& input, Findings& findings) override
    {
        const size_t foundBefore = findings.caseCount();

        QStringList suites = {QString()};
        const int unnamedBefore = findings.unnamedPassed + findings.unnamedSkipped;
        int shards = 1;
        forEachElement(input.readAll(), [&](QXmlStreamReader& xml, const QStringList& parents) {
            suites.resize(parents.count("testsuite") + 1);
            if (xml.name() == u"testsuite") {
                suites << attribute(xml, "name");
            } else if (xml.name() == u"testcase") {
                findings.tests.push_back(readCase(xml, suites.last(), findings));
                findings.tests.back().suite = input.name() + suites.join('\n');
            } else if (xml.name() == u"property") {
                readProperty(attribute(xml, "name"), attribute(xml, "value"), input.name(), shards, findings);
            } else if (xml.name() == u"error" || xml.name() == u"failure") {
                findings.addRunFailure(suites.last(), readFailure(xml));
            }
        });
        // One shard of a small suite may well be empty.
        if (shards > 1 || findings.unnamedPassed + findings.unnamedSkipped > unnamedBefore)
            findings.hasTestReport = true;
        else
            findings.endTestReport(input.name(), foundBefore);
    }

    void finish(Findings& findings) override
    {
        for (const auto& [shards, seen] : m_shardsSeen.asKeyValueRange()) {
            for (int shard = 1; shard <= shards; ++shard) {
                if (!seen.contains(shard))
                    findings.warn(Tr::tr("The reports of some shards are missing."),
                                  QString("%1/%2").arg(shard).arg(shards));
            }
        }
    }

private:
    /// What Faultline's own collectors leave.
    void readProperty(const QString& name, const QString& value, const QString& report, int& shards, Findings& findings)
    {
        if (name == "faultline.warning") {
            findings.warn(value.section('\n', 0, 0), value.section('\n', 1));
        } else if (name == "faultline.source") {
            if (const std::optional<RanFile> file = decodeRanFile(value)) {
                findings.ranFiles << *file;
            } else if (m_lastWithBadRecord != report) {
                m_lastWithBadRecord = report;
                findings.warn(Tr::tr("The record of which source ran is damaged, or from a newer Faultline."), report);
            }
        } else if (name == "faultline.unnamedPassed" || name == "faultline.unnamedSkipped") {
            addUpTo(name.endsWith("Passed") ? findings.unnamedPassed : findings.unnamedSkipped, value.toInt());
        } else if (name == "faultline.rerun") {
            findings.isRerun = true;
        } else if (name == "faultline.shard") {
            findings.isOwnRun = true;
            shards = std::clamp(value.section('/', 1).toInt(), 1, 10'000);
            m_shardsSeen[shards].insert(value.section('/', 0, 0).toInt());
        }
    }

    QMap<int, QSet<int>> m_shardsSeen;
    QString m_lastWithBadRecord;
};

} // namespace

std::unique_ptr<Reader> makeJUnitReader()
{
    return std::make_unique<JUnitReader>();
}

} // namespace faultline
