"""Has gdb run a test and record the values in some functions. docs/extending.md describes the files."""

from __future__ import annotations

import json
import os
import re
from collections import Counter
from collections.abc import Collection
from itertools import islice
from typing import Any

import gdb  # type: ignore[import-untyped]

LIMITS = STEPS_PER_METHOD, STEPS_IN_ALL = 300, 600
MAX_TEXT, MAX_ITEMS, MAX_DEPTH = 200, 6, 2
FOLDER = os.environ["FAULTLINE_VALUES"]
# Rust's own conventions for returning anything else are not those that gdb knows.
SCALARS = (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_BOOL, gdb.TYPE_CODE_CHAR, gdb.TYPE_CODE_FLT)


def is_rust() -> bool:
    return str(gdb.newest_frame().find_sal().symtab).endswith(".rs")


def text_at(value: Any, size: int | None) -> object:
    """It ends at a NUL, unless the size is known."""
    address, content = int(value), b""
    while len(content) < min(MAX_TEXT + 1, MAX_TEXT + 1 if size is None else size):
        content += bytes(
            gdb.selected_inferior().read_memory(address + len(content), 1 if size is None else min(size, MAX_TEXT + 1))
        )
        if size is None and content.endswith(b"\0"):
            # What is no text is most likely memory that has not been written yet.
            return {"text": content[:-1].decode()}
    return {"text": content[:MAX_TEXT].decode(errors="replace"), "size": MAX_TEXT + 1 if len(content) > MAX_TEXT else 0}


def describe_printed(printer: Any, name: str, depth: int) -> object:
    """Through the printers that come with C++'s or Rust's library, which only read memory."""
    hint = printer.display_hint() if hasattr(printer, "display_hint") else None
    if hint == "string":
        text = printer.to_string()
        return text_at(text.address, text.length) if hasattr(text, "length") else {"text": str(text)[:MAX_TEXT]}
    if not hasattr(printer, "children"):
        return {"type": name}
    room = MAX_ITEMS if depth < MAX_DEPTH else 0
    children = [child for _, child in islice(printer.children(), 2 * room + 2)]
    width = 2 if hint == "map" else 1
    parts = [
        describe(child, (), depth + 1) if isinstance(child, gdb.Value) else str(child)
        for child in children[: width * room]
    ]
    told = (
        re.search(r"(?:length |with |size=)(\d+)", str(printer.to_string())) if hasattr(printer, "to_string") else None
    )
    size = int(told[1]) if told else len(children) // width
    if hint == "map":
        return {"type": name, "size": size, "pairs": [parts[index : index + 2] for index in range(0, len(parts), 2)]}
    return {"type": name, "size": size, "items": parts}


def fields_of(value: Any) -> list[tuple[str, Any]]:
    fields = []
    for field in value.type.strip_typedefs().fields():
        if field.is_base_class:
            fields += fields_of(value[field])
        elif hasattr(field, "bitpos") and field.name and not field.artificial:
            fields.append((field.name, value[field]))
    return fields


def name_of(kind: Any) -> str:
    """Without its namespaces and template arguments."""
    name, count = str(kind.unqualified()), 1
    while count:
        name, count = re.subn(r"<[^<>]*>", "", name)
    return re.sub(r"^(?:const|struct) |^&(?:mut )?|\w+::", "", name)


def describe_rust_struct(value: Any, name: str, depth: int) -> object:
    """An enum, a tuple, a variant without fields or one of the library's iterators; None for any other."""
    if re.match(r"(?:core|alloc|std)::[\w:]*iter", str(value.type), re.IGNORECASE):
        return {"type": name}
    fields = fields_of(value)
    is_enum = any(field.artificial for field in value.type.strip_typedefs().fields())
    if len(fields) == 1 and (is_enum or str(fields[0][1].type) == f"{value.type}::{fields[0][0]}"):
        return describe(fields[0][1], (), depth)
    if not fields:
        return name
    if fields[0][0] != "__0":
        return None
    # The wrapper is no level of its own, or "Some" would hide all that is of interest.
    inner = depth + (len(fields) > 1)
    items = [describe(field, (), inner) for _, field in fields[: MAX_ITEMS if inner <= MAX_DEPTH else 0]]
    return {"type": "" if name.startswith("(") else name, "size": len(fields), "items": items, "wraps": True}


def describe_readable(value: Any, names: Collection[str], depth: int) -> object:
    kind = value.type.strip_typedefs()
    name = name_of(value.type)
    room = MAX_ITEMS if depth < MAX_DEPTH else 0
    if kind.code in (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF):
        return describe(value.referenced_value(), names, depth)
    if kind.code == gdb.TYPE_CODE_PTR:
        target = kind.target().strip_typedefs().unqualified()
        if int(value) == 0:
            return "NULL"
        if target.name == "char":
            return text_at(value, None)
        is_opaque = target.code in (gdb.TYPE_CODE_VOID, gdb.TYPE_CODE_FUNC)
        return {"type": name} if is_opaque else describe(value.dereference(), names, depth)
    if kind.code == gdb.TYPE_CODE_ARRAY:
        size = kind.range()[1] + 1
        if kind.target().unqualified().name == "char":
            content = value.string("latin-1", length=min(size, MAX_TEXT + 1)).split("\0")[0]
            return {
                "text": content[:MAX_TEXT].encode("latin-1").decode(errors="replace"),
                "size": len(content) * (len(content) > MAX_TEXT),
            }
        return {
            "type": "array",
            "size": size,
            "items": [describe(value[index], (), depth + 1) for index in range(min(size, room))],
        }
    if kind.code == gdb.TYPE_CODE_FLT:
        return repr(float(value)) if kind.sizeof > 4 else f"{float(value):.7g}"
    if kind.code == gdb.TYPE_CODE_CHAR and is_rust():
        return repr(chr(int(value)))
    if kind.code == gdb.TYPE_CODE_ENUM and is_rust():
        return value.format_string().split("::")[-1]
    if kind.code not in (gdb.TYPE_CODE_STRUCT, gdb.TYPE_CODE_UNION):
        return value.format_string()[:MAX_TEXT]
    if printer := gdb.default_visualizer(value):
        return describe_printed(printer, name, depth)
    if is_rust() and (described := describe_rust_struct(value, name, depth)):
        return described
    fields = fields_of(value) if room else []
    chosen = [field for field in fields if field[0] in names] or fields[:room]
    return {
        "type": name,
        "size": len(fields),
        "fields": [[key, describe(field, (), depth + 1)] for key, field in chosen],
    }


def describe(value: Any, names: Collection[str] = (), depth: int = 0) -> object:
    """Of an object's fields it gives those among `names`, or else the first few."""
    try:
        return describe_readable(value, names, depth)
    except (RuntimeError, ValueError, OverflowError):
        return {"type": "?"}


def variables_of(frame: Any, names: Collection[str], lines: list[str]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    block, line = frame.block(), frame.find_sal().line
    while block:
        for symbol in block:
            declaration = "".join(lines[symbol.line - 1 : symbol.line])
            # Rust gives each `for` loop a variable of this name.
            if symbol.name == "iter" and is_rust() and re.search(r"\bfor (?!iter\b)", declaration):
                continue
            # Until its declaration has run, a variable holds whatever was there before.
            if (symbol.is_argument or (symbol.is_variable and symbol.line < line)) and symbol.name in (*names, "this"):
                found.setdefault(symbol.name, symbol.value(frame))
        block = None if block.function else block.superblock
    return found


class Finish(gdb.FinishBreakpoint):  # type: ignore[misc]
    """A newer gdb leaves it out of the stop's event if another breakpoint has the same address."""

    is_hit = False

    def stop(self) -> bool:
        self.is_hit = True
        return True


class Call:
    def __init__(self, number: int, method: int, frame: Any) -> None:
        self.number, self.method, self.frame, self.entry = number, method, frame, frame.pc()
        self.may_have_ended = False
        self.finish = Finish(frame, internal=True) if frame.older() else None
        self.line = 0
        self.described: dict[tuple[str, str], object] = {}

    def may_have_moved(self, name: str, value: Any, lines: list[str]) -> bool:
        """Rust leaves a variable in sight when its value has moved away, and perhaps been freed.

        So one that owns its value is read again only after a line that used it in place, if a later one names it too.
        """
        if value.type.code in SCALARS or str(value.type).startswith(("&", "*")):
            return False
        in_place = rf"&(?:mut )?{name}\b|\b{name}\s*(?:[.[]|\S?=[^=>]|$)"
        is_assigned = re.search(rf"\b{name}\s*\S?=[^=>]", lines[self.line - 1])
        is_needed = is_assigned or re.search(rf"\b{name}\b", "\n".join(lines[self.line :]))
        return not (is_needed and re.search(in_place, lines[self.line - 1]))

    def locals(self, frame: Any, names: Collection[str], lines: list[str]) -> list[list[object]]:
        """`lines` are those of its file, up to its end."""
        before, self.described = self.described, {}
        for name, value in variables_of(frame, names, lines).items():
            key = (name, str(value.address))
            is_kept = key in before and is_rust() and self.may_have_moved(name, value, lines)
            self.described[key] = before[key] if is_kept else describe(value, names)
        self.line = min(frame.find_sal().line, len(lines))
        return [[name, value] for (name, _), value in self.described.items()]


class Watcher:
    def __init__(self) -> None:
        self.names: list[list[str]] = []
        self.sources: list[list[str]] = []
        self.stops: dict[Any, int] = {}
        self.open: list[Call] = []
        self.steps: Counter[int] = Counter()
        self.calls = 0
        self.event: Any = None
        self.status = 1
        self.output = os.open(os.path.join(FOLDER, "gdb.values"), os.O_WRONLY | os.O_CREAT | os.O_APPEND)
        with open(os.path.join(FOLDER, "watch"), encoding="utf-8") as file:
            for method, row in enumerate(file.read().split("\n")[:-1]):
                _, last, lines, names, path = row.split("\t", 4)
                self.names.append(names.split())
                with open(path, encoding="utf-8", errors="replace") as source:
                    self.sources.append(source.read().split("\n")[: int(last)])
                for line in {*lines.split(), last}:
                    self.stops[gdb.Breakpoint(source=path, line=line, internal=True)] = method
        self.is_rust = path.endswith(".rs")
        self.throws = gdb.Breakpoint("_Unwind_RaiseException" if self.is_rust else "__cxa_throw", internal=True)
        gdb.events.stop.connect(lambda event: setattr(self, "event", event))
        gdb.events.exited.connect(lambda event: setattr(self, "status", getattr(event, "exit_code", 1)))

    def note(self, call: Call, **fields: object) -> None:
        os.write(self.output, (json.dumps({"call": call.number, **fields}) + "\n").encode())

    def step(self, method: int) -> None:
        frame = gdb.newest_frame()
        # Rust puts the `main` that it writes for a test program on the crate's first line.
        if self.is_rust and frame.older() is None and "fn main" not in "".join(self.sources[method]):
            return
        call = next((call for call in reversed(self.open) if call.frame == frame), None)
        if call is None or (call.may_have_ended and frame.pc() == call.entry):
            self.calls += 1
            call = Call(self.calls, method, frame)
            self.open = [*(other for other in self.open if other.frame != frame), call]
        call.may_have_ended = False
        values = call.locals(frame, self.names[method], self.sources[method])
        start = frame.function().line
        self.note(call, method=method, start=start, line=frame.find_sal().line, locals=values, limits=LIMITS)
        self.steps[method] += 1
        for stop, owner in self.stops.items():
            if stop.enabled and not self.has_room(owner):
                stop.enabled = False
        for spent in [call for call in self.open if not self.has_room(call.method)]:
            if not spent.may_have_ended:
                self.note(spent, cut=True)
            self.open.remove(spent)

    def has_room(self, method: int) -> bool:
        return self.steps[method] < STEPS_PER_METHOD and sum(self.steps.values()) < STEPS_IN_ALL

    def take(self, event: Any) -> None:
        hit = getattr(event, "breakpoints", [])
        for call in list(self.open):
            if call.finish is not None and call.finish.is_hit:
                value = call.finish.return_value
                is_known = value is not None and (not self.is_rust or value.type.code in SCALARS)
                self.note(call, returned=describe(value) if is_known else None)
                self.open.remove(call)
            elif (self.throws in hit or isinstance(event, gdb.SignalEvent)) and call.frame.is_valid():
                call.may_have_ended = True
                self.note(call, raised=getattr(event, "stop_signal", "panic" if self.is_rust else "exception"))
        for method in {self.stops[stop] for stop in hit if stop in self.stops}:
            self.step(method)
        self.throws.enabled = bool(self.open)

    def run(self) -> int:
        gdb.execute("run", to_string=True)
        while gdb.selected_inferior().pid:
            self.take(self.event)
            gdb.execute("continue", to_string=True)
        return self.status


for setting in (
    "may-call-functions off",
    "breakpoint pending on",
    "breakpoint always-inserted on",
    "print thread-events off",
):
    gdb.execute(f"set {setting}")
gdb.execute("unset environment FAULTLINE_VALUES")
gdb.execute(f"quit {Watcher().run()}")
