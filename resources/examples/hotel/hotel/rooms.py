"""The rooms, and which of them are free."""

from dataclasses import dataclass, field

from hotel.dates import Stay
from hotel.money import Money


@dataclass(frozen=True)
class RoomType:
    """A kind of room, with its beds and its usual price for a night."""

    name: str
    beds: int
    price: Money

    def sleeps(self, people: int) -> bool:
        return 0 < people <= self.beds


@dataclass
class Room:
    """One room, and the stays for which it is taken."""

    number: int
    kind: RoomType
    taken: list[Stay] = field(default_factory=list)

    def is_free(self, stay: Stay) -> bool:
        return not any(stay.overlaps(other) for other in self.taken)


class Inventory:
    """Hands out the cheapest free room that is large enough."""

    def __init__(self, rooms: list[Room]) -> None:
        self._rooms = sorted(rooms, key=lambda room: (room.kind.price, room.number))

    def take(self, people: int, stay: Stay) -> Room:
        for room in self._rooms:
            if room.kind.sleeps(people) and room.is_free(stay):
                room.taken.append(stay)
                return room
        raise LookupError("No room is free")
