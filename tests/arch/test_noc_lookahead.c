/* The range of values that the look-ahead vouches for, held against trying them, on seeded polls of both widths. */
#include "arch/quasar/dm_core.h"
#include "arch/system.h"
#include "arch/tile/lookahead.h"
#include "base/memory.h"
#include "generators/choice.h"
#include "tests/support/riscv.h"
#include "tests/support/suite.h"

enum { T0 = 5, T1 = 6, POLLED = 0x400, OPERATIONS_MAX = 4, PROGRAMS = 4000 };

#define PICK(from, ...)                                                                                                \
    ((const uint32_t[]){__VA_ARGS__})[choice_draw(from, COUNT_OF(((const uint32_t[]){__VA_ARGS__})))]

static uint32_t draw_value(struct choices *from)
{
    return PICK(from, 0, 0, 0x8000, 0x10000, 0x80000000) + choice_draw(from, 9) - 4;
}

/* What compilers make of comparisons and of casts between widths. */
static uint32_t draw_operation(struct choices *from, bool wide)
{
    const bool on_word = wide && choice_draw(from, 2);
    const uint32_t immediate = on_word ? RV_OP_IMM_32 : RV_OP_IMM;
    const int32_t shift = (int32_t)(wide && !on_word ? PICK(from, 1, 16, 32, 48) : PICK(from, 1, 16));
    switch (choice_draw(from, wide ? 7 : 10)) {
    case 6:
        return rv_r(RV_OP, 4, 0, T0, T0, T1);
    case 7: /* min, minu, max, maxu */
        return rv_r(RV_OP, PICK(from, 4, 5, 6, 7), 5, T0, T0, T1);
    case 8: /* sext.b, sext.h, clz, zext.h */
        return choice_draw(from, 2) ? rv_i(RV_OP_IMM, 1, T0, T0, (int32_t)PICK(from, 0x604, 0x605, 0x600))
                                    : rv_r(RV_OP, 4, 4, T0, T0, 0);
    case 9: /* sh1add, sh2add, andn */
        return choice_draw(from, 2) ? rv_r(RV_OP, PICK(from, 2, 4), 16, T0, T0, T1) : rv_r(RV_OP, 7, 32, T0, T1, T0);
    case 0:
        return rv_i(immediate, 0, T0, T0, (int32_t)choice_draw(from, 5) - 2);
    case 1:
        return rv_i(immediate, 1, T0, T0, shift);
    case 2:
        return rv_i(immediate, 5, T0, T0, shift | (int32_t)PICK(from, 0, 0x400));
    case 3:
        return rv_i(RV_OP_IMM, 7, T0, T0, (int32_t)PICK(from, 255, 6, UINT32_MAX));
    case 4:
        return rv_r(RV_OP, PICK(from, 2, 3), 0, T0, T0, T1);
    default:
        return rv_r(on_word ? RV_OP_32 : RV_OP, 0, PICK(from, 0, 32), T0, T1, T0);
    }
}

static size_t draw_poll(struct choices *from, bool wide, uint32_t *words)
{
    size_t count = 0;
    words[count++] = rv_i(RV_LOAD, PICK(from, 2, 2, 1, 5, wide ? 6 : 2), T0, 0, POLLED);
    for (uint32_t left = choice_draw(from, OPERATIONS_MAX + 1); left > 0; left--) {
        words[count++] = draw_operation(from, wide);
    }
    words[count] = rv_branch(PICK(from, 0, 1, 4, 5, 6, 7), T0, T1, -4 * (int32_t)count);
    words[count + 1] = rv_addi(T0, 0, 0);
    words[count + 2] = RV_ECALL;
    return count + 3;
}

/* Returns whether the range holds more than the value itself. */
static bool check_range(struct core *core, struct choices *from)
{
    struct poll_analysis vouched, tried;
    const uint32_t value = draw_value(from);
    noc_look_ahead(core, value, &vouched);
    const int64_t offsets[] = {vouched.least,    vouched.most,     vouched.least / 2,
                               vouched.most / 2, vouched.most > 0, -(vouched.least < 0)};
    for (size_t i = 0; i < COUNT_OF(offsets); i++) {
        noc_look_ahead(core, value + (uint32_t)offsets[i], &tried);
        if (tried.outcome != vouched.outcome) {
            ck_abort_msg("0x%X + %lld goes another way", value, (long long)offsets[i]);
        }
    }
    return vouched.least < vouched.most;
}

START_TEST(every_value_in_the_range_goes_the_same_way)
{
    const bool wide = _i;
    struct choices from = choices_from_seed(1);
    uint32_t ranges = 0;
    const struct core_place place = {0, wide ? CORE_DM0 + NOC_FIRST_DM_CORE : CORE_BRISC};
    struct system *system =
        system_new(&(struct system_topology){{wide ? CHIP_QUASAR : CHIP_WORMHOLE, 0x100, 0x10000}, &place, 1});
    for (uint32_t program = 0; program < PROGRAMS; program++) {
        uint32_t words[OPERATIONS_MAX + 4];
        struct image image = rv_image(words, draw_poll(&from, wide, words));
        struct core *core = system->cores;
        image.wide = wide;
        struct hart_code *code = hart_code_new(&image);
        system_load(core, &(struct core_program){code}, CORE_UNBOUNDED);
        core->word = noc_word_at(0, POLLED);
        core->hart->x[T1] = draw_value(&from);
        core->hart->high[T1] = wide ? PICK(&from, 0, 0, 1, UINT32_MAX) : 0;
        ranges += check_range(core, &from);
        hart_code_free(code);
    }
    system_free(system);
    ck_assert_uint_gt(ranges, PROGRAMS / 3);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, every_value_in_the_range_goes_the_same_way, 0, 2);
}
