#include "harness/asserts/trace.h"

#include <string.h>

#include "arch/tensix/trace.h"

struct tracer {
    struct rig *rig;
    const struct config *config;
    struct text *text;
};

static void see(void *context, const struct event *event)
{
    const struct tracer *tracer = context;
    const struct rig_image *image = rig_find(tracer->rig, event->thread, tracer->config).image;
    struct place place;
    trace_add_event(tracer->text, tracer->rig->space.chip.chip, event);
    if (image && image->binary && binary_frames(image->binary, event->pc, &place, 1)) {
        text_add(tracer->text, "  ; %s:%u", basename(place.file), place.line);
    }
    text_add(tracer->text, "\n");
}

void trace_config(struct rig *rig, const struct config *config, struct text *text)
{
    struct tracer tracer = {rig, config, text};
    struct observer observer = {&tracer, see};
    struct attempt attempt;
    rig_prepare(rig, (const struct config *[THREAD_COUNT]){config, config, config, config}, false, &attempt);
    rig->launch.observer = &observer;
    compute_run(rig->machine, &rig->launch, &attempt.outcome);
}
