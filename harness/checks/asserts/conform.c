/* The sign-off of every selected op, and what is said of each chip as a whole. */
#include "generators/catalog.h"
#include "harness/checks/asserts/assert_coverage.h"
#include "harness/checks/asserts/check.h"
#include "harness/checks/asserts/dump.h"
#include "harness/checks/asserts/site_marks.h"
#include "harness/checks/asserts/sweep.h"

/* A task's item is a position among asserts_name_at's names. */
struct generated {
    struct campaign campaign;
    struct chip_context chip_contexts[CHIP_COUNT];
    struct outcome_of_task {
        struct site_mark *marks; /* one for each site, in the task's arena */
        size_t stops;            /* of a tour */
    } * outcomes;
};

const char *asserts_name_at(size_t index, unsigned *chips)
{
    return index < TOUR_COUNT ? tour_name_at(index, chips) : catalog_name_at(index - TOUR_COUNT, chips);
}

static bool is_selected(const struct session *session, enum chip chip, size_t item)
{
    unsigned chips;
    const char *name = asserts_name_at(item, &chips);
    return runner_selects(session, chip, name, chips) &&
           affected_ops_have_driver(session->affected_ops, chip,
                                    item < TOUR_COUNT ? tour_driver(item) : catalog_at(item - TOUR_COUNT)->driver,
                                    VIEW_ASSERTS_ON);
}

static bool plan(struct campaign *campaign, struct error *error)
{
    struct generated *generated = (struct generated *)campaign;
    const char *name;
    unsigned chips;
    (void)error;
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        for (size_t item = 0; generated->chip_contexts[chip].usable && (name = asserts_name_at(item, &chips)); item++) {
            if (is_selected(campaign->session, chip, item)) {
                campaign_add_task(campaign, chip, name, item);
            }
        }
    }
    generated->outcomes = memory_new(arrlenu(campaign->tasks) + 1, sizeof *generated->outcomes);
    return true;
}

static bool run(struct campaign *campaign, struct task *task, struct error *error)
{
    const struct generated *generated = (struct generated *)campaign;
    const struct chip_context *chip_context = &generated->chip_contexts[task->chip];
    struct outcome_of_task *outcome = &generated->outcomes[task - campaign->tasks];
    outcome->marks = arena_new(&task->report.arena, chip_context->sites.count, sizeof *outcome->marks);
    if (task->item >= TOUR_COUNT) {
        return sweep_run(&(struct sweep){campaign->session, chip_context, catalog_at(task->item - TOUR_COUNT),
                                         campaign_jobs_each(campaign), &task->report, outcome->marks},
                         error);
    }
    struct tour tour = tour_at(task->item, campaign->session, chip_context, &task->report);
    const bool ok = tour_run(&tour, error);
    for (size_t i = 0; i < chip_context->sites.count; i++) {
        outcome->marks[i] = tour.reached[i] ? (struct site_mark){SITE_REACHED, .toured = true} : outcome->marks[i];
    }
    outcome->stops = tour.stops;
    return ok;
}

/* What the tasks of one chip come to. */
struct totals {
    struct site_mark *marks;
    struct report_op sum;
    size_t ops, checked, stops;
    bool exhaustive;
};

static void add_sweep(struct totals *totals, const struct report_op *op)
{
    totals->ops++;
    totals->checked += op->checked;
    totals->sum.valid += op->valid;
    totals->sum.invalid += op->invalid;
    totals->sum.unspecified += op->unspecified;
    totals->exhaustive = totals->exhaustive && op->exhaustive && op->checked;
}

/* The ops come first, since a site that one of them has reached says more than one that only a tour has. */
static void add_tasks(const struct generated *generated, enum chip chip, bool of_tours, struct totals *totals)
{
    const struct campaign *campaign = &generated->campaign;
    for (const struct task *task = campaign->ended; task < campaign->ended + arrlen(campaign->ended); task++) {
        const struct outcome_of_task *outcome = &generated->outcomes[task - campaign->ended];
        if (task->chip != chip || of_tours != (task->item < TOUR_COUNT) || (!of_tours && !task->report.ops)) {
            continue;
        }
        report_absorb(&campaign->session->report, &task->report);
        for (size_t i = 0; i < generated->chip_contexts[chip].sites.count; i++) {
            if (!of_tours || totals->marks[i].status == SITE_UNREACHED) {
                totals->marks[i] = of_tours ? outcome->marks[i] : site_mark_best(totals->marks[i], outcome->marks[i]);
            }
        }
        totals->stops += outcome->stops;
        if (!of_tours) {
            add_sweep(totals, task->report.ops);
        }
    }
}

static void report_chip(const struct generated *generated, enum chip chip)
{
    const struct chip_context *chip_context = &generated->chip_contexts[chip];
    struct session *session = generated->campaign.session;
    struct report *report = &session->report;
    struct totals totals = {memory_new(chip_context->sites.count + 1, sizeof *totals.marks), .exhaustive = true};
    add_tasks(generated, chip, false, &totals);
    add_tasks(generated, chip, true, &totals);
    if (totals.stops || totals.ops) {
        const struct report_op sum = totals.sum;
        const char *note = arena_format(
            &report->arena, "%zu of %zu ops, %s; %zu valid, %zu invalid, %zu unspecified%s; %s", totals.checked,
            totals.ops, totals.exhaustive ? "enumerated" : "pairwise or better", sum.valid, sum.invalid,
            sum.unspecified, totals.stops ? arena_format(&report->arena, ", %zu calls on tours", totals.stops) : "",
            site_marks_report(chip_context, totals.marks, session_is_whole(&session->options), report));
        report_add_run(report, (struct report_run){chip, CHECK_ASSERTS,
                                                   .cases = totals.stops + sum.valid + sum.invalid + sum.unspecified,
                                                   .exhaustive = totals.exhaustive,
                                                   .seconds = generated->campaign.seconds[chip], .note = note});
        report_add_gap(report, (struct report_gap){chip, CHECK_ASSERTS, "experimental ops",
                                                   "no independent rule says what is valid for them", true});
    }
    free(totals.marks);
}

static bool report(struct campaign *campaign, struct error *error)
{
    const struct generated *generated = (struct generated *)campaign;
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        report_chip(generated, chip);
    }
    return dump_findings(campaign->session, generated->chip_contexts, ASSERTS_LIGHTWEIGHT, error);
}

static void free_generated(struct campaign *campaign)
{
    struct generated *generated = (struct generated *)campaign;
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        chip_context_close(&generated->chip_contexts[chip]);
    }
    free(generated->outcomes);
    free(generated);
}

bool asserts_plan_generated(struct session *session, unsigned chips, struct campaign ***campaigns, struct error *error)
{
    static const struct task_group groups[] = {{"asserts", plan, run}};
    static const struct campaign_type type = {groups, COUNT_OF(groups), report, free_generated};
    struct generated *generated = memory_new(1, sizeof *generated);
    generated->campaign = (struct campaign){&type, session, FROM(ASSERTS), chips};
    arrput(*campaigns, &generated->campaign);
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        bool has_any = false;
        for (size_t item = 0; chip_in(chip, chips) && asserts_name_at(item, &(unsigned){0}); item++) {
            has_any |= is_selected(session, chip, item);
        }
        if (has_any && !chip_context_open(&generated->chip_contexts[chip], session, chip, error)) {
            return false;
        }
    }
    return true;
}
