"""Bookings, and cancelling them."""

from dataclasses import dataclass
from datetime import date

from hotel.dates import Stay
from hotel.guests import Party
from hotel.money import Money
from hotel.rooms import Room


@dataclass(frozen=True)
class Booking:
    """A party's room for a stay, with what they have ordered."""

    party: Party
    stay: Stay
    room: Room
    breakfast: bool = False
    cars: int = 0

    def days_ahead(self, today: date) -> int:
        return (self.stay.arrival - today).days


class Reservations:
    """The open bookings, by their numbers."""

    def __init__(self) -> None:
        self._open: dict[int, Booking] = {}
        self._last = 0

    def add(self, booking: Booking) -> int:
        self._last += 1
        self._open[self._last] = booking
        return self._last

    def close(self, number: int) -> Booking:
        booking = self._open.pop(number)
        booking.room.taken.remove(booking.stay)
        return booking


class CancellationPolicy:
    """Cancelling is free up to a week ahead, then costs half, and on the day itself all."""

    def fee(self, price: Money, days_ahead: int) -> Money:
        if days_ahead >= 7:
            return Money()
        return price.percent(50) if days_ahead > 0 else price
