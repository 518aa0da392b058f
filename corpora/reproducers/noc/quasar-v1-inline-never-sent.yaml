llkfuzz: 1
# An inline write with state under the NoC API V1, and a write barrier: inline_with_state_alone.
arch: quasar
buffers:
  - {name: far, memory: l1, cores: {x: 0..1, y: 0}, size: 64}
kernels:
  - source: llkfuzz:generators/kernels/noc/calls.cpp
    processor: dm2
    cores: {x: 0, y: 0}
    defines: {LEFT_OUT: 4096, NOC_API_V1: 1}
    compile_args: [0, 64]
    args: [4, 60, 0, 0, 0, 4, 0, 0, 0, 0, addr(far), 0, 0, 0, 0, noc_x(1), noc_y(0)]
