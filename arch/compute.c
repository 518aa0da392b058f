/* The order of a run, and how each thread's end is told. The machine itself is under arch/tensix/. */
#include "arch/compute.h"

#include <assert.h>
#include <string.h>

#include "arch/tensix/tile.h"
#include "arch/tensix/units.h"
#include "arch/tensix/values.h"
#include "base/memory.h"

/* A core gives way after this many instructions, in case it is waiting in a loop that counts its turns. */
enum { SLICE_STEPS = 4096 };

struct compute_program {
    const struct image *image;
    struct hart_code *code;
};

struct compute_machine {
    const struct compute_launch *launch;
    enum thread_end ends[THREAD_COUNT]; /* of the RISCs; THREAD_STUCK while one has not ended */
    struct tile tile;
};

struct compute_program *compute_program_new(const struct image *image)
{
    struct compute_program *program = memory_new(1, sizeof *program);
    *program = (struct compute_program){image, hart_code_new(image)};
    return program;
}

void compute_program_free(struct compute_program *program)
{
    if (program != NULL) {
        hart_code_free(program->code);
        free(program);
    }
}

bool compute_program_executed(const struct compute_program *program, uint32_t pc)
{
    return hart_code_executed(program->code, pc);
}

void compute_program_watch(struct compute_program *program, const struct hart_watcher *watcher)
{
    hart_code_watch(program->code, watcher);
}

struct compute_machine *compute_machine_new(enum chip chip)
{
    struct compute_machine *machine = memory_new(1, sizeof *machine);
    tile_init(&machine->tile, chip);
    return machine;
}

void compute_machine_free(struct compute_machine *machine)
{
    if (machine != NULL) {
        tile_release(&machine->tile);
        free(machine);
    }
}

static void note_trap(struct core *core, struct thread_outcome *outcome)
{
    const struct trap trap = {core->hart.pc, core->hart.x[HART_RA]};
    struct tensix *tensix = core_act(core, trap.pc, 0);
    TENSIX_EMIT(tensix, EVENT_TRAP);
    core->access.after_trap = true;
    for (uint32_t i = 0; i < outcome->trap_count; i++) {
        if (outcome->traps[i].pc == trap.pc && outcome->traps[i].return_address == trap.return_address) {
            return;
        }
    }
    if (outcome->trap_count < TRAPS_MAX) {
        outcome->traps[outcome->trap_count++] = trap;
    }
}

static void note_bad_instruction(struct core *core, const struct image *image, enum hart_stop stop)
{
    uint32_t value = core->hart.fault_address;
    if (stop == HART_ILLEGAL) {
        memcpy(&value, image->rom + (core->hart.pc - GUEST_CODE_BASE), sizeof value);
    }
    struct tensix *tensix = core_act(core, core->hart.pc, value);
    if (stop == HART_ILLEGAL) {
        tensix_gap(tensix, "an unknown RISC-V instruction");
    } else {
        tensix_fault(tensix, FAULT_WILD, "T-MAP-6",
                     stop == HART_MISALIGNED ? "a misaligned access" : "a jump out of the program");
    }
}

static void handle_stop(struct compute_machine *machine, enum thread thread, enum hart_stop stop)
{
    struct core *core = &machine->tile.cores[thread];
    switch (stop) {
    case HART_EBREAK:
    case HART_SELF_JUMP:
        note_trap(core, &machine->tile.tensix.outcome->threads[thread]);
        /* What follows a jump to itself is not the rest of the program. */
        if (stop == HART_EBREAK && machine->launch->step_over_traps) {
            core->hart.pc += 4;
            core->steps_left--;
        } else {
            machine->ends[thread] = THREAD_TRAPPED;
        }
        break;
    case HART_ECALL:
        machine->ends[thread] = THREAD_FINISHED;
        break;
    case HART_ILLEGAL:
    case HART_BAD_FETCH:
    case HART_MISALIGNED:
        note_bad_instruction(core, machine->launch->threads[thread].program->image, stop);
        break;
    case HART_OUT_OF_STEPS:
        machine->ends[thread] = core->steps_left == 0 ? THREAD_CUT : THREAD_STUCK;
        break;
    case HART_PAUSED:
    case HART_BLOCKED:
    case HART_FAULT:
        break;
    }
}

ALWAYS_INLINE bool risc_can_run(struct compute_machine *machine, enum thread thread)
{
    struct core *core = &machine->tile.cores[thread];
    return machine->ends[thread] == THREAD_STUCK && !core->thread->faulted && !core->thread->cut &&
           !(core->polling && core_would_spin(core));
}

/* Returns whether it completed any instruction. */
static bool run_risc(struct compute_machine *machine, enum thread thread)
{
    struct core *core = &machine->tile.cores[thread];
    const uint32_t steps_before = core->steps_left;
    const uint32_t slice = steps_before < SLICE_STEPS ? steps_before : SLICE_STEPS;
    uint32_t steps = slice;
    core->polling = false;
    const enum hart_stop stop =
        hart_run(&core->hart, machine->launch->threads[thread].program->code, &core->bus, &steps);
    core->steps_left -= slice - steps;
    handle_stop(machine, thread, stop);
    return core->steps_left != steps_before;
}

/* How much a round allows that the default order would rather not. */
enum relaxation { IN_STEP, RISCS_AHEAD, NO_DEFERRAL };

static void run_kindly(struct compute_machine *machine)
{
    struct tensix *tensix = &machine->tile.tensix;
    for (enum relaxation relaxation = IN_STEP;;) {
        const uint64_t effects_before = tensix->effects;
        bool risc_moved = false;
        for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
            struct tensix_thread *queue = &tensix->state.threads[thread];
            const bool nothing_moved = tensix->effects == effects_before;
            if (queue->gate_full) {
                tensix->defers_misuse = relaxation != NO_DEFERRAL || !nothing_moved;
                gate_run(tensix, queue, 1);
                tensix->defers_misuse = true;
                gate_run(tensix, queue, tensix->effects == effects_before ? 0 : UINT32_MAX);
            }
            if ((!queue->gate_full || (relaxation != IN_STEP && nothing_moved)) && risc_can_run(machine, thread)) {
                risc_moved |= run_risc(machine, thread);
            }
        }
        if (tensix->effects != effects_before) {
            relaxation = IN_STEP;
        } else if (relaxation != NO_DEFERRAL) {
            relaxation++;
        } else if (!risc_moved) {
            return;
        }
    }
}

static void run_as_chosen(struct compute_machine *machine, const struct compute_schedule *schedule)
{
    struct tensix *tensix = &machine->tile.tensix;
    tensix->releases_wait = schedule->releases_wait;
    for (unsigned blocked = 0;;) {
        unsigned actors = 0;
        for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
            actors |= (unsigned)risc_can_run(machine, thread) << thread;
            actors |= (unsigned)!front_end_is_idle(&tensix->state.threads[thread]) << (THREAD_COUNT + thread);
        }
        actors &= ~blocked;
        if (actors == 0 && tensix->releases_wait) {
            tensix->releases_wait = false;
            blocked = 0;
            continue;
        }
        if (actors == 0) {
            return;
        }
        const unsigned actor = schedule->choose(schedule->context, actors);
        assert(actor < 2 * THREAD_COUNT && bit_at(actors, actor));
        const uint64_t effects_before = tensix->effects;
        bool moved = false;
        if (actor < THREAD_COUNT) {
            moved = run_risc(machine, actor);
        } else {
            gate_run(tensix, &tensix->state.threads[actor - THREAD_COUNT], 1);
        }
        blocked = tensix->effects != effects_before ? 0 : blocked | (unsigned)!moved << actor;
    }
}

static void start_thread(struct compute_machine *machine, enum thread thread)
{
    const struct compute_thread *given = &machine->launch->threads[thread];
    struct core *core = &machine->tile.cores[thread];
    machine->ends[thread] = given->program ? THREAD_STUCK : THREAD_ABSENT;
    core_start(core, machine->launch->steps_max);
    if (given->program != NULL) {
        hart_reset(&core->hart, given->program->image, given->variant, given->args, given->arg_count);
    }
}

static void tell_end(const struct compute_machine *machine, enum thread thread, struct thread_outcome *outcome)
{
    const struct core *core = &machine->tile.cores[thread];
    const struct tensix_thread *queue = core->thread;
    outcome->end = machine->ends[thread];
    if (outcome->end == THREAD_ABSENT) {
        return;
    }
    outcome->pc = core->hart.pc;
    if (outcome->end == THREAD_TRAPPED) {
        return;
    }
    if (queue->faulted || queue->cut) {
        outcome->end = queue->faulted ? THREAD_FAULTED : THREAD_CUT;
        outcome->pc = queue->gate_full ? queue->at_gate.pc : outcome->pc;
    } else if (queue->gate_full && outcome->end != THREAD_CUT) {
        outcome->end = THREAD_STUCK;
        outcome->pc = queue->at_gate.pc;
        outcome->waits_for = queue->waits_for;
    } else if (outcome->end == THREAD_STUCK) {
        outcome->waits_for = core->waits_for;
    }
}

static uint32_t bytes_in_l1(const struct tile *tile, uint32_t address, uint32_t size_bytes)
{
    const uint32_t end = tile->tensix.chip->map.l1_bytes;
    return address >= end ? 0 : size_bytes < end - address ? size_bytes : end - address;
}

static void load_data(struct tile *tile, const struct compute_launch *launch)
{
    tile_hold_values(tile, launch->follows_last_run);
    for (size_t i = 0; i < launch->data->count; i++) {
        const struct l1_input *input = &launch->data->inputs[i];
        const uint32_t size_bytes = bytes_in_l1(tile, input->address, input->size_bytes);
        if (size_bytes > 0) {
            tile_write_l1(tile, input->address, size_bytes, input->bytes, NULL);
        }
    }
}

void compute_read_l1(const struct compute_machine *machine, uint32_t address, uint32_t size_bytes, uint8_t *bytes,
                     uint8_t *unknown_flags)
{
    const uint32_t inside = bytes_in_l1(&machine->tile, address, size_bytes);
    if (inside > 0) {
        tile_read_l1(&machine->tile, address, inside, bytes, unknown_flags);
    }
    memset(bytes + inside, 0, size_bytes - inside);
    memset(unknown_flags + inside, UNKNOWN_UNWRITTEN, size_bytes - inside);
}

const struct l1_write *compute_packed(const struct compute_machine *machine, size_t *count)
{
    *count = arrlenu(machine->tile.packed);
    return machine->tile.packed;
}

struct dest_use compute_dest_use(const struct compute_machine *machine)
{
    return *values_dest_use(machine->tile.values);
}

void compute_run(struct compute_machine *machine, const struct compute_launch *launch, struct outcome *outcome)
{
    struct tile *tile = &machine->tile;
    memory_zero(outcome, sizeof *outcome);
    if (!launch->follows_last_run) {
        tile_reset(tile);
    }
    tile->tensix.values = NULL;
    if (launch->data != NULL) {
        load_data(tile, launch);
    }
    machine->launch = launch;
    tile->tensix.outcome = outcome;
    tile->tensix.observer = launch->observer;
    tile->tensix.defers_misuse = launch->schedule == NULL;
    tile->single_steps = launch->schedule != NULL;
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        start_thread(machine, thread);
    }
    if (launch->schedule != NULL) {
        run_as_chosen(machine, launch->schedule);
    } else {
        run_kindly(machine);
    }
    bool all_finished = true;
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        tell_end(machine, thread, &outcome->threads[thread]);
        all_finished &=
            outcome->threads[thread].end == THREAD_FINISHED || outcome->threads[thread].end == THREAD_ABSENT;
    }
    if (all_finished) {
        tile_check_balance(tile);
    }
}

void compute_glimpse(const struct compute_machine *machine, enum thread thread, struct core_snapshot *snapshot)
{
    core_glimpse(&machine->tile.cores[thread], snapshot);
}

void compute_snapshot(const struct compute_machine *machine, enum thread thread, struct core_snapshot *snapshot)
{
    core_snapshot(&machine->tile.cores[thread], snapshot);
}
