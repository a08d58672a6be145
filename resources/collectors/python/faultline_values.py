"""Records the values in some functions through `sys.settrace`. docs/extending.md describes the files."""

from __future__ import annotations

import dis
import itertools
import json
import os
import sys
import threading
from collections import Counter
from types import CodeType, FrameType
from typing import Any, NamedTuple

from faultline_describe import describe, name_of

LIMITS = STEPS_PER_METHOD, STEPS_IN_ALL = 1500, 3000


class Method(NamedTuple):
    first: int
    last: int
    names: frozenset[str]
    path: str


class Watcher:
    def __init__(self, folder: str) -> None:
        self.methods = []
        with open(os.path.join(folder, "watch"), encoding="utf-8") as file:
            for row in file.read().split("\n")[:-1]:
                first, last, _, names, path = row.split("\t", 4)
                self.methods.append(Method(int(first), int(last), frozenset(names.split()), os.path.realpath(path)))
        self.output = os.open(os.path.join(folder, f"{os.getpid()}.values"), os.O_WRONLY | os.O_CREAT | os.O_APPEND)
        self.known: dict[tuple[str, int], int | None] = {}
        self.steps: Counter[int] = Counter()
        self.numbers = itertools.count()
        self.is_on = False
        # Tests may replace these.
        self.write, self.encode = os.write, json.JSONEncoder().encode
        self.pid, self.current_pid, self.resolve = os.getpid(), os.getpid, os.path.realpath

    def turn(self, is_on: bool) -> None:
        self.is_on = is_on
        threading.settrace(self.enter if is_on else None)
        sys.settrace(self.enter if is_on else None)

    def method_of(self, code: CodeType) -> int | None:
        key = (code.co_filename, code.co_firstlineno)
        if key not in self.known:
            near = [number for number, method in enumerate(self.methods) if method.first <= key[1] <= method.last]
            self.known[key] = next(
                (number for number in near if self.methods[number].path == self.resolve(key[0])), None
            )
        return self.known[key]

    def has_room(self, method: int) -> bool:
        return self.is_on and self.steps[method] < STEPS_PER_METHOD and sum(self.steps.values()) < STEPS_IN_ALL

    def enter(self, frame: FrameType, _event: str, _argument: object) -> Any:
        method = self.method_of(frame.f_code)
        # A comprehension or lambda is part of its line.
        if method is None or frame.f_code.co_name.startswith("<") or self.current_pid() != self.pid:
            return None
        # A generator that is resumed has its tracer already.
        return frame.f_trace or (Call(self, method) if self.has_room(method) else None)


class Call:
    """The tracer of one frame."""

    def __init__(self, watcher: Watcher, method: int) -> None:
        self.watcher = watcher
        self.method = method
        self.number = next(watcher.numbers)

    def note(self, **fields: object) -> None:
        self.watcher.write(self.watcher.output, (self.watcher.encode({"call": self.number, **fields}) + "\n").encode())

    def step(self, frame: FrameType) -> None:
        names = self.watcher.methods[self.method].names
        values = [[name, describe(value, names)] for name, value in list(frame.f_locals.items())]
        start = frame.f_code.co_firstlineno
        self.note(method=self.method, start=start, line=frame.f_lineno, locals=values, limits=LIMITS)
        self.watcher.steps[self.method] += 1

    def __call__(self, frame: FrameType, event: str, argument: Any) -> Any:
        try:
            if not self.watcher.has_room(self.method):
                self.note(cut=True)
                frame.f_trace = None
                return None
            if event == "line":
                self.step(frame)
            elif event == "exception":
                self.note(raised=name_of(argument[0]))
            # The event also comes at a yield, and while an exception leaves.
            elif event == "return" and dis.opname[frame.f_code.co_code[frame.f_lasti]].startswith("RETURN"):
                self.step(frame)
                self.note(returned=describe(argument))
        except Exception:
            # The stack may be full, or another thread may have changed a container. The test must not hear of it.
            frame.f_trace = None
            return None
        return self
