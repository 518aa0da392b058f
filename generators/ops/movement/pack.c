/* The ordinary pack, with all that can be set on the packer. */
#include "generators/ops/movement/movement.h"

/* clang-format off */

/* A threshold is the bits of a 16-bit float. */
#define AXES_PACK_OPTIONS \
    {"zero_output", AXIS_FLAG, TEMPLATE(BY_PACK)}, \
    {"num_tiles", VALUES(TILE_COUNTS, 0)}, \
    {"relu_type", NAMES("NO_RELU", "ZERO_RELU", "MIN_THRESHOLD_RELU", "MAX_THRESHOLD_RELU")}, \
    {"relu_threshold", VALUES(0, 0x3F80, 0x7BFF, 0x8000, 0xBF80)}, \
    {"l1_acc", VALUES(0, 1, 2)}

/* clang-format on */

#define PACK_MODES NAMES("Default", "Untilize", "Tilize"), .scope = "ckernel::PackMode::"

static const struct axis pack_axes[] = {
    AXIS_DEST_WIDTH,
    AXIS_DEST_SYNC,
    {"pack_mode", PACK_MODES, TEMPLATE(BY_MATH | BY_PACK)},
    AXES_UNPACK_FORMATS(""),
    AXES_PACK_FORMATS,
    AXES_TILE(""),
    AXES_PACK_OPTIONS,
    {"relu_at_configure", AXIS_FLAG},
    AXIS_DEST_INDEX,
    AXIS_OUTPUT_ADDRESS,
    {0},
};

const struct op op_pack = {
    .name = "pack",
    .traits = OP_ONLY_SETS,
    .summary = "pack tiles with one call, in any mode, with ReLU, accumulation in L1 or zero output",
    .chips = ON_TT1XX,
    .driver = "tt1xx/pack.cpp",
    .axes = pack_axes,
};

static const struct axis api_pack_axes[] = {
    AXIS_DEST_WIDTH,
    AXIS_API_DEST_SYNC,
    AXES_UNPACK_FORMATS(""),
    AXES_PACK_FORMATS,
    AXES_LEGAL_TILE(""),
    AXES_PACK_CONFIGURED_FOR,
    {"configured_face_r_dim", LEGAL_FACE_ROWS},
    {"configured_num_faces", LEGAL_FACE_COUNTS},
    AXES_PACK_OPTIONS,
    AXIS_DEST_INDEX,
    {0},
};

const struct op op_api_pack = {
    .name = "api.pack",
    .summary = "pack tiles to a circular buffer, by a packer that may be configured for another",
    .chips = ON_TT1XX,
    .driver = "tt1xx/api_pack.cpp",
    .axes = api_pack_axes,
};
