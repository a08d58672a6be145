#include "investigation/ModelUsage.h"

#include "stages/pinpoint/Clues.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QJsonArray>

namespace faultline {

Transcript wholeTranscript(const Investigation& investigation)
{
    Transcript whole;
    for (const Stage stage : allStages) {
        if (const Opinion* opinion = investigation.opinion(stage))
            whole += opinion->transcript;
    }
    if (investigation.clues())
        whole += investigation.clues()->transcript;
    return whole;
}

QStringList modelWarnings(const Investigation& investigation)
{
    QStringList warnings;
    QStringList causes;
    QHash<QString, QStringList> stagesByCause;
    for (const Stage stage : allStages) {
        const Opinion* opinion = investigation.opinion(stage);
        if (!opinion)
            continue;
        warnings << opinion->warnings;
        for (const Exchange& exchange : opinion->transcript.exchanges) {
            if (exchange.state == Exchange::Awaited && !exchange.problem.isEmpty())
                warnings << exchange.problem;
            if (exchange.state != Exchange::Failed)
                continue;
            causes << exchange.problem;
            stagesByCause[exchange.problem] << (exchange.isAside ? Tr::tr("Summaries") : nameOf(stage));
        }
    }
    causes.removeDuplicates();
    for (const QString& cause : causes) {
        stagesByCause[cause].removeDuplicates();
        warnings << Tr::tr("%1: the built-in result stands where the model gave none. %2")
                        .arg(stagesByCause[cause].join(", "), cause);
    }
    warnings.removeDuplicates();
    return warnings;
}

QString describe(const RankComparison& opinions)
{
    if (opinions.modelRank == 0)
        return Tr::tr("Built-in rank %1; the model does not name it").arg(opinions.builtInRank);
    const QString ranks =
        opinions.builtInRank == 0
            ? Tr::tr("The built-in engine does not suspect it; the model ranks it %1").arg(opinions.modelRank)
            : Tr::tr("Built-in rank %1; the model ranks it %2").arg(opinions.builtInRank).arg(opinions.modelRank);
    const double sure = opinions.hypothesis ? opinions.hypothesis->confidence : 0;
    return sure > 0 ? Tr::tr("%1, and says it is %2 sure").arg(ranks, percent(sure)) : ranks;
}

QJsonObject modelAsJson(const Investigation& investigation)
{
    const auto asJson = [](const Transcript& transcript) {
        QJsonObject json = transcript.usage().toJson();
        json["seconds"] = transcript.seconds;
        json["rounds"] = transcript.rounds;
        json["notes"] = QJsonArray::fromStringList(transcript.remarks());
        return json;
    };
    QJsonObject stages;
    for (const Stage stage : allStages) {
        if (const Opinion* opinion = investigation.opinion(stage)) {
            QJsonObject json = asJson(opinion->transcript);
            json["failed"] = !opinion->transcript.problems().isEmpty();
            if (!opinion->text.isEmpty())
                json["text"] = opinion->text;
            if (!opinion->path.isEmpty())
                json["path"] = opinion->toJson()["path"];
            stages[stageIds()[int(stage)]] = json;
        }
    }
    const Transcript whole = wholeTranscript(investigation);
    QJsonObject json = asJson(whole);
    json["name"] = whole.model;
    json["stages"] = stages;
    return json;
}

QString modelAsText(const Investigation& investigation)
{
    const Transcript whole = wholeTranscript(investigation);
    const QString usage = Tr::tr("Model %1: %2").arg(whole.model, describe(whole.usage(), whole.seconds));
    QStringList lines = QStringList{usage} + whole.remarks();
    if (const Opinion* last = investigation.opinion(Stage::Confirmation); last && !last->path.isEmpty()) {
        lines << Tr::tr("The model's path:");
        for (const SearchStep& move : last->path)
            lines << QString(2 * move.depth + 2, ' ') + move.text;
    }
    return lines.join('\n');
}

} // namespace faultline
