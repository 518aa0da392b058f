#include "generators/plan.h"

#include <assert.h>

enum {
    ENUMERATED_MAX = 4000, /* valid configurations */
    DRAWN_LEAST = 2500,    /* if there are more */
    BREAKING_CASES = 240,  /* for one constraint, shared among its combinations */
    COMPLETIONS_LEAST = 2, /* of one combination */
    /* A violation among compile-time values needs a variant of its own, and the compiler reports refusals only a few at
     * a time. */
    COMPLETIONS_COMPILED = 2,
};

struct walk {
    const struct constraints *all;
    struct choices choices;
    bool (*visit)(void *context, const struct config *config, int broken);
    void *context;
    size_t valid_count;
    bool all_seeded;
};

static bool visit_valid(void *context, const struct config *config)
{
    struct walk *walk = context;
    walk->valid_count++;
    return walk->visit(walk->context, config, NO_CONSTRAINT);
}

/* One valid configuration for each combination of `axes` that has any. */
static bool cover(struct walk *walk, axis_set axes)
{
    const struct space *space = walk->all->space;
    uint8_t positions[AXES_MAX] = {0};
    struct config config;
    config_plainest(space, &config);
    assert(space_combinations(space, axes) <= PLAN_COMBINATIONS_MAX);
    do {
        if (solver_draw(walk->all, axes, NO_CONSTRAINT, &walk->choices, &config) && !visit_valid(walk, &config)) {
            return false;
        }
    } while (config_advance(space, axes, positions, &config));
    return true;
}

/* Whether covering another constraint's inputs covers this one's. */
static bool is_subsumed(const struct constraints *all, unsigned index)
{
    axis_set axes = all->items[index].axes;
    for (unsigned other = 0; other < all->count; other++) {
        axis_set wider = all->items[other].axes;
        if ((axes & ~wider) == 0 && (axes != wider || other < index)) {
            return true;
        }
    }
    return __builtin_popcountll(axes) <= 2;
}

static bool sample_valid(struct walk *walk)
{
    const struct constraints *all = walk->all;
    const struct space *space = all->space;
    struct config config;
    config_plainest(space, &config);
    bool ok = solver_repair(all, 0, NO_CONSTRAINT, &config) && visit_valid(walk, &config);
    for (unsigned first = 0; ok && first < space->axis_count; first++) {
        for (unsigned second = first + 1; ok && second < space->axis_count; second++) {
            ok = cover(walk, axis_bit(first) | axis_bit(second));
        }
    }
    for (unsigned i = 0; ok && i < all->count; i++) {
        ok = is_subsumed(all, i) || cover(walk, all->items[i].axes);
    }
    for (enum thread thread = 0; ok && thread < THREAD_COUNT; thread++) {
        ok = cover(walk, space->compiled[thread]);
    }
    while (ok && walk->valid_count < DRAWN_LEAST) {
        ok = cover(walk, 0);
    }
    return ok;
}

/* The combinations of the constraint's inputs that can break it alone, each in its plainest completion. */
static struct config *breaking_combinations(const struct constraints *all, unsigned index)
{
    axis_set axes = all->items[index].axes;
    uint8_t positions[AXES_MAX] = {0};
    struct config config, *found = NULL;
    config_plainest(all->space, &config);
    assert(space_combinations(all->space, axes) <= PLAN_COMBINATIONS_MAX);
    do {
        struct config completed = config;
        if (constraint_check(all, index, &config) && solver_repair(all, axes, (int)index, &completed)) {
            arrput(found, completed);
        }
    } while (config_advance(all->space, axes, positions, &config));
    return found;
}

static bool is_compile_time(const struct space *space, axis_set axes)
{
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        axes &= ~space->compiled[thread];
    }
    return axes == 0;
}

static bool sweep(struct walk *walk, unsigned index)
{
    const struct constraints *all = walk->all;
    axis_set axes = all->items[index].axes;
    struct config *combinations = breaking_combinations(all, index);
    size_t count = arrlenu(combinations), completions = count ? BREAKING_CASES / count : 0;
    /* Without the seed, so that a new seed needs no new images. */
    struct choices unseeded = choices_from_seed(PLAN_FIXED_SEED), *choices = &walk->choices;
    if (is_compile_time(all->space, axes)) {
        completions = COMPLETIONS_COMPILED;
        choices = &unseeded;
    } else if (all->items[index].unseeded && !walk->all_seeded) {
        choices = &unseeded;
    }
    completions = completions < COMPLETIONS_LEAST ? COMPLETIONS_LEAST : completions;
    uint64_t hashes[BREAKING_CASES];
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        struct config *config = &combinations[i];
        for (size_t made = 0; ok && made < completions; made++) {
            if (made) {
                solver_draw(all, axes, (int)index, choices, config);
            }
            /* A small space has few completions to draw from. */
            size_t earlier = 0;
            hashes[made] = config_hash(config, space_axes(all->space));
            while (hashes[earlier] != hashes[made]) {
                earlier++;
            }
            ok = earlier < made || walk->visit(walk->context, config, (int)index);
        }
    }
    arrfree(combinations);
    return ok;
}

bool plan_is_exhaustive(const struct constraints *all)
{
    return solver_enumerate(all, ENUMERATED_MAX, NULL, NULL) <= ENUMERATED_MAX;
}

bool plan_walk(const struct constraints *all, uint64_t seed,
               bool (*visit)(void *context, const struct config *config, int broken), void *context)
{
    struct walk walk = {all, choices_from_seed(seed), visit, context};
    bool ok = plan_is_exhaustive(all) ? solver_enumerate(all, ENUMERATED_MAX, visit_valid, &walk) <= ENUMERATED_MAX
                                      : sample_valid(&walk);
    for (unsigned i = 0; ok && i < all->count; i++) {
        ok = !all->items[i].swept || sweep(&walk, i);
    }
    return ok;
}

bool plan_walk_breaking(const struct constraints *all, unsigned index, uint64_t seed,
                        bool (*visit)(void *context, const struct config *config, int broken), void *context)
{
    struct walk walk = {all, choices_from_seed(seed), visit, context, .all_seeded = true};
    return sweep(&walk, index);
}
