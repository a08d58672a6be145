#include "evaluation/Plots.h"

#include "evaluation/EvaluationReport.h"
#include "evaluation/Metrics.h"
#include "investigation/ModelUsage.h"
#include "stages/pinpoint/Clues.h"
#include "support/Folders.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <map>

namespace faultline {

namespace {

constexpr size_t leaders = 5;

/// Follows some methods through a row of rankings.
class RankPlot {
public:
    RankPlot(const Investigation& investigation, MethodRef chosen, const QString& xTitle, const QString& note)
        : plot{note, Plot::Ranks, xTitle, Tr::tr("Rank")}
    {
        for (const Suspect& suspect : rankSuspects(investigation.confirmation()->methods(), Level::Method, true)) {
            if (size_t(m_methods.size()) < leaders || suspect.method == chosen) {
                m_methods << suspect.method;
                plot.series << Plot::Series{{suspect.name(), suspect.place()}};
            }
        }
        if (m_methods.isEmpty())
            plot.note = investigation.whyNoSuspects();
    }

    /// A method that is not in the list counts as last.
    void add(const QString& category, const std::vector<ScoredMethod>& methods)
    {
        const std::vector<Suspect> ranked = rankSuspects(methods, Level::Method, true);
        plot.categories << category;
        for (qsizetype index = 0; index < m_methods.size(); ++index) {
            const auto found = std::ranges::find(ranked, m_methods[index], &Suspect::method);
            plot.series[index].values << (found == ranked.end() ? int(ranked.size()) + 1 : found->rank);
        }
    }

    Plot plot;

private:
    QList<MethodRef> m_methods;
};

/// The stages, and then Pinpoint if it has run, with what each asked of a model.
QList<Transcript> addSteps(Plot& plot, const Investigation& investigation)
{
    QList<Transcript> transcripts;
    for (const Stage stage : allStages) {
        plot.categories << nameOf(stage);
        plot.stages << stage;
        transcripts << (investigation.opinion(stage) ? investigation.opinion(stage)->transcript : Transcript());
    }
    if (investigation.clues()) {
        plot.categories << Tr::tr("Pinpoint");
        plot.stages << Stage::Confirmation;
        transcripts << investigation.clues()->transcript;
    }
    return transcripts;
}

Plot accuracyPlot(const QString& note, const QString& yTitle, std::span<const int> cuts)
{
    Plot plot{note, Plot::Bars, Tr::tr("The fault is among the first"), yTitle};
    for (const int cut : cuts)
        plot.categories << QString::number(cut);
    return plot;
}

} // namespace

Plot plotFormulas(const Investigation& investigation, MethodRef chosen)
{
    if (!investigation.bug().evidence().hasSpectrum())
        return {Tr::tr("The formulas need per-test coverage of a failing test.")};
    RankPlot ranks(investigation, chosen, Tr::tr("Formula"),
                   Tr::tr("Where each formula puts the leading methods. Methods that tie share a rank."));
    for (const Formula& formula : formulas())
        ranks.add(formula.name, assessByFormula(investigation.bug(), formula)->methods());
    ranks.add(Tr::tr("Your ranking"), investigation.confirmation()->methods());
    return ranks.plot;
}

Plot plotStages(const Investigation& investigation, MethodRef chosen)
{
    const Condensation* condensation = investigation.condensation();
    if (!condensation)
        return {Tr::tr("A bare formula has no stages. Choose another engine.")};
    RankPlot ranks(
        investigation, chosen, Tr::tr("Step"),
        Tr::tr("How the leading methods moved as evidence, rules, memory, a model and your own verdicts came in."));
    if (investigation.bug().evidence().hasSpectrum())
        ranks.add(Tr::tr("Coverage alone"), assessByFormula(investigation.bug(), formulas().front())->methods());
    ranks.add(Tr::tr("All evidence"), investigation.assessment().methods());
    std::vector<ScoredMethod> reviewed;
    std::ranges::transform(investigation.candidates(), std::back_inserter(reviewed), &Candidate::scored);
    ranks.add(nameOf(Stage::Review), reviewed);
    ranks.add(nameOf(Stage::Condensation), inOrderOfStanding(*condensation));
    ranks.add(nameOf(Stage::Confirmation), investigation.confirmation()->methods());
    return ranks.plot;
}

Plot plotFunnel(const Investigation& investigation)
{
    const Condensation* condensation = investigation.condensation();
    if (!condensation)
        return {Tr::tr("A bare formula has no stages. Choose another engine.")};
    Plot plot{Tr::tr("How much code is left after each step of condensation."),
              Plot::Bars,
              Tr::tr("Step"),
              Tr::tr("Count"),
              {Tr::tr("Reached"), Tr::tr("First cut"), Tr::tr("Second cut"), Tr::tr("Shortlist"), Tr::tr("Kept")},
              {{{Tr::tr("Classes")}}, {{Tr::tr("Methods")}}}};
    for (int steps = 0; steps <= Condensation::classSteps; ++steps) {
        double methods = 0;
        for (const Condensation::ClassEntry& entry : condensation->classes)
            methods += entry.stepsSurvived >= steps ? double(entry.methods.size()) : 0;
        plot.series[0].values << condensation->classesAfter(steps);
        plot.series[1].values << methods;
    }
    const auto isKept = [&](int method) { return condensation->methods[method].standing == Standing::Kept; };
    plot.series[0].values << double(std::ranges::count_if(
        condensation->classes, [&](const auto& entry) { return std::ranges::any_of(entry.methods, isKept); }));
    plot.series[1].values << condensation->keptMethods();
    plot.stages.fill(Stage::Condensation, plot.categories.size());
    return plot;
}

Plot plotTime(const Investigation& investigation)
{
    Plot plot{.note = Tr::tr("The time spent on each stage since this investigation was opened."),
              .xTitle = Tr::tr("Stage"),
              .yTitle = Tr::tr("Seconds"),
              .decimals = 3};
    Plot::Series own{{Tr::tr("Faultline")}};
    Plot::Series waiting{{Tr::tr("The model")}};
    for (const Transcript& transcript : addSteps(plot, investigation))
        waiting.values << transcript.seconds;
    for (const Stage stage : allStages)
        own.values << investigation.secondsOf(stage);
    if (investigation.clues())
        own.values << std::max(0.0, investigation.clues()->seconds - waiting.values.last());
    plot.series << own;
    if (std::ranges::max(waiting.values) > 0)
        plot.series << waiting;
    return plot;
}

Plot plotCost(const Investigation& investigation)
{
    Plot plot{.xTitle = Tr::tr("Stage"),
              .yTitle = Tr::tr("Tokens"),
              .series = {{{Tr::tr("Prompts")}}, {{Tr::tr("Replies")}}}};
    Transcript all;
    for (const Transcript& transcript : addSteps(plot, investigation)) {
        plot.series[0].values << double(transcript.usage().promptTokens);
        plot.series[1].values << double(transcript.usage().replyTokens);
        all += transcript;
    }
    if (all.exchanges.isEmpty())
        return {Tr::tr("No model was asked, so this investigation cost nothing.")};
    plot.note = describe(all.usage(), all.seconds);
    return plot;
}

Plot plotMemory(const Replays& replays, const QList<Entry>& entries, const Task& task)
{
    if (replays.empty())
        return {Tr::tr("This project has no solved bug yet. Record one with This Is the Bug.")};
    // An entry often moves a fault by a single place.
    constexpr std::array cuts = {1, 2, 3, 4, 5, 10};
    Plot plot = accuracyPlot(Tr::tr("%n solved bug(s), ranked again with the rules of the approved entries. No entry "
                                    "counts for a bug that it was learned from.",
                                    nullptr, int(replays.size())),
                             Tr::tr("Solved bugs"), cuts);
    plot.series = {{{Tr::tr("Without memory")}, QList<double>(cuts.size())},
                   {{Tr::tr("With memory")}, QList<double>(cuts.size())}};
    for (const auto& replay : replays) {
        task.throwIfCancelled();
        QList<Entry> fair = entries;
        fair.removeIf([&](const Entry& entry) { return entry.origin.bugs.contains(replay->id); });
        for (const int withMemory : {0, 1}) {
            const int rank = replay->rankWith(withMemory ? approvedAmong(fair) : QList<ApprovedEntry>());
            for (int cut = 0; cut < int(cuts.size()); ++cut) {
                if (rank > 0 && rank <= cuts[cut])
                    plot.series[withMemory].values[cut] += 1;
            }
        }
    }
    return plot;
}

Plot plotEvaluations(const QStringList& paths)
{
    if (paths.isEmpty())
        return {Tr::tr("Open one or more runs that faultline-cli evaluate --save has written.")};
    Plot plot = accuracyPlot(Tr::tr("The share of bugs found, in each run that was opened."),
                             Tr::tr("Per cent of bugs"), topCuts);
    plot.decimals = 1;
    for (const QString& path : paths) {
        std::map<std::pair<Level, EvidenceShown>, std::vector<ScoredBug>> tables;
        for (const ScoredBug& trial : readEvaluation(path))
            tables[{trial.level, trial.shown}].push_back(trial);
        for (const auto& [key, trials] : tables) {
            const Metrics metrics = metricsOf(trials);
            Plot::Series series{{QStringList{fileNameOf(path), levelIds()[int(key.first)], shownIds()[int(key.second)],
                                             Tr::tr("%n bug(s)", nullptr, metrics.bugs)}
                                     .join(" · ")}};
            for (const double found : metrics.top)
                series.values << 100 * found / metrics.bugs;
            plot.series << series;
        }
    }
    return plot;
}

} // namespace faultline
