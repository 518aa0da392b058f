llkfuzz: 1
# The ternary SFPU macros accept VectorMode::Invalid. The unary and binary checks refuse it.
arch: quasar
ops:
  - op: api.sfpu_ternary
    vector_mode: Invalid
