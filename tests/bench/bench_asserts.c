/* The whole asserts check on one core with a warm cache: generate, load, run (with twins), judge and shrink. */
#include <stdio.h>
#include <time.h>

#include "harness/asserts/asserts_check.h"

enum { TARGET_PER_SECOND = 30000 };

/* Configurations a second of processor time, or 0 on failure. */
static double measure(enum chip chip, unsigned jobs, size_t *cases)
{
    struct session session;
    struct error error = {0};
    struct session_options options = {.release = TREE_PINNED_RELEASE, .jobs = jobs, .seed = SESSION_DEFAULT_SEED};
    bool ok = session_open(&session, &options, (struct session_voice){0}, &error);
    clock_t start = clock();
    ok = ok && asserts_conform(&session, 1u << chip, &error) && session.report.runs;
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    *cases = ok ? session.report.runs[0].cases : 0;
    if (!ok) {
        fprintf(stderr, "%s: %s\n", error.place, error.cause);
    }
    session_close(&session);
    return (double)*cases / seconds;
}

int main(void)
{
    bool met = true;
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        size_t cases;
        measure(chip, 2, &cases);
        double rate = measure(chip, 1, &cases);
        printf("asserts, %-9s %7zu configurations, %7.0f a second (target %d)\n", chip_name(chip), cases, rate,
               TARGET_PER_SECOND);
        met = met && rate >= TARGET_PER_SECOND;
    }
    return met ? 0 : 1;
}
