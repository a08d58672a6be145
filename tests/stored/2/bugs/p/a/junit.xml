<?xml version="1.0" encoding="utf-8"?><testsuites><testsuite name="pytest" errors="0" failures="2" skipped="0" tests="6" time="0.314" timestamp="2026-12-28T07:54:55.100784"><testcase classname="tests.test_marks" name="test_whole_average" time="0.019" /><testcase classname="tests.test_marks" name="test_middle_of_b" time="0.009" /><testcase classname="tests.test_marks" name="test_no_scores" time="0.003" /><testcase classname="tests.test_marks" name="test_top_marks" time="0.002" /><testcase classname="tests.test_marks" name="test_half_a_point" time="0.010"><failure message="AssertionError: assert 'Cy: 70' == 'Cy: 70.5'&#10;  - Cy: 70.5&#10;  ?       --&#10;  + Cy: 70">def test_half_a_point():
&gt;       assert report("cy", [70, 71], as_letter=False) == "Cy: 70.5"
E       AssertionError: assert 'Cy: 70' == 'Cy: 70.5'
E         - Cy: 70.5
E         ?       --
E         + Cy: 70

tests/test_marks.py:21: AssertionError</failure></testcase><testcase classname="tests.test_marks" name="test_just_a_b" time="0.004"><failure message="AssertionError: assert 'Di: C' == 'Di: B'&#10;  - Di: B&#10;  ?     ^&#10;  + Di: C&#10;  ?     ^">def test_just_a_b():
&gt;       assert report("di", [80], as_letter=True) == "Di: B"
E       AssertionError: assert 'Di: C' == 'Di: B'
E         - Di: B
E         ?     ^
E         + Di: C
E         ?     ^

tests/test_marks.py:25: AssertionError</failure></testcase></testsuite></testsuites>