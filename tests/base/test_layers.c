/* The folders' dependencies, as docs/architecture.md gives them. */
#include <fts.h>
#include <string.h>

#include "base/data.h"
#include "base/files.h"
#include "tests/support/suite.h"

#define ARCH_TABLES                                                                                                    \
    "arch/formats.h", "arch/hardware_rules.h", "arch/noc/grid.h", "arch/tensix/chip.h", "arch/tensix/codes.h"

/* What each folder may include, besides itself and base/. */
static const struct layer {
    const char *folder, *allowed[8];
} layers[] = {
    {"base/"},
    {"arch/"},
    {"generators/", {ARCH_TABLES}},
    {"oracles/", {ARCH_TABLES, "generators/"}},
    {"reports/", {"oracles/finding.h"}},
    {"harness/", {"arch/", "generators/", "oracles/", "reports/"}},
};

static bool may_include(const struct layer *layer, const char *header)
{
    bool allowed = text_starts_with(header, layer->folder) || text_starts_with(header, "base/");
    for (size_t i = 0; layer->allowed[i]; i++) {
        allowed = allowed || text_starts_with(header, layer->allowed[i]);
    }
    return allowed;
}

static void check_source(const struct layer *layer, const char *name, const char *source, struct text *complaints)
{
    for (const char *at = source; (at = strstr(at, "#include \""));) {
        at += strlen("#include \"");
        if (!may_include(layer, at)) {
            text_add(complaints, "\n%s includes %.*s", name, (int)strcspn(at, "\""), at);
        }
    }
}

START_TEST(an_include_against_the_direction_is_noticed)
{
    struct text complaints = {0};
    check_source(&layers[3], "oracle", "#include \"arch/formats.h\"\n#include \"arch/compute.h\"\n", &complaints);
    ck_assert_str_eq(text_string(&complaints), "\noracle includes arch/compute.h");
    text_free(&complaints);
}
END_TEST

START_TEST(each_folder_includes_only_what_it_may)
{
    struct text root = {0}, source = {0}, complaints = {0};
    struct error error;
    size_t files = 0;
    text_add(&root, "%s/%s", data_folder(), layers[_i].folder);
    FTS *walk = fts_open((char *[]){root.bytes, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    for (FTSENT *entry; (entry = fts_read(walk));) {
        const char *name = entry->fts_name;
        /* Guest code includes the tree's headers. */
        if (entry->fts_info == FTS_D && (strcmp(name, "kernels") == 0 || strcmp(name, "guest") == 0)) {
            fts_set(walk, entry, FTS_SKIP);
        } else if (entry->fts_info == FTS_F && (text_ends_with(name, ".c") || text_ends_with(name, ".h"))) {
            ck_assert(file_read(entry->fts_path, 1 << 20, &source, &error));
            check_source(&layers[_i], entry->fts_path + strlen(data_folder()) + 1, text_string(&source), &complaints);
            files++;
        }
    }
    fts_close(walk);
    ck_assert_msg(files > 0 && !complaints.size, "%.3000s", text_string(&complaints));
    text_free(&root);
    text_free(&source);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_test(tests, an_include_against_the_direction_is_noticed);
    tcase_add_loop_test(tests, each_folder_includes_only_what_it_may, 0, COUNT_OF(layers));
}
