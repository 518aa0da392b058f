#include "harness/asserts/losses.h"

#include <string.h>
#include <xxhash.h>

#include "base/index_map.h"
#include "generators/llk_case.h"
#include "generators/shrink.h"
#include "harness/asserts/wording.h"

/* Of the offending values, for one assert and rule. It is enough for both sides of each bound that a domain has. */
enum { VALUES_KEPT = 6 };

/* The asserts that one thread hit, in order. */
struct firing {
    unsigned count;
    const struct site *sites[TRAPS_MAX];
    const char *functions[TRAPS_MAX];
};

/* False if some thread has no code for the configuration. */
static bool run_through(struct rig *rig, const struct sites *sites, const struct config *config,
                        struct firing firings[THREAD_COUNT])
{
    struct attempt attempt;
    rig_run(rig, config, true, &attempt);
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        const struct thread_outcome *seen = &attempt.outcome.threads[thread];
        struct firing *firing = &firings[thread];
        firing->count = 0;
        for (uint32_t i = 0; i < seen->trap_count; i++) {
            struct place place;
            firing->sites[firing->count] =
                sites_locate(sites, rig_find(rig, thread, config).image->binary, seen->traps[i], &place);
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
    struct rig *rig;
    struct index_map kept; /* how many values each assert and rule has; and, as a set, which */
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
    if (count == VALUES_KEPT || count_in(firing, firing->count, function) > 1 ||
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
    const struct validity *validity = &recorder->rig->validity;
    const struct rule_use *use = validity->uses[ruling.use];
    const uint64_t values = config_hash(config, validity->constraints.items[ruling.use].axes);
    struct refusal_case kept = {*config};
    bool wanted = false;
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        const struct firing *firing = &firings[thread];
        const bool is_watched = use->takers[thread] || use->rule->unspecified;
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

struct candidate {
    unsigned weight;
    const struct config *config;
};

static int plainest_first(const void *left, const void *right)
{
    const struct candidate *a = left, *b = right;
    return a->weight != b->weight ? (a->weight > b->weight) - (a->weight < b->weight)
                                  : (a->config > b->config) - (a->config < b->config);
}

void losses_record(struct rig *rig, const struct sites *sites, const struct config *plan, struct arena *arena,
                   struct must_pass *list)
{
    struct recorder recorder = {rig, .arena = arena};
    struct candidate *candidates = memory_new(arrlenu(plan), sizeof *candidates);
    struct trial trial;
    trial_init(&trial, rig, sites, NULL);
    for (size_t i = 0; i < arrlenu(plan); i++) {
        candidates[i] = (struct candidate){config_weight(&rig->space, &plan[i]), &plan[i]};
    }
    qsort(candidates, arrlenu(plan), sizeof *candidates, plainest_first);
    for (size_t i = 0; i < arrlenu(plan); i++) {
        const struct config *config = candidates[i].config;
        struct trial_result result;
        struct firing firings[THREAD_COUNT];
        if (validity_judge(&rig->validity, config).broken_count != 1) {
            continue;
        }
        trial_run(&trial, config, &result);
        if (result.silent_twin && result.fired && run_through(rig, sites, config, firings)) {
            consider(&recorder, config, result.ruling, firings);
        }
    }
    list->refusal_count = arrlenu(recorder.cases);
    list->refusals = arena_copy(arena, recorder.cases, list->refusal_count, sizeof *list->refusals);
    arrfree(recorder.cases);
    index_map_free(&recorder.kept);
    trial_free(&trial);
    free(candidates);
}

void losses_want(struct rig *rig, const struct must_pass *list)
{
    for (size_t i = 0; i < list->refusal_count; i++) {
        rig_want(rig, &list->refusals[i].config);
    }
}

static void report_loss(struct rig *rig, const struct config *config, struct ruling ruling, struct cause cause,
                        const struct firing *firing, struct report *report)
{
    struct arena arena = {0};
    struct text text = {0};
    const struct rule *rule = rig->validity.uses[ruling.use]->rule;
    struct finding finding = {wording_id(CHECK_ASSERTS, &cause, "", &arena),
                              cause.chip,
                              CHECK_ASSERTS,
                              cause.verdict,
                              cause.rule,
                              .assumed = rule->unspecified,
                              .cases = 1};
    if (!tree_find_function(rig->session->tree, cause.chip, cause.function, &finding.place)) {
        finding.place =
            (struct place){arena_format(&arena, "generators/kernels/%s", rig->space.op->driver), 0, cause.function};
    }
    finding.stack = &finding.place;
    finding.stack_count = 1;
    config_format(&rig->space, config,
                  config_unplain(&rig->space, config) | rig->validity.constraints.items[ruling.use].axes, &text);
    finding.message =
        arena_format(&arena, "%s no longer refuses %s (%s with %s), as the must-pass list has it do. %s.",
                     cause.function, cause.class, rig->space.op->name, text_string(&text),
                     firing->count ? arena_format(&arena, "%s would, if given the same value", firing->functions[0])
                                   : "Nothing else on its thread does");
    finding.fix = "put the assert back or, if the change is meant, record it with `llkfuzz conform --record-must-pass`";
    finding_add_detail(&finding, "op", rig->space.op->name, &arena);
    finding_add_detail(&finding, "function", cause.function, &arena);
    finding_add_detail(&finding, "thread", cause.thread, &arena);
    finding_add_detail(&finding, "class", cause.class, &arena);
    text_clear(&text);
    llk_case_format(&rig->space, config,
                    arena_format(&arena, "%s [%s] in %s\n%s", verdict_name(cause.verdict), cause.rule, cause.function,
                                 finding.message),
                    &text);
    finding.reproducer = text_string(&text);
    waivers_apply((struct waivers *)&rig->session->waivers, &finding);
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

void losses_report(struct rig *rig, const struct sites *sites, const struct must_pass *list, const struct config *among,
                   struct report *report)
{
    for (const struct refusal_case *kept = list->refusals; kept < list->refusals + list->refusal_count; kept++) {
        const struct ruling ruling = validity_judge(&rig->validity, &kept->config);
        struct firing firings[THREAD_COUNT];
        if (ruling.standing == STANDING_VALID || !is_among(&rig->space, &kept->config, among) ||
            !run_through(rig, sites, &kept->config, firings)) {
            continue;
        }
        const struct rule_use *use = rig->validity.uses[ruling.use];
        for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
            const struct firing *firing = &firings[thread];
            /* That is a MISSING-ASSERT or a CHANGED-ASSERT. */
            const bool is_told = firing->count == 0 && (use->takers[thread] || use->rule->unspecified);
            for (const char *const *function = kept->functions[thread]; !is_told && function && *function; function++) {
                const struct cause cause = {rig->space.chip.chip, VERDICT_LOST_ASSERT, use->rule->id, *function,
                                            thread_name(thread),  ruling.class};
                if (count_in(firing, firing->count, *function) == 0) {
                    report_loss(rig, &kept->config, ruling, cause, firing, report);
                }
            }
        }
    }
}
