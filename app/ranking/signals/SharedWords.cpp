#include "ranking/signals/SharedWords.h"

#include "ranking/signals/LikelyFiles.h"
#include "ranking/signals/Vocabulary.h"
#include "support/Folders.h"
#include "support/Tr.h"

#include <set>

namespace faultline {
namespace {

using Spellings = std::set<std::string>;

constexpr size_t wordsQuoted = 3;

Spellings spellingsOf(const QString& text)
{
    const std::vector<std::string> words = Vocabulary::spell(text.toStdString());
    return {words.begin(), words.end()};
}

Spellings spellingsOf(std::span<const Token> tokens)
{
    Spellings words;
    for (const Token& token : tokens) {
        for (std::string& word : token.isOperator() ? std::vector<std::string>() : Vocabulary::spell(token.text))
            words.insert(std::move(word));
    }
    return words;
}

Spellings spellingsOf(const SearchSpace& space, const Symptom& symptom, SharedWords::Source source)
{
    const MethodRef test = symptom.testMethod;
    if (source == SharedWords::TestName)
        return spellingsOf(space.bug.evidence().tests[symptom.test].name);
    if (source == SharedWords::Message)
        return spellingsOf(symptom.rootCause().message.left(400));
    return test ? spellingsOf(onLines(test.file->tokens, test->line, test->endLine)) : Spellings();
}

/// "cart" for "test_cart.py" and for "CartTest.java".
QString subjectOf(const SourceFile& test)
{
    static const QRegularExpression mark(R"(\A(?:tests?|tst)|(?:tests?|spec)\z)");
    return moduleKeyOf(test.path).remove(mark);
}

/// Any two pieces of code share some of these.
bool isCommon(const std::string& word)
{
    static const Spellings common = {"and",  "are",  "err",  "false",     "for",   "from",   "int", "len",
                                     "new",  "nil",  "none", "not",       "null",  "result", "str", "string",
                                     "that", "this", "true", "undefined", "value", "with"};
    return word.size() < 3 || common.contains(word);
}

} // namespace

Reason SharedWords::operator()(int method, int line) const
{
    const MethodRef code = space.methods[method].method;
    const Spellings own =
        part == Name ? spellingsOf(code.calledName())
        : line >= 0 || code->isLooseCode
            ? spellingsOf(space.itemsOf(line >= 0 ? line : space.methods[method].begin, &SourceFile::tokens))
            : spellingsOf(onLines(code.file->tokens, code->line, code->endLine));
    std::vector<std::string> best;
    const Symptom* sharer = nullptr;
    float most = 0;
    for (const Symptom* symptom : space.symptoms) {
        std::vector<std::string> shared;
        std::ranges::set_intersection(own, spellingsOf(space, *symptom, source), std::back_inserter(shared));
        // A word that another of these reasons gives is not given again.
        const Spellings told = source == TestCode                   ? spellingsOf(space, *symptom, TestName)
                               : source == TestName && part == Code ? spellingsOf(code->name)
                                                                    : Spellings();
        std::erase_if(shared, [&](const std::string& word) {
            return isCommon(word) || told.contains(word) || weightOf(word) <= 0;
        });
        std::ranges::stable_sort(shared, std::greater(), weightOf);
        shared.resize(std::min(shared.size(), wordsQuoted));
        float weight = 0;
        for (const std::string& word : shared)
            weight += weightOf(word);
        if (weight > most && space.isRunBy(method, *symptom)) {
            most = weight;
            best = shared;
            sharer = symptom;
        }
    }
    if (!sharer || (part == Name && code->isLooseCode && !code->isData))
        return {};
    QStringList quoted;
    for (const std::string& word : best)
        quoted << Tr::tr("“%1”").arg(QString::fromStdString(word));
    const QString sentence = part == Name         ? Tr::tr("Its name shares %1 with a failing test's name")
                             : source == TestName ? Tr::tr("Its code shares %1 with a failing test's name")
                             : source == Message  ? Tr::tr("Its code shares %1 with a failure's message")
                                                  : Tr::tr("Its code shares %1 with a failing test's code");
    return {sentence.arg(quoted.join(", ")), {space.linkToTest(*sharer)}};
}

Reason describeNamesakeTest(const SearchSpace& space, int method)
{
    const SourceFile& file = *space.methods[method].method.file;
    for (const Symptom* symptom : space.symptoms) {
        if (symptom->testMethod && subjectOf(*symptom->testMethod.file) == moduleKeyOf(file.path))
            return {Tr::tr("A failing test is in %1, which is named after %2")
                        .arg(fileNameOf(symptom->testMethod.file->path), file.classes[0].name),
                    {space.linkToTest(*symptom)}};
    }
    return {};
}

} // namespace faultline
