"""A tensor outlives its device, and the next device has others at its address."""

import ttnn


def make(rows):
    return ttnn.Tensor([1.0] * rows * 64, [rows, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, device)


for keeps_handle in (False, True):
    closed = device = ttnn.open_device(device_id=0)
    stale = ttnn.clone(make(20))
    ttnn.close_device(device)
    closed = closed if keeps_handle else None
    device = ttnn.open_device(device_id=0)
    first, unnamed = make(32), [make(32)]
    ttnn.clone(first)
    unnamed[0].cpu()
    ttnn.close_device(device)
