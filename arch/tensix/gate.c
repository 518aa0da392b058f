/* The wait gate (STALLWAIT.md). A thread has at most one wait, which lets instructions by until one of a blocked class
 * comes. The model's units are never slow, so a wait for one to empty is over at once; but the wait is kept until it
 * has held an instruction back, because only then does the hardware promise any order. */
#include "arch/tensix/gate.h"

#include "arch/tensix/values.h"

enum { UNTIL_SOURCES = UNTIL_SRCA_FREE | UNTIL_SRCB_FREE | UNTIL_SRCA_VALID | UNTIL_SRCB_VALID };

static const char *unmet_semaphore(const struct tensix *tensix, const struct wait *wait)
{
#define SEMAPHORE_NAMES(change)                                                                                        \
    {                                                                                                                  \
        "semaphore 0 to " change, "semaphore 1 to " change, "semaphore 2 to " change, "semaphore 3 to " change,        \
            "semaphore 4 to " change, "semaphore 5 to " change, "semaphore 6 to " change, "semaphore 7 to " change,    \
            "a semaphore above 7 to " change                                                                           \
    }
    static const char *const rise[] = SEMAPHORE_NAMES("rise");
    static const char *const fall[] = SEMAPHORE_NAMES("fall");
    for (uint32_t left = wait->which; left != 0; left &= left - 1) {
        const int index = __builtin_ctz(left);
        const struct semaphore *semaphore = &tensix->state.semaphores[index];
        if ((wait->conditions & UNTIL_ABOVE_ZERO) && semaphore->value == 0) {
            return rise[index < 8 ? index : 8];
        }
        if ((wait->conditions & UNTIL_BELOW_MAX) && semaphore->value >= semaphore->max) {
            return fall[index < 8 ? index : 8];
        }
    }
    return NULL;
}

/* NULL if all the conditions hold. */
ALWAYS_INLINE const char *unmet_condition(const struct tensix *tensix, const struct wait *wait)
{
    if (wait->conditions & (UNTIL_ABOVE_ZERO | UNTIL_BELOW_MAX)) {
        return unmet_semaphore(tensix, wait);
    }
    if (wait->conditions & (UNTIL_TILES | UNTIL_SPACE)) {
        const struct tile_counter *counter = &tensix->state.tile_counters[wait->which];
        if (wait->conditions & UNTIL_TILES) {
            return counter->tiles < wait->count ? "tiles in a buffer" : NULL;
        }
        return counter->tiles + wait->count > counter->capacity ? "space in a buffer" : NULL;
    }
    for (uint32_t source = 0; source < 2 && (wait->conditions & UNTIL_SOURCES); source++) {
        if ((wait->conditions & (uint32_t)UNTIL_SRCA_FREE << source) && !source_is_free(tensix, source)) {
            return source_waits[source].until_free;
        }
        if ((wait->conditions & (uint32_t)UNTIL_SRCA_VALID << source) && !source_is_valid(tensix, source)) {
            return source_waits[source].until_valid;
        }
    }
    return NULL;
}

void gate_review(struct tensix *tensix)
{
    for (uint32_t left = tensix->state.unmet_waits; left != 0; left &= left - 1) {
        const struct tensix_thread *thread = &tensix->state.threads[__builtin_ctz(left)];
        if (unmet_condition(tensix, &thread->wait) != NULL) {
            continue;
        }
        tensix->state.unmet_waits &= ~(1U << thread->id);
        if (RARELY(tensix->observer)) {
            const struct event event = {EVENT_WAIT_OVER, thread->id, .pc = thread->wait.pc,
                                        .origin_pc = thread->wait.pc, .wait = thread->wait};
            tensix->observer->see(tensix->observer->context, &event);
        }
    }
}

void gate_install(struct tensix *tensix, uint32_t blocks, uint32_t conditions, uint32_t which, uint32_t count)
{
    struct tensix_thread *thread = tensix->thread;
    thread->wait =
        (struct wait){blocks ? blocks : BLOCK_MATH, conditions, which, count, thread->work_serial, tensix->action->pc};
    tensix->state.unmet_waits |= 1U << thread->id;
    TENSIX_EMIT(tensix, EVENT_WAIT, .wait = thread->wait);
    gate_review(tensix);
}

static void drain(struct tensix_thread *thread, const struct wait *wait)
{
    for (uint32_t left = wait->conditions & thread->in_flight; left != 0; left &= left - 1) {
        const int unit = __builtin_ctz(left);
        if (thread->latest_work[unit] <= wait->through_work) {
            thread->in_flight &= ~(1U << unit);
        }
    }
}

void gate_synced(struct tensix *tensix)
{
    struct tensix_thread *thread = tensix->thread;
    const struct wait wait = {
        .conditions = UNTIL_UNITS_EMPTY | UNTIL_SCALAR_DONE | UNTIL_CONFIG_DONE | UNTIL_RISC_STORES_DONE,
        .through_work = thread->work_serial,
        .pc = tensix->action->pc,
    };
    thread->in_flight = 0;
    WITH_VALUES(tensix, sfpu_drain(tensix));
    config_synced(thread);
    thread->front.mop_banks_unsynced = 0;
    TENSIX_EMIT(tensix, EVENT_SYNC, .wait = wait);
}

bool gate_end_wait(struct tensix *tensix)
{
    struct tensix_thread *thread = tensix->thread;
    if (bit_at(tensix->state.unmet_waits, thread->id)) {
        return tensix_wait_for(tensix, unmet_condition(tensix, &thread->wait));
    }
    if (RARELY(tensix->values) && bit_at(thread->wait.conditions, UNIT_SFPU)) {
        sfpu_drain(tensix);
    }
    drain(thread, &thread->wait);
    TENSIX_EMIT(tensix, EVENT_DRAIN, .wait = thread->wait);
    thread->wait = (struct wait){0};
    return true;
}

bool gate_refuse(struct tensix *tensix, uint32_t word)
{
    const struct opcode *opcode = tensix_opcode(tensix->chip, word >> 24);
    tensix->unannounced = tensix->observer != NULL;
    tensix_undefined_if(tensix, opcode == NULL, "T-UB-1", "the chip has no instruction with this opcode");
    return tensix_gap(tensix, opcode ? opcode->name : "an unknown Tensix instruction");
}

void gate_note_spill(struct tensix *tensix)
{
    tensix_fault(tensix, FAULT_UNDEFINED, "T-ENC-2", "an operand spills out of its field");
}

void gate_run(struct tensix *tensix, struct tensix_thread *thread, uint32_t count)
{
    tensix_act(tensix, thread, &thread->at_gate, false);
    if (RARELY(thread->faulted || thread->cut)) {
        return;
    }
    for (; count > 0 && !front_end_is_idle(thread) && (thread->gate_full || front_end_fetch(tensix)); count--) {
        thread->gate_full = true;
        if (RARELY(thread->steps_left == 0)) {
            thread->cut = true;
            return;
        }
        if (!gate_pass(tensix, thread, thread->at_gate.word, tensix->observer != NULL)) {
            return;
        }
        thread->gate_full = false;
        thread->steps_left--;
        tensix->effects++;
    }
}

bool execute_nop(struct tensix *tensix, uint32_t word)
{
    (void)tensix;
    (void)word;
    return true;
}

bool execute_stallwait(struct tensix *tensix, uint32_t word)
{
    const struct tensix_chip *chip = tensix->chip;
    uint32_t conditions = 0;
    if (tensix_is(tensix, CHIP_QUASAR)) {
        for (uint32_t shift = 0; shift < 15; shift += 5) {
            conditions |= chip->stall_conditions[bits_at(word, shift, 5)];
        }
    } else {
        for (uint32_t left = bits_at(word, 0, 15); left != 0; left &= left - 1) {
            conditions |= chip->stall_conditions[__builtin_ctz(left)];
        }
    }
    if (conditions == 0) {
        conditions = chip->default_stall;
    }
    tensix_undefined_if(tensix,
                        tensix->state.packer_holds_output && bit_at(conditions, UNIT_PACKER0) &&
                            bit_at(tensix->thread->in_flight, UNIT_PACKER0),
                        "T-UB-9", "a wait for the packer while it holds 32-bit output for the next PACR");
    gate_install(tensix, bits_at(word, 15, 9), conditions, 0, 0);
    return true;
}
