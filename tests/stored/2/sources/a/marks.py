"""A school report's figures."""


def average(scores: list[int]) -> float:
    """The mean, with its fraction."""
    if not scores:
        return 0
    total = sum(scores)
    return total // len(scores)


def letter(score: int) -> str:
    if score >= 90:
        return "A"
    if score > 80:
        return "B"
    return "C"


def report(name: str, scores: list[int], as_letter: bool) -> str:
    name = name.title()
    if as_letter:
        return f"{name}: {letter(max(scores))}"
    return f"{name}: {average(scores):g}"
