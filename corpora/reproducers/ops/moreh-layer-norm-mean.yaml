llkfuzz: 1
# Only the first row's mean is right.
arch: wormhole
calls:
  - ttnn.moreh_layer_norm(tensor([3, 64], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[1, 8]), 1, 1e-5, mean=tensor([3], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-8, 8]), rstd=tensor([3], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-8, 8]))
