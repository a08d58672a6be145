#include "reports/Reader.h"
#include "reports/Xml.h"

#include <QRegularExpression>

namespace faultline {
namespace {

bool ran(const QXmlStreamReader& xml, const char* count)
{
    return isPositive(attribute(xml, count).toStdString());
}

void readJaCoCoLine(const QXmlStreamReader& xml, const QString& path, Findings& findings)
{
    const int number = attribute(xml, "nr").toInt();
    findings.addLine(path, number, ran(xml, "ci"));
    // It tells how many of a line's branches were taken, but not which.
    const int taken = findings.wantsBranches ? std::min(attribute(xml, "cb").toInt(), branchesPerLine) : 0;
    for (int index = 0; index < taken; ++index)
        findings.addBranch(path, number, index, true);
}

class JaCoCoReader : public Reader {
public:
    QString format() const override { return "JaCoCo"; }

    bool recognises(const QString& head) const override
    {
        static const QRegularExpression own("JACOCO|<(?:sessioninfo|package|group|counter) ");
        return xmlRootOf(head) == "report" && own.match(head).hasMatch();
    }

    void read(Input& input, Findings& findings) override
    {
        QString package;
        QString path;
        forEachElement(input.readAll(), [&](QXmlStreamReader& xml, const QStringList& parents) {
            if (xml.name() == u"package")
                package = attribute(xml, "name");
            else if (xml.name() == u"sourcefile")
                path = (package.isEmpty() ? package : package + '/') + attribute(xml, "name");
            else if (xml.name() == u"line" && parents.endsWith("sourcefile"))
                readJaCoCoLine(xml, path, findings);
        });
        findings.hasCoverage = true;
    }
};

class CoberturaReader : public Reader {
public:
    QString format() const override { return "Cobertura"; }

    bool recognises(const QString& head) const override
    {
        return xmlRootOf(head) == "coverage" &&
               (head.contains("<packages") || head.contains("<sources") || head.contains("line-rate"));
    }

    void read(Input& input, Findings& findings) override
    {
        static const QRegularExpression absolute(R"(^(?:[A-Za-z]:)?[/\\])");
        QStringList roots;
        QString path;
        forEachElement(input.readAll(), [&](QXmlStreamReader& xml, const QStringList& parents) {
            if (xml.name() == u"source") {
                roots << textOf(xml).trimmed();
            } else if (xml.name() == u"class") {
                path = attribute(xml, "filename");
                // With several roots, nothing says which is meant.
                if (roots.size() == 1 && !roots[0].isEmpty() && !absolute.match(path).hasMatch())
                    path.prepend(roots[0].endsWith('/') || roots[0].endsWith('\\') ? roots[0] : roots[0] + '/');
            } else if (xml.name() == u"line" && parents.contains("class")) {
                findings.addLine(path, attribute(xml, "number").toInt(), ran(xml, "hits"));
            }
        });
        findings.hasCoverage = true;
    }
};

class CloverReader : public Reader {
public:
    QString format() const override { return "Clover"; }
    bool recognises(const QString& head) const override
    {
        return xmlRootOf(head) == "coverage" && head.contains("<project");
    }

    void read(Input& input, Findings& findings) override
    {
        QString package;
        QString path;
        forEachElement(input.readAll(), [&](QXmlStreamReader& xml, const QStringList& parents) {
            if (xml.name() == u"package") {
                package = attribute(xml, "name").replace('.', '/');
            } else if (xml.name() == u"file") {
                path = attribute(xml, xml.attributes().hasAttribute("path") ? "path" : "name");
                if (parents.endsWith("package") && !path.contains('/') && !path.contains('\\'))
                    path.prepend(package + '/');
            } else if (xml.name() == u"line" && parents.contains("project")) {
                findings.addLine(path, attribute(xml, "num").toInt(),
                                 ran(xml, "count") || ran(xml, "truecount") || ran(xml, "falsecount"));
            }
        });
        findings.hasCoverage = true;
    }
};

} // namespace

std::unique_ptr<Reader> makeJaCoCoReader()
{
    return std::make_unique<JaCoCoReader>();
}

std::unique_ptr<Reader> makeCoberturaReader()
{
    return std::make_unique<CoberturaReader>();
}

std::unique_ptr<Reader> makeCloverReader()
{
    return std::make_unique<CloverReader>();
}

} // namespace faultline
