llkfuzz: 1
# The UNPACR of zeros that follows an unpack to Dest keeps the tile's 32-bit format and counters.
arch: wormhole
ops:
  - op: datacopy
    is_fp32_dest_acc_en: true
    unpack_to_dest: true
    unpack_dst_format: Float32
