#include "stages/pinpoint/Clues.h"

#include <QJsonArray>

#include <numeric>

namespace faultline {
namespace {

/// Writing and reading share one list of fields, so that they cannot drift apart.
template <typename Value, typename Visitor>
void visitFields(Value& value, const Visitor& visit)
{
    using Type = std::remove_const_t<Value>;
    if constexpr (std::is_same_v<Type, Location>) {
        visit("file", value.file);
        visit("line", value.line);
    } else if constexpr (std::is_same_v<Type, MutantOutcome>) {
        visitFields(value.location, visit);
        visit("before", value.before);
        visit("after", value.after);
        visit("deletion", value.isDeletion);
        visit("state", value.state);
        visit("failingRun", value.failingRun);
        visit("fixed", value.fixed);
        visit("changed", value.changed);
        visit("passingRun", value.passingRun);
        visit("broken", value.broken);
        visit("passingLeftOut", value.passingLeftOut);
        visit("repair", value.repair);
    } else if constexpr (std::is_same_v<Type, Feature>) {
        visitFields(value.location, visit);
        visit("kind", value.kind);
        visit("answer", value.answer);
        visit("subject", value.subject);
        visit("other", value.other);
        visit("lines", value.lines);
        visit("failingHeld", value.failingHeld);
        visit("failing", value.failing);
        visit("passingHeld", value.passingHeld);
        visit("passing", value.passing);
        visit("importance", value.importance);
    } else if constexpr (std::is_same_v<Type, ViewScores>) {
        visitFields(value.location, visit);
        visit("scores", value.scores);
        visit("learned", value.isLearned);
        visit("faultKind", value.faultKind);
    } else if constexpr (std::is_same_v<Type, PairComparison>) {
        visit("first", value.first);
        visit("second", value.second);
        visit("winner", value.winner);
        visit("reason", value.reason);
    } else if constexpr (std::is_same_v<Type, LineRange>) {
        visit("file", value.file);
        visit("line", value.line);
        visit("endLine", value.endLine);
    } else if constexpr (std::is_same_v<Type, Cause>) {
        visit("kind", value.kind);
        visit("summary", value.summary);
        visit("test", value.test);
        visit("runs", value.runs);
        visit("runsToCommit", value.runsToCommit);
        visit("commit", value.commit);
        visit("lines", value.lines);
        visit("undoing", value.undoing);
        visit("tests", value.tests);
    } else if constexpr (std::is_same_v<Type, FileEdit>) {
        visit("file", value.path);
        visit("fingerprint", value.fingerprint);
        visit("offset", value.offset);
        visit("length", value.length);
        visit("replacement", value.replacement);
        visit("removes", value.removesFile);
    } else if constexpr (std::is_same_v<Type, TestedFix>) {
        visit("origin", value.origin);
        visit("diff", value.diff);
        visit("mends", value.mends);
        visit("passingRun", value.passingRun);
        visit("edits", value.edits);
        visit("hypothesis", value.hypothesis);
        visit("lines", value.lines);
    } else if constexpr (std::is_same_v<Type, RecordedValue>) {
        visit("line", value.line);
        visit("kind", value.kind);
        visit("name", value.name);
        visit("texts", value.texts);
        visit("leftOut", value.leftOut);
    } else if constexpr (std::is_same_v<Type, RecordedCall>) {
        visitFields(value.heading, visit);
        visit("name", value.name);
        visit("number", value.number);
        visit("count", value.count);
        visit("cut", value.isCut);
        visit("lastRecorded", value.isLastRecorded);
        visit("values", value.values);
        visit("besideNumber", value.besideNumber);
        visit("beside", value.beside);
    } else if constexpr (std::is_same_v<Type, RecordedValues>) {
        visit("failingTest", value.failingTest);
        visit("passingTest", value.passingTest);
        visit("calls", value.calls);
    } else {
        visit("cause", value.cause);
        visit("values", value.values);
        visit("fixes", value.fixes);
        visit("mutants", value.mutants);
        visit("features", value.features);
        visit("views", value.views);
        visit("comparisons", value.comparisons);
        visit("notes", value.notes);
        visit("warnings", value.warnings);
        visit("seconds", value.seconds);
        visit("featureSeconds", value.featureSeconds);
        visit("valueSeconds", value.valueSeconds);
    }
}

QStringList idsOf(MutantOutcome::State)
{
    return {"ran", "unbuilt", "hung"};
}

QStringList idsOf(Cause::Kind)
{
    return {"none", "change", "order", "flaky"};
}

QStringList idsOf(TestedFix::Origin)
{
    return {"revert", "mutant", "typed", "model"};
}

QStringList idsOf(RecordedValue::Kind)
{
    return {"variable", "returned", "raised"};
}

template <typename Value>
concept Plain = std::is_arithmetic_v<Value> || std::is_same_v<Value, QString>;

template <typename Value>
QJsonValue written(const Value& value)
{
    QJsonObject object;
    if constexpr (Plain<Value>) {
        return value;
    } else if constexpr (std::is_enum_v<Value>) {
        return idsOf(value)[value];
    } else if constexpr (requires { value.keys(); }) {
        for (const auto& [key, item] : value.asKeyValueRange())
            object[key] = item;
    } else if constexpr (std::ranges::range<Value>) {
        QJsonArray array;
        for (const auto& item : value)
            array << written(item);
        return array;
    } else {
        visitFields(value, [&](const char* key, const auto& field) { object[key] = written(field); });
    }
    return object;
}

template <typename Value>
void read(const QJsonValue& json, Value& value)
{
    if constexpr (Plain<Value>) {
        value = json.toVariant().value<Value>();
    } else if constexpr (std::is_enum_v<Value>) {
        value = Value(std::max<qsizetype>(0, idsOf(value).indexOf(json.toString())));
    } else if constexpr (requires { value.keys(); }) {
        for (const QString& key : json.toObject().keys())
            value[key] = json[key].toDouble();
    } else if constexpr (std::ranges::range<Value>) {
        for (const QJsonValue item : json.toArray())
            read(item, value.emplace_back());
    } else {
        visitFields(value, [&](const char* key, auto& field) { read(json[key], field); });
    }
}

} // namespace

double ViewScores::mean() const
{
    return std::accumulate(scores.begin(), scores.end(), 0.0) / double(std::max<qsizetype>(1, scores.size()));
}

Clues Clues::without(const std::function<bool(const QString& path)>& isLeftOut) const
{
    Clues kept = *this;
    kept.mutants.removeIf([&](const MutantOutcome& mutant) { return isLeftOut(mutant.location.file); });
    kept.features.removeIf([&](const Feature& feature) { return isLeftOut(feature.location.file); });
    kept.values.calls.removeIf([&](const RecordedCall& call) { return isLeftOut(call.heading.file); });
    if (std::ranges::any_of(cause.lines, isLeftOut, &LineRange::file))
        kept.cause.undoing.clear();
    kept.fixes.removeIf(
        [&](const TestedFix& fix) { return std::ranges::any_of(fix.edits, isLeftOut, &FileEdit::path); });
    for (TestedFix& fix : kept.fixes)
        fix.edits.clear();
    return kept;
}

QList<LineRange> linesOfPatch(const Clues& clues)
{
    const auto patch = std::ranges::find(clues.fixes, TestedFix::Model, &TestedFix::origin);
    return patch == clues.fixes.end() ? QList<LineRange>() : patch->lines;
}

QJsonObject Clues::toJson() const
{
    QJsonObject json = written(*this).toObject();
    json["transcript"] = transcript.toJson();
    return json;
}

Clues Clues::fromJson(const QJsonValue& json)
{
    Clues clues{.transcript = Transcript::fromJson(json["transcript"])};
    read(json, clues);
    // The file may come from anyone, and a wild figure would leave no score to sort by.
    for (MutantOutcome& mutant : clues.mutants) {
        for (int* count : {&mutant.failingRun, &mutant.passingRun})
            *count = std::clamp(*count, 0, 1'000'000);
        for (int* count : {&mutant.fixed, &mutant.changed})
            *count = std::clamp(*count, 0, mutant.failingRun);
        mutant.broken = std::clamp(mutant.broken, 0, mutant.passingRun);
    }
    for (Feature& feature : clues.features)
        feature.importance = std::clamp(feature.importance, 0.0, 1.0);
    for (ViewScores& viewed : clues.views) {
        for (double& score : viewed.scores)
            score = std::clamp(score, 0.0, 1.0);
    }
    return clues;
}

} // namespace faultline
