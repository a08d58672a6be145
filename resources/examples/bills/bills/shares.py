"""Who pays how much."""

from bills.tips import with_tip


def even_share(total: int, people: int) -> int:
    """The most that everybody can pay alike."""
    if people < 1:
        raise ValueError("Somebody has to pay.")
    exact = total / people
    return round(exact)


def split(total: int, people: int) -> list[int]:
    """The cents that are left over go to the first few."""
    share = even_share(total, people)
    left_over = total - share * people
    return [share + 1 if place < left_over else share for place in range(people)]


def settle(prices: list[int], names: list[str], tip_percent: int = 0) -> dict[str, int]:
    total = with_tip(sum(prices), tip_percent)
    return dict(zip(names, split(total, len(names)), strict=True))
