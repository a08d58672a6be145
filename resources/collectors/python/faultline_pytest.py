"""The pytest plug-in behind Run Tests. Each of xdist's workers loads it too."""

from __future__ import annotations

import os
import shutil
from collections.abc import Generator
from pathlib import Path
from typing import Any

import pytest
from faultline_names import dotted, full_name, lacks_tests, name_items
from faultline_recorder import JOB, Recorder

recorder = Recorder()


def result_of(reports: list[Any]) -> dict[str, object]:
    # The other two outcomes are those of the project's own plug-ins for retrying.
    for outcome, kinds in (("failed", ["failed"]), ("flaky", ["rerun", "retried"])):
        for report in reports:
            if report.outcome in kinds:
                crash = getattr(report.longrepr, "reprcrash", None)
                output = "\n".join(text for title, text in report.sections if title.startswith("Captured"))[-8000:]
                text = str(report.longrepr) + (f"\n----- Captured output -----\n{output}" if output.strip() else "")
                return {"outcome": outcome, "message": crash.message if crash else "", "text": text}
    return {"outcome": "skipped" if any(report.skipped for report in reports) else "passed"}


@pytest.hookimpl(hookwrapper=True)
def pytest_load_initial_conftests(early_config: Any) -> Generator[None, None, None]:
    # pytest-cov would pause our recorder, and write its own file into the project. Ours traces in its place.
    options = early_config.known_args_namespace
    recorder.measures |= bool(getattr(options, "cov_source", None)) and not options.no_cov
    options.cov_source = []
    recorder.start()
    yield


if recorder.watcher and int(pytest.__version__.split(".")[0]) >= 7:

    def pytest_ignore_collect(collection_path: Path, config: Any) -> bool | None:
        return lacks_tests(collection_path, config.rootpath, recorder.only)


def pytest_configure(config: Any) -> None:
    if getattr(config, "cache", None):
        copy = Path(JOB, f"cache-{os.getpid()}")
        if config.cache._cachedir.is_dir():
            shutil.copytree(config.cache._cachedir, copy, symlinks=True)
        config.cache._cachedir = copy
    config.option.maxfail = 0
    config.option.continue_on_collection_errors = True
    config.option.xmlpath = None
    config.pluginmanager.register(Listener(config), "faultline-listener")


class Listener:
    def __init__(self, config: Any) -> None:
        self.config = config
        self.reports: list[Any] = []
        self.names: dict[Any, dict[str, str]] = {}
        # The context of each fixture that outlives a test, by the fixture's name.
        self.shared: dict[str, str] = {}
        self.shared_count = 0
        self.test = ""

    @pytest.hookimpl(trylast=True)
    def pytest_unconfigure(self) -> None:
        recorder.stop()

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_setupnodes(self) -> None:
        os.environ.update(recorder.hidden_variables)

    def pytest_collectreport(self, report: Any) -> None:
        recorder.note("alive")
        if report.failed and recorder.is_first_shard:
            recorder.note("broken", name=report.nodeid, text=str(report.longrepr))
        elif report.skipped and recorder.is_first_shard and not recorder.only:
            recorder.note("end", name=dotted(report.nodeid), outcome="skipped")

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[Any]) -> None:
        self.names = name_items(items)
        names = [full_name(self.names[item]) for item in items]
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
        names = self.names.get(item) or name_items([item])[item]
        self.test = full_name(names)
        path = os.path.join(str(self.config.rootdir), item.location[0])
        recorder.note("start", **names, file=path, line=(item.location[1] or 0) + 1)
        # The context stays until the next test's: each switch writes to the database.
        recorder.switch(self.test)
        yield
        self.test = ""
        shared = [self.shared[name] for name in getattr(item, "fixturenames", ()) if name in self.shared]
        recorder.note("end", **names, **result_of(self.reports), shared=shared)

    def pytest_runtest_logreport(self, report: Any) -> None:
        if self.test:
            self.reports.append(report)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtestloop(self) -> Generator[None, None, None]:
        yield
        recorder.switch("")
