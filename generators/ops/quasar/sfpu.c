/* The dispatch of an SFPU kernel on tiles that have been copied to Dest. */
#include "generators/ops/quasar/quasar.h"

/* clang-format off */

#define SFPU_FORMATS AXIS_FORMAT, VALUES(FORMAT_Float16_b, FORMAT_Float32)
#define AXES_DISPATCH(by) \
    {"is_fp32_dest_acc_en", AXIS_FLAG, TEMPLATE(BY_PIPELINE | (by))}, {"dst_sync", SYNC_MODES}, AXIS_SECTIONS, \
    {"unpacker", NAMES("UNP_A"), TEMPLATE(BY_UNPACK | BY_MATH), .scope = "ckernel::p_unpacr::"}, \
    {"unpack_src_format", AXIS_FORMAT, VALUES(FORMAT_Float16_b)}, \
    {"unpack_dst_format", AXIS_FORMAT, VALUES(FORMAT_Float16_b)}, \
    {"pack_src_format", SFPU_FORMATS}, {"pack_dst_format", AXIS_FORMAT, VALUES(FORMAT_Float16_b)}, AXES_ONE_ADDRESS, \
    AXES_FULL_TILE, {"dst_index", VALUES(0)}, {"num_tiles", VALUES(4)}, \
    {"dst_tile_shape", NAMES("Tile32x32", "Tile32x16", "Tile32x8", "Tile32x4", "Tile32x2", "Tile32x1"), \
     VALUES(0, 1, 2, 5), TEMPLATE(by), .scope = "ckernel::trisc::DstTileShape::"}, \
    {"vector_mode", NAMES("RC", "None", "R", "C", "RC_custom", "Invalid")}

#define LIB_INDICES VALUES(0, 3)
#define API_INDICES VALUES(0, 1, 3, 4, 7, 8, 15, 16, 31, 32, 63, 64)
#define AXES_UNARY(indices) {"dst_index_in0", indices##_INDICES}
#define AXES_BINARY(indices) \
    AXES_UNARY(indices), {"dst_index_in1", indices##_INDICES}, {"dst_index_out", indices##_INDICES}
#define AXES_TERNARY(indices) AXES_BINARY(indices), {"dst_index_in2", indices##_INDICES}

const struct op op_qsr_sfpu_unary = QUASAR_OP(
    "sfpu_unary", "run an SFPU kernel on one tile", "sfpu.cpp", 0, AXES_DISPATCH(BY_MATH), AXES_UNARY(LIB));

const struct op op_qsr_sfpu_binary = QUASAR_OP(
    "sfpu_binary", "run an SFPU kernel on two tiles", "sfpu.cpp", 0, AXES_DISPATCH(BY_MATH), AXES_BINARY(LIB));

const struct op op_qsr_sfpu_ternary = QUASAR_OP(
    "sfpu_ternary", "run an SFPU kernel on three tiles", "sfpu.cpp", 0, AXES_DISPATCH(BY_MATH), AXES_TERNARY(LIB));

const struct op op_qsr_api_sfpu_unary = QUASAR_OP(
    "api.sfpu_unary", "run an SFPU kernel on one tile, through llk_api's macros", "sfpu_macros.cpp", 0,
    AXES_DISPATCH(BY_MATH), AXES_UNARY(API), {"on_pack_thread", AXIS_FLAG});

const struct op op_qsr_api_sfpu_binary = QUASAR_OP(
    "api.sfpu_binary", "run an SFPU kernel on two tiles, through llk_api's macros", "sfpu_macros.cpp", 0,
    AXES_DISPATCH(BY_MATH), AXES_BINARY(API), {"on_pack_thread", AXIS_FLAG, VALUES(false)});

const struct op op_qsr_api_sfpu_ternary = QUASAR_OP(
    "api.sfpu_ternary", "run an SFPU kernel on three tiles, through llk_api's macros", "sfpu_macros.cpp", 0,
    AXES_DISPATCH(BY_MATH), AXES_TERNARY(API), {"on_pack_thread", AXIS_FLAG, VALUES(false)});

const struct op op_qsr_api_sfpu_isolated = QUASAR_OP(
    "api.sfpu_isolated", "run an SFPU kernel on one tile, from the fourth thread", "sfpu_isolated.cpp",
    BY_PIPELINE | BY_SFPU, AXES_DISPATCH(BY_SFPU), AXES_UNARY(API));
