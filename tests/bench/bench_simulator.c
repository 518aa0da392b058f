/* Runs cases of Tenstorrent's LLK suite on the model, with every check on, and on another simulator: the same ELFs, in
 * one job. It compares what each case leaves in L1, and times both. $LLKFUZZ_BENCH_WORMHOLE and
 * $LLKFUZZ_BENCH_BLACKHOLE name the other's libttsim.so; a chip with none is left out. Arguments go to `llkfuzz suite`
 * in place of the default cases. The reports stay in build/simulators/. */
#include <stdio.h>
#include <string.h>

#include "base/files.h"
#include "harness/toolchain/compiler.h"
#include "tests/bench/measure.h"

enum { COMPARED_MIN = 1000, TIMES_AS_FAST = 2, LIST_BYTES_MAX = 1 << 30 };

/* Files without sfpi.h, whose stand-in only the model runs, and whose cases share few ELFs. */
static const char *const default_cases[] = {"--sample",
                                            "300",
                                            "--",
                                            "test_eltwise_unary_datacopy.py",
                                            "test_matmul.py",
                                            "test_reduce.py",
                                            "test_unpack_tilize.py",
                                            "test_unpack_tilize_sweep.py",
                                            NULL};

/* Its cases by name; NULL if it did not run. */
static json_t *run_suite(const char *chip, const char *simulator, const char *const *cases, struct arena *arena)
{
    const char *folder =
        arena_format(arena, LLKFUZZ_BUILD_DIR "/simulators/%s-%s", chip, simulator ? "other" : "model");
    const char **words = NULL;
    COMPILE_ADD(words, "suite", "--arch", chip, "--jobs", "1", "--record-l1", simulator ? "--simulator" : NULL,
                simulator);
    compile_list_add(&words, cases);
    arrput(words, NULL);
    const struct measured run = measure_llkfuzz(folder, words, arena);
    struct text list = {0};
    json_t *by_name = run.report ? json_object() : NULL;
    file_read(arena_format(arena, "%s/suite.%s.jsonl", folder, chip), LIST_BYTES_MAX, &list, &(struct error){0});
    for (char *rest = list.bytes, *line; by_name && (line = strsep(&rest, "\n")) && *line;) {
        json_t *test = json_loads(line, 0, NULL);
        json_object_set_new(by_name, json_string_value(json_object_get(test, "test")), test);
    }
    fputs(by_name ? "" : run.output, stdout);
    json_decref(run.report);
    text_free(&list);
    arrfree(words);
    return by_name;
}

/* A case that the other simulator gave up on has no hashes. */
static bool has_run(const json_t *test)
{
    return json_integer_value(json_object_get(test, "kernels")) > 0 && json_object_get(test, "l1");
}

static bool compare_chip(const char *chip, const char *simulator, const char *const *cases, struct arena *arena)
{
    json_t *ours = run_suite(chip, NULL, cases, arena),
           *theirs = ours ? run_suite(chip, simulator, cases, arena) : NULL;
    size_t compared = 0, differing = 0, only_ours = 0;
    double our_seconds = 0, their_seconds = 0;
    const char *name;
    json_t *test;
    json_object_foreach(ours, name, test)
    {
        const json_t *other = json_object_get(theirs, name);
        only_ours += has_run(test) && !has_run(other);
        if (has_run(test) && has_run(other)) {
            compared++;
            our_seconds += json_number_value(json_object_get(test, "seconds"));
            their_seconds += json_number_value(json_object_get(other, "seconds"));
            if (!json_equal(json_object_get(test, "l1"), json_object_get(other, "l1"))) {
                printf("simulator: L1 differs after %s\n", name);
                differing++;
            }
        }
    }
    const bool agrees = compared >= COMPARED_MIN && differing == 0;
    const bool is_fast = compared > 0 && their_seconds >= TIMES_AS_FAST * our_seconds;
    printf(
        "simulator, on %s %zu cases ran on both and %zu on the model alone; L1 differs after %zu, for a target of %d "
        "and 0: %s\n",
        chip, compared, only_ours, differing, COMPARED_MIN, agrees ? "met" : "MISSED");
    printf("simulator, on %s the model ran %.1f cases a second and the other %.1f, for a target of %d times: %s\n",
           chip, (double)compared / our_seconds, (double)compared / their_seconds, TIMES_AS_FAST,
           is_fast ? "met" : "MISSED");
    json_decref(ours);
    json_decref(theirs);
    return agrees && is_fast;
}

int main(int argc, char **argv)
{
    static const char *const chips[][2] = {{"wormhole", "LLKFUZZ_BENCH_WORMHOLE"},
                                           {"blackhole", "LLKFUZZ_BENCH_BLACKHOLE"}};
    struct arena arena = {0};
    bool met = true;
    /* Other simulators lack this instruction, and the suite can do without. */
    setenv("TT_METAL_DISABLE_SFPLOADMACRO", "1", false);
    for (size_t i = 0; i < COUNT_OF(chips); i++) {
        const char *simulator = getenv(chips[i][1]);
        if (simulator) {
            met &=
                compare_chip(chips[i][0], simulator, argc > 1 ? (const char *const *)argv + 1 : default_cases, &arena);
        } else {
            printf("simulator, %s is left out: $%s names no other simulator\n", chips[i][0], chips[i][1]);
        }
    }
    arena_free(&arena);
    return !met;
}
