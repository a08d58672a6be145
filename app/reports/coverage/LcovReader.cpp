#include "reports/Reader.h"
#include "support/Error.h"
#include "support/Tr.h"

#include <QRegularExpression>

#include <charconv>

namespace faultline {
namespace {

bool hasKey(std::string_view line, std::string_view key)
{
    return line.starts_with(key) || (line.size() >= key.size() && qstrnicmp(line.data(), key.data(), key.size()) == 0);
}

QString valueOf(std::string_view line)
{
    return QString::fromUtf8(line.data() + 3, qsizetype(line.size()) - 3).trimmed();
}

class LcovReader : public Reader {
public:
    QString format() const override { return "LCOV"; }

    bool recognises(const QString& head) const override
    {
        static const QRegularExpression start(R"(\A(?:#[^\n]*+\s*+)*+(?:TN|SF):)",
                                              QRegularExpression::CaseInsensitiveOption);
        return start.match(head).hasMatch();
    }

    void read(Input& input, Findings& findings) override
    {
        QString test;
        QString path;
        int file = -1;
        bool hasSection = false;
        std::vector<LineId> hits;
        QHash<int, int> branchesSeen;
        const auto add = [&](int number, bool ran) {
            if (file < 0)
                file = findings.addFile(path);
            const LineId id = findings.lines.addLine(file, number, ran);
            if (ran)
                hits.push_back(id);
        };
        const auto endSection = [&] {
            branchesSeen.clear();
            findings.addHits(test, hits);
            hits.clear();
            path.clear();
            file = -1;
        };
        for (std::string_view line; !(line = input.readLine()).empty();) {
            if (findings.wantsBranches && hasKey(line, "BRDA:")) {
                const int number = QByteArray(line.data() + 5, qsizetype(line.size()) - 5).split(',').first().toInt();
                if (const int branch = branchNumber(number, branchesSeen[number]++); branch && !path.isEmpty())
                    add(branch, isPositive(line.substr(line.rfind(',') + 1)));
            } else if (!findings.wantsBranches && hasKey(line, "DA:")) {
                int number = 0;
                const char* end = line.data() + line.size();
                const char* digits = std::find_if(line.data() + 3, end, [](char c) { return c != ' '; });
                const char* comma = std::from_chars(digits, end, number).ptr;
                if (path.isEmpty() || comma == end || *comma != ',')
                    throw Error(ErrorCode::BadInput,
                                Tr::tr("the DA record on line %1 is cut off, broken or outside a section.")
                                    .arg(input.lineNumber()));
                if (number > 0)
                    add(number, isPositive({comma + 1, end}));
            } else if (hasKey(line, "TN:")) {
                test = valueOf(line);
                if (test.endsWith(",diff"))
                    test.chop(5);
            } else if (hasKey(line, "SF:")) {
                if (!path.isEmpty())
                    endSection();
                path = valueOf(line);
                hasSection = true;
            } else if (hasKey(line, "end_of_record")) {
                endSection();
            }
        }
        if (!path.isEmpty())
            throw Error(ErrorCode::BadInput,
                        Tr::tr("it is cut off: the section for %1 has no end_of_record.").arg(path));
        if (!hasSection)
            throw Error(ErrorCode::BadInput, Tr::tr("it is cut off: it names no source file."));
        findings.hasCoverage = true;
    }
};

} // namespace

std::unique_ptr<Reader> makeLcovReader()
{
    return std::make_unique<LcovReader>();
}

} // namespace faultline
