"""What goes on around each case in a job: telling the simulator's checks of it, and learning what it was built from.

The suite is not changed. Three of its functions are wrapped: one to hear of each ELF that is loaded, one to end a wait
that would last 600 seconds in vain, and one to see each build.
"""

import ctypes
import json
import os
import time
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest

UNTOUCHED = "llkfuzz: no edit touches this case"
# The part of L1 that tests keep their tiles in, and the pieces in which it is hashed.
DATA_START, DATA_END, PIECE_BYTES = 0x21000, 0x169000, 0x800


class Checks:
    """The functions llkfuzz_* of programs/library.c."""

    def __init__(self, tree: str, strict: bool) -> None:
        self.library = ctypes.CDLL(os.environ["TT_METAL_SIMULATOR"], os.RTLD_NOLOAD)
        self.library.llkfuzz_start_checks.restype = self.library.llkfuzz_end_test.restype = ctypes.c_char_p
        self.library.llkfuzz_is_stuck.restype = ctypes.c_bool
        failure = self.library.llkfuzz_start_checks(os.fsencode(tree), strict)
        if failure:
            raise pytest.UsageError(os.fsdecode(failure))

    def note_load(self, risc: str, path: str) -> None:
        if risc.startswith("trisc"):
            self.library.llkfuzz_note_load(int(risc[-1]), os.fsencode(path))

    def raise_if_stuck(self) -> None:
        if self.library.llkfuzz_is_stuck():
            raise TimeoutError("the kernel cannot end; llkfuzz's report says why")

    def end(self, has_failed: bool) -> Any:
        report = self.library.llkfuzz_end_test(has_failed)
        return json.loads(report) if report else None


class CaseWatch:
    def __init__(self, settings: dict[str, Any]) -> None:
        from helpers.test_config import TestConfig

        self.settings = settings
        self.suite = TestConfig
        self.checks = Checks(settings["tree"], settings["strict"]) if settings["checks"] else None
        self.sources: dict[Path, frozenset[str]] = {}  # by the folder of a variant's ELFs
        self.told: set[str] = set()
        self.new_sources: list[str] = []
        self.is_touched = True
        self.unbuilt = ""
        self.start = 0.0
        self.kernels = 0
        self.wrap_builds()
        self.wrap_waits()
        if self.checks:
            self.wrap_loads(self.checks)

    def wrap_loads(self, checks: Checks) -> None:
        from ttexalens.context import Context

        original = Context.elf_loaded

        def elf_loaded(context: Any, location: Any, path: str) -> None:
            checks.note_load(location.risc_name, str(path))
            original(context, location, path)

        Context.elf_loaded = elf_loaded

    def wrap_waits(self) -> None:
        original = self.suite.wait_for_tensix_operations_finished

        def wait(config: Any, timeout: float = 2, poll_callback: Callable[[], None] | None = None) -> None:
            def poll() -> None:
                if poll_callback:
                    poll_callback()
                if self.checks:
                    self.checks.raise_if_stuck()

            self.kernels += 1
            original(config, timeout, poll if self.checks else poll_callback)

        self.suite.wait_for_tensix_operations_finished = wait

    def wrap_builds(self) -> None:
        original = self.suite.build_elfs

        def build_elfs(config: Any) -> None:
            try:
                original(config)
            except RuntimeError as error:
                lines = str(error).rpartition("Command's stderr:")[2].strip().splitlines() or ["?"]
                self.unbuilt = next((line for line in lines if "error" in line), lines[-1]).removeprefix("tree/")
                raise
            sources = self.sources_in(self.suite.ARTEFACTS_DIR / config.test_name / config.variant_id / "elf")
            sources |= self.sources_in(self.suite.SHARED_ELF_DIR)
            self.is_touched = self.is_touched or self.any_changed(sources)
            if not self.is_touched:
                pytest.skip(UNTOUCHED)

        self.suite.build_elfs = build_elfs

    def sources_in(self, folder: Path) -> frozenset[str]:
        if folder not in self.sources:
            names = frozenset(name for path in folder.glob("*.sources") for name in path.read_text().splitlines())
            self.sources[folder] = names
            self.new_sources += names - self.told
            self.told |= names
        return self.sources[folder]

    def any_changed(self, files: frozenset[str]) -> bool:
        """A changed path may be a submodule's folder."""
        return any(path in files or any(f.startswith(path + "/") for f in files) for path in self.settings["changed"])

    def is_edited(self, item: Any) -> bool:
        """Whether its own file has changed, or anything of the suite's Python that is not another test."""
        folder = self.settings["tests"] + "/python_tests/"
        own = folder + item.nodeid.partition("::")[0]
        return self.any_changed(frozenset([own])) or any(
            path.startswith(folder)
            and not Path(path).name.startswith(("test_", "perf_"))
            or path.startswith(folder + "helpers/")
            for path in self.settings["changed"]
        )

    def begin(self, item: Any, seed: int) -> None:
        from ttexalens.tt_exalens_lib import write_to_device

        self.unbuilt = ""
        self.kernels = 0
        self.is_touched = self.settings["changed"] is None or self.is_edited(item)
        if self.settings["records_l1"]:
            write_to_device(self.suite.TENSIX_LOCATION, DATA_START, bytes(DATA_END - DATA_START))
        self.start = time.process_time()
        if self.checks:
            self.checks.library.llkfuzz_begin_test(ctypes.c_uint64(seed))

    def end(self, has_failed: bool) -> dict[str, Any]:
        """The seconds are this process's own, and so leave the compiler out."""
        note = {"report": self.checks.end(has_failed) if self.checks else None, "sources": self.new_sources}
        note |= {"seconds": time.process_time() - self.start, "kernels": self.kernels}
        self.new_sources = []
        return note | ({"l1": self.hash_l1()} if self.settings["records_l1"] else {})

    def hash_l1(self) -> dict[str, int]:
        """By address, for the pieces that are not all zero."""
        from ttexalens.tt_exalens_lib import read_from_device

        data = read_from_device(self.suite.TENSIX_LOCATION, DATA_START, num_bytes=DATA_END - DATA_START)
        pieces = {DATA_START + at: data[at : at + PIECE_BYTES] for at in range(0, len(data), PIECE_BYTES)}
        return {hex(address): zlib.crc32(piece) for address, piece in pieces.items() if piece != bytes(PIECE_BYTES)}
