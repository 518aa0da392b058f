#include "generators/catalog.h"
#include "generators/mutator.h"
#include "oracles/validity.h"
#include "tests/support/suite.h"

enum { ROUNDS = 2000 };

static struct space space;
static struct validity validity;
static struct mutation_table mutations;

static void use_datacopy(void)
{
    space_init(&space, catalog_find("datacopy", CHIP_WORMHOLE), &(struct chip_facts){CHIP_WORMHOLE, 0x10000, 0x16E000});
    validity_init(&validity, &space, "unknown");
    mutation_table_set_op(&mutations, 0, &space);
}

START_TEST(any_bytes_make_a_case_that_breaks_at_most_one_rule)
{
    struct choices from = choices_from_seed(1);
    size_t broken[2] = {0};
    use_datacopy();
    for (unsigned round = 0; round < ROUNDS; round++) {
        uint8_t bytes[sizeof(struct gene)];
        size_t size = choice_draw(&from, sizeof bytes + 1);
        for (size_t i = 0; i < size; i++) {
            bytes[i] = (uint8_t)choice_draw(&from, 256);
        }
        struct gene gene = gene_at(bytes, size, 0);
        struct config config, again;
        gene_express(&gene, &validity.constraints, true, &config);
        struct ruling ruling = validity_judge(&validity, &config);
        ck_assert_uint_le(ruling.broken_count, 1);
        broken[ruling.broken_count]++;
        gene = gene_of(&validity.constraints, &config, ruling.use);
        gene_express(&gene, &validity.constraints, true, &again);
        ck_assert_mem_eq(&config, &again, sizeof config);
    }
    ck_assert(broken[0] > ROUNDS / 4 && broken[1] > ROUNDS / 4);
}
END_TEST

START_TEST(mutation_stays_in_bounds_and_reaches_every_length)
{
    uint8_t bytes[MUTATOR_BYTES_MAX] = {0};
    unsigned lengths = 0;
    size_t size = 1;
    use_datacopy();
    mutations.genes_max = 4;
    for (uint64_t seed = 0; seed < ROUNDS; seed++) {
        size = mutator_mutate(&mutations, seed, bytes, size, bytes, size);
        ck_assert_uint_eq(size % sizeof(struct gene), 0);
        lengths |= 1u << gene_count(size);
    }
    ck_assert_uint_eq(lengths, 0x1E);
}
END_TEST

START_TEST(two_hints_are_followed_together_and_only_by_guided_mutation)
{
    unsigned guided = 0, unguided = 0;
    use_datacopy();
    mutations.genes_max = 1;
    mutation_table_add_hint(&mutations, 0, 3, 0x12340);
    mutation_table_add_hint(&mutations, 0, 5, 0x56780);
    for (uint64_t seed = 0; seed < ROUNDS; seed++) {
        uint8_t bytes[MUTATOR_BYTES_MAX] = {0};
        struct gene gene = gene_at(bytes, mutator_mutate(&mutations, seed, bytes, 1, NULL, 0), 0);
        guided += gene.axes[3] == (GENE_ODD | 0x12340) && gene.axes[5] == (GENE_ODD | 0x56780);
        unguided += gene_at(bytes, mutator_invent(&mutations, seed, bytes), 0).axes[3] == (GENE_ODD | 0x12340);
    }
    ck_assert(guided > 0 && unguided == 0);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, any_bytes_make_a_case_that_breaks_at_most_one_rule);
    tcase_add_test(tests, mutation_stays_in_bounds_and_reaches_every_length);
    tcase_add_test(tests, two_hints_are_followed_together_and_only_by_guided_mutation);
}
