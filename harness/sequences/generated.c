#include "harness/sequences/generated.h"

#include "base/interrupt.h"
#include "harness/pool.h"
#include "harness/sequences/cast.h"
#include "harness/sequences/reach.h"
#include "harness/sequences/rows.h"
#include "harness/sequences/sequence_checks.h"
#include "harness/turns.h"

/* The orders in which the RISCs run ahead cost three times as much as the kindest, so pairs take turns at them. */
enum { DRAWN_FOR_EACH_OP = 50, PAIRS_FOR_EACH_ORDERING = 8 };

struct campaign {
    const struct session *session;
    struct cast cast;
    struct harvest harvest;
    struct speed speed;
    struct report report;
    struct turns *jobs; /* shared with the other chips' */
    size_t turns, stocked;
    double seconds;
};

static bool try_in(struct campaign *campaign, struct sequence *sequence, unsigned orders)
{
    /* A turn grows with the plan, so that the chips take as many each, and end together. */
    enum { SHORTEST_TURN = 32, PAIRINGS_TO_A_SEQUENCE = 32 };
    const size_t length = SHORTEST_TURN + campaign->stocked * arrlenu(campaign->cast.stocks) / PAIRINGS_TO_A_SEQUENCE;
    if (campaign->harvest.sequences % length == 0) {
        turns_give_way(campaign->jobs);
    }
    const bool done = harvest_try(&campaign->harvest, sequence, orders) == AUDIT_DONE;
    if (done && sequence->count > 1) {
        speed_note(&campaign->speed, sequence);
    }
    return done;
}

static bool goes_on(const struct campaign *campaign)
{
    return !interrupt_signal() && !(campaign->session->options.fail_fast && campaign->harvest.fails);
}

static bool is_picked(const struct campaign *campaign, const struct op *op)
{
    return picks_have_step(campaign->session->picks, campaign->cast.stage->facts.chip, op);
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
static bool is_novel(const struct ledger *ledger, struct feature **features)
{
    bool novel = false;
    for (const struct write *write = ledger->writes; write < ledger->writes + arrlenu(ledger->writes); write++) {
        novel |= is_new(features, choice_mix((uint64_t)write->by.trail->site_id << 32 | write->slot) ^
                                      (write->value & write->mask));
    }
    for (const struct logged_work *work = ledger->works; work < ledger->works + arrlenu(ledger->works); work++) {
        novel |= is_new(features, choice_mix((uint64_t)work->by.trail->site_id << 32 | work->instruction >> 24) ^
                                      work->reading.does);
    }
    return novel;
}

/* Runs each candidate by itself, and keeps those that finish and do something new. */
static void take_stock(struct campaign *campaign, struct stock *stock)
{
    const struct auditor *auditor = campaign->harvest.auditor;
    struct feature *features = NULL;
    size_t kept = 0;
    for (size_t i = 0; i < arrlenu(stock->configs) && goes_on(campaign); i++) {
        struct sequence alone = {1, {{stock->rules, stock->configs[i]}}};
        if (try_in(campaign, &alone, 0) && auditor->finished &&
            (is_novel(&auditor->seen->ledger, &features) || kept == 0)) {
            stock->configs[kept++] = stock->configs[i];
            if (is_picked(campaign, step_op(alone.steps))) {
                try_in(campaign, &alone, ORDERS_ALL);
            }
        }
    }
    arrsetlen(stock->configs, kept);
    campaign->stocked += kept;
    hmfree(features);
}

static bool report_reach(struct campaign *campaign, const char **note, struct error *error)
{
    const struct auditor *auditor = campaign->harvest.auditor;
    const enum chip chip = auditor->stage->facts.chip;
    struct arena *arena = &campaign->report.arena;
    struct reach reach;
    const bool ok = reach_measure(campaign->session->tree, chip, &auditor->player->trails, arena, &reach, error);
    const unsigned checks = session_checks(&campaign->session->options) & SEQUENCE_CHECKS;
    for (size_t i = 0; i < arrlenu(reach.missed); i++) {
        const struct place place = reach.missed[i];
        if (campaign->session->picks && !impact_has_edited(campaign->session->picks->impact, place)) {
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
        arrlenu(campaign->cast.stocks), ops, campaign->session->picks ? " that the edits touch" : "",
        campaign->stocked);
    if (!goes_on(campaign)) {
        note = "stopped early";
    } else if (!options->only && !report_reach(campaign, &note, error)) {
        return false;
    }
    for (unsigned left = checks; left != 0; left &= left - 1) {
        report_add_run(&campaign->report,
                       (struct report_run){campaign->cast.stage->facts.chip, (enum check)__builtin_ctz(left),
                                           .cases = campaign->harvest.sequences, .note = note,
                                           .seconds = campaign->seconds / __builtin_popcount(checks)});
    }
    return true;
}

static bool run_campaign(struct campaign *campaign, struct error *error)
{
    const struct session_options *options = &campaign->session->options;
    struct cast *cast = &campaign->cast;
    const size_t ops = arrlenu(cast->stocks);
    const double start = session_clock();
    session_status(campaign->session, "sequences: running on %s", chip_name(cast->stage->facts.chip));
    campaign->speed.harvest = &campaign->harvest;
    if (!(campaign->harvest.auditor = auditor_new(cast->stage, error))) {
        return false;
    }
    for (size_t i = 0; i < arrlenu(cast->stocks);) {
        take_stock(campaign, &cast->stocks[i]);
        if (arrlenu(cast->stocks[i].configs) > 0) {
            i++;
        } else {
            arrfree(cast->stocks[i].configs);
            arrdel(cast->stocks, i);
        }
    }
    struct choices from = choices_from_seed(options->seed);
    bool going = goes_on(campaign) &&
                 sequence_plan_walk(cast->stocks, arrlenu(cast->stocks), options->seed, try_planned, campaign);
    for (size_t i = 0; going && i < DRAWN_FOR_EACH_OP * arrlenu(cast->stocks); i++) {
        struct sequence sequence;
        sequence_draw(cast->stocks, arrlenu(cast->stocks), &from, &sequence);
        going = try_planned(campaign, &sequence);
    }
    if (going && (session_checks(options) & FROM(RECONFIG_STALL))) {
        speed_judge(&campaign->speed, &campaign->report);
    }
    harvest_report(&campaign->harvest, !interrupt_signal(), &campaign->report);
    stage_cover(cast->stage, campaign->session->coverage);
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
    struct stage *stages[CHIP_COUNT];
    size_t count = 0;
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        campaigns[chip].session = session;
        campaigns[chip].harvest.leaves_solo_hangs = asserts_saw_a_hang(&session->report, chip);
        if (chip_in(chip, chips) && session_takes(&session->options, chip, "sequences") &&
            cast_is_picked(session, chip) && !cast_open(&campaigns[chip].cast, session, chip, error)) {
            return false;
        }
        if (campaigns[chip].cast.stage) {
            stages[count++] = campaigns[chip].cast.stage;
        }
    }
    return stages_build(stages, count, session->options.jobs, error);
}

bool generated_check(struct session *session, unsigned chips, bool is_audit, struct error *error)
{
    struct campaign campaigns[CHIP_COUNT] = {0}, *running[CHIP_COUNT];
    struct chip_rows rows[CHIP_COUNT] = {0};
    struct turns jobs = TURNS_FOR(session->options.jobs);
    size_t count = 0;
    bool ok = prepare(session, chips, campaigns, error);
    for (enum chip chip = 0; ok && chip < CHIP_COUNT; chip++) {
        if (campaigns[chip].cast.stage && stage_is_touched(campaigns[chip].cast.stage)) {
            campaigns[chip].jobs = &jobs;
            running[count++] = &campaigns[chip];
            rows[chip] = (struct chip_rows){&campaigns[chip].harvest, &campaigns[chip].speed};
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
        speed_free(&campaign->speed);
        harvest_free(&campaign->harvest);
        auditor_free(campaign->harvest.auditor);
        report_free(&campaign->report);
        cast_close(&campaign->cast);
    }
    return ok;
}
