llkfuzz: 1
# The op returns a tensor that it never writes.
arch: wormhole
calls:
  - ttnn.manual_seed(seeds=42, device=device)
