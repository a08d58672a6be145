"""Tests' names, as Faultline knows them."""

from __future__ import annotations

from typing import Any


def full_name(class_name: str, name: str) -> str:
    return " ".join((f"{class_name}.{name}" if class_name not in ("", name) else name).split())


def dotted(path: str) -> str:
    return (path[:-3] if path.endswith(".py") else path).replace("/", ".")


def names_of(node_id: str) -> dict[str, str]:
    """As pytest's JUnit XML has them, so that a report from CI names the same tests."""
    path, bracket, parameters = node_id.partition("[")
    module, *inner = path.split("::")
    pieces = [dotted(module), *inner]
    return {"class": ".".join(pieces[:-1]), "name": pieces[-1] + bracket + parameters}


def name_of(item: Any) -> str:
    return full_name(*names_of(item.nodeid).values())
