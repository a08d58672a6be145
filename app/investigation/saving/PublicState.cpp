#include "investigation/saving/PublicState.h"

#include "bug/Pack.h"
#include "stages/pinpoint/Clues.h"
#include "support/Tr.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace faultline {
namespace {

/// A warning's later lines are a tool's output and the command, and its addresses belong to a profile.
QJsonArray publicWarnings(const QJsonValue& warnings, const Bug& run)
{
    static const QRegularExpression address(R"(https?://[^\s,]*\w)");
    QJsonArray kept;
    for (const QJsonValue warning : warnings.toArray()) {
        const QString start = warning.toString().section('\n', 0, 0).replace(address, "…");
        kept << withoutLocalPaths(start, run.evidence(), run.sources().folder());
    }
    return kept;
}

} // namespace

QJsonObject withPublicTranscripts(const QJsonObject& records, bool keepsPrompts)
{
    QJsonObject kept;
    for (auto each = records.begin(); each != records.end(); ++each) {
        QJsonObject finding = each->toObject();
        Transcript transcript = Transcript::fromJson(finding["transcript"]);
        if (transcript.awaited())
            continue;
        for (Exchange& exchange : transcript.exchanges) {
            const bool hasFailed = exchange.state == Exchange::Failed;
            exchange = {.step = exchange.step,
                        .title = exchange.title,
                        .state = hasFailed ? Exchange::Failed : Exchange::Answered,
                        .prompt = keepsPrompts ? exchange.prompt : QString(),
                        .reply = keepsPrompts ? exchange.reply : QString(),
                        .problem = hasFailed ? Tr::tr("The model gave no answer that could be used.") : QString(),
                        .usage = exchange.usage,
                        .isAside = exchange.isAside};
        }
        finding["transcript"] = transcript.toJson();
        kept[each.key()] = finding;
    }
    return kept;
}

QJsonObject publicRecords(Investigation investigation, bool keepsPrompts, const IgnoredTextFilter& ignored)
{
    QMap<QString, FailureRecord> records = investigation.records();
    for (FailureRecord& record : records) {
        if (record.clues)
            record.clues = std::make_shared<const Clues>(
                record.clues->without([&](const QString& path) { return ignored.covers(path); }));
    }
    investigation.setRecords(records);
    QJsonObject findings = withPublicTranscripts(encodeRecords(investigation), keepsPrompts);
    for (auto each = findings.begin(); each != findings.end(); ++each) {
        QJsonObject finding = each->toObject();
        finding["warnings"] = publicWarnings(finding.value("warnings"), investigation.wholeRun());
        *each = finding;
    }
    return ignored.removedFrom(findings);
}

QJsonObject publicState(const Investigation& investigation, const ViewState& view, const IgnoredTextFilter& ignored)
{
    QJsonObject state = encodeState(investigation, view);
    state.remove("profile");
    QJsonObject reviews = state["shelvedReviews"].toObject();
    for (auto review = reviews.begin(); review != reviews.end(); ++review)
        *review = ignored.removedFrom(review->toString());
    state["shelvedReviews"] = reviews;
    return state;
}

} // namespace faultline
