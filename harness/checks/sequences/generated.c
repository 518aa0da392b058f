#include "harness/checks/sequences/generated.h"

#include "base/interrupt.h"
#include "harness/checks/sequences/check.h"
#include "harness/checks/sequences/op_pool.h"
#include "harness/checks/sequences/reach.h"
#include "harness/checks/sequences/rows.h"
#include "harness/runner/pool.h"
#include "harness/runner/turns.h"

/* The orders in which the RISCs run ahead cost three times as much as the kindest, so pairs take turns at them. */
enum { DRAWN_FOR_EACH_OP = 50, PAIRS_FOR_EACH_ORDERING = 8 };

struct campaign {
    const struct session *session;
    struct op_pool op_pool;
    struct sequence_triage triage;
    struct redundant_sync redundant_sync;
    struct report report;
    struct turns *jobs; /* shared with the other chips' */
    size_t turns, stocked;
    double seconds;
};

static bool try_in(struct campaign *campaign, struct sequence *sequence, unsigned orders)
{
    /* A turn grows with the plan, so that the chips take as many each, and end together. */
    enum { SHORTEST_TURN = 32, PAIRINGS_TO_A_SEQUENCE = 32 };
    const size_t length =
        SHORTEST_TURN + campaign->stocked * arrlenu(campaign->op_pool.config_pools) / PAIRINGS_TO_A_SEQUENCE;
    if (campaign->triage.sequences % length == 0) {
        turns_give_way(campaign->jobs);
    }
    const bool done = sequence_triage_try(&campaign->triage, sequence, orders) == AUDIT_DONE;
    if (done && sequence->count > 1) {
        redundant_sync_note(&campaign->redundant_sync, sequence);
    }
    return done;
}

static bool goes_on(const struct campaign *campaign)
{
    return !interrupt_signal() && !(campaign->session->options.fail_fast && campaign->triage.fails);
}

static bool is_picked(const struct campaign *campaign, const struct op *op)
{
    return affected_ops_have_step(campaign->session->affected_ops, campaign->op_pool.image_set->facts.chip, op);
}

/* A sequence that --changed leaves out still takes its turn, so that the others run as they would in a sign-off. */
static bool try_planned(void *context, struct sequence *sequence)
{
    struct campaign *campaign = context;
    const uint32_t turn = (uint32_t)choice_mix(campaign->turns++) % (PAIRS_FOR_EACH_ORDERING * (ORDER_COUNT - 1));
    bool picked = false;
    for (unsigned i = 0; i < sequence->count; i++) {
        picked |= is_picked(campaign, step_op(&sequence->steps[i]));
    }
    if (picked) {
        try_in(campaign, sequence, turn < ORDER_COUNT - 1 ? 2u << turn : 0);
    }
    return goes_on(campaign);
}

struct feature {
    uint64_t key;
    bool value;
};

static bool is_new(struct feature **features, uint64_t key)
{
    const bool known = hmgeti(*features, key) >= 0;
    hmput(*features, key, true);
    return !known;
}

/* Whether the op's latest run wrote a value, or did work of a kind, that none of its earlier ones did at that site. */
static bool is_novel(const struct config_write_log *write_log, struct feature **features)
{
    bool novel = false;
    for (const struct write *write = write_log->writes; write < write_log->writes + arrlenu(write_log->writes);
         write++) {
        novel |= is_new(features, choice_mix((uint64_t)write->by.call_stack->site_id << 32 | write->slot) ^
                                      (write->value & write->mask));
    }
    for (const struct logged_work *work = write_log->works; work < write_log->works + arrlenu(write_log->works);
         work++) {
        novel |= is_new(features, choice_mix((uint64_t)work->by.call_stack->site_id << 32 | work->instruction >> 24) ^
                                      work->reading.does);
    }
    return novel;
}

/* Runs each candidate by itself, and keeps those that finish and do something new. */
static void take_config_pool(struct campaign *campaign, struct config_pool *config_pool)
{
    const struct sequence_checker *checker = campaign->triage.checker;
    struct feature *features = NULL;
    size_t kept = 0;
    for (size_t i = 0; i < arrlenu(config_pool->configs) && goes_on(campaign); i++) {
        struct sequence alone = {1, {{config_pool->rules, config_pool->configs[i]}}};
        if (try_in(campaign, &alone, 0) && checker->finished &&
            (is_novel(&checker->seen->write_log, &features) || kept == 0)) {
            config_pool->configs[kept++] = config_pool->configs[i];
            if (is_picked(campaign, step_op(alone.steps))) {
                try_in(campaign, &alone, ORDERS_ALL);
            }
        }
    }
    arrsetlen(config_pool->configs, kept);
    campaign->stocked += kept;
    hmfree(features);
}

static bool report_reach(struct campaign *campaign, const char **note, struct error *error)
{
    const struct sequence_checker *checker = campaign->triage.checker;
    const enum chip chip = checker->image_set->facts.chip;
    struct arena *arena = &campaign->report.arena;
    struct reach reach;
    const bool ok = reach_measure(campaign->session->tree, chip, &checker->runner->call_stacks, arena, &reach, error);
    const unsigned checks = session_checks(&campaign->session->options) & SEQUENCE_CHECKS;
    for (size_t i = 0; i < arrlenu(reach.missed); i++) {
        const struct place place = reach.missed[i];
        if (campaign->session->affected_ops && !impact_has_edited(campaign->session->affected_ops->impact, place)) {
            continue;
        }
        report_add_gap(&campaign->report,
                       (struct report_gap){chip, (enum check)(31 - __builtin_clz(checks)), place.function,
                                           arena_format(arena, "%s:%u: it writes config, and no driver reaches it",
                                                        place.file, place.line)});
    }
    *note = arena_format(arena, "%s; %zu of %zu functions that write config reached", *note,
                         reach.writers - arrlenu(reach.missed), reach.writers);
    arrfree(reach.missed);
    return ok;
}

static bool report_runs(struct campaign *campaign, size_t ops, struct error *error)
{
    const struct session_options *options = &campaign->session->options;
    const unsigned checks = session_checks(options) & SEQUENCE_CHECKS;
    const char *note = arena_format(
        &campaign->report.arena,
        "every ordered pair of %zu of %zu ops%s, in %zu configurations, leaving out what llk_api adds between ops",
        arrlenu(campaign->op_pool.config_pools), ops, campaign->session->affected_ops ? " that the edits touch" : "",
        campaign->stocked);
    if (!goes_on(campaign)) {
        note = "stopped early";
    } else if (!options->only && !report_reach(campaign, &note, error)) {
        return false;
    }
    for (unsigned left = checks; left != 0; left &= left - 1) {
        report_add_run(&campaign->report,
                       (struct report_run){campaign->op_pool.image_set->facts.chip, (enum check)__builtin_ctz(left),
                                           .cases = campaign->triage.sequences, .note = note,
                                           .seconds = campaign->seconds / __builtin_popcount(checks)});
    }
    return true;
}

static bool run_campaign(struct campaign *campaign, struct error *error)
{
    const struct session_options *options = &campaign->session->options;
    struct op_pool *op_pool = &campaign->op_pool;
    const size_t ops = arrlenu(op_pool->config_pools);
    const double start = session_clock();
    session_status(campaign->session, "sequences: running on %s", chip_name(op_pool->image_set->facts.chip));
    campaign->redundant_sync.triage = &campaign->triage;
    if (!(campaign->triage.checker = sequence_checker_new(op_pool->image_set, error))) {
        return false;
    }
    for (size_t i = 0; i < arrlenu(op_pool->config_pools);) {
        take_config_pool(campaign, &op_pool->config_pools[i]);
        if (arrlenu(op_pool->config_pools[i].configs) > 0) {
            i++;
        } else {
            arrfree(op_pool->config_pools[i].configs);
            arrdel(op_pool->config_pools, i);
        }
    }
    struct choices from = choices_from_seed(options->seed);
    bool going = goes_on(campaign) && sequence_plan_walk(op_pool->config_pools, arrlenu(op_pool->config_pools),
                                                         options->seed, try_planned, campaign);
    for (size_t i = 0; going && i < DRAWN_FOR_EACH_OP * arrlenu(op_pool->config_pools); i++) {
        struct sequence sequence;
        sequence_draw(op_pool->config_pools, arrlenu(op_pool->config_pools), &from, &sequence);
        going = try_planned(campaign, &sequence);
    }
    if (going && (session_checks(options) & FROM(RECONFIG_STALL))) {
        redundant_sync_judge(&campaign->redundant_sync, &campaign->report);
    }
    sequence_triage_report(&campaign->triage, !interrupt_signal(), &campaign->report);
    sequence_images_add_coverage(op_pool->image_set, campaign->session->coverage);
    campaign->seconds = session_clock() - start;
    return report_runs(campaign, ops, error);
}

static bool run_in_turns(void *context, size_t index, struct error *error)
{
    struct campaign *campaign = ((struct campaign **)context)[index];
    turns_take(campaign->jobs);
    const bool ok = run_campaign(campaign, error);
    turns_leave(campaign->jobs);
    return ok;
}

static bool asserts_saw_a_hang(const struct report *report, enum chip chip)
{
    for (const struct finding *found = report->findings; found < report->findings + arrlenu(report->findings);
         found++) {
        if (found->chip == chip && found->check == CHECK_ASSERTS && found->verdict == VERDICT_DEADLOCK &&
            !found->waiver) {
            return true;
        }
    }
    return false;
}

static bool prepare(struct session *session, unsigned chips, struct campaign *campaigns, struct error *error)
{
    struct sequence_images *image_sets[CHIP_COUNT];
    size_t count = 0;
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        campaigns[chip].session = session;
        campaigns[chip].triage.leaves_solo_hangs = asserts_saw_a_hang(&session->report, chip);
        if (chip_in(chip, chips) && session_takes(&session->options, chip, "sequences") &&
            op_pool_is_picked(session, chip) && !op_pool_open(&campaigns[chip].op_pool, session, chip, error)) {
            return false;
        }
        if (campaigns[chip].op_pool.image_set) {
            image_sets[count++] = campaigns[chip].op_pool.image_set;
        }
    }
    return sequence_images_build(image_sets, count, session->options.jobs, error);
}

bool generated_check(struct session *session, unsigned chips, bool is_audit, struct error *error)
{
    struct campaign campaigns[CHIP_COUNT] = {0}, *running[CHIP_COUNT];
    struct chip_rows rows[CHIP_COUNT] = {0};
    struct turns jobs = TURNS_FOR(session->options.jobs);
    size_t count = 0;
    bool ok = prepare(session, chips, campaigns, error);
    for (enum chip chip = 0; ok && chip < CHIP_COUNT; chip++) {
        if (campaigns[chip].op_pool.image_set && sequence_images_is_touched(campaigns[chip].op_pool.image_set)) {
            campaigns[chip].jobs = &jobs;
            running[count++] = &campaigns[chip];
            rows[chip] = (struct chip_rows){&campaigns[chip].triage, &campaigns[chip].redundant_sync};
        }
    }
    ok = ok && pool_run(session->options.jobs > 1 ? CHIP_COUNT : 1, count, run_in_turns, running, error);
    for (size_t i = 0; ok && i < count; i++) {
        report_absorb(&session->report, &running[i]->report);
    }
    if (ok) {
        rows_publish(session, rows, is_audit);
    }
    for (struct campaign *campaign = campaigns; campaign < campaigns + CHIP_COUNT; campaign++) {
        redundant_sync_free(&campaign->redundant_sync);
        sequence_triage_free(&campaign->triage);
        sequence_checker_free(campaign->triage.checker);
        report_free(&campaign->report);
        op_pool_close(&campaign->op_pool);
    }
    return ok;
}
