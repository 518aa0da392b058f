/* The lane flags and their stack (VectorUnit.md, SFPSETCC.md and its siblings, SFPGT.md, SFPLE.md). Only the simple
 * sub-unit changes them, and it runs last in a cycle, so these change them at once. */
#include "arch/tensix/data/sfpu/unit.h"

enum { LAST_BOOLEAN_MODE = 12, INVERT, SET_ALL, CLEAR_ALL };
enum { BOOLEAN_AND = 3, BOOLEAN_OR, BOOLEAN_ONLY_SECOND = 7 };

void step_set_flags(const struct step *step, uint32_t set, const uint8_t unknown_flags[LANES])
{
    struct lanes *flags = &step->sfpu->flags.lanes;
    const uint32_t enabled = step->enabled.set;
    flags->set ^= (flags->set ^ set) & enabled;
    if (unknown_flags_any(unknown_flags) || unknown_flags_any(flags->unknown_flags)) {
        FOR_LANES (i) {
            flags->unknown_flags[i] = lane_in(enabled, i) ? unknown_flags[i] : flags->unknown_flags[i];
        }
    }
    unknown_flags_add(flags->unknown_flags, step->enabled.unknown_flags);
    sfpu_update_enabled(step->sfpu);
}

void sfpu_setcc(struct step *step)
{
    enum { FROM_IMMEDIATE = 1, TESTS_ZERO = 2, INVERTS = 4, CLEARS = 8 };
    const uint32_t mode = step->instruction.mode;
    const struct vector *c = step->lregs[step->instruction.c];
    if (!step->sfpu->flags.in_use || (mode & (FROM_IMMEDIATE | CLEARS))) {
        const bool sets = step->sfpu->flags.in_use && !(mode & CLEARS) && bit_at(step->instruction.word, 12);
        step_set_flags(step, sets ? ALL_LANES : 0, step->lregs[LREG_ZERO]->unknown_flags);
        return;
    }
    const uint32_t set = mode & TESTS_ZERO ? lanes_nonzero(c->bits, UINT32_MAX) : lanes_negative(c->bits);
    step_set_flags(step, mode & INVERTS ? ~set : set, c->unknown_flags);
}

void sfpu_encc(struct step *step)
{
    enum { TOGGLES_USE = 1, USE_FROM_IMMEDIATE = 2, FLAGS_FROM_IMMEDIATE = 8 };
    const uint32_t mode = step->instruction.mode, word = step->instruction.word;
    struct flags *flags = &step->sfpu->flags;
    flags->in_use = mode & USE_FROM_IMMEDIATE ? bit_at(word, 12) : flags->in_use != (mode & TOGGLES_USE);
    flags->lanes = (struct lanes){!(mode & FLAGS_FROM_IMMEDIATE) || bit_at(word, 13) ? ALL_LANES : 0};
    sfpu_update_enabled(step->sfpu);
}

static struct flags *stack_top(struct sfpu *sfpu)
{
    return &sfpu->stack[(sfpu->stack_depth - 1) % FLAG_STACK_DEPTH];
}

/* One of SFPPOPC's twelve functions of two flags. A lane is known if what is known of the two decides it. */
static struct lanes combined(uint32_t mode, const struct lanes *first, const struct lanes *second)
{
    /* Bit 2 * first + second of each is the result. */
    static const uint8_t truth_tables[LAST_BOOLEAN_MODE + 1] = {0,   0xA, 0x5, 0x8, 0xE, 0x4, 0xD,
                                                                0x2, 0xB, 0x1, 0x7, 0x6, 0x9};
    const uint32_t table = truth_tables[mode];
    struct lanes result = {0};
    for (uint32_t row = 0; row < 4; row++) {
        if (bit_at(table, row)) {
            result.set |= (row & 2 ? first->set : ~first->set) & (row & 1 ? second->set : ~second->set);
        }
    }
    const bool any_unknown = unknown_flags_any(first->unknown_flags) || unknown_flags_any(second->unknown_flags);
    for (size_t i = 0; any_unknown && i < LANES; i++) {
        const uint32_t possible = (first->unknown_flags[i]  ? 0xFU
                                   : lane_in(first->set, i) ? 0xCU
                                                            : 0x3U) &
                                  (second->unknown_flags[i]  ? 0xFU
                                   : lane_in(second->set, i) ? 0xAU
                                                             : 0x5U);
        if ((table & possible) != 0 && (table & possible) != possible) {
            result.unknown_flags[i] = first->unknown_flags[i] | second->unknown_flags[i];
        }
    }
    return result;
}

void sfpu_compc(struct step *step)
{
    struct sfpu *sfpu = step->sfpu;
    const struct flags outer = sfpu->stack_depth > 0 ? *stack_top(sfpu) : (struct flags){{ALL_LANES}, true};
    sfpu->flags.lanes = outer.in_use && sfpu->flags.in_use
                            ? combined(BOOLEAN_ONLY_SECOND, &sfpu->flags.lanes, &outer.lanes)
                            : (struct lanes){0};
    sfpu_update_enabled(sfpu);
}

/* The modes that SFPPUSHC and SFPPOPC share, other than INVERT. */
static void update(struct flags *flags, uint32_t mode, const struct flags *other)
{
    *flags = mode <= LAST_BOOLEAN_MODE ? (struct flags){combined(mode, &flags->lanes, &other->lanes), other->in_use}
                                       : (struct flags){{mode == SET_ALL ? ALL_LANES : 0}, true};
}

/* The control model reports a push on a full stack, or a pop from an empty one. The flags are unknown after either. */
void sfpu_pushc(struct step *step)
{
    struct sfpu *sfpu = step->sfpu;
    const uint32_t mode = step->instruction.mode;
    if (mode == 0 ? sfpu->stack_depth == FLAG_STACK_DEPTH : sfpu->stack_depth == 0 || !sfpu->is_blackhole) {
        unknown_flags_add_to_all(sfpu->flags.lanes.unknown_flags, UNKNOWN_UNDESCRIBED);
        unknown_flags_add_to_all(stack_top(sfpu)->lanes.unknown_flags, UNKNOWN_UNDESCRIBED);
    } else if (mode == 0) {
        sfpu->stack[sfpu->stack_depth++] = sfpu->flags;
    } else if (mode == INVERT) {
        sfpu->flags.lanes.set ^= ALL_LANES;
        *stack_top(sfpu) = sfpu->flags;
    } else {
        update(stack_top(sfpu), mode, &sfpu->flags);
    }
    sfpu_update_enabled(sfpu);
}

void sfpu_popc(struct step *step)
{
    struct sfpu *sfpu = step->sfpu;
    const uint32_t mode = step->instruction.mode;
    const struct flags top = sfpu->stack_depth > 0 ? *stack_top(sfpu) : (struct flags){0};
    if (mode == 0 && sfpu->stack_depth == 0) {
        sfpu->flags.in_use = true;
        unknown_flags_add_to_all(sfpu->flags.lanes.unknown_flags, UNKNOWN_UNDESCRIBED);
    } else if (mode == 0) {
        sfpu->flags = top;
        sfpu->stack_depth--;
    } else if (mode == INVERT) {
        sfpu->flags.lanes.set ^= ALL_LANES;
    } else {
        update(&sfpu->flags, mode, &top);
    }
    /* An erratum. */
    if (mode != 0 && sfpu->stack_depth == FLAG_STACK_DEPTH && !sfpu->is_blackhole) {
        sfpu->stack[0] = top;
    }
    sfpu_update_enabled(sfpu);
}

uint32_t lanes_less(const struct vector *x, const struct vector *y)
{
    uint32_t set = 0;
    FOR_LANES (i) {
        /* Two negative numbers are in the reverse order of their bits. */
        const int32_t left = (int32_t)x->bits[i], right = (int32_t)y->bits[i], reverses = (left & right) >> 31;
        set |= -(uint32_t)((left ^ reverses) < (right ^ reverses)) & lane_bits[i];
    }
    return set;
}

/* SFPGT and SFPLE. */
void sfpu_compare(struct step *step)
{
    enum { SETS_FLAGS = 1, CHANGES_STACK = 2, WITH_OR = 4, SETS_VD = 8 };
    const uint32_t mode = step->instruction.mode;
    const struct vector *b = step->lregs[step->instruction.b], *c = step->lregs[step->instruction.c];
    struct lanes holds = {lanes_less(c, b) ^ (step->instruction.opcode == SFPLE ? ALL_LANES : 0)};
    unknown_flags_add(holds.unknown_flags, b->unknown_flags);
    unknown_flags_add(holds.unknown_flags, c->unknown_flags);
    if (mode & SETS_VD) {
        struct vector *result = step_result(step, b, c);
        FOR_LANES (i) {
            result->bits[i] = -(uint32_t)lane_in(holds.set, i);
        }
    }
    if (mode & SETS_FLAGS) {
        step_set_flags(step, holds.set, holds.unknown_flags);
    }
    if ((mode & CHANGES_STACK) && step->sfpu->stack_depth > 0) {
        struct lanes *top = &stack_top(step->sfpu)->lanes;
        *top = combined(mode & WITH_OR ? BOOLEAN_OR : BOOLEAN_AND, top, &holds);
    }
}
