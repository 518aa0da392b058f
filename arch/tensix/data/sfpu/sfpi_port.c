/* How an operation of sfpi.h gets from a RISC to the gate. Its instruction goes down the thread's queue like any other,
 * while its operands wait here under the number of that push, or beside the slot that has recorded it.
 *
 * Nothing says when a vector is dead. So when the free values run out, those are taken back whose numbers are neither
 * in the core's registers and RAM nor in an operation that is still to run. */
#include "arch/tensix/data/sfpu/sfpi.h"
#include "base/memory.h"

/* The high bits of a number, which keep other data from being taken for one. */
#define NUMBER_TAG 0x5F910000u

enum { VALUES_BETWEEN_COLLECTIONS = 256 };

void sfpi_reset(struct sfpi *sfpi)
{
    sfpi->waiting_count = sfpi->batch_count = sfpi->next_output = 0;
    for (size_t slot = 0; slot < COUNT_OF(sfpi->recorded); slot++) {
        sfpi->recorded[slot].count = 0;
    }
    memset(sfpi->taken, 0, sizeof sfpi->taken);
    memset(sfpi->uses, 0, sizeof sfpi->uses);
    sfpi->next_value = SFPI_FIRST_VALUE;
    sfpi->value_limit = SFPI_FIRST_VALUE + VALUES_BETWEEN_COLLECTIONS;
    vector_fill(&sfpi->values[SFPI_UNSET], 0, UNKNOWN_UNWRITTEN);
}

static uint16_t value_of(uint32_t number)
{
    const bool is_lreg = number >= LREGS_WRITABLE && number < SFPI_FIRST_VALUE;
    const uint32_t value = number - NUMBER_TAG;
    return (uint16_t)(is_lreg ? number : value >= SFPI_FIRST_VALUE && value < SFPI_VALUES ? value : SFPI_UNSET);
}

static struct sfpi_operation *waiting_at(struct sfpi *sfpi, uint32_t index)
{
    return &sfpi->waiting[(sfpi->first_waiting + index) % SFPI_WAITING_MAX];
}

static void keep_operands(struct sfpi *sfpi, const struct sfpi_operation *operation)
{
    for (size_t i = 0; i < operation->input_count; i++) {
        sfpi->taken[operation->inputs[i]] = true;
    }
    for (size_t i = 0; i < operation->output_count; i++) {
        sfpi->taken[operation->outputs[i]] = true;
    }
}

static void keep_numbers(struct sfpi *sfpi, const void *words, size_t size_bytes)
{
    for (size_t at = 0; at < size_bytes; at += 4) {
        uint32_t word;
        memcpy(&word, (const uint8_t *)words + at, sizeof word);
        if (word - NUMBER_TAG < SFPI_VALUES) {
            sfpi->taken[word - NUMBER_TAG] = true;
        }
    }
}

static void collect(struct sfpi *sfpi, const struct hart *hart)
{
    memset(sfpi->taken, 0, sizeof sfpi->taken);
    keep_numbers(sfpi, hart->x, sizeof hart->x);
    for (uint64_t left = hart->dirty_pages; left != 0; left &= left - 1) {
        keep_numbers(sfpi, &hart->ram[HART_PAGE_BYTES * (size_t)__builtin_ctzll(left)], HART_PAGE_BYTES);
    }
    for (uint32_t i = 0; i < sfpi->waiting_count; i++) {
        keep_operands(sfpi, waiting_at(sfpi, i));
    }
    for (uint32_t i = 0; i < sfpi->batch_count; i++) {
        keep_operands(sfpi, &sfpi->batch[i]);
    }
    for (size_t slot = 0; slot < COUNT_OF(sfpi->recorded); slot++) {
        for (uint32_t i = 0; i < sfpi->recorded[slot].count; i++) {
            keep_operands(sfpi, &sfpi->recorded[slot].operations[i]);
        }
    }
    /* Using as few as will do keeps them in the host's cache. */
    uint32_t free_count = 0;
    for (sfpi->value_limit = SFPI_FIRST_VALUE;
         sfpi->value_limit < SFPI_VALUES && free_count < VALUES_BETWEEN_COLLECTIONS; sfpi->value_limit++) {
        free_count += !sfpi->taken[sfpi->value_limit];
    }
    sfpi->next_value = SFPI_FIRST_VALUE;
}

static bool take_values(struct sfpi *sfpi, struct sfpi_operation *operation)
{
    for (uint32_t i = 0; i < operation->output_count; i++) {
        while (sfpi->next_value < sfpi->value_limit && sfpi->taken[sfpi->next_value]) {
            sfpi->next_value++;
        }
        if (sfpi->next_value == sfpi->value_limit) {
            return false;
        }
        operation->outputs[i] = (uint16_t)sfpi->next_value++;
    }
    return true;
}

bool sfpi_accept(struct tensix *tensix, const struct hart *hart, const struct sfpi_request *request)
{
    struct sfpu *sfpu = sfpu_of(tensix);
    struct sfpi **own = &sfpu->sfpi[tensix->thread->id];
    if (*own == NULL) {
        *own = memory_new(1, sizeof **own);
        sfpi_reset(*own);
    }
    struct sfpi *sfpi = *own;
    if (request->input_count > SFPI_OPERANDS_MAX || request->output_count > SFPI_OUTPUTS_MAX ||
        sfpu_sub_unit(sfpu, request->word >> 24) == SUB_UNITS) {
        return tensix_gap(tensix, "a request that the stand-in sfpi.h does not make on this chip");
    }
    struct sfpi_operation operation = {request->word,        tensix->thread->pushes + 1, request->inputs[0],
                                       request->input_count, request->output_count,      request->merges,
                                       request->shares_slot};
    for (size_t i = 0; i < request->input_count; i++) {
        operation.inputs[i] = value_of(request->inputs[i]);
    }
    bool has_values = take_values(sfpi, &operation);
    if (!has_values) {
        collect(sfpi, hart);
        has_values = take_values(sfpi, &operation);
    }
    if (!has_values || sfpi->waiting_count == SFPI_WAITING_MAX) {
        return tensix_gap(tensix, "more sfpi vectors at once than the model holds");
    }
    *waiting_at(sfpi, sfpi->waiting_count++) = operation;
    memcpy(sfpi->outputs, operation.outputs, sizeof sfpi->outputs);
    sfpi->next_output = 0;
    return true;
}

uint32_t sfpi_next_output(struct tensix *tensix)
{
    struct sfpi *sfpi = sfpu_of(tensix)->sfpi[tensix->thread->id];
    return sfpi ? NUMBER_TAG + sfpi->outputs[sfpi->next_output++ % SFPI_OUTPUTS_MAX] : SFPI_UNSET;
}

/* How many of the waiting operations are due with the instruction at the gate: none, unless it is one of them. */
static uint32_t count_due(const struct tensix *tensix, const struct sfpi *sfpi)
{
    for (uint32_t i = 0; i < sfpi->waiting_count; i++) {
        const struct sfpi_operation *operation = &sfpi->waiting[(sfpi->first_waiting + i) % SFPI_WAITING_MAX];
        if (!operation->shares_slot) {
            return operation->push == tensix->thread->at_gate.push ? i + 1 : 0;
        }
    }
    return 0;
}

static void drop_waiting(struct sfpi *sfpi, uint32_t count)
{
    sfpi->first_waiting += count;
    sfpi->waiting_count -= count;
}

void sfpi_record(struct tensix *tensix, uint32_t slot, bool runs_now)
{
    const struct sfpu *sfpu = tensix->values->sfpu;
    struct sfpi *sfpi = sfpu->started ? sfpu->sfpi[tensix->thread->id] : NULL;
    if (sfpi == NULL) {
        return;
    }
    const uint32_t count = count_due(tensix, sfpi);
    if (count > SFPI_SLOT_MAX) {
        tensix_gap(tensix, "a recording of so many sfpi products in a row");
        return;
    }
    sfpi->recorded[slot].count = count;
    for (uint32_t i = 0; i < count; i++) {
        sfpi->recorded[slot].operations[i] = *waiting_at(sfpi, i);
    }
    drop_waiting(sfpi, runs_now ? 0 : count);
}

/* NULL unless the instruction at the gate is being played from a slot that holds operations. Only those have come from
 * the code that stores to the port. */
static const struct sfpi_slot *played_slot(const struct tensix *tensix, const struct sfpi *sfpi)
{
    const struct front_end *front = &tensix->thread->front;
    const uint32_t slot = (front->play_slot - 1) & (tensix->chip->replay_slots - 1);
    return sfpi->recorded[slot].count > 0 && front->replay[0][slot].pc == tensix->thread->at_gate.origin_pc
               ? &sfpi->recorded[slot]
               : NULL;
}

bool sfpi_is_at_gate(const struct tensix *tensix, const struct sfpu *sfpu)
{
    const struct sfpi *sfpi = sfpu->sfpi[tensix->thread->id];
    return sfpi != NULL && (count_due(tensix, sfpi) > 0 || played_slot(tensix, sfpi) != NULL);
}

void sfpi_issue(struct tensix *tensix, struct sfpu *sfpu, uint32_t address)
{
    struct sfpi *sfpi = sfpu->sfpi[tensix->thread->id];
    const uint32_t count = count_due(tensix, sfpi);
    for (uint32_t i = 0; i < count; i++) {
        sfpi_submit(tensix, sfpu, sfpi, waiting_at(sfpi, i), address);
    }
    drop_waiting(sfpi, count);
    const struct sfpi_slot *slot = count == 0 ? played_slot(tensix, sfpi) : NULL;
    for (uint32_t i = 0; slot != NULL && i < slot->count; i++) {
        sfpi_submit(tensix, sfpu, sfpi, &slot->operations[i], address);
    }
}
