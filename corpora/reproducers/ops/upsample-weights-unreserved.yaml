llkfuzz: 1
# The readers push their pages of weights with no reserve, and the compute kernel takes them with no wait.
arch: wormhole
calls:
  - ttnn.upsample(tensor([2, 8, 8, 32], ttnn.bfloat16, ttnn.ROW_MAJOR_LAYOUT, values=[1, 8]), [1, 3], mode="bilinear")
