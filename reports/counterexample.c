#include "reports/counterexample.h"

#include "base/memory.h"

static void add_place(struct place place, struct text *text)
{
    if (place.file != NULL) {
        text_add(text, " [%s:%u]", place.file, place.line);
    }
}

static void format(const struct counterexample *counterexample, struct text *text)
{
    if (*counterexample->parameters != '\0') {
        text_add(text, "smallest failing params: %s\n", counterexample->parameters);
    }
    for (size_t i = 0; i < arrlenu(counterexample->steps); i++) {
        const struct noc_step *step = &counterexample->steps[i];
        text_add(text, "%s%zu. %s %s", step->at_fault ? "* " : "  ", i + 1, step->actor, step->action);
        add_place(step->place, text);
        text_add(text, "\n");
    }
    for (size_t i = 0; i < arrlenu(counterexample->hangs); i++) {
        const struct noc_hang *hang = &counterexample->hangs[i];
        text_add(text, "stuck: %s", hang->actors);
        add_place(hang->place, text);
        if (hang->waits_for != NULL) {
            text_add(text, " waiting for %s\n", hang->waits_for);
        } else {
            text_add(text, " on %s: wants %s, holds %u; %s\n", hang->object, hang->wanted, hang->held, hang->whom);
        }
    }
}

void counterexample_attach(const struct counterexample *counterexample, struct finding *finding, struct arena *arena)
{
    struct finding_step *steps =
        arena_new(arena, arrlenu(counterexample->steps) + arrlenu(counterexample->hangs), sizeof *steps);
    size_t count = 0;
    for (size_t i = 0; i < arrlenu(counterexample->steps); i++) {
        const struct noc_step *step = &counterexample->steps[i];
        steps[count++] = (struct finding_step){step->actor, step->reaches, step->action, step->place, step->at_fault};
    }
    for (size_t i = 0; i < arrlenu(counterexample->hangs); i++) {
        const struct noc_hang *hang = &counterexample->hangs[i];
        const char *what = hang->waits_for != NULL ? arena_format(arena, "stuck waiting for %s", hang->waits_for)
                                                   : arena_format(arena, "stuck on %s: wants %s, holds %u",
                                                                  hang->object, hang->wanted, hang->held);
        steps[count++] = (struct finding_step){hang->first, NULL, what, hang->place};
    }
    struct text text = {0};
    format(counterexample, &text);
    finding->evidence = arena_string(arena, text_string(&text));
    finding->steps = steps;
    finding->step_count = count;
    text_free(&text);
}
