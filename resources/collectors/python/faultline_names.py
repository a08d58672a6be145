"""Tests' names, as Faultline knows them."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

SPACE = re.compile(r"[\s\x00-\x1f\ufeff\ufffe\uffff]+")
SURROGATE = re.compile(r"[\ud800-\udfff]")


def clean(text: str) -> str:
    """What fits on a line of a report."""
    return SPACE.sub(" ", SURROGATE.sub("\ufffd", text)).strip()


def full_name(names: dict[str, str]) -> str:
    return names["name"] if names["class"] in ("", names["name"]) else f"{names['class']}.{names['name']}"


def numbered(tests: Iterable[tuple[str, str]]) -> list[dict[str, str]]:
    """Each test's class and name. Of those that would be alike, the later ones get a number."""
    counts: Counter[tuple[str, str]] = Counter()
    result = []
    for class_name, name in ((clean(class_name), clean(name)) for class_name, name in tests):
        counts[class_name, name] += 1
        count = counts[class_name, name]
        result.append({"class": class_name, "name": f"{name} ({count})" if count > 1 else name})
    return result


def dotted(path: str) -> str:
    return (path[:-3] if path.endswith(".py") else path).replace("/", ".")


def lacks_tests(path: Path, root: Path, names: Iterable[str]) -> bool | None:
    """For `pytest_ignore_collect`: true of a module that has none of these tests."""
    if path.suffix != ".py" or path.name == "__init__.py":
        return None
    module = dotted(os.path.relpath(path, root)) + "."
    return None if any(f"{name}.".startswith(module) for name in names) else True


def split_node_id(node_id: str) -> tuple[str, str]:
    """As pytest's JUnit XML has them, so that a report from CI names the same tests."""
    path, bracket, parameters = node_id.partition("[")
    module, *inner = path.split("::")
    pieces = [dotted(module), *inner]
    return ".".join(pieces[:-1]), pieces[-1] + bracket + parameters


def name_items(items: list[Any]) -> dict[Any, dict[str, str]]:
    """In order of their ids, as a plug-in may shuffle them."""
    ordered = sorted(items, key=lambda item: item.nodeid)
    names = numbered(split_node_id(item.nodeid) for item in ordered)
    return {item: names[index] for index, item in enumerate(ordered)}
