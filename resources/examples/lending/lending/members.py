"""Who may borrow, and how much."""

from dataclasses import dataclass

BLOCKING_DEBT_CENTS = 1000


@dataclass
class Member:
    name: str
    age: int
    debt_cents: int = 0

    def is_child(self) -> bool:
        return self.age < 16

    def loan_limit(self) -> int:
        if self.debt_cents >= BLOCKING_DEBT_CENTS:
            return 0
        return 3 if self.is_child() else 8

    def pay(self, cents: int) -> int:
        """Settles as much of the debt as `cents` covers, and returns the change."""
        paid = min(cents, self.debt_cents)
        self.debt_cents -= paid
        return cents - paid
