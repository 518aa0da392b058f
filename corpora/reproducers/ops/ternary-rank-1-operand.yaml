llkfuzz: 1
# The operand of rank 1 is one row, and is not broadcast.
arch: wormhole
calls:
  - ttnn.where(tensor([64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([32], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([64, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT))
  - ttnn.where(tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT), tensor([32], ttnn.bfloat16, ttnn.TILE_LAYOUT))
