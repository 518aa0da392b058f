llkfuzz: 1
# Every input and weight is 1, so every result should be 1.
arch: wormhole
calls:
  - ttnn.conv1d(input_tensor=tensor([1, 8, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[1, 1]), weight_tensor=tensor([32, 1, 1], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[1, 1], on_host=True), device=device, in_channels=32, out_channels=32, batch_size=1, input_length=8, kernel_size=1, stride=1, padding=0, groups=32)
