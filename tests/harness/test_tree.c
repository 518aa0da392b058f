#include "base/memory.h"
#include "harness/toolchain/probes.h"
#include "harness/tree/tree.h"
#include "tests/support/command.h"
#include "tests/support/mock.h"

#define LIB "tt_metal/tt-llk/tt_llk_wormhole_b0/llk_lib/"

static struct error error;
static struct arena arena;

static struct tree *open_folder(const char *folder, const char *below)
{
    return tree_open(&(struct tree_request){arena_format(&arena, "%s%s", folder, below)}, &error);
}

START_TEST(a_package_opens_from_itself_from_above_and_from_tt_metal)
{
    const char *site = mock_folder(), *root = mock_tree(site, "ttnn");
    mock_file(site, "ttnn-0.79.2.dist-info/METADATA", "");
    struct tree *tree = open_folder(site, (const char *[]){"/ttnn", "/ttnn/", "", "/ttnn/tt_metal"}[_i]);
    ck_assert_msg(tree, "%s", error.cause);
    ck_assert_str_eq(strrchr(tree_root(tree), '/'), strrchr(root, '/'));
    ck_assert_str_eq(tree_release(tree), "0.79.2");
    ck_assert_str_eq(tree_llk_folder(tree, CHIP_WORMHOLE), "tt_metal/tt-llk/tt_llk_wormhole_b0");
    ck_assert_ptr_null(tree_llk_folder(tree, CHIP_QUASAR));
    tree_free(tree);
}
END_TEST

START_TEST(a_copy_does_not_take_the_release_of_its_neighbour)
{
    const char *site = mock_folder();
    mock_file(site, "ttnn-0.79.2.dist-info/METADATA", "");
    struct tree *tree = open_folder(mock_tree(site, "copy"), "");
    ck_assert_str_eq(tree_release(tree), "unknown");
    tree_free(tree);
}
END_TEST

START_TEST(the_older_layout_opens_once_its_submodule_is_there)
{
    const char *root = mock_folder();
    mock_file(root, "tt_metal/hw/ckernels/blackhole/metal/llk_api/a.h", "");
    ck_assert_ptr_null(open_folder(root, ""));
    ck_assert_holds(error.remedy, "git submodule update");

    mock_file(root, "tt_metal/third_party/tt_llk/tt_llk_blackhole/llk_lib/a.h", "");
    struct tree *tree = open_folder(root, "");
    ck_assert_str_eq(tree_llk_folder(tree, CHIP_BLACKHOLE), "tt_metal/third_party/tt_llk/tt_llk_blackhole");
    ck_assert_str_eq(tree_api_folder(tree, CHIP_BLACKHOLE), "tt_metal/hw/ckernels/blackhole/metal");
    tree_free(tree);
}
END_TEST

START_TEST(what_is_no_tree_is_refused_with_the_reason)
{
    static const char *const cases[][2] = {{"", "no tt_metal/hw"}, {"/file", "is a file"}, {"/absent", "No such"}};
    const char *folder = mock_folder();
    mock_file(folder, "file", "");
    ck_assert_ptr_null(open_folder(folder, cases[_i][0]));
    ck_assert_holds(error.place, folder);
    ck_assert_holds(error.cause, cases[_i][1]);
    ck_assert_holds(error.remedy, "holds tt_metal/");
}
END_TEST

START_TEST(tt_metal_home_serves_only_when_no_tree_is_named)
{
    setenv("TT_METAL_HOME", mock_folder(), 1);
    ck_assert_ptr_null(tree_open(&(struct tree_request){0}, &error));
    ck_assert_holds(error.place, "TT_METAL_HOME=");
    ck_assert_holds(error.remedy, "or unset it");

    setenv("TT_METAL_HOME", mock_tree(mock_folder(), "home"), 1);
    struct tree *home = tree_open(&(struct tree_request){0}, &error);
    struct tree *named = open_folder(mock_tree(mock_folder(), "named"), "");
    ck_assert(text_ends_with(tree_root(home), "/home"));
    ck_assert(text_ends_with(tree_root(named), "/named"));
    tree_free(home);
    tree_free(named);
}
END_TEST

START_TEST(a_tree_and_a_release_together_are_refused)
{
    ck_assert_ptr_null(tree_open(&(struct tree_request){mock_tree(mock_folder(), "t"), "0.80.0"}, &error));
    ck_assert_holds(error.cause, "--tree and --release");
}
END_TEST

static struct tree *open_library(void)
{
    const char *root = mock_tree(mock_folder(), "t");
    mock_file(root, LIB "a.h",
              "/* void commented(int x) {}\n\n */\n"
              "void declared(int x);\n"
              "namespace n {\n"
              "template <bool wide = false,\n"
              "          int rows>\n"
              "inline __attribute__((always_inline)) void _copy_(const Shape &shape, int count = limit) {\n"
              "    if (called(count)) { int local; }\n"
              "}\n"
              "inline auto _copy_(int faces) -> int { return 0; }\n"
              "}\n");
    return open_folder(root, "");
}

START_TEST(a_function_is_found_where_it_is_first_defined)
{
    struct tree *tree = open_library();
    struct place place;
    ck_assert(tree_find_function(tree, CHIP_WORMHOLE, "_copy_", &place));
    ck_assert_str_eq(place.file, LIB "a.h");
    ck_assert_uint_eq(place.line, 8);
    static const char *const others[] = {"commented", "declared", "called", "if", "_copy", "__attribute__"};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        ck_assert_msg(!tree_find_function(tree, CHIP_WORMHOLE, others[i], &place), "%s", others[i]);
    }
    ck_assert(!tree_find_function(tree, CHIP_BLACKHOLE, "_copy_", &place));
    tree_free(tree);
}
END_TEST

START_TEST(a_parameter_is_a_declared_name_of_any_overload)
{
    static const struct {
        const char *name;
        bool declared;
    } words[] = {{"wide", true},   {"rows", true},   {"shape", true},  {"count", true}, {"faces", true},
                 {"limit", false}, {"false", false}, {"Shape", false}, {"ount", false}, {"local", false}};
    struct tree *tree = open_library();
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        ck_assert_msg(tree_has_function(tree, CHIP_WORMHOLE, "_copy_", words[i].name) == words[i].declared, "%s",
                      words[i].name);
    }
    tree_free(tree);
}
END_TEST

START_TEST(only_the_probes_that_hold_are_defined)
{
    const char *folder = mock_folder();
    mock_file(folder, "shared/b.h", "#include \"../driver.cpp\"\n#if TREE_HAS___copy___WITH__rows\n");
    const char *driver = mock_file(folder, "driver.cpp",
                                   "#include \"shared/b.h\"\n#if TREE_HAS___copy_ && TREE_HAS___copy_\n"
                                   "#if TREE_HAS__absent || TREE_HAS___copy___WITH__columns\n");
    struct tree *tree = open_library();
    struct text definitions = {0};
    probes_define(tree, CHIP_WORMHOLE, driver, &definitions);
    ck_assert_str_eq(text_string(&definitions), "#define TREE_HAS___copy_ 1\n#define TREE_HAS___copy___WITH__rows 1\n");
    text_free(&definitions);
    tree_free(tree);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, a_package_opens_from_itself_from_above_and_from_tt_metal, 0, 4);
    tcase_add_test(tests, a_copy_does_not_take_the_release_of_its_neighbour);
    tcase_add_test(tests, the_older_layout_opens_once_its_submodule_is_there);
    tcase_add_loop_test(tests, what_is_no_tree_is_refused_with_the_reason, 0, 3);
    tcase_add_test(tests, tt_metal_home_serves_only_when_no_tree_is_named);
    tcase_add_test(tests, a_tree_and_a_release_together_are_refused);
    tcase_add_test(tests, a_function_is_found_where_it_is_first_defined);
    tcase_add_test(tests, a_parameter_is_a_declared_name_of_any_overload);
    tcase_add_test(tests, only_the_probes_that_hold_are_defined);
}
