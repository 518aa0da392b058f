/* Configuring the three threads, and configuring them again. */
#include "generators/ops/movement/movement.h"

/* Room for the largest tile, for a plain one and for the smallest. */
#define LAST_ADDRESSES(plain) AXIS_ADDRESS, VALUES(plain, L1_END(-4096), L1_END(-2048), L1_END(-16))
#define AXES_TWO_OPERANDS                                                                                              \
    AXES_UNPACK_FORMATS("_a"), AXES_UNPACK_FORMATS("_b"), AXES_PACK_FORMATS, {"face_r_dim_a", LEGAL_FACE_ROWS},        \
        {"num_faces_a", FACE_COUNTS}, {"face_r_dim_b", LEGAL_FACE_ROWS},                                               \
    {                                                                                                                  \
        "num_faces_b", FACE_COUNTS                                                                                     \
    }
/* How the unpackers learn of a new shape: with the format, by a call of its own, or not at all. */
#define SHAPE_UPDATES "with_format", "separately", "kept"

static const struct axis configure_axes[] = {
    AXIS_DEST_WIDTH,
    AXIS_DEST_SYNC,
    AXIS_UNPACK_TO_DEST,
    AXES_TWO_OPERANDS,
    AXIS_DEST_INDEX,
    {"address_a", LAST_ADDRESSES(0x40000)},
    {"output_address", LAST_ADDRESSES(0x80000)},
    {0},
};

const struct op op_configure = {
    .name = "configure",
    .summary = "configure each unpacker for its own operand, and copy the first, up to the end of L1",
    .chips = ON_TT1XX,
    .driver = "tt1xx/configure.cpp",
    .axes = configure_axes,
};

static const struct axis reconfigure_axes[] = {
    AXIS_DEST_WIDTH,
    AXIS_DEST_SYNC,
    AXIS_UNPACK_TO_DEST,
    {"skip_int8", AXIS_FLAG, TEMPLATE(BY_UNPACK | BY_MATH)},
    {"shape_update", NAMES(SHAPE_UPDATES)},
    {"both_at_once", AXIS_FLAG},
    {"reduce_mask", NAMES("unused", "cleared", "left_on")},
    AXES_TWO_OPERANDS,
    AXES_CONFIGURED_FOR(""),
    AXIS_DEST_INDEX,
    {"address_a", ADDRESSES(0x40000)},
    AXIS_OUTPUT_ADDRESS,
    {0},
};

const struct op op_reconfigure = {
    .name = "reconfigure",
    .traits = OP_RECONFIGURES,
    .summary = "reconfigure every thread for other formats and shapes, and copy the first operand",
    .chips = ON_TT1XX,
    .driver = "tt1xx/reconfigure.cpp",
    .axes = reconfigure_axes,
};

static const struct axis api_reconfigure_axes[] = {
    AXIS_DEST_WIDTH,         AXIS_API_DEST_SYNC, {"shape_update", NAMES(SHAPE_UPDATES, "if_changed")},
    AXES_UNPACK_FORMATS(""), AXES_PACK_FORMATS,  AXES_LEGAL_TILE(""),
    AXES_CONFIGURED_FOR(""), AXIS_DEST_INDEX,    {0},
};

const struct op op_api_reconfigure = {
    .name = "api.reconfigure",
    .summary = "reconfigure for other circular buffers, as reconfig_data_format does, and copy a tile",
    .chips = ON_TT1XX,
    .driver = "tt1xx/api_reconfigure.cpp",
    .axes = api_reconfigure_axes,
};
