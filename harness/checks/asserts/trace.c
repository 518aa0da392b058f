#include "harness/checks/asserts/trace.h"

#include <string.h>

#include "arch/tensix/trace.h"

struct tracer {
    struct op_runner *op_runner;
    const struct config *config;
    struct text *text;
};

static void see(void *context, const struct event *event)
{
    const struct tracer *tracer = context;
    const struct op_runner_image *image = op_runner_find(tracer->op_runner, event->thread, tracer->config).image;
    struct place place;
    trace_add_event(tracer->text, tracer->op_runner->space.chip.chip, event);
    if (image && image->binary && binary_frames(image->binary, event->pc, &place, 1)) {
        text_add(tracer->text, "  ; %s:%u", basename(place.file), place.line);
    }
    text_add(tracer->text, "\n");
}

void trace_config(struct op_runner *op_runner, const struct config *config, struct text *text)
{
    struct tracer tracer = {op_runner, config, text};
    struct observer observer = {&tracer, see};
    struct attempt attempt;
    op_runner_prepare(op_runner, (const struct config *[THREAD_COUNT]){config, config, config, config}, false,
                      &attempt);
    op_runner->launch.observer = &observer;
    compute_run(op_runner->machine, &op_runner->launch, &attempt.outcome);
}
