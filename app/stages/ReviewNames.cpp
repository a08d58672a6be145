#include "stages/ReviewNames.h"

#include "memory/NamesInText.h"
#include "support/Patterns.h"

#include <QRegularExpression>

namespace faultline {
namespace {

// A negation alone clears nothing: "total does not round" blames it.

/// As in "total is fine", but not "total does not work correctly".
bool praises(const QString& clause)
{
    static const QRegularExpression praise = inAnyCase(
        R"(\b(?:is|it's|are|was|were|looks?|seems?|works?|be|behaves?) (?:\w+ )?)"
        R"((?:fine|ok|okay|correct(?:ly)?|innocent|right|good|properly|as expected|unrelated|irrelevant|ruled out|a red herring)\W*$)"
        R"(|\b(?:works|checks out|can be (?:skipped|excluded|ignored))\W*$|\b(?:ist|sind) (?:in Ordnung|korrekt|unschuldig))"
        R"(|是正确的|是对的)");
    static const QRegularExpression reservation = inAnyCase(
        R"(\b(?:not|cannot|never|no longer|rarely|hardly|seldom|only|if|whether|doubt|fails?|nicht)\b|n't|不)");
    return clause.contains(praise) && !clause.contains(reservation);
}

/// As in "total is not the problem".
bool clearsWhatPrecedes(const QString& clause)
{
    static const QRegularExpression pattern = inAnyCase(
        R"((?:\bnot|n't|\bcannot|\bnever|\bunlikely|\bneither\b.*\b(?:is|are)) )"
        R"((?:(?:to|be|been|seem|appear|look|like|really|actually|even|likely) )*)"
        R"((?:(?:the|a|an|our|my) (?:\w+ )?(?:problem|cause|culprit|bug|issue|fault|reason|suspect|source)\b|at fault|to blame|)"
        R"(involved|responsible|relevant|related|guilty|broken|wrong|buggy|faulty|it$))"
        R"(|\bis unlikely\W*$|\bnothing to do with\b|\bhas no (?:bug|problem|fault))"
        R"(|\bnicht (?:das Problem|die Ursache|der Fehler|schuld|kaputt|betroffen)|不是(?:问题|原因)|没有?问题|没有?错|无关)");
    return clause.contains(pattern) || praises(clause);
}

/// As in "it is not in total".
bool clearsWhatFollows(const QString& clause)
{
    static const QRegularExpression pattern = inAnyCase(
        R"(^(?:(?:probably|definitely|certainly|so|please) )?(?:not|nor|neither|ignore|forget|exclude|skip|never mind|rather than)\b)"
        R"((?! (?:is|does|has|returns|fails)\b|\())"
        R"(|\brul(?:ed?|ing) out\b|\bnothing(?: is)? wrong\b|\bno (?:bug|problem|fault|issue) (?:in|with)\b)"
        R"(|\b(?:it|this|that|bug|problem|cause|fault|issue|culprit)(?:'s| is| was| can| does| lies)? ?(?:not|n't|'t))"
        R"((?: be| lie)?(?: (?:in|with|from|caused by)\b| \S+$))"
        R"(|\b(?:don't|do not) (?:suspect|blame|bother|worry|look|waste|think (?:it(?:'s| is)|.* (?:the (?:problem|cause|culprit)|at fault|to blame|wrong))))"
        R"(|\bdoubt (?:that )?(?:it(?:'s| is)|the \w+ is|.* is (?:the|at fault|to blame))|\bno (?:need|point|reason)\b|\bunlikely to be\b)"
        R"(|\bliegt nicht (?:an|in)\b|^nicht\b|排除|问题不在|^不是)");
    return clause.contains(pattern);
}

/// As in "I checked total, and it works".
bool refersBack(const QString& clause)
{
    static const QRegularExpression pronoun = inAnyCase(R"(^(?:it|they|that|which|both|es|sie)\b)");
    return clause.contains(pronoun) && clearsWhatPrecedes(clause);
}

/// `last` has the names of the clause before, and is given those of this sentence's last.
void addSentence(const QString& sentence, ReviewNames& names, QSet<QString>& last)
{
    static const QRegularExpression gap =
        inAnyCase(R"([,，、]|\s[-–—]\s|\s(?:and|or|und|oder)\s|\s(?=(?:rather than|nor)\s))");
    static const QRegularExpression loneName(R"(\A[`"']?[A-Za-z0-9_$.:#/]+(?:\(\))?[`"']?\z|\Aneither \S+\z)",
                                             QRegularExpression::CaseInsensitiveOption);
    QStringList clauses;
    for (const QString& part : sentence.split(gap))
        clauses << part.simplified();
    clauses.removeAll(QString());
    bool isListCleared = false;
    for (qsizetype index = 0; index < clauses.size(); ++index) {
        // A name by itself is an item of a list, which goes with the words before the list or after it.
        qsizetype end = index;
        while (end + 1 < clauses.size() && clauses[end].contains(loneName))
            ++end;
        const QString& clause = clauses[index];
        if (!clause.contains(loneName) || index == 0)
            isListCleared = clearsWhatFollows(clause);
        const bool isCleared = isListCleared || clearsWhatPrecedes(clauses[end]);
        last = refersBack(clause) ? last + namesIn(clause) : namesIn(clause);
        (isCleared ? names.cleared : names.suspected) += last;
        (isCleared ? names.suspected : names.cleared) -= last;
    }
}

} // namespace

ReviewNames ReviewNames::in(const QString& text)
{
    static const QRegularExpression end =
        inAnyCase(R"([.!?:](?=\s|$)|[;\n。；！？]|\s(?:but|because|so|aber|sondern|weil)\s|而是|但是)");
    ReviewNames names;
    QSet<QString> last;
    for (const QString& sentence : QString(text).replace(u'’', '\'').split(end))
        addSentence(sentence, names, last);
    return names;
}

ReviewNames::Mention ReviewNames::mentionOf(MethodRef method) const
{
    for (const bool isOfMethod : {true, false}) {
        for (const bool isCleared : {true, false}) {
            const QString name =
                (isOfMethod ? nameOfMethodAmong : nameOfOwnerAmong)(isCleared ? cleared : suspected, method);
            if (!name.isEmpty())
                return {name, isOfMethod, isCleared};
        }
    }
    return {};
}

} // namespace faultline
