#include "harness/checks/asserts/record.h"

#include <string.h>

#include "generators/plan.h"

enum { CLEAN_ROUNDS = 8, ROUNDS_MAX = 80 };

struct recorder {
    struct trial trial;
    struct observed {
        struct config config;
        unsigned fired;
    } * seen; /* stb_ds array */
};

static bool observe(void *context, const struct config *config, int broken)
{
    struct recorder *recorder = context;
    struct trial_result result;
    struct attempt built;
    (void)broken;
    op_runner_prepare(recorder->trial.op_runner, (const struct config *[THREAD_COUNT]){config, config, config, config},
                      false, &built);
    trial_run(&recorder->trial, config, &result);
    if (result.silent_twin && !built.unbuilt) {
        arrput(recorder->seen, ((struct observed){*config, result.fired}));
    }
    return true;
}

static void learn(const struct recorder *recorder, struct arena *arena, struct must_pass_entry *entry)
{
    size_t count = arrlenu(recorder->seen);
    struct sample *samples = memory_new(count, sizeof *samples);
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        for (size_t i = 0; i < count; i++) {
            samples[i] = (struct sample){&recorder->seen[i].config, recorder->seen[i].fired >> thread & 1};
        }
        entry->fires[thread] = region_learn(&recorder->trial.op_runner->space, 0, samples, count, arena);
    }
    free(samples);
}

static bool foretells(const struct must_pass_entry *entry, const struct observed *seen, size_t from)
{
    for (size_t i = from; i < arrlenu(seen); i++) {
        if (must_pass_fired(entry, &seen[i].config) != seen[i].fired) {
            return false;
        }
    }
    return true;
}

static void record_use(struct recorder *recorder, unsigned use, struct arena *arena, struct must_pass_entry *entry)
{
    entry->recorded = true;
    for (unsigned round = 0, clean = 0; clean < CLEAN_ROUNDS && round < ROUNDS_MAX; round++) {
        size_t before = arrlenu(recorder->seen);
        plan_walk_breaking(&recorder->trial.op_runner->validity.constraints, use, PLAN_FIXED_SEED + round, observe,
                           recorder);
        if (foretells(entry, recorder->seen, before)) {
            clean++;
        } else {
            learn(recorder, arena, entry);
            clean = 0;
        }
    }
    arrfree(recorder->seen);
}

void record_must_pass(struct op_runner *op_runner, const struct sites *sites, struct arena *arena,
                      struct must_pass *list)
{
    struct recorder recorder = {0};
    const struct validity *validity = &op_runner->validity;
    trial_init(&recorder.trial, op_runner, sites, NULL);
    memset(list, 0, sizeof *list);
    for (unsigned use = 0; use < validity->constraints.count; use++) {
        if (validity->constraints.items[use].swept && validity->uses[use]->rule->unspecified) {
            record_use(&recorder, use, arena, &list->entries[use]);
        }
    }
    trial_free(&recorder.trial);
}
