llkfuzz: 1
# Thirteen 16x16 tiles of Bfp8_b through InterleavedAddrGenFast: tiles_off_alignment.
arch: wormhole
buffers:
  - {name: tensor, contents: pattern, memory: dram, pages: 13, page_size: 272}
  - {name: slots, memory: l1, cores: {x: 0, y: 0}, size: 4160}
kernels:
  - source: llkfuzz:generators/kernels/noc/tensors.cpp
    processor: brisc
    cores: {x: 0, y: 0}
    compile_args: [0]
    common_args: [addr(tensor)]
    args: [0, 0, 32, 0, 0, 0, 1, 13, 0, 272, 0, 0, 1, 272, 288, 0, 6, 320, addr(slots)]
expect:
  - {count: 13, from: {buffer: tensor, page: i}, to: {buffer: slots, x: 0, y: 0, offset: 320 * i}, bytes: 272}
