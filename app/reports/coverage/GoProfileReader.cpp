#include "reports/Reader.h"
#include "support/Error.h"
#include "support/Tr.h"

#include <QRegularExpression>

namespace faultline {
namespace {

constexpr int maxBlockLines = 100'000;

class GoProfileReader : public Reader {
public:
    QString format() const override { return Tr::tr("Go profile"); }

    bool recognises(const QString& head) const override
    {
        static const QRegularExpression mode(R"(\Amode: (?:set|count|atomic)\b)");
        return mode.match(head).hasMatch();
    }

    void read(Input& input, Findings& findings) override
    {
        static const QRegularExpression block(R"(^(.+):(\d{1,9})\.\d+,(\d{1,9})\.\d+\s+(\d+)\s+(\d+)$)");
        for (std::string_view line; !(line = input.readLine()).empty();) {
            // Profiles are often joined with cat.
            if (line.starts_with("mode:"))
                continue;
            const auto match = block.match(QString::fromUtf8(line.data(), qsizetype(line.size())));
            const int first = match.capturedView(2).toInt();
            const int last = match.capturedView(3).toInt();
            if (!match.hasMatch() || last - first > maxBlockLines)
                throw Error(ErrorCode::BadInput,
                            Tr::tr("the block on line %1 is cut off or broken.").arg(input.lineNumber()));
            if (match.capturedView(4) == u"0")
                continue;
            const QString path = match.captured(1);
            for (int number = first; number <= last; ++number)
                findings.addLine(path, number, match.capturedView(5) != u"0");
        }
        findings.hasCoverage = true;
    }
};

} // namespace

std::unique_ptr<Reader> makeGoProfileReader()
{
    return std::make_unique<GoProfileReader>();
}

} // namespace faultline
