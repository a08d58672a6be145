<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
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
    <name>faultline::ProfileForm</name>
    <message numerus="yes">
        <source>The server lists %n model(s).</source>
        <translation>
            <numerusform>The server lists %n model.</numerusform>
            <numerusform>The server lists %n models.</numerusform>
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
    <name>faultline::TopBar</name>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%Ln warnings</numerusform>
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
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n line</numerusform>
            <numerusform>%Ln lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 with %n branch(es)</source>
        <translation>
            <numerusform>%1 with %n branch</numerusform>
            <numerusform>%1 with %Ln branches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) of it share its best coverage score</source>
        <translation>
            <numerusform>%n line of it share its best coverage score</numerusform>
            <numerusform>%Ln lines of it share its best coverage score</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is on the failure&apos;s stack, %n call(s) out from where it arose</source>
        <translation>
            <numerusform>It is on the failure&apos;s stack, %n call out from where it arose</numerusform>
            <numerusform>It is on the failure&apos;s stack, %Ln calls out from where it arose</numerusform>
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
</context>
</TS>
