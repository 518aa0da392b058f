/* One configuration after another on one core, values included: draw the inputs, run, read L1, compute the reference
 * and compare. */
#include <stdio.h>
#include <time.h>

#include "generators/catalog.h"
#include "harness/checks/results/check.h"
#include "harness/ops/value_run.h"

enum { HIFI4 = 3 };

static const struct subject {
    const char *name, *op;
    int fidelity; /* or -1 */
    int target_per_second;
} subjects[] = {{"datacopies", "datacopy", -1, 10000}, {"HiFi4 matmuls", "matmul", HIFI4, 3000}};

/* Right tiles a second of processor time, or 0 on failure. The plainest values are one 32x32 tile of Float16_b. */
static double measure(struct op_runner *op_runner, const struct subject *subject, struct error *error)
{
    struct value_run value_run = {0};
    struct config config;
    size_t runs = 0;
    struct config *plan = results_plan(op_runner, SESSION_DEFAULT_SEED);
    config_plainest(&op_runner->space, &config);
    if (subject->fidelity >= 0) {
        config.values[space_find_axis(&op_runner->space, "math_fidelity")] = (uint32_t)subject->fidelity;
    }
    bool ok = op_runner_build(op_runner, 2, error);
    const clock_t start = clock();
    while (ok && (runs % 256 != 0 || clock() - start < CLOCKS_PER_SEC)) {
        ok = value_run_run(&value_run, op_runner, &config, false) && value_run.comparison.kind == RESULT_RIGHT;
        runs += STIMULUS_COUNT;
    }
    const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    value_run_free(&value_run);
    arrfree(plan);
    return ok ? (double)runs / seconds : 0;
}

int main(void)
{
    struct session session;
    struct error error = {0};
    struct session_options options = {.release = TREE_PINNED_RELEASE, .jobs = 1, .seed = SESSION_DEFAULT_SEED};
    const bool opened = session_open(&session, &options, (struct session_voice){0}, &error);
    bool met = opened;
    for (enum chip chip = 0; opened && chip < CHIP_QUASAR; chip++) {
        struct chip_facts facts;
        const bool usable = builder_facts(session.builder, chip, &facts, &error);
        met = met && usable;
        for (const struct subject *subject = subjects; usable && subject < subjects + COUNT_OF(subjects); subject++) {
            struct op_runner *op_runner = op_runner_new(&session, catalog_find(subject->op, chip), &facts, ASSERTS_OFF);
            const double rate = measure(op_runner, subject, &error);
            printf("results, %-9s %7.0f one-tile %s a second (target %d)\n", chip_name(chip), rate, subject->name,
                   subject->target_per_second);
            met = met && rate >= subject->target_per_second;
            op_runner_free(op_runner);
        }
    }
    if (!met) {
        fprintf(stderr, "%s: %s\n", error.place, error.cause);
    }
    session_close(&session);
    return met ? 0 : 1;
}
