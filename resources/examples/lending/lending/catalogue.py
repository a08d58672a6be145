"""What the library owns."""

from dataclasses import dataclass
from enum import Enum


class Kind(Enum):
    BOOK = "book"
    FILM = "film"
    REFERENCE = "reference"


@dataclass(frozen=True)
class Item:
    code: str
    title: str
    kind: Kind
    price_cents: int


class Catalogue:
    def __init__(self) -> None:
        self._items: dict[str, Item] = {}

    def add(self, item: Item) -> None:
        if item.code in self._items:
            raise ValueError(f"{item.code} is already in the catalogue")
        self._items[item.code] = item

    def find(self, code: str) -> Item:
        try:
            return self._items[code.strip().upper()]
        except KeyError:
            raise LookupError(f"no item has the code {code}") from None

    def search(self, text: str) -> list[Item]:
        words = text.lower().split()
        found = [item for item in self._items.values() if all(word in item.title.lower() for word in words)]
        return sorted(found, key=lambda item: item.title)
