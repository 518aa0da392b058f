#include "arch/tensix/tensix.h"

#include "arch/tables/formats.h"
#include "arch/tensix/values.h"
#include "base/memory.h"

enum { SEMAPHORE_MAX_AT_RESET = 15 };

const struct tensix_chip *tensix_chip(enum chip chip)
{
    static const struct tensix_chip *const chips[CHIP_COUNT] = {&wormhole_tensix, &blackhole_tensix, &quasar_tensix};
    return chips[chip];
}

const struct opcode *tensix_opcode(const struct tensix_chip *chip, uint32_t code)
{
    for (size_t list = 0; list < OPCODE_LISTS_MAX && chip->opcodes[list]; list++) {
        for (const struct opcode *opcode = chip->opcodes[list]; opcode->name; opcode++) {
            if (opcode->code == code) {
                return opcode;
            }
        }
    }
    return NULL;
}

void tensix_init(struct tensix *tensix)
{
    const enum chip chip = tensix->chip->chip;
    for (uint32_t code = 0; code < OPCODE_COUNT; code++) {
        const struct opcode *opcode = tensix_opcode(tensix->chip, code);
        tensix->opcodes[code] = opcode ? (struct gate_opcode){opcode->execute, opcode->held_by, opcode->unused_bits}
                                       : (struct gate_opcode){0};
    }
    for (enum format format = 0; format < FORMAT_COUNT; format++) {
        if (formats[format].codes[chip] != FORMAT_ABSENT) {
            tensix->format_bits[formats[format].codes[chip]] = (uint8_t)formats[format].bits;
        }
    }
    tensix_reset(tensix);
}

void tensix_reset(struct tensix *tensix)
{
    struct tensix_state *state = &tensix->state;
    memory_zero(state, offsetof(struct tensix_state, threads));
    for (enum thread id = 0; id < THREAD_COUNT; id++) {
        struct tensix_thread *thread = &state->threads[id];
        memory_zero(thread, thread->front.has_recorded ? offsetof(struct tensix_thread, front.queue)
                                                       : offsetof(struct tensix_thread, front.replay));
        thread->id = id;
    }
    for (uint32_t i = 0; i < tensix->chip->semaphore_count; i++) {
        state->semaphores[i].max = bit_at(tensix->chip->binary_semaphores, i) ? 1 : SEMAPHORE_MAX_AT_RESET;
    }
}

static void show_as_acting(struct tensix *tensix, struct event *event)
{
    event->thread = tensix->thread->id;
    event->by_risc = tensix->by_risc;
    event->pc = tensix->action->pc;
    event->origin_pc = tensix->action->origin_pc;
    event->push = tensix->action->push;
    tensix->observer->see(tensix->observer->context, event);
}

void tensix_announce(struct tensix *tensix)
{
    if (tensix->unannounced) {
        tensix->unannounced = false;
        show_as_acting(tensix, &(struct event){EVENT_INSTRUCTION, .word = tensix->action->word});
    }
}

void tensix_show(struct tensix *tensix, struct event *event)
{
    tensix_announce(tensix);
    show_as_acting(tensix, event);
}

void tensix_show_work(struct tensix *tensix, struct work work)
{
    work.bank = config_bank(tensix);
    if (work.unit == UNIT_FPU) {
        work.source_rows[0] = tensix->thread->rows.source[0].value;
        work.source_rows[1] = tensix->thread->rows.source[1].value;
        work.phase = fidelity_phase(tensix);
    }
    if (tensix->observer->wants_set_up && work.unit != UNIT_SFPU) {
        for (uint32_t source = 0; source < 2; source++) {
            const struct source_banks *banks = &tensix->state.sources[source];
            work.source_banks[source] = work.unit == UNIT_FPU ? banks->matrix_bank : banks->unpacker_bank;
        }
        work.source_type = (uint8_t)(work.unit == UNIT_FPU && tensix->values ? values_source_type(tensix) : 0);
    }
    tensix_show(tensix, &(struct event){EVENT_WORK, .work = work});
}

void tensix_report(struct tensix *tensix, struct fault fault)
{
    struct fault *first = &tensix->outcome.faults[fault.kind];
    fault.thread = tensix->thread->id;
    fault.pc = tensix->action->pc;
    fault.value = tensix->action->word;
    if (first->rule == NULL || (first->minor && fault.what != first->what)) {
        *first = fault;
    }
    tensix->thread->faulted |= fault_stops_core(fault.kind);
    TENSIX_EMIT(tensix, EVENT_FAULT, .fault = {fault.kind, fault.rule, fault.what});
    tensix->port.fault(tensix->port.context, fault);
}

void tensix_fault(struct tensix *tensix, enum fault_kind kind, const char *rule, const char *what)
{
    tensix_report(tensix, (struct fault){kind, rule, what, .span = {tensix->port.worker}, .other = INDEX_NONE});
}

void tensix_minor_undefined(struct tensix *tensix, const char *rule, const char *what)
{
    tensix_report(tensix, (struct fault){FAULT_UNDEFINED, rule, what, .span = {tensix->port.worker},
                                         .other = INDEX_NONE, .minor = true});
}

bool tensix_gap(struct tensix *tensix, const char *what)
{
    tensix_fault(tensix, FAULT_GAP, RULE_GAP, what);
    return false;
}

void tensix_unbalanced(struct tensix *tensix, struct culprit culprit, const char *rule, const char *what)
{
    const struct action action = {.pc = culprit.pc, .origin_pc = culprit.pc};
    tensix_act(tensix, &tensix->state.threads[culprit.thread], &action, false);
    tensix_fault(tensix, FAULT_UNBALANCED, rule, what);
    tensix->action = NULL;
}

void tensix_check_balance(struct tensix *tensix)
{
    static const char *const left_valid[] = {"a SrcA bank is left with the matrix unit",
                                             "a SrcB bank is left with the matrix unit"};
    static const char *const left_apart[] = {"the unpacker and the matrix unit are left on different SrcA banks",
                                             "the unpacker and the matrix unit are left on different SrcB banks"};
    const struct tensix_state *state = &tensix->state;
    for (uint32_t source = 0; source < 2; source++) {
        const struct source_banks *banks = &state->sources[source];
        if (banks->valid[0] || banks->valid[1]) {
            tensix_unbalanced(tensix, state->source_givers[source], "T-SRC-1", left_valid[source]);
        } else if (banks->unpacker_bank != banks->matrix_bank) {
            tensix_unbalanced(tensix, state->source_givers[source], "T-SRC-1", left_apart[source]);
        }
    }
    for (uint32_t i = 0; i < tensix->chip->semaphore_count; i++) {
        const struct semaphore *semaphore = &state->semaphores[i];
        if (semaphore->value != semaphore->initial) {
            tensix_unbalanced(tensix, (struct culprit){semaphore->last_thread, semaphore->last_pc}, "T-SEM-1",
                              "a semaphore is left away from its initial value");
        }
    }
    for (uint32_t i = 0; i < MUTEXES_MAX; i++) {
        if (state->mutex_holders[i].pc != 0) {
            tensix_unbalanced(tensix, state->mutex_holders[i], "T-SEM-3", "a mutex is left held");
        }
    }
    if (state->dest_valid[0] != 0 || state->dest_valid[1] != 0) {
        tensix_unbalanced(tensix, state->dest_giver, "T-QSR-6", "a Dest bank is left part of the way down its chain");
    }
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        if (bit_at(state->unmet_waits, thread)) {
            tensix_unbalanced(tensix, (struct culprit){thread, state->threads[thread].wait.pc}, "T-STALL-1",
                              "a wait is left pending for the next kernel");
        }
    }
}
