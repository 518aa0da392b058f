llkfuzz: 1
# UNDEFINED [T-UB-8] in fast_tilize
# With a 32-bit Dest and 16-bit registers, fast tilize has the packer read Float32 from 16-bit rows, which the ISA
# leaves undefined.
arch: wormhole
ops:
  - op: fast_tilize
    is_fp32_dest_acc_en: true
    dst_sync: SyncHalf
    unpack_src_format: Float16_b
    unpack_dst_format: Float16_b
    pack_src_format: Float32
    pack_dst_format: Float16_b
    num_faces: 4
    full_dim: 2
    unit_dim: 2
    num_units: 1
    dst_index: 0
    address: 0x40000
    output_address: 0x80000
