#include "evaluation/FeatureStudy.h"

#include "evaluation/EvaluationReport.h"
#include "evaluation/Metrics.h"
#include "ranking/ScoringModel.h"
#include "support/Tr.h"

#include <QElapsedTimer>
#include <QJsonArray>

#include <atomic>

namespace faultline {
namespace {

const QStringList studiedFormulas = {"tarantula", "ochiai", "dstar", "naish2", "gp13"};
const QStringList studiedMeasures = {"top1", "top5", "top10", "exam", "wasted"};
constexpr double leastEffect = 0.2;
constexpr int leastImproved = 4;

std::vector<StudyArm> armsFor(const Techniques& techniques)
{
    std::vector<StudyArm> arms;
    for (const QString& engine : studiedFormulas + QStringList{"builtin"}) {
        arms.push_back({engine});
        if (techniques.features)
            arms.push_back({engine, {"features"}});
    }
    if (techniques.mutants > 0)
        arms.push_back({"builtin", {"mutants"}});
    if (techniques.mutants > 0 && techniques.features)
        arms.push_back({"builtin", {"features", "mutants"}});
    return arms;
}

ScoredBug tryArm(const StudyArm& arm, Investigation investigation, const SolvedBug& solved, double seconds,
                 const Task& task)
{
    const Clues& all = *investigation.clues();
    ScoredBug trial{.bug = solved.id,
                    .project = solved.project,
                    .seed = 1,
                    .level = Level::Line,
                    .seconds = seconds,
                    .warnings = all.warnings};
    Clues part;
    if (arm.additions.contains("features")) {
        part.features = all.features;
        trial.seconds += all.featureSeconds;
    }
    if (arm.additions.contains("mutants")) {
        part.mutants = all.mutants;
        trial.seconds += all.seconds - all.featureSeconds;
    }
    investigation.setClues(arm.additions.isEmpty() ? nullptr : std::make_shared<const Clues>(part));
    if (const Formula* formula = findFormula(arm.engine))
        investigation.setInputs({.settings = {Engine::Spectrum, formula}});
    investigation.run(Stage::Confirmation, task);
    const std::vector<Suspect> suspects = investigation.confirmation()->suspects(Level::Line, 0, task);
    trial.rank = worstCaseRank(suspects, solved);
    trial.suspects = int(suspects.size());
    return trial;
}

/// Less is better for the last two measures. An effect with no spread at all is as large as can be.
bool improves(const Comparison& comparison)
{
    const double sign = comparison.measure.startsWith("top") ? 1 : -1;
    return comparison.effectSize ? sign * *comparison.effectSize >= leastEffect
                                 : sign * (comparison.second - comparison.first) > 0;
}

} // namespace

std::vector<StudyArm> runStudy(const std::vector<SolvedBug>& all, const EvaluationSettings& settings, const Task& task)
{
    const std::vector<SolvedBug> bugs = onlyNamed(all, settings.only);
    std::vector<StudyArm> arms = armsFor(settings.techniques);
    for (StudyArm& arm : arms)
        arm.trials.resize(bugs.size());
    std::atomic_int done = 0;
    forEachInParallel(int(bugs.size()), task, [&](int index) {
        const SolvedBug& solved = bugs[index];
        try {
            QElapsedTimer timer;
            timer.start();
            Investigation investigation(solved.open(task.silenced()),
                                        {.settings = {.ranker = settings.ranking.ranker}});
            investigation.run(Stage::Confirmation, task.silenced());
            const double seconds = double(timer.elapsed()) / 1000;
            if (const QString why = investigation.whyNoSuspects(); !why.isEmpty())
                throw Error(ErrorCode::NothingToDo, why);
            pinpointIn(settings, solved.id, investigation, nullptr, task.silenced());
            for (StudyArm& arm : arms)
                arm.trials[index] = tryArm(arm, investigation, solved, seconds, task.silenced());
        } catch (const Error& error) {
            for (StudyArm& arm : arms)
                arm.trials[index] = {.bug = solved.id,
                                     .project = solved.project,
                                     .seed = 1,
                                     .level = Level::Line,
                                     .error = error.message()};
        }
        task.report(Tr::tr("Ranked %1 of %2 bugs").arg(++done).arg(bugs.size()));
    });
    return arms;
}

QJsonObject studyAsJson(const std::vector<StudyArm>& arms)
{
    QJsonArray list;
    int formulasImproved = 0;
    for (const StudyArm& arm : arms) {
        QJsonObject json = {{"engine", arm.engine},
                            {"with", QJsonArray::fromStringList(arm.additions)},
                            {"run", evaluationAsJson(arm.trials)}};
        if (!arm.additions.isEmpty()) {
            const std::vector<ScoredBug>& alone = std::ranges::find(arms, arm.engine, &StudyArm::engine)->trials;
            const auto improved = std::ranges::count_if(compare(alone, arm.trials), [](const Comparison& each) {
                return studiedMeasures.contains(each.measure) && improves(each);
            });
            json["measures"] = QJsonValue(comparisonAsJson(alone, arm.trials))["comparisons"][0]["measures"];
            json["improved"] = int(improved);
            if (studiedFormulas.contains(arm.engine) && improved >= leastImproved)
                ++formulasImproved;
        }
        list << json;
    }
    QJsonObject study = {{"version", 1}, {"arms", list}};
    if (arms[1].additions == QStringList{"features"}) {
        study["formulasImproved"] = formulasImproved;
        study["success"] = 2 * formulasImproved > studiedFormulas.size();
    }
    return study;
}

QString studyAsText(const QJsonObject& study)
{
    const auto row = [](const QString& name, const QStringList& cells) {
        QString text = name.leftJustified(26);
        for (const QString& cell : cells)
            text += ' ' + cell.rightJustified(8);
        return text + '\n';
    };
    QString text = row(Tr::tr("Lines"), {Tr::tr("Bugs"), Tr::tr("Top-1"), Tr::tr("Top-5"), Tr::tr("Top-10"),
                                         Tr::tr("EXAM"), Tr::tr("Wasted"), Tr::tr("Seconds")});
    for (const QJsonValue arm : study["arms"].toArray()) {
        const QJsonValue all = arm["run"]["tables"][0]["all"];
        const auto cell = [&](const char* key, int decimals) {
            return QString::number(all[key].toDouble(), 'f', decimals);
        };
        text += row((QStringList{arm["engine"].toString()} + arm["with"].toVariant().toStringList()).join(" + "),
                    {cell("bugs", 0), cell("top1", 0), cell("top5", 0), cell("top10", 0), cell("exam", 4),
                     cell("wastedEffort", 1), cell("seconds", 1)});
        QStringList ps(1 + studiedMeasures.size());
        QStringList effects = ps;
        for (const QJsonValue each : arm["measures"].toArray()) {
            if (const qsizetype column = 1 + studiedMeasures.indexOf(each["measure"].toString())) {
                ps[column] = QString::number(each["p"].toDouble(), 'f', 3);
                effects[column] =
                    each["effectSize"].isNull() ? "–" : QString::number(each["effectSize"].toDouble(), 'f', 2);
            }
        }
        if (arm["measures"].isArray())
            text += row("  p", ps) + row("  d", effects);
    }
    text += '\n' + Tr::tr("p: paired permutation test against the engine alone, two-sided. d: Cohen's d.") + '\n';
    if (study.contains("success")) {
        text += (study["success"].toBool() ? Tr::tr("By the study's rule, features are a success: %1 of 5 formulas "
                                                    "improve in four of five measures, with an effect of 0.2 or more.")
                                           : Tr::tr("By the study's rule, features are no success: %1 of 5 formulas "
                                                    "improve in four of five measures, with an effect of 0.2 or more."))
                    .arg(study["formulasImproved"].toInt()) +
                '\n';
    }
    return text;
}

} // namespace faultline
