#include "evaluation/EvaluationReport.h"

#include "evaluation/Metrics.h"
#include "support/Error.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

namespace faultline {
namespace {

constexpr int formatVersion = 1;

using Trials = std::vector<ScoredBug>;

std::map<std::pair<EvidenceShown, Level>, Trials> byTable(const Trials& trials)
{
    std::map<std::pair<EvidenceShown, Level>, Trials> tables;
    for (const ScoredBug& trial : trials)
        tables[{trial.shown, trial.level}].push_back(trial);
    return tables;
}

std::map<QString, Trials> byProject(const Trials& trials)
{
    std::map<QString, Trials> projects;
    for (const ScoredBug& trial : trials)
        projects[trial.project].push_back(trial);
    return projects;
}

QString fixed(double value, int decimals)
{
    return QString::number(value, 'f', decimals);
}

QString rowOf(const QString& name, const Metrics& metrics)
{
    QStringList cells = {QString::number(metrics.bugs)};
    for (const double count : metrics.top)
        cells << fixed(count, 1);
    return tableRow(name, cells << fixed(metrics.reciprocalRank, 3) << fixed(metrics.exam, 3)
                                << fixed(metrics.wastedEffort, 1) << fixed(metrics.medianSeconds, 2)
                                << QString::number(metrics.errors));
}

QString headingOf(const QString& level, const QString& shown)
{
    return Tr::tr("Level: %1. Evidence: %2.").arg(level, shown) + '\n';
}

QJsonObject asJson(const Metrics& metrics)
{
    QJsonObject json = {{"bugs", metrics.bugs},
                        {"errors", metrics.errors},
                        {"mrr", metrics.reciprocalRank},
                        {"exam", metrics.exam},
                        {"wastedEffort", metrics.wastedEffort},
                        {"seconds", metrics.medianSeconds}};
    for (size_t cut = 0; cut < topCuts.size(); ++cut)
        json["top" + QString::number(topCuts[cut])] = metrics.top[cut];
    if (metrics.findable > 0)
        json["cut"] = QJsonObject{
            {"findable", metrics.findable}, {"ranker", metrics.keptByRanker}, {"paper", metrics.keptByPapersRule}};
    if (const auto& model = metrics.model)
        json["model"] = QJsonObject{{"promptTokens", model->promptTokens},
                                    {"replyTokens", model->replyTokens},
                                    {"cost", model->cost},
                                    {"medianPromptTokens", model->medianPromptTokens},
                                    {"medianRounds", model->medianRounds},
                                    {"fallbacks", model->fallbacks}};
    return json;
}

QString footnotesOf(const Metrics& metrics)
{
    QString text;
    if (metrics.findable > 0)
        text +=
            Tr::tr("Of %1 bugs that can be found, the cut to 60 classes keeps %2, and the paper's rule would keep %3.")
                .arg(fixed(metrics.findable, 1), fixed(metrics.keptByRanker, 1), fixed(metrics.keptByPapersRule, 1)) +
            '\n';
    if (const auto& model = metrics.model)
        text +=
            Tr::tr(
                "Model, mean for a bug: %1 + %2 tokens, %3. Median, summaries aside: %4 prompt tokens, %5 requests in "
                "sequence. Bugs with a failed request: %6.")
                .arg(grouped(qRound64(model->promptTokens)), grouped(qRound64(model->replyTokens)),
                     dollars(model->cost), grouped(qRound64(model->medianPromptTokens)), fixed(model->medianRounds, 0),
                     fixed(model->fallbacks, 1)) +
            '\n';
    return text;
}

QJsonObject asJson(const ScoredBug& trial)
{
    QJsonObject json = {{"bug", trial.bug},
                        {"project", trial.project},
                        {"seed", trial.seed},
                        {"level", levelIds()[int(trial.level)]},
                        {"evidence", shownIds()[int(trial.shown)]},
                        {"rank", trial.rank ? trial.rank : QJsonValue()},
                        {"suspects", trial.suspects},
                        {"seconds", trial.seconds}};
    if (trial.confidence)
        json["confidence"] = QJsonObject{{"top1", trial.confidence->first}, {"top5", trial.confidence->firstFive}};
    if (trial.model) {
        QJsonObject model = trial.model->usage.toJson();
        model["summaryPromptTokens"] = trial.model->asidePromptTokens;
        model["rounds"] = trial.model->rounds;
        model["problems"] = QJsonArray::fromStringList(trial.model->problems);
        json["model"] = model;
    }
    if (trial.isFixed)
        json["fixed"] = true;
    if (!trial.error.isEmpty())
        json["error"] = trial.error;
    return json;
}

} // namespace

QString evaluationAsText(const Trials& trials)
{
    QStringList tables;
    for (const auto& [key, table] : byTable(trials)) {
        QString text = headingOf(levelIds()[int(key.second)], shownIds()[int(key.first)]);
        text += tableRow(Tr::tr("Project"),
                         {Tr::tr("Bugs"), Tr::tr("Top-1"), Tr::tr("Top-3"), Tr::tr("Top-5"), Tr::tr("Top-10"),
                          Tr::tr("MRR"), Tr::tr("EXAM"), Tr::tr("Wasted"), Tr::tr("Seconds"), Tr::tr("Errors")});
        for (const auto& [project, own] : byProject(table))
            text += rowOf(project, metricsOf(own));
        text += rowOf(Tr::tr("All"), metricsOf(table)) + footnotesOf(metricsOf(table));
        for (const int cut : {1, 5}) {
            QStringList bands;
            for (const Reliability& band : reliabilityOf(table, cut)) {
                if (band.trials > 0)
                    bands << QString("%1 → %2 (%3)")
                                 .arg(percent(band.promised), percent(band.observed), QString::number(band.trials));
            }
            if (!bands.isEmpty())
                text += Tr::tr("Top-%1 confidence, said → true (trials): %2").arg(cut).arg(bands.join(", ")) + '\n';
        }
        tables << text;
    }
    return tables.join('\n');
}

QJsonObject evaluationAsJson(const Trials& trials)
{
    QJsonArray tables;
    for (const auto& [key, table] : byTable(trials)) {
        QJsonObject projects;
        for (const auto& [project, own] : byProject(table))
            projects[project] = asJson(metricsOf(own));
        tables << QJsonObject{{"level", levelIds()[int(key.second)]},
                              {"evidence", shownIds()[int(key.first)]},
                              {"projects", projects},
                              {"all", asJson(metricsOf(table))}};
    }
    QJsonArray list;
    for (const ScoredBug& trial : trials)
        list << asJson(trial);
    return {{"version", formatVersion}, {"tables", tables}, {"trials", list}};
}

Trials readEvaluation(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw cannotOpen(path, file.errorString());
    const QJsonDocument run = QJsonDocument::fromJson(decodeText(file.readAll()).toUtf8());
    if (run["version"].toInt() > formatVersion)
        throw newerFormat().about(path);
    Trials trials;
    bool isSound = true;
    for (const QJsonValue json : run["trials"].toArray()) {
        const qsizetype level = levelIds().indexOf(json["level"].toString());
        const qsizetype shown = shownIds().indexOf(json["evidence"].toString());
        trials.push_back({json["bug"].toString(), json["project"].toString(), json["seed"].toInt(), Level(level),
                          EvidenceShown(shown), json["rank"].toInt(), json["suspects"].toInt(),
                          json["seconds"].toDouble()});
        if (level < 0 || shown < 0 || json["rank"].isString() || trials.back().rank > trials.back().suspects)
            isSound = false;
    }
    if (trials.empty() || !isSound)
        throw Error(ErrorCode::BadInput,
                    Tr::tr("%1: it is cut off, or not a run that `faultline-cli evaluate` saved.").arg(path));
    return trials;
}

QJsonObject comparisonAsJson(const Trials& first, const Trials& second)
{
    auto others = byTable(second);
    QJsonArray tables;
    for (const auto& [key, table] : byTable(first)) {
        const std::vector<Comparison> comparisons = compare(table, others[key]);
        QJsonArray measures;
        for (const Comparison& each : comparisons)
            measures << each.toJson();
        if (comparisons.front().bugs > 0)
            tables << QJsonObject{{"level", levelIds()[int(key.second)]},
                                  {"evidence", shownIds()[int(key.first)]},
                                  {"bugs", comparisons.front().bugs},
                                  {"measures", measures}};
    }
    if (tables.isEmpty())
        throw Error(ErrorCode::NothingToDo,
                    Tr::tr("The two runs have no bug in common at the same level and with the same evidence."));
    return {{"version", formatVersion}, {"comparisons", tables}};
}

QString comparisonAsText(const QJsonObject& comparison)
{
    QString text;
    for (const QJsonValue table : comparison["comparisons"].toArray()) {
        text += headingOf(table["level"].toString(), table["evidence"].toString());
        text += tableRow(Tr::tr("%n bug(s)", nullptr, table["bugs"].toInt()),
                         {Tr::tr("First"), Tr::tr("Second"), "p", "d"});
        for (const QJsonValue each : table["measures"].toArray()) {
            const double p = each["p"].toDouble();
            text += tableRow(each["measure"].toString(),
                             {fixed(each["first"].toDouble(), 3), fixed(each["second"].toDouble(), 3),
                              p < 0.0001 ? "<0.0001" : fixed(p, 4),
                              each["effectSize"].isNull() ? "–" : fixed(each["effectSize"].toDouble(), 2)});
        }
        text += '\n';
    }
    return text + Tr::tr("p: paired permutation test, two-sided. d: Cohen's d of second minus first.") + '\n';
}

QString tableRow(const QString& name, const QStringList& cells, int nameWidth, int cellWidth)
{
    QString row = name.leftJustified(nameWidth);
    for (const QString& cell : cells)
        row += ' ' + cell.rightJustified(cellWidth);
    return row + '\n';
}

} // namespace faultline
