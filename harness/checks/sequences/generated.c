/* The checks on generated sequences. */
#include "base/interrupt.h"
#include "harness/checks/sequences/campaign.h"
#include "harness/checks/sequences/check.h"
#include "harness/checks/sequences/op_pool.h"
#include "harness/checks/sequences/reach.h"

/* The orders in which the RISCs run ahead cost three times as much as the plain one, so pairs take turns at them. */
enum { DRAWN_FOR_EACH_OP = 50, PAIRS_FOR_EACH_ORDERING = 8 };

struct generated {
    struct sequence_campaign sequences;
    struct generated_chip {
        struct op_pool op_pool;
        size_t ops, configs; /* before and after the candidates were tried alone */
        struct report solo_hangs;
    } chips[CHIP_COUNT];
};

static bool has_failed(const struct session *session, const struct sequence_results *results)
{
    return session->options.fail_fast && (results->triage.triage.fails || results->triage.solo_hangs.fails);
}

/* One task for each op, with a slice that only holds its results. */
static bool plan_ops(struct campaign *campaign, struct error *error)
{
    struct generated *generated = (struct generated *)campaign;
    struct sequence_campaign *sequences = &generated->sequences;
    (void)error;
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        const struct op_pool *op_pool = &generated->chips[chip].op_pool;
        if (!op_pool->image_set || !sequence_images_is_touched(op_pool->image_set)) {
            continue;
        }
        generated->chips[chip].ops = arrlenu(op_pool->config_pools);
        for (size_t i = 0; i < arrlenu(op_pool->config_pools); i++) {
            campaign_add_task(campaign, chip, op_pool->config_pools[i].rules->space->op->name,
                              arrlenu(sequences->slices));
            arrput(sequences->slices, ((struct sequence_slice){chip, i, i, sequence_results_new(campaign->session)}));
        }
    }
    return true;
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
static bool try_op(struct campaign *campaign, struct task *task, struct error *error)
{
    struct generated *generated = (struct generated *)campaign;
    struct sequence_chip *chip = &generated->sequences.chips[task->chip];
    const struct sequence_slice *slice = &generated->sequences.slices[task->item];
    struct config_pool *config_pool = &generated->chips[task->chip].op_pool.config_pools[slice->first];
    struct sequence_triage *triage = &slice->results->triage;
    struct feature *features = NULL;
    size_t kept = 0;
    if (!sequence_chip_lend(chip, slice->results, error)) {
        return false;
    }
    for (size_t i = 0; i < arrlenu(config_pool->configs) && !task->fails && !interrupt_signal(); i++) {
        struct sequence alone = {1, {{config_pool->rules, config_pool->configs[i]}}};
        if (sequence_triage_try(triage, &alone, 0) == AUDIT_DONE && triage->checker->finished &&
            (is_novel(&triage->checker->seen->write_log, &features) || kept == 0)) {
            config_pool->configs[kept++] = config_pool->configs[i];
            if (op_pool_picks(campaign->session, task->chip, step_op(alone.steps))) {
                sequence_triage_try(triage, &alone, ORDERS_ALL);
            }
        }
        task->fails = has_failed(campaign->session, slice->results);
    }
    arrsetlen(config_pool->configs, kept);
    hmfree(features);
    sequence_chip_take_back(chip, slice->results);
    return true;
}

/* Of the group that has just ended. */
static void merge_slices(struct sequence_campaign *sequences)
{
    const struct task *ended = sequences->campaign.ended;
    for (size_t i = 0; i < arrlenu(sequences->slices); i++) {
        struct sequence_results **all = &sequences->chips[sequences->slices[i].chip].results;
        if (i < arrlenu(ended)) {
            *all = *all ? *all : sequence_results_new(sequences->campaign.session);
            sequence_results_merge(*all, sequences->slices[i].results);
        }
        sequence_results_free(sequences->slices[i].results);
    }
    ARRAY_CLEAR(sequences->slices);
}

struct listing {
    const struct session *session;
    enum chip chip;
    struct sequence_list *list;
    size_t turns;
};

/* A sequence that --changed leaves out still takes its turn, so that the others run as they would in a sign-off. */
static bool list_planned(void *context, struct sequence *sequence)
{
    struct listing *listing = context;
    const uint32_t turn = (uint32_t)choice_mix(listing->turns++) % (PAIRS_FOR_EACH_ORDERING * (ORDER_COUNT - 1));
    bool picked = false;
    for (unsigned i = 0; i < sequence->count; i++) {
        picked |= op_pool_picks(listing->session, listing->chip, step_op(&sequence->steps[i]));
    }
    if (picked) {
        sequence_list_add(listing->list, sequence, turn < ORDER_COUNT - 1 ? 2u << turn : 0);
    }
    return !interrupt_signal();
}

static void list_sequences(struct generated_chip *own, struct listing listing)
{
    const uint64_t seed = listing.session->options.seed;
    struct config_pool *pools = own->op_pool.config_pools;
    for (size_t i = arrlenu(pools); i-- > 0;) {
        own->configs += arrlenu(pools[i].configs);
        if (arrlenu(pools[i].configs) == 0) {
            arrfree(pools[i].configs);
            arrdel(pools, i);
        }
    }
    struct choices from = choices_from_seed(seed);
    bool going = sequence_plan_walk(pools, arrlenu(pools), seed, list_planned, &listing);
    for (size_t i = 0; going && i < DRAWN_FOR_EACH_OP * arrlenu(pools); i++) {
        struct sequence sequence;
        sequence_draw(pools, arrlenu(pools), &from, &sequence);
        going = list_planned(&listing, &sequence);
    }
}

static bool plan_slices(struct campaign *campaign, struct error *error)
{
    struct generated *generated = (struct generated *)campaign;
    (void)error;
    merge_slices(&generated->sequences);
    for (enum chip id = 0; id < CHIP_COUNT && !campaign->has_failed; id++) {
        struct sequence_chip *chip = &generated->sequences.chips[id];
        if (chip->results) {
            list_sequences(&generated->chips[id], (struct listing){campaign->session, id, &chip->list});
            sequence_campaign_add_slices(&generated->sequences, id, "pairs of ops", 0, arrlenu(chip->list.items));
        }
    }
    return true;
}

static bool run_slice(struct campaign *campaign, struct task *task, struct error *error)
{
    struct sequence_campaign *sequences = (struct sequence_campaign *)campaign;
    struct sequence_chip *chip = &sequences->chips[task->chip];
    const struct sequence_slice *slice = &sequences->slices[task->item];
    if (!sequence_chip_lend(chip, slice->results, error)) {
        return false;
    }
    for (size_t i = slice->first; i < slice->end && !task->fails && !interrupt_signal(); i++) {
        sequence_chip_try(chip, i, slice->results);
        task->fails = has_failed(campaign->session, slice->results);
    }
    sequence_chip_take_back(chip, slice->results);
    return true;
}

static bool plan_findings(struct campaign *campaign, struct error *error)
{
    struct sequence_campaign *sequences = (struct sequence_campaign *)campaign;
    (void)error;
    merge_slices(sequences);
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        if (sequences->chips[chip].results) {
            campaign_add_task(campaign, chip, "findings", 0);
        }
    }
    return true;
}

/* Adds a gap for each function that writes config and that nothing reached, and says how many there are in all. */
static bool report_reach(const struct session *session, const struct sequence_chip *chip, struct task *task,
                         const char **note, struct error *error)
{
    struct arena *arena = &task->report.arena;
    struct call_stack **call_stacks = NULL;
    for (size_t i = 0; i < arrlenu(chip->checkers); i++) {
        struct call_stack **all = chip->checkers[i]->runner->call_stacks.all;
        for (size_t j = 0; j < arrlenu(all); j++) {
            arrput(call_stacks, all[j]);
        }
    }
    struct reach reach;
    const bool ok = reach_measure(session->tree, task->chip, call_stacks, arena, &reach, error);
    const enum check check = (enum check)(31 - __builtin_clz(session_checks(&session->options) & SEQUENCE_CHECKS));
    for (const struct place *place = reach.missed; place < reach.missed + arrlen(reach.missed); place++) {
        if (!session->affected_ops || impact_has_edited(session->affected_ops->impact, *place)) {
            report_add_gap(&task->report,
                           (struct report_gap){task->chip, check, place->function,
                                               arena_format(arena, "%s:%u: it writes config, and no driver reaches it",
                                                            place->file, place->line)});
        }
    }
    *note = arena_format(arena, "%s; %zu of %zu functions that write config reached", *note,
                         reach.writers - arrlenu(reach.missed), reach.writers);
    arrfree(reach.missed);
    arrfree(call_stacks);
    return ok;
}

static bool add_runs(const struct generated *generated, struct task *task, struct error *error)
{
    const struct campaign *campaign = &generated->sequences.campaign;
    const struct session *session = campaign->session;
    const struct generated_chip *own = &generated->chips[task->chip];
    const struct sequence_chip *chip = &generated->sequences.chips[task->chip];
    const char *note = arena_format(
        &task->report.arena,
        "every ordered pair of %zu of %zu ops%s, in %zu configurations, leaving out what llk_api adds between ops",
        arrlenu(own->op_pool.config_pools), own->ops, session->affected_ops ? " that the edits touch" : "",
        own->configs);
    if (campaign->has_failed) {
        note = "stopped early";
    } else if (!session->options.only && !report_reach(session, chip, task, &note, error)) {
        return false;
    }
    for (unsigned left = campaign->checks; left != 0; left &= left - 1) {
        report_add_run(&task->report, (struct report_run){task->chip, (enum check)__builtin_ctz(left),
                                                          .cases = chip->results->triage.sequences, .note = note});
    }
    return true;
}

static bool make_findings(struct campaign *campaign, struct task *task, struct error *error)
{
    struct generated *generated = (struct generated *)campaign;
    struct sequence_chip *chip = &generated->sequences.chips[task->chip];
    if (!sequence_chip_lend(chip, chip->results, error)) {
        return false;
    }
    if (!campaign->has_failed && (campaign->checks & FROM(RECONFIG_STALL))) {
        sequence_chip_judge_syncs(chip, &task->report);
    }
    const bool ok = sequence_triage_report(&chip->results->triage, true, &task->report,
                                           &generated->chips[task->chip].solo_hangs, error);
    sequence_chip_take_back(chip, chip->results);
    return ok && add_runs(generated, task, error);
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

static bool report_generated(struct campaign *campaign, struct error *error)
{
    struct generated *generated = (struct generated *)campaign;
    struct report *report = &campaign->session->report;
    (void)error;
    for (struct task *task = campaign->ended; task < campaign->ended + arrlen(campaign->ended); task++) {
        for (size_t i = 0; i < arrlenu(task->report.runs); i++) {
            task->report.runs[i].seconds = campaign->seconds[task->chip] / (double)arrlenu(task->report.runs);
        }
        report_absorb(report, &task->report);
        if (!asserts_saw_a_hang(report, task->chip)) {
            report_absorb(report, &generated->chips[task->chip].solo_hangs);
        }
    }
    sequence_campaign_publish(&generated->sequences);
    sequence_campaign_add_coverage(&generated->sequences);
    return true;
}

static void free_generated(struct campaign *campaign)
{
    struct generated *generated = (struct generated *)campaign;
    sequence_campaign_free(&generated->sequences);
    for (struct generated_chip *chip = generated->chips; chip < generated->chips + CHIP_COUNT; chip++) {
        report_free(&chip->solo_hangs);
        op_pool_close(&chip->op_pool);
    }
    free(generated);
}

bool sequences_plan_generated(struct session *session, unsigned chips, struct campaign ***campaigns,
                              struct error *error)
{
    static const struct task_group groups[] = {
        {"sequences: building", sequence_campaign_plan_builds, sequence_campaign_build},
        {"sequences: building the release", sequence_campaign_plan_release_builds, sequence_campaign_build},
        {"sequences: each op alone", plan_ops, try_op},
        {"sequences", plan_slices, run_slice},
        {"sequences: shrinking", plan_findings, make_findings},
    };
    static const struct campaign_type type = {groups, COUNT_OF(groups), report_generated, free_generated};
    struct generated *generated = memory_new(1, sizeof *generated);
    generated->sequences.campaign =
        (struct campaign){&type, session, session_checks(&session->options) & SEQUENCE_CHECKS, chips};
    arrput(*campaigns, &generated->sequences.campaign);
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        struct op_pool *op_pool = &generated->chips[chip].op_pool;
        if (chip_in(chip, chips) && runner_in_shard(session, chip, "sequences") && op_pool_is_picked(session, chip) &&
            !op_pool_open(op_pool, session, chip, error)) {
            return false;
        }
        generated->sequences.chips[chip].image_set = op_pool->image_set;
    }
    return true;
}
