/* Each instruction's sub-unit, the fields that it has, and the function that executes it. */
#include "arch/tensix/data/sfpu/unit.h"

enum { HAS_B = 1, HAS_C = 2, HIGH_FIELDS = 4, ONLY_BLACKHOLE = 8 };
/* What Blackhole's stalling logic takes it to read, which is not always what it does (SFPMAD.md). */
enum { SEES_A = 1, SEES_B = 2, SEES_C = 4, SEES_D = 8, SEES_ALL = 16 };

#define AT(opcode) [(opcode)-SFPLOAD]

static const struct operation {
    sfpu_execute *execute;
    uint8_t sub_unit, form, sees;
} operations[SFPU_OPCODES_END - SFPLOAD] = {
    AT(SFPLOAD) = {sfpu_load, SUB_UNIT_LOAD, HIGH_FIELDS},
    AT(SFPLOADI) = {sfpu_loadi, SUB_UNIT_LOAD, HIGH_FIELDS},
    AT(SFPLOADMACRO) = {sfpu_load, SUB_UNIT_LOAD, HIGH_FIELDS},
    AT(SFPNOP) = {NULL, SUB_UNIT_LOAD},
    AT(SFPSTORE) = {sfpu_store, SUB_UNIT_STORE, HIGH_FIELDS, SEES_D},

    AT(SFPMAD) = {sfpu_mad, SUB_UNIT_MAD, HAS_B | HAS_C, SEES_A | SEES_B | SEES_C},
    AT(SFPADD) = {sfpu_mad, SUB_UNIT_MAD, HAS_B | HAS_C, SEES_A | SEES_B | SEES_C},
    AT(SFPMUL) = {sfpu_mad, SUB_UNIT_MAD, HAS_B | HAS_C, SEES_A | SEES_B | SEES_C},
    AT(SFPMUL24) = {sfpu_mul24, SUB_UNIT_MAD, HAS_B | HAS_C | ONLY_BLACKHOLE, SEES_A | SEES_B | SEES_C},
    AT(SFPMULI) = {sfpu_muli, SUB_UNIT_MAD, 0, SEES_D},
    AT(SFPADDI) = {sfpu_addi, SUB_UNIT_MAD, 0, SEES_D},
    AT(SFPLUT) = {sfpu_lut, SUB_UNIT_MAD, HIGH_FIELDS, SEES_ALL},
    AT(SFPLUTFP32) = {sfpu_lutfp32, SUB_UNIT_MAD, 0, SEES_ALL},

    AT(SFPSTOCHRND) = {sfpu_stochrnd, SUB_UNIT_ROUND, HAS_B | HAS_C, SEES_B | SEES_C},
    AT(SFPSHFT2) = {sfpu_shft2, SUB_UNIT_ROUND, HAS_B | HAS_C, SEES_C | SEES_D},

    AT(SFPABS) = {sfpu_abs, SUB_UNIT_SIMPLE, HAS_C, SEES_C},
    AT(SFPAND) = {sfpu_bitwise, SUB_UNIT_SIMPLE, HAS_C, SEES_C | SEES_D},
    AT(SFPOR) = {sfpu_bitwise, SUB_UNIT_SIMPLE, HAS_C, SEES_C | SEES_D},
    AT(SFPXOR) = {sfpu_bitwise, SUB_UNIT_SIMPLE, HAS_C, SEES_C | SEES_D},
    AT(SFPNOT) = {sfpu_not, SUB_UNIT_SIMPLE, HAS_C, SEES_C},
    AT(SFPIADD) = {sfpu_iadd, SUB_UNIT_SIMPLE, HAS_C, SEES_C},
    AT(SFPSHFT) = {sfpu_shft, SUB_UNIT_SIMPLE, HAS_C, SEES_C},
    AT(SFPLZ) = {sfpu_lz, SUB_UNIT_SIMPLE, HAS_C, SEES_C},
    AT(SFPMOV) = {sfpu_mov, SUB_UNIT_SIMPLE, HAS_C, SEES_C},
    AT(SFPEXEXP) = {sfpu_exexp, SUB_UNIT_SIMPLE, HAS_C, SEES_C},
    AT(SFPEXMAN) = {sfpu_exman, SUB_UNIT_SIMPLE, HAS_C, SEES_C},
    AT(SFPSETEXP) = {sfpu_set_field, SUB_UNIT_SIMPLE, HAS_C, SEES_C | SEES_D},
    AT(SFPSETMAN) = {sfpu_set_field, SUB_UNIT_SIMPLE, HAS_C, SEES_C | SEES_D},
    AT(SFPSETSGN) = {sfpu_set_field, SUB_UNIT_SIMPLE, HAS_C, SEES_C | SEES_D},
    AT(SFPDIVP2) = {sfpu_divp2, SUB_UNIT_SIMPLE, HAS_C, SEES_C},
    AT(SFPCAST) = {sfpu_cast, SUB_UNIT_SIMPLE, HAS_C, SEES_C},
    AT(SFPARECIP) = {sfpu_arecip, SUB_UNIT_SIMPLE, HAS_B | HAS_C | ONLY_BLACKHOLE, SEES_B | SEES_C},
    AT(SFPSWAP) = {sfpu_swap, SUB_UNIT_SIMPLE, HAS_C, SEES_C | SEES_D},
    AT(SFPTRANSP) = {sfpu_transp, SUB_UNIT_SIMPLE, 0, SEES_ALL},
    AT(SFPCONFIG) = {sfpu_config, SUB_UNIT_SIMPLE},
    AT(SFPSETCC) = {sfpu_setcc, SUB_UNIT_SIMPLE, HAS_C, SEES_C},
    AT(SFPGT) = {sfpu_compare, SUB_UNIT_SIMPLE, HAS_C | ONLY_BLACKHOLE, SEES_C | SEES_D},
    AT(SFPLE) = {sfpu_compare, SUB_UNIT_SIMPLE, HAS_C | ONLY_BLACKHOLE, SEES_C | SEES_D},
    AT(SFPENCC) = {sfpu_encc, SUB_UNIT_SIMPLE},
    AT(SFPCOMPC) = {sfpu_compc, SUB_UNIT_SIMPLE},
    AT(SFPPUSHC) = {sfpu_pushc, SUB_UNIT_SIMPLE},
    AT(SFPPOPC) = {sfpu_popc, SUB_UNIT_SIMPLE},
};

enum sub_unit sfpu_sub_unit(const struct sfpu *sfpu, uint32_t opcode)
{
    const bool exists = opcode >= SFPLOAD && opcode < SFPU_OPCODES_END &&
                        (sfpu->is_blackhole || !(operations[opcode - SFPLOAD].form & ONLY_BLACKHOLE));
    return exists ? operations[opcode - SFPLOAD].sub_unit : SUB_UNITS;
}

struct instruction sfpu_decode(const struct sfpu *sfpu, uint32_t word, uint32_t address)
{
    const uint32_t opcode = word >> 24, form = operations[opcode - SFPLOAD].form;
    const uint32_t mode = bits_at(word, form & HIGH_FIELDS ? 16 : 0, 4);
    const uint32_t field = bits_at(word, form & HIGH_FIELDS ? 20 : 4, 4);
    const uint32_t d = opcode == SFPLOADMACRO ? (address & 1) << 2 | (field & 3) : field;
    const bool has_b = (form & HAS_B) || (sfpu->is_blackhole && (opcode == SFPAND || opcode == SFPOR) && (mode & 1));
    return (struct instruction){
        .word = word,
        .address = (uint16_t)address,
        .opcode = (uint8_t)opcode,
        .mode = (uint8_t)mode,
        .a = (uint8_t)bits_at(word, 16, 4),
        .b = (uint8_t)(has_b ? bits_at(word, 12, 4) : d),
        .c = (uint8_t)(form & HAS_C ? bits_at(word, 8, 4) : d),
        .d = (uint8_t)d,
        .target = (uint8_t)d,
    };
}

uint32_t sfpu_reads_seen(const struct instruction *instruction)
{
    enum { INDIRECT = 4 | 8, FIRST_ROTATION = 2, FIRST_BIT_SHIFT = 5 };
    const struct operation *operation = &operations[instruction->opcode - SFPLOAD];
    const uint32_t mode = instruction->mode;
    uint32_t sees = operation->sees;
    if (operation->sub_unit == SUB_UNIT_MAD && (mode & INDIRECT)) {
        sees = SEES_ALL;
    } else if (instruction->opcode == SFPSHFT2 && mode < FIRST_BIT_SHIFT) {
        sees = mode < FIRST_ROTATION ? SEES_ALL : 0;
    } else if (instruction->opcode == SFPSWAP && mode != 0) {
        sees = 0;
    }
    return (sees & SEES_ALL ? UINT32_MAX : 0) | (sees & SEES_A ? 1U << instruction->a : 0) |
           (sees & SEES_B ? 1U << instruction->b : 0) | (sees & SEES_C ? 1U << instruction->c : 0) |
           (sees & SEES_D ? 1U << instruction->d : 0);
}

void step_start(struct step *step, struct tensix *tensix, struct sfpu *sfpu)
{
    struct pipeline *pipeline = &sfpu->pipeline;
    step->tensix = tensix;
    step->sfpu = sfpu;
    step->enabled = sfpu->enabled;
    step->results = &pipeline->writes[pipeline->cycle % 2];
    step->late_results = &pipeline->writes[(pipeline->cycle + 1) % 2];
    for (size_t lreg = 0; lreg < LREGS; lreg++) {
        step->lregs[lreg] = &sfpu->lregs[lreg];
    }
}

void step_run(struct step *step)
{
    sfpu_execute *execute = operations[step->instruction.opcode - SFPLOAD].execute;
    if (execute != NULL) {
        execute(step);
    }
}
