/* The limits of Quasar's rules, as its ops apply them. */
#include <string.h>

#include "generators/catalog.h"
#include "generators/llk_case.h"
#include "oracles/validity.h"
#include "tests/support/suite.h"

#define ROW_OF(rows) "face_r_dim: " #rows ", num_faces_r_dim: 1, num_faces_c_dim: 2"
#define BOTH(format) "unpack_src_format: " #format ", unpack_dst_format: " #format
#define WIDE "is_fp32_dest_acc_en: true, pack_src_format: Float32"

/* Axes that a row leaves out have their first values. The last axis takes one value that is valid, and then one that
 * breaks the rule alone. */
static const struct limit {
    const char *id, *op, *axes, *kept, *broken;
} limits[] = {
    {"V-QSR-1", "descriptor", "face_c_dim", "16", "8"},
    {"V-QSR-2", "descriptor", "face_r_dim: 8, num_faces_r_dim", "1", "2"},
    {"V-QSR-3", "datacopy", "face_r_dim: 8, num_faces_r_dim: 1, num_faces_c_dim", "2", "1"},
    {"V-QSR-4", "descriptor", "format: MxFp4, num_faces_r_dim: 1, num_faces_c_dim", "1", "2"},
    {"V-QSR-5", "datacopy", "unpacker: UNP_DEST, num_faces_r_dim: 1, num_faces_c_dim", "1", "2"},
    {"V-QSR-6", "datacopy", WIDE ", num_tiles: 2, dst_index", "2", "3"},
    {"V-QSR-6", "datacopy", ROW_OF(1) ", dst_index", "31", "32"},
    {"V-QSR-10", "descriptor", "format", "Int16", "UInt16"},
    {"V-QSR-11", "datacopy", WIDE ", " BOTH(Float32) ", unpacker", "UNP_DEST", "UNP_A"},
    {"V-QSR-11", "datacopy", WIDE ", unpack_dst_format: Tf32, unpacker", "UNP_A", "UNP_DEST"},
    {"V-QSR-12", "reconfigure", "unpack_src_format", "MxFp8R", "MxFp6R"},
    {"V-QSR-16", "pack", "pack_dst_format", "Float16", "Float32"},
    {"V-QSR-20", "pack", "pack_src_format", "Float16_b", "Float16"},
    {"V-QSR-30", "descriptor", "sfpu_id", "31", "32"},
    {"V-QSR-31", "descriptor_dims", "z_dim: 4, y_dim", "16", "8"},
    {"V-QSR-32", "descriptor_dims", "access_mode: Strided, y_dim", "1", "2"},
    {"V-QSR-33", "descriptor_alloc", "allocations", "1", "0"},
    {"V-QSR-35", "mailbox", "caller: sfpu, call: read, peer", "2", "3"},
    {"V-QSR-36", "semaphore", "max", "15", "16"},
    {"V-QSR-37", "api.dataflow_buffer", "unpack_transfer", "dummy", "none"},
    {"V-QSR-40", "datacopy", "transpose: true, num_faces_r_dim", "2", "1"},
    {"V-QSR-42", "api.datacopy", "unpack_to_dest: true, as_block: true, num_tiles: 4, dst_index", "4", "5"},
    {"V-QSR-45", "api.datacopy", "configured_dst_format", "Float16_b", "Float16"},
    {"V-QSR-47", "pack", "l1_acc: true, pack_dst_format", "Float16", "MxInt8"},
    {"V-QSR-60", "eltwise_binary", "math_fidelity: HiFi2, eltwise_binary_type", "ELWMUL", "ELWSUB"},
    {"V-QSR-61", "eltwise_binary_dest_reuse", "num_faces_r_dim: 1, face_r_dim", "16", "8"},
    {"V-QSR-64", "matmul", "num_faces_c_dim_b: 1, num_faces_r_dim_b", "2", "1"},
    {"V-QSR-66", "matmul", "direct_indexing: true, num_faces_r_dim_a", "2", "1"},
    {"V-QSR-71", "matmul", "ct_dim: 4, rt_dim", "2", "3"},
    {"V-QSR-74", "reduce", "pool_type", "MAX", "MIN"},
    {"V-QSR-80", "tilize", "tile_index", "2047", "2048"},
    {"V-QSR-82", "pack_untilize", "block_ct_dim: 2, full_ct_dim", "8", "3"},
    {"V-QSR-87", "tilizeA_B", "num_faces_r_dim: 1, face_r_dim", "8", "16"},
    {"V-QSR-95", "api.sfpu_ternary", "dst_tile_shape: Tile32x1, vector_mode: None, dst_index_in2", "31", "32"},
    {"V-QSR-98", "api.sfpu_unary", "dst_tile_shape: Tile32x16, vector_mode", "R", "C"},
};

static struct space space;
static struct validity validity;

static void bind_rules(const struct op *op)
{
    space_init(&space, op, &(struct chip_facts){CHIP_QUASAR, 0x40000, 0x400000});
    validity_init(&validity, &space, "");
}

static struct ruling judge(const struct limit *limit, const char *value)
{
    struct text text = {0};
    struct arena arena = {0};
    struct error error;
    const struct node *entry;
    struct config *configs = NULL;
    axis_set given;
    text_add(&text, "{op: %s, %s: %s}", limit->op, limit->axes, value);
    ck_assert_msg(yaml_parse(limit->id, text.bytes, text.size, &arena, &entry, &error) &&
                      llk_case_expand(&space, entry, &given, &configs, &error),
                  "%s is no case", text.bytes);
    struct ruling ruling = validity_judge(&validity, configs);
    arrfree(configs);
    arena_free(&arena);
    text_free(&text);
    return ruling;
}

START_TEST(a_rule_holds_up_to_its_limit_and_no_further)
{
    const struct limit *limit = &limits[_i];
    bind_rules(catalog_find(limit->op, CHIP_QUASAR));
    ck_assert_int_eq(judge(limit, limit->kept).standing, STANDING_VALID);
    struct ruling ruling = judge(limit, limit->broken);
    ck_assert_uint_eq(ruling.broken_count, 1);
    ck_assert_str_eq(validity.uses[ruling.use]->rule->id, limit->id);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, a_rule_holds_up_to_its_limit_and_no_further, 0, sizeof limits / sizeof *limits);
}
