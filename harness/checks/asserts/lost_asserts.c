#include "harness/checks/asserts/lost_asserts.h"

#include <string.h>
#include <xxhash.h>

#include "base/index_map.h"
#include "generators/llk_case.h"
#include "generators/shrink.h"
#include "harness/checks/asserts/describe.h"
#include "harness/runner/triage.h"

/* For one assert and rule: this many of the least offending values, and of the greatest. */
enum { VALUES_KEPT = 3 };

/* The asserts that one thread hit, in order. */
struct firing {
    unsigned count;
    const struct site *sites[TRAPS_MAX];
    const char *functions[TRAPS_MAX];
};

/* False if some thread has no code for the configuration. */
static bool run_through(struct op_runner *op_runner, const struct sites *sites, const struct config *config,
                        struct firing firings[THREAD_COUNT])
{
    struct attempt attempt;
    op_runner_run(op_runner, config, true, &attempt);
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        const struct thread_outcome *seen = &attempt.outcome.threads[thread];
        struct firing *firing = &firings[thread];
        firing->count = 0;
        for (uint32_t i = 0; i < seen->trap_count; i++) {
            struct place place;
            firing->sites[firing->count] =
                sites_locate(sites, op_runner_find(op_runner, thread, config).image->binary, seen->traps[i], &place);
            firing->functions[firing->count] = place.function;
            firing->count += firing->sites[firing->count] && place.function;
        }
    }
    return !attempt.refused && !attempt.unbuilt;
}

/* How many of the first `count` are in this function. */
static unsigned count_in(const struct firing *firing, unsigned count, const char *function)
{
    unsigned found = 0;
    for (unsigned i = 0; i < count; i++) {
        found += strcmp(firing->functions[i], function) == 0;
    }
    return found;
}

struct recorder {
    struct op_runner *op_runner;
    struct index_map kept; /* how many values each assert and rule has; and, as a set, which */
    uint32_t values_max;
    struct refusal_case *cases;
    struct arena *arena;
};

/* Only an assert that fires alone in its function can show there that it is gone. */
static bool is_new(struct recorder *recorder, const struct firing *firing, unsigned at, int use, uint64_t values)
{
    const char *function = firing->functions[at];
    const uint64_t group =
        choice_mix(choice_mix((uintptr_t)firing->sites[at] + (uint64_t)use) + XXH3_64bits(function, strlen(function)));
    const uint32_t kept = index_map_get(&recorder->kept, group), count = kept == INDEX_NONE ? 0 : kept;
    if (count >= recorder->values_max || count_in(firing, firing->count, function) > 1 ||
        index_map_get(&recorder->kept, group ^ values) != INDEX_NONE) {
        return false;
    }
    index_map_put(&recorder->kept, group, count + 1);
    index_map_put(&recorder->kept, group ^ values, 0);
    return true;
}

/* The other verdicts already notice when a thread that must refuse has only one function that does. */
static void consider(struct recorder *recorder, const struct config *config, struct ruling ruling,
                     const struct firing firings[THREAD_COUNT])
{
    const struct validity *validity = &recorder->op_runner->validity;
    const struct rule_use *use = validity->uses[ruling.use];
    const uint64_t values = config_hash(config, validity->constraints.items[ruling.use].axes);
    struct refusal_case kept = {*config};
    bool wanted = false;
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        const struct firing *firing = &firings[thread];
        const bool is_watched = use->receiving_functions[thread] || use->rule->unspecified;
        bool is_novel = false;
        if (firing->count == 0 ||
            (is_watched && count_in(firing, firing->count, firing->functions[0]) == firing->count)) {
            continue;
        }
        for (unsigned i = 0; i < firing->count; i++) {
            is_novel |= is_new(recorder, firing, i, ruling.use, values);
        }
        const char **functions = is_novel ? arena_new(recorder->arena, firing->count + 1, sizeof *functions) : NULL;
        for (unsigned i = 0, count = 0; is_novel && i < firing->count; i++) {
            if (count_in(firing, i, firing->functions[i]) == 0) {
                functions[count++] = arena_string(recorder->arena, firing->functions[i]);
            }
        }
        kept.functions[thread] = functions;
        wanted |= is_novel;
    }
    if (wanted) {
        arrput(recorder->cases, kept);
    }
}

/* A case that breaks one rule and is refused, while its twin is not. */
struct candidate {
    int64_t offence; /* the sum of the rule's inputs */
    unsigned weight;
    const struct config *config;
    struct ruling ruling;
};

static int least_then_plainest(const void *left, const void *right)
{
    const struct candidate *a = left, *b = right;
    return a->offence != b->offence ? (a->offence > b->offence) - (a->offence < b->offence)
           : a->weight != b->weight ? (a->weight > b->weight) - (a->weight < b->weight)
                                    : (a->config > b->config) - (a->config < b->config);
}

static struct candidate *candidates_in(struct op_runner *op_runner, const struct sites *sites,
                                       const struct config *plan)
{
    struct candidate *candidates = NULL;
    struct trial trial;
    trial_init(&trial, op_runner, sites, NULL);
    for (const struct config *config = plan; config < plan + arrlenu(plan); config++) {
        struct candidate candidate = {0, config_weight(&op_runner->space, config), config,
                                      validity_judge(&op_runner->validity, config)};
        struct trial_result result;
        if (candidate.ruling.broken_count != 1) {
            continue;
        }
        for (axis_set rest = op_runner->validity.constraints.items[candidate.ruling.use].axes; rest;) {
            const unsigned axis = axis_take(&rest);
            candidate.offence += space_guest_value(&op_runner->space, axis, config->values[axis]);
        }
        trial_run(&trial, config, &result);
        if (result.silent_twin && result.fired) {
            arrput(candidates, candidate);
        }
    }
    trial_free(&trial);
    return candidates;
}

void lost_asserts_record(struct op_runner *op_runner, const struct sites *sites, const struct config *plan,
                         struct arena *arena, struct must_pass *list)
{
    struct recorder recorder = {op_runner, .arena = arena};
    struct candidate *candidates = candidates_in(op_runner, sites, plan);
    for (unsigned end = 0; candidates && end < 2; end++) {
        qsort(candidates, arrlenu(candidates), sizeof *candidates, least_then_plainest);
        recorder.values_max += VALUES_KEPT;
        for (struct candidate *candidate = candidates; candidate < candidates + arrlenu(candidates); candidate++) {
            struct firing firings[THREAD_COUNT];
            if (run_through(op_runner, sites, candidate->config, firings)) {
                consider(&recorder, candidate->config, candidate->ruling, firings);
            }
            candidate->offence = -candidate->offence;
        }
    }
    list->refusal_count = arrlenu(recorder.cases);
    list->refusals = arena_copy(arena, recorder.cases, list->refusal_count, sizeof *list->refusals);
    arrfree(recorder.cases);
    arrfree(candidates);
    index_map_free(&recorder.kept);
}

void lost_asserts_want(struct op_runner *op_runner, const struct must_pass *list)
{
    for (size_t i = 0; i < list->refusal_count; i++) {
        op_runner_want(op_runner, &list->refusals[i].config);
    }
}

static void report_loss(struct op_runner *op_runner, const struct config *config, struct ruling ruling,
                        struct cause cause, const struct firing *firing, struct report *report)
{
    struct arena arena = {0};
    struct text text = {0};
    const struct rule *rule = op_runner->validity.uses[ruling.use]->rule;
    struct finding finding = {describe_assert_id(CHECK_ASSERTS, &cause, "", &arena),
                              cause.chip,
                              CHECK_ASSERTS,
                              cause.verdict,
                              cause.rule,
                              .assumed = rule_is_assumed(rule),
                              .cases = 1};
    if (!tree_find_function(op_runner->session->tree, cause.chip, cause.function, &finding.place)) {
        finding.place = (struct place){arena_format(&arena, "generators/kernels/%s", op_runner->space.op->driver), 0,
                                       cause.function};
    }
    finding.stack = &finding.place;
    finding.stack_count = 1;
    config_format(&op_runner->space, config,
                  config_unplain(&op_runner->space, config) | op_runner->validity.constraints.items[ruling.use].axes,
                  &text);
    finding.message =
        arena_format(&arena, "%s no longer refuses %s (%s with %s), as the must-pass list has it do. %s.",
                     cause.function, cause.class, op_runner->space.op->name, text_string(&text),
                     firing->count ? arena_format(&arena, "%s would, if given the same value", firing->functions[0])
                                   : "Nothing else on its thread does");
    finding.fix = "put the assert back or, if the change is meant, record it with `llkfuzz conform --record-must-pass`";
    finding_add_detail(&finding, "op", op_runner->space.op->name, &arena);
    finding_add_detail(&finding, "function", cause.function, &arena);
    finding_add_detail(&finding, "thread", cause.thread, &arena);
    finding_add_detail(&finding, "class", cause.class, &arena);
    text_clear(&text);
    llk_case_format(&op_runner->space, config,
                    arena_format(&arena, "%s [%s] in %s\n%s", verdict_name(cause.verdict), cause.rule, cause.function,
                                 finding.message),
                    &text);
    finding.reproducer = text_string(&text);
    triage_finding(op_runner->session, &finding, true, NULL);
    report_add_finding(report, &finding);
    text_free(&text);
    arena_free(&arena);
}

static bool is_among(const struct space *space, const struct config *config, const struct config *among)
{
    for (size_t i = 0; i < arrlenu(among); i++) {
        if (memcmp(config->values, among[i].values, space->axis_count * sizeof config->values[0]) == 0) {
            return true;
        }
    }
    return !among;
}

void lost_asserts_report(struct op_runner *op_runner, const struct sites *sites, const struct must_pass *list,
                         const struct config *among, struct report *report)
{
    for (const struct refusal_case *kept = list->refusals; kept < list->refusals + list->refusal_count; kept++) {
        const struct ruling ruling = validity_judge(&op_runner->validity, &kept->config);
        struct firing firings[THREAD_COUNT];
        if (ruling.standing == STANDING_VALID || !is_among(&op_runner->space, &kept->config, among) ||
            !run_through(op_runner, sites, &kept->config, firings)) {
            continue;
        }
        const struct rule_use *use = op_runner->validity.uses[ruling.use];
        for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
            const struct firing *firing = &firings[thread];
            /* That is a MISSING-ASSERT or a CHANGED-ASSERT. */
            const bool is_told = firing->count == 0 && (use->receiving_functions[thread] || use->rule->unspecified);
            for (const char *const *function = kept->functions[thread]; !is_told && function && *function; function++) {
                const struct cause cause = {op_runner->space.chip.chip, VERDICT_LOST_ASSERT, use->rule->id, *function,
                                            thread_name(thread),        ruling.class};
                if (count_in(firing, firing->count, *function) == 0) {
                    report_loss(op_runner, &kept->config, ruling, cause, firing, report);
                }
            }
        }
    }
}
