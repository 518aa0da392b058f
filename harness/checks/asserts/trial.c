#include "harness/checks/asserts/trial.h"

#include <string.h>
#include <xxhash.h>

#include "generators/catalog.h"
#include "harness/checks/asserts/release_trial.h"
#include "oracles/faults.h"

enum { SILENT_SLOTS = 1 << 16 };

void trial_init(struct trial *trial, struct op_runner *op_runner, const struct sites *sites,
                const struct must_pass *must_pass)
{
    *trial = (struct trial){op_runner, sites, must_pass};
    trial->marks = arena_new(&trial->arena, sites->count, sizeof *trial->marks);
}

void trial_free(struct trial *trial)
{
    release_trial_free(trial->release);
    hmfree(trial->traps);
    free(trial->silent);
    index_map_free(&trial->consequences);
    value_run_free(&trial->value_run);
    arena_free(&trial->arena);
}

void trial_want(struct op_runner *op_runner, const struct config *config)
{
    struct ruling ruling = validity_judge(&op_runner->validity, config);
    struct config twin;
    op_runner_want(op_runner, config);
    if (ruling.standing != STANDING_VALID && validity_twin(&op_runner->validity, config, ruling, &twin)) {
        op_runner_want(op_runner, &twin);
    }
}

static struct located_trap locate(struct trial *trial, struct op_runner_image *image, struct trap trap)
{
    uint64_t key = choice_mix(choice_mix((uintptr_t)image) ^ ((uint64_t)trap.pc << 32 | trap.return_address));
    if (hmgeti(trial->traps, key) < 0) {
        struct located_trap located = {key};
        located.site = sites_locate(trial->sites, image->binary, trap, &located.place);
        hmputs(trial->traps, located);
    }
    return hmgets(trial->traps, key);
}

static struct assert_violation *add_violation(const struct trial *trial, struct trial_result *result,
                                              enum verdict verdict, const char *rule, unsigned thread)
{
    /* Past the limit the last is overwritten: the configuration fails either way. */
    result->violation_count += result->violation_count < VIOLATIONS_MAX;
    struct assert_violation *violation = &result->violations[result->violation_count - 1];
    const struct space *space = &trial->op_runner->space;
    struct cause cause = {space->chip.chip, verdict, rule, space->op->name,
                          thread == NO_THREAD ? NULL : thread_name(thread)};
    *violation = (struct assert_violation){cause, thread, NO_CONSTRAINT};
    return violation;
}

/* Says which assert or static_assert stopped the violation's thread first, and returns what identifies it. */
static const char *blame_first(struct trial *trial, const struct config *config, const struct attempt *attempt,
                               struct assert_violation *violation)
{
    struct op_runner_variant variant = op_runner_find(trial->op_runner, violation->thread, config);
    if (attempt->refused >> violation->thread & 1) {
        violation->place = op_runner_variant_build(variant)->place;
        violation->text = op_runner_variant_build(variant)->reason;
        return "a static_assert";
    }
    struct trap trap = attempt->outcome.threads[violation->thread].traps[0];
    struct located_trap located = locate(trial, variant.image, trap);
    violation->place = located.place;
    violation->pc = trap.pc;
    violation->text = located.site ? located.site->text : "an ebreak";
    return !located.site || located.site->traps_for_callers ? "a check of its arguments" : located.site->condition;
}

static void note_gap(struct trial *trial, const struct config *config, const struct attempt *attempt, unsigned threads,
                     struct trial_result *result)
{
    struct trial_gap *trial_gap = &result->trial_gap;
    const struct fault *gap = &attempt->outcome.faults[FAULT_GAP];
    unsigned cut = attempt_ended(attempt, THREAD_CUT);
    if (trial_gap->kind != GAP_NONE) {
        return;
    }
    if (attempt->unbuilt & threads) {
        *trial_gap = (struct trial_gap){GAP_UNBUILT, (enum thread)__builtin_ctz(attempt->unbuilt & threads)};
    } else if (gap->rule) {
        *trial_gap = (struct trial_gap){GAP_UNMODELLED, gap->thread, .fault = *gap};
    } else if (cut) {
        *trial_gap = (struct trial_gap){GAP_CUT, (enum thread)__builtin_ctz(cut)};
        trial_gap->fault.pc = attempt->outcome.threads[trial_gap->thread].pc;
    }
    trial_gap->variant = op_runner_find(trial->op_runner, trial_gap->thread, config);
}

static struct assert_violation *add_fault(struct trial *trial, struct trial_result *result, const struct fault *fault)
{
    struct assert_violation *violation =
        add_violation(trial, result, fault_verdict(fault, FAULT_IN_OP), fault->rule, fault->thread);
    violation->cause.class = violation->text = fault->what;
    violation->pc = fault->pc;
    return violation;
}

/* A stale load is its function's fault, whichever op calls that. */
static void add_stale_load(struct trial *trial, const struct config *config, const struct fault *fault,
                           struct trial_result *result)
{
    struct assert_violation *violation = add_fault(trial, result, fault);
    struct place place =
        locate(trial, op_runner_find(trial->op_runner, fault->thread, config).image, (struct trap){fault->pc}).place;
    violation->cause.function = place.function ? place.function : violation->cause.function;
}

/* What a run that no assert stopped did to the hardware. Only the gravest is told, since the rest follow from it. */
static void judge_behaviour(struct trial *trial, const struct config *config, const struct attempt *attempt,
                            struct trial_result *result)
{
    const struct fault *faults = attempt->outcome.faults;
    unsigned stuck = attempt_ended(attempt, THREAD_STUCK);
    const struct fault *undefined = &faults[faults[FAULT_WILD].rule ? FAULT_WILD : FAULT_UNDEFINED];
    if (undefined->minor) {
        add_fault(trial, result, undefined);
    }
    if (undefined->rule && !undefined->minor) {
        add_fault(trial, result, undefined);
    } else if (!attempt_is_conclusive(attempt)) {
        return;
    } else if (stuck) {
        unsigned thread = (unsigned)__builtin_ctz(stuck);
        struct assert_violation *violation =
            add_violation(trial, result, VERDICT_DEADLOCK, RULE_THREADS_FINISH, thread);
        violation->cause.class = violation->text = attempt->outcome.threads[thread].waits_for;
        violation->pc = attempt->outcome.threads[thread].pc;
    } else if (faults[FAULT_UNBALANCED].rule) {
        add_fault(trial, result, &faults[FAULT_UNBALANCED]);
    }
    if (faults[FAULT_STALE_LOAD].rule) {
        add_stale_load(trial, config, &faults[FAULT_STALE_LOAD], result);
    }
}

void trial_remember(struct trial *trial)
{
    trial->silent = memory_new(SILENT_SLOTS, sizeof *trial->silent);
}

static uint64_t key_of(const struct trial *trial, const struct config *config)
{
    return XXH3_64bits(config->values, trial->op_runner->space.axis_count * sizeof *config->values) | 1;
}

static bool is_known_silent(const struct trial *trial, const struct config *config)
{
    const uint64_t key = trial->silent ? key_of(trial, config) : 0;
    return key && trial->silent[key / 2 % SILENT_SLOTS] == key;
}

static void run_valid(struct trial *trial, const struct config *config, struct attempt *attempt)
{
    op_runner_run(trial->op_runner, config, false, attempt);
    if (trial->silent && !attempt_fired(attempt) && attempt_is_conclusive(attempt)) {
        const uint64_t key = key_of(trial, config);
        trial->silent[key / 2 % SILENT_SLOTS] = key;
    }
}

static void try_valid(struct trial *trial, const struct config *config, struct trial_result *result)
{
    struct attempt attempt;
    run_valid(trial, config, &attempt);
    result->fired = attempt_fired(&attempt);
    note_gap(trial, config, &attempt, ~0u, result);
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        if (result->fired >> thread & 1) {
            struct assert_violation *violation =
                add_violation(trial, result, VERDICT_FALSE_ASSERT, RULE_VALID_IS_SILENT, thread);
            violation->cause.class = blame_first(trial, config, &attempt, violation);
            violation->cause.function =
                violation->place.function ? violation->place.function : violation->cause.function;
        }
    }
    if (!result->fired && !attempt.unbuilt) {
        judge_behaviour(trial, config, &attempt, result);
    }
}

/* A configuration that the build refuses is the asserts check's to report. */
static void try_values(struct trial *trial, const struct config *config, struct trial_result *result)
{
    const struct value_run *value_run = &trial->value_run;
    result->passed_over = result->ruling.standing != STANDING_VALID ||
                          !value_run_run(&trial->value_run, trial->op_runner, config, trial->hurried) ||
                          value_run->attempt.refused;
    if (result->passed_over) {
        return;
    }
    note_gap(trial, config, &value_run->attempt, ~0u, result);
    if (!value_run->attempt.unbuilt) {
        judge_behaviour(trial, config, &value_run->attempt, result);
    }
    if (value_run->comparison.kind > RESULT_UNKNOWN) {
        add_violation(trial, result, VERDICT_WRONG_RESULT, RULE_RESULT_IS_RIGHT, NO_THREAD)->cause.class =
            comparison_class(value_run->comparison.kind);
    } else if (value_run->comparison.kind != RESULT_RIGHT && !result->violation_count && !result->trial_gap.kind) {
        result->trial_gap.kind = value_run->comparison.kind == RESULT_FROM_SFPU ? GAP_SFPU : GAP_UNKNOWN_VALUES;
    }
}

struct site_mark site_mark_best(struct site_mark a, struct site_mark b)
{
    bool firmer = a.rule && b.rule && a.rule->unspecified && !b.rule->unspecified;
    bool weaker = a.rule && b.rule && !a.rule->unspecified && b.rule->unspecified;
    return firmer || (!weaker && b.status > a.status) ? b : a;
}

static void mark_sites(struct trial *trial, const struct config *const configs[THREAD_COUNT],
                       const struct attempt *attempt, const struct trial_result *result)
{
    if (!result->silent_twin || result->ruling.broken_count != 1) {
        return;
    }
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        const struct thread_outcome *seen = &attempt->outcome.threads[thread];
        struct op_runner_image *image =
            seen->trap_count ? op_runner_find(trial->op_runner, thread, configs[thread]).image : NULL;
        for (uint32_t i = 0; i < seen->trap_count; i++) {
            const struct site *site = locate(trial, image, seen->traps[i]).site;
            if (site) {
                struct site_mark *mark = &trial->marks[site - trial->sites->items];
                *mark = site_mark_best(*mark,
                                       (struct site_mark){i ? SITE_SHADOWED : SITE_FIRED, trial->op_runner->space.op,
                                                          trial->op_runner->validity.uses[result->ruling.use]->rule});
            }
        }
    }
}

/* Runs with `config` on the `given` threads, and `twin` on the others. */
static void run_mixed(struct trial *trial, const struct config *config, const struct config *twin, unsigned given,
                      const struct trial_result *result, struct attempt *attempt)
{
    const struct config *configs[THREAD_COUNT];
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        configs[thread] = given >> thread & 1 ? config : twin;
    }
    op_runner_run_each(trial->op_runner, configs, true, attempt);
    mark_sites(trial, configs, attempt, result);
}

/* A thread that does not compile with the value would leave the others waiting, so it takes the twin's. */
static void run_whole(struct trial *trial, const struct config *config, const struct config *twin,
                      const struct trial_result *result, struct attempt *whole)
{
    struct attempt compiled;
    op_runner_prepare(trial->op_runner, (const struct config *[THREAD_COUNT]){config, config, config, config}, true,
                      &compiled);
    run_mixed(trial, config, twin, ~(compiled.refused | compiled.unbuilt), result, whole);
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        whole->outcome.threads[thread].trap_count *= !((compiled.refused | compiled.unbuilt) >> thread & 1);
    }
    whole->refused = compiled.refused;
    whole->unbuilt = compiled.unbuilt;
}

static void add_missing(struct trial *trial, const struct attempt *whole, struct ruling breach, unsigned thread,
                        bool late, struct trial_result *result)
{
    const struct rule_use *use = trial->op_runner->validity.uses[breach.use];
    const struct fault *faults = whole->outcome.faults;
    struct assert_violation *violation = add_violation(trial, result, VERDICT_MISSING_ASSERT, use->rule->id, thread);
    violation->cause.function = thread == NO_THREAD ? violation->cause.function : use->receiving_functions[thread];
    violation->cause.class = breach.class;
    violation->use = breach.use;
    violation->late = late;
    violation->caught_by = attempt_fired(whole) & ~(1u << thread);
    violation->consequence = asserts_consequence(whole);
    violation->undefined_rule = faults[faults[FAULT_WILD].rule ? FAULT_WILD : FAULT_UNDEFINED].rule;
}

/* A thread that ran to its end and heard nothing from the others would run the same code beside their valid twins. Only
 * a late refusal could then be judged otherwise, since the thread might not finish. */
static bool whole_run_speaks_for(const struct attempt *whole, enum thread thread)
{
    const struct thread_outcome *seen = &whole->outcome.threads[thread];
    return !((whole->refused | whole->unbuilt) >> thread & 1) && seen->end == THREAD_FINISHED && !seen->heard_others &&
           asserts_judge_receiving_function(whole, whole, thread) != REFUSAL_LATE;
}

static void judge_breach(struct trial *trial, const struct config *config, const struct config *twin,
                         const struct attempt *whole, struct ruling breach, struct trial_result *result)
{
    const struct rule_use *use = trial->op_runner->validity.uses[breach.use];
    bool taken = false;
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        if (!use->receiving_functions[thread]) {
            continue;
        }
        struct attempt alone;
        bool known = whole_run_speaks_for(whole, thread);
        if (!known) {
            run_mixed(trial, config, twin, 1u << thread, result, &alone);
        }
        enum refusal refusal = asserts_judge_receiving_function(whole, known ? whole : &alone, thread);
        if (refusal == REFUSAL_UNKNOWN) {
            note_gap(trial, config, whole, 1u << thread, result);
        } else if (refusal != REFUSAL_TIMELY) {
            add_missing(trial, whole, breach, thread, refusal == REFUSAL_LATE, result);
        }
        taken = true;
    }
    if (!taken && !attempt_fired(whole)) {
        if (whole->unbuilt) {
            note_gap(trial, config, whole, ~0u, result);
        } else {
            add_missing(trial, whole, breach, NO_THREAD, false, result);
        }
    }
}

/* The list speaks only of what a plan can hold: one swept rule broken, within the domains. */
static void judge_change(struct trial *trial, const struct config *config, const struct attempt *whole,
                         struct trial_result *result)
{
    struct ruling ruling = result->ruling;
    const struct validity *validity = &trial->op_runner->validity;
    if (!trial->must_pass || !result->silent_twin || ruling.broken_count != 1 ||
        !validity->constraints.items[ruling.use].swept || config_outside(&trial->op_runner->space, config)) {
        return;
    }
    const struct must_pass_entry *entry = &trial->must_pass->entries[ruling.use];
    if (!entry->recorded) {
        result->trial_gap.kind = GAP_UNRECORDED;
        return;
    }
    unsigned changed = (must_pass_fired(entry, config) ^ result->fired) & ~whole->unbuilt;
    const struct rule_use *use = validity->uses[ruling.use];
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        if (changed >> thread & 1) {
            struct assert_violation *violation =
                add_violation(trial, result, VERDICT_CHANGED_ASSERT, use->rule->id, thread);
            violation->cause.class = ruling.class;
            violation->use = ruling.use;
            violation->cause.function =
                use->receiving_functions[thread] ? use->receiving_functions[thread] : violation->cause.function;
            if (result->fired >> thread & 1) {
                blame_first(trial, config, whole, violation);
                violation->cause.function =
                    violation->place.function ? violation->place.function : violation->cause.function;
            }
        }
    }
}

static void try_breaking(struct trial *trial, const struct config *config, struct trial_result *result)
{
    const struct validity *validity = &trial->op_runner->validity;
    struct config twin;
    struct attempt whole;
    const bool has_twin = validity_twin(validity, config, result->ruling, &twin);
    result->silent_twin = has_twin && is_known_silent(trial, &twin);
    if (has_twin && !result->silent_twin) {
        run_valid(trial, &twin, &whole);
        result->silent_twin = !attempt_fired(&whole);
        /* Silence proves nothing where even the valid twin cannot be run. */
        if (!attempt_is_conclusive(&whole)) {
            note_gap(trial, &twin, &whole, ~0u, result);
            result->silent_twin = false;
            return;
        }
    }
    run_whole(trial, config, &twin, result, &whole);
    result->fired = attempt_fired(&whole);
    if (result->ruling.standing == STANDING_UNSPECIFIED) {
        judge_change(trial, config, &whole, result);
        return;
    }
    for (unsigned use = (unsigned)result->ruling.use; use < validity->constraints.count; use++) {
        const char *class = constraint_check(&validity->constraints, use, config);
        if (class && !validity->uses[use]->rule->unspecified) {
            judge_breach(trial, config, &twin, &whole, (struct ruling){STANDING_INVALID, 1, (int)use, class}, result);
        }
        if (result->ruling.broken_count == 1) {
            break;
        }
    }
    result->unweighed = result->violation_count && asserts_consequence(&whole) == CONSEQUENCE_NONE_SEEN;
    for (unsigned i = 0; result->unweighed && i < result->violation_count; i++) {
        result->violations[i].consequence = CONSEQUENCE_RIGHT_TILE;
    }
}

enum consequence trial_consequence(struct trial *trial, const struct config *config)
{
    const uint64_t key = key_of(trial, config);
    if (index_map_get(&trial->consequences, key) == INDEX_NONE) {
        index_map_put(&trial->consequences, key, value_run_consequence(&trial->value_run, trial->op_runner, config));
    }
    return (enum consequence)index_map_get(&trial->consequences, key);
}

void trial_weigh(struct trial *trial, const struct config *config, struct trial_result *result)
{
    if (result->unweighed) {
        const enum consequence consequence = trial_consequence(trial, config);
        for (unsigned i = 0; i < result->violation_count; i++) {
            result->violations[i].consequence = consequence;
        }
    }
    result->unweighed = false;
}

void trial_run(struct trial *trial, const struct config *config, struct trial_result *result)
{
    memory_zero(result, offsetof(struct trial_result, violations));
    result->ruling = validity_judge(&trial->op_runner->validity, config);
    /* With asserts off, nothing is expected to refuse: all that can be told is what the configuration does. */
    if (trial->check == CHECK_RESULTS) {
        try_values(trial, config, result);
    } else if (result->ruling.standing == STANDING_VALID) {
        try_valid(trial, config, result);
    } else if (trial->op_runner->mode != ASSERTS_OFF) {
        try_breaking(trial, config, result);
    } else {
        struct attempt attempt;
        op_runner_run(trial->op_runner, config, false, &attempt);
        result->fired = attempt.refused;
        if (!attempt.refused) {
            note_gap(trial, config, &attempt, ~0u, result);
            judge_behaviour(trial, config, &attempt, result);
        }
    }
}
