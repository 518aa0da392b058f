#include "harness/checks/results/check.h"

#include "base/index_map.h"
#include "base/interrupt.h"
#include "generators/catalog.h"
#include "generators/plan.h"
#include "harness/checks/asserts/triage.h"
#include "harness/ops/entries.h"

enum {
    CUT_CASES_MAX = 20, /* a guest that never ends costs a whole step bound each time */
    LARGE_PRODUCT_TERMS = 4 * 32 * 32 * 32,
    MANY_ENTRIES = 8, /* from here on, written cases use the sign-off's images, which the cache is likely to have */
};

/* Valid configurations that a plan does not hold. */
struct left_out {
    size_t indefinite, beyond_us;
};

/* One op on one chip, from a plan or from a written case. Each is a task. */
struct subject {
    const struct chip_facts *chip;
    const struct op *op;
    const struct entry *entry; /* NULL for a plan */
    struct report *report;     /* its task's */
    size_t judged;
    struct left_out left_out;
    bool ran, exhaustive;
};

struct results {
    struct campaign campaign;
    struct subject *subjects; /* stb_ds array */
    struct chip_facts facts[CHIP_COUNT];
    struct entries entries;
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

static struct config *generated_plan(struct subject *subject, struct op_runner *op_runner, uint64_t seed)
{
    const struct planning planning = make_plan(op_runner, seed, subject->report);
    subject->left_out = planning.left_out;
    return planning.plan;
}

static void add_gap(struct subject *subject, const char *why)
{
    report_add_gap(subject->report, (struct report_gap){subject->chip->chip, CHECK_RESULTS, subject->op->name, why});
}

/* The valid configurations of a written case. One that asks for no definite tile has none to judge, which is a gap only
 * if this check was named. */
static struct config *written_plan(const struct campaign *campaign, struct subject *subject,
                                   struct op_runner *op_runner)
{
    const struct session_options *options = &campaign->session->options;
    struct planning planning = {op_runner};
    for (const struct config *config = subject->entry->configs;
         config < subject->entry->configs + arrlenu(subject->entry->configs); config++) {
        struct reference_op reference_op;
        if (validity_judge(&op_runner->validity, config).standing != STANDING_VALID) {
            continue;
        }
        const char *refusal = reference_op_build(&op_runner->space, config, &reference_op);
        if (refusal != NULL && (reference_op_is_unsupported(refusal) || options->checks)) {
            add_gap(subject, refusal);
        }
        add_if_definite(&planning, config, NO_CONSTRAINT);
    }
    subject->left_out = planning.left_out;
    if (planning.plan && (arrlenu(campaign->tasks) >= MANY_ENTRIES || options->shrink)) {
        struct config *whole = results_plan(op_runner, options->seed);
        arrfree(whole);
    }
    return planning.plan;
}

static bool judge(const struct campaign *campaign, struct subject *subject, struct op_runner *op_runner,
                  const struct config *plan, struct error *error)
{
    const struct session_options *options = &campaign->session->options;
    const struct sites no_sites = {0};
    struct trial trial;
    struct trial_log trials = {&trial};
    trial_init(&trial, op_runner, &no_sites, NULL);
    trial.check = CHECK_RESULTS;
    trial.hurried = !subject->entry;
    for (size_t i = 0; i < arrlenu(plan) && trials.cut_count < CUT_CASES_MAX && !interrupt_signal(); i++) {
        trial_log_try(&trials, &plan[i]);
    }
    trial.hurried = false;
    bool ok = !interrupt_signal() && assert_triage_report(&trials, !subject->entry || options->shrink,
                                                          subject->entry != NULL, subject->report, error);
    subject->judged = trials.standings[STANDING_VALID];
    if (trials.cut_count >= CUT_CASES_MAX) {
        add_gap(subject, "its other configurations were not tried, since so many ran into the step bound");
    } else if (!subject->entry && !subject->judged && !trials.trial_gaps) {
        add_gap(subject, "none of its valid configurations could be compared with a reference");
    }
    op_runner_add_coverage(op_runner, campaign->session->coverage,
                           trials.trial_gaps ? LINE_RAN_UNJUDGED : LINE_RAN_WITH_VALUES);
    trial_log_free(&trials);
    trial_free(&trial);
    return ok;
}

static bool plan_tasks(struct campaign *campaign, struct error *error)
{
    const struct subject *subjects = ((struct results *)campaign)->subjects;
    (void)error;
    for (size_t i = 0; i < arrlenu(subjects); i++) {
        campaign_add_task(campaign, subjects[i].chip->chip, subjects[i].op->name, i);
    }
    return true;
}

static bool run_task(struct campaign *campaign, struct task *task, struct error *error)
{
    struct subject *subject = &((struct results *)campaign)->subjects[task->item];
    const enum reference reference = reference_op_compute(subject->op, task->chip);
    subject->report = &task->report;
    if (reference == REFERENCE_NEEDS_SFPU) {
        report_add_gap(&task->report, value_run_sfpu_gap(task->chip, subject->op));
    } else if (reference == REFERENCE_MISSING) {
        add_gap(subject, "there is no reference for what it computes");
    }
    if (reference != REFERENCE_GIVEN) {
        return true;
    }
    struct op_runner *op_runner = op_runner_new(campaign->session, subject->op, subject->chip, ASSERTS_OFF);
    struct config *plan = subject->entry ? written_plan(campaign, subject, op_runner)
                                         : generated_plan(subject, op_runner, campaign->session->options.seed);
    bool ok = op_runner_build(op_runner, campaign_jobs_each(campaign), error);
    subject->ran = ok && (subject->entry || op_runner_is_touched(op_runner));
    subject->exhaustive = subject->entry || plan_is_exhaustive(&op_runner->validity.constraints);
    ok = ok && (!subject->ran || judge(campaign, subject, op_runner, plan, error));
    arrfree(plan);
    op_runner_free(op_runner);
    return ok;
}

static bool in_one_run(const struct subject *a, const struct subject *b)
{
    return a->chip == b->chip && (!a->entry || a->entry->root == b->entry->root);
}

/* One run for the tasks from `first` on that are of one chip and file. Returns the position after them. */
static size_t report_run(const struct results *results, size_t first)
{
    struct session *session = results->campaign.session;
    const struct task *tasks = results->campaign.ended;
    const struct subject *subjects = results->subjects;
    struct report part = report_part(&session->report);
    struct report_run run = {tasks[first].chip, CHECK_RESULTS, .exhaustive = true};
    size_t ops = 0, indefinite = 0, beyond_us = 0, at = first;
    for (; at < arrlenu(tasks) && in_one_run(&subjects[first], &subjects[at]); at++) {
        report_absorb(&part, &tasks[at].report);
        ops += subjects[at].ran;
        indefinite += subjects[at].left_out.indefinite;
        beyond_us += subjects[at].left_out.beyond_us;
        run.cases += subjects[at].judged;
        run.exhaustive = run.exhaustive && (!subjects[at].ran || subjects[at].exhaustive) && !tasks[at].report.gaps;
        run.seconds += tasks[at].seconds;
    }
    if (subjects[first].entry && (run.cases + indefinite > 0 || part.gaps)) {
        run.name = subjects[first].entry->root->file;
        run.note = indefinite ? arena_format(&part.arena, "%zu more ask for no definite tile", indefinite) : NULL;
        runner_report_case(session, &part, run);
        return at;
    }
    if (!subjects[first].entry && ops > 0) {
        run.note = arena_format(&part.arena, "%zu ops, %s; left out: %zu with no definite tile, %zu with no reference",
                                ops, run.exhaustive ? "enumerated" : "pairwise or better", indefinite, beyond_us);
        report_add_run(&part, run);
    }
    report_absorb(&session->report, &part);
    report_free(&part);
    return at;
}

static bool report_results(struct campaign *campaign, struct error *error)
{
    (void)error;
    for (size_t at = 0; at < arrlenu(campaign->ended);) {
        at = report_run((struct results *)campaign, at);
    }
    return true;
}

static void free_results(struct campaign *campaign)
{
    struct results *results = (struct results *)campaign;
    arrfree(results->subjects);
    entries_free(&results->entries);
    free(results);
}

static struct results *add_campaign(struct session *session, unsigned chips, struct campaign ***campaigns)
{
    static const struct task_group groups[] = {{"results", plan_tasks, run_task}};
    static const struct campaign_type type = {groups, COUNT_OF(groups), report_results, free_results};
    struct results *results = memory_new(1, sizeof *results);
    results->campaign = (struct campaign){&type, session, FROM(RESULTS), chips};
    arrput(*campaigns, &results->campaign);
    return results;
}

bool results_plan_generated(struct session *session, unsigned chips, struct campaign ***campaigns, struct error *error)
{
    struct results *results = add_campaign(session, chips, campaigns);
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        const struct op *op;
        if (chip_in(chip, chips) && !session_facts(session, chip, FROM(RESULTS), &results->facts[chip], error)) {
            return false;
        }
        for (size_t i = 0; results->facts[chip].l1_end && (op = catalog_at(i)); i++) {
            if (runner_selects(session, chip, op->name, op->chips) &&
                affected_ops_have_driver(session->affected_ops, chip, op->driver, VIEW_ASSERTS_OFF)) {
                arrput(results->subjects, ((struct subject){&results->facts[chip], op}));
            }
        }
    }
    return true;
}

bool results_plan_written(struct session *session, const struct node *const *roots, size_t count,
                          struct campaign ***campaigns, struct error *error)
{
    struct results *results = add_campaign(session, 0, campaigns);
    const bool ok = entries_read(&results->entries, session, roots, count, error);
    for (size_t i = 0; ok && i < arrlenu(results->entries.items); i++) {
        const struct entry *entry = &results->entries.items[i];
        arrput(results->subjects, ((struct subject){&entry->chip_context->facts, entry->op, entry}));
    }
    return ok;
}
