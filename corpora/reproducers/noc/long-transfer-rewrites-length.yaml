llkfuzz: 1
# Two transfers of several packets on one state. The second stores its packets' length before it has seen the command
# buffer take the first one's last request. The calls are two_long_reads_on_one_state and two_long_writes_on_one_state.
params: {call: [54, 55]}
buffers:
  - {name: near, memory: l1, cores: {x: 0..1, y: 0}, size: 65664}
  - {name: far, memory: l1, cores: {x: 0..1, y: 0}, size: 65664}
kernels:
  - source: llkfuzz:generators/kernels/noc/calls.cpp
    processor: brisc
    cores: {x: 0, y: 0}
    defines: {LEFT_OUT: 0}
    compile_args: [0, 64]
    args: [4, call, 0, 0, 0, 32832, 32832, 0, 0, addr(near), addr(far), 0, 0, 0, 0, noc_x(1), noc_y(0)]
