#include <string.h>

#include "base/yaml.h"
#include "tests/support/suite.h"

static struct arena arena;
static struct error error;

static const struct node *parse(const char *text)
{
    const struct node *root;
    return yaml_parse("case.yaml", text, strlen(text), &arena, &root, &error) ? root : NULL;
}

static const char *const spellings[] = {
    "llkfuzz: 1\nsize: 32\n",
    "\xEF\xBB\xBFllkfuzz: 1\r\n# a comment\r\nsize: 32 # another\r\n",
    "{\"llkfuzz\": 1,\n\t\"size\": \"32\"}",
    "---\nllkfuzz: '1'\nsize: 0x20\n---\n",
    "llkfuzz: 1\nbase: &base {size: 32}\n<<: *base",
};

START_TEST(files_as_people_save_them_read_the_same)
{
    const struct node *root = parse(spellings[_i]);
    uint32_t size;
    ck_assert_msg(root, "%s", error.cause);
    ck_assert(node_check_version(root, 1, &error));
    ck_assert(node_number(node_get(root, "size"), &size, &error));
    ck_assert_uint_eq(size, 32);
}
END_TEST

static const struct {
    const char *text, *place, *cause;
} mistakes[] = {
    {"", "case.yaml", "empty"},
    {"a: 1\nb: 2\na: 3\n", "case.yaml:3", "also given on line 1"},
    {"a: 1\nb: [1, 2\n", "case.yaml:3", "from line 2"},
    {"a: 1\nb: \xFF\n", "case.yaml:2", "UTF-8"},
    {"a: *nowhere\n", "case.yaml:1", "no anchor"},
    {"a: 1\n---\nb: 2\n", "case.yaml:3", "second YAML document"},
};

START_TEST(a_mistake_is_told_with_its_line)
{
    ck_assert_ptr_null(parse(mistakes[_i].text));
    ck_assert_str_eq(error.place, mistakes[_i].place);
    ck_assert_ptr_nonnull(strstr(error.cause, mistakes[_i].cause));
    ck_assert_str_ne(error.remedy, "");
}
END_TEST

START_TEST(deep_nesting_and_alias_bombs_are_refused)
{
    char deep[200] = {0};
    memset(deep, '[', sizeof deep - 1);
    ck_assert_ptr_null(parse(deep));
    ck_assert_ptr_nonnull(strstr(error.cause, "nested deeper"));

    struct text bomb = {0};
    text_add(&bomb, "a0: &a0 [x, x]\n");
    for (int i = 1; i < 40; i++) {
        text_add(&bomb, "a%d: &a%d [*a%d, *a%d]\n", i, i, i - 1, i - 1);
    }
    ck_assert_ptr_null(parse(text_string(&bomb)));
    ck_assert_ptr_nonnull(strstr(error.cause, "limit"));
    text_free(&bomb);
}
END_TEST

START_TEST(an_unknown_key_gets_its_line_and_the_nearest)
{
    static const char *const keys[] = {"llkfuzz", "kernels", "buffers", NULL};
    ck_assert(node_check_keys(parse("llkfuzz: 1\nkernels: []\n"), keys, &error));
    ck_assert(!node_check_keys(parse("llkfuzz: 1\nkernals: []\n"), keys, &error));
    ck_assert_str_eq(error.place, "case.yaml:2");
    ck_assert_str_eq(error.remedy, "did you mean 'kernels'?");
}
END_TEST

START_TEST(a_later_version_and_a_number_too_large_are_refused)
{
    uint32_t value;
    ck_assert(!node_check_version(parse("llkfuzz: 2"), 1, &error));
    ck_assert(yaml_parse_number("4294967295", &value));
    ck_assert(!yaml_parse_number("4294967296", &value));
    ck_assert(!yaml_parse_number("-1", &value));
}
END_TEST

START_TEST(any_text_is_written_so_that_it_reads_back)
{
    static const char *const texts[] = {"plain", "a: b # c", "\"x\"\\", "[1, 2]", "- x", "two\nlines", " edge "};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        struct text text = {0};
        text_add(&text, "key: ");
        yaml_add_scalar(&text, texts[i]);
        ck_assert_str_eq(node_get(parse(text_string(&text)), "key")->scalar, texts[i]);
        text_free(&text);
    }
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, files_as_people_save_them_read_the_same, 0, COUNT_OF(spellings));
    tcase_add_loop_test(tests, a_mistake_is_told_with_its_line, 0, COUNT_OF(mistakes));
    tcase_add_test(tests, deep_nesting_and_alias_bombs_are_refused);
    tcase_add_test(tests, an_unknown_key_gets_its_line_and_the_nearest);
    tcase_add_test(tests, a_later_version_and_a_number_too_large_are_refused);
    tcase_add_test(tests, any_text_is_written_so_that_it_reads_back);
}
