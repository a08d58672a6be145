"""What a late return costs."""

from lending.catalogue import Item, Kind
from lending.members import Member

GRACE_DAYS = 2
FIRST_WEEK_DAYS = 6


def daily_rate(item: Item) -> int:
    return 100 if item.kind is Kind.FILM else 20


def fine_for(item: Item, member: Member, days_late: int) -> int:
    """The daily rate for the first week and twice that afterwards, but never more than the item's price."""
    if days_late <= GRACE_DAYS:
        return 0
    rate = daily_rate(item)
    cents = rate * min(days_late, FIRST_WEEK_DAYS)
    if days_late > FIRST_WEEK_DAYS:
        later_days = days_late - GRACE_DAYS
        cents += 2 * rate * later_days
    if member.is_child():
        cents //= 2
    return min(cents, item.price_cents)


def format_cents(cents: int) -> str:
    return f"{cents // 100}.{cents % 100:02d}"
