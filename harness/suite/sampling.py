"""Which of the suite's cases run, and in what batches. It follows from the settings and the cases' names alone."""

import hashlib
import itertools
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

BATCH_CASES = 32
# Many cases skip themselves once they have begun, so a sample has this many spares for each of its cases.
SPARES = 7


@dataclass
class Batch:
    """Cases that one job runs in turn, by their places in pytest's list. A spare runs in place of one that skips."""

    cases: list[int]
    spares: list[int]


def number(seed: int, name: str) -> int:
    return int.from_bytes(hashlib.blake2b(f"{seed} {name}".encode(), digest_size=8).digest(), "little")


def is_skipped(marks: Iterable[Any]) -> bool:
    """Whether it is known beforehand. A condition in a string is not."""
    return any(
        mark.name == "skip"
        or (mark.name == "skipif" and any(given is True for given in (*mark.args, mark.kwargs.get("condition"))))
        for mark in marks
    )


def rank(seed: int, name: str, marks: Iterable[Any]) -> tuple[bool, int]:
    """A sample is the cases of lowest rank."""
    return is_skipped(marks), number(seed, name)


def candidates(sample: int) -> int:
    return sample + SPARES * min(sample, BATCH_CASES)


def batches(items: list[Any], seed: int, sample: int) -> list[Batch]:
    """Neighbours in a file often share their ELFs, so they stay together."""
    made: list[Batch] = []
    for _, group in itertools.groupby(range(len(items)), lambda index: items[index].path):
        cases, spares = list(group), []
        if sample:
            ranks = {index: rank(seed, items[index].nodeid, items[index].iter_markers()) for index in cases}
            cases.sort(key=ranks.__getitem__)
            spares = [index for index in cases[sample : candidates(sample)] if not ranks[index][0]]
            cases = sorted(cases[:sample])
        starts = range(0, len(cases), BATCH_CASES)
        made += [Batch(cases[start : start + BATCH_CASES], spares[i :: len(starts)]) for i, start in enumerate(starts)]
    return made
