#include "investigation/State.h"

#include "stages/pinpoint/Clues.h"

#include <QJsonArray>

namespace faultline {

QJsonObject encodeState(const Choices& choices, const ViewState& view)
{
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
            {"review", choices.reviewText ? *choices.reviewText : QJsonValue()},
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

QJsonObject encodeFindings(const Investigation& investigation)
{
    QJsonObject findings;
    for (const Stage stage : allStages) {
        if (const Opinion* opinion = investigation.opinion(stage))
            findings[stageIds()[int(stage)]] = opinion->toJson();
    }
    if (investigation.clues())
        findings["pinpoint"] = investigation.clues()->toJson();
    return findings;
}

void restoreFindings(const QJsonObject& findings, Investigation& investigation)
{
    for (const Stage stage : allStages) {
        if (const QJsonValue json = findings[stageIds()[int(stage)]]; json.isObject())
            investigation.setOpinion(stage, Opinion::fromJson(json));
    }
    if (findings["pinpoint"].isObject())
        investigation.setClues(std::make_shared<const Clues>(Clues::fromJson(findings["pinpoint"])));
}

} // namespace faultline
