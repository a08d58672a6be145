#include "stages/FailurePage.h"

#include "stages/Review.h"
#include "support/Tr.h"

namespace faultline {
namespace {

constexpr int maxFramesShown = 30;

void linkToMethod(RichText& page, MethodRef method, int line)
{
    const Location location{method.file->path, line};
    page.link({method->name, location}, linkTo(location).text);
}

} // namespace

void describeTest(RichText& page, const Bug& bug, int test)
{
    const TestCase& testCase = bug.evidence().tests[test];
    // Parameters would be broken in the middle of a word.
    const qsizetype end = std::max<qsizetype>(0, testCase.name.indexOf('['));
    page.title(end > 0 ? testCase.name.left(end) : testCase.name);
    if (end > 0)
        page.paragraph(testCase.name.mid(end));
    if (!testCase.className.isEmpty())
        page.note(testCase.className);
    const Symptom* symptom = bug.symptomOf(test);
    if (!symptom)
        return;
    const Thrown& thrown = symptom->trace.first();
    page.paragraph(thrown.type.isEmpty() ? describe(symptom->kind) : describe(symptom->kind) + " · " + thrown.type);
    if (!symptom->expected.isEmpty() || !symptom->actual.isEmpty())
        page.comparison(Tr::tr("Expected"), symptom->expected, Tr::tr("Actual"), symptom->actual);
    else if (!thrown.message.isEmpty())
        page.code(thrown.message);
    if (symptom->trace.size() > 1) {
        page.heading(Tr::tr("Root cause"));
        page.code(symptom->rootCause().type + ": " + symptom->rootCause().message);
    }
}

void describePlaces(RichText& page, const Symptom& symptom)
{
    page.heading(Tr::tr("Frames in the project"));
    for (const ProjectFrame& frame : symptom.frames.mid(0, maxFramesShown))
        linkToMethod(page, frame.method, frame.line);
    if (symptom.frames.isEmpty())
        page.note(Tr::tr("The report gives none."));
    page.heading(Tr::tr("The test and its helpers"));
    if (!symptom.testMethod)
        return page.note(Tr::tr("It was not found in the project."));
    for (const MethodRef method : QList{symptom.testMethod} + symptom.helpers)
        linkToMethod(page, method, method->line);
}

Location placeOfFailure(const Symptom& symptom)
{
    if (const MethodRef test = symptom.testMethod)
        return {test.file->path, symptom.failingLine ? symptom.failingLine : test->line};
    return symptom.frames.isEmpty() ? Location() : symptom.frames.first().location();
}

QString reportedTextOf(const TestCase& test)
{
    constexpr qsizetype longestShown = 20000;
    QStringList texts;
    for (const Failure& failure : test.failures.mid(0, 3))
        texts << (failure.text.trimmed().isEmpty() ? failure.message : failure.text).left(longestShown).trimmed();
    return texts.join("\n\n");
}

} // namespace faultline
