"""Describes a value for Faultline without running any of the program's code, such as a property or `__repr__`."""

from __future__ import annotations

import collections
import datetime
import enum
import types
from collections.abc import Collection
from itertools import islice
from typing import Any

MAX_TEXT, MAX_ITEMS, MAX_DEPTH = 200, 6, 2
# Their `repr` is the standard library's own, and calls nothing else.
PLAIN = {
    "builtins": ("NoneType", "bool", "complex", "range"),
    "datetime": ("date", "timedelta", "timezone"),
    "decimal": ("Decimal",),
    "fractions": ("Fraction",),
}
CONTAINERS: tuple[Any, ...] = (list, tuple, set, frozenset, collections.deque)
OPAQUE = (type, types.ModuleType, types.FunctionType)


def about(kind: type, what: str) -> Any:
    """A metaclass may have a property of the same name."""
    return type.__dict__[what].__get__(kind)


def name_of(kind: type) -> str:
    return str(about(kind, "__name__"))


def fields_of(value: object) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for base in about(type(value), "__mro__"):
        for name, slot in about(base, "__dict__").items():
            try:
                if name == "__dict__" and type(slot) in (types.GetSetDescriptorType, types.MemberDescriptorType):
                    fields.update(dict.items(slot.__get__(value)))
                elif type(slot) is types.MemberDescriptorType and not name.startswith("__"):
                    fields[name] = slot.__get__(value)
            except AttributeError:
                pass  # The slot is not set yet.
    return {name: field for name, field in fields.items() if type(name) is str}


def describe_scalar(value: Any) -> object:
    kind = type(value)
    if issubclass(kind, enum.Enum):
        return f"{name_of(kind)}.{fields_of(value).get('_name_')}"
    if name_of(kind) in PLAIN.get(about(kind, "__module__"), ()):
        return repr(value)
    if kind is datetime.datetime and type(value.tzinfo) in (type(None), datetime.timezone):
        return str(value)
    if issubclass(kind, int):
        return int.__repr__(value) if int.bit_length(value) < MAX_TEXT else {"type": "int"}
    if issubclass(kind, float):
        return float.__repr__(value)
    if issubclass(kind, str):
        return {"text": str.__getitem__(value, slice(MAX_TEXT)), "size": str.__len__(value)}
    if kind is bytes or kind is bytearray:
        return {"type": "b", "text": value[:MAX_TEXT].decode("latin-1"), "size": len(value)}
    return None


def describe(value: Any, names: Collection[str] = (), depth: int = 0) -> object:
    """Of an object's fields it gives those among `names`, or else the first few."""
    scalar = describe_scalar(value)
    if scalar is not None:
        return scalar
    kind = type(value)
    room = MAX_ITEMS if depth < MAX_DEPTH else 0
    described: dict[str, object] = {"type": name_of(kind)}
    if issubclass(kind, dict):
        # An OrderedDict keeps an order of its own.
        entries = collections.OrderedDict.items(value) if kind is collections.OrderedDict else dict.items(value)
        pairs = [[describe(part, (), depth + 1) for part in pair] for pair in islice(entries, room)]
        return {**described, "pairs": pairs, "size": dict.__len__(value)}
    for base in CONTAINERS:
        if issubclass(kind, base):
            items = [describe(item, (), depth + 1) for item in islice(base.__iter__(value), room)]
            return {**described, "items": items, "size": base.__len__(value)}
    fields = fields_of(value) if room and not issubclass(kind, OPAQUE) else {}
    chosen = [name for name in fields if name in names] or list(fields)[:room]
    return {
        **described,
        "fields": [[name, describe(fields[name], (), depth + 1)] for name in chosen],
        "size": len(fields),
    }
