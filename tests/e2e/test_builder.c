/* Small drivers against the pinned release, with a header added to its library. */
#include "harness/debug/binary.h"
#include "harness/toolchain/builder.h"
#include "tests/support/command.h"
#include "tests/support/edited_tree.h"
#include "tests/support/mock.h"

#define ADDED WORMHOLE_LLK "llk_lib/llk_added.h"
#define EBREAK 0x00100073u
#define SPIN 0x0000006Fu

enum { VARIANTS_MAX = 64 };

static const char added[] = "#include \"llk_assert.h\"\n"
                            "template <int n> void never_used() { static_assert(false, \"unused\"); }\n"
                            "template <int n> void inner() {\n"
                            "    if constexpr (n == 1) { static_assert(false, \"not one\"); }\n"
                            "    static_assert(std::is_same_v<int, decltype(n)> && n != 2, \"not two\");\n"
                            "}\n"
                            "template <int n> void outer() { inner<n>(); }\n"
                            "template <int n> struct Checked { static_assert(n != 3); };\n"
                            "inline void twice(int a, int b) {\n"
                            "    if (a) { LLK_ASSERT(b == 1, \"one\"); return; }\n"
                            "    LLK_ASSERT(b == 2, \"two\");\n"
                            "}\n";

static struct error error;
static struct arena arena;
static struct tree *tree;
static struct driver_build build;

static struct builder *open_builder(const char *folder)
{
    tree = tree_open(&(struct tree_request){folder}, &error);
    struct builder *builder = tree ? builder_new(tree, NULL, &error) : NULL;
    ck_assert_msg(builder, "%s: %s", error.place, error.cause);
    return builder;
}

/* Variant i has n == i. The arguments are x and y. */
static void build_in(const char *folder, struct driver_request request, const char *driver)
{
    const char *variants[VARIANTS_MAX];
    for (size_t i = 0; i < request.variant_count; i++) {
        variants[i] = arena_format(&arena, "static constexpr int n = %zu;", i);
    }
    request.variants = request.variants ? request.variants : variants;
    request.args = (const char *const[]){"x", "y"};
    request.arg_count = 2;
    request.driver = mock_file(mock_folder(), "driver.cpp", driver);
    struct builder *builder = open_builder(folder);
    ck_assert_msg(builder_build_driver(builder, &request, &build, &error), "%s: %s", error.place, error.cause);
    builder_free(builder);
}

static const char *driver_of(const char *body)
{
    return arena_format(
        &arena, "#include \"../llk_lib/llk_added.h\"\ntemplate <class V> void run(const Args &a) {\n%s\n}\n", body);
}

static void build_body(size_t variant_count, const char *body)
{
    build_in(EDITED_TREE({ADDED, .new = added}),
             (struct driver_request){.mode = ASSERTS_LLK, .variant_count = variant_count}, driver_of(body));
}

/* One letter for each variant: Built, Refused, or X for broken. */
static void assert_statuses(const char *expected)
{
    char found[VARIANTS_MAX + 1] = "";
    for (size_t i = 0; i < strlen(expected); i++) {
        found[i] = "BRX"[build.variants[i].status];
    }
    ck_assert_str_eq(found, expected);
    ck_assert((build.elf_path != NULL) == (strchr(expected, 'B') != NULL));
}

static void assert_verdict(size_t variant, const char *file, unsigned line, const char *words)
{
    ck_assert_str_eq(build.variants[variant].place.file, file);
    ck_assert_uint_eq(build.variants[variant].place.line, line);
    ck_assert_holds(build.variants[variant].reason, words);
}

static unsigned count_words(uint32_t wanted)
{
    struct binary *binary = binary_open(build.elf_path, tree_root(tree), &error);
    ck_assert_ptr_nonnull(binary);
    unsigned count = 0;
    for (uint32_t at = 0; at < binary_image(binary)->code_bytes; at += 4) {
        count += memcmp(binary_image(binary)->rom + at, &wanted, sizeof wanted) == 0;
    }
    binary_free(binary);
    return count;
}

START_TEST(variants_that_share_a_refused_instantiation_are_found_together)
{
    build_body(24, "outer<V::n % 3>();");
    assert_statuses("BRRBRRBRRBRRBRRBRRBRRBRR");
    assert_verdict(22, ADDED, 4, "not one");
    assert_verdict(23, ADDED, 5, "not two");
    ck_assert_str_eq(build.variants[23].place.function, "inner");
    ck_assert_uint_le(build.compiles, 3);

    build_body(24, "outer<V::n % 3>();");
    assert_verdict(22, ADDED, 4, "not one");
    ck_assert_uint_eq(build.compiles, 0);
}
END_TEST

START_TEST(a_refusal_in_a_class_or_in_dead_code_still_counts)
{
    build_body(6, "Checked<V::n / 2 * 3> checked; if (false) { outer<V::n == 0>(); }");
    assert_statuses("RBRRBB");
    assert_verdict(3, ADDED, 8, "static assertion failed");
}
END_TEST

START_TEST(other_errors_break_only_their_own_variants)
{
    build_body(6, "static_assert(V::n != 1, \"the driver's own\");\n"
                  "if constexpr (V::n == 2) { twice(V::n); }\n"
                  "if constexpr (V::n == 3) { void nowhere(int); nowhere(a.x); }\n"
                  "if constexpr (V::n == 4) { asm volatile(\"no_such_instruction\"); }");
    assert_statuses("BXXXXB");
    assert_verdict(1, "driver.cpp", 3, "the driver's own");
    assert_verdict(2, "driver.cpp", 4, "arguments");
    ck_assert_holds(build.variants[3].reason, "undefined reference to 'nowhere(int)'");
    ck_assert_holds(build.variants[4].reason, "unrecognized ");
}
END_TEST

START_TEST(a_constant_that_the_tree_lacks_breaks_one_variant)
{
    const char *const variants[] = {"static constexpr int n = 0;", "static constexpr int n = Absent;"};
    build_in(EDITED_TREE({ADDED, .new = added}), (struct driver_request){.variants = variants, .variant_count = 2},
             driver_of("outer<V::n>();"));
    assert_statuses("BX");
    ck_assert_holds(build.variants[1].reason, "'Absent'");
}
END_TEST

START_TEST(a_header_that_does_not_compile_breaks_every_variant)
{
    build_in(EDITED_TREE({ADDED, .new = "\ninline void f() { oops; }\n"}), (struct driver_request){.variant_count = 8},
             driver_of(""));
    assert_statuses("XXXXXXXX");
    assert_verdict(7, ADDED, 2, "'oops'");
    ck_assert_uint_le(build.compiles, 3);
}
END_TEST

START_TEST(each_mode_traps_in_its_own_way_and_traps_stay_apart)
{
    static const unsigned breaks[] = {[ASSERTS_LLK] = 2, [ASSERTS_LIGHTWEIGHT] = 3, [ASSERTS_WATCHER] = 0};
    build_in(EDITED_TREE({ADDED, .new = added}), (struct driver_request){.mode = _i, .variant_count = 1},
             arena_format(&arena, "#include \"api/debug/assert.h\"\n%s", driver_of("twice(a.x, a.y); ASSERT(a.x);")));
    assert_statuses("B");
    ck_assert_uint_eq(count_words(EBREAK), breaks[_i]);
    ck_assert_int_eq(count_words(SPIN) > 0, _i == ASSERTS_WATCHER);
}
END_TEST

START_TEST(both_layers_are_on_every_chips_include_path)
{
    build_in(NULL, (struct driver_request){.chip = _i, .thread = THREAD_MATH, .variant_count = 1},
             "#if !defined(LLKFUZZ_MATH) || defined(LLKFUZZ_PACK) || !__has_include(\"llk_math_common_api.h\")\n"
             "#error\n#endif\n"
             "#if !TREE_HAS___llk_math_pack_sync_init_ || TREE_HAS___llk_math_pack_sync_init___WITH__absent\n"
             "#error\n#endif\n"
             "#include \"llk_math_common.h\"\n"
             "template <class V> void run(const Args &) {}\n");
    ck_assert_msg(build.elf_path, "%s", build.variants[0].reason);
    const char *header = arena_format(&arena, "%s/llk_lib/llk_math_common.h", tree_llk_folder(tree, _i));
    size_t listed = 0;
    for (size_t i = 0; i < build.tree_file_count; i++) {
        listed += strcmp(build.tree_files[i], header) == 0;
        ck_assert(!text_ends_with(build.tree_files[i], "/llk_pack.h"));
    }
    ck_assert_uint_eq(listed, 1);
}
END_TEST

START_TEST(an_edit_rebuilds_only_what_includes_it)
{
    const char *driver = "template <class V> void run(const Args &) {}\n";
    const struct driver_request request = {.variant_count = 1};
    build_in(NULL, request, driver);
    const char *pinned = build.elf_path;
    build_in(EDITED_TREE({WORMHOLE_LLK "llk_lib/llk_pack.h", .old = "#pragma once", .new = "#error"}), request, driver);
    ck_assert_str_eq(build.elf_path, pinned);
    build_in(EDITED_TREE({WORMHOLE_LLK "common/inc/ckernel.h", .old = "#pragma once", .new = "#pragma once\n#error"}),
             request, driver);
    assert_statuses("X");
}
END_TEST

START_TEST(the_memory_map_is_read_from_the_tree)
{
    static const uint32_t l1_kib[CHIP_COUNT] = {1464, 1536, 4096};
    struct builder *builder = open_builder(NULL);
    struct chip_facts facts;
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        ck_assert(builder_facts(builder, chip, &facts, &error));
        ck_assert_uint_eq(facts.l1_end, l1_kib[chip] << 10);
        ck_assert(facts.l1_start > 0 && facts.l1_start < facts.l1_end / 8);
    }
    const char *map = "tt_metal/hw/inc/internal/tt-1xx/wormhole/dev_mem_map.h";
    builder = open_builder(EDITED_TREE({map, "#define MEM_L1_SIZE", "1464", "1000"}));
    ck_assert(builder_facts(builder, CHIP_WORMHOLE, &facts, &error));
    ck_assert_uint_eq(facts.l1_end, 1000 << 10);
    builder = open_builder(EDITED_TREE({map, "#define MEM_L1_SIZE", "1464", "oops"}));
    ck_assert(!builder_facts(builder, CHIP_WORMHOLE, &facts, &error));
    ck_assert_holds(error.place, "dev_mem_map.h:");
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, variants_that_share_a_refused_instantiation_are_found_together);
    tcase_add_test(tests, a_refusal_in_a_class_or_in_dead_code_still_counts);
    tcase_add_test(tests, other_errors_break_only_their_own_variants);
    tcase_add_test(tests, a_constant_that_the_tree_lacks_breaks_one_variant);
    tcase_add_test(tests, a_header_that_does_not_compile_breaks_every_variant);
    tcase_add_loop_test(tests, each_mode_traps_in_its_own_way_and_traps_stay_apart, ASSERTS_OFF, ASSERTS_WATCHER + 1);
    tcase_add_loop_test(tests, both_layers_are_on_every_chips_include_path, 0, CHIP_COUNT);
    tcase_add_test(tests, an_edit_rebuilds_only_what_includes_it);
    tcase_add_test(tests, the_memory_map_is_read_from_the_tree);
}
