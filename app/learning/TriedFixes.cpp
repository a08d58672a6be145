#include "learning/TriedFixes.h"

#include "platform/Caches.h"
#include "support/Application.h"
#include "support/Files.h"
#include "support/Text.h"

#include <QJsonDocument>

namespace faultline {

TriedFixes::TriedFixes(const RunPlan& plan)
{
    const QStringList way = {dataFolder(),    plan.runner,
                             plan.command,    plan.listCommand,
                             plan.reportPath, QString::number(int(plan.sandbox.isOff || plan.sandbox.allowsNetwork))};
    m_path =
        makeCacheOfProject(plan.projectFolder) + "/tried-fixes-" + fingerprintOf(way.join('\n').toUtf8()) + ".json";
    if (!QFileInfo::exists(m_path))
        return;
    if (const QJsonDocument json = QJsonDocument::fromJson(readBytes(m_path, 16 << 20)); json["version"] == 1)
        m_verdicts = json["commits"].toObject();
}

std::optional<TriedFixes::Verdict> TriedFixes::verdictOn(const QString& commit) const
{
    const qsizetype index = verdictIds.indexOf(m_verdicts[commit].toString());
    return index < 0 ? std::nullopt : std::optional(Verdict(index));
}

void TriedFixes::note(const QString& commit, Verdict verdict)
{
    // Those may run once the user has installed what they need.
    if (verdict == CannotRun)
        return;
    m_verdicts[commit] = verdictIds[verdict];
    writeAtomically(m_path, QJsonDocument(QJsonObject{{"version", 1}, {"commits", m_verdicts}}).toJson());
}

} // namespace faultline
