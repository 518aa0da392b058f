llkfuzz: 1
arch: blackhole
calls:
  - ttnn.argmax(tensor([32, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.L1_MEMORY_CONFIG, values=[-120, 120]), dim=-1, keepdim=True)
