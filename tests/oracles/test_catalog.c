/* What must be true of every op description and rule set, whoever adds one. */
#include <string.h>

#include "base/data.h"
#include "base/files.h"
#include "generators/catalog.h"
#include "generators/llk_case.h"
#include "generators/plan.h"
#include "oracles/rule_index.h"
#include "oracles/validity.h"
#include "tests/support/suite.h"

static struct space space;
static struct validity validity;
static struct text complaints;

static void for_every_op(void (*check)(void))
{
    const struct op *op;
    for (size_t i = 0; (op = catalog_at(i)); i++) {
        for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
            if (chip_in(chip, op->chips)) {
                space_init(&space, op, &(struct chip_facts){chip, 0x10000, chip == CHIP_QUASAR ? 0x400000 : 0x16E000});
                validity_init(&validity, &space, "unknown");
                check();
            }
        }
    }
    ck_assert_msg(!complaints.size, "%.4000s", complaints.bytes);
}

static void check_is_whole(void)
{
    struct text driver = {0};
    struct config config;
    text_add(&driver, "%s/generators/kernels/%s", data_folder(), space.op->driver);
    ck_assert_msg(file_exists(driver.bytes), "%s has no driver", space.op->name);
    ck_assert_msg(catalog_find(space.op->name, space.chip.chip) == space.op, "two ops are %s", space.op->name);
    config_plainest(&space, &config);
    ck_assert_msg(solver_repair(&validity.constraints, 0, NO_CONSTRAINT, &config), "%s is never valid", space.op->name);
    text_free(&driver);
}

START_TEST(every_op_has_a_driver_a_name_of_its_own_and_a_valid_case)
{
    for_every_op(check_is_whole);
}
END_TEST

static void check_sweepers(void)
{
    for (unsigned i = 0; i < validity.constraints.count; i++) {
        const struct rule_use *use = validity.uses[i];
        if (!use->swept_by) {
            continue;
        }
        const struct rule_set *set = rule_set_find(use->swept_by, space.chip.chip);
        bool swept = false;
        for (const struct rule_use *other = set ? set->uses : NULL; other && other->rule; other++) {
            swept = swept || (other->rule == use->rule && !other->swept_by && !other->unseen &&
                              chip_in(space.chip.chip, other->chips));
        }
        if (!swept) {
            text_add(&complaints, "\n%s leaves %s to %s, which does not break it on %s", space.op->name, use->rule->id,
                     use->swept_by, chip_name(space.chip.chip));
        }
    }
}

START_TEST(a_rule_that_is_left_to_another_op_is_swept_there)
{
    for_every_op(check_sweepers);
}
END_TEST

START_TEST(a_rule_that_rests_on_the_model_has_its_own_grade_and_is_assumed)
{
    const struct rule **rules = rules_collect();
    size_t resting = 0, documented = 0;
    for (size_t i = 0; i < arrlenu(rules); i++) {
        const bool rests = strstr(rules[i]->source, "on the model") != NULL;
        ck_assert_msg(rests == (rules[i]->grade == GRADE_D), "%s has the wrong grade", rules[i]->id);
        ck_assert_msg(rule_is_assumed(rules[i]) == (rests || rules[i]->unspecified), "%s", rules[i]->id);
        resting += rests;
        documented += !rule_is_assumed(rules[i]);
    }
    ck_assert(resting > 0 && documented > 0);
    arrfree(rules);
}
END_TEST

static bool stop(void *context, const struct config *config, int broken)
{
    (void)context, (void)config, (void)broken;
    return false;
}

static void check_breakable(void)
{
    for (unsigned i = 0; i < validity.constraints.count; i++) {
        if (validity.constraints.items[i].swept && plan_walk_breaking(&validity.constraints, i, 0, stop, NULL)) {
            text_add(&complaints, "\nno case of %s on %s breaks only %s(%s)", space.op->name,
                     chip_name(space.chip.chip), validity.uses[i]->rule->id, validity.uses[i]->inputs[0]);
        }
    }
}

START_TEST(every_swept_rule_can_be_broken_alone)
{
    for_every_op(check_breakable);
}
END_TEST

static void check_three(void)
{
    for (unsigned axis = 0; axis < space.axis_count; axis++) {
        const char *name = space.axes[axis].axis->name;
        struct config config;
        config_plainest(&space, &config);
        config.values[axis] = 3;
        if (space.axes[axis].axis->type == AXIS_NUMBER && (strstr(name, "face_r_dim") || strstr(name, "num_faces")) &&
            solver_repair(&validity.constraints, axis_bit(axis), NO_CONSTRAINT, &config)) {
            text_add(&complaints, "\n%s on %s: %s", space.op->name, chip_short_name(space.chip.chip), name);
        }
    }
}

/* Domains that hold only legal shapes hide a missing rule from plans, but not from written cases or fuzzers. */
START_TEST(three_faces_or_rows_are_valid_nowhere)
{
    for_every_op(check_three);
}
END_TEST

static void check_round_trip(void)
{
    struct choices from = choices_from_seed(5);
    struct constraints *none = memory_new(1, sizeof *none);
    struct config config = {0}, *read = NULL;
    struct arena arena = {0};
    struct text text = {0};
    struct error error;
    struct llk_case file;
    const struct node *root;
    axis_set given;
    none->space = &space;
    solver_draw(none, 0, NO_CONSTRAINT, &from, &config);
    llk_case_format(&space, &config, "two\nlines", &text);
    ck_assert_msg(yaml_parse("case", text.bytes, text.size, &arena, &root, &error) &&
                      llk_case_read(root, &file, &error) &&
                      llk_case_expand(&space, node_at(file.ops, 0), &given, &read, &error),
                  "%s", error.cause);
    ck_assert_mem_eq(read, &config, sizeof config);
    arrfree(read);
    text_free(&text);
    arena_free(&arena);
    free(none);
}

START_TEST(any_configuration_reads_back_from_its_case_file)
{
    for_every_op(check_round_trip);
}
END_TEST

START_TEST(every_rule_has_its_own_id_and_a_source_that_is_no_assert)
{
    const struct rule **rules = rules_collect();
    ck_assert_ptr_nonnull(rules);
    for (size_t i = 0; i < arrlenu(rules); i++) {
        ck_assert_msg(i == 0 || strcmp(rules[i - 1]->id, rules[i]->id) != 0, "two rules are %s", rules[i]->id);
        ck_assert_msg(*rules[i]->statement && *rules[i]->source && !strcasestr(rules[i]->source, "assert"),
                      "%s has no independent source", rules[i]->id);
    }
    arrfree(rules);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, every_op_has_a_driver_a_name_of_its_own_and_a_valid_case);
    tcase_add_test(tests, a_rule_that_rests_on_the_model_has_its_own_grade_and_is_assumed);
    tcase_add_test(tests, a_rule_that_is_left_to_another_op_is_swept_there);
    tcase_add_test(tests, every_swept_rule_can_be_broken_alone);
    tcase_add_test(tests, three_faces_or_rows_are_valid_nowhere);
    tcase_add_test(tests, any_configuration_reads_back_from_its_case_file);
    tcase_add_test(tests, every_rule_has_its_own_id_and_a_source_that_is_no_assert);
}
