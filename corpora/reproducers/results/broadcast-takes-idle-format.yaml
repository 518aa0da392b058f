llkfuzz: 1
# A unary column or scalar broadcast is decoded by the format of the idle unpacker.
arch: blackhole
ops:
  - op: api.unpack_A
    broadcast: COL
    idle_format: Float16
