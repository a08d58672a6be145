#include "evidence/EvidenceCodec.h"

#include "support/Compression.h"
#include "support/Error.h"
#include "support/Tr.h"

#include <QDataStream>
#include <QIODevice>

namespace faultline {
namespace {

constexpr qint32 formatVersion = 2;
constexpr auto streamVersion = QDataStream::Qt_6_4;
constexpr qsizetype partBytes = 8 << 20;

/// Writing and reading share one list of fields, so that they cannot drift apart.
template <typename Visitor, typename Value>
void visitFields(Visitor& visit, Value& value)
{
    using Type = std::remove_const_t<Value>;
    if constexpr (std::is_same_v<Type, Evidence>) {
        visit(value.tests, value.runFailures, value.hasTestReport, value.hasCoverage, value.knowsCoverableLines,
              value.contexts, value.reports, value.warnings);
        if (visit.version >= 2)
            visit(value.unnamedPassed, value.unnamedSkipped, value.moved);
    } else if constexpr (std::is_same_v<Type, TestCase>) {
        visit(value.className, value.name, value.outcome, value.failures, value.definition.file, value.definition.line,
              value.isRepeat);
        if (visit.version >= 2)
            visit(value.reruns.runs, value.reruns.failed, value.package, value.origin);
    } else if constexpr (std::is_same_v<Type, Failure>)
        visit(value.type, value.message, value.text);
    else if constexpr (std::is_same_v<Type, ReportRead>)
        visit(value.name, value.format);
    else if constexpr (std::is_same_v<Type, MovedLines>)
        visit(value.path, value.lines, value.isComplete);
    else if constexpr (std::is_same_v<Type, Warning>)
        visit(value.text, value.items);
    else
        visit(value.file, value.number, value.ran);
}

template <typename Value>
concept Plain = std::is_scalar_v<Value> || std::is_same_v<Value, QString>;

struct Writer {
    QDataStream& stream;
    qint32 version = formatVersion;

    template <typename... Values>
    void operator()(const Values&... values)
    {
        (write(values), ...);
    }

    template <typename Value>
    void write(const Value& value)
    {
        if constexpr (Plain<Value>) {
            stream << value;
        } else if constexpr (std::ranges::range<Value>) {
            stream << quint32(value.size());
            for (const auto& item : value)
                write(item);
        } else {
            visitFields(*this, value);
        }
    }
};

struct Loader {
    QDataStream& stream;
    qint32 version;

    template <typename... Values>
    void operator()(Values&... values)
    {
        (read(values), ...);
    }

    template <typename Value>
    void read(Value& value)
    {
        if constexpr (Plain<Value>) {
            stream >> value;
        } else if constexpr (std::ranges::range<Value>) {
            quint32 count = 0;
            for (stream >> count; count > 0 && stream.status() == QDataStream::Ok; --count)
                read(value.emplace_back());
        } else {
            visitFields(*this, value);
        }
    }
};

void require(bool isSound)
{
    if (!isSound)
        throw Error(ErrorCode::BadInput, Tr::tr("the saved evidence is damaged."));
}

Loader startReading(QDataStream& head)
{
    head.setVersion(streamVersion);
    qint32 version = 0;
    head >> version;
    if (version > formatVersion)
        throw newerFormat();
    return {head, version};
}

} // namespace

void encodeEvidence(const Evidence& evidence, const std::function<void(const QByteArray&)>& write)
{
    const auto writePart = [&](const std::function<void(QDataStream&)>& fill) {
        QByteArray bytes;
        QDataStream stream(&bytes, QIODevice::WriteOnly);
        stream.setVersion(streamVersion);
        fill(stream);
        write(qCompress(bytes, 1));
    };
    const Spectrum& spectrum = evidence.spectrum;
    writePart([&](QDataStream& stream) {
        Writer writer{stream};
        writer(formatVersion, evidence, spectrum.lines.files(), quint32(spectrum.lines.size()));
        for (int id = 0; id < spectrum.lines.size(); ++id)
            writer(spectrum.lines[id]);
    });
    for (auto row = spectrum.rows.begin(); row != spectrum.rows.end();) {
        writePart([&](QDataStream& stream) {
            for (; row != spectrum.rows.end() && stream.device()->pos() < partBytes; ++row)
                row->write(stream);
        });
    }
}

std::vector<TestCase> decodeTests(const QByteArray& firstPart)
{
    QDataStream head(inflated(firstPart));
    std::vector<TestCase> tests;
    startReading(head)(tests);
    require(head.status() == QDataStream::Ok);
    return tests;
}

Evidence decodeEvidence(const std::function<QByteArray()>& read)
{
    Evidence evidence;
    Spectrum& spectrum = evidence.spectrum;
    QDataStream head(inflated(read()));
    QStringList files;
    std::vector<LineTable::Line> lines;
    startReading(head)(evidence, files, lines);
    require(head.status() == QDataStream::Ok);
    require(std::ranges::all_of(evidence.tests, [](const TestCase& test) { return test.outcome <= Outcome::Flaky; }));
    for (const QString& file : files)
        spectrum.lines.addFile(file);
    for (const LineTable::Line& line : lines) {
        require(line.file >= 0 && line.file < spectrum.lines.files().size());
        spectrum.lines.addLine(line.file, line.number, line.ran);
    }
    for (QByteArray part; !(part = read()).isEmpty();) {
        QDataStream stream(inflated(part));
        stream.setVersion(streamVersion);
        while (!stream.atEnd()) {
            spectrum.rows.push_back(LineSet::read(stream, spectrum.lines.size()));
            require(stream.status() == QDataStream::Ok);
        }
    }
    require(spectrum.rows.size() == evidence.tests.size() && evidence.runFailures >= 0 &&
            evidence.runFailures <= int(evidence.tests.size()));
    return evidence;
}

} // namespace faultline
