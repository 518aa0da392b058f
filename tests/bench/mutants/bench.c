#include "tests/bench/mutants/bench.h"

#include <fnmatch.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/files.h"
#include "base/interrupt.h"
#include "harness/runner/pool.h"
#include "harness/session/session.h"
#include "tests/bench/mutants/equivalents.h"
#include "tests/bench/mutants/judge.h"
#include "tests/bench/mutants/sample.h"

enum { LOG_BYTES_MAX = 16 << 20, JOBS_MAX = 256 };

struct totals {
    size_t fates[FATE_COUNT], equivalent; /* an equivalent one is in no fate */
};

struct bench {
    const struct population *population;
    const char *log_path;
    struct drawn *sample;           /* stb_ds array */
    struct equivalent *equivalents; /* likewise */
    bool runs_equivalents;
    pthread_mutex_t lock; /* guards the rest */
    struct judge **idle;  /* stb_ds array */
    struct text log;      /* a line for each mutant: its id, fate, seconds and reason */
    struct totals cells[MUTANT_KIND_COUNT][CHIP_COUNT], all, fresh;
    struct arena arena;
};

static uint32_t setting(const char *name, uint32_t value)
{
    uint32_t given;
    return getenv(name) && yaml_parse_number(getenv(name), &given) && given > 0 ? given : value;
}

static const char *word_setting(const char *name, const char *value)
{
    const char *given = getenv(name);
    return given && *given ? given : value;
}

/* FATE_COUNT if the log does not have it. */
static enum fate logged_fate(struct bench *bench, const struct mutant *mutant)
{
    enum fate fate = 0;
    while (fate < FATE_COUNT &&
           !strstr(text_string(&bench->log), arena_format(&bench->arena, "%s\t%s\t", mutant->id, fate_name(fate)))) {
        fate++;
    }
    return fate;
}

/* A listed mutant that is caught was listed wrongly, or shows a false alarm, so it is named. */
static void count(struct bench *bench, struct drawn drawn, enum fate fate)
{
    const struct mutant *mutant = drawn.mutant;
    const bool listed = equivalents_reason(bench->equivalents, mutant->id) != NULL;
    const bool equivalent = listed && (fate == FATE_SURVIVED || fate == FATE_INCOMPLETE);
    struct totals *all_totals[] = {&bench->cells[mutant->kind][mutant->chip], &bench->all, &bench->fresh};
    for (size_t i = 0; i < COUNT_OF(all_totals) - (drawn.is_repeat ? 1 : 0); i++) {
        all_totals[i]->equivalent += equivalent;
        all_totals[i]->fates[fate] += !equivalent;
    }
    printf("%-12s %s at %s:%u:%u%s\n", equivalent ? "equivalent" : fate_name(fate), mutant->id, basename(mutant->file),
           mutant->line, mutant->column, listed && !equivalent ? ", though listed as equivalent" : "");
    fflush(stdout);
}

static bool settle(void *context, size_t index, struct error *error)
{
    struct bench *bench = context;
    const struct mutant *mutant = bench->sample[index].mutant;
    bool ok = true;
    pthread_mutex_lock(&bench->lock);
    enum fate fate = logged_fate(bench, mutant);
    if (fate == FATE_COUNT && !bench->runs_equivalents && equivalents_reason(bench->equivalents, mutant->id)) {
        fate = FATE_SURVIVED;
    } else if (fate == FATE_COUNT) {
        struct judge *judge = arrpop(bench->idle);
        struct text reason = {0};
        const double start = session_clock();
        pthread_mutex_unlock(&bench->lock);
        ok = judge_mutant(judge, mutant, &fate, &reason, error);
        pthread_mutex_lock(&bench->lock);
        arrput(bench->idle, judge);
        if (ok) {
            text_add(&bench->log, "%s\t%s\t%.1f\t%s\n", mutant->id, fate_name(fate), session_clock() - start,
                     text_string(&reason));
            ok = file_write(bench->log_path, bench->log.bytes, bench->log.size, error);
        }
        text_free(&reason);
    }
    if (ok) {
        count(bench, bench->sample[index], fate);
    }
    pthread_mutex_unlock(&bench->lock);
    return ok;
}

static size_t caught_in(const struct totals *totals)
{
    return totals->fates[FATE_ERROR] + totals->fates[FATE_CHANGED_ONLY] + totals->fates[FATE_WARNING];
}

static size_t catchable_in(const struct totals *totals)
{
    return caught_in(totals) + totals->fates[FATE_INCOMPLETE] + totals->fates[FATE_SURVIVED];
}

static bool print_total(const char *name, const struct totals *totals, unsigned target)
{
    const size_t caught = caught_in(totals), catchable = catchable_in(totals);
    printf("%s: %zu of %zu caught, %.1f%% (target %u%%); %zu equivalent", name, caught, catchable,
           catchable ? 100.0 * (double)caught / (double)catchable : 0, target, totals->equivalent);
    for (enum fate fate = 0; fate < FATE_COUNT; fate++) {
        printf(", %zu %s", totals->fates[fate], fate_name(fate));
    }
    printf("\n");
    return caught > 0 && 100 * caught >= target * catchable;
}

static bool print_table(const struct bench *bench)
{
    const struct population *population = bench->population;
    const bool has_quasar = population->chip_count > CHIP_QUASAR;
    printf("\n| operator | Wormhole | Blackhole |%s equivalent | only CHANGED-ASSERT | only a warning |\n"
           "|---|---|---|---|---|---|%s\n",
           has_quasar ? " Quasar |" : "", has_quasar ? "---|" : "");
    for (enum mutant_kind kind = population->first_kind; kind <= population->last_kind; kind++) {
        size_t equivalent = 0, changed = 0, warned = 0;
        printf("| %s |", mutant_kind_name(kind));
        for (const struct totals *cell = bench->cells[kind]; cell < bench->cells[kind] + population->chip_count;
             cell++) {
            printf(" %zu of %zu |", caught_in(cell), catchable_in(cell));
            equivalent += cell->equivalent;
            changed += cell->fates[FATE_CHANGED_ONLY];
            warned += cell->fates[FATE_WARNING];
        }
        printf(" %zu | %zu | %zu |\n", equivalent, changed, warned);
    }
    printf("\n");
    print_total("those in no earlier round", &bench->fresh, population->target_per_cent);
    return print_total("all", &bench->all, population->target_per_cent);
}

static void keep_matching(struct drawn **sample, const char *pattern)
{
    for (size_t i = arrlenu(*sample); pattern && i-- > 0;) {
        if (fnmatch(pattern, (*sample)[i].mutant->id, FNM_EXTMATCH) != 0) {
            arrdel(*sample, i);
        }
    }
}

int bench_run(const struct population *population)
{
    static struct bench bench = {.lock = PTHREAD_MUTEX_INITIALIZER};
    static struct judge judges[JOBS_MAX];
    struct arena *arena = &bench.arena;
    struct error error = {0};
    struct mutant *all = NULL;
    const uint32_t asked = setting("MUTANTS_JOBS", (uint32_t)sysconf(_SC_NPROCESSORS_ONLN));
    const unsigned jobs = asked < JOBS_MAX ? asked : JOBS_MAX;
    const char *folder = word_setting("MUTANTS_FOLDER", population->folder);
    bench.population = population;
    bench.runs_equivalents = setting("MUTANTS_RUN_EQUIVALENTS", 0) != 0;
    interrupt_watch();
    struct tree *tree = tree_open(&(struct tree_request){.release = TREE_PINNED_RELEASE}, &error);
    bench.log_path = arena_format(arena, "%s/fates.tsv", folder);
    bool ok = tree && (!file_exists(bench.log_path) || file_read(bench.log_path, LOG_BYTES_MAX, &bench.log, &error)) &&
              equivalents_read(arena, &bench.equivalents, &error);
    for (enum chip chip = 0; ok && chip < population->chip_count; chip++) {
        ok = population->find(tree, chip, arena, &all, &error);
    }
    for (unsigned i = 0; ok && i < jobs; i++) {
        judges[i] = (struct judge){word_setting("MUTANTS_PROGRAM", LLKFUZZ_PROGRAM),
                                   arena_format(arena, "%s/out%u", folder, i),
                                   {tree_root(tree), arena_format(arena, "%s/tree%u", folder, i)}};
        arrput(bench.idle, &judges[i]);
    }
    bench.sample = sample_draw(all, setting("MUTANTS_SEED", 1), setting("MUTANTS_ROUND", population->round),
                               setting("MUTANTS", population->count));
    keep_matching(&bench.sample, getenv("MUTANTS_ONLY"));
    printf("%zu of %zu mutants; %s has their fates\n", arrlenu(bench.sample), arrlenu(all), bench.log_path);
    if (!ok || !pool_run(jobs, arrlenu(bench.sample), settle, &bench, &error)) {
        fprintf(stderr, "%s: %s\n", error.place, error.cause);
        return 1;
    }
    return print_table(&bench) ? 0 : 1;
}
