#include "harness/checks/asserts/sweep.h"

#include "base/files.h"
#include "base/interrupt.h"
#include "generators/plan.h"
#include "harness/checks/asserts/grid.h"
#include "harness/checks/asserts/lost_asserts.h"
#include "harness/checks/asserts/overstrict_asserts.h"
#include "harness/checks/asserts/record.h"
#include "harness/checks/asserts/triage.h"

/* A guest that never ends costs a whole step bound each time, and teaches nothing after the first few. */
enum { CUT_CASES_MAX = 20 };

struct planning {
    struct op_runner *op_runner;
    struct config *plan;
};

static bool add_to_plan(void *context, const struct config *config, int broken)
{
    struct planning *planning = context;
    struct config twin;
    op_runner_want(planning->op_runner, config);
    if (broken != NO_CONSTRAINT && validity_twin(&planning->op_runner->validity, config,
                                                 (struct ruling){.broken_count = 1, .use = broken}, &twin)) {
        op_runner_want(planning->op_runner, &twin);
    }
    arrput(planning->plan, *config);
    return true;
}

struct config *sweep_plan(struct op_runner *op_runner, uint64_t seed)
{
    struct planning planning = {op_runner};
    plan_walk(&op_runner->validity.constraints, seed, add_to_plan, &planning);
    return planning.plan;
}

static void add_gap(struct sweep *sweep, const char *why)
{
    report_add_gap(sweep->report,
                   (struct report_gap){sweep->chip_context->facts.chip, CHECK_ASSERTS, sweep->op->name, why});
}

static bool read_must_pass(struct sweep *sweep, struct op_runner *op_runner, struct must_pass *list,
                           struct error *error)
{
    if (!sweep->session->options.record_must_pass &&
        !chip_context_read_must_pass(op_runner, &sweep->report->arena, list, error)) {
        return false;
    }
    lost_asserts_want(op_runner, list);
    return true;
}

static void settle_must_pass(struct sweep *sweep, struct op_runner *op_runner, const struct config *plan,
                             struct must_pass *list)
{
    struct arena *arena = &sweep->report->arena;
    if (sweep->session->options.record_must_pass) {
        record_must_pass(op_runner, &sweep->chip_context->sites, arena, list);
        lost_asserts_record(op_runner, &sweep->chip_context->sites, plan, arena, list);
    }
    if (list->dropped) {
        add_gap(sweep, arena_format(arena, "the must-pass list demands %s, which is no longer tried", list->dropped));
    }
}

/* A list made while part of the op could not be run would have that part silent. */
static bool save_must_pass(struct sweep *sweep, const struct op_runner *op_runner, const struct must_pass *list,
                           struct error *error)
{
    if (!sweep->session->options.record_must_pass || sweep->report->gaps) {
        return true;
    }
    struct text text = {0};
    must_pass_format(list, &op_runner->validity, tree_release(sweep->session->tree), &text);
    bool ok = file_write(chip_context_must_pass_path(op_runner, &sweep->report->arena), text.bytes, text.size, error);
    text_free(&text);
    return ok;
}

static void keep_marks(struct sweep *sweep, const struct trial *trial)
{
    const struct sites *sites = trial->sites;
    bool *reached = memory_new(sites->count, sizeof *reached);
    for (size_t i = 0; i < arrlenu(trial->op_runner->images); i++) {
        struct op_runner_image *image = trial->op_runner->images[i];
        if (image->binary) {
            sites_mark_reached(sites, image->binary, op_runner_image_executed, image, reached);
        }
    }
    for (size_t i = 0; i < sites->count; i++) {
        sweep->marks[i] =
            site_mark_best(trial->marks[i], (struct site_mark){reached[i] ? SITE_REACHED : SITE_UNREACHED});
    }
    free(reached);
}

static bool run_plan(struct sweep *sweep, struct op_runner *op_runner, const struct config *plan,
                     const struct must_pass *list, struct error *error)
{
    struct trial trial;
    struct trial_log trials = {&trial, true};
    trial_init(&trial, op_runner, &sweep->chip_context->sites, list);
    trial_remember(&trial);
    arrsetcap(trials.cases, arrlenu(plan));
    for (size_t i = 0; i < arrlenu(plan) && trials.cut_count < CUT_CASES_MAX && !interrupt_signal(); i++) {
        trial_log_try(&trials, &plan[i]);
    }
    bool ok = !interrupt_signal() && assert_triage_report(&trials, true, false, sweep->report, error);
    if (trials.cut_count >= CUT_CASES_MAX) {
        add_gap(sweep, "its other configurations were not tried, since so many ran into the step bound");
    } else if (!trials.clean_count && !trials.trial_gaps) {
        add_gap(sweep, "no valid configuration ran without an assert, so the driver is not proven on this tree");
    }
    keep_marks(sweep, &trial);
    const bool has_no_values = reference_op_compute(sweep->op, op_runner->space.chip.chip) == REFERENCE_NO_TILE;
    op_runner_add_coverage(op_runner, sweep->session->coverage,
                           LINE_RAN_WITH_ASSERTS | (has_no_values ? LINE_RAN_WITH_VALUES : 0));
    if (!trials.trial_gaps) {
        lost_asserts_report(op_runner, &sweep->chip_context->sites, list, NULL, sweep->report);
    }
    overstrict_asserts_report(&trials, sweep->report);
    struct report_op counts = {op_runner->space.chip.chip,
                               sweep->op->name,
                               !sweep->report->gaps,
                               plan_is_exhaustive(&op_runner->validity.constraints),
                               trials.standings[STANDING_VALID],
                               trials.standings[STANDING_INVALID],
                               trials.standings[STANDING_UNSPECIFIED],
                               grid_of_trials(&trials, &sweep->report->arena)};
    arrput(sweep->report->ops, counts);
    trial_log_free(&trials);
    trial_free(&trial);
    return ok;
}

bool sweep_run(struct sweep *sweep, struct error *error)
{
    struct op_runner *op_runner =
        op_runner_new(sweep->session, sweep->op, &sweep->chip_context->facts, ASSERTS_LIGHTWEIGHT);
    struct config *plan = sweep_plan(op_runner, sweep->session->options.seed);
    struct must_pass *list = memory_new(1, sizeof *list);
    bool ok = read_must_pass(sweep, op_runner, list, error) && op_runner_build(op_runner, sweep->build_jobs, error);
    if (ok && op_runner_is_touched(op_runner)) {
        settle_must_pass(sweep, op_runner, plan, list);
        ok = run_plan(sweep, op_runner, plan, list, error) && save_must_pass(sweep, op_runner, list, error);
    }
    free(list);
    arrfree(plan);
    op_runner_free(op_runner);
    return ok;
}
