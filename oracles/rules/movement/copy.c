/* Copies of tiles from L1 to Dest and back. */
#include "oracles/rules/movement/movement.h"

static const struct rule_use datacopy_uses[] = {
    USE_FACE_COUNT(
        "", TAKERS("_llk_unpack_hw_configure_", "_llk_math_eltwise_unary_datacopy_init_", "_llk_pack_hw_configure_")),
    USE_FACE_GRID("", TAKERS("_llk_unpack_A_init_", NULL, NULL)),
    USE_FACE_ROWS("", TAKERS("_llk_unpack_A_init_", NULL, "_llk_pack_init_")),
    USE_SHORT_FACES("", TAKERS("_llk_unpack_A_init_", NULL, NULL)),
    USES_UNPACK_CONVERSION("", TAKERS("_llk_unpack_hw_configure_", NULL, NULL)),
    USES_DEST_WIDTH("", TAKERS("_llk_unpack_hw_configure_", "_llk_math_hw_configure_", NULL)),
    USE_UNPACK_TARGET("", "unpack_to_dest", TAKERS("_llk_unpack_A_init_", NULL, NULL)),
    USES_PACK_FORMATS("", TAKERS(NULL, NULL, "_llk_pack_hw_configure_")),
    USE_DEST_INDEX("=1", .swept_by = "api.datacopy"),
    USE_L1_ADDRESS("address", TAKERS("_llk_unpack_A_", NULL, NULL)),
    USE_L1_ADDRESS("output_address", TAKERS(NULL, NULL, "_llk_pack_")),
    {0},
};

const struct rule_set rules_datacopy = {"datacopy", ON_TT1XX, datacopy_uses};

static const struct rule_use api_datacopy_uses[] = {
    USES_TILE("", SWEPT),
    USES_UNPACK_FORMATS("", SWEPT),
    USE_UNPACK_TARGET("", "unpack_to_dest", SWEPT),
    USES_PACK_FORMATS("", SWEPT),
    USES_CONFIGURED_FOR("", "num_faces_r_dim", "num_faces_c_dim", TAKERS("llk_unpack_A_init", NULL, NULL)),
    USE_DEST_INDEX("=1", TAKERS(NULL, "llk_math_eltwise_unary_datacopy", "llk_pack")),
    USE_BUFFER_READ("", "=1", TAKERS("llk_unpack_A", NULL, NULL)),
    {0},
};

const struct rule_set rules_api_datacopy = {"api.datacopy", ON_TT1XX, api_datacopy_uses};
