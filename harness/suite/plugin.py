"""Starts pytest on the staging copy of Tenstorrent's LLK tests, and tells llkfuzz how each case ends (tally.h).

The cases are collected once, since that takes most of a minute. The jobs are then forked, each with its own copy of
the simulator, and take batches in turn. A job that dies costs one case.
"""

import ctypes
import json
import mmap
import multiprocessing
import multiprocessing.connection
import os
import socket
import struct
import sys
from collections import deque
from collections.abc import Generator
from pathlib import Path
from typing import Any

import pytest
import sampling
from _pytest.runner import runtestprotocol
from case_watch import UNTOUCHED, CaseWatch

WIRE_NOTE = 4  # of harness/simulator/wire.h
WHY_CHARACTERS = 300


def next_case(batch: sampling.Batch, has_skipped: bool) -> int | None:
    if has_skipped and batch.spares:
        batch.cases.append(batch.spares.pop(0))
    return batch.cases.pop(0) if batch.cases else None


def run_case(item: Any, watch: CaseWatch, seed: int) -> tuple[dict[str, Any], list[Any]]:
    watch.begin(item, sampling.number(seed, item.nodeid))
    reports = runtestprotocol(item, log=False, nextitem=None)
    failed = next((report for report in reports if report.failed), None)
    note = watch.end(failed is not None) | {"outcome": "passed"}
    if not watch.is_touched and not watch.unbuilt:
        note |= {"outcome": "skipped", "why": UNTOUCHED}
    elif failed and watch.unbuilt:
        note |= {"outcome": "gap", "why": "it does not build: " + watch.unbuilt[:WHY_CHARACTERS]}
    elif failed:
        why = dict(failed.user_properties).get("llkfuzz", str(failed.longrepr))
        note |= {"outcome": "failed", "why": why.partition("\n")[0][:WHY_CHARACTERS]}
    elif any(report.skipped for report in reports):
        note |= {"outcome": "skipped"}
    return note, [item.config.hook.pytest_report_to_serializable(config=item.config, report=r) for r in reports]


def serve(link: Any, items: list[Any], watch: CaseWatch, seed: int) -> None:
    """A job. Each case is torn down wholly, so the next may be any."""
    while (index := link.recv()) is not None:
        link.send(run_case(items[index], watch, seed))


def leave_dram_behind() -> None:
    """Another simulator may have mapped all of a card's DRAM, which no test uses and which is too much to fork."""
    for line in Path("/proc/self/maps").read_text().splitlines():
        start, end = (int(address, 16) for address in line.split()[0].split("-"))
        if end - start >= 4 << 30 and line.split()[1:5] == ["rw-p", "00000000", "00:00", "0"]:
            middle = ctypes.c_size_t(start + (1 << 30)), ctypes.c_size_t(end - start - (2 << 30))
            ctypes.CDLL(None).madvise(*middle, mmap.MADV_DONTFORK)


class Job:
    def __init__(self, items: list[Any], watch: CaseWatch, seed: int, batch: sampling.Batch) -> None:
        context = multiprocessing.get_context("fork")
        self.link, theirs = context.Pipe()
        self.process = context.Process(target=serve, args=(theirs, items, watch, seed))
        sys.stdout.flush()
        self.process.start()
        theirs.close()
        self.batch = batch
        self.index = 0


class Plugin:
    def __init__(self, folder: Path, settings: dict[str, Any]) -> None:
        self.settings = settings
        self.broken: list[dict[str, Any]] = []
        self.link = socket.socket(socket.AF_UNIX)
        opened = os.open(folder, os.O_PATH)
        self.link.connect(f"/proc/self/fd/{opened}/socket")
        os.close(opened)

    def tell(self, note: dict[str, Any]) -> None:
        text = json.dumps(note, ensure_ascii=False).encode(errors="replace")
        self.link.sendall(struct.pack("IIQ", WIRE_NOTE, len(text), 0) + text)

    def pytest_collectreport(self, report: Any) -> None:
        if report.failed:
            why = "it cannot be collected: " + str(report.longrepr).splitlines()[-1].removeprefix("E").strip()
            self.broken.append({"test": report.nodeid, "index": -1, "outcome": "gap", "why": why[:WHY_CHARACTERS]})

    @pytest.hookimpl(wrapper=True)  # type: ignore[untyped-decorator]
    def pytest_generate_tests(self, metafunc: Any) -> Generator[None, None, None]:
        """Unless something else selects cases, those that no sample could hold are never made."""
        yield
        option, sample = metafunc.config.option, self.settings["sample"]
        selects = option.keyword or option.markexpr or option.deselect or getattr(option, "op", None)
        if sample and not selects and not any("::" in argument for argument in metafunc.config.args):
            name, seed = metafunc.definition.nodeid, self.settings["seed"]
            ranked = sorted(metafunc._calls, key=lambda call: sampling.rank(seed, f"{name}[{call.id}]", call.marks))
            kept = {id(call) for call in ranked[: sampling.candidates(sample)]}
            metafunc._calls = [call for call in metafunc._calls if id(call) in kept]

    @pytest.hookimpl(wrapper=True)  # type: ignore[untyped-decorator]
    def pytest_runtest_makereport(self, call: Any) -> Generator[None, Any, Any]:
        report = yield
        if report.failed and call.excinfo:
            report.user_properties.append(("llkfuzz", call.excinfo.exconly()))
        return report

    def finish_case(self, session: Any, job: Job) -> bool:
        """Returns whether it skipped itself."""
        item = session.items[job.index]
        try:
            note, reports = job.link.recv()
        except EOFError:
            job.process.join()
            why = f"its process ended with status {job.process.exitcode}; see pytest's log"
            note, reports = {"outcome": "gap", "why": why}, []
        item.ihook.pytest_runtest_logstart(nodeid=item.nodeid, location=item.location)
        for data in reports:
            report = session.config.hook.pytest_report_from_serializable(config=session.config, data=data)
            item.ihook.pytest_runtest_logreport(report=report)
        item.ihook.pytest_runtest_logfinish(nodeid=item.nodeid, location=item.location)
        self.tell({"test": item.nodeid, "index": job.index, "line": (item.location[1] or 0) + 1} | note)
        return bool(note["outcome"] == "skipped" and note.get("why") != UNTOUCHED)

    def run_batches(self, session: Any, waiting: deque[sampling.Batch]) -> None:
        watch, seed = CaseWatch(self.settings), self.settings["seed"]
        jobs: dict[Any, Job] = {}
        if not watch.checks:
            leave_dram_behind()

        def give_work(job: Job, has_skipped: bool) -> None:
            index = next_case(job.batch, has_skipped)
            if index is None and waiting:
                job.batch = waiting.popleft()
                index = next_case(job.batch, False)
            if index is not None and job.process.exitcode is not None:
                job = Job(session.items, watch, seed, job.batch)
            if index is not None:
                job.index = index
                jobs[job.link] = job
            if job.process.exitcode is None:
                job.link.send(index)

        while waiting and len(jobs) < self.settings["jobs"]:
            give_work(Job(session.items, watch, seed, waiting.popleft()), False)
        while jobs:
            for link in multiprocessing.connection.wait(list(jobs)):
                job = jobs.pop(link)
                has_skipped = self.finish_case(session, job)
                if session.shouldfail or session.shouldstop:
                    waiting.clear()
                    job.batch = sampling.Batch([], [])
                give_work(job, has_skipped)

    @pytest.hookimpl(tryfirst=True)  # type: ignore[untyped-decorator]
    def pytest_runtestloop(self, session: Any) -> bool:
        settings = self.settings
        shard, shard_count = max(settings["shard"], 1), max(settings["shard_count"], 1)
        batches = sampling.batches(session.items, settings["seed"], settings["sample"])[shard - 1 :: shard_count]
        self.tell({"expected": sum(len(batch.cases) for batch in batches)})
        for note in self.broken if shard == 1 else []:
            self.tell(note)
        if not session.config.option.collectonly:
            self.run_batches(session, deque(batches))
        self.tell({"ended": not session.shouldfail and not session.shouldstop})
        return True


def main() -> int:
    folder = Path(os.environ["LLKFUZZ_CARD"])
    settings = json.loads((folder / "settings.json").read_text())
    with open(settings["log"], "wb") as log:
        os.dup2(log.fileno(), sys.stdout.fileno())
        os.dup2(log.fileno(), sys.stderr.fileno())
    os.chdir(Path(os.environ["LLKFUZZ_SUITE_STAGE"], settings["tests"], "python_tests"))
    sys.path[0] = os.getcwd()
    own = ["--continue-on-collection-errors", "-p", "no:cacheprovider", "-o", "python_files=test_*.py"]
    return int(pytest.main(own + sys.argv[1:] + ["-n", "0"], [Plugin(folder, settings)]))


if __name__ == "__main__":
    sys.exit(main())
