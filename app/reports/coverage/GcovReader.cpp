#include "reports/Reader.h"

#include "support/Text.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>

namespace faultline {
namespace {

void readUnit(const QJsonObject& unit, Findings& findings)
{
    const QString folder = unit["current_working_directory"].toString();
    for (const QJsonValue file : unit["files"].toArray()) {
        QString path = file["file"].toString();
        if (!folder.isEmpty() && QDir::isRelativePath(path) && !path.contains(':'))
            path.prepend(folder + '/');
        path = QDir::cleanPath(path);
        for (const QJsonValue line : file["lines"].toArray()) {
            const int number = line["line_number"].toVariant().toInt();
            findings.addLine(path, number, line["count"].toVariant().toDouble() > 0);
            for (int index = 0; const QJsonValue branch : line["branches"].toArray())
                findings.addBranch(path, number, index++, branch["count"].toDouble() > 0);
        }
    }
}

class GcovReader : public Reader {
public:
    QString format() const override { return "gcov JSON"; }

    bool recognises(const QString& head) const override
    {
        return head.startsWith('{') && (head.contains("\"gcc_version\"") || head.contains("\"unexecuted_block\"") ||
                                        head.contains("\"blocks_executed\""));
    }

    void read(Input& input, Findings& findings) override
    {
        // On standard output, gcov writes a document for each object file, one to a line.
        const QByteArray text = decodeText(input.readAll()).toUtf8().trimmed().replace("}\n{", "},{");
        for (const QJsonValue unit : parseJson('[' + text + ']').array())
            readUnit(unit.toObject(), findings);
        findings.hasCoverage = true;
    }
};

} // namespace

std::unique_ptr<Reader> makeGcovReader()
{
    return std::make_unique<GcovReader>();
}

} // namespace faultline
