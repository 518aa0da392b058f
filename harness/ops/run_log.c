#include "harness/ops/run_log.h"

#include <string.h>

#include "generators/choice.h"

enum { REGISTER_RA = 1 };

static void add_step(struct run_log *log, const struct event *event, uint32_t where, uint32_t value)
{
    struct core_snapshot core;
    core_glimpse(compute_core(log->op_runner->machine, event->thread), &core);
    const uint64_t what = choice_mix(((uint64_t)event->kind << 24 | where) << 32 | value);
    arrput(log->steps[event->thread], ((struct logged_step){what, event->pc, core.x[REGISTER_RA]}));
}

static void see(void *context, const struct event *event)
{
    struct run_log *log = context;
    const enum thread thread = event->thread;
    if (event->kind == EVENT_PUSH) {
        arrput(log->pushes[thread], (uint32_t)arrlenu(log->steps[thread]));
        add_step(log, event, 0, event->word);
    } else if (event->kind == EVENT_MOP_STORE || event->kind == EVENT_GPR_STORE) {
        add_step(log, event, event->gpr.index, event->gpr.value);
    } else if (event->kind == EVENT_CONFIG_WRITE && event->by_risc) {
        add_step(log, event, event->config.word, event->config.value);
    } else if (event->kind == EVENT_INSTRUCTION) {
        log->instructions[thread] = event->word;
    } else if (event->kind == EVENT_WORK && event->work.moves_data && event->push - 1 < arrlenu(log->pushes[thread])) {
        arrput(log->works, ((struct logged_unit_work){event->work, thread, log->instructions[thread],
                                                      log->pushes[thread][event->push - 1]}));
    }
}

bool run_log_take(struct run_log *log, struct op_runner *op_runner, const struct config *config,
                  const struct compute_data *data)
{
    const struct observer observer = {log, see, .wants_set_up = true};
    struct attempt attempt;
    *log = (struct run_log){op_runner, config};
    op_runner_prepare(op_runner, (const struct config *[THREAD_COUNT]){config, config, config, config}, true, &attempt);
    if (attempt.refused || attempt.unbuilt) {
        return false;
    }
    op_runner->launch.data = data;
    op_runner->launch.observer = &observer;
    compute_run(op_runner->machine, &op_runner->launch, &attempt.outcome);
    op_runner->launch.observer = NULL;
    return true;
}

void run_log_free(struct run_log *log)
{
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        arrfree(log->steps[thread]);
        arrfree(log->pushes[thread]);
    }
    arrfree(log->works);
}

size_t run_log_stack(const struct run_log *log, enum thread thread, uint32_t step,
                     struct place frames[RUN_LOG_FRAMES_MAX])
{
    struct binary *binary = op_runner_find(log->op_runner, thread, log->config).image->binary;
    const struct logged_step *logged = &log->steps[thread][step];
    size_t count = binary_frames(binary, logged->pc, frames, RUN_LOG_FRAMES_MAX);
    /* Drivers have no frame pointers. The return address is the caller's unless the function has made a call itself. */
    struct place callers[RUN_LOG_FRAMES_MAX];
    const size_t more = binary_frames(binary, logged->return_address - 4, callers, RUN_LOG_FRAMES_MAX - count);
    if (count > 0 && more > 0 && strcmp(callers[more - 1].function, frames[count - 1].function) != 0) {
        memcpy(frames + count, callers, more * sizeof *callers);
        count += more;
    }
    return count;
}
