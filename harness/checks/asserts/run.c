/* The asserts check on written cases and reproducers. */
#include "base/interrupt.h"
#include "generators/shrink.h"
#include "harness/checks/asserts/check.h"
#include "harness/checks/asserts/dump.h"
#include "harness/checks/asserts/lost_asserts.h"
#include "harness/checks/asserts/sweep.h"
#include "harness/checks/asserts/trace.h"
#include "harness/checks/asserts/triage.h"
#include "harness/ops/entries.h"

/* From this many entries on, each uses the sign-off's images, which the cache is likely to have, and gets no dump. */
enum { MANY_ENTRIES = 8 };

/* Each entry is a task. */
struct written {
    struct campaign campaign;
    struct entries entries;
    struct text *told; /* for each entry */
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

static void tell_standings(const struct op_runner *op_runner, const struct entry *entry, struct text *told)
{
    size_t standings[STANDING_INVALID + 1] = {0};
    const struct config *worst = entry->configs;
    struct ruling worst_ruling = {STANDING_VALID};
    for (size_t i = 0; i < arrlenu(entry->configs); i++) {
        struct ruling ruling = validity_judge(&op_runner->validity, &entry->configs[i]);
        standings[ruling.standing]++;
        if (ruling.standing > worst_ruling.standing) {
            worst = &entry->configs[i];
            worst_ruling = ruling;
        }
    }
    text_add(told, "%s:%u: %s on %s: ", entry->node->file, entry->node->line, entry->op->name,
             chip_name(op_runner->space.chip.chip));
    if (arrlenu(entry->configs) > 1) {
        text_add(told, "%zu valid, %zu unspecified, %zu invalid%s", standings[STANDING_VALID],
                 standings[STANDING_UNSPECIFIED], standings[STANDING_INVALID],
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
static bool tell_asserts(const struct written *written, const struct entry *entry, const struct trial_log *trials,
                         struct text *told, struct error *error)
{
    const struct logged_case *first = NULL;
    size_t refused = 0;
    for (size_t i = 0; i < arrlenu(entry->configs) && i < arrlenu(trials->cases); i++) {
        refused += trials->cases[i].fired != 0;
        if (!first && trials->cases[i].fired && trials->cases[i].ruling.standing != STANDING_VALID) {
            first = &trials->cases[i];
        }
    }
    enum assert_mode mode = written->campaign.session->options.asserts;
    if (!refused) {
        text_add(told, "; %s\n", mode == ASSERTS_OFF ? "asserts are off" : "no assert fired");
    } else if (arrlenu(entry->configs) == 1) {
        text_add(told, "; refused\n");
    } else {
        text_add(told, "; %zu refused\n", refused);
    }
    return !first || written->campaign.session->options.shrink || arrlenu(written->entries.items) >= MANY_ENTRIES ||
           dump_asserts(written->campaign.session, entry->chip_context, entry->op, &first->config, mode, first->fired,
                        told, error);
}

static bool judge_entry(const struct written *written, const struct entry *entry, struct op_runner *op_runner,
                        struct task *task, struct error *error)
{
    struct text *told = &written->told[task->item];
    struct arena *arena = &task->report.arena;
    struct must_pass *list = arena_new(arena, 1, sizeof *list);
    if (!chip_context_read_must_pass(op_runner, arena, list, error)) {
        return false;
    }
    struct trial trial;
    struct trial_log trials = {&trial};
    trial_init(&trial, op_runner, &entry->chip_context->sites, list);
    for (size_t i = 0; i < arrlenu(entry->configs) && !interrupt_signal(); i++) {
        trial_log_try(&trials, &entry->configs[i]);
    }
    bool ok = assert_triage_report(&trials, written->campaign.session->options.shrink, true, &task->report, error) &&
              tell_asserts(written, entry, &trials, told, error);
    if (ok && op_runner->mode != ASSERTS_OFF && op_runner->mode != ASSERTS_WATCHER && !trials.trial_gaps) {
        lost_asserts_report(op_runner, &entry->chip_context->sites, list, entry->configs, &task->report);
    }
    if (ok && written->campaign.session->options.trace) {
        trace_config(op_runner, entry->configs, told);
    }
    trial_log_free(&trials);
    trial_free(&trial);
    return ok;
}

static bool plan(struct campaign *campaign, struct error *error)
{
    const struct entry *entries = ((struct written *)campaign)->entries.items;
    (void)error;
    for (size_t i = 0; i < arrlenu(entries); i++) {
        campaign_add_task(campaign, entries[i].chip_context->facts.chip, entries[i].node->file, i);
    }
    return true;
}

static bool run(struct campaign *campaign, struct task *task, struct error *error)
{
    const struct written *written = (struct written *)campaign;
    const struct session_options *options = &campaign->session->options;
    const struct entry *entry = &written->entries.items[task->item];
    struct op_runner *op_runner =
        op_runner_new(campaign->session, entry->op, &entry->chip_context->facts, options->asserts);
    bool ok = true;
    tell_standings(op_runner, entry, &written->told[task->item]);
    if (options->dry_run) {
        text_add(&written->told[task->item], "\n");
    } else {
        const bool shares_images = arrlenu(campaign->tasks) >= MANY_ENTRIES || options->shrink;
        struct config *whole =
            shares_images && options->asserts == ASSERTS_LIGHTWEIGHT ? sweep_plan(op_runner, options->seed) : NULL;
        arrfree(whole);
        for (size_t i = 0; i < arrlenu(entry->configs); i++) {
            trial_want(op_runner, &entry->configs[i]);
        }
        ok = op_runner_build(op_runner, campaign_jobs_each(campaign), error) &&
             judge_entry(written, entry, op_runner, task, error);
    }
    op_runner_free(op_runner);
    return ok;
}

/* One run for the entries from `first` on that are of one file and chip. Returns the index after them. */
static size_t report_case(const struct written *written, size_t first)
{
    struct session *session = written->campaign.session;
    const struct entry *entries = written->entries.items;
    const size_t end = entries_end_of_case(&written->entries, first);
    struct report part = report_part(&session->report);
    struct report_run total = {entries[first].chip_context->facts.chip, CHECK_ASSERTS, entries[first].root->file};
    for (size_t i = first; i < end; i++) {
        session_print(session, text_string(&written->told[i]));
        report_absorb(&part, &written->campaign.ended[i].report);
        total.cases += arrlenu(entries[i].configs);
        total.seconds += written->campaign.ended[i].seconds;
    }
    if (session->options.asserts == ASSERTS_OFF) {
        total.note = "asserts are off, so only what the hardware does was judged";
        if (session->options.regression) {
            report_add_gap(&part, (struct report_gap){total.chip, CHECK_ASSERTS, "whether the cases are fixed",
                                                      "asserts are off; leave out --asserts"});
        }
    }
    total.exhaustive = !part.gaps;
    runner_report_case(session, &part, total);
    return end;
}

static bool report(struct campaign *campaign, struct error *error)
{
    const struct written *written = (struct written *)campaign;
    const struct session_options *options = &campaign->session->options;
    for (size_t at = 0; at < arrlenu(written->entries.items);) {
        at = report_case(written, at);
    }
    return options->shrink || dump_findings(campaign->session, written->entries.chip_contexts, options->asserts, error);
}

static void free_written(struct campaign *campaign)
{
    struct written *written = (struct written *)campaign;
    for (size_t i = 0; i < arrlenu(written->entries.items); i++) {
        text_free(&written->told[i]);
    }
    free(written->told);
    entries_free(&written->entries);
    free(written);
}

bool asserts_plan_written(struct session *session, const struct node *const *roots, size_t count,
                          struct campaign ***campaigns, struct error *error)
{
    static const struct task_group groups[] = {{"asserts", plan, run}};
    static const struct campaign_type type = {groups, COUNT_OF(groups), report, free_written};
    struct written *written = memory_new(1, sizeof *written);
    written->campaign = (struct campaign){&type, session};
    arrput(*campaigns, &written->campaign);
    const bool ok = entries_read(&written->entries, session, roots, count, error);
    written->told = memory_new(arrlenu(written->entries.items) + 1, sizeof *written->told);
    return ok;
}
