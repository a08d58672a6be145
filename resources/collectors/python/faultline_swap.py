"""Replaces the code of a loaded module's functions, which is far quicker than starting the program again."""

from __future__ import annotations

import ast
import contextlib
import gc
import importlib
import os
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from types import CodeType, FunctionType


def _nested(code: CodeType, place: tuple[object, ...] = ()) -> Iterator[tuple[tuple[object, ...], CodeType]]:
    """Each function by its name and how many of that name precede it, which a change of line numbers leaves alone."""
    seen: dict[str, int] = defaultdict(int)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            seen[inner.co_name] += 1
            own = (*place, inner.co_name, seen[inner.co_name])
            yield own, inner
            yield from _nested(inner, own)


def _import(path: str) -> None:
    """Some modules are imported only once a test runs."""
    if any(vars(module).get("__file__") == path for module in list(sys.modules.values()) if type(module) is type(sys)):
        return
    roots = [root for root in map(os.path.abspath, sys.path) if path.startswith(root + os.sep)]
    if roots:
        name = os.path.relpath(path, max(roots, key=len))[:-3].replace(os.sep, ".")
        with contextlib.suppress(Exception, SystemExit):
            importlib.import_module(name[: -len(".__init__")] if name.endswith(".__init__") else name)


class Module:
    """One file's functions as they were loaded."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.source = Path(path).read_bytes()
        self._places = {code: place for place, code in _nested(compile(self.source, path, "exec", dont_inherit=True))}
        self.functions: list[FunctionType] = []

    def replace(self, source: bytes | ast.Module) -> None:
        """Raises SyntaxError, or ValueError if a closure no longer fits."""
        changed = dict(_nested(compile(source, self.path, "exec", dont_inherit=True)))
        for function in self.functions:
            code = changed.get(self._places.get(function.__code__, ()))
            if code is not None:
                function.__code__ = code


def load(paths: set[str]) -> dict[str, Module]:
    modules = {path: Module(path) for path in paths}
    for path in sorted(paths):
        _import(path)
    real_paths: dict[str, str] = {}
    for function in gc.get_objects():
        if type(function) is FunctionType:
            name = function.__code__.co_filename
            if name not in real_paths:
                real_paths[name] = os.path.realpath(name)
            if real_paths[name] in modules:
                modules[real_paths[name]].functions.append(function)
    return modules
