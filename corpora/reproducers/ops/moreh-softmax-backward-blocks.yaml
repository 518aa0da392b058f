llkfuzz: 1
# The scaler's and the mask's buffers each hold one bfloat8_b tile.
arch: wormhole
calls:
  - ttnn.moreh_logsoftmax_backward(tensor([32, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[-4, -1, 0.25]), tensor([32, 32], ttnn.bfloat8_b, ttnn.TILE_LAYOUT, values=[-1, 1]), 0)
