/* What the ops of Quasar compute. Most take `num_tiles` tiles, each by itself. */
#include "oracles/results/recipe.h"

/* The threshold that the pack's driver gives. */
enum { RELU_THRESHOLD = 0x3C00 };

/* A value of the axis `unpacker`. */
enum { TO_DEST = 1 };

static void datacopy(struct op_builder *builder)
{
    const bool both = op_builder_value(builder, "transpose", false);
    op_builder_copy(builder, &op_builder_only, 1, op_builder_count(builder, "num_tiles", 1));
    builder->reference_op->operands[0].transposes =
        (both || op_builder_value(builder, "transpose_of_faces", false) ? TRANSPOSE_OF_FACES : 0) |
        (both || op_builder_value(builder, "within_face_16x16_transpose", false) ? TRANSPOSE_IN_FACES : 0);
    builder->reference_op->operands[0].broadcast = op_builder_value(builder, "broadcast_type", 0);
    if (op_builder_value(builder, "as_block", false)) { /* each block is packed after the last */
        op_builder_output(builder, builder->reference_op->output.tile, 1,
                          op_builder_count(builder, "num_tiles", 1) * op_builder_count(builder, "num_sections", 1));
    }
}

static void unary_broadcast(struct op_builder *builder)
{
    datacopy(builder);
    op_builder_refuse_if(builder,
                         op_builder_value(builder, "unpacker", 0) == TO_DEST && !builder->reference_op->wide_dest,
                         BEYOND_US "a broadcast within a 16-bit Dest, whose moves of low halves nothing describes");
}

static void transpose_dest(struct op_builder *builder)
{
    datacopy(builder);
    builder->reference_op->operands[0].transposes |= TRANSPOSE_IN_FACES;
}

static void pack(struct op_builder *builder)
{
    struct reference_op *reference_op = builder->reference_op;
    datacopy(builder);
    reference_op->relu = op_builder_value(builder, "relu_type", RELU_OFF);
    reference_op->relu_threshold = RELU_THRESHOLD;
    reference_op->adds_to_output = op_builder_value(builder, "l1_acc", false);
    op_builder_refuse_if(builder, reference_op->relu > RELU_AT_ZERO && format_is_integer(reference_op->packed_from),
                         "a ReLU threshold is a float, and the data are integers");
    op_builder_refuse_if(builder, reference_op->adds_to_output && op_builder_value(builder, "num_sections", 1) != 1,
                         BEYOND_US "several sections that add to one output");
    const struct format_info *output = &formats[reference_op->output.format];
    op_builder_refuse_if(builder,
                         reference_op->adds_to_output && output->bits == (output->family == FAMILY_INTEGER ? 16 : 8),
                         BEYOND_US "accumulation in Int16 or an 8-bit float, which nothing describes");
}

static void eltwise_binary(struct op_builder *builder)
{
    const uint32_t tiles = op_builder_count(builder, "num_tiles", 1);
    struct reference_op *reference_op = builder->reference_op;
    op_builder_copy(builder, &op_builder_first, 1, tiles);
    op_builder_arithmetic(builder);
    reference_op->operands[1] =
        op_builder_operand(builder, &op_builder_second, op_builder_tile_of(builder, &op_builder_second), 1, tiles);
    reference_op->operands[1].broadcast = op_builder_value(builder, "broadcast_type", 0);
}

/* The operand that is reused is first copied to Dest. llk_api's driver takes both from one buffer. */
static void dest_reuse(struct op_builder *builder)
{
    struct reference_op *reference_op = builder->reference_op;
    const uint32_t reused = op_builder_value(builder, "binary_reuse_dest", 0);
    eltwise_binary(builder);
    reference_op->one_buffer = op_builder_value(builder, op_builder_second.address, 0) == 0;
    if (reference_op->one_buffer) {
        reference_op->operands[1] = reference_op->operands[0];
    }
    reference_op->added_again = op_builder_value(builder, "acc_to_dest", false) ? reused : 0;
}

static void matmul(struct op_builder *builder)
{
    struct l1_matrix *right = &builder->reference_op->operands[1].matrix;
    op_builder_matmul(builder);
    op_builder_refuse_if(builder, op_builder_value(builder, "stride_tiles", 1) != 1 && l1_matrix_strips(right) > 1,
                         "its second operand's tiles are not evenly apart");
}

static void set_reduction(struct op_builder *builder)
{
    op_builder_pool(builder);
    builder->reference_op->operands[1] =
        op_builder_operand(builder, &op_builder_second, builder->reference_op->output.tile, 1, 1);
    builder->reference_op->second_in_srca = false;
    builder->reference_op->sums_return =
        builder->reference_op->reduces_to == FIRST_COLUMN && !format_is_integer(builder->reference_op->output.format);
}

static void reduce(struct op_builder *builder)
{
    op_builder_copy(builder, &op_builder_first, 1, op_builder_count(builder, "num_tiles", 1));
    set_reduction(builder);
}

/* Makes the matrix a block of a larger row-major one, from the tile column that `tile_index` names. */
static void place_in_rows(struct op_builder *builder, struct l1_matrix *matrix, uint32_t address)
{
    const uint32_t tile_bytes = matrix->tile.faces_across * LINE_DATUMS * formats[matrix->format].bits / 8;
    l1_matrix_make_row_major(matrix, op_builder_count(builder, "full_ct_dim", 1));
    matrix->address = address + op_builder_value(builder, "tile_index", 0) * tile_bytes;
}

/* Tenstorrent's tests cut microscaled rows into runs of a tile's length, and store each with its scales like a tile. */
static void place_in_scaled_rows(struct op_builder *builder, struct operand *operand, uint32_t address)
{
    const struct l1_matrix block = operand->matrix;
    const uint32_t width = block.tile.faces_across * LINE_DATUMS, tile_datums = block.rows * width;
    operand->pitch = op_builder_count(builder, "full_ct_dim", 1) * width;
    operand->first_column = op_builder_value(builder, "tile_index", 0) * width;
    const uint32_t datums = (block.rows - 1) * operand->pitch + operand->first_column + block.columns;
    op_builder_refuse_if(builder, block.columns > operand->pitch, "a buffer's tiles or rows overlap");
    operand->matrix =
        l1_matrix_of_tiles(block.format, address, block.tile, 1, (datums + tile_datums - 1) / tile_datums);
}

static void tilize(struct op_builder *builder)
{
    struct operand *operand = &builder->reference_op->operands[0];
    const uint32_t address =
        op_builder_value(builder, op_builder_first.address, op_builder_value(builder, op_builder_only.address, 0));
    op_builder_copy(builder, &op_builder_first, 1, op_builder_count(builder, "block_ct_dim", 1));
    if (format_is_microscaled(operand->matrix.format)) {
        place_in_scaled_rows(builder, operand, address);
    } else {
        place_in_rows(builder, &operand->matrix, address);
    }
}

/* Its descriptor has tiles of one row, which is half a block. */
static void tilize_strided(struct op_builder *builder)
{
    op_builder_refuse_if(builder,
                         format_is_microscaled(op_builder_value(builder, op_builder_first.format,
                                                                op_builder_value(builder, op_builder_only.format, 0))),
                         BEYOND_US "strided reads of a microscaled format, whose scales nothing places");
    tilize(builder);
}

static void tilize_reduce(struct op_builder *builder)
{
    tilize_strided(builder);
    set_reduction(builder);
}

static void untilize(struct op_builder *builder)
{
    op_builder_copy(builder, &op_builder_first, 1, op_builder_count(builder, "block_ct_dim", 1));
    place_in_rows(builder, &builder->reference_op->output, builder->reference_op->output.address);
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
    {"tilize_strided", tilize_strided},
    {"tilize_small", tilize_strided},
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
