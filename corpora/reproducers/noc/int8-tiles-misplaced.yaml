llkfuzz: 1
# Thirteen tiles of Int8 through InterleavedAddrGenFast: tiles_of_int8.
arch: wormhole
buffers:
  - {name: tensor, contents: pattern, memory: dram, pages: 25, page_size: 1024}
  - {name: slots, memory: l1, cores: {x: 0, y: 0}, size: 13312}
kernels:
  - source: llkfuzz:generators/kernels/noc/tensors.cpp
    processor: brisc
    cores: {x: 0, y: 0}
    compile_args: [0]
    common_args: [addr(tensor)]
    args: [0, 0, 31, 0, 0, 0, 1, 13, 0, 1024, 0, 0, 1, 1024, 1024, 0, 0, 1024, addr(slots)]
expect:
  - {count: 13, from: {buffer: tensor, page: i}, to: {buffer: slots, x: 0, y: 0, offset: 1024 * i}, bytes: 1024}
