llkfuzz: 1
# SCALE_DATUM_SIZE counts one byte for a datum of Tf32.
arch: [wormhole, blackhole]
ops:
  - op: pack_untilize
    pack_dst_format: Tf32
