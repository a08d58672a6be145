"""What the hotel collects for the town and the state."""

from hotel.dates import Stay
from hotel.guests import Party
from hotel.money import Money


class CityTax:
    """Each adult pays it for each night, for ten nights at most."""

    price = Money(250)

    def cost(self, party: Party, stay: Stay) -> Money:
        nights = stay.nights()[:10]
        return self.price.times(sum(party.count_from_age(18, night) for night in nights))


class SalesTax:
    """It is added to all but other taxes."""

    rate = 7

    def on(self, net: Money) -> Money:
        return net.percent(self.rate)
