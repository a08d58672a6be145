#include "teaching/Lessons.h"

#include "support/Tr.h"

namespace faultline {

namespace {

using enum PageId;

Lesson spectrum()
{
    const QString fines = "lending/fines.py";
    return {
        Tr::tr("How a Spectrum Finds a Bug"),
        "lending",
        {{Tr::tr("Two of this library's tests fail. Each column is a test, each row a line of code, and a dot says "
                 "that the test ran the line. This table is called a spectrum."),
          {},
          Spectrum,
          {fines, 16}},
         {Tr::tr("Four counts sum up a line: the failing (ef) and passing (ep) tests that ran it, and the failing (nf) "
                 "and passing (np) tests that did not. Both failing tests ran line 16. Why does it not score 1?"),
          Tr::tr("Many passing tests ran it too. A formula rewards a line for the failing tests that ran it, and "
                 "doubts it for every passing one."),
          Spectrum,
          {fines, 16}},
         {Tr::tr("Choose a few lines and watch the formula on the right. Then try another formula. What must be true "
                 "of a line for it to score 0?"),
          Tr::tr("No failing test ran it, as with line 17. Code that did not run cannot have caused the failure."),
          Spectrum,
          {fines, 18}},
         {Tr::tr("Now read the lines with the highest score, and the function's description. Choose the line that you "
                 "blame, and press Check."),
          Tr::tr("Line 21 subtracts GRACE_DAYS where it should subtract FIRST_WEEK_DAYS. The spectrum led you to two "
                 "lines; reading them did the rest."),
          Spectrum,
          {fines, 14},
          {},
          {fines, 21},
          true}}};
}

Lesson pitfalls()
{
    const QString marks = "marks.py";
    return {Tr::tr("When a Spectrum Misleads"),
            "marks",
            {{Tr::tr("Ties. Lines 8 and 9 have the same score, by every formula. Could another test tell them apart?"),
              Tr::tr("Hardly. Whatever runs one goes on to the other, so their counts are equal. It takes other "
                     "evidence, such as the mutants of Pinpoint."),
              Spectrum,
              {marks, 8}},
             {Tr::tr("Luck. The test whole_average runs line 9 and passes. Choose its column and switch it off. What "
                     "happens to line 9, and why?"),
              Tr::tr("It rises. Line 9 is wrong, as // drops the fraction, but this test's average has none. A test "
                     "that passes by luck vouches for faulty code."),
              Spectrum,
              {marks, 9}},
             {Tr::tr("Two faults. Press Reset. The lines at the top are innocent. Why do they lead? Switch one failing "
                     "test off to find out."),
              Tr::tr("Each test fails for a fault of its own, so only the code that both pass through is run by every "
                     "failure. The second fault is line 15, where > should be >=."),
              Spectrum,
              {marks, 21},
              {},
              {marks, 15}},
             {Tr::tr("So Faultline sorts failures into groups that probably share a cause. Choose a group beside "
                     "Failures, and it is ranked as if the other tests had not run."),
              {},
              Triage,
              {marks, 21}}}};
}

Lesson stages()
{
    const QString tariff = "src/main/java/parcels/Tariff.java";
    return {Tr::tr("The Three Stages"),
            "parcels",
            {{Tr::tr("Bug review asks what went wrong. On the right are the failure, its values and links to the test. "
                     "You can edit the review: a method that you name there ranks higher."),
              {},
              Triage,
              {tariff, 1},
              Stage::Review},
             {Tr::tr("Condensation cuts the code down to a few classes, and then to a few methods. Untick a class and "
                     "press Finish the Ranking. Is the class gone?"),
              Tr::tr("No, it moves to the end of the list. A wrong cut can delay you, but cannot hide the bug."),
              Triage,
              {tariff, 1},
              Stage::Condensation},
             {Tr::tr("Confirmation puts what is left in order, and gives its reasons. Walk the suspects with F8, and "
                     "rule out the innocent with Not This. Then click the line that you blame, and press Check."),
              Tr::tr("Line 42 subtracts 1 where it should add 1, so a started kilo is not charged."),
              Triage,
              {tariff, 1},
              Stage::Confirmation,
              {tariff, 42},
              true}}};
}

Lesson guessAndProof()
{
    const QString shares = "bills/shares.py";
    return {
        Tr::tr("A Guess and a Proof"),
        "bills",
        {{Tr::tr("Two tests fail. The line at the top of the page is Faultline's best guess, with its chance, and the "
                 "reasons are on the right. Does any of them show that this code is wrong?"),
          Tr::tr("No. They say which tests ran it and which words it shares with them. Innocent code next to a fault "
                 "has the same marks, which is why a guess has a chance."),
          Triage,
          {},
          Stage::Confirmation},
         {Tr::tr("Make your own guess before you go on. Read the file, click the line that you blame, and keep it in "
                 "mind."),
          {},
          Triage,
          {shares, 1}},
         {Tr::tr(
              "Now find out. Press Find the Cause to read the plan, and press it again to start. Faultline runs the "
              "tests on earlier commits, and then undoes the guilty commit piece by piece. Was the first guess right?"),
          Tr::tr("No. The guess was split, which only works with what even_share gives it. The fault is on line 11, "
                 "which rounds up where it should round down."),
          Triage,
          {},
          {},
          {shares, 11}},
         {Tr::tr("The line at the top is green once an experiment has shown the cause. Then you can press Apply the "
                 "Fix, and the failing tests run again. What has the experiment not shown?"),
          Tr::tr("That the old code was the best there could be, or that the tests ask for the right thing. It shows "
                 "that this change makes these tests fail."),
          Triage}}};
}

Lesson memory()
{
    return {Tr::tr("What Memory Changes"),
            "lending",
            {{Tr::tr("This is today's bug, before anything has been learned. Find Desk._due_date among the suspects, "
                     "and note its rank and its chance."),
              {},
              Triage,
              {},
              Stage::Confirmation},
             {Tr::tr("This project has solved twelve bugs before. Press Learn, then Start. Faultline ranks those bugs "
                     "again, and proposes what would have found them sooner. Has the ranking of today's bug changed?"),
              Tr::tr("Not yet. A proposal has no effect until a person approves it."), Memory},
             {Tr::tr("Once Learn has run, choose its proposal under Entries. On the right you see how each solved "
                     "bug's rank would move. Press Approve."),
              {},
              Memory},
             {Tr::tr("Choose the Memory chart. It counts the solved bugs whose fault is among the first few suspects, "
                     "without your entry and with it. Which bars differ? And why is the bug that the entry was learned "
                     "from not counted in its favour?"),
              Tr::tr("Those for the first two suspects, as two faults have moved up from third place. An entry is made "
                     "to fit its own bug, so only other bugs can show that it helps."),
              Insights},
             {Tr::tr("Back to today's bug. Desk._due_date has dropped down the list, where it is marked with “memory”, "
                     "and its reasons say why. Can memory make a ranking worse?"),
              Tr::tr("Yes, on the day that the fault is in this very method. That is why people approve entries, and "
                     "can retire them."),
              Triage,
              {"lending/desk.py", 66},
              Stage::Confirmation}}};
}

} // namespace

QList<Lesson> lessons()
{
    return {spectrum(), pitfalls(),
            stages(),   guessAndProof(),
            memory(),   {.title = Tr::tr("MemFL, Stage by Stage"), .savedRun = ":/examples/hotel.faultline"}};
}

} // namespace faultline
