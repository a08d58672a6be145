"""The pytest plug-in behind Run Tests. Each of xdist's workers loads it too."""

from __future__ import annotations

import os
from collections.abc import Generator
from typing import Any

import pytest
from faultline_names import name_of, names_of
from faultline_phases import run_phases
from faultline_recorder import Recorder

recorder = Recorder()


def result_of(reports: list[Any]) -> dict[str, object]:
    for report in reports:
        if report.failed:
            crash = getattr(report.longrepr, "reprcrash", None)
            return {"outcome": "failed", "message": crash.message if crash else "", "text": str(report.longrepr)}
    return {"outcome": "skipped" if any(report.skipped for report in reports) else "passed"}


@pytest.hookimpl(hookwrapper=True)
def pytest_load_initial_conftests(early_config: Any) -> Generator[None, None, None]:
    # pytest-cov would pause our recorder, and write its own file into the project.
    early_config.known_args_namespace.cov_source = []
    recorder.start()
    yield


def pytest_configure(config: Any) -> None:
    config.option.maxfail = 0
    config.option.continue_on_collection_errors = True
    config.option.xmlpath = None
    config.pluginmanager.register(Listener(config), "faultline-listener")


def pytest_unconfigure() -> None:
    recorder.stop()


class Listener:
    def __init__(self, config: Any) -> None:
        self.config = config
        self.reports: list[Any] = []
        self.failed: list[Any] = []
        # The context of each fixture that outlives a test, by the fixture's name.
        self.shared: dict[str, str] = {}
        self.shared_count = 0
        self.test = ""

    def pytest_collectreport(self, report: Any) -> None:
        if report.failed and recorder.is_first_shard:
            recorder.note("broken", name=report.nodeid, text=str(report.longrepr))

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[Any]) -> None:
        names = [name_of(item) for item in items]
        chosen = recorder.choose(names)
        items[:] = [items[index] for index, name in enumerate(names) if name in chosen]
        recorder.note("plan", total=len(items), found=len(names))

    @pytest.hookimpl(hookwrapper=True)
    def pytest_fixture_setup(self, fixturedef: Any, request: Any) -> Generator[None, None, None]:
        """What a shared fixture runs counts for every test that uses it, not only for the first."""
        if fixturedef.scope == "function" or not self.test:
            self.shared.pop(fixturedef.argname, None)
            yield
            return
        self.shared_count += 1
        self.shared[fixturedef.argname] = f"fixture {os.getpid()} {self.shared_count}"
        recorder.switch(self.shared[fixturedef.argname])
        yield
        recorder.switch(self.test)
        fixturedef.addfinalizer(lambda: recorder.switch(""))

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_protocol(self, item: Any) -> Generator[None, None, None]:
        self.reports = []
        self.test = name_of(item)
        names = names_of(item.nodeid)
        path = os.path.join(str(self.config.rootdir), item.location[0])
        recorder.note("start", **names, file=path, line=(item.location[1] or 0) + 1)
        # The context stays until the next test's: each switch writes to the database.
        recorder.switch(self.test)
        yield
        self.test = ""
        result = result_of(self.reports)
        shared = [self.shared[name] for name in getattr(item, "fixturenames", ()) if name in self.shared]
        recorder.note("end", **names, **result, shared=shared)
        if result["outcome"] == "failed":
            self.failed.append(item)

    def pytest_runtest_logreport(self, report: Any) -> None:
        if self.test:
            self.reports.append(report)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtestloop(self) -> Generator[None, None, None]:
        """Reruns the failing tests in this process: a fresh one would hide faults that leak state between tests."""
        yield
        recorder.switch("")
        for item in self.failed[: recorder.max_rerun_tests]:
            names = names_of(item.nodeid)
            for _ in range(recorder.reruns):
                self.reports, self.test = [], name_of(item)
                recorder.note("start", **names)
                # Subtests report through the hook, and the phases through the result.
                phases = run_phases(item, None)
                result = result_of(phases + self.reports)
                recorder.note("end", **names, **result)
                if result["outcome"] != "failed":
                    break
        self.test = ""
