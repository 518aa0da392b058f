#include "harness/fuzz/engine.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/data.h"
#include "base/files.h"
#include "base/process.h"

enum { PATIENCE_TICKS = 300, TICK_MICROSECONDS = 10000, STATS_BYTES_MAX = 1 << 16 };

const char *const engine_names[ENGINE_KIND_COUNT] = {"libfuzzer", "afl", "random"};

static const struct {
    const char *program, *packages;
} builds[] = {
    [ENGINE_LIBFUZZER] = {"llkfuzz-libfuzzer", "libclang-rt-14-dev"},
    [ENGINE_AFL] = {"llkfuzz-afl", "afl++"},
};

bool engine_check(enum engine_kind kind, struct error *error)
{
    if (kind == ENGINE_RANDOM) {
        return true;
    }
    struct arena arena = {0};
    struct text output = {0};
    int status;
    const char *program = data_program(builds[kind].program, &arena);
    const char *remedy =
        arena_format(&arena, "install %s and build llkfuzz again; `./dev build` does both", builds[kind].packages);
    bool ok = file_exists(program) || error_fail(error, program, remedy, "this engine was not built");
    if (ok && kind == ENGINE_AFL &&
        !process_run(&(struct process_request){(const char *[]){"afl-fuzz", "-h", NULL}}, &output, &status, error)) {
        ok = error_fail(error, error->place, "install afl++", "%s", error->cause);
    }
    text_free(&output);
    arena_free(&arena);
    return ok;
}

#define ADD(list, ...)                                                                                                 \
    do {                                                                                                               \
        const char *const words[] = {__VA_ARGS__};                                                                     \
        memcpy(arraddnptr(list, COUNT_OF(words)), words, sizeof words);                                                \
    } while (0)

/* Every run has a step bound, so these time-outs only catch a bug of our own. */
static void describe(const struct engine *engine, const struct corpus *corpus, struct arena *arena, const char ***argv,
                     const char ***variables)
{
    const char *program = data_program(builds[engine->kind].program, arena);
    unsigned seed = (unsigned)(choice_mix(engine->seed) % INT32_MAX) + 1;
    const int seconds = engine->is_slow ? 3600 : 300;
    if (engine->kind == ENGINE_LIBFUZZER) {
        ADD(*argv, program, corpus->inputs, arena_format(arena, "-seed=%u", seed),
            arena_format(arena, "-max_len=%d", MUTATOR_BYTES_MAX), "-len_control=0",
            arena_format(arena, "-timeout=%d", seconds), "-verbosity=0", "-reduce_inputs=0", "-entropic=0",
            "-mutate_depth=200", "-reload=30", "-rss_limit_mb=8192",
            arena_format(arena, "-report_slow_units=%d", seconds),
            arena_format(arena, "-artifact_prefix=%s/", corpus->crashes));
        return;
    }
    ADD(*argv, "afl-fuzz", "-i", corpus->inputs, "-o", corpus->afl, engine->number ? "-S" : "-M",
        arena_format(arena, "job%u", engine->number), "-s", arena_format(arena, "%u", seed), "-t",
        arena_format(arena, "%d000", seconds), "--", program);
    ADD(*variables, arena_format(arena, "AFL_CUSTOM_MUTATOR_LIBRARY=%s", data_program("llkfuzz-afl-mutator.so", arena)),
        arena_format(arena, "AFL_MAP_SIZE=%d", FEEDBACK_FEATURES), "AFL_CUSTOM_MUTATOR_ONLY=1", "AFL_DISABLE_TRIM=1",
        "AFL_AUTORESUME=1", "AFL_NO_UI=1", "AFL_QUIET=1", "AFL_NO_AFFINITY=1", "AFL_SKIP_CPUFREQ=1", "AFL_FAST_CAL=1",
        "AFL_I_DONT_CARE_ABOUT_MISSING_CRASHES=1", "AFL_FORKSRV_INIT_TMOUT=1800000");
}

bool engine_start(struct engine *engine, const struct shared_state *shared, const struct corpus *corpus,
                  struct error *error)
{
    struct arena arena = {0};
    const char **argv = NULL, **variables = NULL;
    describe(engine, corpus, &arena, &argv, &variables);
    ADD(variables, arena_format(&arena, SHARED_STATE_VARIABLE "=%s", shared_state_name(shared, &arena)));
    for (char **inherited = environ; *inherited; inherited++) {
        arrput(variables, *inherited);
    }
    ADD(argv, NULL);
    ADD(variables, NULL);
    int log = open(engine->log, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    pid_t job = getpid(), child = log < 0 ? -1 : fork();
    if (child == 0) {
        /* SIGTERM lets afl-fuzz end its own children, and has libFuzzer finish no more than the file in hand. */
        setpgid(0, 0);
        if (prctl(PR_SET_PDEATHSIG, SIGTERM) == 0 && getppid() == job && dup2(log, STDOUT_FILENO) >= 0 &&
            dup2(log, STDERR_FILENO) >= 0) {
            execvpe(argv[0], (char *const *)argv, (char *const *)variables);
        }
        _exit(127);
    }
    bool ok = child > 0 || error_fail(error, engine->log, "free some space, or use fewer --jobs",
                                      "cannot start the engine: %s", strerror(errno));
    engine->process = ok ? child : 0;
    if (log >= 0) {
        close(log);
    }
    arrfree(argv);
    arrfree(variables);
    arena_free(&arena);
    return ok;
}

bool engine_has_ended(struct engine *engine)
{
    if (engine->process && waitpid(engine->process, NULL, WNOHANG) != 0) {
        engine->process = 0;
    }
    return !engine->process;
}

void engine_stop(struct engine *engine)
{
    if (engine->process) {
        kill(engine->process, SIGTERM);
    }
    for (unsigned tick = 0; !engine_has_ended(engine); tick++) {
        if (tick == PATIENCE_TICKS) {
            kill(-engine->process, SIGKILL);
        }
        usleep(TICK_MICROSECONDS);
    }
}

double engine_stability(const struct corpus *corpus)
{
    struct arena arena = {0};
    struct text stats = {0};
    struct error ignored;
    const char **instances = corpus_files(corpus->afl, &arena);
    double lowest = -1;
    for (size_t i = 0; i < arrlenu(instances); i++) {
        bool read = file_read(arena_format(&arena, "%s/fuzzer_stats", instances[i]), STATS_BYTES_MAX, &stats, &ignored);
        const char *row = read ? strstr(text_string(&stats), "\nstability") : NULL;
        if (row) {
            double stability = strtod(row + strcspn(row, "0123456789"), NULL);
            lowest = lowest < 0 || stability < lowest ? stability : lowest;
        }
    }
    arrfree(instances);
    text_free(&stats);
    arena_free(&arena);
    return lowest;
}
