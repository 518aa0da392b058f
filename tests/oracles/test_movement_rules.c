/* The limits of the rules that Wormhole and Blackhole ops share, and of those for copies, packs and handshakes. */
#include <string.h>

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
};

static const struct rule *find_rule(const char *id)
{
    for (const struct rule_set *const *set = rules_movement; *set; set++) {
        for (const struct rule_use *use = (*set)->uses; use->rule; use++) {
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
