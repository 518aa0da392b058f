/* The limits of the rules for Wormhole and Blackhole: the shared ones, and those of data movement and of math. */
#include <string.h>

#include "generators/ops/math/math.h"
#include "oracles/rule_index.h"
#include "oracles/rules/shared.h"
#include "tests/support/suite.h"

enum { START = 0x8000, END = 0x16E000 };

#define F(name) FORMAT_##name

/* Inputs on each side of a limit, on Wormhole. */
static const struct limit {
    const char *id;
    uint32_t kept[RULE_INPUTS_MAX], broken[RULE_INPUTS_MAX];
} limits[] = {
    {"V-TILE-1", {2, 2}, {3, 1}},
    {"V-TILE-1", {1, 1}, {0x80000001, 2}},
    {"V-TILE-2", {8}, {6}},
    {"V-TILE-2", {1}, {0}},
    {"V-TILE-3", {2, 2}, {1, 4}},
    {"V-TILE-4", {8, 1, 2}, {8, 2, 1}},
    {"V-FMT-1", {F(Float32), F(Float16_b)}, {F(Bfp8_b), F(Float16_b)}},
    {"V-FMT-1", {F(UInt8), F(Int8)}, {F(Float16_b), F(Tf32)}},
    {"V-FMT-3", {F(Int32), F(Int32), true}, {F(Int32), F(Int32), false}},
    {"V-FMT-5", {F(UInt8), true}, {F(UInt8), false}},
    {"V-FMT-7", {F(Float16_b), F(Bfp4_b)}, {F(Bfp4_b), F(Bfp4_b)}},
    {"V-FMT-7", {F(Float16_b), F(Tf32)}, {F(Float32), F(Tf32)}},
    {"V-FMT-9", {F(Float16), false}, {F(Float16), true}},
    {"V-FMT-11", {F(Float16), F(Float16_b), true}, {F(Float16), F(Float16_b), false}},
    {"V-L1-1", {START}, {START - 16}},
    {"V-L1-1", {END - 16}, {END}},
    {"V-L1-2", {END - 2048, F(Float16), 16, 4, 1}, {END - 2032, F(Float16), 16, 4, 1}},
    {"V-L1-2", {END - 1088, F(Bfp8_b), 16, 4, 1}, {END - 1072, F(Bfp8_b), 16, 4, 1}},
    {"V-DEST-1", {3, 0, true, 1, 1}, {4, 0, true, 1, 1}},
    {"V-DEST-1", {0, 1, false, 4, 4}, {1, 1, false, 4, 4}},
    {"V-CB-1", {14, 16, 2, 1}, {15, 16, 2, 1}},
    {"V-CB-2", {4, 4, 4}, {4, 3, 2}},
    {"V-CB-3", {4, 3, 1, 3}, {4, 2, 1, 1}},
    {"V-CFG-1", {F(Int32), F(UInt32)}, {F(Int8), F(UInt8)}},
    {"V-CFG-4", {1, 1, 2, 8, F(Bfp8_b)}, {1, 1, 2, 16, F(Bfp8_b)}},
    {"V-CFG-9", {true, F(Int8), F(Int32)}, {true, F(Int8), F(UInt8)}},
    {"V-COPY-1", {1, 16, 2, 2}, {1, 16, 1, 2}},
    {"V-COPY-3", {true, 16, 1, 1}, {true, 16, 2, 1}},
    {"V-COPY-5", {true, true, F(Float16_b)}, {true, true, F(Float32)}},
    {"V-PACK-3", {8, 0, false}, {9, 0, false}},
    {"V-PACK-3", {1, 0, false}, {0, 0, false}},
    {"V-PACK-5", {4, 0, false, 4}, {4, 0, false, 5}},
    {"V-PACK-8", {1, 0x8000}, {2, 0x8000}},
    {"V-SEM-1", {7}, {8}},
    {"V-SEM-2", {15}, {16}},
    {"V-SEM-3", {2, 2}, {2, 3}},
    {"V-FPU-1", {F(Tf32), F(Bfp4_b)}, {F(Float16_b), F(Float16)}},
    {"V-FPU-1", {F(Int8), F(UInt8)}, {F(UInt16), F(UInt16)}},
    {"V-ZERO-1", {PRESERVED_BEFORE_INIT}, {PRESERVED_AFTER_INIT}},
    {"V-BIN-1", {BINARY_MUL}, {BINARY_MUL + 1}},
    {"V-BIN-2", {BINARY_MUL, 1}, {BINARY_SUB, 1}},
    {"V-BIN-3", {TRANSPOSES_FACES, 1, 1}, {TRANSPOSES_FACES, 1, 2}},
    {"V-BIN-4", {TRANSPOSES_FACES, BCAST_ROW}, {TRANSPOSES_FACES, BCAST_SCALAR}},
    {"V-BIN-6", {BCAST_ROW, 1, 1}, {BCAST_ROW, 2, 1}},
    {"V-BIN-7", {7, BCAST_ROW, 8, 1, 2}, {8, BCAST_ROW, 8, 1, 2}},
    {"V-BIN-8", {0, BCAST_ROW, F(Bfp8_b)}, {1, BCAST_ROW, F(Bfp8_b)}},
    {"V-BIN-9", {BCAST_NONE, 8, 1, 2, 16, 1, 2}, {BCAST_NONE, 16, 1, 2, 8, 1, 2}},
    {"V-BIN-13", {1}, {0}},
    {"V-MM-1", {0, 2, 16, 2, 1}, {0, 2, 16, 1, 2}},
    {"V-MM-2", {16, 1, 2, 16, 2, 1}, {16, 1, 1, 16, 1, 1}},
    {"V-MM-3", {1, 16, 2, 2}, {1, 16, 2, 1}},
    {"V-MM-5", {5}, {6}},
    {"V-MM-6", {3, 1, 1, 2, 2, 2}, {4, 1, 1, 2, 2, 2}},
    {"V-MM-6", {5, FIDELITY_LOW, 2, 2, 2, 1}, {5, 1, 2, 2, 2, 1}},
    {"V-MM-7", {0, 1, 1, 2, 2, 2}, {1, 1, 1, 2, 2, 2}},
    {"V-MM-8", {2, 1, 2}, {4, 1, 2}},
    {"V-MM-9", {false, 16, 1, 2}, {false, 8, 1, 2}},
    {"V-MM-9", {true, 16, 1, 2}, {true, 16, 2, 2}},
    {"V-MM-11", {1, 1}, {1, 0}},
    {"V-MM-13", {255, 257}, {256, 256}},
    {"V-RED-1", {POOL_MAX}, {POOL_MIN}},
    {"V-RED-2", {F(Int8), F(Float16), POOL_MAX}, {F(Int8), F(Float16), POOL_SUM}},
    {"V-RED-5", {REDUCES_ROWS, POOL_MAX, 0, F(Bfp4_b), 2, 2}, {REDUCES_ROWS, POOL_MAX, 0, F(Bfp4_b), 1, 2}},
    {"V-RED-5", {REDUCES_ROWS, POOL_SUM, 0, F(Bfp2), 2, 2}, {REDUCES_ROWS, POOL_SUM, 1, F(Bfp2), 2, 2}},
    {"V-TRANS-1", {false, true}, {false, false}},
    {"V-TRANS-2", {true, true}, {true, false}},
    {"V-SFPU-1", {1, 1, 3, 0, true}, {1, 1, 4, 0, true}},
    {"V-SFPU-2", {VECTOR_MODE_INVALID - 1}, {VECTOR_MODE_INVALID}},
};

static const struct rule *find_rule(const char *id)
{
    for (size_t i = 0; rule_set_at(i); i++) {
        for (const struct rule_use *use = rule_set_at(i)->uses; use->rule; use++) {
            if (strcmp(use->rule->id, id) == 0) {
                return use->rule;
            }
        }
    }
    return NULL;
}

START_TEST(a_rule_holds_up_to_its_limit_and_no_further)
{
    const struct chip_facts chip = {CHIP_WORMHOLE, START, END};
    const struct limit *limit = &limits[_i];
    const struct rule *rule = find_rule(limit->id);
    ck_assert_msg(rule, "no op uses %s", limit->id);
    ck_assert_msg(!rule->check(&chip, limit->kept), "%s refuses what it allows", limit->id);
    ck_assert_msg(rule->check(&chip, limit->broken), "%s allows what it refuses", limit->id);
}
END_TEST

START_TEST(blackhole_alone_reads_float16_from_a_wide_dest)
{
    const uint32_t inputs[RULE_INPUTS_MAX] = {F(Float16), true};
    ck_assert_ptr_null(rule_pack_width.check(&(struct chip_facts){CHIP_BLACKHOLE}, inputs));
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, a_rule_holds_up_to_its_limit_and_no_further, 0, sizeof limits / sizeof *limits);
    tcase_add_test(tests, blackhole_alone_reads_float16_from_a_wide_dest);
}
