<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
    <testsuite name="cmake" tests="9" failures="2" skipped="0">
        <properties>
            <property name="faultline.shard" value="1/1"/>
        </properties>
        <testcase classname="Clock" name="CountsPastMidnight"/>
        <testcase classname="Clock" name="ReadsAndWritesTimes"/>
        <testcase classname="Clock" name="RefusesOtherText"/>
        <testcase classname="Line" name="ArrivesAfterMidnight"/>
        <testcase classname="Line" name="ArrivesTheNextMorning">
            <failure message="The test's process received signal SIGSEGV, Segmentation fault.">
The test's process received signal SIGSEGV, Segmentation fault.
#0 0x14848 in Line::arrivalFrom(std::__cxx11::basic_string&lt;char, std::char_traits&lt;char&gt;, std::allocator&lt;char&gt; &gt; const&amp;) const src/line.cpp:37
#1 0xfe40 in Line_ArrivesTheNextMorning_Test::TestBody() tests/timetable_test.cpp:52
#2 0x46d96 in void testing::internal::HandleExceptionsInMethodIfSupported&lt;testing::Test, void&gt;(testing::Test*, void (testing::Test::*)(), char const*) (timetable_test)
#3 0x379ad in testing::Test::Run() (timetable_test)
#4 0x37b64 in testing::TestInfo::Run() (timetable_test)
#5 0x38108 in testing::TestSuite::Run() (timetable_test)
#6 0x3d4ae in testing::internal::UnitTestImpl::RunAllTests() (timetable_test)
#7 0x47306 in bool testing::internal::HandleExceptionsInMethodIfSupported&lt;testing::internal::UnitTestImpl, bool&gt;(testing::internal::UnitTestImpl*, bool (testing::internal::UnitTestImpl::*)(), char const*) (timetable_test)
#8 0x37c20 in testing::UnitTest::Run() (timetable_test)
#9 0xe5bf in main (timetable_test)
#10 0x27249 in ?? (libc.so.6)
#11 0x27304 in ?? (libc.so.6)
#12 0xea10 in _start (timetable_test)
</failure>
        </testcase>
        <testcase classname="Line" name="CatchesABusThatIsLeaving"/>
        <testcase classname="Line" name="NeedsATrip"/>
        <testcase classname="Line" name="WaitsForTheNextBus"/>
        <testcase classname="Line" name="WaitsOvernight">
            <failure message="The test's process received signal SIGSEGV, Segmentation fault.">
The test's process received signal SIGSEGV, Segmentation fault.
#0 0x147b6 in Line::waitAt(std::__cxx11::basic_string&lt;char, std::char_traits&lt;char&gt;, std::allocator&lt;char&gt; &gt; const&amp;) const src/line.cpp:31
#1 0xfaa6 in Line_WaitsOvernight_Test::TestBody() tests/timetable_test.cpp:42
#2 0x46d96 in void testing::internal::HandleExceptionsInMethodIfSupported&lt;testing::Test, void&gt;(testing::Test*, void (testing::Test::*)(), char const*) (timetable_test)
#3 0x379ad in testing::Test::Run() (timetable_test)
#4 0x37b64 in testing::TestInfo::Run() (timetable_test)
#5 0x38108 in testing::TestSuite::Run() (timetable_test)
#6 0x3d4ae in testing::internal::UnitTestImpl::RunAllTests() (timetable_test)
#7 0x47306 in bool testing::internal::HandleExceptionsInMethodIfSupported&lt;testing::internal::UnitTestImpl, bool&gt;(testing::internal::UnitTestImpl*, bool (testing::internal::UnitTestImpl::*)(), char const*) (timetable_test)
#8 0x37c20 in testing::UnitTest::Run() (timetable_test)
#9 0xe5bf in main (timetable_test)
#10 0x27249 in ?? (libc.so.6)
#11 0x27304 in ?? (libc.so.6)
#12 0xea10 in _start (timetable_test)
</failure>
        </testcase>
    </testsuite>
</testsuites>
