/* Copies of tiles from L1 to Dest and back. */
#include "oracles/rules/movement/movement.h"

static const struct rule_use datacopy_uses[] = {
    USE_FACE_COUNT("", RECEIVING_FUNCTIONS("_llk_unpack_hw_configure_", "_llk_math_eltwise_unary_datacopy_init_",
                                           "_llk_pack_hw_configure_")),
    USE_FACE_GRID("", UNPACKER("_llk_unpack_A_init_")),
    USE_FACE_ROWS("", RECEIVING_FUNCTIONS("_llk_unpack_A_init_", NULL, "_llk_pack_init_")),
    USE_SHORT_FACES("", UNPACKER("_llk_unpack_A_init_")),
    USES_UNPACK_CONVERSION("", UNPACKER("_llk_unpack_hw_configure_")),
    USES_DEST_WIDTH("", RECEIVING_FUNCTIONS("_llk_unpack_hw_configure_", "_llk_math_hw_configure_", NULL)),
    USE_UNPACK_TARGET("", "unpack_to_dest", UNPACKER("_llk_unpack_A_init_")),
    USES_PACK_FORMATS("", PACKER("_llk_pack_hw_configure_")),
    USE_DEST_INDEX("=1", .swept_by = "api.datacopy"),
    USE_L1_ADDRESS("address", UNPACKER("_llk_unpack_A_")),
    USE_L1_ADDRESS("output_address", PACKER("_llk_pack_")),
    {0},
};

const struct rule_set rules_datacopy = {"datacopy", ON_TT1XX, datacopy_uses};

static const struct rule_use api_datacopy_uses[] = {
    USES_TILE("", SWEPT),
    USES_UNPACK_FORMATS("", SWEPT),
    USE_UNPACK_TARGET("", "unpack_to_dest", SWEPT),
    USES_PACK_FORMATS("", SWEPT),
    USES_CONFIGURED_FOR("", "num_faces_r_dim", "num_faces_c_dim", UNPACKER("llk_unpack_A_init")),
    USE_DEST_INDEX("=1", RECEIVING_FUNCTIONS(NULL, "llk_math_eltwise_unary_datacopy", "llk_pack")),
    USE_BUFFER_READ("", "=1", UNPACKER("llk_unpack_A")),
    {0},
};

const struct rule_set rules_api_datacopy = {"api.datacopy", ON_TT1XX, api_datacopy_uses};

static const struct rule_use api_datacopy_block_uses[] = {
    USES_TILE("", SWEPT),
    USES_PLAIN_COPY,
    USES_CONFIGURED_FOR("", "num_faces_r_dim", "num_faces_c_dim", UNPACKER("llk_unpack_A_block")),
    USES_CONFIGURED_WIDTH,
    USES_PACK_CONFIGURED_FOR(PACKER("llk_matmul_pack")),
    USE_DEST_INDEX("ntiles", RECEIVING_FUNCTIONS(NULL, "llk_math_eltwise_unary_datacopy_block", "llk_matmul_pack")),
    USE_BUFFER_READ("", "ntiles", UNPACKER("llk_unpack_A_block")),
    {0},
};

const struct rule_set rules_api_datacopy_block = {"api.datacopy_block", ON_TT1XX, api_datacopy_block_uses};
