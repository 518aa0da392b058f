llkfuzz: 1
# An inline write to L1 with the byte enables 0x6: inline_bytes_to_l1.
arch: blackhole
buffers:
  - {name: far, memory: l1, cores: {x: 1, y: 0}, size: 64}
kernels:
  - source: llkfuzz:generators/kernels/noc/calls.cpp
    processor: brisc
    cores: {x: 0, y: 0}
    defines: {LEFT_OUT: 0}
    compile_args: [0, 64]
    args: [4, 62, 0, 0, 0, 4, 0, 0, 0, 0, addr(far), 0, 0, 0, 0, noc_x(1), noc_y(0)]
expect:
  - {to: {buffer: far, x: 1, y: 0, offset: 1}, words: [0x6B4F], bytes: 2}
