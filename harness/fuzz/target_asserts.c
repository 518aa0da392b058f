/* The asserts and results checks, one configuration to an input. */
#include "generators/catalog.h"
#include "generators/plan.h"
#include "harness/checks/asserts/sweep.h"
#include "harness/checks/asserts/triage.h"
#include "harness/fuzz/target.h"
#include "harness/runner/pool.h"

/* How the guest may hold an address: in bytes, in 16-byte words, or in those less one, as the library takes it. */
static const struct {
    unsigned shift, less;
} views[] = {{0, 0}, {4, 0}, {4, 1}};

/* One op on one chip. */
struct subject {
    const struct chip_context *chip_context;
    struct op_runner *op_runner;
    struct trial trial;
    struct must_pass list;
    struct assert_triage triage;
    axis_set addresses;
    unsigned gaps_told;
    bool change_confirmed[CONSTRAINTS_MAX];
};

struct state {
    struct session *session;
    struct feedback *feedback;
    struct mutation_table *mutations;
    struct chip_context chip_contexts[CHIP_COUNT];
    struct subject **subjects;
    struct error *error; /* of the run in hand */
};

static bool build_subject(void *context, size_t index, struct error *error)
{
    struct state *state = context;
    struct subject *subject = state->subjects[index];
    struct op_runner *op_runner = subject->op_runner;
    session_status(state->session, "building: %zu of %zu ops", index + 1, arrlenu(state->subjects));
    struct config *plan = sweep_plan(op_runner, SESSION_DEFAULT_SEED);
    arrfree(plan);
    return op_runner_build(op_runner, 1, error) &&
           chip_context_read_must_pass(op_runner, &subject->trial.arena, &subject->list, error);
}

static void add_subject(struct state *state, const struct chip_context *chip_context, const struct op *op)
{
    struct subject *subject = memory_new(1, sizeof *subject);
    subject->chip_context = chip_context;
    subject->op_runner = op_runner_new(state->session, op, &chip_context->facts, ASSERTS_LIGHTWEIGHT);
    trial_init(&subject->trial, subject->op_runner, &chip_context->sites, &subject->list);
    assert_triage_init(&subject->triage, &subject->trial, NULL, false);
    for (unsigned axis = 0; axis < subject->op_runner->space.axis_count; axis++) {
        subject->addresses |= subject->op_runner->space.axes[axis].axis->type == AXIS_ADDRESS ? axis_bit(axis) : 0;
    }
    mutation_table_set_op(state->mutations, arrlenu(state->subjects), &subject->op_runner->space);
    arrput(state->subjects, subject);
}

static void close_target(void *context)
{
    struct state *state = context;
    for (size_t i = 0; i < arrlenu(state->subjects); i++) {
        struct subject *subject = state->subjects[i];
        triage_free(&subject->triage.triage);
        trial_free(&subject->trial);
        op_runner_free(subject->op_runner);
        free(subject);
    }
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        chip_context_close(&state->chip_contexts[chip]);
    }
    arrfree(state->subjects);
    free(state);
}

static void *open_target(struct session *session, struct feedback *feedback, struct mutation_table *mutations,
                         struct error *error)
{
    struct state *state = memory_new(1, sizeof *state);
    *state = (struct state){session, feedback, mutations};
    mutations->genes_max = 1;
    bool ok = true;
    for (enum chip chip = 0; ok && chip < CHIP_COUNT; chip++) {
        const struct op *op;
        ok = !chip_in(chip, session->options.chips) ||
             chip_context_open(&state->chip_contexts[chip], session, chip, error);
        for (size_t i = 0; state->chip_contexts[chip].usable && (op = catalog_at(i)); i++) {
            if (chip_in(chip, op->chips) && session_selects(&session->options, op->name)) {
                add_subject(state, &state->chip_contexts[chip], op);
            }
        }
    }
    ok = ok &&
         (state->subjects || error_fail(error, NULL, "`llkfuzz doctor` says why", "no op can be built from this tree"));
    if (!ok || !pool_run(session->options.jobs, arrlenu(state->subjects), build_subject, state, error)) {
        close_target(state);
        return NULL;
    }
    for (size_t i = 0; i < arrlenu(state->subjects); i++) {
        const struct op_runner *op_runner = state->subjects[i]->op_runner;
        for (struct op_runner_image **image = op_runner->images; image < op_runner->images + arrlenu(op_runner->images);
             image++) {
            if ((*image)->binary) {
                hart_code_watch((*image)->program, feedback_watch(feedback, (*image)->binary));
            }
        }
    }
    return state;
}

/* Has the feedback look out for the addresses. */
static void offer_addresses(struct feedback *feedback, const struct subject *subject, const struct config *config,
                            unsigned *axes)
{
    const struct space *space = &subject->op_runner->space;
    for (axis_set rest = subject->addresses; rest;) {
        unsigned axis = axis_take(&rest);
        uint32_t address = space_guest_value(space, axis, config->values[axis]);
        for (size_t view = 0; view < COUNT_OF(views) && feedback->operand_count < FEEDBACK_OPERANDS_MAX; view++) {
            axes[feedback->operand_count] = axis;
            feedback->operands[feedback->operand_count++] = (address >> views[view].shift) - views[view].less;
        }
    }
}

static void give_feedback(struct state *state, size_t index, const struct trial_result *result, const unsigned *axes)
{
    struct feedback *feedback = state->feedback;
    const struct chip_facts *chip = &state->subjects[index]->chip_context->facts;
    uint64_t op = state->mutations->keys[index];
    feedback_add(feedback, feedback_key(op << 32 | (uint32_t)(result->ruling.use + 1) << 8 | result->fired,
                                        result->ruling.class));
    for (uint32_t i = 0; i < feedback->rival_count; i++) {
        uint32_t operand = feedback->rivals[i].operand, view = operand % COUNT_OF(views);
        uint64_t address = ((uint64_t)feedback->rivals[i].value + views[view].less) << views[view].shift;
        if (address >= chip->l1_start && address < chip->l1_end) {
            mutation_table_add_hint(state->mutations, index, axes[operand], (uint32_t)address);
        }
    }
}

static bool try_planned(void *trials, const struct config *config, int broken)
{
    (void)broken;
    trial_log_try(trials, config);
    return true;
}

/* `config` is NULL for all that a plan holds of `use`. */
static bool tell(struct state *state, struct subject *subject, const struct config *config, int use,
                 struct report *new_findings)
{
    struct trial_log trials = {&subject->trial};
    if (config) {
        trial_log_try(&trials, config);
    } else {
        plan_walk_breaking(&subject->op_runner->validity.constraints, (unsigned)use, PLAN_FIXED_SEED, try_planned,
                           &trials);
    }
    bool ok = assert_triage_report(&trials, true, false, new_findings, state->error);
    trial_log_free(&trials);
    return ok;
}

static bool shows_at(struct subject *subject, struct config config, axis_set axes, uint32_t address,
                     const struct assert_violation *violation)
{
    struct trial_result result;
    while (axes) {
        config.values[axis_take(&axes)] = address;
    }
    trial_run(&subject->trial, &config, &result);
    for (unsigned i = 0; i < result.violation_count; i++) {
        if (cause_equals(&result.violations[i].cause, &violation->cause)) {
            return true;
        }
    }
    return false;
}

/* Only the domains' own values are sure to leave a driver room in L1. So with others, a valid case is not blamed for an
 * overrun that more room cures, nor for an assert that the very end of L1 brings about too. */
static bool may_lack_room(struct subject *subject, const struct config *config,
                          const struct assert_violation *violation)
{
    axis_set odd = config_outside(&subject->op_runner->space, config);
    if (odd && violation->cause.verdict == VERDICT_UNDEFINED) {
        return !shows_at(subject, *config, subject->addresses, L1_START(0), violation);
    }
    for (odd &= subject->addresses; odd && violation->cause.verdict == VERDICT_FALSE_ASSERT;) {
        if (shows_at(subject, *config, axis_bit(axis_take(&odd)), L1_END(-16), violation)) {
            return true;
        }
    }
    return false;
}

static bool consider(struct state *state, struct subject *subject, const struct config *config,
                     const struct assert_violation *violation, struct report *new_findings)
{
    /* A must-pass list is exact only for the plan, so a change counts only if the plan shows it too. */
    if (violation->cause.verdict == VERDICT_CHANGED_ASSERT) {
        bool confirmed = subject->change_confirmed[violation->use];
        subject->change_confirmed[violation->use] = true;
        return confirmed || tell(state, subject, NULL, violation->use, new_findings);
    }
    if (assert_triage_has_group(&subject->triage, config, violation) || may_lack_room(subject, config, violation)) {
        return true;
    }
    assert_triage_add(&subject->triage, config, violation, violation_rank(violation));
    return triage_report(&subject->triage.triage, true, new_findings, state->error);
}

/* Values cost several runs without them, so only some inputs get them. Outside the domains, a driver's buffers may not
 * be where the reference looks for them. */
static bool judge_tile(struct state *state, struct subject *subject, const struct config *config,
                       struct report *new_findings)
{
    enum { ONE_IN = 32 };
    const struct space *space = &subject->op_runner->space;
    struct trial_result result;
    bool ok = true;
    if (config_hash(config, space_axes(space)) / STIMULUS_COUNT % ONE_IN != 0 || config_outside(space, config)) {
        return true;
    }
    subject->trial.check = CHECK_RESULTS;
    trial_run(&subject->trial, config, &result);
    for (const struct assert_violation *violation = result.violations;
         violation < result.violations + result.violation_count; violation++) {
        ok = ok && (violation->cause.verdict != VERDICT_WRONG_RESULT ||
                    consider(state, subject, config, violation, new_findings));
    }
    subject->trial.check = CHECK_ASSERTS;
    return ok;
}

static enum chip run_input(void *context, const uint8_t *bytes, size_t size, struct report *new_findings,
                           struct error *error)
{
    struct state *state = context;
    struct gene gene = gene_at(bytes, size, 0);
    size_t index = gene_pick(state->mutations->keys, arrlenu(state->subjects), gene.op);
    struct subject *subject = state->subjects[index];
    struct config config;
    struct trial_result result;
    unsigned axes[FEEDBACK_OPERANDS_MAX];
    gene_express(&gene, &subject->op_runner->validity.constraints, true, &config);
    offer_addresses(state->feedback, subject, &config, axes);
    bool ok = true;
    trial_run(&subject->trial, &config, &result);
    give_feedback(state, index, &result, axes);

    /* Shrinking runs the guest again, and only the first time: that must not show in the feedback. */
    uint32_t feature_count = state->feedback->count;
    state->error = error;
    for (const struct assert_violation *violation = result.violations;
         ok && violation < result.violations + result.violation_count; violation++) {
        ok = consider(state, subject, &config, violation, new_findings);
    }
    /* A mix of compile-time values that no plan holds has no image, and is passed over. */
    const struct trial_gap *trial_gap = &result.trial_gap;
    bool unplanned = trial_gap->kind == GAP_UNBUILT && !trial_gap->variant.image;
    if (ok && trial_gap->kind != GAP_NONE && !unplanned && !(subject->gaps_told >> trial_gap->kind & 1)) {
        subject->gaps_told |= 1u << trial_gap->kind;
        ok = tell(state, subject, &config, NO_CONSTRAINT, new_findings);
    }
    if (ok && result.ruling.standing == STANDING_VALID && !result.fired && trial_gap->kind == GAP_NONE) {
        ok = judge_tile(state, subject, &config, new_findings);
    }
    feedback_rewind(state->feedback, feature_count);
    return ok ? subject->chip_context->facts.chip : CHIP_COUNT;
}

static void cover(void *context, struct coverage *coverage)
{
    const struct state *state = context;
    for (size_t i = 0; i < arrlenu(state->subjects); i++) {
        op_runner_add_coverage(state->subjects[i]->op_runner, coverage, LINE_RAN_WITH_ASSERTS);
    }
}

const struct fuzz_target fuzz_asserts = {"asserts", FROM(ASSERTS) | FROM(RESULTS), open_target, run_input, close_target,
                                         cover};
