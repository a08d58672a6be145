"""Runs `-m unittest ...`, or a script such as Django's manage.py, while recording each test for Faultline."""

from __future__ import annotations

import os
import runpy
import sys
import unittest
from collections.abc import Iterator
from typing import Any

from faultline_names import full_name
from faultline_recorder import Recorder

recorder = Recorder()
run_case = unittest.TestCase.run
run_suite = unittest.TestSuite.run
set_up_class = unittest.TestSuite._handleClassSetUp  # type: ignore[attr-defined]


class Run:
    chosen: set[str] | None = None
    in_test = False
    rerun_tests = 0


def names_of(test: Any) -> dict[str, str]:
    class_name, _, name = test.id().rpartition(".")
    return {"class": class_name, "name": name}


def name_of(test: Any) -> str:
    return full_name(*names_of(test).values())


def cases_in(suite: Any) -> Iterator[Any]:
    for test in suite:
        yield from cases_in(test) if isinstance(test, unittest.TestSuite) else [test]


def keep_chosen(suite: Any) -> None:
    for test in suite._tests:
        if isinstance(test, unittest.TestSuite):
            keep_chosen(test)
    chosen = Run.chosen or set()
    suite._tests = [test for test in suite._tests if isinstance(test, unittest.TestSuite) or name_of(test) in chosen]


def recorded_suite(self: Any, result: Any, debug: bool = False) -> Any:
    if Run.chosen is not None:
        return run_suite(self, result, debug)
    names = [name_of(test) for test in cases_in(self)]
    Run.chosen = recorder.choose(names)
    keep_chosen(self)
    recorder.note("plan", total=len(Run.chosen), found=len(names))
    result.failfast = False
    run_suite(self, result, debug)
    for test, text in result.errors:
        # A failed setUpClass or setUpModule has a stand-in that is no test case.
        if type(test).__name__ == "_ErrorHolder":
            recorder.note("broken", name=str(test), text=text)
    Run.chosen = None
    return result


def class_context(test: Any) -> str:
    return f"class {names_of(test)['class']}"


def recorded_class_set_up(self: Any, test: Any, result: Any) -> None:
    if not Run.in_test and type(test) is not getattr(result, "_previousTestClass", None):
        recorder.switch(class_context(test))
    set_up_class(self, test, result)


def attempt(test: Any, result: Any) -> bool:
    """Runs the test once, and gives whether it failed."""
    lists = (result.errors, result.failures, result.skipped, result.expectedFailures, result.unexpectedSuccesses)
    before = [len(entries) for entries in lists]
    recorder.note("start", **names_of(test))
    run_case(test, result)
    errors, failures, skipped, expected, unexpected = (lists[index][size:] for index, size in enumerate(before))
    texts = [text for _, text in errors + failures] + ["It was expected to fail, and passed." for _ in unexpected]
    if texts and type(test).__name__ == "_FailedTest":
        recorder.note("broken", name=names_of(test)["name"], text=texts[0], instead=name_of(test))
        return False
    outcome = "failed" if texts else "skipped" if skipped or expected else "passed"
    recorder.note(
        "end", **names_of(test), outcome=outcome, text=texts[0] if texts else "", shared=[class_context(test)]
    )
    return bool(texts)


def recorded_case(self: Any, result: Any = None) -> Any:
    if Run.in_test or result is None:
        return run_case(self, result)
    Run.in_test = True
    recorder.switch(name_of(self))
    if attempt(self, result) and Run.rerun_tests < recorder.max_rerun_tests:
        Run.rerun_tests += 1
        for _ in range(recorder.reruns):
            if not attempt(self, unittest.TestResult()):
                break
    recorder.switch("")
    Run.in_test = False
    return result


def main() -> None:
    unittest.TestCase.run = recorded_case  # type: ignore[method-assign]
    unittest.TestSuite.run = recorded_suite  # type: ignore[method-assign]
    unittest.TestSuite._handleClassSetUp = recorded_class_set_up  # type: ignore[attr-defined]
    recorder.start()
    try:
        if sys.argv[1] == "-m":
            sys.argv = sys.argv[2:]
            runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
        else:
            sys.argv = sys.argv[1:]
            sys.path.insert(0, os.path.dirname(os.path.abspath(sys.argv[0])))
            runpy.run_path(sys.argv[0], run_name="__main__")
    finally:
        recorder.stop()


if __name__ == "__main__":
    main()
