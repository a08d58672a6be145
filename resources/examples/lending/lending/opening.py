"""When the library is open. Nobody is fined for a day on which it is not."""

from collections.abc import Iterable
from datetime import date, timedelta

SUNDAY = 6
ONE_DAY = timedelta(days=1)


class OpeningDays:
    def __init__(self, holidays: Iterable[date] = ()) -> None:
        self._holidays = set(holidays)

    def is_open(self, day: date) -> bool:
        return day.weekday() != SUNDAY and day not in self._holidays

    def next_open(self, day: date) -> date:
        """The day itself, or the first one after it on which the library opens."""
        while not self.is_open(day):
            day += ONE_DAY
        return day

    def open_days_between(self, start: date, end: date) -> int:
        """Open days after `start`, up to and including `end`."""
        count = 0
        day = start
        while day < end:
            day += ONE_DAY
            if self.is_open(day):
                count += 1
        return count
