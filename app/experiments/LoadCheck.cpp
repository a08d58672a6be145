#include "experiments/LoadCheck.h"

#include "support/Text.h"
#include "support/Tr.h"

namespace faultline {
namespace {

/// The code around one line may swallow the failure.
constexpr qsizetype linesTried = 3;

} // namespace

void LoadCheck::check(const SourceFile& file, const Mutant& mutant, const QStringList& tests)
{
    Trial trial = m_baseline.trialOf(tests);
    if (isLoaded(file) || isBypassed(file) || m_tried.value(&file).contains(mutant.line) || trial.tests.isEmpty())
        return;
    if (const std::optional<Mutant> failure = deliberateFailureAt(file, mutant.begin)) {
        trial.changes.edit(m_workspace.projectFolder(), file, failure->appliedTo(file.text));
        trial.canBeSwappedIn = isInFunctionBody(file, failure->line);
        const QList<TrialResult> results = m_workspace.run({trial}, m_deadline, m_task);
        if (results.isEmpty())
            return;
        if (results[0].problem.contains(deliberateFailureMessage))
            noteLoaded(file);
        for (const auto& [name, result] : results[0].tests.asKeyValueRange()) {
            if (m_baseline.differs(name, result) || result.symptom.contains(deliberateFailureMessage))
                noteLoaded(file);
        }
        m_tried[&file] << mutant.line;
    }
}

bool LoadCheck::isBypassed(const SourceFile& file) const
{
    return !isLoaded(file) && m_tried.value(&file).size() >= linesTried;
}

QString LoadCheck::warning() const
{
    QStringList paths;
    for (const SourceFile* file : m_tried.keys()) {
        if (!isLoaded(*file))
            paths << file->path;
    }
    paths.sort();
    return paths.isEmpty()
               ? QString()
               : Tr::tr("Nothing is claimed about %1, as the failing tests did not notice an error that was "
                        "put there on purpose. They may load an installed or compiled copy of that code.")
                     .arg(firstFew(paths));
}

bool isInFunctionBody(const SourceFile& file, int line)
{
    const Method& method = file.methods[file.methodAt(line)];
    return !method.isLooseCode && line >= method.bodyLine;
}

} // namespace faultline
