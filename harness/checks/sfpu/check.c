#include "harness/checks/sfpu/check.h"

#include <string.h>

#include "base/data.h"
#include "base/files.h"
#include "generators/sfpu/case_file.h"
#include "harness/checks/sfpu/headers.h"
#include "harness/checks/sfpu/triage.h"
#include "harness/ops/function_runner.h"

/* A case that a sign-off or a file asks for. */
struct wanted {
    const struct node *root; /* NULL in a sign-off */
    unsigned modes;          /* its batch */
    size_t index;            /* there */
    unsigned ranges;
};

/* One chip's functions. Each batch that has cases is a task. */
struct functions {
    struct campaign campaign;
    enum chip chip;
    struct sfpu_batch batches[SFPU_MODE_COMBINATIONS];
    struct wanted *wanted; /* stb_ds array, by file */
    struct sfpu_error_list list;
    struct coverage *judged; /* NULL unless every function runs */
};

static const char *list_path(const char *folder, enum chip chip, struct arena *arena)
{
    return arena_format(arena, "%s%s/%s/" SFPU_ERROR_LIST_NAME, folder ? folder : data_folder(),
                        folder ? "" : "/corpora/must-pass", chip_name(chip));
}

/* A folder of the user's that has no such list leaves the shipped one in force. */
static bool read_list(struct functions *functions, struct error *error)
{
    const struct session *session = functions->campaign.session;
    struct arena arena = {0};
    const char *path = list_path(session->options.must_pass, functions->chip, &arena);
    path = file_exists(path) ? path : list_path(NULL, functions->chip, &arena);
    const bool ok =
        !file_exists(path) || sfpu_error_list_read(&functions->list, path, tree_release(session->tree), error);
    arena_free(&arena);
    return ok;
}

static bool plan_batches(struct campaign *campaign, struct error *error)
{
    struct functions *functions = (struct functions *)campaign;
    if (functions->wanted && !read_list(functions, error)) {
        return false;
    }
    for (size_t modes = 0; modes < COUNT_OF(functions->batches); modes++) {
        struct sfpu_batch *batch = &functions->batches[modes];
        for (size_t i = 0; i < arrlenu(batch->cases); i++) {
            struct sfpu_trial trial = {0};
            trial.has_record = sfpu_error_list_find(&functions->list, &batch->cases[i], &trial.errors) &&
                               !functions->list.is_of_later_release;
            arrput(batch->trials, trial);
        }
        if (batch->cases) {
            campaign_add_task(campaign, functions->chip, SFPU_PREFIX "*", modes);
        }
    }
    return true;
}

static void add_violations(struct sfpu_triage *triage, const struct sfpu_trial *trial, unsigned ranges)
{
    for (size_t i = 0; i < arrlenu(trial->violations); i++) {
        /* What a thread did wrong has no range. */
        if (ranges >> trial->violations[i].range & 1 || trial->violations[i].cause.thread) {
            sfpu_triage_add(triage, &trial->violations[i]);
        }
    }
}

static bool run_batch(struct campaign *campaign, struct task *task, struct error *error)
{
    struct functions *functions = (struct functions *)campaign;
    struct sfpu_batch *batch = &functions->batches[task->item];
    struct sfpu_triage triage;
    sfpu_triage_init(&triage, campaign->session);
    const bool ok = sfpu_batch_run(batch, functions->judged, error);
    for (size_t i = 0; ok && campaign->session->options.fail_fast && i < arrlenu(batch->trials); i++) {
        add_violations(&triage, &batch->trials[i], ~0U);
    }
    task->fails = triage.triage.fails;
    sfpu_triage_free(&triage);
    return ok;
}

/* NULL if --fail-fast has dropped its batch. */
static const struct sfpu_trial *trial_of(const struct functions *functions, const struct wanted *wanted)
{
    const bool is_kept = wanted->modes <= arrlast(functions->campaign.ended).item;
    return is_kept ? &functions->batches[wanted->modes].trials[wanted->index] : NULL;
}

static const struct sfpu_case *case_of(const struct functions *functions, const struct wanted *wanted)
{
    return &functions->batches[wanted->modes].cases[wanted->index];
}

static bool is_control(const struct functions *functions, const struct wanted *wanted)
{
    return strcmp(case_of(functions, wanted)->function->op.name, SFPU_CONTROL) == 0;
}

static bool control_fails(const struct functions *functions, const struct wanted *first, const struct wanted *end)
{
    bool fails = false;
    for (const struct wanted *wanted = first; wanted < end; wanted++) {
        fails |=
            trial_of(functions, wanted) && trial_of(functions, wanted)->violations && is_control(functions, wanted);
    }
    return fails;
}

static void add_gap(const struct functions *functions, const char *what, const char *why, struct report *report)
{
    report_add_gap(report, (struct report_gap){functions->chip, CHECK_RESULTS, what, why});
}

static void add_trial_gaps(const struct functions *functions, const struct wanted *wanted, struct report *report)
{
    const struct sfpu_trial *trial = trial_of(functions, wanted);
    const char *name = case_of(functions, wanted)->function->op.name;
    if (trial->gap) {
        add_gap(functions, name, trial->gap, report);
    } else if (trial->has_record || functions->campaign.session->options.record_must_pass) {
        return;
    } else if (functions->list.is_of_later_release) {
        report_add_gap(report, (struct report_gap){functions->chip, CHECK_RESULTS, "the SFPU functions' worst errors",
                                                   "the must-pass list has those of a later release; record this "
                                                   "one's with `conform --record-must-pass`",
                                                   .tolerated = !wanted->root && functions->judged});
    } else {
        add_gap(functions, name,
                "the must-pass list does not say how accurate it was; record that with `conform --record-must-pass`",
                report);
    }
}

/* One run, of a sign-off or of one file. */
static bool report_run(struct functions *functions, const struct wanted *first, const struct wanted *end,
                       struct error *error)
{
    struct session *session = functions->campaign.session;
    struct report part = report_part(&session->report);
    struct report_run run = {functions->chip, CHECK_RESULTS, first->root ? first->root->file : SFPU_PREFIX "*"};
    const bool blames_control = control_fails(functions, first, end);
    struct sfpu_triage triage;
    size_t calls = 0, datums = 0;
    sfpu_triage_init(&triage, session);
    for (const struct wanted *wanted = first; wanted < end; wanted++) {
        const struct sfpu_trial *trial = trial_of(functions, wanted);
        calls += wanted == first || case_of(functions, wanted)->function != case_of(functions, wanted - 1)->function;
        if (trial && blames_control && trial->violations && !is_control(functions, wanted)) {
            add_gap(functions, "SFPU functions", "tiles come out wrong even if none is called", &part);
        } else if (trial) {
            add_violations(&triage, trial, wanted->ranges);
            add_trial_gaps(functions, wanted, &part);
            run.cases += !trial->gap;
            datums += trial->datums;
        }
    }
    const bool ok = triage_report(&triage.triage, false, &part, error);
    sfpu_triage_free(&triage);
    run.seconds =
        functions->campaign.seconds[functions->chip] * (double)(end - first) / (double)arrlenu(functions->wanted);
    run.note = arena_format(&part.arena, "%zu SFPU function%s, %zu values", calls, calls == 1 ? "" : "s", datums);
    if (first->root) {
        runner_report_case(session, &part, run);
        return ok;
    }
    if (functions->judged && !functions->campaign.has_failed) {
        sfpu_headers_report(session->tree, functions->chip, functions->judged, &part);
    }
    report_add_run(&part, run);
    report_absorb(&session->report, &part);
    report_free(&part);
    return ok;
}

/* A case that did not run to its end keeps its line. */
static bool record(struct functions *functions, struct error *error)
{
    const struct session *session = functions->campaign.session;
    for (const struct wanted *wanted = functions->wanted; wanted < functions->wanted + arrlen(functions->wanted);
         wanted++) {
        const struct sfpu_trial *trial = trial_of(functions, wanted);
        if (trial && trial->datums > 0) {
            sfpu_error_list_put(&functions->list, case_of(functions, wanted), &trial->errors);
        }
    }
    struct arena arena = {0};
    struct text text = {0};
    sfpu_error_list_format(&functions->list, functions->chip, tree_release(session->tree), &text);
    const bool ok =
        file_write(list_path(session->options.must_pass, functions->chip, &arena), text.bytes, text.size, error);
    text_free(&text);
    arena_free(&arena);
    return ok;
}

static bool report_functions(struct campaign *campaign, struct error *error)
{
    struct functions *functions = (struct functions *)campaign;
    const struct wanted *last = functions->wanted + arrlen(functions->wanted);
    bool ok = true;
    for (const struct wanted *first = functions->wanted, *end = first; ok && first < last; first = end) {
        while (end < last && end->root == first->root) {
            end++;
        }
        ok = report_run(functions, first, end, error);
    }
    return ok && (!functions->wanted || !campaign->session->options.record_must_pass || record(functions, error));
}

static void free_functions(struct campaign *campaign)
{
    struct functions *functions = (struct functions *)campaign;
    for (size_t modes = 0; modes < COUNT_OF(functions->batches); modes++) {
        sfpu_batch_free(&functions->batches[modes]);
    }
    arrfree(functions->wanted);
    sfpu_error_list_free(&functions->list);
    coverage_free(functions->judged);
    free(functions);
}

/* NULL, with a gap in the report, if the tree has no library for the chip. */
static bool add_campaign(struct session *session, enum chip chip, struct campaign ***campaigns,
                         struct functions **added, struct error *error)
{
    static const struct task_group groups[] = {{"results", plan_batches, run_batch}};
    static const struct campaign_type type = {groups, COUNT_OF(groups), report_functions, free_functions};
    struct chip_facts facts;
    const bool ok = session_facts(session, chip, FROM(RESULTS), &facts, error);
    *added = ok && facts.l1_end ? memory_new(1, sizeof **added) : NULL;
    if (*added) {
        **added = (struct functions){{&type, session, FROM(RESULTS), 1U << chip}, chip};
        arrput(*campaigns, &(*added)->campaign);
    }
    return ok;
}

static void want(struct functions *functions, const struct node *root, struct sfpu_request request)
{
    struct sfpu_batch *batch = &functions->batches[request.sfpu_case.modes];
    batch->session = functions->campaign.session;
    batch->chip = functions->chip;
    arrput(functions->wanted, ((struct wanted){root, request.sfpu_case.modes, arrlenu(batch->cases), request.ranges}));
    arrput(batch->cases, request.sfpu_case);
}

/* What only moves tiles in and out is left to the ops that are about that, unless it lies in the SFPU's own files. */
static bool edits_common_code(const struct session *session, enum chip chip)
{
    bool edits_sfpu = false;
    for (size_t i = 0; i < arrlenu(session->changes.paths); i++) {
        edits_sfpu |= strstr(session->changes.paths[i], "sfpu") != NULL;
    }
    return edits_sfpu && impact_affects(session->affected_ops->impact, chip,
                                        (struct impact_question){FUNCTION_DRIVER, VIEW_ASSERTS_OFF});
}

static bool edits_function(const struct session *session, enum chip chip, const struct sfpu_function *function)
{
    struct text source = {0};
    function_runner_format_source(function, &source);
    const bool edits = impact_affects(session->affected_ops->impact, chip,
                                      (struct impact_question){.view = VIEW_ASSERTS_OFF, .source = source.bytes});
    text_free(&source);
    return edits;
}

static void want_selected(struct functions *functions)
{
    const struct session *session = functions->campaign.session;
    const bool is_all_affected = !session->affected_ops || edits_common_code(session, functions->chip);
    const struct sfpu_function *function;
    struct sfpu_case *cases = NULL;
    bool is_whole = true;
    for (size_t i = 0; (function = sfpu_function_at(i)); i++) {
        if (!chip_in(functions->chip, function->op.chips)) {
            continue;
        }
        if (session_selects(&session->options, function->op.name) &&
            (is_all_affected || edits_function(session, functions->chip, function))) {
            sfpu_cases_add(function, &cases);
        } else {
            is_whole = false;
        }
    }
    for (size_t i = 0; i < arrlenu(cases); i++) {
        want(functions, NULL, (struct sfpu_request){cases[i], ~0U});
    }
    functions->judged = is_whole ? coverage_new() : NULL;
    arrfree(cases);
}

bool sfpu_plan_generated(struct session *session, unsigned chips, struct campaign ***campaigns, struct error *error)
{
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        struct functions *functions = NULL;
        /* A chip's functions share their kernels and their list, so they fall to one shard. */
        if (chip_in(chip, chips) && runner_in_shard(session, chip, SFPU_PREFIX) &&
            !add_campaign(session, chip, campaigns, &functions, error)) {
            return false;
        }
        if (functions) {
            want_selected(functions);
        }
    }
    return true;
}

bool sfpu_plan_written(struct session *session, const struct node *const *roots, size_t count,
                       struct campaign ***campaigns, struct error *error)
{
    bool ok = true;
    for (enum chip chip = 0; ok && chip < CHIP_COUNT; chip++) {
        struct functions *functions = NULL;
        for (size_t i = 0; ok && i < count; i++) {
            struct sfpu_request *requests = NULL;
            unsigned chips;
            ok = sfpu_case_file_chips(roots[i], &chips, error);
            if (ok && chip_in(chip, session->options.chips ? session->options.chips : chips)) {
                ok = sfpu_case_file_read(roots[i], chip, &requests, error) &&
                     (functions || add_campaign(session, chip, campaigns, &functions, error));
            }
            for (size_t at = 0; ok && functions && at < arrlenu(requests); at++) {
                want(functions, roots[i], requests[at]);
            }
            arrfree(requests);
        }
    }
    return ok;
}
