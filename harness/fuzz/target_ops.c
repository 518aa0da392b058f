/* ttnn's ops. An input names a form of an op and a chip, and the rest of it makes the draws. Every call is planned,
 * which is cheap, and only the most novel are compiled and run. */
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/files.h"
#include "base/interrupt.h"
#include "harness/calls/check.h"
#include "harness/calls/findings.h"
#include "harness/calls/shrink.h"
#include "harness/fuzz/corpus.h"
#include "harness/fuzz/op_corpus.h"
#include "harness/fuzz/op_tally.h"

enum { HEAD_BYTES = MUTATOR_CALL_HEAD_BYTES, INPUT_BYTES = 128, LINES_OF_A_FEATURE = 8, TOLD_BITS = 1 << 18 };
/* The asserts' images double the compiling, so they are built for a new program and for one call in so many. */
enum { ASSERTS_ONE_IN = 8, HOPELESS_ONE_IN = 16 };

/* A call is run if it is more novel than a bar. Each second of running raises that, and each second of planning lowers
 * it by so much more that plans take this share of the time. */
#define BAR_RISES_A_SECOND 1.15
#define PLANNING_SHARE 0.15
#define BAR_MIN 1e-6
/* So that the first few faults of an op do not use up the job. */
#define SHRINKING_SHARE_MAX 0.25

struct notes {
    struct novelty novelty;
    struct op_tally tally;
    uint8_t told[TOLD_BITS];
};
_Static_assert(sizeof(struct notes) <= MUTATION_TABLE_NOTES_BYTES, "the workers share the notes");

struct state {
    struct session *session;
    struct feedback *feedback;
    struct mutation_table *mutations;
    struct notes *notes;
    struct call_catalog catalog;
    struct caller caller;
    uint32_t *keys; /* stb_ds array: those of the catalog's forms */
    bool is_worker; /* and not the job itself, which opens the target first */
    size_t source_count;
    double bar;
    struct report shrunk; /* the errors that this worker has told of */
    const char **waiting; /* stb_ds array: the files of the inputs whose errors are yet to be shrunk */
    const char **told;    /* likewise, of those whose errors were last told */
    double started, seconds_shrinking;
    uint64_t last_run; /* an engine may run an input again, to see that its features are the same */
    uint16_t *last_features;
    struct arena arena;
};

/* One input on its way. */
struct input {
    const struct call_form *form;
    enum chip chip;
    struct draws draws;
    struct value call;
    uint64_t hash;
    struct report *new_findings;
};

static bool is_new(struct state *state, uint64_t scope, const char *text)
{
    uint8_t *told = &state->notes->told[choice_mix(feedback_key(scope, text)) % TOLD_BITS];
    const bool is_first = !*told;
    *told = true;
    return is_first;
}

/* Whether a finding that has been shrunk needs nothing that this call lacks. */
static bool is_explained(const struct report *shrunk, const struct finding *finding)
{
    bool is = false;
    for (size_t i = 0; !is && i < arrlenu(shrunk->findings); i++) {
        is = call_finding_explains(&shrunk->findings[i], finding);
    }
    return is;
}

/* A new error waits in the corpus, where a kill cannot lose it, until there is time to shrink it. The file names the
 * form and the chip that the input came to stand for, which a short input does not, nor one from another job. */
static bool hold(struct state *state, const struct input *input, struct error *error)
{
    struct text bytes = {0};
    text_add_bytes(&bytes, &input->form->key, sizeof input->form->key);
    text_add_bytes(&bytes, &(uint8_t){input->chip == CHIP_BLACKHOLE}, 1);
    text_add_bytes(&bytes, input->draws.bytes, input->draws.size);
    const bool ok = op_corpus_hold(state->session->options.corpus, (const uint8_t *)bytes.bytes, bytes.size,
                                   &state->arena, arraddnptr(state->waiting, 1), error);
    text_free(&bytes);
    return ok;
}

static bool tell_finding(struct state *state, struct input *input, struct finding finding, struct error *error)
{
    const char *corpus = state->session->options.corpus;
    const bool fails = report_finding_fails(&state->session->report, &finding);
    if (fails && corpus && !state->feedback->is_replay) {
        return hold(state, input, error);
    }
    struct arena arena = {0};
    const bool ok = !fails || call_shrink(&state->caller, input->form, input->draws.made, &finding, &arena, error);
    if (fails) {
        is_new(state, 0, finding.id);
        report_add_finding(&state->shrunk, &finding);
    }
    report_add_finding(input->new_findings, &finding);
    arena_free(&arena);
    return ok;
}

/* A kernel's static_assert is one of the ways in which ttnn refuses a call. */
static bool tell(struct state *state, struct input *input, const struct call_trial *trial, struct error *error)
{
    bool ok = true;
    for (const struct finding *finding = trial->part.findings;
         ok && finding < trial->part.findings + arrlen(trial->part.findings); finding++) {
        ok = is_explained(&state->shrunk, finding) || is_explained(&state->session->report, finding) ||
             !(is_new(state, finding->waiver != NULL, finding->id) || state->feedback->is_replay) ||
             tell_finding(state, input, *finding, error);
    }
    for (const struct report_gap *gap = trial->part.gaps; gap < trial->part.gaps + arrlen(trial->part.gaps); gap++) {
        if (!strstr(gap->why, "static assert") && !strstr(gap->why, "static_assert") &&
            !strstr(gap->why, "did not end") && is_new(state, gap->chip, gap->why)) {
            report_add_gap(input->new_findings,
                           (struct report_gap){gap->chip, gap->check,
                                               value_text(&input->call, &input->new_findings->arena), gap->why});
        }
    }
    return ok;
}

/* Returns whether any of the lines that ran in ttnn's own sources had not before. */
static bool add_lines(struct state *state, struct coverage *coverage)
{
    const char *file;
    bool has_new = false;
    for (size_t i = 0; (file = coverage_file_at(coverage, i)); i++) {
        const unsigned lines = text_starts_with(file, "ttnn/") ? coverage_last_line(coverage, file) : 0;
        for (unsigned line = 1; line <= lines; line += LINES_OF_A_FEATURE) {
            if (coverage_of(coverage, file, line, line + LINES_OF_A_FEATURE - 1) & LINE_RAN) {
                feedback_add(state->feedback, feedback_key(line, file));
                has_new |= novelty_count(&state->notes->novelty, feedback_key(line, file)) == 0;
            }
        }
    }
    return has_new;
}

/* A corpus has only calls that pass. */
static bool keep_if_new(struct state *state, const struct call_trial *trial, bool has_new_lines, struct error *error)
{
    bool passes = !trial->refusal && !trial->mistake && !trial->part.gaps, is_first = false;
    for (size_t i = 0; i < arrlenu(trial->part.findings); i++) {
        passes &= trial->part.findings[i].waiver || verdict_severity(trial->part.findings[i].verdict) != SEVERITY_ERROR;
    }
    for (size_t i = 0; passes && i < arrlenu(trial->files); i++) {
        is_first |= novelty_count(&state->notes->novelty, feedback_key(0, trial->files[i])) < 2;
    }
    is_first |=
        passes && trial->judge && novelty_count(&state->notes->novelty, feedback_key(0, trial->call->text)) == 0;
    return !passes || !(is_first || has_new_lines) || op_corpus_keep_call(state->session->options.corpus, trial, error);
}

/* A worker's output goes to its engine's log. */
static void log_call(const struct state *state, struct call_trial *trial, double seconds)
{
    struct arena *arena = &trial->part.arena;
    const char *outcome = trial->refusal ? "refused" : trial->judge ? "judged" : "unjudged";
    for (size_t i = 0; i < arrlenu(trial->part.findings); i++) {
        outcome = arena_format(arena, "%s %s", outcome, trial->part.findings[i].id);
    }
    if (state->is_worker) {
        printf("%.1f s, %s, %s: %s\n", seconds, chip_name(trial->chip), outcome, value_text(trial->call, arena));
        fflush(stdout);
    }
}

static bool execute(struct state *state, struct input *input, const struct call_trial *plan, struct error *error)
{
    const bool has_asserts =
        novelty_add(&state->notes->novelty, plan) || input->hash % ASSERTS_ONE_IN == 0 || state->feedback->is_replay;
    struct call_trial trial = {&input->call, input->chip, CALL_TWICE, true, !has_asserts, .coverage = coverage_new()};
    const double start = session_clock();
    bool ok = call_trial_run(&trial, &state->caller, error);
    if (ok) {
        log_call(state, &trial, session_clock() - start);
        op_tally_add_sources(&state->notes->tally, builder_compiler(state->session->builder), &state->source_count);
        op_tally_add(&state->notes->tally, (size_t)(input->form->signature - state->catalog.signatures), &trial);
        for (size_t i = 0; i < arrlenu(plan->programs); i++) {
            feedback_add(state->feedback, feedback_key(plan->programs[i].buffers, plan->programs[i].factory));
        }
        ok = keep_if_new(state, &trial, add_lines(state, trial.coverage), error) && tell(state, input, &trial, error);
    }
    state->last_run = input->hash;
    ARRAY_CLEAR(state->last_features);
    for (uint32_t i = 0; i < state->feedback->count; i++) {
        arrput(state->last_features, state->feedback->features[i]);
    }
    coverage_free(trial.coverage);
    call_trial_free(&trial);
    return ok;
}

static uint8_t *idle_plans_of(const struct state *state, const struct input *input)
{
    return &state->mutations->idle_plans[(size_t)(input->form - state->catalog.forms) % MUTATION_TABLE_OPS_MAX];
}

static void move_bar(struct state *state, double seconds)
{
    enum { SECONDS_MAX = 4 }; /* Python's start is no plan, and a long run says little */
    state->bar = fmax(BAR_MIN, state->bar * pow(BAR_RISES_A_SECOND, fmax(-SECONDS_MAX, fmin(seconds, SECONDS_MAX))));
}

static bool run_if_novel(struct state *state, struct input *input, const struct call_trial *plan, struct error *error)
{
    const double novelty = novelty_of(&state->notes->novelty, plan), start = session_clock();
    if (novelty < state->bar && !state->feedback->is_replay) {
        return true;
    }
    *idle_plans_of(state, input) /= 4;
    const bool ok = execute(state, input, plan, error);
    if (!isinf(novelty)) {
        state->bar = fmax(state->bar, novelty / 2);
        move_bar(state, session_clock() - start);
    }
    return ok;
}

static bool try_call(struct state *state, struct input *input, struct error *error)
{
    struct novelty *novelty = &state->notes->novelty;
    for (size_t i = 0; input->hash == state->last_run && i < arrlenu(state->last_features); i++) {
        feedback_add_mixed(state->feedback, state->last_features[i]);
    }
    if (input->hash == state->last_run ||
        (!state->feedback->is_replay && input->hash / ASSERTS_ONE_IN % HOPELESS_ONE_IN != 0 &&
         novelty_is_hopeless(novelty, &input->call))) {
        return true;
    }
    const double start = session_clock();
    struct call_trial plan = {&input->call, input->chip, CALL_PLAN};
    bool ok = call_trial_run(&plan, &state->caller, error);
    move_bar(state, (start - session_clock()) * (1 - PLANNING_SHARE) / PLANNING_SHARE);
    uint8_t *idle_plans = idle_plans_of(state, input);
    *idle_plans = (uint8_t)(*idle_plans + (*idle_plans < UINT8_MAX));
    ok = ok && tell(state, input, &plan, error);
    if (ok) {
        const bool is_taken = !plan.refusal && !plan.mistake;
        op_tally_add(&state->notes->tally, (size_t)(input->form->signature - state->catalog.signatures), &plan);
        novelty_learn(novelty, &plan);
        ok = !is_taken || run_if_novel(state, input, &plan, error);
    }
    call_trial_free(&plan);
    return ok;
}

/* By now its findings are with the job. */
static void drop_told(struct state *state)
{
    for (size_t i = 0; state->session->options.corpus && i < arrlenu(state->told); i++) {
        unlink(state->told[i]);
    }
    ARRAY_CLEAR(state->told);
}

static uint32_t key_of(const uint8_t *bytes, size_t size)
{
    uint32_t key = 0;
    memcpy(&key, bytes, size < sizeof key ? size : sizeof key);
    return key;
}

static const struct call_form *form_of(const struct state *state, const uint8_t *bytes, size_t size)
{
    return &state->catalog.forms[gene_pick(state->keys, arrlenu(state->keys), key_of(bytes, size))];
}

static unsigned chip_named(const uint8_t *bytes, size_t size)
{
    return size >= HEAD_BYTES && bytes[HEAD_BYTES - 1] % 2 ? ON_BLACKHOLE : ON_WORMHOLE;
}

static enum chip run_bytes(struct state *state, const uint8_t *bytes, size_t size, struct report *new_findings,
                           struct error *error)
{
    struct arena arena = {0};
    const unsigned chips = session_chips(&state->session->options);
    const unsigned named = chip_named(bytes, size);
    const size_t head = size < HEAD_BYTES ? size : HEAD_BYTES;
    struct input input = {form_of(state, bytes, size),
                          (enum chip)__builtin_ctz(chips & named ? named : chips),
                          {bytes + head, size - head},
                          .new_findings = new_findings};
    feedback_add(state->feedback, 0);
    bool ok =
        call_form_draw(input.form, &state->catalog.descriptions, input.chip, &input.draws, &arena, &input.call, error);
    if (ok && input.call.kind == VALUE_CALL) {
        input.hash = choice_mix(feedback_key(input.chip, value_text(&input.call, &arena)));
        ok = try_call(state, &input, error);
    }
    arrfree(input.draws.made);
    arena_free(&arena);
    return ok ? input.chip : CHIP_COUNT;
}

/* A file that names a form or a chip which is not selected stays for a job that has it. */
static bool shrink_file(struct state *state, const char *path, struct report *new_findings, struct error *error)
{
    const double start = session_clock();
    const uint32_t features = state->feedback->count;
    const bool was_replay = state->feedback->is_replay;
    struct text bytes = {0};
    bool ok = file_read(path, MUTATOR_BYTES_MAX, &bytes, error);
    const uint8_t *input = (const uint8_t *)text_string(&bytes);
    if (ok && form_of(state, input, bytes.size)->key == key_of(input, bytes.size) &&
        session_chips(&state->session->options) & chip_named(input, bytes.size)) {
        state->feedback->is_replay = true;
        state->last_run = 0;
        ok = run_bytes(state, input, bytes.size, new_findings, error) != CHIP_COUNT;
        state->feedback->is_replay = was_replay;
        feedback_rewind(state->feedback, features);
        arrput(state->told, path);
    }
    state->seconds_shrinking += session_clock() - start;
    text_free(&bytes);
    return ok;
}

static enum chip run_input(void *context, const uint8_t *bytes, size_t size, struct report *new_findings,
                           struct error *error)
{
    struct state *state = context;
    drop_told(state);
    const bool shrinks = arrlenu(state->waiting) > 0 &&
                         state->seconds_shrinking <= SHRINKING_SHARE_MAX * (session_clock() - state->started);
    const char *oldest = shrinks ? state->waiting[0] : NULL;
    if (shrinks) {
        arrdel(state->waiting, 0);
    }
    return !shrinks || shrink_file(state, oldest, new_findings, error)
               ? run_bytes(state, bytes, size, new_findings, error)
               : CHIP_COUNT;
}

static void close_target(void *context)
{
    struct state *state = context;
    caller_free(&state->caller);
    call_catalog_close(&state->catalog);
    report_free(&state->shrunk);
    arrfree(state->keys);
    arrfree(state->last_features);
    arrfree(state->told);
    arrfree(state->waiting);
    arena_free(&state->arena);
    free(state);
}

static void *open_target(struct session *session, struct feedback *feedback, struct mutation_table *mutations,
                         struct error *error)
{
    struct state *state = memory_new(1, sizeof *state);
    *state = (struct state){session,
                            feedback,
                            mutations,
                            (struct notes *)mutations->notes,
                            .caller = {session, &state->catalog, 1},
                            .started = session_clock()};
    state->is_worker = mutations->op_count > 0;
    if (!call_catalog_open(&state->catalog, session, error) || !call_catalog_select(&state->catalog, session, error) ||
        (!state->is_worker && !call_catalog_try(&state->catalog, error))) {
        close_target(state);
        return NULL;
    }
    for (size_t i = 0; i < arrlenu(state->catalog.forms); i++) {
        arrput(state->keys, state->catalog.forms[i].key);
    }
    mutations->genes_max = 0;
    mutations->call_bytes = INPUT_BYTES;
    for (mutations->op_count = 0;
         mutations->op_count < arrlenu(state->keys) && mutations->op_count < MUTATION_TABLE_OPS_MAX;
         mutations->op_count++) {
        mutations->keys[mutations->op_count] = state->keys[mutations->op_count];
    }
    return state;
}

static bool run_changed(struct session *session, const char *folder, struct error *error)
{
    struct campaign **campaigns = NULL;
    const bool is_planned = calls_plan_changed(session, folder, NULL, &campaigns, error);
    const bool ok = is_planned && runner_run(campaigns, arrlenu(campaigns), session->options.jobs, error);
    if (!is_planned) {
        runner_discard(campaigns, arrlenu(campaigns));
    }
    arrfree(campaigns);
    return ok;
}

/* With --changed, the ops are those that the shipped corpus knows to launch an edited file. Their calls run first. */
static bool prepare(struct session *session, struct mutation_table *mutations, struct error *error)
{
    struct session_options *options = &session->options;
    struct listed_call *calls = NULL;
    op_corpus_load_novelty(options->corpus, session, &((struct notes *)mutations->notes)->novelty);
    bool ok = !options->changed || calls_read_shipped(&session->report.arena, &calls, error);
    for (size_t i = 0; i < arrlenu(calls); i++) {
        if (call_launches_change(&calls[i], session) && session_selects(options, calls[i].call.text) &&
            (!session->aimed_at || strcmp(arrlast(session->aimed_at), calls[i].call.text) != 0)) {
            arrput(session->aimed_at, calls[i].call.text);
        }
    }
    ok = ok && (!options->changed || run_changed(session, NULL, error));
    options->only = session->aimed_at ? session->aimed_at : options->only;
    arrfree(calls);
    return ok;
}

/* What the workers had no time for. A job that is killed leaves that to the next. */
static bool shrink_pending(void *context, struct report *new_findings, struct error *error)
{
    struct state *state = context;
    drop_told(state);
    ARRAY_CLEAR(state->waiting);
    const char **paths =
        corpus_files(arena_format(&state->arena, "%s/pending", state->session->options.corpus), &state->arena);
    bool ok = true;
    state->caller.jobs = state->session->options.jobs;
    for (size_t i = 0; ok && i < arrlenu(paths); i++) {
        session_status(state->session, "shrinking finding %zu of %zu", i + 1, arrlenu(paths));
        ok = shrink_file(state, paths[i], new_findings, error);
    }
    caller_free(&state->caller);
    arrfree(paths);
    return ok;
}

static bool finish(void *context, bool minimizes, struct error *error)
{
    struct state *state = context;
    struct session *session = state->session;
    const char *folder = session->options.corpus;
    struct listed_call *kept = NULL, *shipped = NULL;
    drop_told(state);
    caller_free(&state->caller);
    const bool ok =
        op_corpus_save_novelty(folder, session, &state->notes->novelty, error) &&
        op_corpus_read_calls(folder, minimizes, &state->arena, &kept, error) &&
        calls_read_shipped(&state->arena, &shipped, error) &&
        (!session->options.changed || run_changed(session, arena_format(&state->arena, "%s/calls", folder), error));
    if (ok) {
        op_tally_report(&state->notes->tally, &state->catalog, kept, shipped, session);
    }
    arrfree(kept);
    arrfree(shipped);
    return ok;
}

const struct fuzz_target fuzz_ops = {"ops",
                                     FROM(RESULTS),
                                     open_target,
                                     run_input,
                                     close_target,
                                     NULL,
                                     &(const struct slow_target){prepare, shrink_pending, finish}};
