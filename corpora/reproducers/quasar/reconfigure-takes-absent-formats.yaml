llkfuzz: 1
# The reconfigure predicates allow Int8 to Int8_2x, which tensix_types.h says Quasar lacks, and UInt16 to UInt16, for
# which Tenstorrent's data_format_inference.py says the packer has no code.
arch: quasar
ops:
  - op: reconfigure
    unpack_src_format: Int8
    unpack_dst_format: Int8_2x
