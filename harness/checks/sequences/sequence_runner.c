#include "harness/checks/sequences/sequence_runner.h"

#include <string.h>

struct sequence_runner *sequence_runner_new(struct sequence_images *image_set)
{
    struct sequence_runner *runner = memory_new(1, sizeof *runner);
    runner->image_set = image_set;
    runner->machine = compute_job_new(image_set->facts.chip);
    return runner;
}

void sequence_runner_free(struct sequence_runner *runner)
{
    if (runner) {
        compute_job_free(runner->machine);
        call_stacks_free(&runner->call_stacks);
        arrfree(runner->faults);
        free(runner);
    }
}

static uint32_t program_word(const struct sequence_runner_thread *thread, const struct core_snapshot *core,
                             size_t offset)
{
    uint32_t word;
    memcpy(&word, core->ram + thread->combined->program_offset + offset, sizeof word);
    return word;
}

/* Where the thread's RISC is now. */
static struct origin locate(struct sequence_runner *runner, enum thread id, uint32_t pc)
{
    struct sequence_runner_thread *thread = &runner->threads[id];
    struct core_snapshot core;
    core_glimpse(compute_core(runner->machine, id), &core);
    struct origin origin = {call_stacks_find(&runner->call_stacks, thread->binary, id, pc, &core),
                            thread->latest.call,
                            (uint8_t)id,
                            PHASE_WHOLE,
                            (uint8_t)runner->kernel,
                            (uint8_t)runner->kernel};
    if (thread->combined) {
        const uint32_t step = program_word(thread, &core, offsetof(struct guest_program, step));
        origin.step = (uint8_t)(runner->kernel + (step < runner->steps ? step : runner->steps - 1));
        origin.phase = (uint8_t)program_word(thread, &core, offsetof(struct guest_program, phase));
    }
    origin.call += !thread->latest.call_stack || thread->latest.call_stack->call_id != origin.call_stack->call_id ||
                   thread->latest.step != origin.step;
    return thread->latest = origin;
}

/* For what is known only by the address of its push. */
static struct origin recall(struct sequence_runner *runner, enum thread id, uint32_t pc)
{
    const struct sequence_runner_thread *thread = &runner->threads[id];
    struct origin found = {0};
    for (size_t i = 0; i < PUSHES_KEPT; i++) {
        if (thread->push_pcs[i] == pc && thread->pushes[i].call >= found.call) {
            found = thread->pushes[i];
        }
    }
    if (!found.call_stack && thread->binary) {
        found = thread->latest;
        found.call_stack = call_stacks_find(&runner->call_stacks, thread->binary, id, pc, NULL);
    }
    return found;
}

static void note_fault(struct sequence_runner *runner, const struct event *event, struct origin origin)
{
    for (size_t i = 0; i < arrlenu(runner->faults); i++) {
        if (runner->faults[i].what == event->fault.what) {
            return;
        }
    }
    arrput(runner->faults, ((struct played_fault){event->fault.kind, event->fault.rule, event->fault.what, origin}));
}

static void see(void *context, const struct event *event)
{
    struct sequence_runner *runner = context;
    struct sequence_runner_thread *thread = &runner->threads[event->thread];
    if (event->kind == EVENT_WAIT_OVER) {
        if (runner->play.watch) {
            watch_see(runner->play.watch, event, (struct origin){0});
        }
        return;
    }
    const struct origin origin = event->by_risc     ? locate(runner, event->thread, event->pc)
                                 : event->push == 0 ? recall(runner, event->thread, event->pc)
                                                    : thread->pushes[event->push % PUSHES_KEPT];
    if (event->kind == EVENT_PUSH) {
        thread->pushes[event->push % PUSHES_KEPT] = origin;
        thread->push_pcs[event->push % PUSHES_KEPT] = event->pc;
    } else if (event->kind == EVENT_FAULT) {
        note_fault(runner, event, origin);
    }
    if (runner->play.onlooker) {
        runner->play.onlooker->see(runner->play.onlooker->context, event);
    }
    if (runner->play.watch) {
        watch_see(runner->play.watch, event, origin);
    }
}

static bool replaces_sync(void *context, enum thread thread, uint32_t pc, uint32_t *word)
{
    struct sequence_runner *runner = context;
    *word = runner->play.change->instruction;
    return locate(runner, thread, pc).call_stack->site_id == runner->play.change->site_id;
}

/* A queue runs on until it must wait, which takes it as far ahead of the others as it can get. */
static unsigned choose(void *context, unsigned actors)
{
    static const uint8_t priorities[ORDER_COUNT - 1][THREAD_COUNT] = {{0, 1, 2, 3}, {3, 2, 1, 0}, {1, 0, 2, 3},
                                                                      {1, 3, 2, 0}, {0, 2, 3, 1}, {2, 0, 1, 3}};
    struct sequence_runner *runner = context;
    const uint8_t *threads = priorities[runner->play.order - 1];
    for (unsigned i = 0; i < THREAD_COUNT; i++) {
        if (actors >> threads[i] & 1) {
            return threads[i];
        }
    }
    for (unsigned i = 0; !(actors >> runner->running_queue & 1); i++) {
        runner->running_queue = THREAD_COUNT + threads[i];
    }
    return runner->running_queue;
}

static void load_combined(struct sequence_runner *runner, const struct op_step *steps, unsigned count,
                          struct compute_launch *launch)
{
    struct guest_program program = {.count = count};
    for (unsigned i = 0; i < count; i++) {
        const struct space *space = steps[i].rules->space;
        program.steps[i] = (struct guest_step){0, steps[i].boundary, steps[i].skips_uninit};
        for (unsigned axis = 0, next = 0; axis < space->axis_count; axis++) {
            if (space->axes[axis].axis->passing == PASS_ARGUMENT) {
                program.steps[i].args[next++] = space_guest_value(space, axis, steps[i].config.values[axis]);
            }
        }
    }
    for (enum thread thread = 0; thread <= THREAD_PACK; thread++) {
        struct combined_image *image = &runner->image_set->images[thread];
        for (unsigned i = 0; i < count; i++) {
            program.steps[i].variant = sequence_images_variant(runner->image_set, &steps[i], thread);
        }
        memcpy(image->data + image->program_offset, &program, sizeof program);
        launch->threads[thread] = (struct core_program){image->program};
        runner->threads[thread].binary = image->binary;
        runner->threads[thread].combined = image;
    }
}

static void load_whole(struct sequence_runner *runner, const struct op_step *step, struct compute_launch *launch)
{
    struct op_runner *op_runner = sequence_images_op_runner(runner->image_set, step_op(step));
    const struct config *config = &step->config;
    struct attempt unused;
    op_runner_prepare(op_runner, (const struct config *[THREAD_COUNT]){config, config, config, config}, false, &unused);
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        launch->threads[thread] = op_runner->launch.threads[thread];
        runner->threads[thread].binary =
            launch->threads[thread].code ? op_runner_find(op_runner, thread, config).image->binary : NULL;
        runner->threads[thread].combined = NULL;
    }
}

static bool note_ends(struct sequence_runner *runner)
{
    bool finished = true;
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        const struct thread_outcome *outcome = &runner->outcome.threads[thread];
        if (outcome->end != THREAD_FINISHED && outcome->end != THREAD_ABSENT) {
            struct core_snapshot core;
            core_snapshot(compute_core(runner->machine, thread), &core);
            runner->ends[thread] =
                core.pc == outcome->pc ? locate(runner, thread, core.pc) : recall(runner, thread, outcome->pc);
            finished = false;
        }
    }
    return finished;
}

/* Runs the steps from `runner->kernel` on that share a kernel, and leaves in `runner->steps` how many did. */
static bool run_kernel(struct sequence_runner *runner, const struct sequence *sequence)
{
    const struct op_step *first = &sequence->steps[runner->kernel];
    const struct observer observer = {runner, see, runner->play.change ? replaces_sync : NULL};
    /* Every plain copy releases a dummy bank of SrcB that it never waits for, and counts on the unpacker being quicker.
     */
    const struct system_policy schedule = {runner, .choose = choose, .releases_wait = true};
    struct compute_launch launch = {.steps_max = OP_RUNNER_STEPS_MAX, .follows_last_run = runner->kernel > 0};
    if (runner->kernel > 0 && runner->image_set->facts.chip == CHIP_QUASAR &&
        (op_is_combined(step_op(first - 1)) || op_is_combined(step_op(first)))) {
        load_combined(runner, NULL, 0, &launch);
        compute_run(runner->machine, &launch, &runner->outcome);
    }
    for (runner->steps = 1;
         runner->kernel + runner->steps < sequence->count && first[runner->steps].boundary != BOUNDARY_NEW_KERNEL;) {
        runner->steps++;
    }
    if (op_is_combined(step_op(first))) {
        load_combined(runner, first, runner->steps, &launch);
    } else {
        load_whole(runner, first, &launch);
    }
    runner->running_queue = 0;
    launch.data = runner->play.data;
    launch.observer = launch.data ? NULL : &observer;
    launch.schedule = runner->play.order == ORDER_DEFAULT ? NULL : &schedule;
    if (runner->play.watch) {
        watch_begin(runner->play.watch, runner->kernel == 0);
    }
    compute_run(runner->machine, &launch, &runner->outcome);
    if (op_is_combined(step_op(first))) {
        struct core_snapshot core;
        core_snapshot(compute_core(runner->machine, THREAD_UNPACK), &core);
        runner->steps = program_word(&runner->threads[THREAD_UNPACK], &core, offsetof(struct guest_program, count));
    }
    return note_ends(runner);
}

bool sequence_runner_run(struct sequence_runner *runner, struct sequence *sequence, struct play play)
{
    runner->play = play;
    ARRAY_CLEAR(runner->faults);
    memset(runner->ends, 0, sizeof runner->ends);
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        runner->threads[thread].latest = (struct origin){.thread = (uint8_t)thread};
        memset(runner->threads[thread].push_pcs, 0, sizeof runner->threads[thread].push_pcs);
    }
    for (runner->kernel = 0; runner->kernel < sequence->count; runner->kernel += runner->steps) {
        sequence->steps[runner->kernel].boundary = BOUNDARY_NEW_KERNEL;
        if (!run_kernel(runner, sequence)) {
            return false;
        }
    }
    return true;
}
