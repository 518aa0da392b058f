/* The whole asserts check on one core, beside Unicorn and our interpreter, which only execute the same configurations
 * on the same images against an idle device. docs/benchmarks.md gives the method. `bench_asserts [CHIP [OP]...]`
 * measures a part. Times are of the processor, and leave out the compiler's. */
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "generators/catalog.h"
#include "harness/checks/asserts/check.h"
#include "harness/checks/asserts/sweep.h"
#include "harness/ops/op_runner.h"
#include "tests/bench/idle/idle.h"

#define PEER_VERSION "2.1.4"
static const double TARGET_PER_SECOND = 30000, CHECK_TARGET = 1.5, INTERPRETER_TARGET = 4;
enum { UNENDED_ONE_IN = 1000 };

struct figures {
    size_t planned, runs, instructions;
    size_t unended, different; /* runs that the idle device cannot bring to an end, and that end otherwise on Unicorn */
    double interpreter_seconds, unicorn_seconds, check_seconds;
};

struct engines {
    const struct image *image;
    struct hart_code *code;
    struct idle_unicorn *unicorn;
};

/* One thread's part in one configuration. */
struct job {
    const struct engines *engines;
    struct idle_run run;
};

static double seconds_since(clock_t start)
{
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

static bool same_ram(const struct hart *hart, const struct idle_unicorn *unicorn)
{
    bool same = true;
    for (uint64_t pages = hart->dirty_pages; pages != 0; pages &= pages - 1) {
        const size_t at = (size_t)__builtin_ctzll(pages) * HART_PAGE_BYTES;
        same = same && memcmp(hart->ram + at, idle_unicorn_ram(unicorn) + at, HART_PAGE_BYTES) == 0;
    }
    return same;
}

/* Runs the job on both engines, which warms them too. False if it does not end. */
static bool rehearse(struct job *job, struct hart *hart, struct figures *figures)
{
    const struct engines *engines = job->engines;
    struct idle_device ours = {0}, theirs = {0};
    const uint32_t steps = idle_interpret(hart, engines->code, engines->image, &job->run, &ours);
    figures->runs++;
    figures->instructions += steps;
    figures->unended += steps == 0;
    job->run.dirty_pages = hart->dirty_pages;
    figures->different += steps != 0 && (!idle_unicorn_run(engines->unicorn, &job->run, &theirs) ||
                                         ours.digest != theirs.digest || !same_ram(hart, engines->unicorn));
    return steps != 0;
}

/* A thread that a static_assert refuses has nothing to run. */
static struct job *jobs_of(struct op_runner *op_runner, const struct config *plan, const struct engines *engines,
                           struct hart *hart, struct arena *arena, struct figures *figures)
{
    struct job *jobs = NULL;
    for (const struct config *config = plan; config < plan + arrlenu(plan); config++) {
        struct attempt unused;
        op_runner_prepare(op_runner, (const struct config *[THREAD_COUNT]){config, config, config, config}, true,
                          &unused);
        for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
            const struct core_program *given = &op_runner->launch.threads[thread];
            if (given->code == NULL) {
                continue;
            }
            size_t image = 0;
            while (op_runner->images[image]->program != given->code) {
                image++;
            }
            uint32_t *args = arena_new(arena, given->arg_count + 1, sizeof *args);
            memcpy(args, given->args, given->arg_count * sizeof *args);
            struct job job = {&engines[image], {given->variant, given->arg_count, args}};
            if (rehearse(&job, hart, figures)) {
                arrput(jobs, job);
            }
        }
    }
    return jobs;
}

static void time_jobs(const struct job *jobs, struct hart *hart, struct figures *figures)
{
    struct idle_device ours = {0}, theirs = {0};
    clock_t start = clock();
    for (const struct job *job = jobs; job < jobs + arrlenu(jobs); job++) {
        idle_interpret(hart, job->engines->code, job->engines->image, &job->run, &ours);
    }
    figures->interpreter_seconds += seconds_since(start);
    start = clock();
    for (const struct job *job = jobs; job < jobs + arrlenu(jobs); job++) {
        idle_unicorn_run(job->engines->unicorn, &job->run, &theirs);
    }
    figures->unicorn_seconds += seconds_since(start);
    figures->different += ours.digest != theirs.digest;
}

static void execute_plan(struct op_runner *op_runner, const struct config *plan, struct figures *figures)
{
    struct arena arena = {0};
    const size_t count = arrlenu(op_runner->images);
    struct engines *engines = arena_new(&arena, count, sizeof *engines);
    struct hart *hart = memory_new(1, sizeof *hart);
    for (size_t i = 0; i < count; i++) {
        if (op_runner->images[i]->binary != NULL) {
            const struct image *image = binary_image(op_runner->images[i]->binary);
            engines[i] = (struct engines){image, hart_code_new(image), idle_unicorn_new(image)};
        }
    }
    struct job *jobs = jobs_of(op_runner, plan, engines, hart, &arena, figures);
    time_jobs(jobs, hart, figures);
    figures->planned += arrlenu(plan);
    for (size_t i = 0; i < count; i++) {
        if (engines[i].image != NULL) {
            hart_code_free(engines[i].code);
            idle_unicorn_free(engines[i].unicorn);
        }
    }
    arrfree(jobs);
    free(hart);
    arena_free(&arena);
}

struct race {
    struct session session;
    struct chip_facts facts;
    struct figures *figures;
    size_t next_op;
    bool failed;
    struct error error;
    double aside_seconds;
};

/* False once none is left. */
static bool execute_next_op(struct race *race)
{
    const struct op *op;
    do {
        op = catalog_at(race->next_op++);
    } while (op && !(chip_in(race->facts.chip, op->chips) && session_selects(&race->session.options, op->name)));
    if (op == NULL || race->failed) {
        return false;
    }
    struct op_runner *op_runner = op_runner_new(&race->session, op, &race->facts, ASSERTS_LIGHTWEIGHT);
    struct config *plan = sweep_plan(op_runner, race->session.options.seed);
    race->failed = !op_runner_build(op_runner, 1, &race->error);
    if (!race->failed) {
        execute_plan(op_runner, plan, race->figures);
    }
    arrfree(plan);
    op_runner_free(op_runner);
    return true;
}

/* The check gives its status before each op. The others take their turn then, so that all three meet the same
 * changes in the machine's speed. */
static void take_turn(void *context, const char *status)
{
    struct race *race = context;
    if (!text_starts_with(status, "asserts:")) {
        return;
    }
    const clock_t start = clock();
    execute_next_op(race);
    race->aside_seconds += seconds_since(start);
}

static bool measure(enum chip chip, const char **only, struct figures *figures)
{
    struct race race = {.figures = figures};
    const struct session_options options = {
        .only = only, .release = TREE_PINNED_RELEASE, .jobs = 1, .seed = SESSION_DEFAULT_SEED};
    bool ok = session_open(&race.session, &options, (struct session_voice){take_turn, NULL, &race}, &race.error) &&
              builder_facts(race.session.builder, chip, &race.facts, &race.error);
    const clock_t start = clock();
    struct campaign **campaigns = NULL;
    ok = ok && asserts_plan_generated(&race.session, 1u << chip, &campaigns, &race.error) &&
         runner_run(campaigns, 1, 1, &race.error);
    arrfree(campaigns);
    figures->check_seconds = seconds_since(start) - race.aside_seconds;
    while (ok && execute_next_op(&race)) {
    }
    ok = ok && !race.failed;
    if (!ok) {
        printf("asserts: %s: %s\n", race.error.place, race.error.cause);
    } else if (race.session.report.runs == NULL || race.session.report.runs[0].cases < figures->planned) {
        printf("asserts: the check did not judge every configuration on %s\n", chip_name(chip));
        ok = false;
    }
    session_close(&race.session);
    return ok;
}

static void add_figures(struct figures *sum, const struct figures *more)
{
    sum->planned += more->planned;
    sum->runs += more->runs;
    sum->instructions += more->instructions;
    sum->unended += more->unended;
    sum->different += more->different;
    sum->interpreter_seconds += more->interpreter_seconds;
    sum->unicorn_seconds += more->unicorn_seconds;
    sum->check_seconds += more->check_seconds;
}

static void tell(const char *name, const struct figures *figures)
{
    const double planned = (double)figures->planned, peer = figures->unicorn_seconds;
    printf("asserts, %-9s %6zu configurations of %4.0f instructions; a second: Unicorn %6.0f, interpreter %6.0f "
           "(%.2f times), check %6.0f (%.2f times)\n",
           name, figures->planned, (double)figures->instructions / planned, planned / peer,
           planned / figures->interpreter_seconds, peer / figures->interpreter_seconds,
           planned / figures->check_seconds, peer / figures->check_seconds);
}

static bool judge(const struct figures *all, bool quick_on_each_chip)
{
    const bool alike = all->different == 0 && all->unended <= all->runs / UNENDED_ONE_IN;
    const bool interpreter = all->unicorn_seconds >= INTERPRETER_TARGET * all->interpreter_seconds;
    const bool check = all->unicorn_seconds >= CHECK_TARGET * all->check_seconds;
    printf("asserts, both engines ran alike: %s (of %zu threads, %zu differ and %zu do not end)\n",
           alike ? "yes" : "NO", all->runs, all->different, all->unended);
    printf("asserts, the interpreter at %g times Unicorn " PEER_VERSION ": %s\n", INTERPRETER_TARGET,
           interpreter ? "met" : "MISSED");
    printf("asserts, the check at %g times Unicorn " PEER_VERSION ": %s\n", CHECK_TARGET, check ? "met" : "MISSED");
    printf("asserts, the check at %g a second on each chip: %s\n", TARGET_PER_SECOND,
           quick_on_each_chip ? "met" : "MISSED");
    return alike && interpreter && check && quick_on_each_chip;
}

int main(int argc, char **argv)
{
    char version[16];
    idle_unicorn_version(version);
    if (strcmp(version, PEER_VERSION) != 0) {
        printf("asserts: Unicorn is %s, not %s; `./dev bench asserts` downloads that\n", version, PEER_VERSION);
        return 1;
    }
    const char **only = NULL;
    enum chip chosen = CHIP_COUNT;
    if (argc > 1 && !chip_parse(argv[1], &chosen)) {
        printf("usage: %s [CHIP [OP]...]\n", argv[0]);
        return 2;
    }
    for (int i = 2; i < argc; i++) {
        arrput(only, argv[i]);
    }
    struct figures all = {0};
    bool ok = true, quick = true;
    for (enum chip chip = 0; ok && chip < CHIP_COUNT; chip++) {
        struct figures figures = {0};
        if ((chosen == CHIP_COUNT || chosen == chip) && (ok = measure(chip, only, &figures))) {
            tell(chip_name(chip), &figures);
            add_figures(&all, &figures);
            quick = quick && (double)figures.planned >= TARGET_PER_SECOND * figures.check_seconds;
        }
    }
    arrfree(only);
    if (ok) {
        tell("in all", &all);
    }
    return !(ok && judge(&all, quick));
}
