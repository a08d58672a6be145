"""Guests, and what the hotel remembers of them."""

from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True)
class Guest:
    """A person who stays at the hotel."""

    name: str
    born: date

    def age_on(self, day: date) -> int:
        years = day.year - self.born.year
        if (day.month, day.day) <= (self.born.month, self.born.day):
            years -= 1
        return years


@dataclass(frozen=True)
class Party:
    """The guests who share a room. The first of them pays."""

    guests: tuple[Guest, ...]

    def payer(self) -> Guest:
        return self.guests[0]

    def count_from_age(self, age: int, day: date) -> int:
        return sum(1 for guest in self.guests if guest.age_on(day) >= age)


class Loyalty:
    """Counts each payer's nights, and rewards those who come often."""

    def __init__(self) -> None:
        self._nights: dict[str, int] = {}

    def credit(self, guest: Guest, nights: int) -> None:
        self._nights[guest.name] = self._nights.get(guest.name, 0) + nights

    def discount_of(self, guest: Guest) -> int:
        nights = self._nights.get(guest.name, 0)
        if nights >= 20:
            return 10
        return 5 if nights >= 5 else 0
