"""Runs clang-tidy on the project's C++, skipping files whose content and includes passed before.

Nearly all of its time goes into Qt's headers, so files are checked several at a time, as one.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import combinations
from pathlib import Path

TOP = Path(__file__).resolve().parent.parent
INCLUDE_ROOTS = [TOP / "app", TOP / "ui", TOP / "tests"]
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "faultline-dev" / "tidy"
BATCH_SIZE = 10
DECLARATION = re.compile(
    r"^(?:(?:class|struct|enum class|using(?! enum| namespace)) (\w+)|\w[^(=\n]* [*&]?(\w+)(?:\(| =|\[|\{))",
    re.MULTILINE,
)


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
    """The compiler's flags without GCC's parameters and precompiled header, which clang cannot read."""
    command = re.sub(r" -Winvalid-pch| --param=\S+| -include \S+| -o \S+| -c \S+", "", command)
    return shlex.split(command)[1:]


def stamp_of(source: Path, flags: list[str], setup: bytes) -> Path:
    key = hashlib.sha256(setup + " ".join(flags).replace(str(TOP), "").encode())
    for path in with_includes(source):
        key.update(path.read_bytes())
    return PASSED / key.hexdigest()


@cache
def declared_names(path: Path) -> set[str]:
    return {kind or other for kind, other in DECLARATION.findall(path.read_text())}


@cache
def private_names(source: Path) -> set[str]:
    return declared_names(source).difference(*map(declared_names, with_includes(source)[1:]))


@cache
def visible_names(source: Path) -> set[str]:
    return set().union(*map(declared_names, with_includes(source)))


def batches_of(sources: list[Path], flags: dict[Path, list[str]]) -> list[list[Path]]:
    """Files go together if they have the same flags, and none has a private name that another can see."""

    def fits(source: Path, other: Path) -> bool:
        return flags[source] == flags[other] and not (
            private_names(source) & visible_names(other) or private_names(other) & visible_names(source)
        )

    batches: list[list[Path]] = []
    for source in sorted(sources):
        roomy = (batch for batch in batches if len(batch) < BATCH_SIZE)
        batch = next((batch for batch in roomy if all(fits(source, other) for other in batch)), None)
        if batch is None:
            batches.append([source])
        else:
            batch.append(source)
    return batches


def clean_among(batch: list[Path], flags: list[str]) -> list[Path]:
    """A batch that fails is halved, so that only a single file's own complaints are shown."""
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as joined:
        joined.write("".join(f'#include "{source}"\n' for source in batch))
        joined.flush()
        target = joined.name if len(batch) > 1 else str(batch[0])
        command = ["clang-tidy", "--quiet", f"--config-file={TOP / '.clang-tidy'}", target, "--", *flags]
        run = subprocess.run(command, capture_output=True, text=True, check=False)
    if run.returncode == 0:
        return batch
    if len(batch) > 1:
        half = len(batch) // 2
        return clean_among(batch[:half], flags) + clean_among(batch[half:], flags)
    print(run.stdout, run.stderr, file=sys.stderr)
    return []


def sources_in(compiled: Path) -> list[Path]:
    """The build compiles most files in batches, each a generated file that includes them."""
    if compiled.parent.name != "Unity":
        return [compiled]
    return [Path(name) for name in re.findall(r'^#include "([^"]+)"', compiled.read_text(), re.MULTILINE)]


def name_clashes(sources: list[Path]) -> list[str]:
    """Adding a file regroups its folder's batches, so any two files of a folder may come to be compiled as one."""
    return [
        f"{source.relative_to(TOP)}: {name} is also declared for {other.name}. Rename one of them."
        for source, other in combinations(sorted(sources), 2)
        if source.parent == other.parent and not source.is_relative_to(TOP / "tests")
        for name in sorted(private_names(source) & private_names(other))
    ]


def main() -> int:
    entries = json.loads(Path(sys.argv[1], "compile_commands.json").read_text())
    flags = {source: clang_flags(entry["command"]) for entry in entries for source in sources_in(Path(entry["file"]))}
    sources = [path for path in flags if any(path.is_relative_to(root) for root in INCLUDE_ROOTS)]
    if clashes := name_clashes(sources):
        print(*clashes, sep="\n", file=sys.stderr)
        return 1
    version = subprocess.run(["clang-tidy", "--version"], capture_output=True, check=True).stdout
    stamps = {
        source: stamp_of(source, flags[source], version + (TOP / ".clang-tidy").read_bytes()) for source in sources
    }
    PASSED.mkdir(parents=True, exist_ok=True)
    batches = batches_of([source for source in sources if not stamps[source].exists()], flags)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for clean in pool.map(lambda batch: clean_among(batch, flags[batch[0]]), batches):
            for source in clean:
                stamps[source].touch()
    passed = sum(stamp.exists() for stamp in stamps.values())
    print(f"clang-tidy: {passed} of {len(sources)} files are clean")
    return 0 if sources and passed == len(sources) else 1


if __name__ == "__main__":
    sys.exit(main())
