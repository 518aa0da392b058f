/* The LRegs and the state that the firmware leaves in them, and how a result reaches the lanes that are enabled. */
#include <assert.h>

#include "arch/tensix/data/sfpu/sfpi.h"
#include "base/memory.h"

#define EIGHT_BITS(first)                                                                                              \
    1U << (first), 2U << (first), 4U << (first), 8U << (first), 16U << (first), 32U << (first), 64U << (first),        \
        128U << (first)

/* Looking a lane's bit up vectorises, where shifting for it does not. */
const uint32_t lane_bits[LANES] = {EIGHT_BITS(0), EIGHT_BITS(8), EIGHT_BITS(16), EIGHT_BITS(24)};

struct sfpu *sfpu_new(void)
{
    return memory_new(1, sizeof(struct sfpu));
}

void sfpu_free(struct sfpu *sfpu)
{
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        free(sfpu->sfpi[thread]);
    }
    free(sfpu);
}

void sfpu_copy(struct sfpu *to, const struct sfpu *from)
{
    struct sfpi *own[THREAD_COUNT];
    memcpy(own, to->sfpi, sizeof own);
    *to = *from;
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        if (from->sfpi[thread] != NULL) {
            to->sfpi[thread] = own[thread] != NULL ? own[thread] : memory_new(1, sizeof *own[thread]);
            *to->sfpi[thread] = *from->sfpi[thread];
            to->batching = from->batching == from->sfpi[thread] ? to->sfpi[thread] : to->batching;
        } else {
            free(own[thread]);
        }
    }
}

void sfpu_reset(struct sfpu *sfpu)
{
    sfpu->started = false;
}

void vector_fill(struct vector *vector, uint32_t bits, uint8_t unknown_flags)
{
    FOR_LANES (i) {
        vector->bits[i] = bits;
    }
    memset(vector->unknown_flags, unknown_flags, LANES);
}

/* tt-metal's firmware turns the flags on, puts -1 in LReg 11 and seeds the PRNG with zero. The other LRegs hold what
 * some earlier kernel left. */
NEVER_INLINE void start(struct sfpu *sfpu, enum chip chip)
{
    memory_zero(sfpu, offsetof(struct sfpu, sfpi));
    sfpu->started = true;
    sfpu->is_blackhole = chip == CHIP_BLACKHOLE;
    for (size_t lreg = 0; lreg < LREGS; lreg++) {
        vector_fill(&sfpu->lregs[lreg], 0, UNKNOWN_UNWRITTEN);
    }
    memset(sfpu->half_unknown, UNKNOWN_UNWRITTEN, sizeof sfpu->half_unknown);
    vector_fill(&sfpu->lregs[LREGS_WRITABLE], bits_of(0.8373F), 0);
    vector_fill(&sfpu->lregs[LREG_ZERO], 0, 0);
    vector_fill(&sfpu->lregs[LREG_ONE], FLOAT_ONE, 0);
    vector_fill(&sfpu->lregs[LREG_MINUS_ONE], SIGN_BIT | FLOAT_ONE, 0);
    vector_fill(&sfpu->lregs[LREG_LANE_IDS], 0, 0);
    FOR_LANES (i) {
        sfpu->lregs[LREG_LANE_IDS].bits[i] = 2 * (uint32_t)i;
    }
    vector_fill(&sfpu->last_rotated, 0, UNKNOWN_UNWRITTEN);
    sfpu->flags = (struct flags){{ALL_LANES}, true};
    sfpu_update_enabled(sfpu);
    sfpu_spread_seed(sfpu, 0);
    sfpu->batching = NULL;
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        if (sfpu->sfpi[thread] != NULL) {
            sfpi_reset(sfpu->sfpi[thread]);
        }
    }
}

struct sfpu *sfpu_of(struct tensix *tensix)
{
    struct sfpu *sfpu = tensix->values->sfpu;
    if (RARELY(!sfpu->started)) {
        start(sfpu, tensix->chip->chip);
    }
    return sfpu;
}

void sfpu_update_enabled(struct sfpu *sfpu)
{
    sfpu->enabled = sfpu->flags.in_use ? sfpu->flags.lanes : (struct lanes){ALL_LANES};
    for (uint32_t row = 0; row < LANE_ROWS; row++) {
        sfpu->enabled.set &= ~(sfpu->configured[ROW_MASK + row] & 0xFFU << ROW_LANES * row);
    }
    unknown_flags_add(sfpu->enabled.unknown_flags, sfpu->lane_config.unknown_flags);
}

/* A lane that may or may not be enabled is unknown either way. */
static void write_unknown(uint8_t *restrict unknown_flags, const struct write *restrict write)
{
    if (write->lanes.set == ALL_LANES) {
        memcpy(unknown_flags, write->value.unknown_flags, LANES);
    } else {
        const uint32_t set = write->lanes.set;
        FOR_LANES (i) {
            const uint8_t old = unknown_flags[i], written = write->value.unknown_flags[i];
            unknown_flags[i] = lane_in(set, i) ? written : old;
        }
    }
    unknown_flags_add(unknown_flags, write->lanes.unknown_flags);
}

static void write_bits(uint32_t *restrict bits, const struct write *restrict write)
{
    const uint32_t set = write->lanes.set, written = ~write->kept_bits;
    if ((set & written) == UINT32_MAX) {
        memcpy(bits, write->value.bits, sizeof write->value.bits);
        return;
    }
    FOR_LANES (i) {
        bits[i] ^= (bits[i] ^ write->value.bits[i]) & -(uint32_t)lane_in(set, i) & written;
    }
}

void vector_write(struct vector *vector, const struct write *write)
{
    write_bits(vector->bits, write);
    write_unknown(vector->unknown_flags, write);
}

/* Each half has unknown flags of its own, since a constant is loaded in two. */
void lreg_write(struct sfpu *sfpu, const struct write *write)
{
    struct vector *lreg = &sfpu->lregs[write->lreg];
    uint8_t(*halves)[LANES] = sfpu->half_unknown[write->lreg];
    write_bits(lreg->bits, write);
    for (uint32_t half = 0; half < 2; half++) {
        if (!bit_at(write->kept_bits, 16 * half)) {
            write_unknown(halves[half], write);
        }
    }
    memcpy(lreg->unknown_flags, halves[0], LANES);
    unknown_flags_add(lreg->unknown_flags, halves[1]);
}

struct write *step_write(const struct step *step, struct writes *writes, uint32_t lreg)
{
    assert(writes->count < COUNT_OF(writes->list));
    struct write *write = &writes->list[writes->count];
    writes->count += lreg < LREGS_WRITABLE || lreg == LREG_BONUS;
    write->lreg = lreg;
    write->kept_bits = 0;
    write->lanes = step->enabled;
    memset(write->value.unknown_flags, 0, LANES);
    return write;
}

struct vector *step_result(const struct step *step, const struct vector *x, const struct vector *y)
{
    struct vector *result = &step_write(step, step->results, step->instruction.target)->value;
    unknown_flags_add(result->unknown_flags, x->unknown_flags);
    unknown_flags_add(result->unknown_flags, y->unknown_flags);
    return result;
}
