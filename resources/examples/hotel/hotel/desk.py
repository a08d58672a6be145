"""What the receptionist does."""

from datetime import date

from hotel.billing import Biller, Invoice, Ledger
from hotel.bookings import Booking, CancellationPolicy, Reservations
from hotel.dates import Stay
from hotel.guests import Loyalty, Party
from hotel.money import Money
from hotel.rates import RatePlan
from hotel.rooms import Inventory


class FrontDesk:
    """Books, cancels and checks out."""

    def __init__(self, inventory: Inventory, rates: RatePlan) -> None:
        self.ledger = Ledger()
        self._inventory = inventory
        self._rates = rates
        self._reservations = Reservations()
        self._loyalty = Loyalty()

    def book(self, party: Party, stay: Stay, breakfast: bool = False, cars: int = 0) -> int:
        room = self._inventory.take(len(party.guests), stay)
        return self._reservations.add(Booking(party, stay, room, breakfast, cars))

    def cancel(self, number: int, today: date) -> Money:
        booking = self._reservations.close(number)
        price = self._rates.stay_price(booking.room.kind, booking.stay)
        fee = CancellationPolicy().fee(price, booking.days_ahead(today))
        self.ledger.record(fee)
        return fee

    def check_out(self, number: int) -> Invoice:
        booking = self._reservations.close(number)
        payer = booking.party.payer()
        invoice = Biller(self._rates).invoice_for(booking, self._loyalty.discount_of(payer))
        self._loyalty.credit(payer, len(booking.stay.nights()))
        self.ledger.record(invoice.total())
        return invoice
