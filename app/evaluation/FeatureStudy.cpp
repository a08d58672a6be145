#include "evaluation/FeatureStudy.h"

#include "evaluation/EvaluationReport.h"
#include "evaluation/Metrics.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QRandomGenerator>

#include <atomic>

namespace faultline {
namespace {

const QStringList studiedFormulas = {"tarantula", "ochiai", "dstar", "naish2", "gp13"};
const QStringList studiedMeasures = {"top1", "top5", "top10", "exam", "wasted"};
const QStringList studyControls = {"perfect", "random"};
constexpr std::array studiedLevels = {Level::Line, Level::Method};
constexpr double leastEffect = 0.2;
constexpr int leastImproved = 4;
constexpr int randomDraws = 5;
/// With ties by chance, a ranking counts as this many trials. A bug's share in a Top-N is then right to 0.005.
constexpr int tieQuantiles = 100;

/// Any weight breaks ties, which is a gain by itself if they go against the fault. By chance, it is none.
enum class StudyTies { Against, ByChance };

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
    for (const QString& control : techniques.features ? studyControls : QStringList()) {
        for (const QString& formula : studiedFormulas)
            arms.push_back({formula, {control}});
    }
    return arms;
}

bool isStudyControl(const QStringList& additions)
{
    return studyControls.contains(additions.value(0));
}

int drawsOf(const StudyArm& arm)
{
    return arm.additions.contains("random") ? randomDraws : 1;
}

QList<Feature> perfectFeatures(const Bug& bug, const SolvedBug& solved)
{
    QList<Feature> features;
    for (const Fault& fault : solved.faults) {
        for (const int line : bug.reachedFiles().contains(fault.file) ? fault.lines : QList<int>())
            features << Feature{.location = {fault.file, line}, .importance = 1};
    }
    return features;
}

/// For each line that a failing test ran. Every formula gets the same, and each bug its own.
QList<Feature> randomFeatures(const Bug& bug, const SolvedBug& solved, int draw)
{
    QRandomGenerator random(quint32(qChecksum(solved.id.toUtf8())) * randomDraws + draw);
    QStringList files = bug.reachedFiles();
    files.sort();
    QList<Feature> features;
    for (const ScoredMethod& scored : coveredMethods(bug, files, true)) {
        for (const ScoredLine& line : scored.lines)
            features << Feature{.location = {scored.method.file->path, line.line},
                                .importance = random.generateDouble()};
    }
    return features;
}

void tryArm(StudyArm& arm, int index, Investigation investigation, const SolvedBug& solved, double seconds,
            const Task& task)
{
    const std::shared_ptr<const Clues> all = investigation.sharedClues();
    ScoredBug& trial = arm.trials[index];
    trial.seconds = seconds;
    trial.warnings = all->warnings;
    Clues part;
    if (arm.additions.contains("features")) {
        part.features = all->features;
        trial.seconds += all->featureSeconds;
    }
    if (arm.additions.contains("mutants")) {
        part.mutants = all->mutants;
        trial.seconds += all->seconds - all->featureSeconds;
    }
    if (arm.additions.contains("perfect"))
        part.features = perfectFeatures(investigation.bug(), solved);
    if (const Formula* formula = findFormula(arm.engine))
        investigation.setInputs({.settings = {Engine::Spectrum, formula}});
    for (int draw = 0; draw < drawsOf(arm); ++draw) {
        if (arm.additions.contains("random"))
            part.features = randomFeatures(investigation.bug(), solved, draw);
        investigation.setClues(arm.additions.isEmpty() ? nullptr : std::make_shared<const Clues>(part));
        investigation.run(Stage::Confirmation, task);
        for (size_t level = 0; level < studiedLevels.size(); ++level)
            arm.outcomes[index][level][draw] = studyOutcomeOf(investigation, studiedLevels[level], solved, task);
    }
    trial.rank = arm.outcomes[index][0][0].worstRank();
    trial.suspects = arm.outcomes[index][0][0].suspects;
}

void countAsMiss(StudyArm& arm, int index, const SolvedBug& solved, const QString& error = {})
{
    arm.trials[index] = {.bug = solved.id, .project = solved.project, .seed = 1, .level = Level::Line, .error = error};
    arm.outcomes[index].fill(std::vector<StudyOutcome>(drawsOf(arm)));
}

/// Less is better for the last two measures. An effect with no spread at all is as large as can be.
bool improves(const Comparison& comparison)
{
    const double sign = comparison.measure.startsWith("top") ? 1 : -1;
    return comparison.effectSize ? sign * *comparison.effectSize >= leastEffect
                                 : sign * (comparison.second - comparison.first) > 0;
}

/// One arm at one level, with one rule for ties.
class ArmScores {
public:
    ArmScores(const StudyArm& arm, size_t level, StudyTies ties) : m_arm(arm), m_level(level)
    {
        for (size_t bug = 0; bug < arm.trials.size(); ++bug) {
            std::vector<ScoredBug> own;
            for (const StudyOutcome& outcome : arm.outcomes[bug][level]) {
                for (const int rank : ties == StudyTies::ByChance ? outcome.ranksByChance(tieQuantiles)
                                                                  : std::vector{outcome.worstRank()})
                    own.push_back({.bug = arm.trials[bug].bug,
                                   .rank = rank,
                                   .suspects = outcome.suspects,
                                   .seconds = arm.trials[bug].seconds});
            }
            QJsonObject json = measuresOf(metricsOf(own));
            json["bug"] = arm.trials[bug].bug;
            json["project"] = arm.trials[bug].project;
            m_bugs << json;
            m_trials.insert(m_trials.end(), own.begin(), own.end());
        }
    }

    /// With how it compares to its engine alone, unless that is itself.
    QJsonObject toJson(const ArmScores& alone) const
    {
        const Metrics metrics = metricsOf(m_trials);
        QJsonObject json = {{"engine", m_arm.engine},
                            {"with", QJsonArray::fromStringList(m_arm.additions)},
                            {"all", measuresOf(metrics)},
                            {"seconds", metrics.medianSeconds},
                            {"ranked", shareOfTouched(&StudyOutcome::ranked)},
                            {"weighted", shareOfTouched(&StudyOutcome::weighted)},
                            {"bugs", m_bugs}};
        if (&alone == this)
            return json;
        QJsonArray measures;
        int improved = 0;
        for (const Comparison& each : compare(alone.m_trials, m_trials)) {
            measures << each.toJson();
            if (studiedMeasures.contains(each.measure) && improves(each))
                ++improved;
        }
        json["measures"] = measures;
        json["improved"] = improved;
        return json;
    }

private:
    static QJsonObject measuresOf(const Metrics& metrics)
    {
        QJsonObject json = {{"exam", metrics.exam}, {"wasted", metrics.wastedEffort}};
        for (size_t cut = 0; cut < topCuts.size(); ++cut) {
            if (const QString name = "top" + QString::number(topCuts[cut]); studiedMeasures.contains(name))
                json[name] = metrics.top[cut];
        }
        return json;
    }

    /// The mean over the bugs whose failures touch any code.
    double shareOfTouched(int StudyOutcome::*part) const
    {
        double mean = 0;
        for (int bugs = 0; const auto& levels : m_arm.outcomes) {
            if (const StudyOutcome& outcome = levels[m_level].front(); outcome.touched > 0)
                mean += (double(outcome.*part) / outcome.touched - mean) / ++bugs;
        }
        return mean;
    }

    const StudyArm& m_arm;
    size_t m_level;
    std::vector<ScoredBug> m_trials;
    QJsonArray m_bugs;
};

QJsonObject studyVerdictOn(const QString& addition, const QJsonArray& arms)
{
    int formulas = 0;
    for (const QJsonValue arm : arms) {
        if (arm["with"] == QJsonArray{addition} && studiedFormulas.contains(arm["engine"].toString()) &&
            arm["improved"].toInt() >= leastImproved)
            ++formulas;
    }
    return {{"formulasImproved", formulas}, {"success", 2 * formulas > studiedFormulas.size()}};
}

QJsonObject studyTable(const std::vector<StudyArm>& arms, size_t level, StudyTies ties)
{
    std::vector<ArmScores> scores;
    scores.reserve(arms.size());
    QJsonArray list;
    for (const StudyArm& arm : arms) {
        scores.emplace_back(arm, level, ties);
        list << scores.back().toJson(scores[std::ranges::find(arms, arm.engine, &StudyArm::engine) - arms.begin()]);
    }
    QJsonObject table = {{"level", levelIds()[int(studiedLevels[level])]},
                         {"ties", ties == StudyTies::ByChance ? "chance" : "against"},
                         {"arms", list}};
    if (std::ranges::count(arms, QStringList{"features"}, &StudyArm::additions) > 0) {
        QJsonObject verdicts;
        for (const QString& addition : QStringList{"features"} + studyControls)
            verdicts[addition] = studyVerdictOn(addition, list);
        table["verdicts"] = verdicts;
        table["controlsHold"] =
            verdicts["perfect"].toObject()["success"].toBool() && !verdicts["random"].toObject()["success"].toBool();
    }
    return table;
}

QString studyRow(const QString& name, const QStringList& cells)
{
    return tableRow(name, cells, 28, 8);
}

QString studyRowsOf(const QJsonValue& arm, bool isByChance)
{
    const auto fixed = [](const QJsonValue& value, int decimals) {
        return value.isNull() ? QString("–") : QString::number(value.toDouble(), 'f', decimals);
    };
    const QJsonValue all = arm["all"];
    const int decimals = isByChance ? 1 : 0;
    const QString text = studyRow(
        (QStringList{arm["engine"].toString()} + arm["with"].toVariant().toStringList()).join(" + "),
        {QString::number(arm["bugs"].toArray().size()), fixed(all["top1"], decimals), fixed(all["top5"], decimals),
         fixed(all["top10"], decimals), fixed(all["exam"], 4), fixed(all["wasted"], 1),
         percent(arm["ranked"].toDouble()), percent(arm["weighted"].toDouble()), fixed(arm["seconds"], 1)});
    QStringList ps(1 + studiedMeasures.size());
    QStringList effects = ps;
    for (const QJsonValue each : arm["measures"].toArray()) {
        if (const qsizetype column = 1 + studiedMeasures.indexOf(each["measure"].toString())) {
            ps[column] = fixed(each["p"], 3);
            effects[column] = fixed(each["effectSize"], 2);
        }
    }
    return arm["measures"].isArray() ? text + studyRow("  p", ps) + studyRow("  d", effects) : text;
}

QString studyVerdictsAsText(const QJsonValue& table)
{
    const QJsonValue verdicts = table["verdicts"];
    const auto formulasWith = [&](const char* addition) { return verdicts[addition]["formulasImproved"].toInt(); };
    const QString features = verdicts["features"]["success"].toBool()
                                 ? Tr::tr("By the study's rule, features are a success: %1 of 5 formulas "
                                          "improve in four of five measures, with an effect of 0.2 or more.")
                                 : Tr::tr("By the study's rule, features are no success: %1 of 5 formulas "
                                          "improve in four of five measures, with an effect of 0.2 or more.");
    const QString controls =
        table["controlsHold"].toBool()
            ? Tr::tr("The controls hold: a perfect feature improves %1 of 5 formulas, and random weights %2.")
            : Tr::tr("The controls fail, so that verdict says little: a perfect feature improves %1 of 5 formulas, "
                     "and random weights %2.");
    return features.arg(formulasWith("features")) + '\n' +
           controls.arg(formulasWith("perfect")).arg(formulasWith("random")) + '\n';
}

} // namespace

std::vector<StudyArm> runStudy(const std::vector<SolvedBug>& all, const EvaluationSettings& settings, const Task& task)
{
    const std::vector<SolvedBug> bugs = onlyNamed(all, settings.only);
    std::vector<StudyArm> arms = armsFor(settings.techniques);
    for (StudyArm& arm : arms) {
        arm.trials.resize(bugs.size());
        arm.outcomes.resize(bugs.size());
        for (int index = 0; index < int(bugs.size()); ++index)
            countAsMiss(arm, index, bugs[index]);
    }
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
                tryArm(arm, index, investigation, solved, seconds, task.silenced());
        } catch (const Error& error) {
            for (StudyArm& arm : arms)
                countAsMiss(arm, index, solved, error.message());
        }
        task.report(Tr::tr("Ranked %1 of %2 bugs").arg(++done).arg(bugs.size()));
    });
    return arms;
}

QJsonObject studyAsJson(const std::vector<StudyArm>& arms)
{
    QJsonArray tables;
    for (size_t level = 0; level < studiedLevels.size(); ++level) {
        for (const StudyTies ties : {StudyTies::Against, StudyTies::ByChance})
            tables << studyTable(arms, level, ties);
    }
    return {{"version", 2}, {"tables", tables}};
}

QString studyAsText(const QJsonObject& study)
{
    QString text;
    for (const QJsonValue table : study["tables"].toArray()) {
        const bool isByChance = table["ties"] == "chance";
        const QString title = table["level"] == "line"
                                  ? (isByChance ? Tr::tr("Lines, ties by chance") : Tr::tr("Lines, ties against"))
                                  : (isByChance ? Tr::tr("Methods, ties by chance") : Tr::tr("Methods, ties against"));
        text += studyRow(title, {Tr::tr("Bugs"), Tr::tr("Top-1"), Tr::tr("Top-5"), Tr::tr("Top-10"), Tr::tr("EXAM"),
                                 Tr::tr("Wasted"), Tr::tr("Ranked"), Tr::tr("Weighted"), Tr::tr("Seconds")});
        for (const QJsonValue arm : table["arms"].toArray()) {
            if (!isStudyControl(arm["with"].toVariant().toStringList()))
                text += studyRowsOf(arm, isByChance);
        }
        if (table["verdicts"].isObject())
            text += studyVerdictsAsText(table);
        text += '\n';
    }
    return text + Tr::tr("p: paired permutation test against the engine alone, two-sided. d: Cohen's d.") + '\n' +
           Tr::tr("Ranked, Weighted: of the code that the failing tests run, the share with a score, and with a "
                  "feature's weight.") +
           '\n';
}

} // namespace faultline
