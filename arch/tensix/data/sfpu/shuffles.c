/* The instructions that move values between lanes or between LRegs (SFPTRANSP.md, SFPSHFT2.md, SFPSWAP.md). The lanes
 * are four rows of eight. */
#include "arch/tensix/data/sfpu/unit.h"

enum { GROUP_LREGS = 4 };

static void copy_lanes(struct vector *to, size_t to_lane, const struct vector *from, size_t from_lane, size_t count)
{
    memcpy(&to->bits[to_lane], &from->bits[from_lane], count * sizeof *to->bits);
    memcpy(&to->unknown_flags[to_lane], &from->unknown_flags[from_lane], count);
}

/* In each group of four LRegs, row r of the nth changes places with row n of the rth. */
void sfpu_transp(struct step *step)
{
    for (uint32_t lreg = 0; lreg < LREGS_WRITABLE; lreg++) {
        const size_t place = lreg % GROUP_LREGS;
        struct vector *result = &step_write(step, step->results, lreg)->value;
        for (size_t row = 0; row < LANE_ROWS; row++) {
            copy_lanes(result, ROW_LANES * row, step->lregs[lreg - place + row], ROW_LANES * place, ROW_LANES);
        }
    }
}

/* Each row moves right by a lane, and takes its first from the end of that row of `fill`. */
static void shift_rows(struct vector *to, const struct vector *from, const struct vector *fill)
{
    for (size_t first = 0; first < LANES; first += ROW_LANES) {
        copy_lanes(to, first + 1, from, first, ROW_LANES - 1);
        copy_lanes(to, first, fill, first + ROW_LANES - 1, 1);
    }
}

/* LRegs 1 to 3 move down by one. Returns what is to be the new LReg 3, which starts as zeros. */
static struct vector *move_down(const struct step *step, struct writes *writes)
{
    for (uint32_t lreg = 0; lreg < GROUP_LREGS - 1; lreg++) {
        step_write(step, writes, lreg)->value = *step->lregs[lreg + 1];
    }
    struct vector *last = &step_write(step, writes, GROUP_LREGS - 1)->value;
    vector_fill(last, 0, 0);
    return last;
}

void sfpu_shft2(struct step *step)
{
    enum { COPY4, CHAINED_COPY4, ROTATE_AND_COPY4, ROTATE, SHIFT_LANES, SHIFT_BY_LREG, SHIFT_BY_IMMEDIATE };
    struct sfpu *sfpu = step->sfpu;
    const uint32_t mode = step->instruction.mode, target = step->instruction.target;
    const struct vector *b = step->lregs[step->instruction.b], *c = step->lregs[step->instruction.c];
    if (mode == COPY4) {
        move_down(step, step->results);
    } else if (mode == CHAINED_COPY4) {
        copy_lanes(move_down(step, step->results), 0, step->lregs[0], ROW_LANES, LANES - ROW_LANES);
    } else if (mode == ROTATE_AND_COPY4 || mode == ROTATE) {
        struct writes *late = step->late_results;
        shift_rows(mode == ROTATE ? &step_write(step, late, target)->value : move_down(step, late), c, c);
        sfpu->last_rotated = *c;
    } else if (mode == SHIFT_LANES) {
        /* An erratum of Wormhole's fills the gap from the last rotation. */
        shift_rows(&step_write(step, step->late_results, target)->value, c,
                   sfpu->is_blackhole ? step->lregs[LREG_ZERO] : &sfpu->last_rotated);
    } else {
        unknown_flags_add_to_all(step->enabled.unknown_flags,
                                 mode > SHIFT_BY_IMMEDIATE && !sfpu->is_blackhole ? UNKNOWN_UNDESCRIBED : 0);
        sfpu_shift(step, b, mode == SHIFT_BY_IMMEDIATE ? NULL : c, false);
    }
}

static struct lanes lanes_out_of_order(const struct step *step)
{
    /* For each mode, the rows in which VD is to get the lesser value. */
    static const uint8_t lesser_rows[16] = {0, 0xF, 0x3, 0x5, 0x9, 0x1, 0x2, 0x4, 0x8};
    const struct vector *b = step->lregs[step->instruction.b], *c = step->lregs[step->instruction.c];
    struct lanes exchanged = {lanes_less(c, b)};
    /* Which way equal values go shows only in their indices. */
    exchanged.set |= ~lanes_less(b, c) & lanes_negative(c->bits);
    for (uint32_t row = 0; row < LANE_ROWS; row++) {
        exchanged.set ^= bit_at(lesser_rows[step->instruction.mode], row) ? 0 : 0xFFU << ROW_LANES * row;
    }
    exchanged.set ^= step->sfpu->configured[EXCHANGE_SRCB_SRCC];
    unknown_flags_add(exchanged.unknown_flags, b->unknown_flags);
    unknown_flags_add(exchanged.unknown_flags, c->unknown_flags);
    return exchanged;
}

void sfpu_swap(struct step *step)
{
    const struct lanes exchanged = step->instruction.mode == 0 ? (struct lanes){ALL_LANES} : lanes_out_of_order(step);
    step->sfpu->pipeline.swap = (struct swap){step->instruction, step->enabled, exchanged};
}

/* Writes `own` to these lanes of the LReg, or `other` where the two change places. */
static void write_side(const struct step *step, uint32_t lreg, uint32_t lanes, uint32_t own, uint32_t other)
{
    if (lanes != 0) {
        const struct write exchange = {*step->lregs[other], step->sfpu->pipeline.swap.exchanged};
        struct write *write = step_write(step, step->results, lreg);
        write->lanes.set &= lanes;
        write->value = *step->lregs[own];
        vector_write(&write->value, &exchange);
    }
}

/* In a lane that tracks indices, the upper four LRegs only follow the lower four. VC is written last, and so wins where
 * a macro has made it the same as VD. */
void sfpu_finish_swap(struct step *step)
{
    struct swap *swap = &step->sfpu->pipeline.swap;
    const struct instruction in = swap->instruction;
    const uint32_t indexed = step->sfpu->configured[ENABLE_DEST_INDEX];
    const uint32_t b_index = GROUP_LREGS + in.b % GROUP_LREGS, c_index = GROUP_LREGS + in.c % GROUP_LREGS;
    step->enabled = swap->enabled;
    write_side(step, in.target, in.d < GROUP_LREGS ? ALL_LANES : ~indexed, in.b, in.c);
    write_side(step, in.c, in.c < GROUP_LREGS ? ALL_LANES : ~indexed, in.c, in.b);
    write_side(step, GROUP_LREGS + in.d % GROUP_LREGS, in.d < LREGS_WRITABLE ? indexed : 0, b_index, c_index);
    write_side(step, c_index, indexed, c_index, b_index);
    swap->instruction.opcode = 0;
}
