llkfuzz: 1
# Known faults of binary ops, matmul, reductions, transposes in Dest and SFPU dispatch.
pinned: true
waivers:
  - reason: A matmul block whose shorter side is odd and above 1 flips to a bank that is never filled.
    tracked: corpora/reproducers/math/matmul-odd-block-hangs.yaml
    covers:
      - arch: wormhole
        verdict: DEADLOCK
        rule: A-FINISH
        function: matmul
        ops: matmul
        where:
          - {ct_dim: 3, rt_dim: [3, 4, 5]}
          - {ct_dim: [4, 5], rt_dim: 3}
      - arch: wormhole
        verdict: DEADLOCK
        rule: A-FINISH
        function: api.matmul
        ops: api.matmul
        where:
          - {ct_dim: 3, rt_dim: [3, 4, 5]}
          - {ct_dim: [4, 5], rt_dim: 3}
  - reason: Clearing the second bank of a matmul's reused operand waits for the first, which math still holds.
    tracked: corpora/reproducers/math/matmul-partial-faces-hang.yaml
    covers:
      - arch: wormhole
        verdict: DEADLOCK
        rule: A-FINISH
        function: matmul
        ops: matmul
        where:
          - {unpB_partial_face: true, ct_dim: [2, 3, 4, 5, 6, 7, 8], rt_dim: 2}
          - {unpB_partial_face: true, ct_dim: 4, rt_dim: 4}
          - {unpA_partial_face: true, ct_dim: 2, rt_dim: [3, 4, 5, 6, 7, 8]}
      - arch: wormhole
        verdict: DEADLOCK
        rule: A-FINISH
        function: api.matmul
        ops: api.matmul
        where:
          - {num_faces_r_dim_a: 1, ct_dim: [2, 3, 4, 5, 6, 7, 8], rt_dim: 2}
          - {num_faces_r_dim_a: 1, ct_dim: 4, rt_dim: 4}
  - reason: The single-operand unpack gives four banks where a sum of rows takes one.
    tracked: corpora/reproducers/math/unpack-reduce-row-sum-hangs.yaml
    covers:
      - arch: wormhole
        verdict: DEADLOCK
        rule: A-FINISH
        function: unpack_reduce
        ops: unpack_reduce
        where:
          - {pool_type: [SUM, AVG], reduce_dim: REDUCE_ROW, num_faces: 4}
      - arch: blackhole
        verdict: DEADLOCK
        rule: A-FINISH
        function: unpack_reduce
        ops: unpack_reduce
        where:
          - {pool_type: [SUM, AVG], reduce_dim: REDUCE_ROW}
      - arch: [wormhole, blackhole]
        verdict: DEADLOCK
        rule: A-FINISH
        function: api.unpack_reduce
        ops: api.unpack_reduce
        where:
          - {pool_type: [SUM, AVG], reduce_dim: REDUCE_ROW}
  - reason: A reduction never compares the unpackers' configuration with its operands.
    tracked: corpora/reproducers/math/reduce-never-reads-back.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-CFG-1
        function: llk_unpack_AB_reduce_init
        thread: unpack
        class: configured for another format
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-CFG-2
        function: llk_unpack_AB_reduce_init
        thread: unpack
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-CFG-3
        function: llk_unpack_AB_reduce_init
        thread: unpack
  - reason: Ops of two operands never compare their count of faces with the configured one.
    tracked: corpora/reproducers/math/two-operand-face-count.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-CFG-4
        function: llk_unpack_AB_init
        thread: unpack
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-CFG-4
        function: llk_unpack_AB_matmul_init
        thread: unpack
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-CFG-4
        function: llk_unpack_AB_reduce_init
        thread: unpack
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-MM-8
        function: _llk_unpack_AB_matmul_init_
        thread: unpack
      - {arch: [wormhole, blackhole], verdict: MISSING-ASSERT, rule: V-MM-15, function: llk_unpack_AB_matmul_init}
  - reason: Ops of two operands accept formats that only Dest can hold.
    tracked: corpora/reproducers/math/wide-datums-to-sources.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-FMT-3
        function: llk_unpack_AB_init
        thread: unpack
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-FMT-3
        function: llk_unpack_AB_matmul_init
        thread: unpack
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-FMT-3
        function: llk_unpack_AB_reduce_init
        thread: unpack
  - reason: Arithmetic accepts operands of types that the matrix unit cannot combine.
    tracked: corpora/reproducers/math/operands-of-two-types.yaml
    covers:
      - {arch: [wormhole, blackhole], verdict: MISSING-ASSERT, rule: V-FPU-1, function: llk_unpack_AB_init}
      - {arch: [wormhole, blackhole], verdict: MISSING-ASSERT, rule: V-FPU-1, function: llk_unpack_AB_matmul_init}
      - {arch: [wormhole, blackhole], verdict: MISSING-ASSERT, rule: V-FPU-1, function: llk_math_eltwise_binary_init}
      - {arch: [wormhole, blackhole], verdict: MISSING-ASSERT, rule: V-FPU-1, function: llk_math_matmul_init}
      - {arch: [wormhole, blackhole], verdict: MISSING-ASSERT, rule: V-RED-2, function: llk_unpack_AB_reduce_init}
      - {arch: [wormhole, blackhole], verdict: MISSING-ASSERT, rule: V-RED-2, function: llk_math_reduce_init}
  - reason: A binary op never looks at its second operand's shape.
    tracked: corpora/reproducers/math/binary-smaller-second-tile.yaml
    covers:
      - {arch: [wormhole, blackhole], verdict: MISSING-ASSERT, rule: V-BIN-9, function: llk_unpack_AB_init}
      - {arch: [wormhole, blackhole], verdict: MISSING-ASSERT, rule: V-BIN-9, function: llk_math_eltwise_binary_init}
      - {arch: [wormhole, blackhole], verdict: MISSING-ASSERT, rule: V-BIN-10, function: llk_unpack_AB_init}
  - reason: A row broadcast reads as many rows of each face as the first tile has, even from off a 16-byte boundary.
    tracked: corpora/reproducers/math/broadcast-row-off-boundary.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: UNDEFINED
        rule: T-UB-6
        function: api.eltwise_binary
        ops: api.eltwise_binary
        where:
          - {broadcast_type: ROW, unpack_src_format_b: [Bfp4_b, Bfp4], face_r_dim_a: [16, 8, 4, 2], num_faces_c_dim_a: 2,
             face_r_dim_b: 1}
          - {broadcast_type: ROW, unpack_src_format_b: [Bfp2_b, Bfp2], face_r_dim_a: [16, 8, 4], num_faces_c_dim_a: 2,
             face_r_dim_b: [2, 1]}
  - reason: The row of a row broadcast is never checked.
    tracked: corpora/reproducers/math/broadcast-row-unchecked.yaml
    covers:
      - {arch: [wormhole, blackhole], verdict: MISSING-ASSERT, rule: V-BIN-7, function: _llk_unpack_AB_}
      - {arch: [wormhole, blackhole], verdict: MISSING-ASSERT, rule: V-BIN-8, function: _llk_unpack_AB_}
  - reason: Only the unpack thread refuses a row or column broadcast over 32x16.
    tracked: corpora/reproducers/math/binary-narrow-broadcast-math.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-BIN-6
        function: _llk_math_eltwise_binary_init_
        thread: math
  - reason: A broadcast row may be reused on no tiles.
    tracked: corpora/reproducers/math/bcast-a-no-tiles.yaml
    covers:
      - {arch: wormhole, verdict: MISSING-ASSERT, rule: V-BIN-13, function: _llk_unpack_bcastA_B_}
      - {arch: wormhole, verdict: MISSING-ASSERT, rule: V-BIN-13, function: _llk_math_eltwise_binary_init_}
  - reason: The math thread's matmul accepts any tile dimensions.
    tracked: corpora/reproducers/math/matmul-tile-shapes.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-TILE-1
        function: _llk_math_matmul_init_
        thread: math
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-TILE-2
        function: _llk_math_matmul_init_
        thread: math
        ops: matmul
        where:
          - {throttle_level: [0, 1, 2, 3]}
          - {math_fidelity: LoFi}
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-TILE-3
        function: _llk_math_matmul_init_
        thread: math
        ops: matmul
        where: # either tile is not 16x16, a pair of which is refused
          - {num_faces_c_dim_a: [0, 2, 3, 4]}
          - {face_r_dim_a: [1, 2]}
          - {face_r_dim_a: [4, 16], num_faces_r_dim_a: 2}
          - {face_r_dim_a: [4, 8], num_faces_r_dim_a: 1}
          - {face_r_dim_a: [8, 16], num_faces_r_dim_a: 4}
          - {num_faces_c_dim_b: [0, 2, 3, 4]}
          - {face_r_dim_b: [1, 2]}
          - {face_r_dim_b: [4, 16], num_faces_r_dim_b: 2}
          - {face_r_dim_b: [4, 8], num_faces_r_dim_b: 1}
          - {face_r_dim_b: [8, 16], num_faces_r_dim_b: 4}
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-MM-1
        function: _llk_math_matmul_init_
        thread: math
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-MM-2
        function: _llk_math_matmul_init_
        thread: math
        class: "one face by one, not both whole"
  - reason: Matmul's unpack init checks neither its partial-face flags nor, without them, the face rows.
    tracked: corpora/reproducers/math/matmul-unpack-faces.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-TILE-2
        function: _llk_unpack_AB_matmul_init_
        thread: unpack
        ops: matmul
        where:
          - {face_r_dim_a: [0, 3, 6, 12, 15, 17, 32], unpB_partial_face: false}
          - {face_r_dim_b: [0, 3, 6, 12, 15, 17, 32], unpA_partial_face: false}
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-MM-9
        function: _llk_unpack_AB_matmul_init_
        thread: unpack
  - reason: A matmul block may have no tiles.
    tracked: corpora/reproducers/math/matmul-empty-block.yaml
    covers:
      - {arch: [wormhole, blackhole], verdict: MISSING-ASSERT, rule: V-MM-11, function: _llk_unpack_AB_matmul_init_}
      - {arch: [wormhole, blackhole], verdict: MISSING-ASSERT, rule: V-MM-11, function: _llk_math_matmul_init_}
  - reason: Matmul never checks its tiles against their circular buffers.
    tracked: corpora/reproducers/math/matmul-past-buffer.yaml
    covers:
      - {arch: [wormhole, blackhole], verdict: MISSING-ASSERT, rule: V-CB-1, function: llk_unpack_AB_matmul}
  - reason: A reduction of rows transposes faces that start off a 16-byte boundary.
    tracked: corpora/reproducers/math/reduce-transposes-tiny-faces.yaml
    covers:
      - {arch: [wormhole, blackhole], verdict: MISSING-ASSERT, rule: V-RED-5, function: llk_unpack_AB_reduce_init}
  - reason: A reduction does not check the zero flag that its init set.
    tracked: corpora/reproducers/math/reduce-zero-flag.yaml
    covers:
      - {arch: [wormhole, blackhole], verdict: MISSING-ASSERT, rule: V-ZERO-1, function: _llk_math_reduce_}
  - reason: A transpose in Dest accepts forms that it cannot carry out.
    tracked: corpora/reproducers/math/transpose-dest-forms.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-TRANS-1
        function: _llk_math_transpose_dest_init_
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-TRANS-2
        function: _llk_math_transpose_dest_init_
  - reason: The SFPU's dispatch takes the vector mode Invalid for None.
    tracked: corpora/reproducers/math/sfpu-invalid-vector-mode.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-SFPU-2
        function: _llk_math_eltwise_sfpu_apply_vector_mode_
  - reason: Welford's dispatch never checks its Dest index.
    tracked: corpora/reproducers/math/welfords-dest-index.yaml
    covers:
      - arch: [wormhole, blackhole]
        verdict: MISSING-ASSERT
        rule: V-DEST-1
        function: _llk_math_welfords_sfpu_params_
