"""Invoices, and the money that comes in."""

from hotel.bookings import Booking
from hotel.extras import Breakfast, Parking
from hotel.money import Money
from hotel.rates import RatePlan
from hotel.taxes import CityTax, SalesTax


class Invoice:
    """Named amounts. One of nothing is not listed."""

    def __init__(self) -> None:
        self.items: dict[str, Money] = {}

    def add(self, name: str, amount: Money) -> None:
        if amount.cents != 0:
            self.items[name] = amount

    def total(self) -> Money:
        return sum(self.items.values(), Money())


class Biller:
    """Works out a booking's invoice."""

    def __init__(self, rates: RatePlan) -> None:
        self._rates = rates

    def invoice_for(self, booking: Booking, discount: int) -> Invoice:
        invoice = Invoice()
        room = self._rates.stay_price(booking.room.kind, booking.stay)
        invoice.add("Room", room)
        invoice.add("Discount", -room.percent(discount))
        if booking.breakfast:
            invoice.add("Breakfast", Breakfast().cost(booking.party, booking.stay))
        invoice.add("Parking", Parking().cost(booking.cars, booking.stay))
        invoice.add("Sales tax", SalesTax().on(invoice.total()))
        invoice.add("City tax", CityTax().cost(booking.party, booking.stay))
        return invoice


class Ledger:
    """What the hotel has taken."""

    def __init__(self) -> None:
        self.takings = Money()

    def record(self, amount: Money) -> None:
        self.takings += amount
