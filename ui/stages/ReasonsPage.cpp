#include "stages/ReasonsPage.h"

#include "support/Tr.h"

namespace faultline {
namespace {

// In log-odds: evidence that makes a suspect three times as likely as its average rival, and a third more likely.
constexpr double strongWeight = 1.1;
constexpr double notableWeight = 0.3;

void describeWeights(RichText& page, QList<Contribution> contributions)
{
    std::ranges::stable_sort(contributions, std::greater(),
                             [](const Contribution& each) { return std::abs(each.weight); });
    std::array<QStringList, 3> kinds;
    for (const Contribution& each : std::as_const(contributions)) {
        if (std::abs(each.weight) >= notableWeight)
            kinds[each.weight < 0 ? 2 : size_t(each.weight < strongWeight)] << each.title;
    }
    if (std::ranges::all_of(kinds, &QStringList::isEmpty))
        return;
    page.heading(Tr::tr("What the ranking weighed"));
    const std::array sentences = {Tr::tr("Strongly for it: %1."), Tr::tr("For it: %1."), Tr::tr("Against it: %1.")};
    for (size_t kind = 0; kind < kinds.size(); ++kind) {
        if (!kinds[kind].isEmpty())
            page.paragraph(sentences[kind].arg(kinds[kind].join("; ")));
    }
}

} // namespace

void describeSuspect(RichText& page, const Results& results, const Suspect& suspect)
{
    // A long name with its class would be broken in the middle of a word.
    const QString name = shownNameOf(suspect);
    const bool isSplit = suspect.level <= Level::Line && name.endsWith('.' + suspect.method->name);
    page.title(isSplit ? suspect.method->name : name);
    if (isSplit)
        page.note(Tr::tr("in %1").arg(name.chopped(suspect.method->name.size() + 1)));
    const QString rank = (suspect.isTied ? Tr::tr("Tied for rank %1") : Tr::tr("Rank %1")).arg(suspect.rank);
    const QString number = results.scale(suspect.level).describe(suspect.score);
    page.link(linkTo(suspect.place()));
    page.note(number.isEmpty() ? rank : rank + " · " + number);
    if (suspect.level > Level::Line)
        page.note(Tr::tr("It scores as its best method, %1.").arg(suspect.method->name));
}

void describeReasons(RichText& page, const Results& results, const Suspect& suspect, const QString& heading)
{
    page.heading(heading);
    bool isAtMethod = false;
    for (const Reason& reason : results.confirmation().reasons(suspect)) {
        // They come last, so one heading can say what each of them repeats.
        const bool isOfMethod = !reason.methodsText.isEmpty();
        if (isOfMethod && !std::exchange(isAtMethod, true))
            page.note(Tr::tr("Of its method, %1:").arg(suspect.method->name));
        page.paragraph(isOfMethod ? reason.methodsText : reason.text, reason.links);
    }
    describeWeights(page, results.confirmation().contributions(suspect));
}

} // namespace faultline
