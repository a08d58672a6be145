#include "memory/FailureFacts.h"

#include "support/Spans.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QRegularExpression>

namespace faultline {
namespace {

constexpr size_t failuresKept = 200;
constexpr int framesKept = 30;

QString withoutNumbers(const QString& message)
{
    static const QRegularExpression digits(R"(\d+)");
    return QString(message).remove(digits);
}

} // namespace

FailureFacts FailureFacts::of(const Bug& bug)
{
    FailureFacts facts;
    for (const Symptom& symptom : atMost(failuresKept, bug.symptoms())) {
        facts.tests << bug.evidence().tests[symptom.test].fullName();
        for (const Thrown& thrown : symptom.trace) {
            facts.exceptions << thrown.type;
            facts.messages << elided(thrown.message, 1000);
        }
        for (const ProjectFrame& frame : symptom.frames.mid(0, framesKept)) {
            facts.frames << frame.method.qualifiedName() << frame.method.file->path;
            if (!bug.isTestCode(frame.method))
                facts.productFrames << frame.method.qualifiedName();
        }
    }
    for (QStringList* list : {&facts.exceptions, &facts.messages, &facts.frames, &facts.productFrames}) {
        list->removeDuplicates();
        list->removeAll(QString());
    }
    return facts;
}

QString likeness(const FailureFacts& one, const FailureFacts& other)
{
    // A pasted trace has no test of its own, only a stand-in name with no class.
    for (const QString& test : one.tests) {
        if (test.contains('.') && other.tests.contains(test))
            return Tr::tr("%1 failed with that bug too").arg(test.section('.', -1));
    }
    if (!one.productFrames.isEmpty() && one.productFrames.first() == other.productFrames.value(0) &&
        one.exceptions.value(0) == other.exceptions.value(0))
        return Tr::tr("the same error came out of %1").arg(one.productFrames.first());
    const QString message = withoutNumbers(one.messages.value(0));
    if (wordsOf(message).size() >= 5 && message == withoutNumbers(other.messages.value(0)))
        return Tr::tr("its message was the same, numbers apart");
    return {};
}

QStringList wordsOf(const QString& text)
{
    static const QRegularExpression gap(R"(\W+)", QRegularExpression::UseUnicodePropertiesOption);
    QStringList words = text.toLower().split(gap, Qt::SkipEmptyParts);
    words.sort();
    words.removeDuplicates();
    return words;
}

} // namespace faultline
