#include "reports/Reader.h"
#include "support/Database.h"
#include "support/Error.h"
#include "support/Tr.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryFile>

namespace faultline {
namespace {

/// pytest-cov records each phase of a test as a context of its own.
QString withoutPhase(const QString& context)
{
    const qsizetype bar = context.lastIndexOf('|');
    const QStringView phase = QStringView(context).mid(bar + 1);
    return bar >= 0 && (phase == u"run" || phase == u"setup" || phase == u"teardown") ? context.left(bar) : context;
}

class DatabaseReader : public Reader {
public:
    QString format() const override { return "coverage.py"; }

    bool recognises(const QString& head) const override
    {
        return head.startsWith("SQLite format 3") && (head.contains("coverage_schema") || head.size() < 4096);
    }

    void read(Input& input, Findings& findings) override
    {
        // SQLite needs a file, and a copy keeps it from leaving journals beside the user's.
        QTemporaryFile copy;
        bool copied = copy.open();
        for (QByteArrayView piece; copied && !(piece = input.readPiece()).empty();)
            copied = copy.write(piece.data(), piece.size()) == piece.size();
        if (!copied || !copy.flush())
            throw Error(ErrorCode::CannotWrite,
                        Tr::tr("a temporary copy cannot be made (%1).").arg(copy.errorString()));
        if (copy.size() % 512 != 0)
            throw Error(ErrorCode::BadInput, Tr::tr("the database is cut off."));

        Database database = Database::readOnly(copy.fileName());
        // Reading a view or a virtual table would run the file's own SQL, which need never end.
        if (database.valueOf("SELECT 1 FROM sqlite_master WHERE type = 'view' OR sql LIKE '%VIRTUAL%'").isValid())
            throw Error(ErrorCode::BadInput,
                        Tr::tr("it holds views or virtual tables, which coverage.py never writes."));
        if (const int version = database.valueOf("SELECT version FROM coverage_schema").toInt(); version != 7)
            throw Error(ErrorCode::BadInput,
                        Tr::tr("its schema has version %1, and only 7 is known. Export it with: %2")
                            .arg(version)
                            .arg("coverage json --show-contexts"));
        readHits(database, findings);
        findings.hasCoverage = true;
        findings.mayCreditFirstRunOnly = true;
        findings.knowsCoverableLines = false;
    }

private:
    static void readHits(Database& database, Findings& findings)
    {
        QHash<qint64, QString> paths;
        for (QSqlQuery row = database.run("SELECT id, path FROM file"); Database::next(row);)
            paths.insert(row.value(0).toLongLong(), row.value(1).toString());
        QHash<qint64, QString> contexts;
        for (QSqlQuery row = database.run("SELECT id, context FROM context"); Database::next(row);)
            contexts.insert(row.value(0).toLongLong(), withoutPhase(row.value(1).toString()));

        std::vector<LineId> ids;
        int file = -1;
        const auto add = [&](const QSqlQuery& row, qint64 number) {
            if (number <= 0 || number > std::numeric_limits<int>::max())
                return;
            if (ids.empty())
                file = findings.addFile(paths.value(row.value(0).toLongLong()));
            ids.push_back(findings.lines.addLine(file, int(number), true));
        };
        const auto endRow = [&](const QSqlQuery& row) {
            findings.addHits(contexts.value(row.value(1).toLongLong()), ids);
            ids.clear();
        };
        for (QSqlQuery row = database.run("SELECT file_id, context_id, numbits FROM line_bits"); Database::next(row);
             endRow(row)) {
            const QByteArray bits = row.value(2).toByteArray();
            for (qsizetype byte = 0; byte < bits.size(); ++byte) {
                for (unsigned rest = quint8(bits[byte]); rest; rest &= rest - 1)
                    add(row, byte * 8 + std::countr_zero(rest));
            }
        }
        for (QSqlQuery row = database.run("SELECT file_id, context_id, fromno, tono FROM arc"); Database::next(row);
             endRow(row)) {
            add(row, row.value(2).toLongLong());
            add(row, row.value(3).toLongLong());
        }
    }
};

class JsonReader : public Reader {
public:
    QString format() const override { return "coverage.py JSON"; }

    bool recognises(const QString& head) const override
    {
        return head.startsWith('{') && (head.contains("\"executed_lines\"") || head.contains("\"show_contexts\"") ||
                                        (head.contains("\"files\"") && head.contains("\"contexts\"")));
    }

    void read(Input& input, Findings& findings) override
    {
        const QJsonDocument document = readJson(input);
        if (!document["files"].isObject())
            throw Error(ErrorCode::BadInput,
                        Tr::tr("it has no \"files\" object, which every report of coverage.py has."));
        const QJsonObject files = document["files"].toObject();
        for (auto file = files.begin(); file != files.end(); ++file)
            readFile(file.key(), file->toObject(), findings);
        findings.hasCoverage = true;
        findings.mayCreditFirstRunOnly = true;
    }

private:
    static void readFile(const QString& path, const QJsonObject& file, Findings& findings)
    {
        const auto add = [&](int number, bool ran) {
            return findings.lines.addLine(findings.addFile(path), number, ran);
        };
        const QJsonObject contexts = file["contexts"].toObject();
        // The contexts also name docstrings and continuation lines; only statements are taken.
        for (const QJsonValue line : file["executed_lines"].toArray()) {
            const int number = line.toVariant().toInt();
            if (number <= 0)
                continue;
            const LineId id = add(number, true);
            if (contexts.isEmpty())
                findings.addHits({}, {&id, 1});
            for (const QJsonValue context : contexts[QString::number(number)].toArray())
                findings.addHits(withoutPhase(context.toString()), {&id, 1});
        }
        for (const QJsonValue line : file["missing_lines"].toArray()) {
            if (const int number = line.toVariant().toInt(); number > 0)
                add(number, false);
        }
    }
};

} // namespace

std::unique_ptr<Reader> makeCoveragePyDatabaseReader()
{
    return std::make_unique<DatabaseReader>();
}

std::unique_ptr<Reader> makeCoveragePyJsonReader()
{
    return std::make_unique<JsonReader>();
}

} // namespace faultline
