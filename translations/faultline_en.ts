<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>faultline::AnswerBar</name>
    <message numerus="yes">
        <source>The %n test(s) that failed now pass.</source>
        <translation>
            <numerusform>The %n test that failed now pass.</numerusform>
            <numerusform>The %n tests that failed now pass.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faultline::EntryEffectPane</name>
    <message numerus="yes">
        <source>Replay %n solved bug(s) without the entry and with it</source>
        <translation>
            <numerusform>Replay %n solved bug without the entry and with it</numerusform>
            <numerusform>Replay %Ln solved bugs without the entry and with it</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faultline::FailuresPane</name>
    <message numerus="yes">
        <source>All, in %n group(s)</source>
        <translation>
            <numerusform>All, in %n group</numerusform>
            <numerusform>All, in %Ln groups</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faultline::HomeworkDialog</name>
    <message numerus="yes">
        <source>%n exercise(s) ready to save.</source>
        <translation>
            <numerusform>%n exercise ready to save.</numerusform>
            <numerusform>%n exercises ready to save.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faultline::ImportDialog</name>
    <message numerus="yes">
        <source>%1 (%n file(s))</source>
        <translation>
            <numerusform>%1 (%n file)</numerusform>
            <numerusform>%1 (%Ln files)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n report(s) in the project.</source>
        <translation>
            <numerusform>Found %n report in the project.</numerusform>
            <numerusform>Found %Ln reports in the project.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faultline::MatrixModel</name>
    <message numerus="yes">
        <source>show %n line(s)</source>
        <translation>
            <numerusform>show %n line</numerusform>
            <numerusform>show %n lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faultline::MemoryPage</name>
    <message numerus="yes">
        <source>Learn from %n solved bug(s)</source>
        <translation>
            <numerusform>Learn from %n solved bug</numerusform>
            <numerusform>Learn from %Ln solved bugs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solved bugs (%1, and %n to record)</source>
        <translation>
            <numerusform>Solved bugs (%1, and %n to record)</numerusform>
            <numerusform>Solved bugs (%1, and %n to record)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faultline::MemoryWorkBar</name>
    <message numerus="yes">
        <source>%1: copy the prompt into a chat assistant, and paste its reply. %n prompt(s) to go at this step.</source>
        <translation>
            <numerusform>%1: copy the prompt into a chat assistant, and paste its reply. %n prompt to go at this step.</numerusform>
            <numerusform>%1: copy the prompt into a chat assistant, and paste its reply. %Ln prompts to go at this step.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faultline::ModelBar</name>
    <message numerus="yes">
        <source>%1: copy the prompt into a chat assistant, and paste its reply. %n prompt(s) to go at this step.</source>
        <translation>
            <numerusform>%1: copy the prompt into a chat assistant, and paste its reply. %n prompt to go at this step.</numerusform>
            <numerusform>%1: copy the prompt into a chat assistant, and paste its reply. %n prompts to go at this step.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faultline::PinpointPane</name>
    <message numerus="yes">
        <source>Without a proven cause or its fix, it tries up to %n patch(es) by the model.</source>
        <translation>
            <numerusform>Without a proven cause or its fix, it tries up to %n patch by the model.</numerusform>
            <numerusform>Without a proven cause or its fix, it tries up to %n patches by the model.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faultline::ProfileForm</name>
    <message numerus="yes">
        <source>The server lists %n model(s).</source>
        <translation>
            <numerusform>The server lists %n model.</numerusform>
            <numerusform>The server lists %n models.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n solved bug(s) it differed from the built-in engine, and it was right in %1. That makes its weight %2.</source>
        <translation>
            <numerusform>In %n solved bug it differed from the built-in engine, and it was right in %1. That makes its weight %2.</numerusform>
            <numerusform>In %n solved bugs it differed from the built-in engine, and it was right in %1. That makes its weight %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faultline::ReviewPane</name>
    <message numerus="yes">
        <source>Passed, and ran %n measured line(s).</source>
        <translation>
            <numerusform>Passed, and ran %n measured line.</numerusform>
            <numerusform>Passed, and ran %Ln measured lines.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faultline::SolvedOffer</name>
    <message numerus="yes">
        <source>All tests pass, with the %n that failed before.</source>
        <translation>
            <numerusform>All tests pass, with the one that failed before.</numerusform>
            <numerusform>All tests pass, with the %n that failed before.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faultline::SpectrumPage</name>
    <message numerus="yes">
        <source>%n test(s) altered, on this page only.</source>
        <translation>
            <numerusform>%n test altered, on this page only.</numerusform>
            <numerusform>%Ln tests altered, on this page only.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faultline::TestLinesPane</name>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n line</numerusform>
            <numerusform>%Ln lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faultline::TopBar</name>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%Ln warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mended</source>
        <translation>
            <numerusform>%n mended</numerusform>
            <numerusform>%n mended</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faultline::Tr</name>
    <message numerus="yes">
        <source>%n error(s) outside tests</source>
        <translation>
            <numerusform>%n error outside tests</numerusform>
            <numerusform>%Ln errors outside tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%Ln files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test name(s)</source>
        <translation>
            <numerusform>%n test name</numerusform>
            <numerusform>%Ln test names</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Indexing %n source file(s)</source>
        <translation>
            <numerusform>Indexing %n source file</numerusform>
            <numerusform>Indexing %Ln source files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more test(s) failed.</source>
        <translation>
            <numerusform>%n more test failed.</numerusform>
            <numerusform>%Ln more tests failed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failure(s)</source>
        <translation>
            <numerusform>%n failure</numerusform>
            <numerusform>%Ln failures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n class(es)</source>
        <translation>
            <numerusform>%n class</numerusform>
            <numerusform>%Ln classes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n method(s)</source>
        <translation>
            <numerusform>%n method</numerusform>
            <numerusform>%Ln methods</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %1, trained on %n bug(s) of %2.</source>
        <translation>
            <numerusform>Wrote %1, trained on %n bug of %2.</numerusform>
            <numerusform>Wrote %1, trained on %Ln bugs of %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bug(s)</source>
        <translation>
            <numerusform>%n bug</numerusform>
            <numerusform>%Ln bugs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n request(s)</source>
        <translation>
            <numerusform>%n request</numerusform>
            <numerusform>%n requests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model is choosing among %n class(es)</source>
        <translation>
            <numerusform>The model is choosing among %n class</numerusform>
            <numerusform>The model is choosing among %n classes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model is reading %n class(es)</source>
        <translation>
            <numerusform>The model is reading %n class</numerusform>
            <numerusform>The model is reading %n classes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n solved bug(s).</source>
        <translation>
            <numerusform>Imported %n solved bug.</numerusform>
            <numerusform>Imported %Ln solved bugs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s): %1.</source>
        <translation>
            <numerusform>%n round: %1.</numerusform>
            <numerusform>%Ln rounds: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n proposal(s) to review. None has any effect until it is approved.</source>
        <translation>
            <numerusform>%n proposal to review. None has any effect until it is approved.</numerusform>
            <numerusform>%Ln proposals to review. None has any effect until it is approved.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %n solved bug(s) that it was not learned from: %1 better, %2 worse, %3 the same.</source>
        <translation>
            <numerusform>Of %n solved bug that it was not learned from: %1 better, %2 worse, %3 the same.</numerusform>
            <numerusform>Of %Ln solved bugs that it was not learned from: %1 better, %2 worse, %3 the same.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Choose “Learn” to have entries proposed from the %n solved bug(s), or write one yourself.</source>
        <translation>
            <numerusform>Choose “Learn” to have entries proposed from the %n solved bug, or write one yourself.</numerusform>
            <numerusform>Choose “Learn” to have entries proposed from the %Ln solved bugs, or write one yourself.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entry(s) chosen</source>
        <translation>
            <numerusform>%n entry chosen</numerusform>
            <numerusform>%Ln entries chosen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The failures form only %n group(s).</source>
        <translation>
            <numerusform>The failures form only %n group.</numerusform>
            <numerusform>The failures form only %Ln groups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1: %n failing test(s)</source>
        <translation>
            <numerusform>Group %1: %n failing test</numerusform>
            <numerusform>Group %1: %Ln failing tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n solved bug(s), ranked again with the rules of the approved entries. No entry counts for a bug that it was learned from.</source>
        <translation>
            <numerusform>%n solved bug, ranked again with the rules of the approved entries. No entry counts for a bug that it was learned from.</numerusform>
            <numerusform>%Ln solved bugs, ranked again with the rules of the approved entries. No entry counts for a bug that it was learned from.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The failing tests take no notice of %n mutant(s) of this line</source>
        <translation>
            <numerusform>The failing tests take no notice of %n mutant of this line</numerusform>
            <numerusform>The failing tests take no notice of %Ln mutants of this line</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) did not behave as the reports say with nothing changed, and had no say: %1</source>
        <translation>
            <numerusform>One test was left out, as it does not behave as the reports say even with nothing changed: %1</numerusform>
            <numerusform>%n tests were left out, as they do not behave as the reports say even with nothing changed. For example: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 makes every failing test pass, but %n passing test(s) could not be tried with it</source>
        <translation>
            <numerusform>%1 makes every failing test pass, but %n passing test could not be tried with it</numerusform>
            <numerusform>%1 makes every failing test pass, but %n passing tests could not be tried with it</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) of the project will go with it</source>
        <translation>
            <numerusform>One file of the project will go with it</numerusform>
            <numerusform>%n files of the project will go with it</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) broke with the uncommitted work.</source>
        <translation>
            <numerusform>%n test broke with the uncommitted work.</numerusform>
            <numerusform>%n tests broke with the uncommitted work.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) broke at %1.</source>
        <translation>
            <numerusform>%n test broke at %1.</numerusform>
            <numerusform>%n tests broke at %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Undoing the change at %1 mends %n failing test(s).</source>
        <translation>
            <numerusform>Undoing the change at %1 mends %n failing test.</numerusform>
            <numerusform>Undoing the change at %1 mends %n failing tests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other test(s) still fail.</source>
        <translation>
            <numerusform>%n other test still fails.</numerusform>
            <numerusform>%n other tests still fail.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trying the fix with %n test(s)</source>
        <translation>
            <numerusform>Trying the fix with %n test</numerusform>
            <numerusform>Trying the fix with %n tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 never passed in the %n earlier version(s) that were tried.</source>
        <translation>
            <numerusform>%1 never passed in the %n earlier version that was tried.</numerusform>
            <numerusform>%1 never passed in the %n earlier versions that were tried.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Undoing %n piece(s) of the change that broke the test</source>
        <translation>
            <numerusform>Undoing %n piece of the change that broke the test</numerusform>
            <numerusform>Undoing %n pieces of the change that broke the test</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It passes alone. Trying it with %n other test(s)</source>
        <translation>
            <numerusform>It passes alone. Trying it with %n other test</numerusform>
            <numerusform>It passes alone. Trying it with %n other tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Looking for the cause took %n run(s) of tests.</source>
        <translation>
            <numerusform>Looking for the cause took %n run of tests.</numerusform>
            <numerusform>Looking for the cause took %n runs of tests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Undoing an earlier change mends %n failing test(s).</source>
        <translation>
            <numerusform>Undoing an earlier change mends %n failing test.</numerusform>
            <numerusform>Undoing an earlier change mends %n failing tests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A small change mends %n failing test(s).</source>
        <translation>
            <numerusform>A small change mends %n failing test.</numerusform>
            <numerusform>A small change mends %n failing tests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n passing test(s) that may reach it still pass.</source>
        <translation>
            <numerusform>The %n passing test that may reach it still passes.</numerusform>
            <numerusform>The %n passing tests that may reach it still pass.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your edit mends %n failing test(s).</source>
        <translation>
            <numerusform>Your edit mends %n failing test.</numerusform>
            <numerusform>Your edit mends %n failing tests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The window and the JSON report have the values of %n more function(s).</source>
        <translation>
            <numerusform>The window and the JSON report have the values of %n more function.</numerusform>
            <numerusform>The window and the JSON report have the values of %n more functions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Patch %1 left %n test(s) failing.</source>
        <translation>
            <numerusform>Patch %1 left %n test failing.</numerusform>
            <numerusform>Patch %1 left %n tests failing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model&apos;s patch mends %n failing test(s).</source>
        <translation>
            <numerusform>The model&apos;s patch mends %n failing test.</numerusform>
            <numerusform>The model&apos;s patch mends %n failing tests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pinpoint has proven the cause of %n more failure(s), which confirm --proven records:</source>
        <translation>
            <numerusform>Pinpoint has proven the cause of %n more failure, which confirm --proven records:</numerusform>
            <numerusform>Pinpoint has proven the cause of %n more failures, which confirm --proven records:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It moves the fault up within the first ten in %n other solved bug(s), and down in none.</source>
        <translation>
            <numerusform>It moves the fault up within the first ten in %n other solved bug, and down in none.</numerusform>
            <numerusform>It moves the fault up within the first ten in %n other solved bugs, and down in none.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It keeps %n class(es).</source>
        <translation>
            <numerusform>It keeps %n class.</numerusform>
            <numerusform>It keeps %n classes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It keeps %n method(s).</source>
        <translation>
            <numerusform>It keeps %n method.</numerusform>
            <numerusform>It keeps %n methods.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n that look(s) like a feature or a rewrite</source>
        <translation>
            <numerusform>%n that looks like a feature or a rewrite</numerusform>
            <numerusform>%n that look like a feature or a rewrite</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n that no test notices</source>
        <translation>
            <numerusform>%n that no test notices</numerusform>
            <numerusform>%n that no test notices</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n that repeat(s) another</source>
        <translation>
            <numerusform>%n that repeats another</numerusform>
            <numerusform>%n that repeat another</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n whose tests cannot be run</source>
        <translation>
            <numerusform>%n whose tests cannot be run</numerusform>
            <numerusform>%n whose tests cannot be run</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Recorded %n solved bug(s).</source>
        <translation>
            <numerusform>Recorded %n solved bug.</numerusform>
            <numerusform>Recorded %n solved bugs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n had been recorded before.</source>
        <translation>
            <numerusform>%n had been recorded before.</numerusform>
            <numerusform>%n had been recorded before.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These conditions hold for %1 of the %n solved bug(s).</source>
        <translation>
            <numerusform>These conditions hold for %1 of the %n solved bug.</numerusform>
            <numerusform>These conditions hold for %1 of the %n solved bugs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n whose bug you have had Faultline forget</source>
        <translation>
            <numerusform>%n whose bug you have had Faultline forget</numerusform>
            <numerusform>%n whose bug you have had Faultline forget</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s) from memory</source>
        <translation>
            <numerusform>%n hint from memory</numerusform>
            <numerusform>%n hints from memory</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %1, with the examples of %n fix(es).</source>
        <translation>
            <numerusform>Wrote %1, with the examples of %n fix.</numerusform>
            <numerusform>Wrote %1, with the examples of %n fixes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing new is proposed: no rule helps enough of the %n solved bug(s) to rule out chance. That often takes 40 or more. A failure like one of them shows its fix all the same, and you can write an entry on any of them yourself.</source>
        <translation>
            <numerusform>Nothing new is proposed: no rule helps enough of the %n solved bug to rule out chance. That often takes 40 or more. A failure like one of them shows its fix all the same, and you can write an entry on any of them yourself.</numerusform>
            <numerusform>Nothing new is proposed: no rule helps enough of the %n solved bugs to rule out chance. That often takes 40 or more. A failure like one of them shows its fix all the same, and you can write an entry on any of them yourself.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give %1 to your students. It has %n exercise(s). Keep %2 to yourself: it has the answers, and marking needs it.</source>
        <translation>
            <numerusform>Give %1 to your students. It has %n exercise. Keep %2 to yourself: it has the answers, and marking needs it.</numerusform>
            <numerusform>Give %1 to your students. It has %n exercises. Keep %2 to yourself: it has the answers, and marking needs it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Marked %n hand-in(s).</source>
        <translation>
            <numerusform>Marked %n hand-in.</numerusform>
            <numerusform>Marked %n hand-ins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read.</source>
        <translation>
            <numerusform>%n file could not be read.</numerusform>
            <numerusform>%n files could not be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln suspect(s) in order</source>
        <translation>
            <numerusform>%Ln suspect in order</numerusform>
            <numerusform>%Ln suspects in order</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) failed. Before any code is read, what does the failure tell you?</source>
        <translation>
            <numerusform>%n test failed. Before any code is read, what does the failure tell you?</numerusform>
            <numerusform>%n tests failed. Before any code is read, what does the failure tell you?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It ties with %n other(s).</source>
        <translation>
            <numerusform>It ties with %n other.</numerusform>
            <numerusform>It ties with %n others.</numerusform>
        </translation>
    </message>
</context>
</TS>
