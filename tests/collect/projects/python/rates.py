RATES: list[int] = []


def rate() -> int:
    """Wrong on its first call only."""
    if not RATES:
        RATES.append(5)
        return 0
    return RATES[0]
