"""Records each test's outcome and coverage for Faultline. docs/extending.md describes the job folder."""

from __future__ import annotations

import atexit
import importlib.util
import json
import os
import signal
import sys
import sysconfig
import threading
import traceback
from types import FrameType
from typing import Any

JOB = os.environ["FAULTLINE_JOB"]
MAX_TEXT = 60_000
HELPERS = os.path.dirname(os.path.abspath(__file__))


def _lines(name: str) -> list[str]:
    with open(os.path.join(JOB, name), encoding="utf-8") as file:
        return [line for line in file.read().split("\n") if line]


def _hide_variables() -> dict[str, str]:
    """Takes what loaded us out of the environment, so that tests and their children see the user's own."""
    ours = {name: os.environ[name] for name in ("FAULTLINE_JOB", "PYTHONPATH", "PYTEST_PLUGINS") if name in os.environ}
    del os.environ["FAULTLINE_JOB"]
    for name, separator, entry in (("PYTHONPATH", os.pathsep, HELPERS), ("PYTEST_PLUGINS", ",", "faultline_pytest")):
        others = [other for other in os.environ.pop(name, entry).split(separator) if other != entry]
        if others:
            os.environ[name] = separator.join(others)
    return ours


class Recorder:
    """One for each process that runs tests."""

    def __init__(self) -> None:
        self.settings = dict(line.split("=", 1) for line in _lines("settings"))
        self.only = set(_lines("only"))
        self.skip = set(_lines("skip"))
        self.is_first_shard = self.settings["shard"] == "1"
        self.measures = self.settings["measures"] == "1"
        self.hidden_variables = _hide_variables()
        self.context = ""
        self._pid = os.getpid()
        self._journal = os.open(os.path.join(JOB, f"{self._pid}.journal"), os.O_WRONLY | os.O_CREAT | os.O_APPEND)
        self._coverage: Any = None
        self.watcher: Any = None
        if "values" in self.settings:
            # Only now, so that an ordinary run loads nothing that it does not need.
            from faultline_values import Watcher

            self.watcher = Watcher(self.settings["values"])
        # Tests may replace these.
        self._write, self._encode = os.write, json.JSONEncoder().encode
        self._current_pid = os.getpid
        signal.signal(signal.SIGUSR2, self._stop_now)
        # This comes only after the last thread has ended.
        atexit.register(self.note, "exit")
        self.note("alive")

    def note(self, event: str, **fields: object) -> None:
        if self.watcher and event in ("start", "end"):
            self.watcher.turn(event == "start")
        if "text" in fields:
            fields["text"] = str(fields["text"])[-MAX_TEXT:]
        # A test may fork, and its child run on.
        if self._current_pid() == self._pid:
            self._write(self._journal, (self._encode({"event": event, **fields}) + "\n").encode())

    def choose(self, names: list[str]) -> set[str]:
        """The tests that this run is to make. Shards deal them out in order of names, as every shard sees them all."""
        dealt = sorted(set(names))[int(self.settings["shard"]) - 1 :: int(self.settings["shards"])]
        return {name for name in dealt if name not in self.skip and (not self.only or name in self.only)}

    def start(self) -> None:
        # There can be only one tracer.
        if not self.measures or self.watcher:
            return
        own_core = os.environ.get("COVERAGE_CORE")
        # The sysmon core, the default from Python 3.14, credits a line only to the first test that runs it.
        os.environ["COVERAGE_CORE"] = "ctrace"
        coverage = self._import_coverage()
        self._coverage = coverage.Coverage(
            data_file=os.path.join(JOB, f"{self._pid}.coverage"),
            data_suffix=False,
            branch=False,
            source=[self.settings["project"]],
            source_pkgs=self.settings["packages"].split(),
        )
        for option, value in (("dynamic_context", None), ("context", None), ("relative_files", False), ("include", [])):
            self._coverage.set_option("run:" + option, value)
        # These would start recorders of their own in child processes, and leave files in the project.
        self._coverage.config.patch = []
        self._coverage.config.sigterm = False
        self._coverage.config.parallel = False
        # A plug-in that the project names may be installed only where it measures coverage itself.
        self._coverage.config.plugins = [
            name for name in self._coverage.config.plugins if importlib.util.find_spec(name.split(".")[0])
        ]
        self._coverage.config.concurrency = [
            kind for kind in self._coverage.config.concurrency or [] if kind != "multiprocessing"
        ]
        self._coverage._warn_no_data = self._coverage._warn_unimported_source = False
        self._coverage.start()
        del os.environ["COVERAGE_CORE"]
        if own_core is not None:
            os.environ["COVERAGE_CORE"] = own_core

    def _import_coverage(self) -> Any:
        own_copy = os.path.join(self.settings["cache"], f"{sys.implementation.cache_tag}-{sysconfig.get_platform()}")
        sys.path.append(own_copy)
        try:
            import coverage
        except ImportError:
            pass
        else:
            if coverage.version_info >= (6, 0):
                return coverage
            if os.path.isdir(own_copy):
                for name in [name for name in sys.modules if name.split(".")[0] == "coverage"]:
                    del sys.modules[name]
                sys.path.insert(0, own_copy)
                return __import__("coverage")
        self.note("needs", python=sys.executable, folder=own_copy)
        os._exit(1)

    def switch(self, context: str) -> None:
        """Credits what runs from now on to `context`; the empty one is nobody's."""
        if self._coverage and context != self.context and self._current_pid() == self._pid:
            self.context = context
            self._coverage.switch_context(context)

    def stop(self) -> None:
        if self._coverage and self._current_pid() == self._pid:
            self.switch("")
            self._coverage.stop()
            self._coverage.save()
            self._coverage = None
        self.note("finished")

    def _stop_now(self, _signal: int, frame: FrameType | None) -> None:
        """Faultline's time limit has passed: keep where the test was, and what it had run."""
        # After the last test, Python only waits for the threads that are left.
        if not threading.main_thread().is_alive():
            left = [thread.ident for thread in threading.enumerate() if thread.is_alive() and not thread.daemon]
            frame = sys._current_frames().get(left[0] or 0) if left else frame
        stack = "".join(traceback.format_stack(frame))
        self.note("stopped", text=f"Traceback (most recent call last):\n{stack}TimeoutError: test timed out")
        try:
            self.stop()
        finally:
            os._exit(1)
