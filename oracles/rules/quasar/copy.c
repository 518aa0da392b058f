/* Copies of tiles from L1 to Dest and back. */
#include "oracles/rules/quasar/quasar.h"

enum { ZERO_RELU = 1 };

/* Inputs: transpose, target, shape. */
INVALID_UNLESS(transpose, 40, B, "An unpacker transposes only full tiles, and only into a source register.",
               IN_TESTS "quasar/test_unpack_unary_operand_quasar.py")
{
    if (!in[0]) {
        return NULL;
    }
    return in[1] == TO_DEST ? "a transposition into Dest" : qsr_tile_outside(in + 2, TILE_32X32);
}

UNSPECIFIED_UNLESS(whole_transpose, 41, C,
                   "The two flags of a transposition agree. The unpack has one form, and its documentation calls the "
                   "second flag unused.",
                   IN_API "llk_unpack_A_api.h")
{
    return in[0] == in[1] ? NULL : "half a transposition";
}

/* Inputs: first tile, count, sync mode, 32-bit Dest, target, and two values that must be equal for it to apply. */
INVALID_UNLESS(placed_tiles, 42, A, "The tiles that an unpacker places in Dest stay inside the section.",
               "tt_llk_quasar/common/inc/ckernel_trisc_common.h: DEST_REGISTER_FULL_SIZE")
{
    bool past = (uint64_t)in[0] + in[1] > dest_capacity_tiles(in[2], in[3]);
    return in[4] == TO_DEST && in[5] == in[6] && past ? "tiles past the Dest section" : NULL;
}

/* Inputs: target, shape. */
INVALID_UNLESS(placed_shape, 43, C,
               "llk_api unpacks only full tiles straight to Dest. It finds the second half of Dest by counting full "
               "tiles, and a descriptor of any other shape counts faces.",
               IN_LIB "llk_unpack_unary_operand_to_dest.h")
{
    return in[0] == TO_DEST ? qsr_tile_outside(in + 1, TILE_32X32) : NULL;
}

INVALID_UNLESS(same_buffer, 44, C,
               "A call that moves tiles names the buffer that its init named. The init puts that buffer's descriptor "
               "into the MOP, so the call would move the other's tiles.",
               "tt_llk_quasar/common/inc/llk_bfd_alloc.h")
{
    return in[0] && in[1] == in[2] ? "another buffer than the init's" : NULL;
}

INVALID_UNLESS(configured, 45, A,
               "A unit was last configured for its buffer's register format. An init writes only the descriptor, which "
               "holds the format in L1.",
               "tt_llk_quasar/common/inc/cfg_defines.h: OUT_DATA_FORMAT, IN_DATA_FORMAT, TILE_FORMAT")
{
    return in[0] == in[1] ? NULL : "configured for another format";
}

/* Inputs: mode, source format. */
INVALID_UNLESS(relu, 46, B, "ReLU with a threshold is for floats. The packer applies no ReLU at all to Int16.",
               IN_TESTS "quasar/test_pack_quasar.py")
{
    uint32_t last = in[1] == FORMAT_Int16 ? 0 : ZERO_RELU;
    return is_format_of(in[1], FAMILY_INTEGER) && in[0] > last ? "a ReLU that the integer format lacks" : NULL;
}

/* Inputs: accumulate, L1 format. */
INVALID_UNLESS(accumulate, 47, B, "The packer does not accumulate into a microscaled format.",
               IN_TESTS "quasar/test_pack_l1_acc_quasar.py")
{
    return in[0] && is_format_of(in[1], FAMILY_MICROSCALED) ? "accumulation into a microscaled format" : NULL;
}

INVALID_UNLESS(spread_tile, 48, C,
               "A unary broadcast is of a full tile. Its unpack is given no shape, and always moves four faces' worth.",
               IN_LIB "llk_unpack_unary_broadcast_operands.h; " IN_TESTS "quasar/test_unary_broadcast_quasar.py")
{
    return qsr_tile_outside(in, TILE_32X32);
}

INVALID_UNLESS(spread_source, 49, A,
               "A broadcast comes from SrcB or from Dest. MOVB2D can broadcast, and MOVA2D cannot.",
               "tt_llk_quasar/instructions/assembly.yaml: MOVA2D, MOVB2D")
{
    return in[0] == TO_SRCA ? "a broadcast from SrcA" : NULL;
}

INVALID_UNLESS(broadcast_type, 50, C, "A broadcast is of a row, a column or one datum.",
               IN_LIB "llk_unpack_unary_broadcast_operands.h, llk_unpack_binary_broadcast_operands.h")
{
    return in[0] ? NULL : "a broadcast of nothing";
}

UNSPECIFIED_UNLESS(transposed_tile, 51, C,
                   "A tile that is transposed within Dest is a full one. The call is given no shape.",
                   IN_LIB "llk_math_transpose_dest.h")
{
    return qsr_tile_outside(in, TILE_32X32);
}

/* Inputs: 32-bit Dest, target. */
UNSPECIFIED_UNLESS(transposed_width, 52, B,
                   "A 32-bit Dest is transposed after an unpack straight to it. Tenstorrent skips narrow sources, as "
                   "MOVB2D does not widen them.",
                   IN_TESTS "quasar/test_transpose_dest_quasar.py")
{
    return in[0] && in[1] != TO_DEST ? "a 32-bit Dest filled from a source register" : NULL;
}

/* clang-format off */

#define UNARY_INIT ON_UNPACK("_llk_unpack_unary_operand_init_")

const struct rule_set qsr_rules_datacopy = QUASAR_SET("datacopy",
    QSR_LEGAL_TILE("", SWEPT_BY("descriptor")), {&qsr_listed_tile, {SHAPE("")}, UNARY_INIT},
    QSR_UNPACK_PAIR("", "unpacker", SWEPT_BY("reconfigure")), QSR_UNPAIRED(""), QSR_INPUT_BUFFER("", ""),
    QSR_DEST_WIDTH("", "unpacker", ON_MATH("_llk_math_srcAB_hw_configure_")), QSR_PLAIN_OUTPUT("", ""),
    {&qsr_to_dest_tile, {"unpacker", SHAPE("")}, UNARY_INIT},
    {&qsr_transpose, {"transpose", "unpacker", SHAPE("")}, UNARY_INIT},
    {&qsr_to_dest_first, {"unpacker", "dst_index"}, .unseen = true}, QSR_DEST_TILES("num_tiles", ""));

const struct rule_set qsr_rules_pack = QUASAR_SET("pack",
    QSR_PLAIN_TILE(""), QSR_PLAIN_INPUT("", "", "unpacker"), QSR_UNPAIRED(""), QSR_PLAIN_TARGET,
    QSR_PACK_PAIR(SWEPT_BY("reconfigure")), QSR_PACK_WIDTH("", ON_PACK("_llk_pack_hw_configure_")),
    QSR_OUTPUT_BUFFER(""),
    {&qsr_relu, {"relu_type", "pack_src_format"}, ON_PACK("_llk_pack_hw_configure_")},
    {&qsr_accumulate, {"l1_acc", "pack_dst_format"}, ON_PACK("_llk_pack_set_l1_acc_")},
    QSR_DEST_TILES("num_tiles", ""));

#define USES_RECONFIG(unpack, pack) \
    QSR_PLAIN_TILE(""), QSR_UNPACK_PAIR("", "=0", ON_UNPACK(unpack)), \
    {&qsr_unpaired, {"unpack_dst_format"}, ON_UNPACK(unpack)}, \
    QSR_DEST_WIDTH("", "=0", SWEPT), QSR_INPUT_BUFFER("", ""), QSR_PACK_PAIR(ON_PACK(pack)), \
    QSR_PACK_WIDTH("", SWEPT_BY("pack")), QSR_OUTPUT_BUFFER(""), QSR_DEST_TILES("num_tiles", "")

const struct rule_set qsr_rules_reconfig = QUASAR_SET("reconfigure",
    USES_RECONFIG("_llk_unpack_reconfig_data_format_src_", "_llk_pack_reconfig_data_format_"));

const struct rule_set qsr_rules_api_reconfig = QUASAR_SET("api.reconfigure",
    USES_RECONFIG("llk_unpack_reconfig_data_format", "llk_pack_reconfig_data_format"));

const struct rule_set qsr_rules_unary_broadcast = QUASAR_SET("unary_broadcast",
    QSR_PLAIN_TILE(""), QSR_ONE_OPERAND("unpacker"), QSR_DEST_TILES("num_tiles", ""),
    {&qsr_to_dest_first, {"unpacker", "dst_index"}, .unseen = true},
    {&qsr_spread_tile, {SHAPE("")}, ON_MATH("_llk_math_eltwise_unary_broadcast_init_")},
    {&qsr_spread_source, {"unpacker"}, ON_UNPACK("_llk_unpack_unary_broadcast_operands_init_")},
    {&qsr_broadcast_type, {"broadcast_type"},
     RECEIVING_FUNCTIONS("_llk_unpack_unary_broadcast_operands_init_", "_llk_math_eltwise_unary_broadcast_init_", NULL)});

const struct rule_set qsr_rules_api_unary_broadcast = QUASAR_SET("api.unary_broadcast",
    QSR_PLAIN_TILE(""), QSR_ONE_OPERAND("=0"), QSR_DEST_TILES("num_tiles", ""),
    {&qsr_spread_tile, {SHAPE("")}, RECEIVING_FUNCTIONS("llk_unpack_A_init", "llk_math_eltwise_unary_datacopy_init", NULL)},
    QSR_SAME_BUFFER("other_operand", ON_UNPACK("llk_unpack_A")));

#define USES_TRANSPOSE_DEST(target, init) \
    QSR_PLAIN_TILE(""), QSR_ONE_OPERAND(target), QSR_DEST_TILES("num_tiles", ""), \
    {&qsr_transposed_tile, {SHAPE("")}, .unseen = true}, {&qsr_transposed_width, {DEST_WIDTH, target}, ON_MATH(init)}

const struct rule_set qsr_rules_transpose_dest = QUASAR_SET("transpose_dest",
    USES_TRANSPOSE_DEST("unpacker", "_llk_math_transpose_dest_init_"), QSR_PLAIN_TARGET);

const struct rule_set qsr_rules_api_transpose_dest = QUASAR_SET("api.transpose_dest",
    USES_TRANSPOSE_DEST("=0", "llk_math_transpose_dest_init"));

const struct rule_set qsr_rules_semaphore_copy = QUASAR_SET("semaphore_copy",
    QSR_PLAIN_TILE(""), QSR_ONE_OPERAND("unpacker"), QSR_DEST_TILES("num_tiles", ""));

#define PLACED "dst_index", "num_tiles", "dst_sync", DEST_WIDTH, "unpack_to_dest"
#define USES_FORM(as_block, unpack, pack) \
    {&qsr_placed_tiles, {PLACED, "as_block", as_block}, ON_UNPACK(unpack)}, \
    {&qsr_same_buffer, {"other_operand", "as_block", as_block}, ON_UNPACK(unpack)}, \
    {&qsr_same_buffer, {"other_output", "as_block", as_block}, ON_PACK(pack)}

const struct rule_set qsr_rules_api_datacopy = QUASAR_SET("api.datacopy",
    QSR_PLAIN_TILE(""), QSR_UNPACK_PAIR("", "unpack_to_dest", ON_UNPACK("llk_unpack_hw_configure")), QSR_UNPAIRED(""),
    QSR_DEST_WIDTH("", "unpack_to_dest", ON_MATH("llk_math_hw_configure")), QSR_INPUT_BUFFER("", ""),
    QSR_PACK_PAIR(ON_PACK("llk_pack_hw_configure")), QSR_PACK_WIDTH("", ON_PACK("llk_pack_hw_configure")),
    QSR_OUTPUT_BUFFER(""),
    {&qsr_configured, {"configured_dst_format", "unpack_dst_format"}, ON_UNPACK("llk_unpack_A_init")},
    {&qsr_configured, {"configured_pack_src_format", "pack_src_format"}, ON_PACK("llk_pack_init")},
    {&qsr_placed_shape, {"unpack_to_dest", SHAPE("")}, ON_UNPACK("llk_unpack_A_init")},
    {&qsr_transpose, {"transpose_of_faces", "unpack_to_dest", SHAPE("")}, ON_UNPACK("llk_unpack_A_init")},
    {&qsr_whole_transpose, {"transpose_of_faces", "within_face_16x16_transpose"}, ON_UNPACK("llk_unpack_A_init")},
    {&qsr_dest_tiles, {PLACED, SHAPE("")}, RECEIVING_FUNCTIONS(NULL, "llk_math_eltwise_unary_datacopy", "llk_pack")},
    USES_FORM("=0", "llk_unpack_A", "llk_pack"), USES_FORM("=1", "llk_unpack_A_block", "llk_pack_block"));
