llkfuzz: 1
# The multiply by a broadcast row of SrcA runs one fidelity phase, whatever it is told.
arch: wormhole
ops:
  - op: eltwise_binary_bcast_a
    eltwise_binary_type: ELWMUL
    math_fidelity: HiFi4
