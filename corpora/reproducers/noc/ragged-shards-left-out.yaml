llkfuzz: 1
# All of a 5x7 tensor in 2x3 shards through strided_shard_pages: own_ragged_shards. Its accessor is the kernel's
# seventh, and the six before it are not used.
arch: wormhole
buffers:
  - {name: tensor, contents: pattern, memory: l1, page_size: 64, shape: [5, 7], shard_shape: [2, 3], cores: {x: 1..5, y: 0}}
  - {name: slots, memory: l1, cores: {x: 0, y: 0}, size: 2240}
kernels:
  - source: llkfuzz:generators/kernels/noc/tensors.cpp
    processor: brisc
    cores: {x: 0, y: 0}
    compile_args: [7, 2, 64, 0, 64, 130, 0, 64, 130, accessor(tensor), accessor(tensor)]
    common_args: [addr(tensor)]
    args: [1, 6, 29, 0, 0, 0, 1, 9, 0, 64, 0, 0, 1, 64, 64, 0, 0, 64, addr(slots)]
expect:
  - {count: 35, from: {buffer: tensor, page: i}, to: {buffer: slots, x: 0, y: 0, offset: 64 * i}, bytes: 64}
