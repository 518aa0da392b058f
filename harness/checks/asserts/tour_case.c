/* Cases that name tours, as the reproducer of a tour's finding does. */
#include "harness/checks/asserts/assert_coverage.h"
#include "harness/checks/asserts/check.h"

struct tour_cases {
    struct campaign campaign;
    struct chip_context chip_contexts[CHIP_COUNT];
    struct named_tour {
        const struct node *root;
        enum chip chip;
        size_t index, stops;
    } * tours; /* stb_ds array, by file and then chip */
};

static bool plan(struct campaign *campaign, struct error *error)
{
    const struct named_tour *tours = ((struct tour_cases *)campaign)->tours;
    (void)error;
    for (size_t i = 0; i < arrlenu(tours); i++) {
        campaign_add_task(campaign, tours[i].chip, tours[i].root->file, i);
    }
    return true;
}

static bool run(struct campaign *campaign, struct task *task, struct error *error)
{
    const struct tour_cases *cases = (struct tour_cases *)campaign;
    struct named_tour *named = &cases->tours[task->item];
    struct tour tour = tour_at(named->index, campaign->session, &cases->chip_contexts[task->chip], &task->report);
    const bool ok = tour_run(&tour, error);
    named->stops = tour.stops;
    return ok;
}

static bool report(struct campaign *campaign, struct error *error)
{
    const struct named_tour *tours = ((struct tour_cases *)campaign)->tours;
    (void)error;
    for (size_t first = 0, at = 0; first < arrlenu(tours); first = at) {
        struct report part = report_part(&campaign->session->report);
        struct report_run total = {tours[first].chip, CHECK_ASSERTS, tours[first].root->file};
        for (; at < arrlenu(tours) && tours[at].root == tours[first].root && tours[at].chip == total.chip; at++) {
            report_absorb(&part, &campaign->ended[at].report);
            total.cases += tours[at].stops;
            total.seconds += campaign->ended[at].seconds;
        }
        runner_report_case(campaign->session, &part, total);
    }
    return true;
}

static void free_cases(struct campaign *campaign)
{
    struct tour_cases *cases = (struct tour_cases *)campaign;
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        chip_context_close(&cases->chip_contexts[chip]);
    }
    arrfree(cases->tours);
    free(cases);
}

static bool add_tours(struct tour_cases *cases, const struct node *root, enum chip chip, struct error *error)
{
    const struct node *names = node_get(root, "tours");
    struct chip_context *chip_context = &cases->chip_contexts[chip];
    if (!chip_context->usable && !chip_context_open(chip_context, cases->campaign.session, chip, error)) {
        return false;
    }
    for (size_t i = 0; chip_context->usable && i < node_length(names); i++) {
        struct named_tour tour = {root, chip};
        const char *name;
        if (!node_string(node_at(names, i), &name, error)) {
            return false;
        }
        if (!tour_find(name, chip, &tour.index)) {
            return node_fail(node_at(names, i), error,
                             "write tour.sfpu or tour.experimental, for Wormhole or Blackhole", "%s has no tour '%s'",
                             chip_name(chip), name);
        }
        arrput(cases->tours, tour);
    }
    return true;
}

static bool read_case(struct tour_cases *cases, const struct node *root, struct error *error)
{
    static const char *const keys[] = {"llkfuzz", "arch", "tours", NULL};
    const struct node *names = node_get(root, "tours");
    const unsigned given = cases->campaign.session->options.chips;
    unsigned chips = 0;
    bool ok = node_check_version(root, 1, error) && node_check_keys(root, keys, error) &&
              node_chips(node_get(root, "arch"), &chips, error) &&
              (node_length(names) > 0 || node_fail(names, error, "add one, such as tour.sfpu", "no tour is named"));
    for (enum chip chip = 0; ok && chip < CHIP_COUNT; chip++) {
        ok = !chip_in(chip, given ? given : chips ? chips : ON_TT1XX) || add_tours(cases, root, chip, error);
    }
    return ok;
}

bool asserts_plan_tours(struct session *session, const struct node *const *roots, size_t count,
                        struct campaign ***campaigns, struct error *error)
{
    static const struct task_group groups[] = {{"tours", plan, run}};
    static const struct campaign_type type = {groups, COUNT_OF(groups), report, free_cases};
    struct tour_cases *cases = memory_new(1, sizeof *cases);
    cases->campaign = (struct campaign){&type, session};
    arrput(*campaigns, &cases->campaign);
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        ok = read_case(cases, roots[i], error);
    }
    return ok;
}
