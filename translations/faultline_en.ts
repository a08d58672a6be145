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
</context>
</TS>
