#include "reports/Reader.h"

#include <QJsonArray>
#include <QJsonObject>

namespace faultline {
namespace {

void readIstanbulFile(const QString& key, const QJsonObject& file, Findings& findings)
{
    const QString path = file["path"].toString(key);
    const QJsonObject statements = file["statementMap"].toObject();
    const QJsonObject counts = file["s"].toObject();
    // Only the first line is credited, as an "if" spans its whole body.
    for (auto statement = statements.begin(); statement != statements.end(); ++statement)
        findings.addLine(path, statement->toObject()["start"].toObject()["line"].toVariant().toInt(),
                         counts[statement.key()].toVariant().toDouble() > 0);
    const QJsonObject branches = file["branchMap"].toObject();
    QHash<int, int> seen;
    for (auto branch = branches.begin(); branch != branches.end(); ++branch) {
        const int line = QJsonValue(*branch)["loc"]["start"]["line"].toInt();
        for (const QJsonValue count : file["b"][branch.key()].toArray())
            findings.addBranch(path, line, seen[line]++, count.toDouble() > 0);
    }
}

class IstanbulReader : public Reader {
public:
    QString format() const override { return "Istanbul"; }

    bool recognises(const QString& head) const override
    {
        return head.startsWith('{') && (head.contains("\"statementMap\"") || head.contains("\"branchMap\""));
    }

    void read(Input& input, Findings& findings) override
    {
        QJsonObject files = readJson(input).object();
        if (files.contains("statementMap"))
            files = {{QString(), files}};
        else if (files.contains("coverageMap")) // as in the output of jest --json
            files = files["coverageMap"].toObject();
        for (auto file = files.constBegin(); file != files.constEnd(); ++file) {
            const QJsonObject record = file->toObject();
            readIstanbulFile(file.key(), record["data"].toObject(record), findings);
        }
        findings.hasCoverage = true;
    }
};

} // namespace

std::unique_ptr<Reader> makeIstanbulReader()
{
    return std::make_unique<IstanbulReader>();
}

} // namespace faultline
