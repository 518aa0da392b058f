/* The sync unit: semaphores and mutexes (SyncUnit.md). Neither waits for work in any other unit. */
#include "arch/tensix/units.h"
#include "arch/tensix/values.h"

enum { SEMAPHORE_CEILING = 15 };

static void changed(struct tensix *tensix, uint32_t index, enum handover_action action)
{
    struct semaphore *semaphore = &tensix->state.semaphores[index];
    semaphore->last_thread = (uint8_t)tensix->thread->id;
    semaphore->last_pc = tensix->action->pc;
    if (!tensix->by_risc) {
        tensix->thread->semaphores_since_config |= 1U << index;
    }
    TENSIX_EMIT(tensix, EVENT_SEMAPHORE, .handover = {action, index, semaphore->value});
    gate_review(tensix);
}

void semaphore_step(struct tensix *tensix, uint32_t index, enum handover_action action)
{
    struct semaphore *semaphore = &tensix->state.semaphores[index];
    if (action == HANDOVER_GIVE) {
        /* Whoever is told takes longer to act than a macro takes to end. */
        if (RARELY(tensix->values) && !tensix->by_risc) {
            sfpu_drain(tensix);
        }
        tensix_undefined_if(tensix, semaphore->value >= semaphore->max, "T-UB-2",
                            "a semaphore is posted at its maximum");
        semaphore->value = (uint8_t)(semaphore->value + (semaphore->value < SEMAPHORE_CEILING));
    } else {
        tensix_undefined_if(tensix, semaphore->value == 0, "T-UB-2", "a semaphore is taken at zero");
        semaphore->value = (uint8_t)(semaphore->value - (semaphore->value > 0));
    }
    changed(tensix, index, action);
}

/* The set of semaphores that an instruction names. */
static uint32_t selected(struct tensix *tensix, uint32_t word)
{
    if (!tensix_is(tensix, CHIP_QUASAR)) {
        return bits_at(word, 2, 8);
    }
    const uint32_t first = 8 * bits_at(word, 8, 5);
    const bool exists = first < tensix->chip->semaphore_count;
    tensix_undefined_if(tensix, !exists, "T-UB-2", "no such group of semaphores");
    return exists ? bits_at(word, 0, 8) << first : 0;
}

bool execute_seminit(struct tensix *tensix, uint32_t word)
{
    const uint8_t value = (uint8_t)bits_at(word, 16, 4);
    const uint8_t max = (uint8_t)bits_at(word, 20, 4);
    tensix_undefined_if(tensix, value > max, "T-UB-2", "a semaphore is initialised above its maximum");
    for (uint32_t left = selected(tensix, word); left != 0; left &= left - 1) {
        const uint32_t index = (uint32_t)__builtin_ctz(left);
        tensix->state.semaphores[index] = (struct semaphore){.value = value, .max = max, .initial = value};
        changed(tensix, index, HANDOVER_RESET);
    }
    return true;
}

static bool step_each(struct tensix *tensix, uint32_t word, enum handover_action action)
{
    for (uint32_t left = selected(tensix, word); left != 0; left &= left - 1) {
        semaphore_step(tensix, (uint32_t)__builtin_ctz(left), action);
    }
    return true;
}

bool execute_sempost(struct tensix *tensix, uint32_t word)
{
    return step_each(tensix, word, HANDOVER_GIVE);
}

bool execute_semget(struct tensix *tensix, uint32_t word)
{
    return step_each(tensix, word, HANDOVER_TAKE);
}

bool execute_semwait(struct tensix *tensix, uint32_t word)
{
    const uint32_t condition = bits_at(word, tensix_is(tensix, CHIP_QUASAR) ? 13 : 0, 2);
    tensix_undefined_if(tensix, condition == 0, "T-UB-2", "a SEMWAIT has no condition");
    gate_install(tensix, bits_at(word, 15, 9), condition * UNTIL_ABOVE_ZERO, selected(tensix, word), 0);
    return true;
}

/* NULL if there is no such mutex, for which the instruction waits for ever. */
static struct culprit *mutex_holder(struct tensix *tensix, uint32_t index)
{
    if (index < MUTEXES_MAX && bit_at(tensix->chip->mutexes, index)) {
        return &tensix->state.mutex_holders[index];
    }
    tensix_fault(tensix, FAULT_UNDEFINED, "T-UB-2", "no such mutex");
    tensix_wait_for(tensix, "a mutex that does not exist");
    return NULL;
}

bool execute_atgetm(struct tensix *tensix, uint32_t word)
{
    const uint32_t index = bits_at(word, 0, 24);
    struct culprit *holder = mutex_holder(tensix, index);
    if (holder == NULL) {
        return false;
    }
    if (holder->pc != 0 && holder->thread != tensix->thread->id) {
        return tensix_wait_for(tensix, "a mutex that another thread holds");
    }
    tensix_undefined_if(tensix, holder->pc != 0, "T-UB-2", "a mutex is taken by the thread that holds it");
    *holder = tensix_culprit(tensix);
    TENSIX_EMIT(tensix, EVENT_MUTEX, .handover = {HANDOVER_TAKE, index});
    return true;
}

bool execute_atrelm(struct tensix *tensix, uint32_t word)
{
    const uint32_t index = bits_at(word, 0, 24);
    struct culprit *holder = mutex_holder(tensix, index);
    if (holder == NULL) {
        return false;
    }
    const bool holds = holder->pc != 0 && holder->thread == tensix->thread->id;
    tensix_undefined_if(tensix, !holds, "T-UB-2", "a mutex is released by a thread that does not hold it");
    if (holds) {
        *holder = (struct culprit){0};
        TENSIX_EMIT(tensix, EVENT_MUTEX, .handover = {HANDOVER_GIVE, index});
    }
    return true;
}
