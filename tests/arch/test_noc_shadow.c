/* Marked values in a core: what steers it, what does not, and that no byte that depends on one is left unmarked. */
#include <string.h>

#include "arch/quasar/dm_core.h"
#include "arch/system.h"
#include "base/memory.h"
#include "base/unknown_flags.h"
#include "generators/choice.h"
#include "tests/support/riscv.h"
#include "tests/support/suite.h"

enum { T0 = 5, T1 = 6, T2 = 7, IN = 0x400, OUT = 0x500, OPERATIONS_MAX = 6, PROGRAMS = 3000 };
enum { SHIFT_LEFT = 1, SHIFT_RIGHT = 5, AND = 7, LOAD_BYTE = 4, LOAD_HALF = 5 };

struct ending {
    uint8_t steered;
    enum shadow_use use;
    uint8_t out[8], unknown_flags[8];
};

static void ignore_event(void *context, uint32_t event)
{
    (void)context, (void)event;
}

static void ignore_access(void *context, uint32_t event, struct noc_span span, bool writes)
{
    (void)context, (void)event, (void)span, (void)writes;
}

/* Runs the words, with eight bytes and their marks at IN. */
static struct ending run(const uint32_t *words, size_t count, bool wide, uint64_t in, uint64_t unknown_flags)
{
    struct image image = rv_image(words, count);
    struct ending ending;
    image.wide = wide;
    struct hart_code *code = hart_code_new(&image);
    const struct core_place place = {0, wide ? CORE_DM0 + NOC_FIRST_DM_CORE : CORE_BRISC};
    struct system *system =
        system_new(&(struct system_topology){{wide ? CHIP_QUASAR : CHIP_WORMHOLE, 0x100, 0x10000}, &place, 1});
    system_attach(system, NULL, &(struct system_observer){.event = ignore_event, .access = ignore_access});
    storage_write_flagged(&system->storage, (struct noc_span){0, IN, 8}, &in, (const uint8_t *)&unknown_flags);
    system_load(system->cores, &(struct core_program){code}, 100);
    system_run(system, SYSTEM_NO_BUDGET);
    ending.steered = system->cores[0].shadow.steered;
    ending.use = system->cores[0].shadow.first[__builtin_ctz(UNKNOWN_UNDESCRIBED)].use;
    ck_assert(system->cores[0].stop == CORE_AT_END || ending.steered);
    storage_read_flagged(&system->storage, (struct noc_span){0, OUT, 8}, ending.out, ending.unknown_flags);
    system_free(system);
    hart_code_free(code);
    return ending;
}

/* The upper half of the first word is marked. */
#define RUN(...)                                                                                                       \
    run((const uint32_t[]){rv_lw(T0, 0, IN), __VA_ARGS__, RV_ECALL}, COUNT_OF(((const uint32_t[]){__VA_ARGS__})) + 2,  \
        false, 0, UINT64_C(0x01010000) * UNKNOWN_UNDESCRIBED)

static void assert_steered(struct ending ending, enum shadow_use use)
{
    ck_assert_uint_eq(ending.steered, UNKNOWN_UNDESCRIBED);
    ck_assert_int_eq(ending.use, use);
}

START_TEST(a_branch_an_address_and_a_register_are_steered)
{
    assert_steered(RUN(rv_beq(T0, 0, 4)), USE_IN_BRANCH);
    assert_steered(RUN(rv_sw(T0, HART_SP, -4), rv_addi(T0, 0, 0), rv_lw(T1, HART_SP, -4), rv_bne(0, T1, 4)),
                   USE_IN_BRANCH);
    assert_steered(RUN(rv_lw(T1, T0, IN)), USE_IN_ADDRESS);
    assert_steered(RUN(rv_sw(0, T0, OUT)), USE_IN_ADDRESS);
    assert_steered(RUN(rv_u(RV_LUI, T1, NOC_INTERFACE(0)), rv_sw(T0, T1, 0)), USE_IN_HARDWARE);
    ck_assert_uint_eq(RUN(rv_beq(T0, 0, 4), rv_sw(0, 0, OUT)).unknown_flags[0], UNKNOWN_UNDESCRIBED);
}
END_TEST

START_TEST(a_copy_and_the_known_part_of_a_word_steer_nothing)
{
    const struct ending copied = RUN(rv_sw(T0, 0, OUT), rv_lw(T1, 0, IN + 4), rv_beq(T1, 0, 4), rv_sw(T1, 0, OUT + 4));
    const uint8_t unknown_flags[8] = {0, 0, UNKNOWN_UNDESCRIBED, UNKNOWN_UNDESCRIBED};
    ck_assert_uint_eq(copied.steered, 0);
    ck_assert_mem_eq(copied.unknown_flags, unknown_flags, sizeof unknown_flags);
    ck_assert_uint_eq(RUN(rv_i(RV_OP_IMM, AND, T0, T0, 255), rv_beq(T0, 0, 4)).steered, 0);
    ck_assert_uint_eq(RUN(rv_i(RV_OP_IMM, SHIFT_LEFT, T0, T0, 16), rv_beq(T0, 0, 4)).steered, 0);
    ck_assert_uint_eq(RUN(rv_sw(T0, HART_SP, -4), rv_i(RV_LOAD, LOAD_HALF, T0, HART_SP, -4), rv_beq(T0, 0, 4)).steered,
                      0);
    ck_assert_uint_eq(
        RUN(rv_sw(T0, HART_SP, -4), rv_sw(0, HART_SP, -4), rv_lw(T0, HART_SP, -4), rv_beq(T0, 0, 4)).steered, 0);
}
END_TEST

static uint32_t draw_operation(struct choices *from, bool wide)
{
    const uint32_t kind = choice_draw(from, 8), to = T0 + choice_draw(from, 3), a = T0 + choice_draw(from, 3);
    const bool shifts = kind == SHIFT_LEFT || kind == SHIFT_RIGHT,
               on_word = wide && (shifts || kind == 0) && choice_draw(from, 2);
    const uint32_t other = (kind == 0 || kind == SHIFT_RIGHT) && choice_draw(from, 2) ? 0x20 : 0;
    switch (choice_draw(from, 4)) {
    case 0:
        return rv_r(on_word ? RV_OP_32 : RV_OP, kind, other, to, a, T0 + choice_draw(from, 3));
    case 1:
        return choice_draw(from, 2)
                   ? rv_r(RV_OP, kind, 1, to, a, T1)
                   : rv_i(RV_LOAD, kind % 2 + (kind & LOAD_BYTE), to, 0, IN + 2 * (int32_t)choice_draw(from, 4));
    default:
        return rv_i(on_word ? RV_OP_IMM_32 : RV_OP_IMM, kind, to, a,
                    shifts ? (int32_t)(choice_draw(from, wide && !on_word ? 64 : 32) | other << 5)
                           : (int32_t)choice_draw(from, 16) * 255 - 2040);
    }
}

START_TEST(an_unmarked_byte_is_the_same_whatever_the_marked_ones_hold)
{
    const bool wide = _i;
    const uint32_t whole = wide ? 3 : 2;
    struct choices from = choices_from_seed(1);
    uint32_t mixed = 0;
    for (uint32_t program = 0; program < PROGRAMS; program++) {
        uint32_t words[OPERATIONS_MAX + 4] = {rv_i(RV_LOAD, whole, T0, 0, IN), rv_lw(T1, 0, IN + 4)}, count = 2;
        for (uint32_t left = 1 + choice_draw(&from, OPERATIONS_MAX); left > 0; left--) {
            words[count++] = draw_operation(&from, wide);
        }
        words[count++] = rv_store(whole, T0, 0, OUT);
        words[count++] = RV_ECALL;
        const uint64_t in = choice_mix(program + 1), byte = UINT64_C(1) << 8 * choice_draw(&from, 8);
        const struct ending one = run(words, count, wide, in, byte * UNKNOWN_UNDESCRIBED);
        const struct ending other = run(words, count, wide, in ^ byte * (1 + choice_draw(&from, 255)), 0);
        for (size_t i = 0; i < sizeof one.out; i++) {
            if (one.out[i] != other.out[i] && one.unknown_flags[i] == 0) {
                ck_abort_msg("byte %zu of program %u", i, program);
            }
        }
        mixed += (one.unknown_flags[0] == 0) != (one.unknown_flags[3] == 0);
    }
    ck_assert_uint_gt(mixed, PROGRAMS / 20);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, a_branch_an_address_and_a_register_are_steered);
    tcase_add_test(tests, a_copy_and_the_known_part_of_a_word_steer_nothing);
    tcase_add_loop_test(tests, an_unmarked_byte_is_the_same_whatever_the_marked_ones_hold, 0, 2);
}
