llkfuzz: 1
# VectorMode::Invalid is accepted. The unary and binary checks refuse it.
arch: quasar
ops:
  - op: api.sfpu_ternary
    vector_mode: Invalid
