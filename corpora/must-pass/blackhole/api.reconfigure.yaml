llkfuzz: 1
# api.reconfigure on blackhole, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-CFG-10(shape_update configured_face_r_dim face_r_dim)
  - V-CFG-11(shape_update configured_num_faces num_faces_r_dim num_faces_c_dim face_r_dim unpack_src_format)
unspecified: # silent, but for the threads and values that are given
