/* The solver, the plan, regions and the shrinker, against brute force on a small made-up op. */
#include <string.h>

#include "generators/plan.h"
#include "generators/region.h"
#include "generators/shrink.h"
#include "tests/support/suite.h"

enum { AXES = 6, SIDE = 6, ROUNDS = 40 };

#define SIX VALUES(0, 1, 2, 3, 4, 5)
static const struct axis axes[] = {{"a", SIX}, {"b", SIX}, {"c", SIX}, {"d", SIX}, {"e", SIX}, {"f", SIX}, {0}};
static const struct op op = {.name = "toy", .axes = axes};
static struct space space;
static struct constraints all;

/* Forbids about one pair in `inputs[3]`, chosen by `inputs[2]`. */
static const char *forbid_some(const struct chip_facts *chip, const uint32_t *inputs)
{
    (void)chip;
    return choice_mix((uint64_t)inputs[2] * 100 + (uint64_t)inputs[0] * SIDE + inputs[1]) % inputs[3] ? NULL : "no";
}

static void make_constraints(uint32_t seed, unsigned count, uint32_t rarity)
{
    struct choices from = choices_from_seed(seed);
    space_init(&space, &op, &(struct chip_facts){CHIP_WORMHOLE});
    static struct solver_memo memo;
    memset(&memo, 0, sizeof memo);
    all = (struct constraints){&space, count, .memo = seed % 2 ? &memo : NULL};
    for (unsigned i = 0; i < count; i++) {
        unsigned first = choice_draw(&from, AXES), second = (first + 1 + choice_draw(&from, AXES - 1)) % AXES;
        all.items[i] = (struct constraint){
            forbid_some,
            4,
            {{(int)first}, {(int)second}, {CONSTANT_INPUT, false, seed * 64 + i}, {CONSTANT_INPUT, false, rarity}},
            axis_bit(first) | axis_bit(second),
            true};
    }
}

static uint64_t broken_by(const struct config *config)
{
    uint64_t broken = 0;
    for (unsigned i = 0; i < all.count; i++) {
        broken |= constraint_check(&all, i, config) ? 1u << i : 0;
    }
    return broken;
}

#define FOR_EVERY(config)                                                                                              \
    for (bool more = (config_plainest(&space, &(config)), true); more;                                                 \
         more = config_advance(&space, space_axes(&space), positions, &(config)))

START_TEST(the_solver_finds_exactly_what_brute_force_does)
{
    uint8_t positions[AXES_MAX] = {0};
    struct config config;
    size_t count = 0;
    make_constraints((uint32_t)_i, 8 + (unsigned)_i / 2, 2);
    FOR_EVERY(config)
    {
        count += !broken_by(&config);
    }
    ck_assert_uint_eq(solver_enumerate(&all, SIZE_MAX - 1, NULL, NULL), count);
    struct choices from = choices_from_seed(1);
    ck_assert_int_eq(solver_draw(&all, 0, NO_CONSTRAINT, &from, &config), count > 0);
    ck_assert(!count || !broken_by(&config));
}
END_TEST

/* The first in this order: axis by axis, the value that it came with, and then its domain from the start. */
static bool repair_naively(struct config *config, unsigned axis)
{
    if (axis == AXES) {
        return !broken_by(config);
    }
    const uint32_t given = config->values[axis];
    for (uint32_t at = 0; at <= SIDE; at++) {
        config->values[axis] = at ? at - 1 : given;
        if (repair_naively(config, axis + 1)) {
            return true;
        }
    }
    config->values[axis] = given;
    return false;
}

START_TEST(a_repair_keeps_what_it_can_even_outside_the_domains)
{
    struct choices from = choices_from_seed((uint64_t)_i);
    struct config config = {0};
    make_constraints((uint32_t)_i, 10, 2);
    for (unsigned axis = 0; axis < AXES; axis++) {
        config.values[axis] = choice_draw(&from, SIDE + 2);
    }
    struct config expected = config;
    ck_assert_int_eq(solver_repair(&all, 0, NO_CONSTRAINT, &config), repair_naively(&expected, 0));
    ck_assert_mem_eq(&config, &expected, sizeof config);
}
END_TEST

struct seen {
    bool pairs[AXES][AXES][SIDE][SIDE];
    uint64_t broken;
};

static bool note(void *context, const struct config *config, int broken)
{
    struct seen *seen = context;
    if (broken_by(config) != (broken == NO_CONSTRAINT ? 0 : 1u << broken)) {
        return false;
    }
    seen->broken |= broken_by(config);
    for (unsigned i = 0; broken == NO_CONSTRAINT && i < AXES * AXES; i++) {
        seen->pairs[i / AXES][i % AXES][config->values[i / AXES]][config->values[i % AXES]] = true;
    }
    return true;
}

START_TEST(a_plan_has_every_valid_pair_and_breaks_each_rule_alone)
{
    static struct seen planned, possible;
    uint8_t positions[AXES_MAX] = {0};
    struct config config;
    make_constraints(7, 5, 5);
    ck_assert(!plan_is_exhaustive(&all));
    ck_assert(plan_walk(&all, 1, note, &planned));
    FOR_EVERY(config)
    {
        uint64_t broken = broken_by(&config);
        note(&possible, &config, broken ? __builtin_ctzll(broken) : NO_CONSTRAINT);
    }
    ck_assert_uint_eq(planned.broken, possible.broken);
    ck_assert_mem_eq(planned.pairs, possible.pairs, sizeof planned.pairs);
}
END_TEST

static bool is_unknown(void *context, const struct config *config)
{
    (void)context;
    return (config->values[1] >= 3 && config->values[4] == 2) || config->values[5] == 5;
}

START_TEST(a_learnt_region_fits_its_samples_and_survives_its_file)
{
    enum { COUNT = 3000 };
    struct arena arena = {0};
    struct config *configs = arena_new(&arena, COUNT, sizeof *configs);
    struct sample *samples = arena_new(&arena, COUNT, sizeof *samples);
    struct choices from = choices_from_seed(3);
    make_constraints(0, 0, 2);
    for (size_t i = 0; i < COUNT; i++) {
        solver_draw(&all, 0, NO_CONSTRAINT, &from, &configs[i]);
        samples[i] = (struct sample){&configs[i], is_unknown(NULL, &configs[i])};
    }
    struct region learnt = region_learn(&space, 0, samples, COUNT, &arena), read;
    struct text text = {0};
    struct error error;
    const struct node *root;
    region_format(&space, &learnt, "", &text);
    ck_assert(yaml_parse("region", text.bytes, text.size, &arena, &root, &error));
    ck_assert(region_parse(&space, root, &arena, &read, &error));
    ck_assert_uint_eq(read.count, 2);

    uint8_t positions[AXES_MAX] = {0};
    struct config config;
    size_t wrong = 0;
    FOR_EVERY(config)
    {
        wrong += region_contains(&read, &config) != is_unknown(NULL, &config);
    }
    ck_assert_uint_eq(wrong, 0);
    text_free(&text);
    arena_free(&arena);
}
END_TEST

START_TEST(shrinking_keeps_only_the_values_that_matter)
{
    struct config config = {{4, 5, 3, 1, 2, 4}}, expected = {{0, 3, 0, 0, 2, 0}};
    make_constraints(0, 0, 2);
    shrink_config(&all, NO_CONSTRAINT, is_unknown, NULL, &config);
    ck_assert_mem_eq(&config, &expected, sizeof config);
}
END_TEST

START_TEST(spent_choices_give_the_plainest_configuration)
{
    struct choices none = {0};
    struct config config = {{5, 5, 5, 5, 5, 5}};
    make_constraints(0, 0, 2);
    ck_assert(solver_draw(&all, 0, NO_CONSTRAINT, &none, &config));
    ck_assert_uint_eq(config_weight(&space, &config), 0);
}
END_TEST

/* A 2 or more, and later a 5 or more. */
static bool has_two_then_five(void *context, uint32_t *choices)
{
    (void)context;
    uint32_t wanted = 2;
    for (size_t i = 0; i < arrlenu(choices); i++) {
        wanted += choices[i] >= wanted && wanted <= 5 ? 3 : 0;
    }
    return wanted > 5;
}

START_TEST(choices_shrink_to_the_least_that_still_hold)
{
    struct choices from = choices_from_seed((uint64_t)_i);
    uint32_t *choices = NULL;
    while (arrlenu(choices) < 30 || !has_two_then_five(NULL, choices)) {
        arrput(choices, choice_draw(&from, 9));
    }
    shrink_choices(&choices, has_two_then_five, NULL);
    ck_assert(arrlenu(choices) == 2 && choices[0] == 2 && choices[1] == 5);
    arrfree(choices);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, choices_shrink_to_the_least_that_still_hold, 0, ROUNDS);
    tcase_add_loop_test(tests, the_solver_finds_exactly_what_brute_force_does, 0, ROUNDS);
    tcase_add_loop_test(tests, a_repair_keeps_what_it_can_even_outside_the_domains, 0, 20);
    tcase_add_test(tests, a_plan_has_every_valid_pair_and_breaks_each_rule_alone);
    tcase_add_test(tests, a_learnt_region_fits_its_samples_and_survives_its_file);
    tcase_add_test(tests, shrinking_keeps_only_the_values_that_matter);
    tcase_add_test(tests, spent_choices_give_the_plainest_configuration);
}
