/* How the threads keep in step, with each other and with the data-movement cores, and how a core reaches Dest. */
#include "generators/ops/movement/movement.h"

#define SEMAPHORE_INDICES VALUES(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 255)
#define SEMAPHORE_COUNTS VALUES(1, 0, 2, 14, 15, 16)

static const struct axis semaphore_axes[] = {
    {"index", SEMAPHORE_INDICES},
    {"posts", SEMAPHORE_COUNTS},
    {"gets", SEMAPHORE_COUNTS},
    {0},
};

const struct op op_semaphore = {
    .name = "semaphore",
    .summary = "post, take and read a semaphore from the RISC-V core",
    .chips = ON_TT1XX,
    .driver = "tt1xx/semaphore.cpp",
    .threads = BY_PACK,
    .axes = semaphore_axes,
};

static const struct axis t6_semaphore_axes[] = {{"index", SEMAPHORE_INDICES}, {0}};

const struct op op_t6_semaphore = {
    .name = "t6_semaphore",
    .summary = "post and take a semaphore by Tensix instructions",
    .chips = ON_TT1XX,
    .driver = "tt1xx/t6_semaphore.cpp",
    .threads = BY_PACK,
    .axes = t6_semaphore_axes,
};

static const struct axis dest_width_axes[] = {
    AXIS_DEST_WIDTH,
    AXIS_DEST_SYNC,
    {"unread_by_unpack", AXIS_FLAG},
    {"unread_from_unpack", AXIS_FLAG},
    {"unread_from_pack", AXIS_FLAG},
    {"unread_by_pack", AXIS_FLAG},
    AXIS_DEST_INDEX,
    {0},
};

const struct op op_dest_width = {
    .name = "dest_width",
    .traits = OP_RECONFIGURES,
    .summary = "change Dest's width within a kernel, and copy a tile",
    .chips = ON_TT1XX,
    .driver = "tt1xx/dest_width.cpp",
    .axes = dest_width_axes,
};

#define PAGES VALUES(4, 1, 3)
#define PAGE_STEPS VALUES(0, 1, 2, 3, 4, 5, 8)
#define PAGE_INDICES VALUES(0, 1, 2, 3, 4)

static const struct axis api_circular_buffer_axes[] = {
    {"is_fp32_dest_acc_en", AXIS_FLAG, TEMPLATE(BY_PIPELINE), VALUES(false)},
    {"dst_sync", SYNC_MODES, MACRO(BY_MATH | BY_PACK), VALUES(0)},
    {"pages", PAGES},
    {"first_pop", PAGE_STEPS},
    {"second_pop", PAGE_STEPS},
    {"tile_index", PAGE_INDICES},
    {"output_pages", PAGES},
    {"first_push", PAGE_STEPS},
    {"second_push", PAGE_STEPS},
    {"output_tile_index", PAGE_INDICES},
    {0},
};

const struct op op_api_circular_buffer = {
    .name = "api.circular_buffer",
    .summary = "pop and push circular buffers, and copy a tile from where their pointers then stand",
    .chips = ON_TT1XX,
    .driver = "tt1xx/api_circular_buffer.cpp",
    .axes = api_circular_buffer_axes,
};

static const struct axis dest_copy_axes[] = {{"format", AXIS_FORMAT}, {0}};

const struct op op_dest_copy = {
    .name = "dest_copy",
    .summary = "write a tile into Dest from the RISC-V core, for debugging",
    .chips = ON_BLACKHOLE,
    .driver = "tt1xx/dest_copy.cpp",
    .threads = BY_MATH,
    .axes = dest_copy_axes,
};

/* With SRCA_HELD, the matrix unit holds both banks of SrcA at the call. */
static const struct axis debug_read_axes[] = {
    {"array", NAMES("DEST", "SRCB", "SRCA", "SRCA_HELD")},
    {"row_addr", VALUES(0, 15)},
    {0},
};

const struct op op_debug_read = {
    .name = "debug_read",
    .summary = "copy a tile, and read a row of a register file through the debug interface",
    .chips = ON_TT1XX,
    .driver = "tt1xx/debug_read.cpp",
    .axes = debug_read_axes,
};
