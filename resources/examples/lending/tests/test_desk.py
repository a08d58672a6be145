from datetime import date

import pytest

from lending.desk import Refused

MONDAY = date(2025, 3, 3)


def borrow_and_return(desk, code, member, returned):
    desk.lend(code, member, MONDAY)
    return desk.take_back(code, returned)


@pytest.mark.parametrize("code,due", [("B1", date(2025, 3, 24)), ("F1", date(2025, 3, 10))], ids=["book", "film"])
def test_due_date(desk, adult, code, due):
    assert desk.lend(code, adult, MONDAY).due == due


def test_nothing_is_due_on_a_holiday(desk, adult):
    assert desk.lend("F1", adult, date(2025, 4, 24)).due == date(2025, 5, 2)


def test_reference_works_stay(desk, adult):
    with pytest.raises(Refused):
        desk.lend("R1", adult, MONDAY)


def test_debt_blocks_borrowing(desk, adult):
    adult.debt_cents = 1200
    with pytest.raises(Refused):
        desk.lend("B1", adult, MONDAY)
    assert adult.pay(2000) == 800
    assert desk.lend("B1", adult, MONDAY)


def test_two_renewals_at_most(desk, adult):
    desk.lend("F1", adult, MONDAY)
    desk.renew("F1", MONDAY)
    assert desk.renew("F1", MONDAY).due == date(2025, 3, 24)
    with pytest.raises(Refused):
        desk.renew("F1", MONDAY)


def test_return_on_time(desk, adult):
    assert borrow_and_return(desk, "B1", adult, date(2025, 3, 20)) == "Middlemarch: thank you"


def test_return_a_few_days_late(desk, adult):
    assert borrow_and_return(desk, "B1", adult, date(2025, 3, 28)) == "Middlemarch: 4 days late, 0.80"


def test_sundays_are_free(desk, adult):
    assert borrow_and_return(desk, "F1", adult, date(2025, 3, 17)) == "Modern Times: 6 days late, 6.00"


def test_return_in_the_second_week(desk, adult):
    assert borrow_and_return(desk, "B1", adult, date(2025, 4, 2)) == "Middlemarch: 8 days late, 2.00"


def test_children_owe_half(desk, child):
    borrow_and_return(desk, "F1", child, date(2025, 3, 20))
    assert child.debt_cents == 600


def test_never_more_than_the_price(desk, adult):
    borrow_and_return(desk, "B2", adult, date(2025, 9, 1))
    assert adult.debt_cents == 600
