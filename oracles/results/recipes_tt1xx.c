/* What the ops of Wormhole and Blackhole compute. */
#include "generators/ops/math/math.h"
#include "oracles/results/recipe.h"

static const struct tile_shape full_tile = {16, 2, 2};

static void datacopy(struct op_builder *builder)
{
    op_builder_copy(builder, &op_builder_only, 1, op_builder_count(builder, "ntiles", 1));
}

static void configure(struct op_builder *builder)
{
    op_builder_copy(builder,
                    op_builder_value(builder, op_builder_first.faces, 0) ? &op_builder_first : &op_builder_only, 1, 1);
}

/* For the drivers that have their own place for the output. */
static void fixed_copy(struct op_builder *builder)
{
    datacopy(builder);
    builder->reference_op->output.address = 0x80000;
}

static uint32_t page_after(struct op_builder *builder, const char *one, const char *other, const char *pages)
{
    return (op_builder_value(builder, one, 0) + op_builder_value(builder, other, 0)) %
           op_builder_count(builder, pages, 1);
}

static void circular_buffer(struct op_builder *builder)
{
    struct l1_matrix *input = &builder->reference_op->operands[0].matrix;
    struct l1_matrix *output = &builder->reference_op->output;
    datacopy(builder);
    input->address += input->stride_bytes * page_after(builder, "first_pop", "second_pop", "pages");
    output->address += output->stride_bytes * (page_after(builder, "first_push", "second_push", "output_pages") +
                                               op_builder_value(builder, "output_tile_index", 0));
}

static void unpack_a(struct op_builder *builder)
{
    struct operand *operand = &builder->reference_op->operands[0];
    datacopy(builder);
    operand->broadcast = op_builder_value(builder, "broadcast", 0);
    operand->transposes = (op_builder_value(builder, "transpose_of_faces", 0) ? TRANSPOSE_OF_FACES : 0) |
                          (op_builder_value(builder, "within_face_16x16_transpose", 0) ? TRANSPOSE_IN_FACES : 0);
    op_builder_refuse_if(builder,
                         op_builder_value(builder, "acc_to_dest", 0) &&
                             op_builder_value(builder, "binary_reuse_dest", 0) == REUSE_DEST_AS_A,
                         "the operand is left in SrcB for a binary op, and a copy reads SrcA");
}

static void transpose_dest(struct op_builder *builder)
{
    datacopy(builder);
    builder->reference_op->operands[0].transposes =
        TRANSPOSE_IN_FACES | (op_builder_value(builder, "transpose_of_faces", 0) ? TRANSPOSE_OF_FACES : 0);
}

static void pack(struct op_builder *builder)
{
    enum { MODE_UNTILIZE = 1, MODE_TILIZE };
    struct reference_op *reference_op = builder->reference_op;
    const uint32_t mode = op_builder_value(builder, "pack_mode", 0);
    op_builder_copy(builder, &op_builder_only, op_builder_count(builder, "num_tiles", 1), 1);
    reference_op->relu = op_builder_value(builder, "relu_type", RELU_OFF);
    reference_op->relu_threshold = op_builder_value(builder, "relu_threshold", 0);
    reference_op->packs_zeros = op_builder_value(builder, "zero_output", false);
    reference_op->adds_to_output = op_builder_value(builder, "l1_acc", 0) != 0;
    if (mode == MODE_UNTILIZE) {
        l1_matrix_make_row_major(&reference_op->output, 1);
    } else if (mode == MODE_TILIZE) {
        const struct tile_shape tile = reference_op->output.tile;
        op_builder_refuse_if(builder, tile.face_rows < LINE_DATUMS && !reference_op->packs_zeros,
                             "the tilize mode takes rows with no gaps, and a copy leaves one below each short face");
        l1_matrix_make_row_major(&reference_op->operands[0].matrix, 1);
    }
    op_builder_refuse_if(builder,
                         reference_op->relu > RELU_AT_ZERO && format_is_integer(reference_op->packed_from) &&
                             !reference_op->packs_zeros,
                         "a ReLU threshold is a float, and the data are integers");
}

static void pack_rows(struct op_builder *builder)
{
    const struct tile_shape as_in_dest = {16, 4, 1};
    struct l1_matrix *output = &builder->reference_op->output;
    builder->reference_op->operands[0] = op_builder_operand(builder, &op_builder_only, as_in_dest, 1, 1);
    op_builder_output(builder, as_in_dest, 1, 1);
    output->rows = op_builder_count(builder, "num_rows", 1);
    l1_matrix_make_row_major(output, 1);
}

static void tilize_rows(struct op_builder *builder)
{
    const uint32_t width = op_builder_count(builder, "ct_dim", 1);
    op_builder_copy(builder, &op_builder_only, 1, op_builder_count(builder, "num_tiles", width));
    l1_matrix_make_row_major(&builder->reference_op->operands[0].matrix, width);
}

/* One face of a tile that is not narrow is the first of two. */
static void tilize(struct op_builder *builder)
{
    struct reference_op *reference_op = builder->reference_op;
    struct l1_matrix *input = &reference_op->operands[0].matrix;
    tilize_rows(builder);
    if (reference_op->output.tile.faces_across == 1 && !op_builder_value(builder, "narrow_tile", true)) {
        reference_op->kept_columns = LINE_DATUMS;
        reference_op->of_columns = 2 * LINE_DATUMS;
        input->columns *= 2;
        input->stride_bytes *= 2;
    }
}

/* A matrix that is one tile wide is taken downwards. */
static void fast_tilize(struct op_builder *builder)
{
    const uint32_t width = op_builder_count(builder, "full_dim", 1);
    const uint32_t tiles = op_builder_count(builder, "unit_dim", 1) * op_builder_count(builder, "num_units", 1);
    op_builder_copy(builder, &op_builder_only, width == 1 ? tiles : 1, width == 1 ? 1 : tiles);
    l1_matrix_make_row_major(&builder->reference_op->operands[0].matrix, width);
}

static void unpack_untilize(struct op_builder *builder)
{
    const uint32_t width = op_builder_count(builder, "block_tile_cols", 1);
    builder->reference_op->operands[0] = op_builder_operand(builder, &op_builder_only, full_tile, 1, width);
    op_builder_output(builder, full_tile, 1, width);
    l1_matrix_make_row_major(&builder->reference_op->output, width);
}

static void pack_untilize(struct op_builder *builder)
{
    struct reference_op *reference_op = builder->reference_op;
    struct l1_matrix *output = &reference_op->output;
    const uint32_t block = op_builder_count(builder, "block_ct_dim", 1);
    const uint32_t down = op_builder_count(builder, "block_rt_dim", 1);
    op_builder_copy(builder, &op_builder_only, down, block);
    const uint32_t tile_columns = output->columns / block;
    const uint32_t columns =
        op_builder_value(builder, "narrow_row", false) ? op_builder_count(builder, "row_num_datums", 1) : tile_columns;
    *output = l1_matrix_of_rows(output->format, output->address, output->rows, block * columns,
                                op_builder_count(builder, "full_ct_dim", 1) * columns);
    output->address +=
        op_builder_value(builder, "block_c_index", 0) * block * columns * formats[output->format].bits / 8;
    reference_op->kept_columns = columns;
    reference_op->of_columns = tile_columns;
    reference_op->keeps_diagonal = op_builder_value(builder, "diagonal", false);
    reference_op->half_rows =
        op_builder_value(builder, "dense", false) ? reference_op->operands[0].matrix.tile.face_rows : 0;
    if (reference_op->keeps_diagonal || reference_op->half_rows) {
        reference_op->operands[0] = op_builder_operand(builder, &op_builder_only, full_tile, down, block);
    }
}

static void eltwise_binary(struct op_builder *builder)
{
    struct reference_op *reference_op = builder->reference_op;
    struct operand *b = &reference_op->operands[1];
    op_builder_copy(builder, &op_builder_first, 1, 1);
    op_builder_arithmetic(builder);
    reference_op->operands[0].transposes = op_builder_value(builder, "transpose", 0);
    *b = op_builder_operand(builder, &op_builder_second, op_builder_tile_of(builder, &op_builder_second), 1, 1);
    b->broadcast = op_builder_value(builder, "broadcast_type", 0);
    b->broadcast_row = b->broadcast == FIRST_ROW ? op_builder_value(builder, "bcast_row_idx", 0) : 0;
    reference_op->repeats_as = op_builder_value(builder, "binary_reuse_dest", 0);
    reference_op->repeat_accumulates =
        op_builder_value(builder, "acc_to_dest", false) && reference_op->operation != OPERATION_MULTIPLY;
}

static void dest_reuse(struct op_builder *builder)
{
    struct operand *operands = builder->reference_op->operands;
    datacopy(builder);
    op_builder_arithmetic(builder);
    operands[1] = operands[0];
    operands[op_builder_value(builder, "binary_reuse_dest", 0) == REUSE_DEST_AS_A].matrix.address +=
        operands[0].matrix.stride_bytes;
}

static void bcast_a(struct op_builder *builder)
{
    const uint32_t tiles = op_builder_count(builder, "srca_reuse_count", 1);
    op_builder_arithmetic(builder);
    builder->reference_op->operands[0] = op_builder_operand(builder, &op_builder_first, full_tile, 1, 1);
    builder->reference_op->operands[0].broadcast = FIRST_ROW;
    builder->reference_op->operands[1] = op_builder_operand(builder, &op_builder_second, full_tile, tiles, 1);
    op_builder_output(builder, full_tile, tiles, 1);
}

static void matmul_column_stride(struct op_builder *builder)
{
    struct l1_matrix *right = &builder->reference_op->operands[1].matrix;
    op_builder_matmul(builder);
    right->address = 0x60000;
    if (l1_matrix_strips(right) > 1) {
        right->stride_bytes =
            16 * op_builder_value(builder, "page_size", 0) * op_builder_value(builder, "stride_tiles", 0);
    }
    builder->reference_op->output.address = 0x50000;
}

static void reduce_operand(struct op_builder *builder, const struct operand_axes *axes)
{
    op_builder_copy(builder, axes, 1, 1);
    op_builder_pool(builder);
}

static void reduce(struct op_builder *builder)
{
    reduce_operand(builder, &op_builder_first);
    builder->reference_op->operands[1] =
        op_builder_operand(builder, &op_builder_second, builder->reference_op->operands[0].matrix.tile, 1, 1);
    op_builder_refuse_if(builder, op_builder_value(builder, "mask_pack_mode", 0) != 0,
                         "its edge mask is for another kind of pack");
}

static void unpack_reduce(struct op_builder *builder)
{
    const bool through_api = op_builder_value(builder, "pages", 0) != 0;
    struct operand *scaler = &builder->reference_op->operands[1];
    reduce_operand(builder, through_api ? &op_builder_only : &op_builder_first);
    builder->reference_op->operands[0].transposes =
        op_builder_value(builder, "within_face_16x16_transpose", false) ? TRANSPOSE_IN_FACES : 0;
    *scaler = op_builder_operand(builder, &op_builder_second, full_tile, 1, 1);
    if (through_api) {
        scaler->matrix = l1_matrix_of_tiles(FORMAT_Float32, BUFFER_B, full_tile, 1, 1);
    }
}

static void tilize_a_b(struct op_builder *builder)
{
    const bool takes_maximum = op_builder_value(builder, "neginf_srcA", false);
    const bool in_one_bank = op_builder_value(builder, "zero_srcA", false);
    tilize_rows(builder);
    op_builder_reduction(builder, takes_maximum, FIRST_ROW);
    builder->reference_op->operands[1] =
        op_builder_operand(builder, &op_builder_second, op_builder_tile_of(builder, &op_builder_second), 1, 1);
    const struct tile_shape tile = builder->reference_op->output.tile;
    op_builder_refuse_if(builder, in_one_bank && tile.faces_down * tile.faces_across > 1,
                         "zero_srcA puts all the faces in one bank, for a dot product that the library does not have");
    op_builder_refuse_if(builder,
                         tile.face_rows < LINE_DATUMS && !takes_maximum && !in_one_bank &&
                             !op_builder_value(builder, "zero_srcA_reduce", false),
                         "it asks for no clear of SrcA, so the rows below a short face are left as they were");
}

const struct recipe tt1xx_recipes[] = {
    {"datacopy", datacopy},
    {"datacopy_block", datacopy},
    {"unpack_A", unpack_a},
    {"configure", configure},
    {"reconfigure", configure},
    {"pack", pack},
    {"dest_width", fixed_copy},
    {"rare_settings", fixed_copy},
    {"debug_read", fixed_copy},
    {"sfpu_stepping", fixed_copy},
    {"circular_buffer", circular_buffer},
    {"eltwise_binary", eltwise_binary},
    {"eltwise_binary_dest_reuse", dest_reuse},
    {"eltwise_binary_bcast_a", bcast_a},
    {"matmul", op_builder_matmul},
    {"matmul_column_stride", matmul_column_stride},
    {"reduce", reduce},
    {"unpack_reduce", unpack_reduce},
    {"transpose_dest", transpose_dest},
    {"tilize", tilize},
    {"tilizeA_B", tilize_a_b},
    {"fast_tilize", fast_tilize},
    {"unpack_untilize", unpack_untilize},
    {"pack_untilize", pack_untilize},
    {"pack_rows", pack_rows},
    {"sfpu", NULL, REFERENCE_NEEDS_SFPU},
    {"sfpu_welfords", NULL, REFERENCE_NEEDS_SFPU},
    {"semaphore", NULL, REFERENCE_NO_TILE},
    {"t6_semaphore", NULL, REFERENCE_NO_TILE},
    {"dest_copy", NULL, REFERENCE_NO_TILE},
    {0},
};
