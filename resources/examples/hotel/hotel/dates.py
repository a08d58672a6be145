"""Stays and seasons."""

from dataclasses import dataclass
from datetime import date, timedelta


@dataclass(frozen=True)
class Stay:
    """The nights from the arrival up to, but without, the day of departure."""

    arrival: date
    departure: date

    def nights(self) -> list[date]:
        count = (self.departure - self.arrival).days
        return [self.arrival + timedelta(days) for days in range(count)]

    def overlaps(self, other: "Stay") -> bool:
        return self.arrival < other.departure and other.arrival < self.departure


@dataclass(frozen=True)
class Season:
    """A part of each year, given as (month, day) at both ends, with its price level."""

    first: tuple[int, int]
    last: tuple[int, int]
    level: int

    def includes(self, night: date) -> bool:
        day = (night.month, night.day)
        if self.first <= self.last:
            return self.first <= day <= self.last
        return day >= self.first or day <= self.last


class SeasonCalendar:
    """Gives each night its price level in per cent."""

    def __init__(self, seasons: list[Season]) -> None:
        self._seasons = seasons

    def level_of(self, night: date) -> int:
        levels = [season.level for season in self._seasons if season.includes(night)]
        return max(levels, default=100)
