llkfuzz: 1
# One read clears a slab and others fill it, with no barrier between.
arch: wormhole
calls:
  - ttnn.sum(tensor([32, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-1, 1]), 1)
