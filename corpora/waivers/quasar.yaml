llkfuzz: 1
# Faults of the pinned release on Quasar.
pinned: true
waivers:
  - reason: >-
      A buffer may start in the firmware's part of L1, or past its end. is_valid_L1_address is defined for Quasar and
      never called.
    tracked: corpora/reproducers/quasar/l1-address-unchecked.yaml
    covers:
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-L1-1
        function: construct_buf_desc
        class: "an address in the firmware's part of L1"
        ops: descriptor
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-L1-1
        function: construct_buf_desc
        class: an address past the end of L1
        ops: descriptor
  - reason: >-
      A descriptor checks only the square of the smaller side of its face grid, so 1x3, 1x4 and 2x3 grids pass, as one
      face or as four.
    tracked: corpora/reproducers/quasar/descriptor-takes-any-face-grid.yaml
    covers:
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-TILE-1
        function: construct_buf_desc
        class: a tile of more than four faces
        ops: descriptor
        where:
          - {face_r_dim: 16, num_faces_r_dim: 2}
          - {face_r_dim: 16, num_faces_c_dim: 2}
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-TILE-1
        function: construct_buf_desc
        class: a tile of three faces
        ops: descriptor
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-TILE-3
        function: construct_buf_desc
        class: four faces in one line
        ops: descriptor
  - reason: >-
      A descriptor takes formats that L1 cannot hold (the paired ones, UInt16), and microscaled tiles that are not
      square, which Tenstorrent's tile_constants.py rules out.
    tracked: corpora/reproducers/quasar/descriptor-format-unchecked.yaml
    covers:
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-10
        function: construct_buf_desc
        class: a format that L1 cannot hold
        ops: descriptor
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-4
        function: construct_buf_desc
        class: a microscaled tile of two faces
        ops: descriptor
  - reason: >-
      Reduce, and matmul by direct indexing, check the count of faces and not their grid: four faces in a line pass
      for 32x32. Reduce on the math thread also takes four short faces.
    tracked: corpora/reproducers/quasar/face-count-stands-for-grid.yaml
    covers:
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-2
        function: _llk_math_reduce_init_
        thread: math
        class: four short faces
        ops: reduce
        where:
          - {is_int_fpu_en: false}
          - {reduce_dim: [REDUCE_COL, REDUCE_SCALAR]}
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-TILE-3
        function: _llk_math_matmul_init_
        thread: math
        class: four faces in one line
        ops: matmul
        where:
          - {direct_indexing: true, face_r_dim_a: 16, face_r_dim_b: 16, num_faces_r_dim_a: 2, num_faces_c_dim_a: 2}
          - {direct_indexing: true, face_r_dim_a: 16, face_r_dim_b: 16, num_faces_r_dim_b: 2, num_faces_c_dim_b: 2}
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-TILE-3
        function: _llk_math_reduce_init_
        thread: math
        class: four faces in one line
        ops: reduce
        where:
          - {is_int_fpu_en: false}
          - {reduce_dim: [REDUCE_COL, REDUCE_SCALAR]}
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-TILE-3
        function: _llk_unpack_reduce_init_
        thread: unpack
        class: four faces in one line
        ops: reduce
  - reason: >-
      A reconfigure checks its conversion, and the first configure checks nothing: neither the conversion nor the
      width of Dest. Tenstorrent's constraints.py lists both.
    tracked: corpora/reproducers/quasar/configure-checks-no-formats.yaml
    covers:
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-11
        function: llk_unpack_hw_configure
        thread: unpack
        class: a conversion that no unpacker has
        ops: api.datacopy
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-11
        function: llk_unpack_hw_configure
        thread: unpack
        class: paired integers
        ops: api.datacopy
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-14
        function: _llk_math_srcAB_hw_configure_
        thread: math
        class: 32-bit datums in a 16-bit Dest
        ops: datacopy
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-14
        function: _llk_math_srcAB_hw_configure_
        thread: math
        class: Int16 into a 32-bit Dest
        ops: datacopy
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-14
        function: llk_math_hw_configure
        thread: math
        class: 32-bit datums in a 16-bit Dest
        ops: api.datacopy
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-14
        function: llk_math_hw_configure
        thread: math
        class: Int16 into a 32-bit Dest
        ops: api.datacopy
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-16
        function: llk_pack_hw_configure
        thread: pack
        class: UInt16
        ops: api.datacopy
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-16
        function: llk_pack_hw_configure
        thread: pack
        class: a conversion that no packer has
        ops: api.datacopy
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-18
        function: _llk_pack_hw_configure_
        thread: pack
        class: 32-bit datums from a 16-bit Dest
        ops: pack
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-18
        function: llk_pack_hw_configure
        thread: pack
        class: 32-bit datums from a 16-bit Dest
        ops: api.datacopy
  - reason: >-
      The reconfigure predicates allow Int8 to Int8_2x, which tensix_types.h says Quasar lacks, and UInt16 to UInt16,
      for which Tenstorrent's data_format_inference.py says the packer has no code.
    tracked: corpora/reproducers/quasar/reconfigure-takes-absent-formats.yaml
    covers:
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-11
        function: _llk_unpack_reconfig_data_format_src_
        thread: unpack
        class: paired integers
        ops: reconfigure
        where:
          - {unpack_src_format: Int8, unpack_dst_format: Int8_2x}
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-11
        function: llk_unpack_reconfig_data_format
        thread: unpack
        class: paired integers
        ops: api.reconfigure
        where:
          - {unpack_src_format: Int8, unpack_dst_format: Int8_2x}
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-16
        function: _llk_pack_reconfig_data_format_
        thread: pack
        class: UInt16
        ops: reconfigure
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-16
        function: llk_pack_reconfig_data_format
        thread: pack
        class: UInt16
        ops: api.reconfigure
  - reason: >-
      An init takes a buffer whose register format is not the one that the unit was configured for. Wormhole and
      Blackhole read the registers back here.
    tracked: corpora/reproducers/quasar/init-ignores-configured-format.yaml
    covers:
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-45
        function: llk_pack_init
        thread: pack
        class: configured for another format
        ops: api.datacopy
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-45
        function: llk_unpack_A_init
        thread: unpack
        class: configured for another format
        ops: api.datacopy
  - reason: >-
      Tiles past the Dest section are written and packed. Only the SFPU macros and the unpack to Dest check an index.
    tracked: corpora/reproducers/quasar/dest-index-unchecked.yaml
    covers:
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-6
        function: llk_math_eltwise_unary_datacopy
        thread: math
        class: tiles past the Dest section
        ops: api.datacopy
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-6
        function: llk_pack
        thread: pack
        class: tiles past the Dest section
        ops: api.datacopy
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-71
        function: llk_math_matmul_block
        thread: math
        class: tiles past the Dest section
        ops: api.matmul
  - reason: >-
      For a tile of two faces, the unpack to Dest moves one face. Tenstorrent's sweeps skip these shapes as unsupported,
      and only llk_api refuses them.
    tracked: corpora/reproducers/quasar/unpack-to-dest-drops-faces.yaml
    covers:
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-5
        function: _llk_unpack_unary_operand_init_
        thread: unpack
        class: a tile of two faces
        ops: datacopy
  - reason: >-
      With unpack_to_dest, a transposition is ignored in silence. llk_lib refuses the same request.
    tracked: corpora/reproducers/quasar/unpack-to-dest-drops-transpose.yaml
    covers:
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-40
        function: llk_unpack_A_init
        thread: unpack
        class: a transposition into Dest
        ops: api.datacopy
  - reason: >-
      ReLU with a threshold is accepted for integers, any ReLU for Int16, and accumulation in L1 for microscaled
      formats. Tenstorrent's sweeps skip each as unsupported.
    tracked: corpora/reproducers/quasar/pack-options-ignore-format.yaml
    covers:
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-46
        function: _llk_pack_hw_configure_
        thread: pack
        class: a ReLU that the integer format lacks
        ops: pack
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-47
        function: _llk_pack_set_l1_acc_
        thread: pack
        class: accumulation into a microscaled format
        ops: pack
  - reason: >-
      The init of element-wise arithmetic is given both formats, and accepts Int16, an integer with a float, and 8-bit
      integers into a 16-bit Dest.
    tracked: corpora/reproducers/quasar/arithmetic-formats-unchecked.yaml
    covers:
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-21
        function: _llk_math_eltwise_binary_init_
        thread: math
        class: arithmetic on Int16
        ops: eltwise_binary
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-21
        function: _llk_math_eltwise_binary_init_
        thread: math
        class: integer arithmetic into a 16-bit Dest
        ops: eltwise_binary
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-22
        function: _llk_math_eltwise_binary_init_
        thread: math
        class: operands of different kinds
        ops: eltwise_binary
  - reason: >-
      A matmul does not compare ENABLE_2X_FORMAT with the formats, so half the sequence runs on plain operands, or all
      of it on paired ones.
    tracked: corpora/reproducers/quasar/matmul-2x-ignores-formats.yaml
    covers:
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-69
        function: _llk_math_matmul_init_
        thread: math
        class: one paired operand
        ops: matmul
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-69
        function: _llk_math_matmul_init_
        thread: math
        class: the form for the other kind of operands
        ops: matmul
  - reason: >-
      The integer reduction to a scalar is refused for SUM, whose partial sums do not fit a source register. AVG
      issues the same instructions, and compiles.
    tracked: corpora/reproducers/quasar/integer-mean-of-tile.yaml
    covers:
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-76
        function: _llk_math_reduce_
        thread: math
        class: the mean of a tile of integers
        ops: reduce
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-76
        function: llk_math_reduce
        thread: math
        class: the mean of a tile of integers
        ops: api.reduce
  - reason: >-
      Each tilize init is written for certain shapes, as its comment says, and accepts all. None that is given a block
      compares it with the row.
    tracked: corpora/reproducers/quasar/tilize-checks-no-geometry.yaml
    covers:
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-81
        function: _llk_unpack_tilize_block_init_
        thread: unpack
        class: a block wider than the row
        ops: tilize_block
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-81
        function: _llk_unpack_tilize_init_
        thread: unpack
        class: a block wider than the row
        ops: tilize
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-81
        function: _llk_unpack_tilize_strided_init_small_faces_
        thread: unpack
        class: a block wider than the row
        ops: tilize_small
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-83
        function: _llk_unpack_tilize_block_init_
        thread: unpack
        class: a tile of one or two 16-row faces
        ops: tilize_block
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-83
        function: _llk_unpack_tilize_block_init_
        thread: unpack
        class: a tile of short faces
        ops: tilize_block
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-83
        function: _llk_unpack_tilize_init_
        thread: unpack
        class: a tile of one or two 16-row faces
        ops: tilize
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-83
        function: _llk_unpack_tilize_init_
        thread: unpack
        class: a tile of short faces
        ops: tilize
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-84
        function: _llk_unpack_tilize_strided_init_
        thread: unpack
        class: a tile of one or two 16-row faces
        ops: tilize_strided
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-84
        function: _llk_unpack_tilize_strided_init_
        thread: unpack
        class: a tile of short faces
        ops: tilize_strided
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-85
        function: _llk_unpack_tilize_strided_init_small_faces_
        thread: unpack
        class: a full tile
        ops: tilize_small
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-85
        function: _llk_unpack_tilize_strided_init_small_faces_
        thread: unpack
        class: a tile of one or two 16-row faces
        ops: tilize_small
  - reason: >-
      A semaphore index of 8 spills into the bank field, and a maximum of 16 into the opcode (assembly.yaml, SEMINIT).
    tracked: corpora/reproducers/quasar/semaphore-fields-spill.yaml
    covers:
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-36
        function: _llk_sync_init_
        thread: unpack
        class: a maximum of more than 4 bits
        ops: semaphore
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-36
        function: _llk_sync_init_
        thread: unpack
        class: an index past the semaphores
        ops: semaphore
  - reason: >-
      A mailbox call with a thread index of 4 reads a pointer from past the end of mailbox_base.
    tracked: corpora/reproducers/quasar/mailbox-index-unchecked.yaml
    covers:
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-35
        function: mailbox_not_empty
        class: "no thread's mailbox"
        ops: mailbox
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-35
        function: mailbox_read
        class: "no thread's mailbox"
        ops: mailbox
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-35
        function: mailbox_write
        class: "no thread's mailbox"
        ops: mailbox
  - reason: >-
      The ternary SFPU macros accept VectorMode::Invalid. The unary and binary checks refuse it.
    tracked: corpora/reproducers/quasar/ternary-sfpu-takes-any-mode.yaml
    covers:
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-96
        function: _sfpu_ternary_check_
        thread: math
        class: the mode Invalid
        ops: api.sfpu_ternary
  - reason: >-
      The SFPU macros check the index for a small tile, and the vector mode still walks the faces of a full one. So RC
      on the last 32x16 tile of Dest passes, and runs off its end.
    tracked: corpora/reproducers/quasar/sfpu-mode-leaves-small-tile.yaml
    covers:
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-98
        function: _sfpu_binary_check_
        thread: math
        class: a mode that leaves the tile
        ops: api.sfpu_binary
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-98
        function: _sfpu_check_
        thread: math
        class: a mode that leaves the tile
        ops: api.sfpu_unary
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-98
        function: _sfpu_check_
        thread: sfpu
        class: a mode that leaves the tile
        ops: api.sfpu_isolated
      - arch: quasar
        verdict: MISSING-ASSERT
        rule: V-QSR-98
        function: _sfpu_ternary_check_
        thread: math
        class: a mode that leaves the tile
        ops: api.sfpu_ternary
