/* What compiling costs with the pinned compiler and with the system's GCC: the processor time of a run with nothing in
 * the cache for it, less that of the same run again. The two sign-offs must have the same findings. An argument,
 * `calls` or `sign-off`, measures that part alone. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/files.h"
#include "harness/toolchain/toolchain.h"
#include "harness/tree/cache.h"
#include "tests/bench/measure.h"

/* Ops of every kind, which both compilers build. */
static const char ops[] = "[add] or [exp] or [matmul] or [softmax] or [layer_norm] or [sum] or [transpose] or [concat] "
                          "or [tilize] or [scaled_dot_product_attention]";

enum { FIRST_CALL, NEW_CALL, SIGN_OFF, WORKLOAD_COUNT };
enum { PINNED, GCC, COMPILER_COUNT };

static const char *const compilers[COMPILER_COUNT] = {"clang", "/usr/bin/" TOOLCHAIN_GCC};
static const struct {
    const char *name;
    double target; /* 0 for none */
} workloads[WORKLOAD_COUNT] = {{"first calls of ten ops"}, {"new calls of them", 0.4}, {"the sign-off", 1}};
/* In tiles. The first calls have the first width, and new calls each of the others. */
static const char *const widths[] = {"2", "3", "4", "5"};

struct bench {
    const char *folder, *real_cache;
    struct arena arena;
};

static const char *in_folder(struct bench *bench, const char *kind, int number)
{
    return arena_format(&bench->arena, "%s/%s%d", bench->folder, kind, number);
}

/* A fault that is found, or a search that is cut short, changes nothing that is compiled. */
static bool has_run(struct measured run)
{
    const bool ran = run.report && !strstr(run.output, " does not build for ");
    printf("%s", ran ? "" : run.output);
    json_decref(run.report);
    return ran;
}

static bool capture_calls(struct bench *bench)
{
    bool done = true;
    for (size_t i = 0; done && i < COUNT_OF(widths); i++) {
        setenv("OP_CALLS_WIDTH", widths[i], 1);
        done = has_run(MEASURE(in_folder(bench, "calls", (int)i), &bench->arena, "run", "--arch", "wormhole",
                               "--compiler", "clang", "--budget", "0.01", OP_CALLS(ops)));
    }
    return done;
}

/* Adds to `*seconds`. New calls find the cache as the calls before left it. */
static bool measure_compiling(struct bench *bench, int workload, int width, int compiler, double *seconds)
{
    const char *capture = arena_format(&bench->arena, "%s/capture", in_folder(bench, "calls", width));
    const char *const calls[] = {"run", "--compiler", compilers[compiler], "--budget=0.01", "--jobs=1", capture, NULL};
    const char *const sign_off[] = {"conform", "--compiler", compilers[compiler], NULL};
    bool done = measure_use_cache(in_folder(bench, workload == SIGN_OFF ? "sign-off-cache" : "cache", compiler),
                                  bench->real_cache, &bench->arena);
    for (int sign = 1; done && sign >= -1; sign -= 2) {
        const struct measured run =
            measure_llkfuzz(in_folder(bench, "out", compiler), workload == SIGN_OFF ? sign_off : calls, &bench->arena);
        *seconds += sign * run.processor_seconds;
        done = has_run(run);
    }
    return done;
}

/* An object whose keys are the ids of the last run's findings. */
static json_t *load_ids(struct bench *bench, int compiler)
{
    const char *path = arena_format(&bench->arena, "%s/report.json", in_folder(bench, "out", compiler));
    json_t *report = json_load_file(path, 0, NULL), *ids = json_object(), *finding;
    size_t index;
    json_array_foreach(json_object_get(report, "findings"), index, finding)
    {
        json_object_set(ids, json_string_value(json_object_get(finding, "id")), json_object_get(finding, "waived"));
    }
    json_decref(report);
    return ids;
}

static bool findings_agree(struct bench *bench)
{
    json_t *pinned = load_ids(bench, PINNED), *gcc = load_ids(bench, GCC);
    const bool agree = json_object_size(pinned) > 0 && json_equal(pinned, gcc);
    printf("compile, the sign-off's findings: %zu with the pinned compiler and %zu with GCC: %s\n",
           json_object_size(pinned), json_object_size(gcc), agree ? "the same" : "DIFFERENT");
    json_decref(pinned);
    json_decref(gcc);
    return agree;
}

static bool compare(struct bench *bench, int workload)
{
    double seconds[COMPILER_COUNT] = {0};
    /* The compilers take turns, since a shared machine's speed drifts. */
    for (int width = workload == NEW_CALL; width < (workload == NEW_CALL ? (int)COUNT_OF(widths) : 1); width++) {
        if (!measure_compiling(bench, workload, width, PINNED, &seconds[PINNED]) ||
            !measure_compiling(bench, workload, width, GCC, &seconds[GCC])) {
            return false;
        }
    }
    const double share = seconds[PINNED] / seconds[GCC], target = workloads[workload].target;
    printf("compile, %s: %.1f s with the pinned compiler and %.1f s with GCC, or %.0f%%", workloads[workload].name,
           seconds[PINNED], seconds[GCC], 100 * share);
    printf(target > 0 ? ", for a target of %.0f%%: %s\n" : "\n", 100 * target, share <= target ? "met" : "MISSED");
    fflush(stdout);
    return (workload != SIGN_OFF || findings_agree(bench)) && (target == 0 || share <= target);
}

int main(int argc, char **argv)
{
    char folder[] = P_tmpdir "/llkfuzz-bench-XXXXXX";
    struct bench bench = {mkdtemp(folder)};
    const char *part = argc > 1 ? argv[1] : "";
    const int first = strcmp(part, "sign-off") == 0 ? SIGN_OFF : FIRST_CALL;
    const int count = strcmp(part, "calls") == 0 ? SIGN_OFF : WORKLOAD_COUNT;
    const bool ready = bench.folder && cache_open(&bench.arena, &bench.real_cache, &(struct error){0}) &&
                       (first == SIGN_OFF || capture_calls(&bench));
    bool met = ready;
    for (int workload = first; ready && workload < count; workload++) {
        met &= compare(&bench, workload);
    }
    folder_remove(folder);
    arena_free(&bench.arena);
    return !met;
}
