/* What a call of `fuzz ops` costs, beside what it costs to compile its kernels once. docs/benchmarks.md has the method.
 */
#include <stdio.h>
#include <string.h>

#include "base/files.h"
#include "harness/tree/cache.h"
#include "tests/bench/measure.h"

#define NEW_CALL_MAX 1.5
#define OLD_CALL_MAX 0.1

struct cost {
    double seconds, calls;
};

struct bench {
    const char *cache, *folder;
    struct arena arena;
};

/* Each `home` has its own builds. With a time of 0, the job replays its corpus. */
static struct cost cost_of(struct bench *bench, const char *home, const char *corpus, const char *seconds,
                           const char *asserts)
{
    struct arena *arena = &bench->arena;
    struct cost cost = {0};
    if (!measure_use_cache(arena_format(arena, "%s/%s", bench->folder, home), bench->cache, arena)) {
        return cost;
    }
    const struct measured job =
        MEASURE(arena_format(arena, "%s/out", bench->folder), arena, "fuzz", "ops", "--arch", "wormhole", "--jobs", "1",
                "--corpus", arena_format(arena, "%s/%s", bench->folder, corpus), "--time", seconds, "--asserts",
                asserts, "--only", "ttnn.add", "--only", "ttnn.exp", "--only", "ttnn.matmul", "--only", "ttnn.softmax",
                "--only", "ttnn.clone");
    size_t index;
    const json_t *run;
    json_array_foreach(json_object_get(job.report, "runs"), index, run)
    {
        if (strcmp(json_string_value(json_object_get(run, "check")), "noc-sync") == 0) {
            cost = (struct cost){job.processor_seconds, json_number_value(json_object_get(run, "cases"))};
        }
    }
    printf("%s", cost.calls > 0 ? "" : job.output);
    json_decref(job.report);
    return cost;
}

int main(int argc, char **argv)
{
    struct bench bench = {0};
    struct error error = {0};
    if (!cache_open(&bench.arena, &bench.cache, &error) ||
        !cache_scratch(bench.cache, &bench.arena, &bench.folder, &error)) {
        printf("op calls: %s: %s\n", error.place, error.cause);
        return 1;
    }
    /* This sets up Python, if that is not done yet. */
    json_decref(MEASURE(bench.folder, &bench.arena, "list", "calls", "--only", "ttnn.clone").report);
    const struct cost job = cost_of(&bench, "job", "corpus", argc > 1 ? argv[1] : "120", "lightweight");
    /* A replay would search each finding's schedules in full. */
    folder_remove(arena_format(&bench.arena, "%s/corpus/ops/findings", bench.folder));
    const struct cost cold = cost_of(&bench, "replay", "corpus", "0", "off");
    const struct cost warm = cost_of(&bench, "replay", "corpus", "0", "off");
    /* An empty corpus stands for the plainest call, which the other has too. */
    const struct cost start = cost_of(&bench, "replay", "empty", "0", "off");
    const double compiling = (cold.seconds - warm.seconds) / cold.calls;
    const double new_call = (job.seconds - start.seconds) / job.calls;
    const double old_call = (warm.seconds - start.seconds) / (warm.calls - start.calls);
    printf("op calls, a job takes %.1f s to start\n", start.seconds);
    const bool is_new_met = new_call <= NEW_CALL_MAX * compiling, is_old_met = old_call < OLD_CALL_MAX * compiling;
    printf("op calls, to compile a call's kernels once takes %.2f s, over %.0f calls\n", compiling, cold.calls);
    printf("op calls, each of %.0f new ones takes %.2f s, or %.2f times that, for a target of %.1f: %s\n", job.calls,
           new_call, new_call / compiling, NEW_CALL_MAX, is_new_met ? "met" : "MISSED");
    printf("op calls, one that needs no compile takes %.2f s, or %.2f times that, for a target of %.1f: %s\n", old_call,
           old_call / compiling, OLD_CALL_MAX, is_old_met ? "met" : "MISSED");
    folder_remove(bench.folder);
    arena_free(&bench.arena);
    return !is_new_met || !is_old_met;
}
