/* The whole sign-off with one job and with two, by the clock on the wall and with a warm cache. Their reports must be
 * the same but for the timings. Any arguments are passed on to `conform`. */
#include <jansson.h>
#include <stdio.h>
#include <string.h>

#include "base/files.h"
#include "harness/session/session.h"
#include "tests/bench/measure.h"

static const double TARGET = 1.8;

static void forget_timings(json_t *report)
{
    json_t *run;
    size_t index;
    json_array_foreach(json_object_get(report, "runs"), index, run)
    {
        json_object_del(run, "seconds");
    }
}

/* The report, or NULL unless the sign-off passes. */
static json_t *sign_off(const char *jobs, char **options, const char *folder, double *seconds)
{
    const char *const fixed[] = {"conform", "--release", TREE_PINNED_RELEASE, "--jobs", jobs};
    const char **argv = NULL;
    for (size_t i = 0; i < COUNT_OF(fixed); i++) {
        arrput(argv, fixed[i]);
    }
    do {
        arrput(argv, *options);
    } while (*options++ != NULL);
    struct arena arena = {0};
    const double start = session_clock();
    struct measured run = measure_llkfuzz(folder, argv, &arena);
    *seconds = session_clock() - start;
    printf("jobs: --jobs %s took %.1f s of processor time, and kept %.2f cores busy\n", jobs, run.processor_seconds,
           run.processor_seconds / *seconds);
    if (run.status != 0) {
        printf("%sjobs: the sign-off did not pass\n", run.output);
        json_decref(run.report);
        run.report = NULL;
    }
    forget_timings(run.report);
    arena_free(&arena);
    arrfree(argv);
    return run.report;
}

int main(int argc, char **argv)
{
    (void)argc;
    char folder[] = P_tmpdir "/llkfuzz-bench-XXXXXX";
    if (mkdtemp(folder) == NULL) {
        return 1;
    }
    double one_seconds = 0, two_seconds = 0;
    json_t *two = sign_off("2", argv + 1, folder, &two_seconds);
    json_t *one = two ? sign_off("1", argv + 1, folder, &one_seconds) : NULL;
    /* The first run has warmed the cache for the second, and may itself have had to compile. */
    if (one && one_seconds < TARGET * two_seconds) {
        printf("jobs: %.1f s with two at first; once more, now that the cache is sure to be warm\n", two_seconds);
        json_decref(two);
        two = sign_off("2", argv + 1, folder, &two_seconds);
    }
    const bool same = json_equal(one, two), met = same && one_seconds >= TARGET * two_seconds;
    if (one && two) {
        printf("jobs: %.1f s with one, %.1f s with two, and the reports %s\n", one_seconds, two_seconds,
               same ? "agree" : "DIFFER");
        printf("jobs, two give %.2f times one, for a target of %g: %s\n", one_seconds / two_seconds, TARGET,
               met ? "met" : "MISSED");
    }
    json_decref(one);
    json_decref(two);
    folder_remove(folder);
    return !met;
}
