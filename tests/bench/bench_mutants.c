/* Mutation testing of the pinned release: how many small faults in its headers an ordinary `conform` catches.
 *
 * MUTANTS is the size of the sample (300), MUTANTS_SEED its seed (1), and MUTANTS_ONLY a pattern for their ids. Each
 * result is appended to build/mutants/<seed>.tsv, so a run that was stopped resumes; delete that file after changing
 * llkfuzz. */
#include <fnmatch.h>
#include <jansson.h>
#include <stdio.h>
#include <string.h>

#include "base/data.h"
#include "base/files.h"
#include "base/interrupt.h"
#include "base/process.h"
#include "base/yaml.h"
#include "generators/choice.h"
#include "tests/bench/mutants/mutant.h"

enum { KINDS_MAX = 16, FILE_BYTES_MAX = 16 << 20, TARGET_PER_CENT = 95 };

/* A mutant that does not compile, or that the model cannot run, is not checked: it neither passes nor is caught. */
enum fate { CAUGHT, CHANGED_ONLY, EQUIVALENT, NOT_CHECKED, SURVIVED, FATE_COUNT };
static const char *const fates[FATE_COUNT] = {"caught", "changed-only", "equivalent", "not-checked", "survived"};

struct bench {
    const char *root, *folder, *log;
    const struct node *equivalents;
    struct text done;
    size_t counts[KINDS_MAX][CHIP_COUNT][FATE_COUNT];
    struct arena arena;
    struct error error;
};

static uint32_t setting(const char *name, uint32_t value)
{
    uint32_t given;
    return getenv(name) && yaml_parse_number(getenv(name), &given) ? given : value;
}

/* Takes one from each operator and chip in turn, so that the sample is even. */
static struct mutant *sample(struct mutant *all, size_t count, uint32_t seed)
{
    struct choices from = choices_from_seed(seed);
    struct mutant *chosen = NULL;
    for (size_t turn = 0; arrlenu(all) && arrlenu(chosen) < count; turn++) {
        size_t kind = turn % KINDS_MAX, matching = 0, pick = 0;
        enum chip chip = (enum chip)((turn / KINDS_MAX + kind) % CHIP_COUNT);
        for (size_t i = 0; i < arrlenu(all); i++) {
            pick =
                all[i].kind == kind && all[i].chip == chip && choice_draw(&from, (uint32_t)++matching) == 0 ? i : pick;
        }
        if (matching) {
            arrput(chosen, all[pick]);
            arrdel(all, pick);
        }
    }
    arrfree(all);
    return chosen;
}

static bool run(const char *const *argv, int *status, struct error *error)
{
    struct text output = {0};
    bool ok = process_run(&(struct process_request){argv}, &output, status, error) &&
              (*status != 2 || error_fail(error, argv[0], NULL, "%s", text_string(&output)));
    text_free(&output);
    return ok;
}

static enum fate fate_in(const char *path, int status)
{
    json_t *report = json_load_file(path, 0, NULL), *finding;
    enum fate fate = status == 3 ? NOT_CHECKED : SURVIVED;
    size_t index;
    json_array_foreach(json_object_get(report, "findings"), index, finding)
    {
        const char *verdict = json_string_value(json_object_get(finding, "verdict"));
        if (!json_is_true(json_object_get(finding, "waived")) && fate != CAUGHT &&
            strcmp(json_string_value(json_object_get(finding, "severity")), "note") != 0) {
            fate = strcmp(verdict, "CHANGED-ASSERT") == 0 ? CHANGED_ONLY : CAUGHT;
        }
    }
    json_decref(report);
    return fate;
}

/* The copy is of links to the original's files, and writing a file replaces its link. */
static bool judge(struct bench *bench, const struct mutant *mutant, enum fate *fate)
{
    struct arena *arena = &bench->arena;
    const char *copy = arena_format(arena, "%s/tree", bench->folder),
               *out = arena_format(arena, "%s/out", bench->folder);
    const char *const link[] = {"cp", "-rs", bench->root, copy, NULL};
    const char *const conform[] = {LLKFUZZ_PROGRAM, "conform",   "--tree", copy,
                                   "--changed",     bench->root, "--arch", chip_name(mutant->chip),
                                   "--out",         out,         NULL};
    struct text original = {0}, mutated = {0};
    int status;
    folder_remove(copy);
    bool ok = run(link, &status, &bench->error) && file_read(arena_format(arena, "%s/%s", bench->root, mutant->file),
                                                             FILE_BYTES_MAX, &original, &bench->error);
    if (ok) {
        mutant_apply(mutant, original.bytes, &mutated);
        ok = file_write(arena_format(arena, "%s/%s", copy, mutant->file), mutated.bytes, mutated.size, &bench->error) &&
             run(conform, &status, &bench->error);
    }
    *fate = ok ? fate_in(arena_format(arena, "%s/report.json", out), status) : NOT_CHECKED;
    text_free(&original);
    text_free(&mutated);
    return ok;
}

static bool settle(struct bench *bench, const struct mutant *mutant)
{
    enum fate fate = 0;
    while (fate < FATE_COUNT &&
           !strstr(text_string(&bench->done), arena_format(&bench->arena, "%s\t%s\n", mutant->id, fates[fate]))) {
        fate++;
    }
    if (fate == FATE_COUNT) {
        if (!judge(bench, mutant, &fate)) {
            return false;
        }
        text_add(&bench->done, "%s\t%s\n", mutant->id, fates[fate]);
        if (!file_write(bench->log, bench->done.bytes, bench->done.size, &bench->error)) {
            return false;
        }
    }
    fate = fate == SURVIVED && node_get(bench->equivalents, mutant->id) ? EQUIVALENT : fate;
    bench->counts[mutant->kind][mutant->chip][fate]++;
    printf("%-12s %s at %s:%u\n", fates[fate], mutant->id, mutant->file, mutant->line);
    fflush(stdout);
    return true;
}

static bool print_table(const struct bench *bench)
{
    size_t totals[FATE_COUNT] = {0};
    printf("\ncaught of non-equivalent  wormhole blackhole    quasar\n");
    for (size_t kind = 0; mutant_kind_name(kind); kind++) {
        printf("%-24s", mutant_kind_name(kind));
        for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
            const size_t *counts = bench->counts[kind][chip];
            size_t caught = counts[CAUGHT] + counts[CHANGED_ONLY];
            printf("  %4zu/%-3zu", caught, caught + counts[SURVIVED]);
            for (enum fate fate = 0; fate < FATE_COUNT; fate++) {
                totals[fate] += counts[fate];
            }
        }
        printf("\n");
    }
    for (enum fate fate = 0; fate < FATE_COUNT; fate++) {
        printf("%zu %s, ", totals[fate], fates[fate]);
    }
    printf("target %d%% caught\n", TARGET_PER_CENT);
    size_t caught = totals[CAUGHT] + totals[CHANGED_ONLY];
    return caught && 100 * caught >= TARGET_PER_CENT * (caught + totals[SURVIVED]);
}

int main(void)
{
    static struct bench bench;
    struct arena *arena = &bench.arena;
    struct mutant *all = NULL;
    uint32_t seed = setting("MUTANTS_SEED", 1);
    const char *only = getenv("MUTANTS_ONLY");
    interrupt_watch();
    struct tree *tree = tree_open(&(struct tree_request){.release = TREE_PINNED_RELEASE}, &bench.error);
    bench.folder = arena_format(arena, "%s/build/mutants", data_folder());
    bench.log = arena_format(arena, "%s/%u.tsv", bench.folder, seed);
    bool ok = tree && folder_make(bench.folder, &bench.error) &&
              (!file_exists(bench.log) || file_read(bench.log, FILE_BYTES_MAX, &bench.done, &bench.error)) &&
              yaml_read(arena_format(arena, "%s/tests/bench/mutants/equivalent.yaml", data_folder()), arena,
                        &bench.equivalents, &bench.error);
    for (enum chip chip = 0; ok && chip < CHIP_COUNT; chip++) {
        bench.root = tree_root(tree);
        ok = mutants_find(tree, chip, arena, &all, &bench.error);
    }
    printf("%zu mutants to draw from\n", arrlenu(all));
    struct mutant *chosen = sample(all, setting("MUTANTS", 300), seed);
    for (size_t i = 0; ok && i < arrlenu(chosen); i++) {
        ok = (only && fnmatch(only, chosen[i].id, 0) != 0) || settle(&bench, &chosen[i]);
    }
    arrfree(chosen);
    if (!ok) {
        fprintf(stderr, "%s: %s\n", bench.error.place, bench.error.cause);
    }
    return ok && print_table(&bench) ? 0 : 1;
}
