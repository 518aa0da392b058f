# A reader, a compute kernel and a writer that add two tensors. Set `mistake` to another value of mistakes.h to see a
# finding.
llkfuzz: 1
arch: [wormhole, blackhole]
params: {mistake: 0, tiles: 6}
buffers:
  - {name: a, memory: dram, pages: tiles, page_size: 2048}
  - {name: b, memory: dram, pages: tiles, page_size: 2048}
  - {name: out, memory: dram, pages: tiles, page_size: 2048}
cbs:
  - {index: 0, cores: {x: 0, y: 0}, pages: 2, page_size: 2048, format: Float16_b}
  - {index: 1, cores: {x: 0, y: 0}, pages: 2, page_size: 2048, format: Float16_b}
  - {index: 16, cores: {x: 0, y: 0}, pages: 2, page_size: 2048, format: Float16_b}
kernels:
  - source: reader.cpp
    processor: ncrisc
    cores: {x: 0, y: 0}
    args: [mistake, tiles, addr(a), addr(b)]
  - source: add.cpp
    processor: compute
    cores: {x: 0, y: 0}
    math_fidelity: HiFi4
    fp32_dest_acc_en: false
    args: [mistake, tiles]
  - source: writer.cpp
    processor: brisc
    cores: {x: 0, y: 0}
    args: [mistake, tiles, addr(out)]
