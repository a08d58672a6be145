#include "reports/Reader.h"
#include "support/Error.h"
#include "support/Tr.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace faultline {
namespace {

constexpr int maxRegionLines = 100'000;

/// In force from its line until the next one.
struct Segment {
    int line = 0;
    bool ran = false;
    bool isCounted = false;
    bool opensRegion = false;
    bool isGap = false;
};

void readLlvmFile(const QString& path, const QJsonArray& rows, Findings& findings)
{
    std::vector<Segment> segments;
    for (const QJsonValue row : rows) {
        const auto flag = [&](int index) { return row[index].toVariant().toBool(); };
        segments.push_back({row[0].toVariant().toInt(), row[2].toVariant().toDouble() > 0, flag(3), flag(4), flag(5)});
    }
    Segment carried;
    for (size_t next = 0; next < segments.size();) {
        const Segment& first = segments[next];
        if (carried.isCounted && qint64(first.line) - carried.line > maxRegionLines)
            throw Error(ErrorCode::TooLarge, Tr::tr("a region of %1 is longer than the limit of %2 lines.")
                                                 .arg(path, QString::number(maxRegionLines)));
        for (qint64 between = qint64(carried.line) + 1; carried.isCounted && between < first.line; ++between)
            findings.addLine(path, int(between), carried.ran);
        bool isCoverable = carried.isCounted;
        bool ran = carried.isCounted && carried.ran;
        for (; next < segments.size() && segments[next].line == first.line; ++next) {
            carried = segments[next];
            const bool startsCode = carried.isCounted && carried.opensRegion && !carried.isGap;
            if (startsCode)
                isCoverable = true;
            if (startsCode && carried.ran)
                ran = true;
        }
        if (isCoverable && (first.isCounted || !first.opensRegion))
            findings.addLine(path, first.line, ran);
    }
}

class LlvmCovReader : public Reader {
public:
    QString format() const override { return "llvm-cov"; }

    bool recognises(const QString& head) const override
    {
        static const QRegularExpression start(R"(\A\{\s*"data"\s*:\s*\[\s*\{\s*"files"\s*:)");
        return start.match(head).hasMatch() || (head.startsWith('{') && head.contains("llvm.coverage.json.export"));
    }

    void read(Input& input, Findings& findings) override
    {
        for (const QJsonValue program : readJson(input)["data"].toArray()) {
            for (const QJsonValue file : program["files"].toArray()) {
                if (!file["segments"].isArray())
                    throw Error(ErrorCode::BadInput,
                                Tr::tr("it has totals but no lines. Export it without --summary-only."));
                readLlvmFile(file["filename"].toString(), file["segments"].toArray(), findings);
            }
        }
        findings.hasCoverage = true;
    }
};

} // namespace

std::unique_ptr<Reader> makeLlvmCovReader()
{
    return std::make_unique<LlvmCovReader>();
}

} // namespace faultline
