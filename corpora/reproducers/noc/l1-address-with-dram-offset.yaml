llkfuzz: 1
# Two pages of an interleaved L1 buffer through get_l1_noc_addr: l1_address_in_any_bank.
arch: wormhole
buffers:
  - {name: tensor, contents: pattern, memory: l1, pages: 2, page_size: 64}
  - {name: slots, memory: l1, cores: {x: 0, y: 0}, size: 128}
kernels:
  - source: llkfuzz:generators/kernels/noc/tensors.cpp
    processor: brisc
    cores: {x: 0, y: 0}
    compile_args: [0]
    common_args: [addr(tensor)]
    args: [0, 1, 30, 0, 0, 0, 1, 2, 0, 64, 0, 0, 1, 64, 64, 0, 0, 64, addr(slots)]
expect:
  - {count: 2, from: {buffer: tensor, page: i}, to: {buffer: slots, x: 0, y: 0, offset: 64 * i}, bytes: 64}
