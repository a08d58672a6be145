"""Tips and their wording."""


def with_tip(amount: int, percent: int) -> int:
    if percent < 0:
        raise ValueError("A tip cannot be negative.")
    return amount + round(amount * percent / 100)


def in_euros(cents: int) -> str:
    return f"{cents // 100}.{cents % 100:02} EUR"
