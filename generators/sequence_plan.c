#include "generators/sequence_plan.h"

#include <assert.h>

enum { DRAWN_STEPS_MAX = 3, KERNELS_AFTER_EACH = 2, MEETINGS_WITH_ITSELF = 3 };

/* An unusual operand: the axes whose names start so take the value. */
static const struct profile {
    const char *prefix;
    uint32_t value;
} profiles[] = {
    {"unpack_src_format", FORMAT_Float32},
    {"unpack_src_format", FORMAT_UInt16},
    {"unpack_src_format", FORMAT_Int8},
    {"unpack_src_format", FORMAT_Bfp8_b},
    {"unpack_src_format", FORMAT_Lf8},
    {"num_faces", 2},
    {"num_faces", 1},
    {"face_r_dim", 2},
};

struct gathering {
    const struct constraints *rules;
    axis_set compiled;
    struct config *configs;
};

static bool offer(struct gathering *gathering, struct config *config, axis_set fixed)
{
    const axis_set all = space_axes(gathering->rules->space);
    if (!solver_repair(gathering->rules, fixed, NO_CONSTRAINT, config)) {
        return false;
    }
    const uint64_t hash = config_hash(config, all);
    for (size_t i = 0; i < arrlenu(gathering->configs); i++) {
        if (config_hash(&gathering->configs[i], all) == hash) {
            return false;
        }
    }
    arrput(gathering->configs, *config);
    return true;
}

/* A format is tried first all along the pipeline. */
static void offer_profile(struct gathering *gathering, struct config config, const struct profile *profile)
{
    const struct space *space = gathering->rules->space;
    axis_set fixed = 0;
    for (unsigned axis = 0; axis < space->axis_count; axis++) {
        const struct axis *described = space->axes[axis].axis;
        const bool named = text_starts_with(described->name, profile->prefix);
        if (space_position(space, axis, profile->value) >= 0 &&
            (named || (fixed && described->type == AXIS_FORMAT && text_ends_with(profile->prefix, "format")))) {
            config.values[axis] = profile->value;
            fixed |= fixed ? 0 : axis_bit(axis);
        }
    }
    if (fixed) {
        offer(gathering, &config, fixed | gathering->compiled);
    }
}

static void offer_form(struct gathering *gathering, struct config config, axis_set fixed)
{
    if (offer(gathering, &config, fixed)) {
        for (size_t i = 0; i < COUNT_OF(profiles); i++) {
            offer_profile(gathering, config, &profiles[i]);
        }
    }
}

/* Constants that several threads must agree on choose the shape of the pipeline, so they are tried in pairs. */
static bool shapes_pipeline(const struct axis *axis)
{
    return axis->passing != PASS_ARGUMENT && (axis->threads & BY_UNPACK) && (axis->threads & BY_MATH);
}

static void offer_value(struct gathering *gathering, struct config config, axis_set fixed, unsigned axis)
{
    const struct space *space = gathering->rules->space;
    const struct axis *described = space->axes[axis].axis;
    if (described->passing == PASS_ARGUMENT) {
        offer(gathering, &config, fixed);
        return;
    }
    offer_form(gathering, config, fixed);
    for (unsigned other = 0; shapes_pipeline(described) && other < axis; other++) {
        const struct domain *domain = &space->axes[other];
        for (uint32_t i = 1; !(fixed & axis_bit(other)) && shapes_pipeline(domain->axis) && i < domain->count; i++) {
            struct config paired = config;
            paired.values[other] = domain->values[i];
            offer_form(gathering, paired, fixed | axis_bit(other));
        }
    }
}

struct config *sequence_candidates(const struct constraints *rules)
{
    const struct space *space = rules->space;
    const int width = space_find_axis(space, "is_fp32_dest_acc_en");
    const axis_set fixed = width < 0 ? 0 : axis_bit((unsigned)width);
    struct gathering gathering = {rules};
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        gathering.compiled |= space->compiled[thread];
    }
    for (uint32_t wide = 0; wide < (width < 0 ? 1 : space->axes[width].count); wide++) {
        struct config plain;
        config_plainest(space, &plain);
        if (width >= 0) {
            plain.values[width] = space->axes[width].values[wide];
        }
        offer_form(&gathering, plain, fixed);
        for (unsigned axis = 0; axis < space->axis_count; axis++) {
            const struct domain *domain = &space->axes[axis];
            for (uint32_t i = 1; (int)axis != width && domain->axis->type != AXIS_ADDRESS && i < domain->count; i++) {
                struct config config = plain;
                config.values[axis] = domain->values[i];
                offer_value(&gathering, config, fixed | axis_bit(axis), axis);
            }
        }
    }
    return gathering.configs;
}

static struct op_step step_from(const struct config_pool *config_pool, size_t index)
{
    assert(arrlenu(config_pool->configs) > 0);
    return (struct op_step){config_pool->rules, config_pool->configs[index % arrlenu(config_pool->configs)],
                            BOUNDARY_SAME_SECTION};
}

/* Gives one of the two the other's operands, since a reconfiguration would hide what an uninit left. */
static bool match(struct op_step *before, struct op_step *after)
{
    return step_match(before, after, MATCH_BOTH) || step_match(after, before, MATCH_BOTH);
}

static void join(struct op_step *before, struct op_step *after, struct choices *from)
{
    after->boundary = choice_draw(from, 3) ? BOUNDARY_SAME_SECTION : BOUNDARY_NEW_SECTION;
    assert(before->rules);
    before->skips_uninit = (step_op(before)->traits & OP_ONLY_SETS) && choice_draw(from, 2);
    step_shift(before);
}

struct walk {
    struct choices from;
    bool (*visit)(void *context, struct sequence *sequence);
    void *context;
};

/* Once with their own operands, and once with the same. */
static bool visit_pair(struct walk *walk, struct op_step before, struct op_step after)
{
    for (unsigned matched = 0; matched < 2; matched++) {
        struct sequence pair = {2, {before, after}};
        if (matched && !match(&pair.steps[0], &pair.steps[1])) {
            break;
        }
        join(&pair.steps[0], &pair.steps[1], &walk->from);
        sequence_loosen(&pair);
        if (!walk->visit(walk->context, &pair)) {
            return false;
        }
    }
    return true;
}

/* An op's own forms are the likeliest to read what it leaves, so it meets itself more often. */
static bool walk_before(struct walk *walk, const struct config_pool *config_pools, size_t count,
                        const struct config_pool *last, size_t index)
{
    for (const struct config_pool *first = config_pools; first < config_pools + count; first++) {
        const size_t size = arrlenu(first->configs), offset = (size_t)(last - config_pools) * 7;
        for (size_t i = index; i == index || i < size; i += arrlenu(last->configs)) {
            if (!visit_pair(walk, step_from(first, i + offset), step_from(last, index))) {
                return false;
            }
        }
    }
    for (unsigned turn = 0; turn < MEETINGS_WITH_ITSELF; turn++) {
        if (!visit_pair(walk, step_from(last, choice_draw(&walk->from, UINT16_MAX)), step_from(last, index))) {
            return false;
        }
    }
    return true;
}

bool sequence_plan_walk(const struct config_pool *config_pools, size_t count, uint64_t seed,
                        bool (*visit)(void *context, struct sequence *sequence), void *context)
{
    struct walk walk = {choices_from_seed(seed), visit, context};
    for (const struct config_pool *config_pool = config_pools; config_pool < config_pools + count; config_pool++) {
        for (size_t index = 0; index < arrlenu(config_pool->configs); index++) {
            if (!walk_before(&walk, config_pools, count, config_pool, index)) {
                return false;
            }
            /* The plainest op of all comes first, since it sets the least for itself. */
            for (unsigned turn = 0; turn <= KERNELS_AFTER_EACH; turn++) {
                const struct config_pool *next = &config_pools[turn ? choice_draw(&walk.from, (uint32_t)count) : 0];
                struct sequence pair = {
                    2,
                    {step_from(config_pool, index), step_from(next, turn ? choice_draw(&walk.from, UINT16_MAX) : 0)}};
                pair.steps[0].boundary = pair.steps[1].boundary = BOUNDARY_NEW_KERNEL;
                pair.steps[0].skips_uninit = turn != KERNELS_AFTER_EACH && !step_needs_uninit(pair.steps);
                if (!visit(context, &pair)) {
                    return false;
                }
            }
        }
    }
    return true;
}

static struct op_step draw_step(const struct config_pool *config_pools, size_t count, struct choices *from)
{
    assert(count > 0 && count <= UINT32_MAX);
    const struct config_pool *config_pool = &config_pools[choice_draw(from, (uint32_t)count)];
    assert(arrlenu(config_pool->configs) > 0);
    const struct space *space = config_pool->rules->space;
    struct op_step step = step_from(config_pool, choice_draw(from, (uint32_t)arrlenu(config_pool->configs)));
    if (choice_draw(from, 2)) {
        axis_set fixed = 0;
        for (unsigned axis = 0; axis < space->axis_count; axis++) {
            const struct axis *described = space->axes[axis].axis;
            fixed |= described->passing != PASS_ARGUMENT || described->type == AXIS_ADDRESS ? axis_bit(axis) : 0;
        }
        solver_draw(config_pool->rules, fixed, NO_CONSTRAINT, from, &step.config);
    }
    return step;
}

void sequence_draw_boundaries(struct choices *from, struct sequence *sequence)
{
    for (struct op_step *step = sequence->steps + 1; step < sequence->steps + sequence->count; step++) {
        const uint32_t way = choice_draw(from, 4);
        if (way == 3) {
            step->boundary = BOUNDARY_NEW_KERNEL;
            step[-1].skips_uninit = choice_draw(from, 2) && !step_needs_uninit(step - 1);
            continue;
        }
        if (way == 2) {
            step_match(step, step - 1, (enum matching)choice_draw(from, MATCH_COUNT));
        }
        join(step - 1, step, from);
    }
    sequence_loosen(sequence);
}

void sequence_draw(const struct config_pool *config_pools, size_t count, struct choices *from,
                   struct sequence *sequence)
{
    sequence->count = 1 + choice_draw(from, DRAWN_STEPS_MAX);
    for (unsigned i = 0; i < sequence->count; i++) {
        sequence->steps[i] = draw_step(config_pools, count, from);
    }
    sequence_draw_boundaries(from, sequence);
}
