"""What a ttnn user's tests look like. tests/e2e/test_scripts.c runs them."""

import pytest
import ttnn

ROWS = [[float((5 * row + column) % 61 - 30) for column in range(64)] for row in range(32)]


@pytest.fixture(scope="module")
def device():
    opened = ttnn.open_device(device_id=0)
    yield opened
    ttnn.close_device(opened)


def on(device, layout):
    return ttnn.Tensor([value for row in ROWS for value in row], [32, 64], ttnn.bfloat16, layout, device)


def test_copy_rows(device):
    assert ttnn.clone(on(device, ttnn.ROW_MAJOR_LAYOUT)).cpu().to_list() == ROWS


def test_copy_tiles(device):
    assert ttnn.clone(on(device, ttnn.TILE_LAYOUT)).cpu().to_list() == ROWS


def test_copy_rows_again(device):
    test_copy_rows(device)


def test_transpose(device):
    result = ttnn.transpose(on(device, ttnn.TILE_LAYOUT), 0, 1).cpu().to_list()
    assert result == [list(column) for column in zip(*ROWS)]


def test_exponential(device):
    result = ttnn.exp(on(device, ttnn.TILE_LAYOUT), fast_and_approximate_mode=True).cpu().to_list()
    assert len(result) == len(ROWS)
