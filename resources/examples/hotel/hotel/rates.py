"""What a room costs."""

from datetime import date

from hotel.dates import SeasonCalendar, Stay
from hotel.money import Money
from hotel.rooms import RoomType

FRIDAY = 4
SATURDAY = 5


class WeekendSurcharge:
    """Friday and Saturday nights cost a tenth more."""

    def on(self, price: Money, night: date) -> Money:
        if night.weekday() in (FRIDAY, SATURDAY):
            return price.percent(10)
        return Money()


class LongStayDiscount:
    """Every seventh night is free, and the cheapest nights count as those."""

    def of(self, prices: list[Money]) -> Money:
        free = len(prices) // 7
        return sum(sorted(prices)[:free], Money())


class RatePlan:
    """Prices a stay from the season, the weekday and its length."""

    def __init__(self, calendar: SeasonCalendar) -> None:
        self._calendar = calendar

    def night_price(self, kind: RoomType, night: date) -> Money:
        price = kind.price.percent(self._calendar.level_of(night))
        return price + WeekendSurcharge().on(price, night)

    def stay_price(self, kind: RoomType, stay: Stay) -> Money:
        prices = [self.night_price(kind, night) for night in stay.nights()]
        return sum(prices, Money()) + -LongStayDiscount().of(prices)
