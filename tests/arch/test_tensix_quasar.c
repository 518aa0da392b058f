/* What only Quasar has: its encodings, the Dest chain, buffer descriptors, tile counters and the fourth thread. */
#include "base/memory.h"
#include "tests/support/script.h"
#include "tests/support/suite.h"

enum { SET_SRC = 0x06, SET_DST = 0x0D, PACR0_TILE_INC = 0x19, PUSH_TILES = 0x3D, POP_TILES, UNPACR0_TILE_INC = 0x44 };
enum { UNPACR0_FACE = 0x47, WAIT_TILES = 0xA9, WAIT_FREE = 0xAB, QUASAR_RMWCIB1 = 0xB4 };
enum { FLOAT16_B = 5, FPU_DONE = 2 << 2, PACKER_DONE = 8 << 2 };

#define WORD(index) (0x820000 + 4 * (index))
#define MOP_AT(bank, index) (0x80E000 + 0x30 * (bank) + 4 * (index))
#define MOP_BY_SOFTWARE STEP(PUT(0x80E080, 2))
#define TILES_POSTED 0x80C008
#define CAPACITY 0x80C010

/* Descriptor 0: full tiles of Float16_b from 0x1000. */
#define BUFFER                                                                                                         \
    STEP(PUT(WORD(108), FLOAT16_B << 20 | 0x100)), STEP(PUT(WORD(109), 16 << 20)), STEP(PUT(WORD(110), 4 << 8 | 16)),  \
        STEP(PUT(WORD(48), FLOAT16_B))
#define FPU_THEN_PACKER STEP(PUT(WORD(237), 0x10F)), STEP(PUT(WORD(239), 0x111))
#define UNDEFINED(rule, what, ...)                                                                                     \
    {                                                                                                                  \
        ON_QUASAR, FAULT_UNDEFINED, rule, what, STEPS(__VA_ARGS__)                                                     \
    }

static struct script_run run;

static const struct script_rule rules[] = {
    UNDEFINED("T-QSR-5", "shape", BUFFER, PUT_EITHER(WORD(110), 4 << 8 | 8, 1 << 8 | 8), DO(UNPACR0_TILE_INC, 0)),
    UNDEFINED("T-QSR-5", "shape", BUFFER, FAULTY(PUT(WORD(109), 32 << 20)), DO(PACR0_TILE_INC, 0)),
    UNDEFINED("T-QSR-5", "format", BUFFER, FAULTY(PUT(WORD(108), 6 << 20)), DO(UNPACR0_TILE_INC, 0)),
    UNDEFINED("T-QSR-5", "leaves L1", BUFFER, DO_EITHER(SET_SRC, 2046, 2045), DO(UNPACR0_TILE_INC, 0)),
    UNDEFINED("T-DST-1", "past the end", BUFFER, DO_EITHER(SET_SRC, 3 << 18 | 16, 3 << 18 | 15), DO(PACR0_TILE_INC, 0)),
    UNDEFINED("T-DST-1", "past the end", STEP(PUT(WORD(2), 1 << 8)), PUT_EITHER(WORD(8), 512, 504),
              DO(MOVD2A, 2 << 12)),
    UNDEFINED("T-QSR-7", "pushed", STEP(PUT(CAPACITY, 2)), DO_EITHER(PUSH_TILES, 3 << 5, 2 << 5)),
    UNDEFINED("T-QSR-7", "popped", STEP(PUT(CAPACITY, 2)), STEP(PUT(TILES_POSTED, 1)),
              DO_EITHER(POP_TILES, 2 << 5, 1 << 5)),
    UNDEFINED("T-UB-1", "config word", DO_EITHER(QUASAR_RMWCIB1 + 1, 120 << 16, 119 << 16)),
    UNDEFINED("T-UB-1", "reserved", DO_EITHER(UNPACR_NOP, 2 << 8, 1 << 8)),
    UNDEFINED("T-UB-2", "group", DO_EITHER(SEMINIT, 4 << 8 | 1, 3 << 8 | 1)),
    UNDEFINED("T-UB-2", "no such mutex", DO_EITHER(ATGETM, 6, 1), DO(ATRELM, 1)),
    UNDEFINED("T-MOP-5", "MOP config", MOP_BY_SOFTWARE, DO(MOP, 1 << 23), FAULTY(PUT(MOP_AT(0, 0), 1)),
              SOUND(PUT(MOP_AT(1, 0), 1))),
    {ON_QUASAR, FAULT_UNBALANCED, "T-QSR-6", "Dest bank",
     STEPS(FPU_THEN_PACKER, DO(CLEARDVALID, FPU_DONE), SOUND(TT(CLEARDVALID, PACKER_DONE)))},
    {ON_QUASAR, FAULT_GAP, "T-GAP-1", "RV_WRCFG", STEPS(FAULTY(TT(0x54, 0)), DO(NOP, 0))},
    {ON_QUASAR, FAULT_WILD, "T-MAP-6", "nothing", STEPS(FAULTY(PUT(CONFIG(0), 0)), SOUND(PUT(WORD(0), 0)))},
};

START_TEST(a_fault_shows_on_its_program_and_not_on_its_twin)
{
    script_check_rule(&rules[_i]);
}
END_TEST

START_TEST(the_packer_follows_the_matrix_unit_from_bank_to_bank)
{
    script_run(CHIP_QUASAR,
               STEPS(BUFFER, FPU_THEN_PACKER, DO(PACR0_TILE_INC, 2), DO(PACR0_TILE_INC, 2), ON(MATH), DO(MOVD2A, 0),
                     DO(CLEARDVALID, FPU_DONE), DO(MOVD2A, 0), DO(CLEARDVALID, FPU_DONE)),
               BOTH_TWINS, &run);
    script_expect_clean(&run);
    static const struct work expected[] = {
        {UNIT_FPU, .row = 0}, {UNIT_FPU, .row = 512}, {UNIT_PACKER0, .row = 0}, {UNIT_PACKER0, .row = 512}};
    for (uint32_t i = 0; i < COUNT_OF(expected); i++) {
        ck_assert_int_eq(script_event(&run, EVENT_WORK, i)->work.unit, expected[i].unit);
        ck_assert_uint_eq(script_event(&run, EVENT_WORK, i)->work.row, expected[i].row);
    }
}
END_TEST

START_TEST(a_third_section_waits_for_a_packer_that_never_comes)
{
    script_run(CHIP_QUASAR, STEPS(FPU_THEN_PACKER, DO(CLEARDVALID, FPU_DONE), DO(CLEARDVALID, FPU_DONE), DO(MOVD2A, 0)),
               BOTH_TWINS, &run);
    ck_assert_str_eq(run.outcome.threads[THREAD_UNPACK].waits_for, "the matrix unit's turn at Dest");
}
END_TEST

START_TEST(tile_and_face_counters_give_the_addresses)
{
    script_run(CHIP_QUASAR,
               STEPS(BUFFER, DO(SET_SRC, 3), DO(UNPACR0_TILE_INC, 2 << 7), DO(UNPACR0_FACE, 1 << 14 | 2 << 12)),
               BOTH_TWINS, &run);
    const struct work *tile = &script_event(&run, EVENT_WORK, 0)->work;
    const struct work *face = &script_event(&run, EVENT_WORK, 1)->work;
    ck_assert_uint_eq(tile->l1_address, 0x1000 + 3 * 2048);
    ck_assert_uint_eq(tile->l1_bytes, 2048);
    ck_assert_uint_eq(face->l1_address, 0x1000 + 5 * 2048 + 2 * 512);
    ck_assert_uint_eq(face->row, 16);
    ck_assert_uint_eq(face->rows, 16);
}
END_TEST

START_TEST(a_wait_for_tiles_or_space_ends_when_another_thread_brings_them)
{
    const struct step *steps =
        STEPS(STEP(PUT(CAPACITY, 2)), DO(WAIT_TILES, BLOCK_UNPACK << 15 | 2 << 5), DO(POP_TILES, 2 << 5), ON(SFPU),
              DO_EITHER(PUSH_TILES, 1 << 5, 2 << 5), DO(WAIT_FREE, BLOCK_PACK << 15 | 2 << 5), DO(PUSH_TILES, 1 << 5));
    script_run(CHIP_QUASAR, steps, SOUND_TWIN, &run);
    script_expect_clean(&run);
    script_run(CHIP_QUASAR, steps, FAULTY_TWIN, &run);
    ck_assert_str_eq(run.outcome.threads[THREAD_UNPACK].waits_for, "tiles in a buffer");
    ck_assert_str_eq(run.outcome.threads[THREAD_SFPU].waits_for, "space in a buffer");
}
END_TEST

START_TEST(a_config_store_waits_for_the_instructions_pushed_before_it)
{
    script_run(CHIP_QUASAR,
               STEPS(DO(SEMWAIT, BLOCK_CONFIG << 15 | 1 << 13 | 1), DO(QUASAR_RMWCIB1 + 1, 8 << 16 | 0xFF11),
                     STEP(PUT(WORD(264), 7)), STEP(GET(WORD(264))), ON(MATH), DO(SEMPOST, 1), DO(SEMGET, 1)),
               BOTH_TWINS, &run);
    script_expect_clean(&run);
    ck_assert_uint_eq(script_event(&run, EVENT_CONFIG_WRITE, 0)->config.value, 0x1100);
    ck_assert_uint_eq(run.loaded[THREAD_UNPACK][0], 7);
}
END_TEST

START_TEST(the_fourth_thread_has_its_own_number_and_mailbox)
{
    const uint32_t read_thread_id = 0xBC302FF3; /* csrr x31, 0xBC3 */
    script_run(CHIP_QUASAR, STEPS(STEP(PUT(0x811C00, 9)), ON(SFPU), STEP(GET(0x811000)), STEP(RAW(read_thread_id))),
               BOTH_TWINS, &run);
    script_expect_clean(&run);
    ck_assert_uint_eq(run.loaded[THREAD_SFPU][0], 9);
    ck_assert_uint_eq(run.cores[THREAD_SFPU].x[31], 3);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, a_fault_shows_on_its_program_and_not_on_its_twin, 0, COUNT_OF(rules));
    tcase_add_test(tests, the_packer_follows_the_matrix_unit_from_bank_to_bank);
    tcase_add_test(tests, a_third_section_waits_for_a_packer_that_never_comes);
    tcase_add_test(tests, tile_and_face_counters_give_the_addresses);
    tcase_add_test(tests, a_wait_for_tiles_or_space_ends_when_another_thread_brings_them);
    tcase_add_test(tests, a_config_store_waits_for_the_instructions_pushed_before_it);
    tcase_add_test(tests, the_fourth_thread_has_its_own_number_and_mailbox);
}
