#include "harness/checks/results/check.h"

#include <stdatomic.h>

#include "base/index_map.h"
#include "base/interrupt.h"
#include "generators/catalog.h"
#include "generators/plan.h"
#include "harness/checks/asserts/findings.h"
#include "harness/ops/entries.h"
#include "harness/runner/cutoff.h"
#include "harness/runner/pool.h"

enum {
    CUT_CASES_MAX = 20, /* a guest that never ends costs a whole step bound each time */
    LARGE_PRODUCT_TERMS = 4 * 32 * 32 * 32,
    MANY_ENTRIES = 8, /* from here on, written cases use the sign-off's images, which the cache is likely to have */
};

/* Valid configurations that a plan does not hold. */
struct left_out {
    size_t indefinite, beyond_us;
};

/* One op on one chip, from a plan or from a written case. Tasks share nothing that they change. */
struct task {
    const struct chip_facts *chip;
    const struct op *op;
    const struct entry *entry; /* NULL for a plan */
    struct report report;
    size_t judged;
    struct left_out left_out;
    bool ran, exhaustive;
    double seconds;
};

struct campaign {
    struct session *session;
    struct task *tasks; /* stb_ds array */
    atomic_size_t done;
    struct cutoff cutoff;
};

struct planning {
    struct op_runner *op_runner;
    struct report *report; /* for the limits that are met; may be NULL */
    struct config *plan;
    struct left_out left_out;
    bool thins;
    struct index_map pairs; /* of values, in the plan's products of matrices */
};

/* A large product of matrices costs as much as a hundred copies. A sample takes one only for a new pair of values. */
static bool is_worth_running(struct planning *planning, const struct config *config,
                             const struct reference_op *reference_op)
{
    const size_t known = planning->pairs.count;
    if (!planning->thins || reference_op->operation != OPERATION_MATMUL) {
        return true;
    }
    for (uint64_t first = 0; first < planning->op_runner->space.axis_count; first++) {
        const uint64_t key = choice_mix(first << 32 | config->values[first]);
        for (uint64_t second = 0; second < first; second++) {
            index_map_put(&planning->pairs, key ^ (second << 32 | config->values[second]), 0);
        }
    }
    const size_t terms =
        (size_t)reference_op->output.rows * reference_op->output.columns * reference_op->operands[0].matrix.columns;
    return terms <= LARGE_PRODUCT_TERMS || planning->pairs.count > known;
}

static bool add_if_definite(void *context, const struct config *config, int broken)
{
    struct planning *planning = context;
    struct reference_op reference_op;
    if (broken != NO_CONSTRAINT) {
        return false; /* the valid ones come first */
    }
    const char *refusal = reference_op_build(&planning->op_runner->space, config, &reference_op);
    if (refusal != NULL && reference_op_is_unsupported(refusal)) {
        planning->left_out.beyond_us++;
        if (planning->report != NULL) {
            report_add_gap(planning->report, (struct report_gap){planning->op_runner->space.chip.chip, CHECK_RESULTS,
                                                                 "some valid configurations", refusal, true});
        }
    } else if (refusal != NULL) {
        planning->left_out.indefinite++;
    } else {
        op_runner_want(planning->op_runner, config);
        if (is_worth_running(planning, config, &reference_op)) {
            arrput(planning->plan, *config);
        }
    }
    return true;
}

static struct planning make_plan(struct op_runner *op_runner, uint64_t seed, struct report *report)
{
    struct planning planning = {op_runner, report, .thins = !plan_is_exhaustive(&op_runner->validity.constraints)};
    plan_walk(&op_runner->validity.constraints, seed, add_if_definite, &planning);
    index_map_free(&planning.pairs);
    return planning;
}

struct config *results_plan(struct op_runner *op_runner, uint64_t seed)
{
    return make_plan(op_runner, seed, NULL).plan;
}

static struct config *task_plan(struct task *task, struct op_runner *op_runner, uint64_t seed)
{
    const struct planning planning = make_plan(op_runner, seed, &task->report);
    task->left_out = planning.left_out;
    return planning.plan;
}

static void add_gap(struct task *task, const char *why)
{
    report_add_gap(&task->report, (struct report_gap){task->chip->chip, CHECK_RESULTS, task->op->name, why});
}

/* The valid configurations of a written case. One that asks for no definite tile has none to judge, which is a gap only
 * if this check was named. */
static struct config *written_plan(const struct campaign *campaign, struct task *task, struct op_runner *op_runner)
{
    const struct session_options *options = &campaign->session->options;
    struct planning planning = {op_runner};
    for (const struct config *config = task->entry->configs;
         config < task->entry->configs + arrlenu(task->entry->configs); config++) {
        struct reference_op reference_op;
        if (validity_judge(&op_runner->validity, config).standing != STANDING_VALID) {
            continue;
        }
        const char *refusal = reference_op_build(&op_runner->space, config, &reference_op);
        if (refusal != NULL && (reference_op_is_unsupported(refusal) || options->checks)) {
            add_gap(task, refusal);
        }
        add_if_definite(&planning, config, NO_CONSTRAINT);
    }
    task->left_out = planning.left_out;
    if (planning.plan && (arrlenu(campaign->tasks) >= MANY_ENTRIES || options->shrink)) {
        struct config *whole = results_plan(op_runner, options->seed);
        arrfree(whole);
    }
    return planning.plan;
}

static bool judge(const struct campaign *campaign, struct task *task, struct op_runner *op_runner,
                  const struct config *plan, struct error *error)
{
    const struct session_options *options = &campaign->session->options;
    const struct sites no_sites = {0};
    struct trial trial;
    struct assert_triage triage = {&trial};
    trial_init(&trial, op_runner, &no_sites, NULL);
    trial.check = CHECK_RESULTS;
    trial.hurried = !task->entry;
    for (size_t i = 0; i < arrlenu(plan) && triage.cut_count < CUT_CASES_MAX && !interrupt_signal(); i++) {
        assert_triage_try(&triage, &plan[i]);
    }
    trial.hurried = false;
    const struct findings_request request = {!task->entry || options->shrink, task->entry != NULL};
    bool ok = !interrupt_signal() && findings_report(&triage, request, &task->report, error);
    task->judged = triage.standings[STANDING_VALID];
    if (triage.cut_count >= CUT_CASES_MAX) {
        add_gap(task, "its other configurations were not tried, since so many ran into the step bound");
    } else if (!task->entry && !task->judged && !triage.trial_gaps) {
        add_gap(task, "none of its valid configurations could be compared with a reference");
    }
    op_runner_add_coverage(op_runner, campaign->session->coverage,
                           triage.trial_gaps ? LINE_RAN_UNJUDGED : LINE_RAN_WITH_VALUES);
    assert_triage_free(&triage);
    trial_free(&trial);
    return ok;
}

static bool run_task(void *context, size_t index, struct error *error)
{
    struct campaign *campaign = context;
    const struct session_options *options = &campaign->session->options;
    struct task *task = &campaign->tasks[index];
    const size_t count = arrlenu(campaign->tasks);
    const enum reference reference = reference_op_compute(task->op, task->chip->chip);
    const double start = session_clock();
    if (cutoff_drops(&campaign->cutoff, index)) {
        return true;
    }
    session_status(campaign->session, "results: %zu of %zu ops done; %s %s", (size_t)campaign->done++, count,
                   chip_name(task->chip->chip), task->op->name);
    if (reference == REFERENCE_NEEDS_SFPU) {
        report_add_gap(&task->report, value_run_sfpu_gap(task->chip->chip, task->op));
    } else if (reference == REFERENCE_MISSING) {
        add_gap(task, "there is no reference for what it computes");
    }
    if (reference != REFERENCE_GIVEN) {
        return true;
    }
    struct op_runner *op_runner = op_runner_new(campaign->session, task->op, task->chip, ASSERTS_OFF);
    struct config *plan =
        task->entry ? written_plan(campaign, task, op_runner) : task_plan(task, op_runner, options->seed);
    bool ok = op_runner_build(op_runner, (unsigned)((options->jobs + count - 1) / count), error);
    task->ran = ok && (task->entry || op_runner_is_touched(op_runner));
    task->exhaustive = task->entry || plan_is_exhaustive(&op_runner->validity.constraints);
    ok = ok && (!task->ran || judge(campaign, task, op_runner, plan, error));
    cutoff_note(&campaign->cutoff, campaign->session, index, &task->report);
    arrfree(plan);
    op_runner_free(op_runner);
    task->seconds = session_clock() - start;
    return ok;
}

static bool in_one_run(const struct task *a, const struct task *b)
{
    return a->chip == b->chip && (!a->entry || a->entry->root == b->entry->root);
}

/* One run for the tasks from `first` on that are of one chip and file. Returns the task after them. */
static const struct task *report_run(struct campaign *campaign, const struct task *first,
                                     double seconds_per_task_second)
{
    struct report *report = &campaign->session->report;
    struct report part = report_part(report);
    struct report_run run = {first->chip->chip, CHECK_RESULTS, .exhaustive = true};
    size_t ops = 0, indefinite = 0, beyond_us = 0;
    const struct task *task = first;
    for (; task < campaign->tasks + arrlenu(campaign->tasks) && in_one_run(first, task); task++) {
        if (cutoff_drops(&campaign->cutoff, (size_t)(task - campaign->tasks))) {
            continue;
        }
        report_absorb(&part, &task->report);
        ops += task->ran;
        indefinite += task->left_out.indefinite;
        beyond_us += task->left_out.beyond_us;
        run.cases += task->judged;
        run.exhaustive = run.exhaustive && (!task->ran || task->exhaustive) && !task->report.gaps;
        run.seconds += task->seconds * seconds_per_task_second;
    }
    if (first->entry) {
        run.name = first->entry->root->file;
        run.verdict = report_verdict_name(report_verdict(&part, 0, 0));
        report_sort(&part);
        run.finding = part.findings ? part.findings[0].id : NULL;
        run.note = indefinite ? arena_format(&part.arena, "%zu more ask for no definite tile", indefinite) : NULL;
    } else {
        run.note = arena_format(&part.arena, "%zu ops, %s; left out: %zu with no definite tile, %zu with no reference",
                                ops, run.exhaustive ? "enumerated" : "pairwise or better", indefinite, beyond_us);
    }
    if (first->entry ? run.cases + indefinite > 0 || part.gaps : ops > 0) {
        report_add_run(&part, run);
    }
    report_absorb(report, &part);
    report_free(&part);
    return task;
}

/* Frees the tasks. */
static bool run_campaign(struct campaign *campaign, struct error *error)
{
    const struct session_options *options = &campaign->session->options;
    const size_t count = arrlenu(campaign->tasks);
    const double start = session_clock();
    double task_seconds = 0;
    bool ok = pool_run(options->jobs, count, run_task, campaign, error);
    for (size_t i = 0; i < count; i++) {
        task_seconds += campaign->tasks[i].seconds;
    }
    const double scale = task_seconds > 0 ? (session_clock() - start) / task_seconds : 0;
    for (const struct task *task = campaign->tasks; ok && count > 0 && task < campaign->tasks + count;) {
        task = report_run(campaign, task, scale);
    }
    for (size_t i = 0; i < count; i++) {
        report_free(&campaign->tasks[i].report);
    }
    arrfree(campaign->tasks);
    return ok;
}

bool results_conform(struct session *session, unsigned chips, struct error *error)
{
    struct campaign campaign = {session};
    struct chip_facts facts[CHIP_COUNT] = {0};
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        const struct op *op;
        if (chip_in(chip, chips) && !session_facts(session, chip, 1u << CHECK_RESULTS, &facts[chip], error)) {
            arrfree(campaign.tasks);
            return false;
        }
        for (size_t i = 0; facts[chip].l1_end && (op = catalog_at(i)); i++) {
            if (chip_in(chip, op->chips) && session_selects(&session->options, op->name) &&
                session_takes(&session->options, chip, op->name) &&
                affected_ops_have_driver(session->affected_ops, chip, op->driver, VIEW_ASSERTS_OFF)) {
                arrput(campaign.tasks, ((struct task){&facts[chip], op}));
            }
        }
    }
    return run_campaign(&campaign, error);
}

bool results_run(struct session *session, const struct node *const *roots, size_t count, struct error *error)
{
    struct campaign campaign = {session};
    struct entries entries = {0};
    bool ok = entries_read(&entries, session, roots, count, error);
    for (const struct entry *entry = entries.items; ok && entry < entries.items + arrlenu(entries.items); entry++) {
        arrput(campaign.tasks, ((struct task){&entry->chip_context->facts, entry->op, entry}));
    }
    ok = ok && run_campaign(&campaign, error);
    entries_free(&entries);
    return ok;
}
