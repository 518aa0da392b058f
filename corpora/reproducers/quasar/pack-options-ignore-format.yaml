llkfuzz: 1
# ReLU with a threshold is accepted for integers, any ReLU for Int16, and accumulation in L1 for microscaled formats.
# Tenstorrent's sweeps skip each as unsupported.
arch: quasar
ops:
  - op: pack
    pack_src_format: Int16
    relu_type: ZERO_RELU
