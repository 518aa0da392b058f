/* tt1xx_axes.h: the axes that Wormhole and Blackhole ops have in common, as rows for a table of struct axis. Each
 * domain is written once, so ops agree on names and on the values just outside. `suffix` is a string that tells an
 * op's operands apart: "" if it has one, else "_a" and "_b". oracles/rules/shared.h and kernels/tt1xx/buffer.h expect
 * these names. */
#ifndef LLKFUZZ_GENERATORS_OPS_TT1XX_AXES_H
#define LLKFUZZ_GENERATORS_OPS_TT1XX_AXES_H

#include "generators/op.h"

/* clang-format off */

/* Dest. llk_api reads the sync mode from a macro. */
#define AXIS_DEST_WIDTH {"is_fp32_dest_acc_en", AXIS_FLAG, TEMPLATE(BY_PIPELINE)}
#define SYNC_MODES NAMES("SyncHalf", "SyncFull"), .scope = "ckernel::DstSync::"
#define AXIS_DEST_SYNC {"dst_sync", SYNC_MODES, TEMPLATE(BY_MATH | BY_PACK)}
#define AXIS_API_DEST_SYNC {"dst_sync", SYNC_MODES, MACRO(BY_MATH | BY_PACK)}
#define DEST_INDICES VALUES(0, 1, 3, 4, 7, 8, 15, 16)
#define AXIS_DEST_INDEX {"dst_index", DEST_INDICES}
#define AXIS_UNPACK_TO_DEST {"unpack_to_dest", AXIS_FLAG, TEMPLATE(BY_UNPACK | BY_MATH)}

/* Geometry. The LEGAL forms are for ops that leave illegal shapes to another op. */
#define FACE_ROWS VALUES(16, 8, 4, 2, 1, 0, 3, 6, 12, 15, 17, 32)
#define FACE_COUNTS VALUES(4, 2, 1, 0, 3, 5, 8)
#define FACES_ON_A_SIDE VALUES(2, 1, 0, 3, 4)
#define LEGAL_FACE_ROWS VALUES(16, 8, 4, 2, 1)
#define LEGAL_FACE_COUNTS VALUES(4, 2, 1)
#define AXES_TILE(suffix) \
    {"face_r_dim" suffix, FACE_ROWS}, \
    {"num_faces_r_dim" suffix, FACES_ON_A_SIDE}, \
    {"num_faces_c_dim" suffix, FACES_ON_A_SIDE}
#define AXES_LEGAL_TILE(suffix) \
    {"face_r_dim" suffix, LEGAL_FACE_ROWS}, \
    {"num_faces_r_dim" suffix, VALUES(2, 1)}, \
    {"num_faces_c_dim" suffix, VALUES(2, 1)}
/* For calls that take a count of faces and no grid. Two faces then lie side by side. */
#define AXES_FLAT_TILE(suffix) {"face_r_dim" suffix, FACE_ROWS}, {"num_faces" suffix, FACE_COUNTS}
#define AXES_LEGAL_FLAT_TILE(suffix) {"face_r_dim" suffix, LEGAL_FACE_ROWS}, {"num_faces" suffix, LEGAL_FACE_COUNTS}

/* Formats: from L1 to a register, and from Dest to L1. */
#define AXES_UNPACK_FORMATS(suffix) {"unpack_src_format" suffix, AXIS_FORMAT}, {"unpack_dst_format" suffix, AXIS_FORMAT}
#define AXES_PACK_FORMATS {"pack_src_format", AXIS_FORMAT}, {"pack_dst_format", AXIS_FORMAT}

/* Addresses. Every legal one has 128 KiB of L1 from there on, and the plain ones are that far apart. */
#define ADDRESSES(plain) AXIS_ADDRESS, \
    VALUES(plain, L1_START(0), L1_END(-0x20000), L1_START(-16), 0x100, 0, L1_END(0), L1_END(16))
#define AXIS_INPUT_ADDRESS {"address", ADDRESSES(0x40000)}
#define AXES_INPUT_ADDRESSES {"address_a", ADDRESSES(0x40000)}, {"address_b", ADDRESSES(0x60000)}
#define AXIS_OUTPUT_ADDRESS {"output_address", ADDRESSES(0x80000)}

/* llk_api: the tile that is read from an operand's circular buffer, and how many the buffer holds. */
#define AXES_BUFFER_READ(suffix) {"tile_index" suffix, VALUES(0, 1, 2, 15, 16)}, {"pages" suffix, VALUES(16, 1, 2)}

/* llk_api: what an operand's unpacker was configured for. Put these after the operand's own axes. */
#define AXES_CONFIGURED_FOR(suffix) \
    {"configured_src_format" suffix, AXIS_FORMAT}, \
    {"configured_dst_format" suffix, AXIS_FORMAT}, \
    {"configured_face_r_dim" suffix, LEGAL_FACE_ROWS}, \
    {"configured_num_faces" suffix, LEGAL_FACE_COUNTS}

/* llk_api: what the packer was configured for. */
#define AXES_PACK_CONFIGURED_FOR \
    {"configured_pack_src_format", AXIS_FORMAT}, {"configured_pack_dst_format", AXIS_FORMAT}

/* clang-format on */

#endif
