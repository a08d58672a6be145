#include "help/Glossary.h"

#include "support/Tr.h"

namespace faultline {

RichText glossaryPage()
{
    const std::pair<QString, QString> terms[] = {
        {Tr::tr("Failure", "glossary"), Tr::tr("A test that failed, with its message and its stack trace.")},
        {Tr::tr("Fault", "glossary"), Tr::tr("The code that is wrong. One fault can cause many failures.")},
        {Tr::tr("Group", "glossary"),
         Tr::tr("Failures that probably have one cause. A group can be ranked by itself.")},
        {Tr::tr("Suspect", "glossary"), Tr::tr("A line, method, class or file that may hold the fault.")},
        {Tr::tr("Chance", "glossary"),
         Tr::tr("How often the fault was in a suspect like this one, on bugs whose fix is known. It is always a "
                "percentage. On a project that is unlike those, it can be too high.")},
        {Tr::tr("Score", "glossary"),
         Tr::tr("What a formula such as Ochiai makes of the coverage. It orders suspects, but is no chance.")},
        {Tr::tr("Heat", "glossary"),
         Tr::tr("The colour of a chance or a score. The same chance has the same colour on every page.")},
        {Tr::tr("Guess", "glossary"), Tr::tr("The first suspect of a ranking. No test has been run to check it.")},
        {Tr::tr("Proof", "glossary"),
         Tr::tr("An experiment has shown the cause, as when undoing one change mends the failing tests.")},
        {Tr::tr("Per-test coverage", "glossary"), Tr::tr("A record of which lines each test ran. Run Tests makes it.")},
        {Tr::tr("Spectrum", "glossary"),
         Tr::tr("That record as a table of lines and tests, with each test's outcome.")},
        {Tr::tr("Bug review", "glossary"), Tr::tr("The first stage. It says what failed, and how.")},
        {Tr::tr("Condensation", "glossary"),
         Tr::tr("The second stage. It narrows the code down to a few classes and methods.")},
        {Tr::tr("Confirmation", "glossary"), Tr::tr("The third stage. It puts the suspects in order and gives reasons. "
                                                    "Despite its name, its result is a guess.")},
        {Tr::tr("Pinpoint", "glossary"), Tr::tr("The experiments that test a guess: other orders of the tests, earlier "
                                                "commits, and small changes to the code.")},
        {Tr::tr("Mutant", "glossary"),
         Tr::tr("A small change to one line. If it mends the failing tests, the fault is probably there.")},
        {Tr::tr("Sandbox", "glossary"),
         Tr::tr("Where experiments run. Changed code cannot alter your files from there.")},
        {Tr::tr("MemFL", "glossary"),
         Tr::tr("A method in which a language model goes through the three stages, with the project's memory.")},
        {Tr::tr("Static memory", "glossary"),
         Tr::tr("Summaries of the project and of its classes. They are on the Memory page, under Summaries.")},
        {Tr::tr("Dynamic memory", "glossary"),
         Tr::tr("Advice from solved bugs. Each piece is an entry, which has no effect until a person approves it.")},
        {Tr::tr("Solved bug", "glossary"), Tr::tr("A past failure with its fault and its fix. Entries are learned from "
                                                  "solved bugs, and homework is made of them.")},
    };
    RichText page;
    for (const auto& [term, meaning] : terms) {
        page.heading(term);
        page.paragraph(meaning);
    }
    return page;
}

} // namespace faultline
