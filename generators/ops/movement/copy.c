/* Copies of tiles from L1 to Dest and back. */
#include "generators/ops/movement/movement.h"

static const struct axis datacopy_axes[] = {
    AXIS_DEST_WIDTH, AXIS_DEST_SYNC,  AXIS_UNPACK_TO_DEST, AXES_UNPACK_FORMATS(""), AXES_PACK_FORMATS,
    AXES_TILE(""),   AXIS_DEST_INDEX, AXIS_INPUT_ADDRESS,  AXIS_OUTPUT_ADDRESS,     {0},
};

const struct op op_datacopy = {
    .name = "datacopy",
    .summary = "copy a tile from L1 to Dest and back",
    .chips = ON_TT1XX,
    .driver = "tt1xx/datacopy.cpp",
    .axes = datacopy_axes,
};

static const struct axis api_datacopy_axes[] = {
    AXIS_DEST_WIDTH,     AXIS_API_DEST_SYNC,      AXIS_UNPACK_TO_DEST, AXES_UNPACK_FORMATS(""), AXES_PACK_FORMATS,
    AXES_LEGAL_TILE(""), AXES_CONFIGURED_FOR(""), AXIS_DEST_INDEX,     AXES_BUFFER_READ(""),    {0},
};

const struct op op_api_datacopy = {
    .name = "api.datacopy",
    .summary = "copy a tile between circular buffers, as copy_tile and pack_tile do",
    .chips = ON_TT1XX,
    .driver = "tt1xx/api_datacopy.cpp",
    .axes = api_datacopy_axes,
};
