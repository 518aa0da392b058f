/* Calls each op of op_calls.py once on each chip, and counts the kernels that do not build. A card builds them all, so
 * each is a fault of llkfuzz's. An argument names one chip. The reports stay in build/op_builds/. */
#include <stdio.h>
#include <string.h>

#include "tests/bench/measure.h"

enum { OPS_MIN = 300 };

static size_t count_unbuilt(const json_t *gaps)
{
    size_t index, count = 0;
    const json_t *gap;
    json_array_foreach(gaps, index, gap)
    {
        const char *why = json_string_value(json_object_get(gap, "why"));
        if (strstr(why, " does not build for ")) {
            printf("op builds: %s: %s\n", json_string_value(json_object_get(gap, "what")), why);
            count++;
        }
    }
    return count;
}

/* From pytest's last line. */
static long count_calls(const char *output)
{
    const char *number = strstr(output, " passed");
    while (number && number > output && number[-1] >= '0' && number[-1] <= '9') {
        number--;
    }
    return number ? strtol(number, NULL, 10) : 0;
}

static bool measure_chip(const char *chip, struct arena *arena)
{
    const char *folder = arena_format(arena, LLKFUZZ_BUILD_DIR "/op_builds/%s", chip);
    const struct measured run = MEASURE(folder, arena, "run", "--arch", chip, "--keep-going", "--budget", "0.01",
                                        "--require-proof=no", OP_CALLS(""));
    const json_t *gaps = json_object_get(run.report, "not_checked");
    const size_t unbuilt = count_unbuilt(gaps);
    const long calls = count_calls(run.output);
    const bool met = gaps && calls >= OPS_MIN && unbuilt == 0;
    printf("%sop builds, on %s %ld ops ran to their end and %zu kernels did not build, for a target of %d and 0: %s\n",
           met ? "" : run.output, chip, calls, unbuilt, OPS_MIN, met ? "met" : "MISSED");
    json_decref(run.report);
    return met;
}

int main(int argc, char **argv)
{
    struct arena arena = {0};
    bool met = measure_chip(argc > 1 ? argv[1] : "wormhole", &arena);
    met &= argc > 1 || measure_chip("blackhole", &arena);
    arena_free(&arena);
    return !met;
}
