/* The operators of the mutation benchmark. */
#include <string.h>

#include "tests/bench/mutants/sample.h"
#include "tests/support/suite.h"

static const char header[] = "/* A comment\n   with LLK_ASSERT(x < 1) in it. */\n"
                             "inline void op_init(int rows)\n{\n"
                             "    LLK_ASSERT(rows == 1 || rows <= 8, \"rows < 9\");\n"
                             "    TTI_STALLWAIT(p_stall::STALL_CFG, p_stall::MATH | p_stall::WAIT_SFPU);\n"
                             "    cfg_rmw(FIELD_RMW, 1);\n}\n"
                             "inline void op_uninit()\n{\n"
                             "    cfg_rmw(FIELD_RMW, 0);\n"
                             "    while (!ncrisc_noc_reads_flushed(noc));\n}\n";

static const struct {
    const char *kind, *result;
    unsigned line;
} expected[] = {
    {"delete-assert", "LLK_ASSERT(true || rows == 1", 5},
    {"loosen-assert", "rows <= 1 + 8", 5},
    {"loosen-assert", "rows >= 1", 5},
    {"tighten-assert", "rows < 8", 5},
    {"tighten-assert", "LLK_ASSERT(rows <= 8", 5},
    {"drop-stall", "9\");\n    ;\n", 6},
    {"narrow-stall", "p_stall::MATH);", 6},
    {"narrow-stall", "STALL_CFG, p_stall::WAIT_SFPU);", 6},
    {"widen-write", "cfg_rmw(FIELD_ADDR32, FIELD_SHAMT, 0xffffffff, 1)", 7},
    {"widen-write", "cfg_rmw(FIELD_ADDR32, FIELD_SHAMT, 0xffffffff, 0)", 11},
    {"drop-restore", "{\n    ;\n    while", 11},
    {"dataflow", "while (!true && ncrisc_noc_reads_flushed(noc));", 12},
    {"dataflow", "while (!ncrisc_noc_posted_writes_sent(noc));", 12},
};

START_TEST(each_operator_changes_code_and_leaves_comments_and_messages)
{
    struct arena arena = {0};
    struct mutant *mutants = NULL;
    struct text mutated = {0};
    struct error error;
    scratch_file("op.h", header);
    ck_assert(mutants_find_in(scratch_path("."), "op.h", CHIP_WORMHOLE, &arena, &mutants, &error));
    ck_assert_uint_eq(arrlenu(mutants), COUNT_OF(expected));
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        mutant_apply(&mutants[i], header, &mutated);
        ck_assert_str_eq(mutant_kind_name(mutants[i].kind), expected[i].kind);
        ck_assert_uint_eq(mutants[i].line, expected[i].line);
        ck_assert_msg(strstr(mutated.bytes, expected[i].result), "%s", mutated.bytes);
    }
    arrfree(mutants);
    text_free(&mutated);
    arena_free(&arena);
}
END_TEST

START_TEST(rounds_are_even_and_repeat_a_mutant_only_when_its_kind_runs_out)
{
    enum { FEW = 3, MANY = 20, COUNT = 4 };
    struct arena arena = {0};
    struct mutant *all = NULL;
    unsigned times[FEW + MANY] = {0};
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        arrput(all, ((struct mutant){arena_format(&arena, "%zu", i), .kind = i < FEW ? MUTANT_DELETE : MUTANT_STRIDE}));
    }
    for (uint32_t round = 1; round <= 2; round++) {
        struct drawn *sample = sample_draw(all, 1, round, COUNT);
        size_t deletions = 0, repeats = 0;
        ck_assert_uint_eq(arrlenu(sample), COUNT);
        for (size_t i = 0; i < COUNT; i++) {
            ck_assert(sample[i].is_repeat == (times[sample[i].mutant - all]++ > 0));
            deletions += sample[i].mutant->kind == MUTANT_DELETE;
            repeats += sample[i].is_repeat;
        }
        ck_assert_uint_eq(deletions, COUNT / 2);
        ck_assert_uint_eq(repeats, round - 1);
        arrfree(sample);
    }
    arrfree(all);
    arena_free(&arena);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, each_operator_changes_code_and_leaves_comments_and_messages);
    tcase_add_test(tests, rounds_are_even_and_repeat_a_mutant_only_when_its_kind_runs_out);
}
