#!/usr/bin/env python3
"""Has Pinpoint explain the order-dependent and flaky tests of order-cases.json, and checks each answer with pytest.

FOLDER/clones/NAME holds a case's repository at its commit, and FOLDER/venvs/NAME its packages: Python 3.8, pytest 7.4.4
and pytest-random-order 1.1.1. In a planted case, the edit under "plant" is committed some way back in the history.
"""

import argparse
import json
import os
import re
import shlex
import shutil
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path

CLI = Path(__file__).resolve().parents[2] / "build/bin/faultline-cli"
CASES = Path(__file__).with_name("order-cases.json")
MOST_TRIES = 20


def run(command, case, args):
    """In a fresh copy, as some tests leave files behind."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(args.folder / "clones" / case["name"], f"{scratch}/project", symlinks=True)
        venv = args.folder / "venvs" / case["name"]
        env = {"PATH": f"{venv}/bin:{os.environ['PATH']}", "VIRTUAL_ENV": str(venv), "XDG_CONFIG_HOME": scratch}
        return subprocess.run(command, cwd=folder, env=os.environ | env, capture_output=True, text=True, check=False)


def outcomes(command, case, args):
    """By node id, in the order of the run."""
    output = run([*command, "-v", "--tb=no"], case, args).stdout
    return dict(re.findall(r"^(\S+::.*?)(?: <- \S+)? (PASSED|FAILED|ERROR)", output, re.MULTILINE))


def passes_last(tests, case, args):
    return outcomes(["python", "-m", "pytest", *tests], case, args)[tests[-1]] == "PASSED"


def spoils(tests, victim, case, args):
    return victim not in tests and not passes_last([*tests, victim], case, args)


def dotted(node):
    return node.replace(".py::", ".").replace("::", ".").replace("/", ".")


def locate(options, case, args):
    """Tries until the first run shows the failure."""
    command = [args.cli, "locate", "--run", *options, "--format", "json", "--project", "."]
    for _ in range(MOST_TRIES if case["kind"] == "flaky" else 1):
        started = time.monotonic()
        done = run([*command, "--command", case["command"]], case, args)
        answer = json.loads(done.stdout) if done.returncode == 0 else {}
        if failures := [failure["test"] for failure in answer.get("failures", [])]:
            cause, pinpoint = answer["cause"] or {}, answer["pinpoint"]
            return {
                "answer": cause.get("kind"),
                "followed": cause.get("test"),
                "tests": cause.get("tests", []),
                "failures": len(failures),
                "runs": cause.get("runs"),
                "seconds": round(time.monotonic() - started, 1),
                "said": [cause.get("summary"), *pinpoint["notes"], *pinpoint["warnings"]],
            }
    return {"answer": None, "tests": [], "said": ["It saw no failure.", done.stderr[-300:]]}


def judge_order(case, args):
    whole = outcomes(shlex.split(case["command"]), case, args)
    failing = [test for test, outcome in whole.items() if outcome != "PASSED"]
    if failing[:1] != [case["victim"]] or not passes_last(failing[:1], case, args):
        return {"verdict": "not reproduced"}
    result = locate(["--polluter"], case, args)
    if result["answer"] != "order":
        return {"verdict": "wrong" if result["answer"] else "no answer"} | result
    named = [test for test in whole if dotted(test) in map(dotted, result["tests"])]
    # Pinpoint may follow another of the failing tests.
    followed = [test for test in failing if dotted(test) == dotted(result["followed"])]
    spoiled = [test for test in followed if spoils(named, test, case, args) and passes_last([test], case, args)]
    if not spoiled or len(named) != len(result["tests"]):
        return {"verdict": "wrong"} | result
    fewer = ([test for test in named if test != left_out] for left_out in named)
    has_spare = any(tests and spoils(tests, spoiled[0], case, args) for tests in fewer)
    verdict = "too many" if has_spare else "right"
    return {"verdict": verdict, "among": len(whole), "followedVictim": case["victim"] in spoiled} | result


def judge_flaky(case, args):
    result = locate(["--pinpoint", "--mutants", "0"], case, args)
    return {"verdict": {"flaky": "right", None: "no answer"}.get(result["answer"], "wrong")} | result


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=lambda path: Path(path).resolve(), help="It stays as it is")
    parser.add_argument("--cli", type=os.path.abspath, default=CLI)
    parser.add_argument("--only", default="", help="A pattern for the kind, name or victim of the cases to run")
    args = parser.parse_args()
    totals = {"order": Counter(), "flaky": Counter()}
    for case in json.loads(CASES.read_text())["cases"]:
        if re.search(args.only, f"{case['kind']} {case['name']} {case['victim']}"):
            result = (judge_order if case["kind"] == "order" else judge_flaky)(case, args)
            totals[case["kind"]][result["verdict"]] += 1
            print(json.dumps({key: case[key] for key in ("name", "victim", "origin")} | result), flush=True)
    print(json.dumps({"totals": totals}))


if __name__ == "__main__":
    main()
