#include "triage/Answer.h"

#include "investigation/saving/ReceivedFolder.h"
#include "stages/Dismissals.h"
#include "stages/pinpoint/ClueText.h"
#include "support/Folders.h"
#include "support/Text.h"
#include "support/Tr.h"

namespace faultline {
namespace {

TriageAnswer answerFromClues(const Clues& clues)
{
    // Apply writes the first fix, so the answer must tell of that one.
    const auto origin = clues.fixes.value(0).origin;
    const QString fix = clues.fixes.isEmpty() || (clues.cause && origin == TestedFix::Revert)
                            ? QString()
                            : describe(clues.fixes.first());
    if (clues.cause && origin != TestedFix::Typed)
        return {TriageAnswer::Proven, (clues.cause.summary + ' ' + fix).trimmed()};
    return {TriageAnswer::TestedFix, fix};
}

QString describeGuess(const Results& results, Level level)
{
    const std::vector<Suspect>& suspects = results.suspects(level);
    const Suspect& first = suspects.front();
    const ScoreScale& scale = results.scale(level);
    const QString name = elided(shownNameOf(first), 80);
    const QString place = linkTo(first.place()).text;
    // The chance is the method's, so none of its lines is named.
    const QString what = level == Level::Line ? Tr::tr("%1 in %2").arg(place, name)
                                              : Tr::tr("%1 in %2").arg(name, fileNameOf(first.file()));
    const QString number = scale.textOf(first.score);
    QStringList sentences;
    if (scale.formula())
        sentences << Tr::tr("%1, with the %2 score %3.").arg(what, scale.formula()->name, number);
    else
        sentences << (scale.hasChances() ? Tr::tr("%1, with a chance of %2.").arg(what, number)
                                         : Tr::tr("%1.").arg(what));
    if (const auto rivals = std::ranges::upper_bound(suspects, 1, {}, &Suspect::rank) - suspects.begin() - 1;
        rivals > 0)
        sentences << Tr::tr("It ties with %n other(s).", nullptr, int(rivals));
    if (const auto confidence = results.confirmation().confidence(level); confidence && confidence->isWeak())
        sentences << Tr::tr("The evidence is weak.");
    return sentences.join(' ');
}

} // namespace

TriageAnswer answerOf(const Investigation& investigation, const Results& results, Level level)
{
    if (const QString why = investigation.whyNoSuspects(); !why.isEmpty())
        return {investigation.isPassingRun() ? TriageAnswer::Passing : TriageAnswer::None, why};
    const Clues* clues = investigation.clues();
    if (clues && (clues->cause || !clues->fixes.isEmpty())) {
        TriageAnswer answer = answerFromClues(*clues);
        if (const Suspect* best = results.bestLine();
            best && !results.proven.isEmpty() && !dismissalsOf(*best, results.dismissed).isEmpty())
            answer.text += ' ' + Tr::tr("You have ruled this code out, which is why it ranks last.");
        return answer;
    }
    // A class or a file has no chance of its own.
    if (level > Level::Line || results.suspects(level).empty())
        level = results.suspects(Level::Method).empty() ? Level::Line : Level::Method;
    if (results.suspects(level).empty() || results.suspects(level).front().score == 0)
        return {TriageAnswer::None, Tr::tr("Nothing singles out any code."), TriageAnswer::RunTests};

    const QString guess = describeGuess(results, level);
    if (isReceived(results.bug().sources().folder()))
        return {TriageAnswer::Guess,
                guess + ' ' + Tr::tr("Testing it takes the project, which a saved file does not have.")};
    if (clues && clues->seconds > 0)
        return {TriageAnswer::Guess,
                guess + ' ' + Tr::tr("Pinpoint has proven nothing, so read the code and try a change."),
                TriageAnswer::TryEdit};
    if (!results.bug().evidence().hasPerTestCoverage())
        return {TriageAnswer::Guess, guess + ' ' + Tr::tr("A run that records coverage would sharpen it."),
                TriageAnswer::RunTests};
    return {TriageAnswer::Guess, guess + ' ' + Tr::tr("Nothing is proven yet."), TriageAnswer::FindCause};
}

} // namespace faultline
