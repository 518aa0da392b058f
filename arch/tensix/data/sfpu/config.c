/* The programmable constants, LaneConfig and LoadMacroConfig: SFPCONFIG.md, and the mode of SFPMOV that reads them. */
#include "arch/tensix/data/sfpu/unit.h"

enum { IMMEDIATE_IS_VALUE = 1, OPERATION = 6, IMMEDIATE_IS_LANE_MASK = 8 };
enum { REPLACE = 0, OR = 2, AND = 4, XOR = 6 };
enum { THE_PRNG = 9, THE_LANE_CONFIG = 15, MISC_BITS = 12 };

/* Every row follows the first, in its value and in whether it is written. The row mask has no say. */
static struct write broadcast(const struct step *step, bool takes_immediate, uint32_t immediate)
{
    const struct flags *flags = &step->sfpu->flags;
    struct write write = {.lreg = step->instruction.d};
    FOR_LANES (i) {
        const uint32_t column = i % ROW_LANES;
        const bool masked_out =
            (step->instruction.mode & IMMEDIATE_IS_LANE_MASK) && !bit_at(step->instruction.word, 8 + 2 * column);
        if (!masked_out) {
            write.lanes.set |= !flags->in_use || lane_in(flags->lanes.set, column) ? lane_bits[i] : 0;
            write.lanes.unknown_flags[i] = flags->in_use ? flags->lanes.unknown_flags[column] : 0;
        }
        write.value.bits[i] = takes_immediate ? immediate : step->lregs[0]->bits[column];
        write.value.unknown_flags[i] = takes_immediate ? 0 : step->lregs[0]->unknown_flags[column];
    }
    return write;
}

/* Only the low `bits` change. */
static void modify(struct vector *config, uint32_t operation, uint32_t bits, struct write *write)
{
    FOR_LANES (i) {
        const uint32_t old = config->bits[i], given = write->value.bits[i];
        const uint32_t value = operation == OR    ? old | given
                               : operation == AND ? old & given
                               : operation == XOR ? old ^ given
                                                  : given;
        write->value.bits[i] = old >> bits << bits | bits_at(value, 0, bits);
        write->value.unknown_flags[i] |= operation == REPLACE ? 0 : config->unknown_flags[i];
    }
    vector_write(config, write);
}

void sfpu_config(struct step *step)
{
    /* What LRegs 11 to 14 get in place of the immediate. */
    static const float defaults[] = {-1.0F, 1.0F / 512, -0.67487759F, -0.34484843F};
    struct sfpu *sfpu = step->sfpu;
    const uint32_t mode = step->instruction.mode, which = step->instruction.d;
    const bool is_constant = which >= LREG_MINUS_ONE && which < THE_LANE_CONFIG;
    const bool takes_immediate = (mode & IMMEDIATE_IS_VALUE) && which >= MACRO_SEQUENCES;
    struct write write =
        broadcast(step, takes_immediate,
                  is_constant ? bits_of(defaults[which - LREG_MINUS_ONE]) : bits_at(step->instruction.word, 8, 16));
    if (is_constant) {
        vector_write(&sfpu->lregs[which], &write);
    } else if (which < MACRO_MISC) {
        vector_write(&sfpu->macro_config[which], &write);
    } else if (which == MACRO_MISC) {
        modify(&sfpu->macro_config[which], mode & OPERATION, MISC_BITS, &write);
    } else if (which == THE_LANE_CONFIG) {
        modify(&sfpu->lane_config, mode & OPERATION, takes_immediate ? 16 : LANE_CONFIG_BITS, &write);
        for (uint32_t bit = 0; bit < LANE_CONFIG_BITS; bit++) {
            sfpu->configured[bit] = lanes_nonzero(sfpu->lane_config.bits, 1U << bit);
        }
        sfpu_update_enabled(sfpu);
    }
}

void sfpu_read_config(const struct step *step, struct vector *into)
{
    struct sfpu *sfpu = step->sfpu;
    const uint32_t which = step->instruction.c;
    if (which == THE_PRNG) {
        sfpu_draw(sfpu, into);
    } else {
        *into = which < MACRO_WORDS        ? sfpu->macro_config[which]
                : which == THE_LANE_CONFIG ? sfpu->lane_config
                                           : sfpu->lregs[LREG_ZERO];
    }
}

uint32_t sfpu_blocked_columns(const struct tensix *tensix)
{
    const struct sfpu *sfpu = tensix->values->sfpu;
    uint32_t columns = 0;
    if (sfpu->started && (sfpu->configured[BLOCK_DEST_MOV] | sfpu->configured[BLOCK_DEST_MOV + 1]) != 0) {
        FOR_COLUMNS (i) {
            columns |= (uint32_t)bit_at(sfpu->configured[BLOCK_DEST_MOV + i % 2], i / 2) << i;
        }
    }
    return columns;
}
