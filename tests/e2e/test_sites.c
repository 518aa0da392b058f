#include <string.h>

#include "base/text.h"
#include "tests/support/lone_thread.h"
#include "tests/support/riscv.h"
#include "tests/support/suite.h"

/* Counted apart from the scanner, as the token LLK_ASSERT and a bracket outside comments and strings. */
static const size_t counts[CHIP_COUNT][LAYER_COUNT] = {
    [CHIP_WORMHOLE] = {[LAYER_CORE] = 115, 2, 20, 4, 24, 0, 28, 4},
    [CHIP_BLACKHOLE] = {[LAYER_CORE] = 111, 2, 18, 4, 26, 7, 106, 4},
    [CHIP_QUASAR] = {[LAYER_CORE] = 37, 2, 18, 4, 31, 0, 19, 15},
};

START_TEST(the_pinned_release_has_the_known_sites)
{
    struct error error;
    struct sites sites = {0};
    struct tree *tree = tree_open(&(struct tree_request){.release = TREE_PINNED_RELEASE}, &error);
    ck_assert_msg(tree && sites_scan(tree, (enum chip)_i, &sites, &error), "%s", error.cause);
    size_t found[LAYER_COUNT] = {0};
    for (const struct site *site = sites.items; site < sites.items + sites.count; site++) {
        found[site->layer]++;
        ck_assert_msg(*site->place.function, "%s:%u is in no function", site->place.file, site->place.line);
    }
    for (enum site_layer layer = 0; layer < LAYER_COUNT; layer++) {
        ck_assert_msg(found[layer] == counts[_i][layer], "%zu in %s", found[layer], site_layer_name(layer));
    }
    sites_free(&sites);
    tree_free(tree);
}
END_TEST

static const char unpack_kernel[] =
    "#include \"llk_unpack_common.h\"\n"
    "#include \"llk_unpack_A.h\"\n"
    "#include \"llk_unpack_AB.h\"\n"
    "template <class V> void run(const Args &a) {\n"
    "    _llk_unpack_hw_configure_<false>(5, 5, 5, 5, 16, 16, a.x & 7, a.x >> 3, 128, 128);\n"
    "    _llk_unpack_A_init_<BroadcastType::NONE>(0, 0, {uint8_t(a.y), 16, 2, 2}, 5, 5);\n"
    "    _llk_unpack_AB_init_<BroadcastType::NONE>({uint8_t(a.z), 16, 2, 2}, ckernel::Transpose::None);\n"
    "}\n";
#define FACES(a, b) ((a) | (b) << 3)

static const struct site *locate(struct lone_thread *lone, struct thread_outcome outcome, struct place *blamed)
{
    ck_assert_int_eq(outcome.end, THREAD_TRAPPED);
    const struct site *site = sites_locate(&lone->sites, lone->binary, outcome.traps[0], blamed);
    ck_assert_msg(site, "no site at %s:%u", blamed->file, blamed->line);
    return site;
}

static bool was_executed(void *program, uint32_t pc)
{
    return hart_code_executed(program, pc);
}

static const struct lone_thread builds[] = {
    {CHIP_WORMHOLE, THREAD_UNPACK, ASSERTS_LLK},
    {CHIP_WORMHOLE, THREAD_UNPACK, ASSERTS_LIGHTWEIGHT},
    {CHIP_WORMHOLE, THREAD_UNPACK, ASSERTS_WATCHER},
    {CHIP_BLACKHOLE, THREAD_UNPACK, ASSERTS_WATCHER},
};

START_TEST(a_trap_leads_to_its_site_in_each_mode)
{
    struct lone_thread lone = builds[_i];
    lone_thread_build(&lone, unpack_kernel);
    struct place blamed;
    const struct site *first = locate(&lone, lone_thread_run(&lone, FACES(3, 4), 16, 16), &blamed);
    ck_assert(text_starts_with(first->condition, "unpA_num_faces=="));
    ck_assert_uint_eq(blamed.line, first->place.line);
    ck_assert(text_starts_with(blamed.file, "tt_metal/tt-llk/"));
    bool *early = memory_new(lone.sites.count, sizeof *early), *late = memory_new(lone.sites.count, sizeof *late);
    sites_mark_reached(&lone.sites, lone.binary, was_executed, lone.program, early);

    const struct site *second = locate(&lone, lone_thread_run(&lone, FACES(4, 3), 16, 16), &blamed);
    ck_assert(text_starts_with(second->condition, "unpB_num_faces=="));

    const struct site *shape = locate(&lone, lone_thread_run(&lone, FACES(4, 4), 3, 16), &blamed);
    ck_assert(shape->traps_for_callers);
    ck_assert_str_eq(blamed.function, "_llk_unpack_A_init_");
    ck_assert_ptr_eq(locate(&lone, lone_thread_run(&lone, FACES(4, 4), 16, 3), &blamed), shape);
    ck_assert(text_starts_with(blamed.function, "_llk_unpack_AB_"));

    ck_assert_int_eq(lone_thread_run(&lone, FACES(4, 4), 16, 16).end, THREAD_FINISHED);
    sites_mark_reached(&lone.sites, lone.binary, was_executed, lone.program, late);
    ck_assert(early[first - lone.sites.items] && late[second - lone.sites.items]);
    ck_assert(!early[shape - lone.sites.items] && late[shape - lone.sites.items]);
    free(early);
    free(late);
    lone_thread_free(&lone);
}
END_TEST

START_TEST(every_ebreak_of_an_image_has_a_site)
{
    struct lone_thread lone = {CHIP_WORMHOLE, THREAD_UNPACK, (enum assert_mode)_i};
    lone_thread_build(&lone, unpack_kernel);
    const struct image *image = binary_image(lone.binary);
    size_t count = 0;
    for (uint32_t at = 0; at < image->code_bytes; at += 4) {
        if (memcmp(image->rom + at, &(uint32_t){RV_EBREAK}, 4) == 0) {
            struct place blamed;
            ck_assert(sites_locate(&lone.sites, lone.binary, (struct trap){GUEST_CODE_BASE + at}, &blamed));
            count++;
        }
    }
    ck_assert((count > 0) == (lone.mode != ASSERTS_OFF));
    lone_thread_free(&lone);
}
END_TEST

START_TEST(a_kernels_own_assert_is_no_site_and_is_blamed_itself)
{
    struct lone_thread lone = {CHIP_QUASAR, THREAD_MATH, (enum assert_mode)_i};
    lone_thread_build(&lone, "#include \"llk_assert.h\"\n"
                             "template <class V> void run(const Args &a) {\n"
                             "    LLK_ASSERT(a.x == 0, \"first\");\n"
                             "    LLK_ASSERT(a.y == 0, \"second\");\n"
                             "}\n");
    for (uint32_t second = 0; second < 2; second++) {
        const struct thread_outcome outcome = lone_thread_run(&lone, !second, second, 0);
        struct place blamed;
        ck_assert_int_eq(outcome.end, THREAD_TRAPPED);
        ck_assert_ptr_null(sites_locate(&lone.sites, lone.binary, outcome.traps[0], &blamed));
        ck_assert(text_ends_with(blamed.file, "kernel.cpp"));
        ck_assert_uint_eq(blamed.line, lone_thread_line(&lone, second ? "second" : "first"));
    }
    lone_thread_free(&lone);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, the_pinned_release_has_the_known_sites, 0, CHIP_COUNT);
    tcase_add_loop_test(tests, a_trap_leads_to_its_site_in_each_mode, 0, COUNT_OF(builds));
    tcase_add_loop_test(tests, every_ebreak_of_an_image_has_a_site, ASSERTS_OFF, ASSERTS_LIGHTWEIGHT + 1);
    tcase_add_loop_test(tests, a_kernels_own_assert_is_no_site_and_is_blamed_itself, ASSERTS_LLK, ASSERTS_WATCHER + 1);
}
