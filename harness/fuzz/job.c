#include "harness/fuzz/job.h"

#include <string.h>
#include <unistd.h>

#include "base/data.h"
#include "base/files.h"
#include "base/interrupt.h"
#include "harness/checks/checks.h"

enum { TICK_MICROSECONDS = 100000, RESTARTS_MAX = 3 };

struct job {
    struct session *session;
    const struct job_request *request;
    struct corpus corpus;
    struct shared_state shared;
    struct worker *worker; /* our own: it fills the cache and the mutation table, and tends the corpus */
    struct engine *engines;
    unsigned restarts;
    size_t announced;
    double start, last_find, last_status;
    struct arena arena;
};

static bool is_known(const struct report *report, const struct finding *finding)
{
    for (size_t i = 0; i < arrlenu(report->findings); i++) {
        if (strcmp(report->findings[i].id, finding->id) == 0) {
            return true;
        }
    }
    return false;
}

/* A finding is on the disk before it is announced. */
static bool take_new_findings(struct job *job, const struct report *new_findings, struct error *error)
{
    struct report *report = &job->session->report;
    bool ok = true;
    for (const struct finding *finding = new_findings->findings;
         ok && finding < new_findings->findings + arrlenu(new_findings->findings); finding++) {
        if (report_known_as(report, finding) || is_known(report, finding)) {
            continue;
        }
        ok = corpus_keep_finding(&job->corpus, finding, error);
        if (ok) {
            job->last_find = session_clock();
            job->announced += report_finding_fails(report, finding);
            session_print(job->session,
                          arena_format(&job->arena, "found after %.1f s: %s at %s:%u: %s/%s.yaml\n",
                                       job->start > 0 ? job->last_find - job->start : 0, verdict_name(finding->verdict),
                                       finding->place.file, finding->place.line, job->corpus.findings, finding->id));
        }
    }
    report_absorb(report, new_findings);
    return ok;
}

static bool take_own_new_findings(struct job *job, struct error *error)
{
    bool ok = !worker_has_new_findings(job->worker) || take_new_findings(job, &job->worker->new_findings, error);
    worker_forget(job->worker);
    return ok;
}

static bool take_posts(struct job *job, struct error *error)
{
    struct report new_findings = {0};
    bool ok = shared_state_collect(&job->shared, &new_findings, error) && take_new_findings(job, &new_findings, error);
    report_free(&new_findings);
    return ok;
}

/* What earlier jobs found is in this job's report for as long as it still fails. */
static bool replay_findings(struct job *job, struct error *error)
{
    struct session *session = job->session;
    struct case_files files = {0};
    struct arena arena = {0};
    const char **paths = corpus_files(job->corpus.findings, &arena);
    unsigned chips = session->options.chips;
    bool ok = true;
    for (size_t i = 0; ok && i < arrlenu(paths); i++) {
        enum chip chip;
        const char *name = basename(paths[i]);
        if (!chip_parse(arena_format(&arena, "%.*s", (int)strcspn(name, "-"), name), &chip) || chip_in(chip, chips)) {
            ok = case_files_add(&files, paths[i], error);
        }
    }
    /* Each runs on its own chip. */
    session->options.chips = 0;
    ok = ok && (!files.paths || checks_run(session, &files, error));
    session->options.chips = chips;
    case_files_free(&files);
    arrfree(paths);
    arena_free(&arena);
    return ok;
}

static bool fill_corpus(struct job *job, struct error *error)
{
    const struct job_request *request = job->request;
    const char *seeds = arena_format(&job->arena, "%s/corpora/seeds/%s", data_folder(), request->target->name);
    bool empty = !corpus_count(job->corpus.inputs);
    bool ok = !empty || request->no_seeds || !folder_exists(seeds) || corpus_import(&job->corpus, seeds, error);
    for (size_t i = 0; ok && i < arrlenu(request->imports); i++) {
        const char *own = arena_format(&job->arena, "%s/%s", request->imports[i], request->target->name);
        ok = corpus_import(&job->corpus, folder_exists(own) ? own : request->imports[i], error);
    }
    /* AFL++ cannot start from nothing. This is the plainest case. */
    return ok && (corpus_count(job->corpus.inputs) || corpus_add(&job->corpus, (const uint8_t[]){0}, 1, error));
}

static uint64_t count_runs(const struct job *job)
{
    uint64_t runs = 0;
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        runs += job->shared.memory->runs[chip];
    }
    return runs;
}

static size_t count_features(const struct job *job)
{
    size_t count = 0;
    for (size_t i = 0; i < FEEDBACK_FEATURES; i++) {
        count += job->shared.memory->seen[i];
    }
    return count;
}

/* Shows the status now and then, and returns whether to go on. The clock starts with the first run. */
static bool tick(struct job *job)
{
    double now = session_clock();
    uint64_t runs = count_runs(job);
    if (!runs) {
        job->start = job->last_find = now;
    }
    if (now - job->last_status >= 1) {
        job->last_status = now;
        session_status(
            job->session, "%.0f of %u s: %llu runs, %.0f a second; %zu features; %zu new findings, none for %.0f s",
            now - job->start, job->request->seconds, (unsigned long long)runs,
            runs ? (double)runs / (now - job->start) : 0, count_features(job), job->announced, now - job->last_find);
    }
    return now - job->start < job->request->seconds && !interrupt_signal() &&
           !(job->request->stop_at_finding && job->announced);
}

static void add_gaps(struct job *job, const char *what, const char *why)
{
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        if (chip_in(chip, job->session->options.chips)) {
            report_add_gap(
                &job->session->report,
                (struct report_gap){chip, (enum check)__builtin_ctz(job->request->target->checks), what, why});
        }
    }
}

static bool run_unguided(struct job *job, struct error *error)
{
    uint8_t bytes[MUTATOR_BYTES_MAX];
    bool ok = true;
    for (uint64_t seed = choice_mix(job->session->options.seed); ok && tick(job); seed++) {
        enum chip chip = worker_run(job->worker, bytes, mutator_invent(job->worker->mutations, seed, bytes), error);
        ok = chip != CHIP_COUNT && take_own_new_findings(job, error);
        if (ok) {
            shared_state_count(&job->shared, chip, &job->worker->feedback);
        }
    }
    return ok;
}

/* An engine ends by itself only when llkfuzz has crashed in it, or its corpus cannot be written. */
static bool keep_running(struct job *job, struct engine *engine, struct error *error)
{
    if (!engine_has_ended(engine)) {
        return true;
    }
    if (job->restarts++ == RESTARTS_MAX) {
        return error_fail(error, engine->log, "this log says why; check that the disk has room",
                          "%s keeps ending by itself", engine_names[engine->kind]);
    }
    engine->seed += job->session->options.jobs;
    engine->log = arena_format(&job->arena, "%s.again", engine->log);
    return engine_start(engine, &job->shared, &job->corpus, error);
}

static bool run_engines(struct job *job, struct error *error)
{
    const struct session_options *options = &job->session->options;
    /* A resumed job must not walk the last one's path. */
    uint64_t seed = choice_mix(options->seed) + choice_mix(corpus_count(job->corpus.inputs));
    bool ok = true;
    for (unsigned i = 0; ok && i < options->jobs; i++) {
        const char *log =
            arena_format(&job->arena, "%s/%s-%u.log", options->out, engine_names[job->request->engine], i);
        arrput(job->engines, ((struct engine){job->request->engine, i, seed + i, log,
                                              .is_slow = job->request->target->slow != NULL}));
        ok = engine_start(&arrlast(job->engines), &job->shared, &job->corpus, error);
    }
    while (ok && tick(job)) {
        usleep(TICK_MICROSECONDS);
        ok = take_posts(job, error);
        for (size_t i = 0; ok && i < arrlenu(job->engines); i++) {
            ok = keep_running(job, &job->engines[i], error);
        }
    }
    for (size_t i = 0; i < arrlenu(job->engines); i++) {
        engine_stop(&job->engines[i]);
    }
    return ok && take_posts(job, error);
}

static void add_runs(struct job *job, enum chip chip, size_t cases, double seconds, const char *note)
{
    for (enum check check = 0; cases > 0 && check < CHECK_COUNT; check++) {
        if (job->request->target->checks >> check & 1) {
            report_add_run(&job->session->report,
                           (struct report_run){chip, check, .cases = cases, .seconds = seconds, .note = note});
        }
    }
}

static void report_runs(struct job *job, double seconds, double stability)
{
    const struct job_request *request = job->request;
    const char *note = arena_format(&job->arena, "fuzzed by %s; over all chips %.0f a second, %zu features, %zu inputs",
                                    engine_names[request->engine], (double)count_runs(job) / seconds,
                                    count_features(job), corpus_count(job->corpus.inputs));
    if (stability >= 0) {
        note = arena_format(&job->arena, "%s; stability %.2f%%", note, stability);
    }
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        add_runs(job, chip, job->shared.memory->runs[chip], seconds, note);
    }
    if (!count_runs(job)) {
        add_gaps(job, "the fuzz job", "it ended before its first run");
    }
}

static bool recover(struct job *job, struct error *error)
{
    const struct slow_target *slow = job->request->target->slow;
    return !slow ||
           (slow->recover(job->worker->state, &job->worker->new_findings, error) && take_own_new_findings(job, error));
}

static bool fuzz(struct job *job, struct error *error)
{
    size_t crashes = corpus_count(job->corpus.crashes);
    bool ok = job->request->engine == ENGINE_RANDOM ? run_unguided(job, error) : run_engines(job, error);
    double seconds = session_clock() - job->start, stability = engine_stability(&job->corpus);
    /* Ctrl-C is how a job with time left is told to finish. One that is killed still reports what it has found. */
    if (interrupt_is_kill()) {
        add_gaps(job, "the rest of the fuzz job",
                 arena_format(&job->arena, "it was stopped by a signal (%s) after %.0f of its %u seconds",
                              strsignal(interrupt_signal()), seconds, job->request->seconds));
    }
    const bool was_killed = interrupt_is_kill();
    interrupt_forget();
    if (!ok || !corpus_collect(&job->corpus, error) || !(was_killed || recover(job, error))) {
        return false;
    }
    report_runs(job, seconds, stability);
    if (corpus_count(job->corpus.crashes) > crashes || job->restarts) {
        add_gaps(job, "some inputs",
                 arena_format(&job->arena,
                              "llkfuzz itself crashed or hung, which is no finding: see %s and the logs in %s",
                              job->corpus.crashes, job->session->options.out));
    }
    return true;
}

static void add_coverage(struct job *job)
{
    struct coverage *coverage = coverage_new();
    struct text lcov = {0};
    job->request->target->cover(job->worker->state, coverage);
    coverage_format(coverage, tree_root(job->session->tree), &lcov);
    report_add_file(&job->session->report, "coverage.info", text_string(&lcov));
    text_free(&lcov);
    coverage_free(coverage);
}

static bool tend_corpus(struct job *job, struct error *error)
{
    const double start = session_clock();
    size_t before = corpus_count(job->corpus.inputs);
    job->worker->feedback.is_replay = true;
    session_status(job->session, "replaying %zu inputs", before);
    if (!corpus_replay(&job->corpus, job->worker, job->request->prune, error) || !take_own_new_findings(job, error)) {
        return false;
    }
    for (enum chip chip = 0; !job->request->seconds && chip < CHIP_COUNT; chip++) {
        add_runs(job, chip, job->worker->runs[chip], session_clock() - start, "the corpus, replayed");
    }
    if (job->request->coverage) {
        add_coverage(job);
    }
    session_print(job->session, arena_format(&job->arena, "%s: %zu inputs replayed, %zu kept\n", job->corpus.inputs,
                                             before, corpus_count(job->corpus.inputs)));
    return true;
}

bool job_run(struct session *session, const struct job_request *request, struct error *error)
{
    struct job job = {session, request};
    const struct slow_target *slow = request->target->slow;
    const char *folder = arena_format(&session->report.arena, "%s/%s", request->corpus, request->target->name);
    session->options.corpus = folder;
    bool ok = corpus_open(&job.corpus, folder, error) && (!request->seconds || engine_check(request->engine, error)) &&
              shared_state_create(&job.shared, error) &&
              (!slow || slow->prepare(session, &job.shared.memory->mutations, error)) &&
              shared_state_give_orders(&job.shared, request->target, session, error) && fill_corpus(&job, error);
    job.worker = ok ? worker_new(request->target, session, &job.shared.memory->mutations, error) : NULL;
    /* A slow target's corpus is minimised from what it has kept, and not by running it all again. */
    const bool replays =
        slow ? !request->seconds && !request->prune : !request->seconds || request->prune || request->coverage;
    ok = job.worker && replay_findings(&job, error) && recover(&job, error) &&
         (!request->seconds || fuzz(&job, error)) && (!replays || tend_corpus(&job, error)) &&
         (!slow || slow->finish(job.worker->state, request->prune, error));
    if (job.worker) {
        worker_free(job.worker);
    }
    shared_state_close(&job.shared);
    corpus_close(&job.corpus);
    arrfree(job.engines);
    arena_free(&job.arena);
    return ok;
}
