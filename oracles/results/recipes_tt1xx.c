/* What the ops of Wormhole and Blackhole compute. */
#include "generators/ops/math/math.h"
#include "oracles/results/recipe.h"

static const struct tile_shape full_tile = {16, 2, 2};

static void datacopy(struct posing *posing)
{
    posing_copy(posing, &posing_only, 1, posing_count(posing, "ntiles", 1));
}

static void configure(struct posing *posing)
{
    posing_copy(posing, posing_value(posing, posing_first.faces, 0) ? &posing_first : &posing_only, 1, 1);
}

/* For the drivers that have their own place for the output. */
static void fixed_copy(struct posing *posing)
{
    datacopy(posing);
    posing->problem->output.address = 0x80000;
}

static uint32_t page_after(struct posing *posing, const char *one, const char *other, const char *pages)
{
    return (posing_value(posing, one, 0) + posing_value(posing, other, 0)) % posing_count(posing, pages, 1);
}

static void circular_buffer(struct posing *posing)
{
    struct sheet *input = &posing->problem->operands[0].sheet;
    struct sheet *output = &posing->problem->output;
    datacopy(posing);
    input->address += input->stride_bytes * page_after(posing, "first_pop", "second_pop", "pages");
    output->address += output->stride_bytes * (page_after(posing, "first_push", "second_push", "output_pages") +
                                               posing_value(posing, "output_tile_index", 0));
}

static void unpack_a(struct posing *posing)
{
    struct operand *operand = &posing->problem->operands[0];
    datacopy(posing);
    operand->broadcast = posing_value(posing, "broadcast", 0);
    operand->transposes = (posing_value(posing, "transpose_of_faces", 0) ? TRANSPOSE_OF_FACES : 0) |
                          (posing_value(posing, "within_face_16x16_transpose", 0) ? TRANSPOSE_IN_FACES : 0);
    posing_refuse_if(posing,
                     posing_value(posing, "acc_to_dest", 0) &&
                         posing_value(posing, "binary_reuse_dest", 0) == REUSE_DEST_AS_A,
                     "the operand is left in SrcB for a binary op, and a copy reads SrcA");
}

static void transpose_dest(struct posing *posing)
{
    datacopy(posing);
    posing->problem->operands[0].transposes =
        TRANSPOSE_IN_FACES | (posing_value(posing, "transpose_of_faces", 0) ? TRANSPOSE_OF_FACES : 0);
}

static void pack(struct posing *posing)
{
    enum { MODE_UNTILIZE = 1, MODE_TILIZE };
    struct problem *problem = posing->problem;
    const uint32_t mode = posing_value(posing, "pack_mode", 0);
    posing_copy(posing, &posing_only, posing_count(posing, "num_tiles", 1), 1);
    problem->relu = posing_value(posing, "relu_type", RELU_OFF);
    problem->relu_threshold = posing_value(posing, "relu_threshold", 0);
    problem->packs_zeros = posing_value(posing, "zero_output", false);
    problem->adds_to_output = posing_value(posing, "l1_acc", 0) != 0;
    if (mode == MODE_UNTILIZE) {
        sheet_make_row_major(&problem->output, 1);
    } else if (mode == MODE_TILIZE) {
        const struct tile_shape tile = problem->output.tile;
        posing_refuse_if(posing, tile.face_rows < LINE_DATUMS && !problem->packs_zeros,
                         "the tilize mode takes rows with no gaps, and a copy leaves one below each short face");
        sheet_make_row_major(&problem->operands[0].sheet, 1);
    }
    posing_refuse_if(posing,
                     problem->relu > RELU_AT_ZERO && format_is_integer(problem->packed_from) && !problem->packs_zeros,
                     "a ReLU threshold is a float, and the data are integers");
}

static void pack_rows(struct posing *posing)
{
    const struct tile_shape as_in_dest = {16, 4, 1};
    struct sheet *output = &posing->problem->output;
    posing->problem->operands[0] = posing_operand(posing, &posing_only, as_in_dest, 1, 1);
    posing_output(posing, as_in_dest, 1, 1);
    output->rows = posing_count(posing, "num_rows", 1);
    sheet_make_row_major(output, 1);
}

static void tilize_rows(struct posing *posing)
{
    const uint32_t width = posing_count(posing, "ct_dim", 1);
    posing_copy(posing, &posing_only, 1, posing_count(posing, "num_tiles", width));
    sheet_make_row_major(&posing->problem->operands[0].sheet, width);
}

/* One face of a tile that is not narrow is the first of two. */
static void tilize(struct posing *posing)
{
    struct problem *problem = posing->problem;
    struct sheet *input = &problem->operands[0].sheet;
    tilize_rows(posing);
    if (problem->output.tile.faces_across == 1 && !posing_value(posing, "narrow_tile", true)) {
        problem->kept_columns = LINE_DATUMS;
        problem->of_columns = 2 * LINE_DATUMS;
        input->columns *= 2;
        input->stride_bytes *= 2;
    }
}

/* A matrix that is one tile wide is taken downwards. */
static void fast_tilize(struct posing *posing)
{
    const uint32_t width = posing_count(posing, "full_dim", 1);
    const uint32_t tiles = posing_count(posing, "unit_dim", 1) * posing_count(posing, "num_units", 1);
    posing_copy(posing, &posing_only, width == 1 ? tiles : 1, width == 1 ? 1 : tiles);
    sheet_make_row_major(&posing->problem->operands[0].sheet, width);
}

static void unpack_untilize(struct posing *posing)
{
    const uint32_t width = posing_count(posing, "block_tile_cols", 1);
    posing->problem->operands[0] = posing_operand(posing, &posing_only, full_tile, 1, width);
    posing_output(posing, full_tile, 1, width);
    sheet_make_row_major(&posing->problem->output, width);
}

static void pack_untilize(struct posing *posing)
{
    struct problem *problem = posing->problem;
    struct sheet *output = &problem->output;
    const uint32_t block = posing_count(posing, "block_ct_dim", 1);
    const uint32_t down = posing_count(posing, "block_rt_dim", 1);
    posing_copy(posing, &posing_only, down, block);
    const uint32_t tile_columns = output->columns / block;
    const uint32_t columns =
        posing_value(posing, "narrow_row", false) ? posing_count(posing, "row_num_datums", 1) : tile_columns;
    *output = sheet_of_rows(output->format, output->address, output->rows, block * columns,
                            posing_count(posing, "full_ct_dim", 1) * columns);
    output->address += posing_value(posing, "block_c_index", 0) * block * columns * formats[output->format].bits / 8;
    problem->kept_columns = columns;
    problem->of_columns = tile_columns;
    problem->keeps_diagonal = posing_value(posing, "diagonal", false);
    problem->half_rows = posing_value(posing, "dense", false) ? problem->operands[0].sheet.tile.face_rows : 0;
    if (problem->keeps_diagonal || problem->half_rows) {
        problem->operands[0] = posing_operand(posing, &posing_only, full_tile, down, block);
    }
}

static void eltwise_binary(struct posing *posing)
{
    struct problem *problem = posing->problem;
    struct operand *b = &problem->operands[1];
    posing_copy(posing, &posing_first, 1, 1);
    posing_arithmetic(posing);
    problem->operands[0].transposes = posing_value(posing, "transpose", 0);
    *b = posing_operand(posing, &posing_second, posing_tile_of(posing, &posing_second), 1, 1);
    b->broadcast = posing_value(posing, "broadcast_type", 0);
    b->broadcast_row = b->broadcast == FIRST_ROW ? posing_value(posing, "bcast_row_idx", 0) : 0;
    problem->repeats_as = posing_value(posing, "binary_reuse_dest", 0);
    problem->repeat_accumulates =
        posing_value(posing, "acc_to_dest", false) && problem->operation != OPERATION_MULTIPLY;
}

static void dest_reuse(struct posing *posing)
{
    struct operand *operands = posing->problem->operands;
    datacopy(posing);
    posing_arithmetic(posing);
    operands[1] = operands[0];
    operands[posing_value(posing, "binary_reuse_dest", 0) == REUSE_DEST_AS_A].sheet.address +=
        operands[0].sheet.stride_bytes;
}

static void bcast_a(struct posing *posing)
{
    const uint32_t tiles = posing_count(posing, "srca_reuse_count", 1);
    posing_arithmetic(posing);
    posing->problem->operands[0] = posing_operand(posing, &posing_first, full_tile, 1, 1);
    posing->problem->operands[0].broadcast = FIRST_ROW;
    posing->problem->operands[1] = posing_operand(posing, &posing_second, full_tile, tiles, 1);
    posing_output(posing, full_tile, tiles, 1);
}

static void matmul_column_stride(struct posing *posing)
{
    struct sheet *right = &posing->problem->operands[1].sheet;
    posing_matmul(posing);
    right->address = 0x60000;
    if (sheet_strips(right) > 1) {
        right->stride_bytes = 16 * posing_value(posing, "page_size", 0) * posing_value(posing, "stride_tiles", 0);
    }
    posing->problem->output.address = 0x50000;
}

static void reduce_operand(struct posing *posing, const struct operand_axes *axes)
{
    posing_copy(posing, axes, 1, 1);
    posing_pool(posing);
}

static void reduce(struct posing *posing)
{
    reduce_operand(posing, &posing_first);
    posing->problem->operands[1] =
        posing_operand(posing, &posing_second, posing->problem->operands[0].sheet.tile, 1, 1);
    posing_refuse_if(posing, posing_value(posing, "mask_pack_mode", 0) != 0,
                     "its edge mask is for another kind of pack");
}

static void unpack_reduce(struct posing *posing)
{
    const bool through_api = posing_value(posing, "pages", 0) != 0;
    struct operand *scaler = &posing->problem->operands[1];
    reduce_operand(posing, through_api ? &posing_only : &posing_first);
    posing->problem->operands[0].transposes =
        posing_value(posing, "within_face_16x16_transpose", false) ? TRANSPOSE_IN_FACES : 0;
    *scaler = posing_operand(posing, &posing_second, full_tile, 1, 1);
    if (through_api) {
        scaler->sheet = sheet_of_tiles(FORMAT_Float32, BUFFER_B, full_tile, 1, 1);
    }
}

static void tilize_a_b(struct posing *posing)
{
    const bool takes_maximum = posing_value(posing, "neginf_srcA", false);
    const bool in_one_bank = posing_value(posing, "zero_srcA", false);
    tilize_rows(posing);
    posing_reduction(posing, takes_maximum, FIRST_ROW);
    posing->problem->operands[1] = posing_operand(posing, &posing_second, posing_tile_of(posing, &posing_second), 1, 1);
    const struct tile_shape tile = posing->problem->output.tile;
    posing_refuse_if(posing, in_one_bank && tile.faces_down * tile.faces_across > 1,
                     "zero_srcA puts all the faces in one bank, for a dot product that the library does not have");
    posing_refuse_if(posing,
                     tile.face_rows < LINE_DATUMS && !takes_maximum && !in_one_bank &&
                         !posing_value(posing, "zero_srcA_reduce", false),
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
    {"matmul", posing_matmul},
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
