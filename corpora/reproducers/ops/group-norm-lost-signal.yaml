llkfuzz: 1
# Two cores share a group, and the receiver is late to clear its semaphore.
arch: wormhole
calls:
  - ttnn.group_norm(tensor([1, 1, 64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), num_groups=1, epsilon=1e-05, weight=tensor([1, 1, 1, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[0.5, 2, 0.25]), core_grid=ttnn.CoreGrid(x=1, y=2), inplace=False)
