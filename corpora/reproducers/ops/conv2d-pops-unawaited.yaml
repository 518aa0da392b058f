llkfuzz: 1
# In each call, one core has output to compute, and no activations to send.
arch: wormhole
calls:
  - ttnn.conv_transpose2d(input_tensor=tensor([1, 8, 8, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), weight_tensor=tensor([32, 64, 3, 3], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-1, 1], on_host=True), device=device, in_channels=32, out_channels=64, batch_size=1, input_height=8, input_width=8, kernel_size=[3, 3], stride=[1, 1], padding=[0, 0], dilation=[1, 1], groups=1)
  - ttnn.conv2d(input_tensor=tensor([1, 8, 8, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT, values=[-1, 1]), weight_tensor=tensor([64, 32, 3, 3], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-1, 1], on_host=True), device=device, in_channels=32, out_channels=64, batch_size=1, input_height=8, input_width=8, kernel_size=[3, 3], stride=[1, 1], padding=[0, 0], dilation=[1, 1], groups=1, conv_config=ttnn.Conv2dConfig(shard_layout=ttnn.TensorMemoryLayout.WIDTH_SHARDED))
