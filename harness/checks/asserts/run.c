/* The asserts check on written cases and reproducers. */
#include "base/interrupt.h"
#include "generators/shrink.h"
#include "harness/checks/asserts/check.h"
#include "harness/checks/asserts/dump.h"
#include "harness/checks/asserts/findings.h"
#include "harness/checks/asserts/lost_asserts.h"
#include "harness/checks/asserts/sweep.h"
#include "harness/checks/asserts/trace.h"
#include "harness/ops/entries.h"
#include "harness/runner/pool.h"

/* From this many entries on, each uses the sign-off's images, which the cache is likely to have, and gets no dump. */
enum { MANY_ENTRIES = 8 };

struct outcome_of_entry {
    struct report report;
    struct text told;
    size_t standings[STANDING_INVALID + 1];
    double seconds;
};

struct replay {
    struct session *session;
    struct entries entries;
    struct outcome_of_entry *outcomes; /* one for each entry */
};

static void tell_ruling(const struct op_runner *op_runner, const struct config *config, struct ruling ruling,
                        struct text *text)
{
    text_add(text, "%s", standing_name(ruling.standing));
    if (ruling.standing != STANDING_VALID) {
        text_add(text, " by %s, %s (", op_runner->validity.uses[ruling.use]->rule->id, ruling.class);
        config_format(&op_runner->space, config, op_runner->validity.constraints.items[ruling.use].axes, text);
        text_add(text, ")");
    }
}

static void tell_standings(const struct op_runner *op_runner, const struct entry *entry,
                           struct outcome_of_entry *outcome)
{
    struct text *told = &outcome->told;
    const struct config *worst = entry->configs;
    struct ruling worst_ruling = {STANDING_VALID};
    for (size_t i = 0; i < arrlenu(entry->configs); i++) {
        struct ruling ruling = validity_judge(&op_runner->validity, &entry->configs[i]);
        outcome->standings[ruling.standing]++;
        if (ruling.standing > worst_ruling.standing) {
            worst = &entry->configs[i];
            worst_ruling = ruling;
        }
    }
    text_add(told, "%s:%u: %s on %s: ", entry->node->file, entry->node->line, entry->op->name,
             chip_name(op_runner->space.chip.chip));
    if (arrlenu(entry->configs) > 1) {
        text_add(told, "%zu valid, %zu unspecified, %zu invalid%s", outcome->standings[STANDING_VALID],
                 outcome->standings[STANDING_UNSPECIFIED], outcome->standings[STANDING_INVALID],
                 worst_ruling.standing == STANDING_VALID ? "" : "; one is ");
    }
    if (arrlenu(entry->configs) == 1 || worst_ruling.standing != STANDING_VALID) {
        tell_ruling(op_runner, worst, worst_ruling, told);
        axis_set chosen = config_unplain(&op_runner->space, worst) & ~entry->given;
        text_add(told, "%s", chosen ? ", filling in " : "");
        config_format(&op_runner->space, worst, chosen, told);
    }
}

/* An assert that fires where it should is no finding, but it is what the user came to see. */
static bool tell_asserts(const struct replay *replay, const struct entry *entry, const struct assert_triage *triage,
                         struct text *told, struct error *error)
{
    const struct assert_triage_case *first = NULL;
    size_t refused = 0;
    for (size_t i = 0; i < arrlenu(entry->configs) && i < arrlenu(triage->cases); i++) {
        refused += triage->cases[i].fired != 0;
        if (!first && triage->cases[i].fired && triage->cases[i].ruling.standing != STANDING_VALID) {
            first = &triage->cases[i];
        }
    }
    enum assert_mode mode = replay->session->options.asserts;
    if (!refused) {
        text_add(told, "; %s\n", mode == ASSERTS_OFF ? "asserts are off" : "no assert fired");
    } else if (arrlenu(entry->configs) == 1) {
        text_add(told, "; refused\n");
    } else {
        text_add(told, "; %zu refused\n", refused);
    }
    return !first || replay->session->options.shrink || arrlenu(replay->entries.items) >= MANY_ENTRIES ||
           dump_asserts(replay->session, entry->chip_context, entry->op, &first->config, mode, first->fired, told,
                        error);
}

static bool judge_entry(const struct replay *replay, const struct entry *entry, struct op_runner *op_runner,
                        struct outcome_of_entry *outcome, struct error *error)
{
    struct arena *arena = &outcome->report.arena;
    struct must_pass *list = arena_new(arena, 1, sizeof *list);
    if (!chip_context_read_must_pass(op_runner, arena, list, error)) {
        return false;
    }
    struct trial trial;
    struct assert_triage triage = {&trial};
    trial_init(&trial, op_runner, &entry->chip_context->sites, list);
    for (size_t i = 0; i < arrlenu(entry->configs) && !interrupt_signal(); i++) {
        assert_triage_try(&triage, &entry->configs[i]);
    }
    bool ok = findings_report(&triage, (struct findings_request){replay->session->options.shrink, true},
                              &outcome->report, error) &&
              tell_asserts(replay, entry, &triage, &outcome->told, error);
    if (ok && op_runner->mode != ASSERTS_OFF && op_runner->mode != ASSERTS_WATCHER && !triage.trial_gaps) {
        lost_asserts_report(op_runner, &entry->chip_context->sites, list, entry->configs, &outcome->report);
    }
    if (ok && replay->session->options.trace) {
        trace_config(op_runner, entry->configs, &outcome->told);
    }
    assert_triage_free(&triage);
    trial_free(&trial);
    return ok;
}

static bool run_entry(void *context, size_t index, struct error *error)
{
    const struct replay *replay = context;
    const struct session_options *options = &replay->session->options;
    const struct entry *entry = &replay->entries.items[index];
    struct outcome_of_entry *outcome = &replay->outcomes[index];
    size_t count = arrlenu(replay->entries.items);
    double start = session_clock();
    struct op_runner *op_runner =
        op_runner_new(replay->session, entry->op, &entry->chip_context->facts, options->asserts);
    bool ok = true;
    session_status(replay->session, "asserts: %zu of %zu ops; %s", index + 1, count, entry->node->file);
    tell_standings(op_runner, entry, outcome);
    if (options->dry_run) {
        text_add(&outcome->told, "\n");
    } else {
        struct config *plan = (count >= MANY_ENTRIES || options->shrink) && options->asserts == ASSERTS_LIGHTWEIGHT
                                  ? sweep_plan(op_runner, options->seed)
                                  : NULL;
        arrfree(plan);
        for (size_t i = 0; i < arrlenu(entry->configs); i++) {
            trial_want(op_runner, &entry->configs[i]);
        }
        ok = op_runner_build(op_runner, (unsigned)((options->jobs + count - 1) / count), error) &&
             judge_entry(replay, entry, op_runner, outcome, error);
    }
    op_runner_free(op_runner);
    outcome->seconds = session_clock() - start;
    return ok;
}

/* One run for the entries from `first` on that are of one file and chip. Returns the index after them. */
static size_t report_case(const struct replay *replay, size_t first)
{
    const struct entry *entries = replay->entries.items;
    struct report part = report_part(&replay->session->report);
    struct report_run run = {entries[first].chip_context->facts.chip, CHECK_ASSERTS, entries[first].root->file};
    size_t at = first;
    for (; at < arrlenu(entries) && entries[at].root == entries[first].root &&
           entries[at].chip_context == entries[first].chip_context;
         at++) {
        session_print(replay->session, text_string(&replay->outcomes[at].told));
        report_absorb(&part, &replay->outcomes[at].report);
        run.cases += arrlenu(entries[at].configs);
        run.seconds += replay->outcomes[at].seconds;
    }
    if (replay->session->options.asserts == ASSERTS_OFF) {
        run.note = "asserts are off, so only what the hardware does was judged";
        if (replay->session->options.regression) {
            report_add_gap(&part, (struct report_gap){run.chip, CHECK_ASSERTS, "whether the cases are fixed",
                                                      "asserts are off; leave out --asserts"});
        }
    }
    run.verdict = report_verdict_name(report_verdict(&part, 0, 0));
    run.exhaustive = !part.gaps;
    report_sort(&part);
    run.finding = part.findings ? part.findings[0].id : NULL;
    report_add_run(&part, run);
    report_absorb(&replay->session->report, &part);
    report_free(&part);
    return at;
}

bool asserts_run(struct session *session, const struct node *const *roots, size_t count, struct error *error)
{
    struct replay replay = {session};
    bool ok = entries_read(&replay.entries, session, roots, count, error);
    size_t entry_count = arrlenu(replay.entries.items);
    replay.outcomes = memory_new(entry_count, sizeof *replay.outcomes);
    ok = ok && pool_run(session->options.jobs, entry_count, run_entry, &replay, error);
    for (size_t at = 0; ok && at < entry_count;) {
        at = report_case(&replay, at);
    }
    ok = ok && (session->options.shrink ||
                dump_findings(session, replay.entries.chip_contexts, session->options.asserts, error));
    for (size_t i = 0; i < entry_count; i++) {
        report_free(&replay.outcomes[i].report);
        text_free(&replay.outcomes[i].told);
    }
    free(replay.outcomes);
    entries_free(&replay.entries);
    return ok;
}
