#!/usr/bin/env python3
"""Makes runnable bugs for `faultline-cli evaluate`: a project's newest small fixes, each undone on its latest code.

OUT/bugs gets the reports and bugs.jsonl, and OUT/sources each bug's project, without its history.
"""

import argparse
import json
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from regressions import CLI, fix_in, git, shell

MOST_FAILING, MOST_COMMITS, MOST_LINES = 30, 1000, 24


def undone_lines(fix):
    """By file: the lines that the fix replaces or deletes, and the two around a place where it only adds."""
    lines, path = {}, None
    for row in fix.decode().splitlines():
        if row.startswith("--- a/"):
            path = row[6:]
        elif hunk := re.match(r"@@ -(\d+)(?:,(\d+))? ", row):
            first, count = int(hunk[1]), int(hunk[2] or 1)
            lines.setdefault(path, []).extend(range(first, first + (count or 2)))
    return lines


def faults_of(lines, methods):
    """Each with the span of the method around it."""
    faults = []
    for path, numbers in lines.items():
        for line in numbers:
            around = [each for each in methods if each["file"] == path and each["line"] <= line <= each["endLine"]]
            method = min(
                around, key=lambda each: each["endLine"] - each["line"], default={"line": line, "endLine": line}
            )
            faults.append({"file": path, "start": method["line"], "end": method["endLine"], "lines": [line]})
    return faults


def make_bug(name, work, args):
    """From the project in `work`, where the fix has been undone. None if that gives no ordinary failure."""
    source, reports = args.out / "sources" / name, args.out / "bugs" / args.clone.name / name
    shutil.copytree(work, source, symlinks=True, ignore=shutil.ignore_patterns(".git", "node_modules"))
    if (args.clone / "node_modules").exists():
        subprocess.run(["cp", "-al", args.clone / "node_modules", source], check=True)
    collect = [args.cli, "collect", "--project", source, "--command", args.command, "--out", reports]
    subprocess.run(collect, capture_output=True, check=False)
    locate = [args.cli, "locate", reports, "--project", source, "--top", "0", "--format", "json"]
    answer = json.loads(subprocess.run(locate, capture_output=True, check=False).stdout or "{}")
    if not 0 < len(answer.get("failures", [])) <= MOST_FAILING or answer["tests"]["total"] <= MOST_FAILING:
        shutil.rmtree(source)
        shutil.rmtree(reports, ignore_errors=True)
        return None
    faults = faults_of(
        undone_lines(git(work, "diff", "-R", "-U0", "--src-prefix=b/", "--dst-prefix=a/")), answer["suspects"]
    )
    return {"id": name, "project": args.clone.name, "faults": faults}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clone", type=lambda path: Path(path).resolve(), help="A clone with its packages installed")
    parser.add_argument("command", help="Runs all the tests")
    parser.add_argument("out", type=lambda path: Path(path).resolve())
    parser.add_argument("--count", type=int, default=4)
    parser.add_argument("--cli", default=CLI)
    args = parser.parse_args()
    if shell(args.command, args.clone).returncode != 0:
        raise SystemExit("The tests fail before anything is undone.")
    left = args.count
    with tempfile.TemporaryDirectory() as scratch:
        work = shutil.copytree(args.clone, f"{scratch}/p", symlinks=True, ignore=shutil.ignore_patterns("node_modules"))
        for commit in (
            git(work, "rev-list", "--no-merges", "--min-parents=1", f"-{MOST_COMMITS}", "HEAD").decode().split()
        ):
            is_fix = re.search(
                rb"(?i)fix|bug|correct|wrong|handle|avoid|prevent", git(work, "log", "-1", "--format=%B", commit)
            )
            fix = is_fix and fix_in(work, commit, MOST_LINES)
            if not fix or (args.out / "sources" / f"{args.clone.name}-{commit[:7]}").exists():
                continue
            git(work, "checkout", "--quiet", ".")
            try:
                git(work, "apply", "--reverse", "-C1", stdin=fix)
            except subprocess.CalledProcessError:
                continue
            if bug := make_bug(f"{args.clone.name}-{commit[:7]}", work, args):
                bug["date"] = git(work, "log", "-1", "--format=%cs", commit).decode().strip()
                with open(args.out / "bugs/bugs.jsonl", "a", encoding="utf-8") as file:
                    print(json.dumps(bug), file=file)
                left -= 1
            if left == 0:
                break


if __name__ == "__main__":
    main()
