#include "evaluation/GroupStudy.h"

#include "investigation/RankedGroups.h"
#include "support/Tr.h"

#include <QJsonArray>

namespace faultline {

namespace {

/// One program's, at one level.
struct Ranks {
    int groups = 0;
    /// For each fault: in the one list, and at best in a group's. 0 is a miss.
    std::vector<std::pair<int, int>> faults;
};

Ranks ranksIn(const SolvedBug& solved, const StageInputs& inputs, Level level, const Task& task)
{
    Investigation whole(solved.open(task), inputs);
    whole.run(Stage::Confirmation, task);
    const std::vector<Suspect> together = whole.confirmation()->suspects(level, 0, task);
    const std::vector<RankedGroup> groups = rankGroups(whole, level, 0, task);
    Ranks ranks{int(groups.size())};
    for (const Fault& fault : solved.faults) {
        const SolvedBug alone{.faults = {fault}};
        int best = 0;
        for (const RankedGroup& group : groups) {
            if (const int rank = worstCaseRank(group.suspects, alone))
                best = best ? std::min(best, rank) : rank;
        }
        ranks.faults.emplace_back(worstCaseRank(together, alone), best);
    }
    return ranks;
}

QJsonObject tableOf(const std::vector<Ranks>& all, Level level)
{
    QJsonArray rows;
    int faults = 0;
    int groups = 0;
    for (const Ranks& ranks : all) {
        faults += int(ranks.faults.size());
        groups += ranks.groups;
    }
    for (const int cut : {1, 3, 5}) {
        int foundTogether = 0;
        int foundWithSameEffort = 0;
        int foundGrouped = 0;
        for (const Ranks& ranks : all) {
            for (const auto& [together, apart] : ranks.faults) {
                if (together > 0 && together <= cut)
                    ++foundTogether;
                if (together > 0 && together <= cut * ranks.groups)
                    ++foundWithSameEffort;
                if (apart > 0 && apart <= cut)
                    ++foundGrouped;
            }
        }
        rows << QJsonObject{{"top", cut},
                            {"together", foundTogether},
                            {"togetherSameEffort", foundWithSameEffort},
                            {"grouped", foundGrouped}};
    }
    return {{"level", levelIds()[int(level)]},
            {"bugs", int(all.size())},
            {"faults", faults},
            {"groups", groups},
            {"found", rows}};
}

} // namespace

QJsonObject studyGroups(const std::vector<SolvedBug>& all, const EvaluationSettings& settings, const Task& task)
{
    const std::vector<SolvedBug> bugs = onlyNamed(all, settings.only);
    QJsonArray tables;
    for (const Level level : settings.levels) {
        std::vector<Ranks> ranks;
        for (const SolvedBug& solved : bugs) {
            ranks.push_back(ranksIn(solved, {settings.ranking}, level, task.silenced()));
            task.report(Tr::tr("Ranked %1 of %2 bugs").arg(ranks.size()).arg(bugs.size()));
        }
        tables << tableOf(ranks, level);
    }
    return {{"version", 1}, {"tables", tables}};
}

QString groupStudyAsText(const QJsonObject& study)
{
    QString text;
    for (const QJsonValue table : study["tables"].toArray()) {
        text += Tr::tr("Level: %1. Programs: %2. Faults: %3. Groups: %4.")
                    .arg(table["level"].toString())
                    .arg(table["bugs"].toInt())
                    .arg(table["faults"].toInt())
                    .arg(table["groups"].toInt()) +
                '\n';
        for (const QJsonValue row : table["found"].toArray())
            text += Tr::tr("Top-%1: %2 in the one list, %3 if it is read as far as all groups' lists, %4 in the "
                           "groups' lists.")
                        .arg(row["top"].toInt())
                        .arg(row["together"].toInt())
                        .arg(row["togetherSameEffort"].toInt())
                        .arg(row["grouped"].toInt()) +
                    '\n';
    }
    return text;
}

} // namespace faultline
