#!/usr/bin/env python3
"""Plants regressions in a real project's history, and has Pinpoint and `git bisect run` look for each.

A regression is one of the project's own small fixes, undone inside a later real commit that is 20 or more back.
"""

import argparse
import json
import os
import random
import re
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

CLI = Path(__file__).resolve().parents[2] / "build/bin/faultline-cli"
SOURCE = re.compile(r"\.(py|go|js|ts|java)$")
TEST = re.compile(r"(^|/)(tests?|__tests__|docs?|examples?)/|_test\.|\.(test|spec)\.|(^|/)test[_.]")
LEAST_AGE, MOST_AGE, MOST_LINES = 20, 60, 12


def git(folder, *args, stdin=None, env=None):
    command = ["git", "-C", folder, "-c", "user.name=Bench", "-c", "user.email=bench@example.invalid", *args]
    return subprocess.run(command, input=stdin, env=env, capture_output=True, check=True).stdout


def shell(command, folder):
    # A planted fault may hang, and `timeout` ends the shell's children too.
    return subprocess.run(["timeout", "120", "sh", "-c", command], cwd=folder, capture_output=True, check=False)


def fix_in(folder, commit, most_lines=MOST_LINES):
    """The patch to the product's code, if the commit changes a little of that and a test too."""
    rows = [row.split("\t") for row in git(folder, "diff", "--numstat", f"{commit}^", commit).decode().splitlines()]
    sources = [row for row in rows if SOURCE.search(row[2]) and not TEST.search(row[2])]
    has_test = any(SOURCE.search(row[2]) and TEST.search(row[2]) for row in rows)
    if not has_test or not 0 < sum(int(added) + int(gone) for added, gone, _ in sources) <= most_lines:
        return None
    return git(folder, "diff", f"{commit}^", commit, "--", *(row[2] for row in sources))


def plant(folder, commits, age, fix):
    """Writes the newest commits again without the fix. Gives the first and the last of the new ones."""
    env = os.environ | {"GIT_INDEX_FILE": f"{folder}/.git/planting"}
    planted = [commits[age + 1]]
    for commit in reversed(commits[: age + 1]):
        git(folder, "read-tree", commit, env=env)
        git(folder, "apply", "--cached", "--reverse", stdin=fix, env=env)
        tree = git(folder, "write-tree", env=env).decode().strip()
        message = git(folder, "log", "-1", "--format=%B", commit)
        planted.append(git(folder, "commit-tree", tree, "-p", planted[-1], stdin=message).decode().strip())
    return planted[1], planted[-1]


def faulty_lines(folder, sound):
    """Those that differ from the sound version, or the two around a gap."""
    lines, path = set(), None
    for row in git(folder, "diff", "-U0", sound, "HEAD").decode().splitlines():
        if row.startswith("+++ b/"):
            path = row[6:]
        elif hunk := re.match(r"@@ \S+ \+(\d+)(?:,(\d+))? @@", row):
            first, count = int(hunk[1]), int(hunk[2] or 1)
            lines |= {(path, line) for line in range(first, first + (count or 2))}
    return lines


def holds_fault(span, faulty):
    """A suspect is a whole statement, and a cause a range, so either may have several lines."""
    return any((span["file"], line) in faulty for line in range(span["line"], span["endLine"] + 1))


def bisect(folder, good, command):
    started = time.monotonic()
    git(folder, "bisect", "start", "HEAD", good)
    output = git(folder, "bisect", "run", "sh", "-c", command).decode()
    seconds = time.monotonic() - started
    git(folder, "bisect", "reset")
    return {"bisectRuns": len(re.findall(r"^running ", output, re.MULTILINE)), "bisectSeconds": round(seconds, 1)}


def measure(folder, args, culprit, sound, good):
    command = [args.cli, "locate", "--run", "--polluter", "--bisect", "--level", "line", "--format", "json"]
    command += ["--project", folder, "--command", args.command]
    with tempfile.TemporaryDirectory() as settings:
        run = subprocess.run(command, env=os.environ | {"XDG_CONFIG_HOME": settings}, capture_output=True, check=False)
    # Undoing a feature takes away what its test names, which is no regression.
    if b"The tests do not build." in run.stderr:
        return None
    if run.returncode != 0:
        return {"error": run.stderr.decode()[-300:]}
    answer = json.loads(run.stdout)
    if not answer["failures"]:
        return None
    cause, faulty = answer["cause"] or {}, faulty_lines(folder, sound)
    result = {
        "proven": bool(cause),
        "rightCommit": cause.get("commit") == culprit,
        "faultyLineProven": any(holds_fault(span, faulty) for span in cause.get("lines", [])),
        "faultyStatementFirst": holds_fault(answer["suspects"][0], faulty),
        "fixed": bool(answer["fixes"]),
        "runsToCommit": cause.get("runsToCommit"),
        "runs": cause.get("runs"),
        "seconds": round(answer["pinpoint"]["seconds"], 1),
        "said": [cause.get("summary"), *answer["pinpoint"]["notes"], *answer["pinpoint"]["warnings"]],
    }
    test = cause.get("test") or answer["failures"][0]["test"]
    name = re.split(r"[\[/]", test.split("[")[0].rsplit(".", 1)[-1])[0]
    file = re.match(r".*?\.[jt]s(?=\.)|", test)[0]
    one = args.one.replace("{name}", name).replace("{file}", file)
    if not cause:
        # No tool can find a culprit among commits that today's tools cannot run.
        git(folder, "checkout", "--quiet", "--detach", f"{culprit}^")
        passed_before = shell(one, folder).returncode == 0
        git(folder, "checkout", "--quiet", "-")
        if not passed_before:
            return None
    return result | bisect(folder, good, one)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clone", help="It is copied, and stays as it is")
    parser.add_argument("command", help="Runs all the tests, which must pass")
    parser.add_argument("one", help="For git bisect: runs the test function {name}, or the JavaScript file {file}")
    parser.add_argument("--count", type=int, default=8)
    parser.add_argument("--cli", default=CLI)
    args = parser.parse_args()
    chance = random.Random(1)
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(args.clone, f"{scratch}/project", symlinks=True)
        commits = git(folder, "rev-list", "--first-parent", "HEAD").decode().split()
        if shell(args.command, folder).returncode != 0:
            raise SystemExit("The tests fail before anything is planted.")
        left = args.count
        for fix_age in range(LEAST_AGE + 2, len(commits) - 1):
            if left == 0:
                break
            fix = fix_in(folder, commits[fix_age])
            if not fix:
                continue
            age = chance.randint(LEAST_AGE, min(MOST_AGE, fix_age - 2))
            try:
                culprit, tip = plant(folder, commits, age, fix)
                git(folder, "reset", "--hard", tip)
                if shell(args.command, folder).returncode != 1:
                    continue
            except subprocess.CalledProcessError:
                continue
            good = commits[chance.randint(age + 1, min(fix_age, 2 * age))]
            if result := measure(folder, args, culprit, commits[0], good):
                left -= 1
                print(json.dumps({"fix": commits[fix_age][:10], "age": age} | result), flush=True)


if __name__ == "__main__":
    main()
