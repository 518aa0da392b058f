# One core copies an interleaved tensor into a sharded one, and the case says which bytes must arrive. Set `mistake` to
# 1, 2 or 3 to see a finding.
llkfuzz: 1
arch: [wormhole, blackhole]
params: {mistake: 0}
buffers:
  - {name: in, memory: dram, pages: 35, page_size: 128}
  - {name: out, memory: l1, page_size: 128, shape: [5, 7], shard_shape: [2, 3], cores: {x: 1..2, y: 0..1}}
cbs:
  - {index: 0, cores: {x: 0, y: 0}, pages: 1, page_size: 128}
kernels:
  - source: reshard.cpp
    processor: brisc
    cores: {x: 0, y: 0}
    compile_args: [accessor(in), accessor(out)]
    args: [mistake, 35, addr(in), addr(out)]
expect:
  - {count: 35, from: {buffer: in, page: i}, to: {buffer: out, page: i}, bytes: 128}
