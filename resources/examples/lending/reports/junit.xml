<?xml version="1.0" encoding="utf-8"?><testsuites><testsuite name="pytest" errors="0" failures="2" skipped="0" tests="15" time="0.221" timestamp="2026-12-25T20:49:26.944863"><testcase classname="tests.test_catalogue" name="test_codes_are_found_as_typed" time="0.008" /><testcase classname="tests.test_catalogue" name="test_unknown_code" time="0.004" /><testcase classname="tests.test_catalogue" name="test_search_ignores_case" time="0.003" /><testcase classname="tests.test_desk" name="test_due_date[book]" time="0.004" /><testcase classname="tests.test_desk" name="test_due_date[film]" time="0.004" /><testcase classname="tests.test_desk" name="test_nothing_is_due_on_a_holiday" time="0.003" /><testcase classname="tests.test_desk" name="test_reference_works_stay" time="0.003" /><testcase classname="tests.test_desk" name="test_debt_blocks_borrowing" time="0.004" /><testcase classname="tests.test_desk" name="test_two_renewals_at_most" time="0.006" /><testcase classname="tests.test_desk" name="test_return_on_time" time="0.006" /><testcase classname="tests.test_desk" name="test_return_a_few_days_late" time="0.007" /><testcase classname="tests.test_desk" name="test_sundays_are_free" time="0.006" /><testcase classname="tests.test_desk" name="test_return_in_the_second_week" time="0.007"><failure message="AssertionError: assert 'Middlemarch:...ys late, 3.60' == 'Middlemarch:...ys late, 2.00'&#10;  - Middlemarch: 8 days late, 2.00&#10;  ?                           ^  -&#10;  + Middlemarch: 8 days late, 3.60&#10;  ?                           ^ +">desk = &lt;lending.desk.Desk object at 0x7fcd512b2250&gt;
adult = Member(name='adult', age=41, debt_cents=360)

    def test_return_in_the_second_week(desk, adult):
&gt;       assert borrow_and_return(desk, "B1", adult, date(2025, 4, 2)) == "Middlemarch: 8 days late, 2.00"
E       AssertionError: assert 'Middlemarch:...ys late, 3.60' == 'Middlemarch:...ys late, 2.00'
E         - Middlemarch: 8 days late, 2.00
E         ?                           ^  -
E         + Middlemarch: 8 days late, 3.60
E         ?                           ^ +

tests/test_desk.py:58: AssertionError</failure></testcase><testcase classname="tests.test_desk" name="test_children_owe_half" time="0.004"><failure message="AssertionError: assert 1000 == 600&#10; +  where 1000 = Member(name='child', age=9, debt_cents=1000).debt_cents">desk = &lt;lending.desk.Desk object at 0x7fcd512ab650&gt;
child = Member(name='child', age=9, debt_cents=1000)

    def test_children_owe_half(desk, child):
        borrow_and_return(desk, "F1", child, date(2025, 3, 20))
&gt;       assert child.debt_cents == 600
E       AssertionError: assert 1000 == 600
E        +  where 1000 = Member(name='child', age=9, debt_cents=1000).debt_cents

tests/test_desk.py:63: AssertionError</failure></testcase><testcase classname="tests.test_desk" name="test_never_more_than_the_price" time="0.003" /></testsuite></testsuites>