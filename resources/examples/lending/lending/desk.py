"""Lending, renewing and taking back."""

from dataclasses import dataclass
from datetime import date, timedelta

from lending.catalogue import Catalogue, Item, Kind
from lending.fines import fine_for, format_cents
from lending.members import Member
from lending.opening import OpeningDays

LOAN_DAYS = {Kind.BOOK: 21, Kind.FILM: 7}
MAX_RENEWALS = 2


class Refused(Exception):
    pass


@dataclass
class Loan:
    item: Item
    member: Member
    due: date
    renewals: int = 0


class Desk:
    def __init__(self, catalogue: Catalogue, opening: OpeningDays) -> None:
        self._catalogue = catalogue
        self._opening = opening
        self._loans: dict[str, Loan] = {}

    def lend(self, code: str, member: Member, today: date) -> Loan:
        item = self._catalogue.find(code)
        if item.kind not in LOAN_DAYS:
            raise Refused("reference works stay in the library")
        if item.code in self._loans:
            raise Refused("it is out on loan")
        if len(self.loans_of(member)) >= member.loan_limit():
            raise Refused(f"{member.name} cannot borrow more")
        self._loans[item.code] = Loan(item, member, self._due_date(item, today))
        return self._loans[item.code]

    def renew(self, code: str, today: date) -> Loan:
        loan = self._loans[code]
        if today > loan.due or loan.renewals == MAX_RENEWALS:
            raise Refused("it cannot be renewed")
        loan.renewals += 1
        loan.due = self._due_date(loan.item, loan.due)
        return loan

    def take_back(self, code: str, today: date) -> str:
        """Ends the loan, charges any fine, and returns the line for the receipt."""
        loan = self._loans.pop(code)
        days_late = self._opening.open_days_between(loan.due, today)
        cents = fine_for(loan.item, loan.member, days_late)
        loan.member.debt_cents += cents
        if cents == 0:
            return f"{loan.item.title}: thank you"
        return f"{loan.item.title}: {days_late} days late, {format_cents(cents)}"

    def loans_of(self, member: Member) -> list[Loan]:
        return [loan for loan in self._loans.values() if loan.member is member]

    def _due_date(self, item: Item, start: date) -> date:
        return self._opening.next_open(start + timedelta(days=LOAN_DAYS[item.kind]))
