"""Runs one of pytest's tests outside its usual loop."""

from __future__ import annotations

from typing import Any

from _pytest.runner import runtestprotocol
from _pytest.warnings import catch_warnings_for_item


def run_phases(item: Any, following: Any) -> list[Any]:
    """The reports of set-up, call and tear-down. The test's filters apply, as they can make a warning fail it."""
    with catch_warnings_for_item(config=item.config, ihook=item.ihook, when="runtest", item=item):
        return runtestprotocol(item, log=False, nextitem=following)
