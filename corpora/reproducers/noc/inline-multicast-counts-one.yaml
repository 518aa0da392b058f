llkfuzz: 1
# An inline multicast to the L1 of two workers, with num_dest = 2, and a write barrier: inline_multicast_to_l1.
arch: blackhole
buffers:
  - {name: far, memory: l1, cores: {x: 0..2, y: 0}, size: 64}
kernels:
  - source: llkfuzz:generators/kernels/noc/calls.cpp
    processor: brisc
    cores: {x: 0, y: 0}
    defines: {LEFT_OUT: 0}
    compile_args: [0, 64]
    args: [4, 56, 0, 0, 0, 4, 0, 0, 2, 0, addr(far), 0, 0, noc_x(1), noc_x(2), noc_x(1), noc_y(0)]
