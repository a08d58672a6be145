#include "collect/ReportWriter.h"

#include "reports/RanFileCodec.h"
#include "support/Archive.h"
#include "support/Files.h"
#include "support/Text.h"

#include <QXmlStreamWriter>

#include <numeric>

namespace faultline {
namespace {

/// Past this many hits the coverage is compressed.
constexpr qint64 maxPlainHits = 2'000'000;

void writeFailure(QXmlStreamWriter& xml, const char* element, const Failure& failure)
{
    xml.writeStartElement(element);
    if (!failure.type.isEmpty())
        xml.writeAttribute("type", failure.type);
    if (!failure.message.isEmpty())
        xml.writeAttribute("message", failure.message);
    xml.writeCharacters(failure.text);
    xml.writeEndElement();
}

void writeProperty(QXmlStreamWriter& xml, const char* name, const QString& value)
{
    xml.writeEmptyElement("property");
    xml.writeAttribute("name", name);
    xml.writeAttribute("value", withoutControlCodes(value));
}

void writeCase(QXmlStreamWriter& xml, const TestCase& test)
{
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", test.className);
    xml.writeAttribute("name", test.name);
    if (test.definition.isValid())
        xml.writeAttribute("file", test.definition.file);
    if (test.definition.line)
        xml.writeAttribute("line", QString::number(test.definition.line));
    if (test.reruns.runs) {
        xml.writeStartElement("properties");
        writeProperty(xml, "faultline.reruns", QString("%1/%2").arg(test.reruns.failed).arg(test.reruns.runs));
        xml.writeEndElement();
    }
    if (test.outcome == Outcome::Skipped)
        xml.writeEmptyElement("skipped");
    else if (test.outcome != Outcome::Passed)
        writeFailure(xml, test.fails() ? "failure" : "flakyFailure", test.failures.value(0));
    xml.writeEndElement();
}

/// Warnings travel in the report, so that whoever imports it later sees them.
void writeProperties(QXmlStreamWriter& xml, const Evidence& evidence, const RunPlan& plan)
{
    xml.writeStartElement("properties");
    writeProperty(xml, "faultline.shard", QString("%1/%2").arg(plan.shard).arg(plan.shards));
    if (evidence.unnamedPassed)
        writeProperty(xml, "faultline.unnamedPassed", QString::number(evidence.unnamedPassed));
    if (evidence.unnamedSkipped)
        writeProperty(xml, "faultline.unnamedSkipped", QString::number(evidence.unnamedSkipped));
    if (!plan.only.isEmpty())
        writeProperty(xml, "faultline.rerun", "true");
    for (const RanFile& file : evidence.ranFiles)
        writeProperty(xml, "faultline.source", encodeRanFile(file));
    for (const Warning& warning : evidence.warnings) {
        for (const QString& item : warning.items)
            writeProperty(xml, "faultline.warning", warning.text + '\n' + item);
    }
    xml.writeEndElement();
}

QByteArray junitOf(const Evidence& evidence, const RunPlan& plan)
{
    const TestTotals totals = evidence.totals();
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuites");
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", plan.runner);
    xml.writeAttribute("tests", QString::number(totals.total));
    xml.writeAttribute("failures", QString::number(totals.failed));
    xml.writeAttribute("skipped", QString::number(totals.skipped));
    writeProperties(xml, evidence, plan);
    for (const TestCase& test : evidence.cases())
        writeCase(xml, test);
    xml.writeEndElement();
    for (const TestCase& failure : std::span(evidence.tests).last(evidence.runFailures)) {
        xml.writeStartElement("testsuite");
        xml.writeAttribute("name", failure.name);
        xml.writeAttribute("errors", "1");
        writeFailure(xml, "error", failure.failures[0]);
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

class Lcov {
public:
    explicit Lcov(const LineTable& table) : m_table(table), m_order(table.size())
    {
        std::vector<LineId> places(table.size());
        std::iota(m_order.begin(), m_order.end(), 0);
        std::ranges::sort(m_order, {},
                          [&](LineId id) { return std::tie(table.files()[table[id].file], table[id].number); });
        for (LineId place = 0; place < m_order.size(); ++place) {
            const LineTable::Line& line = table[m_order[place]];
            places[m_order[place]] = place;
            m_records.push_back("DA:" + QByteArray::number(line.number) + (line.ran ? ",1\n" : ",0\n"));
        }
        m_places = Renumbering(std::move(places));
    }

    /// Every line, under no test's name.
    QByteArray wholeRun() const { return sections({}, LineSet::fromIds(m_order)); }

    QByteArray sections(const QString& test, const LineSet& lines) const
    {
        QByteArray text = "TN:" + test.toUtf8() + '\n';
        int file = -1;

        lines.renumbered(m_places).forEach([&](LineId place) {
            if (const int next = m_table[m_order[place]].file; next != file) {
                if (file >= 0)
                    text += "end_of_record\n";
                text += "SF:" + m_table.files()[next].toUtf8() + '\n';
                file = next;
            }
            text += m_records[place];
        });
        // An empty section says that the test was measured and ran nothing.
        if (file < 0)
            text += "SF:" + (m_order.empty() ? "." : m_table.files()[m_table[m_order.front()].file].toUtf8()) + '\n';
        return text + "end_of_record\n";
    }

private:
    const LineTable& m_table;
    std::vector<LineId> m_order;
    Renumbering m_places{{}};
    std::vector<QByteArray> m_records;
};

} // namespace

QString outputName(const RunPlan& plan, const QString& stem, const QString& extension)
{
    return (plan.shards == 1 ? stem : QString("%1-%2-of-%3").arg(stem).arg(plan.shard).arg(plan.shards)) + extension;
}

QStringList writeReports(const RunResults& results, const Evidence& evidence, const RunPlan& plan,
                         const QString& folder, const Task& task)
{
    QStringList paths = {folder + '/' + outputName(plan, "junit", ".xml")};
    const QString plain = folder + '/' + outputName(plan, "coverage", ".info");
    qint64 hits = 0;
    for (const LineSet& row : evidence.spectrum.rows)
        hits += row.size();
    // A shard's tests may all have run nothing, and were measured all the same.
    if (evidence.hasCoverage || (plan.shards > 1 && evidence.contexts > 0)) {
        paths << (hits > maxPlainHits ? plain + ".gz" : plain);
        const Lcov lcov(evidence.spectrum.lines);
        writeInPieces(paths.last(), [&](const auto& write) {
            write(lcov.wholeRun());
            for (size_t test = 0; test < evidence.tests.size(); ++test) {
                task.throwIfCancelled();
                const QString name = evidence.tests[test].fullName();
                if (results.isMeasured(name) || !evidence.spectrum.rows[test].isEmpty())
                    write(lcov.sections(name, evidence.spectrum.rows[test]));
            }
        });
    }
    for (const QString& earlier : {plain, plain + ".gz"}) {
        if (!paths.contains(earlier))
            QFile::remove(earlier);
    }
    writeAtomically(paths.first(), junitOf(evidence, plan));
    return paths;
}

} // namespace faultline
