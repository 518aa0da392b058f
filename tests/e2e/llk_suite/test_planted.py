"""Runs planted.cpp with each of its mistakes, as one of Tenstorrent's own tests would."""

import pytest
import torch
from helpers.format_config import DataFormat, InputOutputFormat
from helpers.stimuli_config import StimuliConfig
from helpers.test_config import TestConfig
from helpers.test_variant_parameters import CONFIGURE_TEST_RUN_IDX

MISTAKES = [
    "none",
    "assert",
    "hang",
    "undefined",
    "early_release",
    "undrained",
    "shared_word",
    "wrong_tile",
    "unknown_register",
]


@pytest.mark.parametrize("mistake", [*MISTAKES, "none"])
def test_copy(mistake: str) -> None:
    kind = DataFormat.Float16_b
    tile, other = (torch.rand(1024, dtype=torch.bfloat16) + 1 for _ in range(2))
    configuration = TestConfig(
        "sources/planted.cpp",
        InputOutputFormat(kind, kind),
        runtimes=[CONFIGURE_TEST_RUN_IDX(MISTAKES.index(mistake))],
        variant_stimuli=StimuliConfig(tile, kind, other, kind, kind, tile_count_A=1, tile_count_B=1, tile_count_res=1),
    )
    copy = torch.as_tensor(configuration.run().result, dtype=torch.bfloat16)
    assert mistake == "early_release" or torch.equal(copy, tile)
