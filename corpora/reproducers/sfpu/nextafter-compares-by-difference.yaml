llkfuzz: 1
# nextafter goes wrong where the difference of its operands is denormal or NaN.
arch: wormhole
ops:
  - op: sfpu.nextafter_binary
    range: small
