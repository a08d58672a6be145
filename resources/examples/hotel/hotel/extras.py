"""What guests can order beside the room."""

from datetime import timedelta

from hotel.dates import Stay
from hotel.guests import Party
from hotel.money import Money


class Breakfast:
    """It is served on the morning after each night, and is free for children under six."""

    price = Money(1200)

    def cost(self, party: Party, stay: Stay) -> Money:
        mornings = [night + timedelta(1) for night in stay.nights()]
        return self.price.times(sum(party.count_from_age(6, morning) for morning in mornings))


class Parking:
    """It is charged by the night, for five nights at most."""

    price = Money(800)

    def cost(self, cars: int, stay: Stay) -> Money:
        return self.price.times(cars * min(len(stay.nights()), 5))
