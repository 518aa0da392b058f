llkfuzz: 1
# With unpack_to_dest, a transposition is ignored in silence. llk_lib refuses the same request.
arch: quasar
ops:
  - op: api.datacopy
    unpack_to_dest: true
    transpose_of_faces: true
    within_face_16x16_transpose: true
