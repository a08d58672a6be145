#include "cli/SolvedBugOptions.h"
#include "evaluation/Training.h"
#include "support/Tr.h"

namespace faultline {
namespace {

ExitStatus train(const Invocation& invocation)
{
    const int seed = invocation.number("seed", 0);
    const QStringList without = familiesLeftOut(invocation);
    const QString out = invocation.outputFile("out");
    std::vector<SolvedBug> bugs = solvedBugsFrom(invocation);
    const std::vector<int> leftOut = bugsNamed(bugs, invocation.list("leave-out"));
    for (auto bug = leftOut.rbegin(); bug != leftOut.rend(); ++bug)
        bugs.erase(bugs.begin() + *bug);

    const Task task = invocation.progress();
    const std::vector<TrainingExample> examples = gatherExamples(bugs, without, true, task);
    std::vector<const TrainingExample*> all;
    for (const TrainingExample& example : examples)
        all.push_back(&example);
    const std::shared_ptr<const Ranker> ranker = trainRanker(all, seed, task);
    ranker->save(out);
    invocation.print(Tr::tr("Wrote %1, trained on %n bug(s) of %2.", nullptr, int(bugs.size()))
                         .arg(out, ranker->projects.join(", ")) +
                     '\n');
    return Answered;
}

} // namespace

Command trainCommand()
{
    const QList<QCommandLineOption> options = {
        {"out", Tr::tr("The ranker file to write."), Tr::tr("file")},
        {"leave-out", Tr::tr("Projects or bugs not to learn from, separated by commas."), Tr::tr("names")},
        {"seed", Tr::tr("The same bugs and seed give the same ranker; 1 by default."), Tr::tr("number"), "1"},
    };
    return {"train", Tr::tr("[FOLDER...] --out FILE"), Tr::tr("Learn a ranker from solved bugs."),
            solvedBugOptions() + options, train};
}

} // namespace faultline
