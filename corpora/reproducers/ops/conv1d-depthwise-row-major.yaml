llkfuzz: 1
arch: blackhole
calls:
  - ttnn.conv1d(input_tensor=tensor([1, 40, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-1, 1]), weight_tensor=tensor([32, 1, 2], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[-1, 1], on_host=True), device=device, in_channels=32, out_channels=32, batch_size=1, input_length=40, kernel_size=2, stride=1, padding=0, groups=32, conv_config=ttnn.Conv2dConfig(output_layout=ttnn.ROW_MAJOR_LAYOUT))
