llkfuzz: 1
arch: wormhole
calls:
  - ttnn.transformer.chunk_gated_delta_rule(tensor([1, 32, 1, 32], ttnn.float32, ttnn.TILE_LAYOUT, values=[-0.25, 0.25, 0.125]), tensor([1, 32, 1, 32], ttnn.float32, ttnn.TILE_LAYOUT, values=[-0.25, 0.25, 0.125]), tensor([1, 32, 1, 32], ttnn.float32, ttnn.TILE_LAYOUT), tensor([1, 32, 1], ttnn.float32, ttnn.TILE_LAYOUT, values=[-0.25, 0, 0.0625]), tensor([1, 32, 1], ttnn.float32, ttnn.TILE_LAYOUT, values=[0.125, 0.5, 0.125]), scale=1.0, chunk_size=64, program_config=ttnn.ChunkGdnMonoProgramConfig())
