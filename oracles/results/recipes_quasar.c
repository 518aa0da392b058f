/* What the ops of Quasar compute. Most take `num_tiles` tiles, each by itself. */
#include "oracles/results/recipe.h"

/* The threshold that the pack's driver gives. */
enum { RELU_THRESHOLD = 0x3C00 };

/* A value of the axis `unpacker`. */
enum { TO_DEST = 1 };

static void datacopy(struct posing *posing)
{
    const bool both = posing_value(posing, "transpose", false);
    posing_copy(posing, &posing_only, 1, posing_count(posing, "num_tiles", 1));
    posing->problem->operands[0].transposes =
        (both || posing_value(posing, "transpose_of_faces", false) ? TRANSPOSE_OF_FACES : 0) |
        (both || posing_value(posing, "within_face_16x16_transpose", false) ? TRANSPOSE_IN_FACES : 0);
    posing->problem->operands[0].broadcast = posing_value(posing, "broadcast_type", 0);
    if (posing_value(posing, "as_block", false)) { /* each block is packed after the last */
        posing_output(posing, posing->problem->output.tile, 1,
                      posing_count(posing, "num_tiles", 1) * posing_count(posing, "num_sections", 1));
    }
}

static void unary_broadcast(struct posing *posing)
{
    datacopy(posing);
    posing_refuse_if(posing, posing_value(posing, "unpacker", 0) == TO_DEST && !posing->problem->wide_dest,
                     BEYOND_US "a broadcast within a 16-bit Dest, whose moves of low halves nothing describes");
}

static void transpose_dest(struct posing *posing)
{
    datacopy(posing);
    posing->problem->operands[0].transposes |= TRANSPOSE_IN_FACES;
}

static void pack(struct posing *posing)
{
    struct problem *problem = posing->problem;
    datacopy(posing);
    problem->relu = posing_value(posing, "relu_type", RELU_OFF);
    problem->relu_threshold = RELU_THRESHOLD;
    problem->adds_to_output = posing_value(posing, "l1_acc", false);
    posing_refuse_if(posing, problem->relu > RELU_AT_ZERO && format_is_integer(problem->packed_from),
                     "a ReLU threshold is a float, and the data are integers");
    posing_refuse_if(posing, problem->adds_to_output && posing_value(posing, "num_sections", 1) != 1,
                     BEYOND_US "several sections that add to one output");
    const struct format_info *output = &formats[problem->output.format];
    posing_refuse_if(posing, problem->adds_to_output && output->bits == (output->family == FAMILY_INTEGER ? 16 : 8),
                     BEYOND_US "accumulation in Int16 or an 8-bit float, which nothing describes");
}

static void eltwise_binary(struct posing *posing)
{
    const uint32_t tiles = posing_count(posing, "num_tiles", 1);
    struct problem *problem = posing->problem;
    posing_copy(posing, &posing_first, 1, tiles);
    posing_arithmetic(posing);
    problem->operands[1] = posing_operand(posing, &posing_second, posing_tile_of(posing, &posing_second), 1, tiles);
    problem->operands[1].broadcast = posing_value(posing, "broadcast_type", 0);
}

/* The operand that is reused is first copied to Dest. llk_api's driver takes both from one buffer. */
static void dest_reuse(struct posing *posing)
{
    struct problem *problem = posing->problem;
    const uint32_t reused = posing_value(posing, "binary_reuse_dest", 0);
    eltwise_binary(posing);
    problem->one_buffer = posing_value(posing, posing_second.address, 0) == 0;
    if (problem->one_buffer) {
        problem->operands[1] = problem->operands[0];
    }
    problem->added_again = posing_value(posing, "acc_to_dest", false) ? reused : 0;
}

static void matmul(struct posing *posing)
{
    struct sheet *right = &posing->problem->operands[1].sheet;
    posing_matmul(posing);
    posing_refuse_if(posing, posing_value(posing, "stride_tiles", 1) != 1 && sheet_strips(right) > 1,
                     "its second operand's tiles are not evenly apart");
}

static void set_reduction(struct posing *posing)
{
    posing_pool(posing);
    posing->problem->operands[1] = posing_operand(posing, &posing_second, posing->problem->output.tile, 1, 1);
    posing->problem->second_in_srca = false;
    posing->problem->sums_return =
        posing->problem->reduces_to == FIRST_COLUMN && !format_is_integer(posing->problem->output.format);
}

static void reduce(struct posing *posing)
{
    posing_copy(posing, &posing_first, 1, posing_count(posing, "num_tiles", 1));
    set_reduction(posing);
}

/* Makes the sheet a block of a row-major matrix, from the tile column that `tile_index` names. */
static void place_in_rows(struct posing *posing, struct sheet *sheet, uint32_t address)
{
    const uint32_t tile_bytes = sheet->tile.faces_across * LINE_DATUMS * formats[sheet->format].bits / 8;
    sheet_make_row_major(sheet, posing_count(posing, "full_ct_dim", 1));
    sheet->address = address + posing_value(posing, "tile_index", 0) * tile_bytes;
}

static void tilize(struct posing *posing)
{
    posing_copy(posing, &posing_first, 1, posing_count(posing, "block_ct_dim", 1));
    place_in_rows(posing, &posing->problem->operands[0].sheet,
                  posing_value(posing, posing_first.address, posing_value(posing, posing_only.address, 0)));
}

static void tilize_reduce(struct posing *posing)
{
    tilize(posing);
    set_reduction(posing);
}

static void untilize(struct posing *posing)
{
    posing_copy(posing, &posing_first, 1, posing_count(posing, "block_ct_dim", 1));
    place_in_rows(posing, &posing->problem->output, posing->problem->output.address);
}

const struct recipe quasar_recipes[] = {
    {"datacopy", datacopy},
    {"semaphore_copy", datacopy},
    {"reconfigure", datacopy},
    {"unary_broadcast", unary_broadcast},
    {"transpose_dest", transpose_dest},
    {"pack", pack},
    {"eltwise_binary", eltwise_binary},
    {"eltwise_binary_broadcast", eltwise_binary},
    {"eltwise_binary_dest_reuse", dest_reuse},
    {"matmul", matmul},
    {"reduce", reduce},
    {"tilize", tilize},
    {"tilize_block", tilize},
    {"tilize_strided", tilize},
    {"tilize_small", tilize},
    {"tilizeA_B", tilize_reduce},
    {"pack_untilize", untilize},
    {"pack_untilize_strided", untilize},
    {"sfpu_unary", NULL, REFERENCE_NEEDS_SFPU},
    {"sfpu_binary", NULL, REFERENCE_NEEDS_SFPU},
    {"sfpu_ternary", NULL, REFERENCE_NEEDS_SFPU},
    {"sfpu_isolated", NULL, REFERENCE_NEEDS_SFPU},
    {"srcs", NULL, REFERENCE_NEEDS_SFPU},
    {"descriptor", NULL, REFERENCE_NO_TILE},
    {"descriptor_dims", NULL, REFERENCE_NO_TILE},
    {"descriptor_alloc", NULL, REFERENCE_NO_TILE},
    {"mailbox", NULL, REFERENCE_NO_TILE},
    {"semaphore", NULL, REFERENCE_NO_TILE},
    {"dataflow_buffer", NULL, REFERENCE_NO_TILE},
    {0},
};
