#include "investigation/saving/StateCodec.h"

#include "investigation/InputFields.h"
#include "stages/pinpoint/Clues.h"

#include <QJsonArray>

namespace faultline {
namespace {

// A pair of functions for each type of saved field. A key that is missing gives the field's default.

void writeField(QJsonObject& state, const char* key, const QString& text)
{
    state[key] = text;
}

void readField(const QJsonObject& state, const char* key, QString& text)
{
    text = state[key].toString();
}

void writeField(QJsonObject& state, const char* key, const QStringList& list)
{
    state[key] = QJsonArray::fromStringList(list);
}

void readField(const QJsonObject& state, const char* key, QStringList& list)
{
    list = state[key].toVariant().toStringList();
}

void writeField(QJsonObject& state, const char* key, Engine engine)
{
    state[key] = engineIds()[int(engine)];
}

void readField(const QJsonObject& state, const char* key, Engine& engine)
{
    if (const qsizetype index = engineIds().indexOf(state[key].toString()); index >= 0)
        engine = Engine(index);
}

void writeField(QJsonObject& state, const char* key, const Formula* formula)
{
    state[key] = formula->id;
}

void readField(const QJsonObject& state, const char* key, const Formula*& formula)
{
    if (const Formula* found = findFormula(state[key].toString()))
        formula = found;
}

/// As the ids of the stages that are switched off.
void writeField(QJsonObject& state, const char* key, const std::array<bool, allStages.size()>& isOn)
{
    QStringList off;
    for (const Stage stage : allStages) {
        if (!isOn[size_t(stage)])
            off << stageIds()[int(stage)];
    }
    writeField(state, key, off);
}

void readField(const QJsonObject& state, const char* key, std::array<bool, allStages.size()>& isOn)
{
    for (const Stage stage : allStages)
        isOn[size_t(stage)] = !state[key].toArray().contains(stageIds()[int(stage)]);
}

void writeField(QJsonObject& state, const char* key, const Grouping& grouping)
{
    const auto& [made, setAside, focus] = grouping;
    QJsonArray groups;
    for (const QStringList& group : made)
        groups << QJsonArray::fromStringList(group);
    state[key] = groups;
    writeField(state, "setAside", setAside);
    writeField(state, "focus", focus);
}

void readField(const QJsonObject& state, const char* key, Grouping& grouping)
{
    auto& [made, setAside, focus] = grouping;
    for (const QJsonValue group : state[key].toArray())
        made << group.toVariant().toStringList();
    readField(state, "setAside", setAside);
    readField(state, "focus", focus);
}

template <typename Value>
void writeField(QJsonObject& state, const char* key, const QMap<QString, Value>& map)
{
    QJsonObject object;
    for (const auto& [name, value] : map.asKeyValueRange()) {
        if constexpr (std::is_same_v<Value, QList<int>>)
            object[name] = QJsonArray::fromVariantList({value.begin(), value.end()});
        else
            object[name] = value;
    }
    state[key] = object;
}

template <typename Value>
void readField(const QJsonObject& state, const char* key, QMap<QString, Value>& map)
{
    const QJsonObject object = state[key].toObject();
    for (auto each = object.begin(); each != object.end(); ++each) {
        if constexpr (std::is_same_v<Value, QList<int>>) {
            for (const QJsonValue number : each->toArray())
                map[each.key()] << number.toInt();
        } else {
            map[each.key()] = each->toVariant().template value<Value>();
        }
    }
}

} // namespace

QJsonObject encodeState(const Investigation& investigation, const ViewState& view)
{
    StageInputs inputs = investigation.inputs();
    // Under its own set, it cannot be mixed up with what another window writes for another group.
    if (inputs.edits.reviewText)
        inputs.edits.shelvedReviews[investigation.failureSet()] = *inputs.edits.reviewText;
    const auto& [level, location, notes] = view;
    QJsonObject state = {
        {"level", levelIds()[int(level)]}, {"file", location.file}, {"line", location.line}, {"notes", notes.toJson()}};
    inputFields::forEach([&](auto part, const auto& field) {
        if constexpr (requires { field.key; })
            writeField(state, field.key, (inputs.*part).*field.member);
    });
    return state;
}

std::pair<StageInputs, ViewState> decodeState(const QJsonObject& state)
{
    StageInputs inputs;
    inputFields::forEach([&](auto part, const auto& field) {
        if constexpr (requires { field.key; })
            readField(state, field.key, (inputs.*part).*field.member);
    });
    // Version 1 has the present review here.
    if (state["review"].isString())
        inputs.edits.reviewText = state["review"].toString();
    const qsizetype level = levelIds().indexOf(state["level"].toString());
    return {inputs,
            {level < 0 ? Level::Method : Level(level),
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
