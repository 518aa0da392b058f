llkfuzz: 1
# With zero_output, a PACR that names all four rows packs one.
arch: blackhole
ops:
  - op: pack
    zero_output: true
