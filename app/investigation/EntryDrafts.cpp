#include "investigation/EntryDrafts.h"

#include "stages/pinpoint/Clues.h"
#include "support/Text.h"

#include <QRegularExpression>

namespace faultline {
namespace {

/// One bug is thin evidence, so a draft moves code less than a rule does by default.
constexpr double draftFactor = 5;

/// The tests' class, which more failures will share than one test's name.
Rule ruleForFailuresLike(const Bug& bug)
{
    const Symptom& first = bug.symptoms().front();
    const TestCase& test = bug.evidence().tests[first.test];
    Rule rule;
    if (!bug.evidence().hasTestReport)
        rule.exception = first.trace.first().type;
    else
        rule.test = test.className.isEmpty() ? test.functionName() : test.className;
    return rule;
}

QString targetOf(MethodRef method)
{
    return method->isLooseCode ? method.file->path : recordNameOf(method);
}

} // namespace

Advice draftOnInnocent(const Bug& bug, const Suspect& suspect, Level level)
{
    const MethodRef method = suspect.method;
    Advice advice{level == Level::Class || level == Level::File ? PromptStep::Classes : PromptStep::Methods,
                  {},
                  ruleForFailuresLike(bug)};
    const QString test = bug.evidence().tests[bug.symptoms().front().test].functionName();
    // A rule knows nothing smaller than a method.
    if (level == Level::Line || (level == Level::Method && method->isLooseCode)) {
        const QString code = elided(method.file->lines(suspect.focusLine, suspect.focusLine).simplified(), 80);
        advice.text = Tr::tr("The line “%1” in %2 looked suspect when %3 failed, but was not the cause.")
                          .arg(code, targetOf(method), test);
        return advice;
    }
    const QString target = level == Level::Method  ? targetOf(method)
                           : level == Level::Class ? method.owner().name
                                                   : method.file->path;
    advice.text = Tr::tr("%1 looked suspect when %2 failed, but was not the cause.").arg(target, test);
    advice.rule.lower = {target};
    advice.rule.factor = draftFactor;
    return advice;
}

Advice draftOnCause(const Investigation& investigation)
{
    const Bug& bug = investigation.bug();
    const Cause& cause = investigation.clues()->cause;
    if (cause.kind != Cause::Change)
        return {PromptStep::Review, cause.summary, {.test = cause.test}};
    if (cause.lines.isEmpty())
        return {PromptStep::Review, cause.summary, ruleForFailuresLike(bug)};
    const SourceFile& file = bug.sources().file(cause.lines.first().file);
    const MethodRef method{&file, file.methodAt(cause.lines.first().line)};
    const QString test = bug.evidence().tests[bug.symptoms().front().test].functionName();
    Advice advice{PromptStep::Confirmation,
                  Tr::tr("Look at %1 first. A change there has broken %2 before.").arg(targetOf(method), test),
                  ruleForFailuresLike(bug)};
    advice.rule.raise = {targetOf(method)};
    advice.rule.factor = draftFactor;
    return advice;
}

Advice draftOnSolved(const SolvedRecord& record)
{
    static const QRegularExpression parameters(R"([\[(].*)");
    const QString test = record.facts.tests.value(0).remove(parameters);
    Advice advice{PromptStep::Confirmation, {}, {.test = test.contains('.') ? test.section('.', 0, -2) : test}};
    // Code outside methods has no name that a rule could use.
    for (const Fault& fault : record.faults)
        advice.rule.raise << (fault.method.isEmpty() || fault.method.contains('<') ? fault.file : fault.method);
    advice.rule.raise.removeDuplicates();
    advice.rule.factor = draftFactor;
    advice.text = Tr::tr("Look at %1 first. It was at fault in “%2”.").arg(firstFew(advice.rule.raise), record.title);
    return advice;
}

} // namespace faultline
