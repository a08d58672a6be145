#include "reports/Reader.h"
#include "support/Error.h"
#include "support/Folders.h"
#include "support/Tr.h"

#include <QRegularExpression>
#include <QtEndian>

#include <map>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace faultline {
namespace {

enum Part { Spectra, Matrix, Tests, NoPart };

struct Row {
    LineSet columns;
    bool failed = false;
};

/// The files of one run, which may come in any order.
struct Run {
    std::array<QString, NoPart> fileNames;
    std::vector<LineId> columnLines;
    std::vector<Row> rows;
    size_t rowWidth = 0;
    std::vector<TestCase> tests;
};

Part partOf(const QString& head)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression spectra(R"(\A(?:"?name"?\s*(?:\z|\n[^\n$]*\$)|[^\s#]+#\d+\s*(?:\n|\z)))", anyCase);
    static const QRegularExpression matrix(R"(\A(?:[01 \t,;]*+[+-][ \t]*(?:\n|\z)|[01][ \t][01 \t]*+\z))");
    static const QRegularExpression tests(R"(\A"?name"?\s*[,;\t]\s*"?outcome"?\s*[,;\t]\s*"?runtime)", anyCase);
    if (tests.match(head).hasMatch())
        return Tests;
    if (spectra.match(head).hasMatch())
        return Spectra;
    return matrix.match(head).hasMatch() ? Matrix : NoPart;
}

QString nextLine(Input& input)
{
    const std::string_view line = input.readLine();
    return QString::fromUtf8(line.data(), qsizetype(line.size()));
}

void readSpectra(Input& input, Run& run, Findings& findings)
{
    LineTable& lines = findings.lines;
    // A name that starts with "$" is kept whole, as only the project can tell where its outermost class ends.
    static const QRegularExpression current(R"re(\A"?([^$#]*)\$(\$[^#]*|[^$#]+)[^#]*#.*:(\d{1,9})"?\z)re");
    static const QRegularExpression old(R"(\A(?:([^$#]*)\.)?(\$[^.#]*|[^.$#]+)[^#]*#(\d{1,9})\z)");
    // Most rows differ from the one before only in the number.
    QString stem;
    int file = 0;
    for (QString row; !(row = nextLine(input)).isEmpty();) {
        if (const int number =
                !stem.isEmpty() && row.startsWith(stem) ? QStringView(row).sliced(stem.size()).toInt() : 0;
            number > 0) {
            run.columnLines.push_back(lines.addLine(file, number, false));
            continue;
        }
        if (run.columnLines.empty() && QString(row).remove('"').compare("name", Qt::CaseInsensitive) == 0)
            continue;
        QRegularExpressionMatch match = current.match(row);
        if (!match.hasMatch())
            match = old.match(row);
        if (!match.hasMatch())
            throw Error(ErrorCode::BadInput,
                        Tr::tr("line %1 has no line number: the file is cut off, or was not recorded by line.")
                            .arg(input.lineNumber()));
        const QString package = match.captured(1).replace('.', '/');
        const QString path = (package.isEmpty() ? package : package + '/') + match.captured(2) + ".java";
        stem = row.left(match.capturedStart(3));
        file = findings.addFile(path);
        run.columnLines.push_back(lines.addLine(file, match.captured(3).toInt(), false));
    }
}

/// Sets a bit for each "1" and returns the number of cells, or nothing if a character is out of place.
std::optional<size_t> readCells(std::string_view cells, std::vector<quint32>& bitmap)
{
    bitmap.assign(cells.size() / 32 + 1, 0);
    size_t column = 0;
#ifdef __SSE2__
    // Sixteen cells at a time.
    for (; 2 * column + 32 <= cells.size(); column += 16) {
        const auto* bytes = reinterpret_cast<const __m128i*>(cells.data() + 2 * column);
        const __m128i zeros = _mm_set1_epi16(0x2030);
        const __m128i low = _mm_xor_si128(_mm_loadu_si128(bytes), zeros);
        const __m128i high = _mm_xor_si128(_mm_loadu_si128(bytes + 1), zeros);
        if (_mm_movemask_epi8(_mm_cmpeq_epi16(_mm_srli_epi16(_mm_or_si128(low, high), 1), _mm_setzero_si128())) !=
            0xffff)
            break;
        bitmap[column / 32] |= quint32(_mm_movemask_epi8(_mm_slli_epi16(_mm_packus_epi16(low, high), 7)))
                               << (column % 32);
    }
#endif
    // Four cells at a time: "0 0 0 0 " and its like differ only in the lowest bit of every second byte.
    constexpr quint64 cellBits = 0x0001000100010001;
    for (; 2 * column + 8 <= cells.size(); column += 4) {
        const auto bytes = qFromLittleEndian<quint64>(cells.data() + 2 * column);
        if ((bytes & ~cellBits) != 0x2030203020302030)
            break;
        bitmap[column / 32] |= quint32(((bytes & cellBits) * 0x0001000200040008) >> 48 & 15) << (column % 32);
    }
    for (const char cell : cells.substr(2 * column)) {
        if (cell == '0' || cell == '1') {
            bitmap[column / 32] |= quint32(cell - '0') << (column % 32);
            ++column;
        } else if (cell != ' ' && cell != '\t' && cell != ',' && cell != ';') {
            return std::nullopt;
        }
    }
    return column;
}

void readMatrix(Input& input, Run& run)
{
    std::vector<quint32> bitmap;
    for (std::string_view row; !(row = input.readLine()).empty();) {
        if (row.back() != '+' && row.back() != '-')
            throw Error(ErrorCode::BadInput,
                        Tr::tr("it is cut off: line %1 does not end in + or -.").arg(input.lineNumber()));
        const std::optional<size_t> width = readCells(row.substr(0, row.size() - 1), bitmap);
        if (!width)
            throw Error(ErrorCode::BadInput,
                        Tr::tr("line %1 holds something other than 0 and 1.").arg(input.lineNumber()));
        if (!run.rows.empty() && *width != run.rowWidth)
            throw Error(ErrorCode::BadInput, Tr::tr("line %1 has %2 columns, but the lines before it have %3.")
                                                 .arg(input.lineNumber())
                                                 .arg(*width)
                                                 .arg(run.rowWidth));
        run.rowWidth = *width;
        run.rows.push_back(
            {LineSet::fromBitmap({bitmap.begin(), bitmap.begin() + ptrdiff_t(*width / 32 + 1)}), row.back() == '-'});
    }
}

void readTests(Input& input, Run& run)
{
    // Nothing is quoted, and names and traces hold commas, so the outcome is what marks the fields.
    static const QRegularExpression outcome(R"re("? ?[,;\t] *"?(PASS|FAIL)"? *[,;\t] *"?-?\d+"? *(?:[,;\t]"?|\z))re",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression lostLineEnd(R"(\s+(?=at [^\s(]+\(|Caused by: |Suppressed: |\.\.\. \d+ more))");
    input.readLine();
    for (QString row; !(row = nextLine(input)).isEmpty();) {
        if (row.count(',') == row.size())
            continue;
        const QRegularExpressionMatch match = outcome.match(row);
        if (!match.hasMatch())
            throw Error(ErrorCode::BadInput,
                        Tr::tr("line %1 is cut off or has no PASS or FAIL.").arg(input.lineNumber()));
        const QString name = row.left(match.capturedStart()).mid(row.startsWith('"'));
        const qsizetype hash = name.indexOf('#');
        TestCase test{name.left(std::max<qsizetype>(hash, 0)), name.mid(hash + 1)};
        if (match.capturedView(1).startsWith('F', Qt::CaseInsensitive))
            test.failures << Failure{.text = row.mid(match.capturedEnd()).replace(lostLineEnd, "\n")};
        run.tests.push_back(std::move(test));
    }
}

void throwIfIncomplete(const Run& run)
{
    const auto& names = run.fileNames;
    if (names[Spectra].isEmpty() || names[Matrix].isEmpty())
        throw Error(ErrorCode::BadInput,
                    Tr::tr("%1: GZoltar's spectra and matrix files are both needed, in one folder. Import that folder.")
                        .arg(*std::ranges::max_element(names)));
    if (run.rowWidth != run.columnLines.size())
        throw Error(ErrorCode::BadInput,
                    Tr::tr("%1: it lists %2 lines, but %3 has %4 columns. One is cut off or from another run.")
                        .arg(names[Spectra], QString::number(run.columnLines.size()), names[Matrix],
                             QString::number(run.rowWidth)));
    if (!names[Tests].isEmpty() && run.tests.size() != run.rows.size())
        throw Error(
            ErrorCode::BadInput,
            Tr::tr("%1: it lists %2 tests, but %3 has %4 rows. One is cut off or from another run.")
                .arg(names[Tests], QString::number(run.tests.size()), names[Matrix], QString::number(run.rows.size())));
}

class GZoltarReader : public Reader {
public:
    QString format() const override { return "GZoltar"; }
    bool recognises(const QString& head) const override { return partOf(head) != NoPart; }

    void read(Input& input, Findings& findings) override
    {
        const Part part = partOf(headOf(input));
        Run& run = m_runs[folderOf(input.name())];
        if (!run.fileNames[part].isEmpty())
            throw Error(ErrorCode::BadInput,
                        Tr::tr("%1 is the same kind of GZoltar file. Keep each run in its own folder.")
                            .arg(run.fileNames[part]));
        run.fileNames[part] = input.name();
        if (part == Spectra)
            readSpectra(input, run, findings);
        else if (part == Matrix)
            readMatrix(input, run);
        else
            readTests(input, run);
    }

    void finish(Findings& findings) override
    {
        int unnamed = 0;
        for (auto& [folder, run] : m_runs) {
            throwIfIncomplete(run);
            const Renumbering lineOfColumn(run.columnLines);
            std::vector<quint32> everRan;
            for (size_t index = 0; index < run.rows.size(); ++index) {
                Row row = std::move(run.rows[index]);
                TestCase test = run.tests.empty() ? TestCase{{}, Tr::tr("test %1").arg(++unnamed)} : run.tests[index];
                test.outcome = row.failed ? Outcome::Failed : Outcome::Passed;
                LineSet lines = row.columns.renumbered(lineOfColumn);
                lines.addTo(everRan);
                findings.addCoveredTest({test.fullName(), std::move(lines), test});
            }
            LineSet::fromBitmap(everRan).forEach([&](LineId id) { findings.lines.markRan(id); });
            findings.hasCoverage = findings.hasTestReport = true;
        }
    }

private:
    std::map<QString, Run> m_runs;
};

} // namespace

std::unique_ptr<Reader> makeGZoltarReader()
{
    return std::make_unique<GZoltarReader>();
}

} // namespace faultline
