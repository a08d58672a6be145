"""Runs clang-tidy on the project's C++, skipping files whose content and includes passed before."""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

TOP = Path(__file__).resolve().parent.parent
INCLUDE_ROOTS = [TOP / "app", TOP / "ui", TOP / "tests"]
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "faultline-dev" / "tidy"


@cache
def direct_includes(source: Path) -> list[Path]:
    names = re.findall(r'^#include "([^"]+)"', source.read_text(), re.MULTILINE)
    places = [root / name for name in names for root in [source.parent, *INCLUDE_ROOTS]]
    return [place for place in places if place.is_file()]


def with_includes(source: Path) -> list[Path]:
    found = [source]
    for path in found:
        found.extend(header for header in direct_includes(path) if header not in found)
    return found


def clang_flags(command: str) -> list[str]:
    """The compiler's flags without GCC's precompiled header, which clang cannot read."""
    command = re.sub(r" -Winvalid-pch| -include \S+| -o \S+| -c \S+", "", command)
    return shlex.split(command)[1:]


def passes(source: Path, flags: list[str], setup: bytes) -> bool:
    key = hashlib.sha256(setup + " ".join(flags).replace(str(TOP), "").encode())
    for path in with_includes(source):
        key.update(path.read_bytes())
    stamp = PASSED / key.hexdigest()
    if stamp.exists():
        return True
    command = ["clang-tidy", "--quiet", str(source), "--", *flags]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    if run.returncode != 0:
        print(run.stdout, run.stderr, file=sys.stderr)
        return False
    stamp.touch()
    return True


def main() -> int:
    entries = json.loads(Path(sys.argv[1], "compile_commands.json").read_text())
    flags = {Path(entry["file"]): clang_flags(entry["command"]) for entry in entries}
    sources = [path for path in flags if any(path.is_relative_to(root) for root in INCLUDE_ROOTS)]
    version = subprocess.run(["clang-tidy", "--version"], capture_output=True, check=True).stdout
    setup = version + (TOP / ".clang-tidy").read_bytes()
    PASSED.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda source: passes(source, flags[source], setup), sources))
    print(f"clang-tidy: {sum(results)} of {len(results)} files are clean")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
