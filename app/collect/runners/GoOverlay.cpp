#include "collect/runners/GoOverlay.h"

#include "collect/Helpers.h"
#include "support/Files.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace faultline {

GoOverlay::GoOverlay(Run& run, const QList<GoPackage>& packages, QString helper, const QString& helperFile)
    : m_folder(run.newFolder()), m_helper(std::move(helper))
{
    // Any package of a workspace can import from any of its modules.
    const auto home =
        std::ranges::find_if(packages, [](const GoPackage& package) { return !package.modulePath.isEmpty(); });
    if (home == packages.end())
        return;
    m_importPath = home->modulePath + '/' + m_helper;
    m_replaced[home->moduleFolder + '/' + m_helper + "/helper.go"] = helpersFor("go") + '/' + helperFile;
}

void GoOverlay::replace(const QString& path, QString text)
{
    static const QRegularExpression clause(R"(\A(?:[\s\x{feff}]++|//.*+|/\*[\s\S]*?\*/)*+package\s+[^\s;/]+)");
    // On the line of the package clause, so that no line moves.
    if (const QRegularExpressionMatch match = clause.match(text); match.hasMatch())
        text = text.insert(match.capturedEnd(), "; import " + m_helper + " \"" + m_importPath + '"')
                   .remove(QChar(0xfeff)) +
               "\nvar _ = " + m_helper + ".Enter\n";
    QFile copy(QString("%1/%2.go").arg(m_folder).arg(m_replaced.size()));
    if (copy.open(QIODevice::WriteOnly))
        copy.write(text.toUtf8());
    m_replaced[path] = copy.fileName();
}

QString GoOverlay::save() const
{
    const QString path = m_folder + "/overlay.json";
    writeAtomically(path, QJsonDocument(QJsonObject{{"Replace", m_replaced}}).toJson());
    return path;
}

} // namespace faultline
