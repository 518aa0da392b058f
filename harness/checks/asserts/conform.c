/* The sign-off of every selected op, and what is said of each chip as a whole. */
#include <stdatomic.h>

#include "generators/catalog.h"
#include "harness/checks/asserts/assert_coverage.h"
#include "harness/checks/asserts/check.h"
#include "harness/checks/asserts/dump.h"
#include "harness/checks/asserts/sweep.h"
#include "harness/runner/cutoff.h"
#include "harness/runner/pool.h"

struct campaign {
    struct session *session;
    struct chip_context chip_contexts[CHIP_COUNT];
    struct sweep *sweeps; /* stb_ds array */
    struct tour *tours;   /* likewise */
    atomic_size_t done;
    struct cutoff cutoff; /* among the sweeps */
};

static bool run_sweep(void *context, size_t index, struct error *error)
{
    struct campaign *campaign = context;
    struct sweep *sweep = &campaign->sweeps[index];
    size_t count = arrlenu(campaign->sweeps);
    if (cutoff_drops(&campaign->cutoff, index)) {
        return true;
    }
    session_status(campaign->session, "asserts: %zu of %zu ops done; %s %s", (size_t)campaign->done, count,
                   chip_name(sweep->chip_context->facts.chip), sweep->op->name);
    sweep->build_jobs = (unsigned)((campaign->session->options.jobs + count - 1) / count);
    bool ok = sweep_run(sweep, error);
    cutoff_note(&campaign->cutoff, campaign->session, index, &sweep->report);
    campaign->done++;
    return ok;
}

/* The tours come first, since each is one long task. */
static bool run_task(void *context, size_t index, struct error *error)
{
    struct campaign *campaign = context;
    const size_t tours = arrlenu(campaign->tours);
    return index < tours ? tour_run(&campaign->tours[index], error) : run_sweep(campaign, index - tours, error);
}

/* Returns how many of the chip's stops were judged. */
static size_t report_tours(struct campaign *campaign, const struct chip_context *chip_context, struct site_mark *marks)
{
    size_t stops = 0;
    for (struct tour *tour = campaign->tours; tour < campaign->tours + arrlenu(campaign->tours); tour++) {
        for (size_t i = 0; tour->chip_context == chip_context && i < chip_context->sites.count; i++) {
            if (tour->reached[i] && marks[i].status == SITE_UNREACHED) {
                marks[i] = (struct site_mark){SITE_REACHED, .toured = true};
            }
        }
        if (tour->chip_context == chip_context) {
            report_absorb(&campaign->session->report, &tour->report);
            stops += tour->stops;
        }
    }
    return stops;
}

static void report_chip(struct campaign *campaign, const struct chip_context *chip_context,
                        double seconds_per_sweep_second)
{
    struct report *report = &campaign->session->report;
    struct site_mark *marks = memory_new(chip_context->sites.count, sizeof *marks);
    struct report_run run = {chip_context->facts.chip, CHECK_ASSERTS, .exhaustive = true};
    struct report_op sum = {0};
    size_t ops = 0, checked = 0;
    for (const struct sweep *sweep = campaign->sweeps; sweep < campaign->sweeps + arrlenu(campaign->sweeps); sweep++) {
        if (sweep->chip_context != chip_context || !sweep->report.ops ||
            cutoff_drops(&campaign->cutoff, (size_t)(sweep - campaign->sweeps))) {
            continue;
        }
        const struct report_op *op = &sweep->report.ops[0];
        report_absorb(report, &sweep->report);
        for (size_t i = 0; i < chip_context->sites.count; i++) {
            marks[i] = site_mark_best(marks[i], sweep->marks[i]);
        }
        ops++;
        checked += op->checked;
        sum.valid += op->valid;
        sum.invalid += op->invalid;
        sum.unspecified += op->unspecified;
        run.exhaustive = run.exhaustive && op->exhaustive && op->checked;
        run.seconds += sweep->seconds * seconds_per_sweep_second;
    }
    const size_t stops = report_tours(campaign, chip_context, marks);
    if (stops || ops) {
        run.cases = stops + sum.valid + sum.invalid + sum.unspecified;
        run.note = arena_format(
            &report->arena, "%zu of %zu ops, %s; %zu valid, %zu invalid, %zu unspecified%s; %s", checked, ops,
            run.exhaustive ? "enumerated" : "pairwise or better", sum.valid, sum.invalid, sum.unspecified,
            stops ? arena_format(&report->arena, ", %zu calls on tours", stops) : "",
            chip_context_report_sites(chip_context, marks, session_is_whole(&campaign->session->options), report));
        report_add_run(report, run);
        report_add_gap(report, (struct report_gap){run.chip, CHECK_ASSERTS, "experimental ops",
                                                   "no independent rule says what is valid for them", true});
    }
    free(marks);
}

const char *asserts_name_at(size_t index, unsigned *chips)
{
    return index < TOUR_COUNT ? tour_name_at(index, chips) : catalog_name_at(index - TOUR_COUNT, chips);
}

static bool add_sweeps(struct campaign *campaign, enum chip chip, struct error *error)
{
    const struct session_options *options = &campaign->session->options;
    struct chip_context *chip_context = &campaign->chip_contexts[chip];
    const char *name;
    unsigned chips;
    bool opened = false;
    for (size_t i = 0; (name = asserts_name_at(i, &chips)); i++) {
        const struct op *op = i < TOUR_COUNT ? NULL : catalog_at(i - TOUR_COUNT);
        if (!chip_in(chip, chips) || !session_selects(options, name) || !session_takes(options, chip, name) ||
            !affected_ops_have_driver(campaign->session->affected_ops, chip, op ? op->driver : tour_driver(i),
                                      VIEW_ASSERTS_ON)) {
            continue;
        }
        if (!opened && !chip_context_open(chip_context, campaign->session, chip, error)) {
            return false;
        }
        opened = true;
        if (chip_context->usable && op != NULL) {
            arrput(campaign->sweeps, ((struct sweep){campaign->session, chip_context, op}));
        } else if (chip_context->usable) {
            arrput(campaign->tours, tour_at(i, campaign->session, chip_context));
        }
    }
    return true;
}

bool asserts_conform(struct session *session, unsigned chips, struct error *error)
{
    struct campaign campaign = {session};
    double start = session_clock(), sweep_seconds = 0;
    bool ok = true;
    for (enum chip chip = 0; ok && chip < CHIP_COUNT; chip++) {
        ok = !chip_in(chip, chips) || add_sweeps(&campaign, chip, error);
    }
    ok = ok && pool_run(session->options.jobs, arrlenu(campaign.tours) + arrlenu(campaign.sweeps), run_task, &campaign,
                        error);
    for (size_t i = 0; i < arrlenu(campaign.sweeps); i++) {
        sweep_seconds += campaign.sweeps[i].seconds;
    }
    /* The chips' sweeps overlap, so each chip is charged its share of the time that passed. */
    double scale = sweep_seconds > 0 ? (session_clock() - start) / sweep_seconds : 0;
    for (enum chip chip = 0; ok && chip < CHIP_COUNT; chip++) {
        report_chip(&campaign, &campaign.chip_contexts[chip], scale);
    }
    ok = ok && dump_findings(session, campaign.chip_contexts, ASSERTS_LIGHTWEIGHT, error);
    for (size_t i = 0; i < arrlenu(campaign.sweeps); i++) {
        sweep_free(&campaign.sweeps[i]);
    }
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        chip_context_close(&campaign.chip_contexts[chip]);
    }
    for (size_t i = 0; i < arrlenu(campaign.tours); i++) {
        tour_free(&campaign.tours[i]);
    }
    arrfree(campaign.tours);
    arrfree(campaign.sweeps);
    return ok;
}
