#include "harness/asserts/sweep.h"

#include "base/files.h"
#include "base/interrupt.h"
#include "generators/plan.h"
#include "harness/asserts/findings.h"
#include "harness/asserts/grid.h"
#include "harness/asserts/leniency.h"
#include "harness/asserts/losses.h"
#include "harness/asserts/record.h"

/* A guest that never ends costs a whole step bound each time, and teaches nothing after the first few. */
enum { CUT_CASES_MAX = 20 };

struct planning {
    struct rig *rig;
    struct config *plan;
};

static bool add_to_plan(void *context, const struct config *config, int broken)
{
    struct planning *planning = context;
    struct config twin;
    rig_want(planning->rig, config);
    if (broken != NO_CONSTRAINT &&
        validity_twin(&planning->rig->validity, config, (struct ruling){.broken_count = 1, .use = broken}, &twin)) {
        rig_want(planning->rig, &twin);
    }
    arrput(planning->plan, *config);
    return true;
}

struct config *sweep_plan(struct rig *rig, uint64_t seed)
{
    struct planning planning = {rig};
    plan_walk(&rig->validity.constraints, seed, add_to_plan, &planning);
    return planning.plan;
}

static void add_gap(struct sweep *sweep, const char *why)
{
    report_add_gap(&sweep->report, (struct report_gap){sweep->ground->facts.chip, CHECK_ASSERTS, sweep->op->name, why});
}

static bool read_must_pass(struct sweep *sweep, struct rig *rig, struct must_pass *list, struct error *error)
{
    if (!sweep->session->options.record_must_pass && !ground_read_must_pass(rig, &sweep->report.arena, list, error)) {
        return false;
    }
    losses_want(rig, list);
    return true;
}

static void settle_must_pass(struct sweep *sweep, struct rig *rig, const struct config *plan, struct must_pass *list)
{
    struct arena *arena = &sweep->report.arena;
    if (sweep->session->options.record_must_pass) {
        record_must_pass(rig, &sweep->ground->sites, arena, list);
        losses_record(rig, &sweep->ground->sites, plan, arena, list);
    }
    if (list->dropped) {
        add_gap(sweep, arena_format(arena, "the must-pass list demands %s, which is no longer tried", list->dropped));
    }
}

/* A list made while part of the op could not be run would have that part silent. */
static bool save_must_pass(struct sweep *sweep, const struct rig *rig, const struct must_pass *list,
                           struct error *error)
{
    if (!sweep->session->options.record_must_pass || sweep->report.gaps) {
        return true;
    }
    struct text text = {0};
    must_pass_format(list, &rig->validity, tree_release(sweep->session->tree), &text);
    bool ok = file_write(ground_must_pass_path(rig, &sweep->report.arena), text.bytes, text.size, error);
    text_free(&text);
    return ok;
}

static void keep_marks(struct sweep *sweep, const struct trial *trial)
{
    const struct sites *sites = trial->sites;
    bool *reached = memory_new(sites->count, sizeof *reached);
    for (size_t i = 0; i < arrlenu(trial->rig->images); i++) {
        struct rig_image *image = trial->rig->images[i];
        if (image->binary) {
            sites_mark_reached(sites, image->binary, rig_image_executed, image, reached);
        }
    }
    for (size_t i = 0; i < sites->count; i++) {
        sweep->marks[i] =
            site_mark_best(trial->marks[i], (struct site_mark){reached[i] ? SITE_REACHED : SITE_UNREACHED});
    }
    free(reached);
}

static bool run_plan(struct sweep *sweep, struct rig *rig, const struct config *plan, const struct must_pass *list,
                     struct error *error)
{
    struct trial trial;
    struct tally tally = {&trial, true};
    trial_init(&trial, rig, &sweep->ground->sites, list);
    trial_remember(&trial);
    arrsetcap(tally.cases, arrlenu(plan));
    for (size_t i = 0; i < arrlenu(plan) && tally.cut_count < CUT_CASES_MAX && !interrupt_signal(); i++) {
        tally_try(&tally, &plan[i]);
    }
    bool ok = !interrupt_signal() && findings_report(&tally, (struct findings_request){true}, &sweep->report, error);
    if (tally.cut_count >= CUT_CASES_MAX) {
        add_gap(sweep, "its other configurations were not tried, since so many ran into the step bound");
    } else if (!tally.clean_count && !tally.obstacles) {
        add_gap(sweep, "no valid configuration ran without an assert, so the driver is not proven on this tree");
    }
    keep_marks(sweep, &trial);
    const bool has_no_values = problem_reference(sweep->op, rig->space.chip.chip) == REFERENCE_NO_TILE;
    rig_cover(rig, sweep->session->coverage, LINE_RAN_WITH_ASSERTS | (has_no_values ? LINE_RAN_WITH_VALUES : 0));
    if (!tally.obstacles) {
        losses_report(rig, &sweep->ground->sites, list, NULL, &sweep->report);
    }
    leniency_report(&tally, &sweep->report);
    struct report_op counts = {rig->space.chip.chip,
                               sweep->op->name,
                               !sweep->report.gaps,
                               plan_is_exhaustive(&rig->validity.constraints),
                               tally.standings[STANDING_VALID],
                               tally.standings[STANDING_INVALID],
                               tally.standings[STANDING_UNSPECIFIED],
                               grid_of_tally(&tally, &sweep->report.arena)};
    arrput(sweep->report.ops, counts);
    tally_free(&tally);
    trial_free(&trial);
    return ok;
}

bool sweep_run(struct sweep *sweep, struct error *error)
{
    double start = session_clock();
    struct rig *rig = rig_new(sweep->session, sweep->op, &sweep->ground->facts, ASSERTS_LIGHTWEIGHT);
    struct config *plan = sweep_plan(rig, sweep->session->options.seed);
    struct must_pass *list = memory_new(1, sizeof *list);
    sweep->marks = arena_new(&sweep->report.arena, sweep->ground->sites.count, sizeof *sweep->marks);
    bool ok = read_must_pass(sweep, rig, list, error) && rig_build(rig, sweep->build_jobs, error);
    if (ok && rig_is_touched(rig)) {
        settle_must_pass(sweep, rig, plan, list);
        ok = run_plan(sweep, rig, plan, list, error) && save_must_pass(sweep, rig, list, error);
    }
    free(list);
    arrfree(plan);
    rig_free(rig);
    sweep->seconds = session_clock() - start;
    return ok;
}

void sweep_free(struct sweep *sweep)
{
    report_free(&sweep->report);
}
