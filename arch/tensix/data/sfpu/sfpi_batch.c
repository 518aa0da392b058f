/* Where Tenstorrent's compiler decides values (docs/sfpu.md). It fuses a product into a sum only if nothing else uses
 * the product, and that is not known when the sum comes. So operations are put off until something could notice, which
 * is mostly a store to Dest, and then combined by their counts of uses and run.
 *
 * An SFPMUL, SFPADD or SFPMAD here has the inputs a, b and c of a * b + c. A negation is an SFPMOV of its only input.
 */
#include "arch/tensix/data/sfpu/sfpi.h"

enum { NEGATE_PRODUCT = 1, NEGATE_ADDEND = 2, NEGATE = 1, MODE_BITS = 0xF };

static uint32_t opcode_of(const struct sfpi_operation *operation)
{
    return operation->word >> 24;
}

static bool is_arithmetic(const struct sfpi_operation *operation)
{
    return opcode_of(operation) >= SFPMAD && opcode_of(operation) <= SFPMUL;
}

static bool is_negation(const struct sfpi_operation *operation)
{
    return operation->word == ((uint32_t)SFPMOV << 24 | NEGATE);
}

static const struct vector *value_at(const struct sfpu *sfpu, const struct sfpi *sfpi, uint32_t value)
{
    return value >= LREGS_WRITABLE && value < SFPI_FIRST_VALUE ? &sfpu->lregs[value] : &sfpi->values[value];
}

/* An operation computes all lanes, unless it merges or has no output. What it writes beyond its outputs goes to the
 * real LRegs only if it has none. */
static void run(struct tensix *tensix, struct sfpu *sfpu, struct sfpi *sfpi, const struct sfpi_operation *operation,
                uint32_t address)
{
    struct writes writes;
    struct step step;
    writes.count = 0;
    step_start(&step, tensix, sfpu);
    step.instruction = sfpu_decode(sfpu, operation->word, address);
    step.results = step.late_results = &writes;
    for (size_t i = 0; i < operation->input_count; i++) {
        step.lregs[i] = value_at(sfpu, sfpi, operation->inputs[i]);
    }
    if (operation->output_count > 0 && !operation->merges) {
        step.enabled = (struct lanes){ALL_LANES};
    }
    step_run(&step);
    if (opcode_of(operation) == SFPSWAP) {
        sfpu_finish_swap(&step);
    }
    for (size_t i = 0; i < operation->output_count; i++) {
        if (operation->merges) {
            sfpi->values[operation->outputs[i]] = *step.lregs[i];
        } else {
            vector_fill(&sfpi->values[operation->outputs[i]], 0, UNKNOWN_UNWRITTEN);
        }
    }
    for (const struct write *write = writes.list; write < writes.list + writes.count; write++) {
        if (write->lreg < operation->output_count) {
            vector_write(&sfpi->values[operation->outputs[write->lreg]], write);
        } else if (operation->output_count == 0) {
            lreg_write(sfpu, write);
        }
    }
}

/* NULL unless an operation of the batch makes the value, and only one uses it. */
static const struct sfpi_operation *sole_maker(const struct sfpi *sfpi, uint32_t value)
{
    const struct sfpi_use *use = &sfpi->uses[value];
    return use->maker != 0 && use->reads == 1 ? &sfpi->batch[use->maker - 1] : NULL;
}

static void rewrite(struct sfpi_operation *operation, uint32_t word, uint16_t a, uint16_t b, uint16_t c)
{
    operation->word = word;
    operation->input_count = 3;
    operation->inputs[0] = a;
    operation->inputs[1] = b;
    operation->inputs[2] = c;
}

/* A product with 1 or -1 is no product, so it neither flushes a denormal nor changes a NaN or a zero. */
static void fold_unit_factor(const struct sfpi *sfpi, struct sfpi_operation *product)
{
    for (size_t i = 0; i < 2 && opcode_of(product) == SFPMUL; i++) {
        const uint16_t factor = product->inputs[i];
        const uint32_t bits = sfpi->uses[factor].is_literal ? sfpi->values[factor].bits[0] : 0;
        if ((bits & ~SIGN_BIT) == FLOAT_ONE) {
            rewrite(product, (uint32_t)SFPMOV << 24 | (bits & SIGN_BIT ? NEGATE : 0), product->inputs[1 - i],
                    SFPI_UNSET, SFPI_UNSET);
        }
    }
}

/* Blackhole negates a result by negating its terms, so a product can still be fused after it. */
static void fold_negation(const struct sfpi *sfpi, struct sfpi_operation *negation)
{
    const struct sfpi_operation *maker = sole_maker(sfpi, negation->inputs[0]);
    if (maker != NULL && is_arithmetic(maker)) {
        rewrite(negation, maker->word ^ (opcode_of(maker) == SFPMUL ? NEGATE_PRODUCT : NEGATE_PRODUCT | NEGATE_ADDEND),
                maker->inputs[0], maker->inputs[1], maker->inputs[2]);
    }
}

/* Failing a product, Wormhole subtracts by multiplying with LReg 11, whatever that holds by now. */
static void fuse_sum(const struct sfpu *sfpu, const struct sfpi *sfpi, struct sfpi_operation *sum)
{
    const uint32_t word = (sum->word & 0xFFFFFF) | (uint32_t)SFPMAD << 24;
    const uint16_t terms[] = {sum->inputs[1], sum->inputs[2]};
    for (size_t i = 0; i < 2; i++) {
        const struct sfpi_operation *maker = sole_maker(sfpi, terms[i]);
        if (maker != NULL && opcode_of(maker) == SFPMUL) {
            rewrite(sum, word | (maker->word & MODE_BITS), maker->inputs[0], maker->inputs[1], terms[1 - i]);
            return;
        }
    }
    for (size_t i = 0; i < 2 && !sfpu->is_blackhole; i++) {
        const struct sfpi_operation *maker = sole_maker(sfpi, terms[i]);
        if (maker != NULL && is_negation(maker)) {
            rewrite(sum, word, maker->inputs[0], LREG_MINUS_ONE, terms[1 - i]);
            return;
        }
    }
}

/* A merge that nothing reads has been assigned over, and so uses nothing. */
static void discount_dead_merges(struct sfpi *sfpi)
{
    for (uint32_t at = sfpi->batch_count; at-- > 0;) {
        const struct sfpi_operation *operation = &sfpi->batch[at];
        if (operation->merges && sfpi->uses[operation->outputs[0]].reads == 0) {
            sfpi->uses[operation->inputs[0]].reads--;
            sfpi->uses[operation->inputs[1]].reads--;
        }
    }
}

void sfpi_flush(struct tensix *tensix, struct sfpu *sfpu)
{
    struct sfpi *sfpi = sfpu->batching;
    if (sfpi == NULL) {
        return;
    }
    discount_dead_merges(sfpi);
    for (uint32_t at = 0; at < sfpi->batch_count; at++) {
        struct sfpi_operation *operation = &sfpi->batch[at];
        fold_unit_factor(sfpi, operation);
        if (is_negation(operation) && sfpu->is_blackhole) {
            fold_negation(sfpi, operation);
        } else if (opcode_of(operation) == SFPADD) {
            fuse_sum(sfpu, sfpi, operation);
        }
        run(tensix, sfpu, sfpi, operation, 0);
    }
    for (uint32_t value = 0; value <= sfpi->last_value_used; value++) {
        sfpi->uses[value].maker = sfpi->uses[value].reads = 0;
    }
    sfpi->batch_count = sfpi->last_value_used = 0;
    sfpu->batching = NULL;
}

/* While the same lanes are enabled, a variable that was assigned under them is just what it was assigned. Its other
 * lanes are still those from before. */
static void see_through_merges(const struct sfpi *sfpi, struct sfpi_operation *operation)
{
    for (size_t i = 0; i < operation->input_count; i++) {
        const uint32_t maker = sfpi->uses[operation->inputs[i]].maker;
        if (maker != 0 && sfpi->batch[maker - 1].merges && sfpi->flags_at[maker - 1] == sfpi->flag_changes) {
            operation->inputs[i] = sfpi->batch[maker - 1].inputs[operation->merges && i == 0 ? 0 : 1];
        }
    }
}

static struct sfpi_use *use_of(struct sfpi *sfpi, uint32_t value)
{
    sfpi->last_value_used = value > sfpi->last_value_used ? value : sfpi->last_value_used;
    return &sfpi->uses[value];
}

static void put_off(struct sfpu *sfpu, struct sfpi *sfpi, const struct sfpi_operation *given)
{
    struct sfpi_operation *operation = &sfpi->batch[sfpi->batch_count];
    *operation = *given;
    if (operation->merges || is_arithmetic(operation) || is_negation(operation)) {
        see_through_merges(sfpi, operation);
    }
    sfpi->flag_changes += opcode_of(operation) == SFPSETCC || opcode_of(operation) == SFPENCC;
    sfpi->flags_at[sfpi->batch_count++] = sfpi->flag_changes;
    for (size_t i = 0; i < operation->input_count; i++) {
        use_of(sfpi, operation->inputs[i])->reads++;
    }
    for (size_t i = 0; i < operation->output_count; i++) {
        use_of(sfpi, operation->outputs[i])->maker = (uint16_t)sfpi->batch_count;
    }
    sfpu->batching = sfpi;
}

void sfpi_submit(struct tensix *tensix, struct sfpu *sfpu, struct sfpi *sfpi, const struct sfpi_operation *operation,
                 uint32_t address)
{
    const uint32_t opcode = opcode_of(operation);
    /* A replay makes the same values again. */
    bool must_flush = sfpu->batching != sfpi || sfpi->batch_count == SFPI_BATCH_MAX;
    for (size_t i = 0; i < operation->output_count; i++) {
        const struct sfpi_use *use = &sfpi->uses[operation->outputs[i]];
        must_flush |= use->maker != 0 || use->reads != 0;
    }
    if (must_flush) {
        sfpi_flush(tensix, sfpu);
    }
    for (size_t i = 0; i < operation->output_count; i++) {
        sfpi->uses[operation->outputs[i]].is_literal = opcode == SFPLOADI;
    }
    if (opcode == SFPLOADI) {
        vector_fill(&sfpi->values[operation->outputs[0]], operation->literal, 0);
    } else if (opcode == SFPLOAD) {
        run(tensix, sfpu, sfpi, operation, address);
    } else if (opcode == SFPSTORE || opcode == SFPCONFIG) {
        use_of(sfpi, operation->inputs[0])->reads++;
        sfpu->batching = sfpi;
        sfpi_flush(tensix, sfpu);
        run(tensix, sfpu, sfpi, operation, address);
    } else {
        put_off(sfpu, sfpi, operation);
    }
}
