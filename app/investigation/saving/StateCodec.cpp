#include "investigation/saving/StateCodec.h"

#include "stages/pinpoint/Clues.h"

#include <QJsonArray>

namespace faultline {

QJsonObject encodeState(const Investigation& investigation, const ViewState& view)
{
    const Choices& choices = investigation.choices();
    QJsonObject verdicts;
    for (const auto& [key, kept] : choices.verdicts.asKeyValueRange())
        verdicts[key] = kept;
    QJsonObject changedLines;
    for (const auto& [path, lines] : choices.changes.lines.asKeyValueRange())
        changedLines[path] = QJsonArray::fromVariantList({lines.begin(), lines.end()});
    QJsonArray builtInStages;
    for (const Stage stage : allStages) {
        if (!choices.asksModel[size_t(stage)])
            builtInStages << stageIds()[int(stage)];
    }
    QJsonArray groups;
    for (const QStringList& group : choices.grouping.made)
        groups << QJsonArray::fromStringList(group);
    QJsonObject reviews;
    for (const auto& [shelf, text] : choices.shelvedReviews.asKeyValueRange())
        reviews[shelf] = text;
    // Under its own set, it cannot be mixed up with what another window writes for another group.
    if (choices.reviewText)
        reviews[investigation.failureSet()] = *choices.reviewText;
    return {{"profile", choices.profile},
            {"groups", groups},
            {"setAside", QJsonArray::fromStringList(choices.grouping.setAside)},
            {"focus", QJsonArray::fromStringList(choices.grouping.focus)},
            {"dismissed", QJsonArray::fromStringList(choices.dismissed)},
            {"shelvedReviews", reviews},
            {"notes", view.notes.toJson()},
            {"builtInStages", builtInStages},
            {"changeBase", choices.changes.base},
            {"changedLines", changedLines},
            {"engine", engineIds()[int(choices.engine)]},
            {"formula", choices.formula->id},
            {"verdicts", verdicts},
            {"level", levelIds()[int(view.level)]},
            {"file", view.location.file},
            {"line", view.location.line}};
}

std::pair<Choices, ViewState> decodeState(const QJsonObject& state)
{
    const auto indexIn = [&](const QStringList& ids, const char* key) {
        return std::max<qsizetype>(0, ids.indexOf(state[key].toString()));
    };
    Choices choices{Engine(indexIn(engineIds(), "engine"))};
    if (const Formula* formula = findFormula(state["formula"].toString()))
        choices.formula = formula;
    // Version 1 has the present review here.
    if (state["review"].isString())
        choices.reviewText = state["review"].toString();
    const QJsonObject verdicts = state["verdicts"].toObject();
    for (auto verdict = verdicts.begin(); verdict != verdicts.end(); ++verdict)
        choices.verdicts.insert(verdict.key(), verdict->toBool());
    choices.profile = state["profile"].toString();
    for (const Stage stage : allStages)
        choices.asksModel[size_t(stage)] = !state["builtInStages"].toArray().contains(stageIds()[int(stage)]);
    choices.changes.base = state["changeBase"].toString();
    const QJsonObject changedLines = state["changedLines"].toObject();
    for (auto file = changedLines.begin(); file != changedLines.end(); ++file) {
        for (const QJsonValue line : file->toArray())
            choices.changes.lines[file.key()] << line.toInt();
    }
    for (const QJsonValue group : state["groups"].toArray())
        choices.grouping.made << group.toVariant().toStringList();
    choices.grouping.setAside = state["setAside"].toVariant().toStringList();
    choices.grouping.focus = state["focus"].toVariant().toStringList();
    choices.dismissed = state["dismissed"].toVariant().toStringList();
    const QJsonObject reviews = state["shelvedReviews"].toObject();
    for (auto review = reviews.begin(); review != reviews.end(); ++review)
        choices.shelvedReviews[review.key()] = review->toString();
    return {choices,
            {Level(indexIn(levelIds(), "level")),
             {state["file"].toString(), state["line"].toInt()},
             Notes::fromJson(state["notes"])}};
}

QJsonObject encodeRecords(const Investigation& investigation)
{
    QJsonObject findings;
    const QMap<QString, FailureRecord> records = investigation.records();
    for (const auto& [set, record] : records.asKeyValueRange()) {
        for (const Stage stage : allStages) {
            if (const auto& opinion = record.opinions[size_t(stage)])
                findings[set + '/' + stageIds()[int(stage)]] = opinion->toJson();
        }
        if (record.clues)
            findings[set + "/pinpoint"] = record.clues->toJson();
    }
    return findings;
}

void restoreRecords(const QJsonObject& findings, Investigation& investigation)
{
    QMap<QString, FailureRecord> records;
    for (auto each = findings.begin(); each != findings.end(); ++each) {
        const QString part = each.key().section('/', -1);
        FailureRecord& record =
            records[part == each.key() ? investigation.failureSet() : each.key().section('/', 0, 0)];
        if (!each->isObject())
            continue;
        if (part == "pinpoint")
            record.clues = std::make_shared<const Clues>(Clues::fromJson(*each));
        else if (stageIds().contains(part))
            record.opinions[stageIds().indexOf(part)] = std::make_shared<const Opinion>(Opinion::fromJson(*each));
    }
    investigation.setRecords(std::move(records));
}

} // namespace faultline
