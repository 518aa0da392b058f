"""What a ttnn user's tests look like. tests/e2e/test_scripts.c and test_captures.c run them."""

import pytest
import ttnn
from ttnn._ttnn import graph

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


def test_padded(device):
    ragged = ttnn.Tensor([1.0] * 20 * 64, [20, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, device)
    assert ttnn.clone(ragged).cpu().to_list() == [[1.0] * 64] * 20


def test_chain(device):
    source = on(device, ttnn.TILE_LAYOUT)
    turned = ttnn.transpose(ttnn.clone(source), 0, 1)
    assert turned.cpu().to_list()[1][0] == ROWS[0][1]


def test_unread(device):
    ttnn.clone(on(device, ttnn.TILE_LAYOUT))


def test_unchecked(device):
    ttnn.transpose(on(device, ttnn.TILE_LAYOUT), 0, 1).cpu()


def test_slice(device):
    result = ttnn.slice(on(device, ttnn.ROW_MAJOR_LAYOUT), [0, 3], [20, 50], memory_config=ttnn.L1_MEMORY_CONFIG)
    assert result.cpu().to_list() == [row[3:50] for row in ROWS[:20]]


def test_undisturbed(device):
    """Being watched keeps no tensor alive, and leaves graph capture to the script."""
    source = on(device, ttnn.TILE_LAYOUT)
    address, result = source.buffer_address(), ttnn.clone(source)
    del source
    assert on(device, ttnn.TILE_LAYOUT).buffer_address() == address
    assert not graph.is_graph_capture_active()
    for mode in (graph.RunMode.NO_DISPATCH, graph.RunMode.NORMAL):
        graph.begin_graph_capture(mode)
        ttnn.clone(result)
        assert "CloneOperation" in graph.extract_calltrace(graph.end_graph_capture())
    assert ttnn.clone(result).cpu().to_list() == ROWS


def in_order(*tensors):
    addresses = [tensor.buffer_address() for tensor in tensors]
    assert addresses == sorted(addresses)


def test_neighbours(device):
    """The last clone's output fills a hole. After it come its input, a tensor that it has no part in, and a freed one."""
    hole, source, bystander, gone = (on(device, ttnn.TILE_LAYOUT) for _ in range(4))
    ttnn.transpose(gone, 0, 1)
    del hole, gone
    in_order(ttnn.clone(source), source, bystander)


def test_empty_filled(device):
    empty = ttnn.empty([32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, device)
    ttnn.copy(on(device, ttnn.TILE_LAYOUT), empty)
    assert ttnn.clone(empty).cpu().to_list() == ROWS


def test_empty_cloned(device):
    """The empty tensor takes the place of one that was written."""
    ttnn.clone(on(device, ttnn.TILE_LAYOUT))
    empty = ttnn.empty([32, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, device)
    ttnn.transpose(ttnn.clone(empty), 0, 1)


def test_hidden(device, monkeypatch):
    """As with a release whose allocator cannot be asked."""
    monkeypatch.delattr(ttnn._ttnn.reports, "get_buffers")
    ttnn.clone(on(device, ttnn.TILE_LAYOUT))


def test_temporary(device):
    """One op of two launches, whose second needs only the first 20 rows of the first's output."""
    source = on(device, ttnn.TILE_LAYOUT)
    composite = ttnn.register_python_operation(name="ttnn.two_steps")(
        lambda tensor, rows: ttnn.slice(ttnn.clone(tensor), [0, 0], [rows, 64])
    )
    composite(source, 20)
