/* A case that names tours, as the reproducer of a tour's finding does. */
#include "harness/checks/asserts/assert_coverage.h"
#include "harness/checks/asserts/check.h"

static bool run_tour(struct session *session, const struct chip_context *chip_context, const struct node *name,
                     struct report *part, size_t *stops, struct error *error)
{
    const char *wanted;
    size_t index;
    if (!node_string(name, &wanted, error)) {
        return false;
    }
    if (!tour_find(wanted, chip_context->facts.chip, &index)) {
        return node_fail(name, error, "write tour.sfpu or tour.experimental, for Wormhole or Blackhole",
                         "%s has no tour '%s'", chip_name(chip_context->facts.chip), wanted);
    }
    struct tour tour = tour_at(index, session, chip_context);
    const bool ok = tour_run(&tour, error);
    report_absorb(part, &tour.report);
    *stops += tour.stops;
    tour_free(&tour);
    return ok;
}

static bool run_on_chip(struct session *session, const struct node *root, enum chip chip, struct error *error)
{
    const double start = session_clock();
    const struct node *names = node_get(root, "tours");
    struct report part = report_part(&session->report);
    struct report_run run = {chip, CHECK_ASSERTS, root->file};
    struct chip_context chip_context;
    bool ok = chip_context_open(&chip_context, session, chip, error);
    for (size_t i = 0; ok && chip_context.usable && i < node_length(names); i++) {
        ok = run_tour(session, &chip_context, node_at(names, i), &part, &run.cases, error);
    }
    if (ok && chip_context.usable) {
        report_sort(&part);
        run.verdict = report_verdict_name(report_verdict(&part, 0, 0));
        run.finding = part.findings ? part.findings[0].id : NULL;
        run.seconds = session_clock() - start;
        report_add_run(&part, run);
        report_absorb(&session->report, &part);
    }
    chip_context_close(&chip_context);
    report_free(&part);
    return ok;
}

bool asserts_run_tours(struct session *session, const struct node *root, struct error *error)
{
    static const char *const keys[] = {"llkfuzz", "arch", "tours", NULL};
    const struct node *names = node_get(root, "tours");
    unsigned chips;
    bool ok = node_check_version(root, 1, error) && node_check_keys(root, keys, error) &&
              node_chips(node_get(root, "arch"), &chips, error) &&
              (node_length(names) > 0 || node_fail(names, error, "add one, such as tour.sfpu", "no tour is named"));
    for (enum chip chip = 0; ok && chip < CHIP_COUNT; chip++) {
        const unsigned wanted = session->options.chips ? session->options.chips : chips ? chips : ON_TT1XX;
        ok = !chip_in(chip, wanted) || run_on_chip(session, root, chip, error);
    }
    return ok;
}
