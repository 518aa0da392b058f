llkfuzz: 1
# There is a bias and no weight.
arch: wormhole
calls:
  - ttnn.rms_norm_post_all_gather(tensor([1, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-4, 4, 0.0625]), ttnn.rms_norm_pre_all_gather(tensor([1, 1, 32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 2])), epsilon=1e-05, bias=tensor([1, 1, 1, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[0.5, 2, 0.25]))
