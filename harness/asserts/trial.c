#include "harness/asserts/trial.h"

#include <string.h>
#include <xxhash.h>

#include "generators/catalog.h"
#include "harness/asserts/release_trial.h"

enum { SILENT_SLOTS = 1 << 16 };

void trial_init(struct trial *trial, struct rig *rig, const struct sites *sites, const struct must_pass *must_pass)
{
    *trial = (struct trial){rig, sites, must_pass};
    trial->marks = arena_new(&trial->arena, sites->count, sizeof *trial->marks);
}

void trial_free(struct trial *trial)
{
    release_trial_free(trial->release);
    hmfree(trial->traps);
    free(trial->silent);
    index_map_free(&trial->consequences);
    probe_free(&trial->probe);
    arena_free(&trial->arena);
}

void trial_want(struct rig *rig, const struct config *config)
{
    struct ruling ruling = validity_judge(&rig->validity, config);
    struct config twin;
    rig_want(rig, config);
    if (ruling.standing != STANDING_VALID && validity_twin(&rig->validity, config, ruling, &twin)) {
        rig_want(rig, &twin);
    }
}

static struct located_trap locate(struct trial *trial, struct rig_image *image, struct trap trap)
{
    uint64_t key = choice_mix(choice_mix((uintptr_t)image) ^ ((uint64_t)trap.pc << 32 | trap.return_address));
    if (hmgeti(trial->traps, key) < 0) {
        struct located_trap located = {key};
        located.site = sites_locate(trial->sites, image->binary, trap, &located.place);
        hmputs(trial->traps, located);
    }
    return hmgets(trial->traps, key);
}

static struct symptom *add_symptom(const struct trial *trial, struct trial_result *result, enum verdict verdict,
                                   const char *rule, unsigned thread)
{
    /* Past the limit the last is overwritten: the configuration fails either way. */
    result->symptom_count += result->symptom_count < SYMPTOMS_MAX;
    struct symptom *symptom = &result->symptoms[result->symptom_count - 1];
    const struct space *space = &trial->rig->space;
    struct cause cause = {space->chip.chip, verdict, rule, space->op->name,
                          thread == NO_THREAD ? NULL : thread_name(thread)};
    *symptom = (struct symptom){cause, thread, NO_CONSTRAINT};
    return symptom;
}

/* Says which assert or static_assert stopped the symptom's thread first, and returns what identifies it. */
static const char *blame_first(struct trial *trial, const struct config *config, const struct attempt *attempt,
                               struct symptom *symptom)
{
    struct rig_variant variant = rig_find(trial->rig, symptom->thread, config);
    if (attempt->refused >> symptom->thread & 1) {
        symptom->place = rig_variant_build(variant)->place;
        symptom->text = rig_variant_build(variant)->reason;
        return "a static_assert";
    }
    struct trap trap = attempt->outcome.threads[symptom->thread].traps[0];
    struct located_trap located = locate(trial, variant.image, trap);
    symptom->place = located.place;
    symptom->pc = trap.pc;
    symptom->text = located.site ? located.site->text : "an ebreak";
    return !located.site || located.site->traps_for_callers ? "a check of its arguments" : located.site->condition;
}

static void note_obstacle(struct trial *trial, const struct config *config, const struct attempt *attempt,
                          unsigned threads, struct trial_result *result)
{
    struct obstacle *obstacle = &result->obstacle;
    const struct fault *gap = &attempt->outcome.faults[FAULT_GAP];
    unsigned cut = attempt_ended(attempt, THREAD_CUT);
    if (obstacle->kind != OBSTACLE_NONE) {
        return;
    }
    if (attempt->unbuilt & threads) {
        *obstacle = (struct obstacle){OBSTACLE_UNBUILT, (enum thread)__builtin_ctz(attempt->unbuilt & threads)};
    } else if (gap->rule) {
        *obstacle = (struct obstacle){OBSTACLE_GAP, gap->thread, .fault = *gap};
    } else if (cut) {
        *obstacle = (struct obstacle){OBSTACLE_CUT, (enum thread)__builtin_ctz(cut)};
        obstacle->fault.pc = attempt->outcome.threads[obstacle->thread].pc;
    }
    obstacle->variant = rig_find(trial->rig, obstacle->thread, config);
}

static struct symptom *add_fault(struct trial *trial, struct trial_result *result, enum verdict verdict,
                                 const struct fault *fault)
{
    struct symptom *symptom = add_symptom(trial, result, verdict, fault->rule, fault->thread);
    symptom->cause.class = symptom->text = fault->what;
    symptom->pc = fault->pc;
    return symptom;
}

/* A stale load is its function's fault, whichever op calls that. */
static void add_stale_load(struct trial *trial, const struct config *config, const struct fault *fault,
                           struct trial_result *result)
{
    struct symptom *symptom = add_fault(trial, result, VERDICT_LATENT, fault);
    struct place place =
        locate(trial, rig_find(trial->rig, fault->thread, config).image, (struct trap){fault->pc}).place;
    symptom->cause.function = place.function ? place.function : symptom->cause.function;
}

/* What a run that no assert stopped did to the hardware. Only the gravest is told, since the rest follow from it. */
static void judge_behaviour(struct trial *trial, const struct config *config, const struct attempt *attempt,
                            struct trial_result *result)
{
    const struct fault *faults = attempt->outcome.faults;
    unsigned stuck = attempt_ended(attempt, THREAD_STUCK);
    const struct fault *undefined = &faults[faults[FAULT_WILD].rule ? FAULT_WILD : FAULT_UNDEFINED];
    if (undefined->minor) {
        add_fault(trial, result, VERDICT_UNDEFINED, undefined);
    }
    if (undefined->rule && !undefined->minor) {
        add_fault(trial, result, VERDICT_UNDEFINED, undefined);
    } else if (!attempt_is_conclusive(attempt)) {
        return;
    } else if (stuck) {
        unsigned thread = (unsigned)__builtin_ctz(stuck);
        struct symptom *symptom = add_symptom(trial, result, VERDICT_DEADLOCK, RULE_THREADS_FINISH, thread);
        symptom->cause.class = symptom->text = attempt->outcome.threads[thread].waits_for;
        symptom->pc = attempt->outcome.threads[thread].pc;
    } else if (faults[FAULT_UNBALANCED].rule) {
        add_fault(trial, result, VERDICT_DEADLOCK, &faults[FAULT_UNBALANCED]);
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
    return XXH3_64bits(config->values, trial->rig->space.axis_count * sizeof *config->values) | 1;
}

static bool is_known_silent(const struct trial *trial, const struct config *config)
{
    const uint64_t key = trial->silent ? key_of(trial, config) : 0;
    return key && trial->silent[key / 2 % SILENT_SLOTS] == key;
}

static void run_valid(struct trial *trial, const struct config *config, struct attempt *attempt)
{
    rig_run(trial->rig, config, false, attempt);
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
    note_obstacle(trial, config, &attempt, ~0u, result);
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        if (result->fired >> thread & 1) {
            struct symptom *symptom = add_symptom(trial, result, VERDICT_FALSE_ASSERT, RULE_VALID_IS_SILENT, thread);
            symptom->cause.class = blame_first(trial, config, &attempt, symptom);
            symptom->cause.function = symptom->place.function ? symptom->place.function : symptom->cause.function;
        }
    }
    if (!result->fired && !attempt.unbuilt) {
        judge_behaviour(trial, config, &attempt, result);
    }
}

/* A configuration that the build refuses is the asserts check's to report. */
static void try_values(struct trial *trial, const struct config *config, struct trial_result *result)
{
    const struct probe *probe = &trial->probe;
    result->passed_over = result->ruling.standing != STANDING_VALID ||
                          !probe_run(&trial->probe, trial->rig, config, trial->hurried) || probe->attempt.refused;
    if (result->passed_over) {
        return;
    }
    note_obstacle(trial, config, &probe->attempt, ~0u, result);
    if (!probe->attempt.unbuilt) {
        judge_behaviour(trial, config, &probe->attempt, result);
    }
    if (probe->comparison.kind > RESULT_UNKNOWN) {
        add_symptom(trial, result, VERDICT_WRONG_RESULT, RULE_RESULT_IS_RIGHT, NO_THREAD)->cause.class =
            comparison_class(probe->comparison.kind);
    } else if (probe->comparison.kind != RESULT_RIGHT && !result->symptom_count && !result->obstacle.kind) {
        result->obstacle.kind = probe->comparison.kind == RESULT_FROM_SFPU ? OBSTACLE_SFPU : OBSTACLE_UNKNOWN_VALUES;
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
        struct rig_image *image = seen->trap_count ? rig_find(trial->rig, thread, configs[thread]).image : NULL;
        for (uint32_t i = 0; i < seen->trap_count; i++) {
            const struct site *site = locate(trial, image, seen->traps[i]).site;
            if (site) {
                struct site_mark *mark = &trial->marks[site - trial->sites->items];
                *mark = site_mark_best(*mark, (struct site_mark){i ? SITE_SHADOWED : SITE_FIRED, trial->rig->space.op,
                                                                 trial->rig->validity.uses[result->ruling.use]->rule});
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
    rig_run_each(trial->rig, configs, true, attempt);
    mark_sites(trial, configs, attempt, result);
}

/* A thread that does not compile with the value would leave the others waiting, so it takes the twin's. */
static void run_whole(struct trial *trial, const struct config *config, const struct config *twin,
                      const struct trial_result *result, struct attempt *whole)
{
    struct attempt compiled;
    rig_prepare(trial->rig, (const struct config *[THREAD_COUNT]){config, config, config, config}, true, &compiled);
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
    const struct rule_use *use = trial->rig->validity.uses[breach.use];
    const struct fault *faults = whole->outcome.faults;
    struct symptom *symptom = add_symptom(trial, result, VERDICT_MISSING_ASSERT, use->rule->id, thread);
    symptom->cause.function = thread == NO_THREAD ? symptom->cause.function : use->takers[thread];
    symptom->cause.class = breach.class;
    symptom->use = breach.use;
    symptom->late = late;
    symptom->caught_by = attempt_fired(whole) & ~(1u << thread);
    symptom->consequence = asserts_consequence(whole);
    symptom->undefined_rule = faults[faults[FAULT_WILD].rule ? FAULT_WILD : FAULT_UNDEFINED].rule;
}

/* A thread that ran to its end and heard nothing from the others would run the same code beside their valid twins. Only
 * a late refusal could then be judged otherwise, since the thread might not finish. */
static bool whole_run_speaks_for(const struct attempt *whole, enum thread thread)
{
    const struct thread_outcome *seen = &whole->outcome.threads[thread];
    return !((whole->refused | whole->unbuilt) >> thread & 1) && seen->end == THREAD_FINISHED && !seen->heard_others &&
           asserts_judge_taker(whole, whole, thread) != REFUSAL_LATE;
}

static void judge_breach(struct trial *trial, const struct config *config, const struct config *twin,
                         const struct attempt *whole, struct ruling breach, struct trial_result *result)
{
    const struct rule_use *use = trial->rig->validity.uses[breach.use];
    bool taken = false;
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        if (!use->takers[thread]) {
            continue;
        }
        struct attempt alone;
        bool known = whole_run_speaks_for(whole, thread);
        if (!known) {
            run_mixed(trial, config, twin, 1u << thread, result, &alone);
        }
        enum refusal refusal = asserts_judge_taker(whole, known ? whole : &alone, thread);
        if (refusal == REFUSAL_UNKNOWN) {
            note_obstacle(trial, config, whole, 1u << thread, result);
        } else if (refusal != REFUSAL_TIMELY) {
            add_missing(trial, whole, breach, thread, refusal == REFUSAL_LATE, result);
        }
        taken = true;
    }
    if (!taken && !attempt_fired(whole)) {
        if (whole->unbuilt) {
            note_obstacle(trial, config, whole, ~0u, result);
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
    const struct validity *validity = &trial->rig->validity;
    if (!trial->must_pass || !result->silent_twin || ruling.broken_count != 1 ||
        !validity->constraints.items[ruling.use].swept || config_outside(&trial->rig->space, config)) {
        return;
    }
    const struct must_pass_entry *entry = &trial->must_pass->entries[ruling.use];
    if (!entry->recorded) {
        result->obstacle.kind = OBSTACLE_UNRECORDED;
        return;
    }
    unsigned changed = (must_pass_fired(entry, config) ^ result->fired) & ~whole->unbuilt;
    const struct rule_use *use = validity->uses[ruling.use];
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        if (changed >> thread & 1) {
            struct symptom *symptom = add_symptom(trial, result, VERDICT_CHANGED_ASSERT, use->rule->id, thread);
            symptom->cause.class = ruling.class;
            symptom->use = ruling.use;
            symptom->cause.function = use->takers[thread] ? use->takers[thread] : symptom->cause.function;
            if (result->fired >> thread & 1) {
                blame_first(trial, config, whole, symptom);
                symptom->cause.function = symptom->place.function ? symptom->place.function : symptom->cause.function;
            }
        }
    }
}

static void try_breaking(struct trial *trial, const struct config *config, struct trial_result *result)
{
    const struct validity *validity = &trial->rig->validity;
    struct config twin;
    struct attempt whole;
    const bool has_twin = validity_twin(validity, config, result->ruling, &twin);
    result->silent_twin = has_twin && is_known_silent(trial, &twin);
    if (has_twin && !result->silent_twin) {
        run_valid(trial, &twin, &whole);
        result->silent_twin = !attempt_fired(&whole);
        /* Silence proves nothing where even the valid twin cannot be run. */
        if (!attempt_is_conclusive(&whole)) {
            note_obstacle(trial, &twin, &whole, ~0u, result);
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
    result->unweighed = result->symptom_count && asserts_consequence(&whole) == CONSEQUENCE_NONE_SEEN;
    for (unsigned i = 0; result->unweighed && i < result->symptom_count; i++) {
        result->symptoms[i].consequence = CONSEQUENCE_RIGHT_TILE;
    }
}

enum consequence trial_consequence(struct trial *trial, const struct config *config)
{
    const uint64_t key = key_of(trial, config);
    if (index_map_get(&trial->consequences, key) == INDEX_NONE) {
        index_map_put(&trial->consequences, key, probe_consequence(&trial->probe, trial->rig, config));
    }
    return (enum consequence)index_map_get(&trial->consequences, key);
}

void trial_weigh(struct trial *trial, const struct config *config, struct trial_result *result)
{
    if (result->unweighed) {
        const enum consequence consequence = trial_consequence(trial, config);
        for (unsigned i = 0; i < result->symptom_count; i++) {
            result->symptoms[i].consequence = consequence;
        }
    }
    result->unweighed = false;
}

void trial_run(struct trial *trial, const struct config *config, struct trial_result *result)
{
    memory_zero(result, offsetof(struct trial_result, symptoms));
    result->ruling = validity_judge(&trial->rig->validity, config);
    /* With asserts off, nothing is expected to refuse: all that can be told is what the configuration does. */
    if (trial->check == CHECK_RESULTS) {
        try_values(trial, config, result);
    } else if (result->ruling.standing == STANDING_VALID) {
        try_valid(trial, config, result);
    } else if (trial->rig->mode != ASSERTS_OFF) {
        try_breaking(trial, config, result);
    } else {
        struct attempt attempt;
        rig_run(trial->rig, config, false, &attempt);
        result->fired = attempt.refused;
        if (!attempt.refused) {
            note_obstacle(trial, config, &attempt, ~0u, result);
            judge_behaviour(trial, config, &attempt, result);
        }
    }
}
