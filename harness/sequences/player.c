#include "harness/sequences/player.h"

#include <string.h>

struct player *player_new(struct stage *stage)
{
    struct player *player = memory_new(1, sizeof *player);
    player->stage = stage;
    player->machine = compute_machine_new(stage->facts.chip);
    return player;
}

void player_free(struct player *player)
{
    if (player) {
        compute_machine_free(player->machine);
        trails_free(&player->trails);
        arrfree(player->faults);
        free(player);
    }
}

static uint32_t program_word(const struct player_thread *thread, const struct core_snapshot *core, size_t offset)
{
    uint32_t word;
    memcpy(&word, core->ram + thread->woven->program_offset + offset, sizeof word);
    return word;
}

/* Where the thread's RISC is now. */
static struct origin locate(struct player *player, enum thread id, uint32_t pc)
{
    struct player_thread *thread = &player->threads[id];
    struct core_snapshot core;
    compute_glimpse(player->machine, id, &core);
    struct origin origin = {trails_find(&player->trails, thread->binary, id, pc, &core),
                            thread->latest.call,
                            (uint8_t)id,
                            PHASE_WHOLE,
                            (uint8_t)player->kernel,
                            (uint8_t)player->kernel};
    if (thread->woven) {
        const uint32_t step = program_word(thread, &core, offsetof(struct guest_program, step));
        origin.step = (uint8_t)(player->kernel + (step < player->steps ? step : player->steps - 1));
        origin.phase = (uint8_t)program_word(thread, &core, offsetof(struct guest_program, phase));
    }
    origin.call += !thread->latest.trail || thread->latest.trail->call_id != origin.trail->call_id ||
                   thread->latest.step != origin.step;
    return thread->latest = origin;
}

/* For what is known only by the address of its push. */
static struct origin recall(struct player *player, enum thread id, uint32_t pc)
{
    const struct player_thread *thread = &player->threads[id];
    struct origin found = {0};
    for (size_t i = 0; i < ORDER_PUSHES; i++) {
        if (thread->push_pcs[i] == pc && thread->pushes[i].call >= found.call) {
            found = thread->pushes[i];
        }
    }
    if (!found.trail && thread->binary) {
        found = thread->latest;
        found.trail = trails_find(&player->trails, thread->binary, id, pc, NULL);
    }
    return found;
}

static void note_fault(struct player *player, const struct event *event, struct origin origin)
{
    for (size_t i = 0; i < arrlenu(player->faults); i++) {
        if (player->faults[i].what == event->fault.what) {
            return;
        }
    }
    arrput(player->faults, ((struct played_fault){event->fault.kind, event->fault.rule, event->fault.what, origin}));
}

static void see(void *context, const struct event *event)
{
    struct player *player = context;
    struct player_thread *thread = &player->threads[event->thread];
    if (event->kind == EVENT_WAIT_OVER) {
        return;
    }
    const struct origin origin = event->by_risc     ? locate(player, event->thread, event->pc)
                                 : event->push == 0 ? recall(player, event->thread, event->pc)
                                                    : thread->pushes[event->push % ORDER_PUSHES];
    if (event->kind == EVENT_PUSH) {
        thread->pushes[event->push % ORDER_PUSHES] = origin;
        thread->push_pcs[event->push % ORDER_PUSHES] = event->pc;
    } else if (event->kind == EVENT_FAULT) {
        note_fault(player, event, origin);
    }
    if (player->play.onlooker) {
        player->play.onlooker->see(player->play.onlooker->context, event);
    }
    if (player->play.watch) {
        watch_see(player->play.watch, event, origin);
    }
}

static bool replaces_sync(void *context, enum thread thread, uint32_t pc, uint32_t *word)
{
    struct player *player = context;
    *word = player->play.change->instruction;
    return locate(player, thread, pc).trail->site_id == player->play.change->site_id;
}

/* A queue runs on until it must wait, which takes it as far ahead of the others as it can get. */
static unsigned choose(void *context, unsigned movers)
{
    static const uint8_t priorities[ORDER_COUNT - 1][THREAD_COUNT] = {{0, 1, 2, 3}, {3, 2, 1, 0}, {1, 0, 2, 3},
                                                                      {1, 3, 2, 0}, {0, 2, 3, 1}, {2, 0, 1, 3}};
    struct player *player = context;
    const uint8_t *threads = priorities[player->play.order - 1];
    for (unsigned i = 0; i < THREAD_COUNT; i++) {
        if (movers >> threads[i] & 1) {
            return threads[i];
        }
    }
    for (unsigned i = 0; !(movers >> player->running_queue & 1); i++) {
        player->running_queue = THREAD_COUNT + threads[i];
    }
    return player->running_queue;
}

static void load_woven(struct player *player, const struct op_step *steps, unsigned count,
                       struct compute_launch *launch)
{
    struct guest_program program = {.count = count};
    for (unsigned i = 0; i < count; i++) {
        const struct space *space = steps[i].rules->space;
        program.steps[i] = (struct guest_step){0, steps[i].joint, steps[i].skips_uninit};
        for (unsigned axis = 0, next = 0; axis < space->axis_count; axis++) {
            if (space->axes[axis].axis->passing == PASS_ARGUMENT) {
                program.steps[i].args[next++] = space_guest_value(space, axis, steps[i].config.values[axis]);
            }
        }
    }
    for (enum thread thread = 0; thread <= THREAD_PACK; thread++) {
        struct woven_image *image = &player->stage->images[thread];
        for (unsigned i = 0; i < count; i++) {
            program.steps[i].variant = stage_variant(player->stage, &steps[i], thread);
        }
        memcpy(image->data + image->program_offset, &program, sizeof program);
        launch->threads[thread] = (struct compute_thread){image->program};
        player->threads[thread].binary = image->binary;
        player->threads[thread].woven = image;
    }
}

static void load_whole(struct player *player, const struct op_step *step, struct compute_launch *launch)
{
    struct rig *rig = stage_rig(player->stage, step_op(step));
    const struct config *config = &step->config;
    struct attempt unused;
    rig_prepare(rig, (const struct config *[THREAD_COUNT]){config, config, config, config}, false, &unused);
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        launch->threads[thread] = rig->launch.threads[thread];
        player->threads[thread].binary =
            launch->threads[thread].program ? rig_find(rig, thread, config).image->binary : NULL;
        player->threads[thread].woven = NULL;
    }
}

static bool note_ends(struct player *player)
{
    bool finished = true;
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        const struct thread_outcome *outcome = &player->outcome.threads[thread];
        if (outcome->end != THREAD_FINISHED && outcome->end != THREAD_ABSENT) {
            struct core_snapshot core;
            compute_snapshot(player->machine, thread, &core);
            player->ends[thread] =
                core.pc == outcome->pc ? locate(player, thread, core.pc) : recall(player, thread, outcome->pc);
            finished = false;
        }
    }
    return finished;
}

/* Runs the steps from `player->kernel` on that share a kernel, and leaves in `player->steps` how many did. */
static bool run_kernel(struct player *player, const struct sequence *sequence)
{
    const struct op_step *first = &sequence->steps[player->kernel];
    const struct observer observer = {player, see, player->play.change ? replaces_sync : NULL};
    /* Every plain copy releases a dummy bank of SrcB that it never waits for, and counts on the unpacker being quicker.
     */
    const struct compute_schedule schedule = {player, choose, .releases_wait = true};
    struct compute_launch launch = {.steps_max = RIG_STEPS_MAX, .follows_last_run = player->kernel > 0};
    if (player->kernel > 0 && player->stage->facts.chip == CHIP_QUASAR &&
        (op_is_woven(step_op(first - 1)) || op_is_woven(step_op(first)))) {
        load_woven(player, NULL, 0, &launch);
        compute_run(player->machine, &launch, &player->outcome);
    }
    for (player->steps = 1;
         player->kernel + player->steps < sequence->count && first[player->steps].joint != JOINT_NEW_KERNEL;) {
        player->steps++;
    }
    if (op_is_woven(step_op(first))) {
        load_woven(player, first, player->steps, &launch);
    } else {
        load_whole(player, first, &launch);
    }
    player->running_queue = 0;
    launch.data = player->play.data;
    launch.observer = launch.data ? NULL : &observer;
    launch.schedule = player->play.order == ORDER_KIND ? NULL : &schedule;
    if (player->play.watch) {
        watch_begin(player->play.watch, player->kernel == 0);
    }
    compute_run(player->machine, &launch, &player->outcome);
    if (op_is_woven(step_op(first))) {
        struct core_snapshot core;
        compute_snapshot(player->machine, THREAD_UNPACK, &core);
        player->steps = program_word(&player->threads[THREAD_UNPACK], &core, offsetof(struct guest_program, count));
    }
    return note_ends(player);
}

bool player_run(struct player *player, struct sequence *sequence, struct play play)
{
    player->play = play;
    ARRAY_CLEAR(player->faults);
    memset(player->ends, 0, sizeof player->ends);
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        player->threads[thread].latest = (struct origin){.thread = (uint8_t)thread};
        memset(player->threads[thread].push_pcs, 0, sizeof player->threads[thread].push_pcs);
    }
    for (player->kernel = 0; player->kernel < sequence->count; player->kernel += player->steps) {
        sequence->steps[player->kernel].joint = JOINT_NEW_KERNEL;
        if (!run_kernel(player, sequence)) {
            return false;
        }
    }
    return true;
}
