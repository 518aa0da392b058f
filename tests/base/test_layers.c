/* The folders' dependencies. The two tables in docs/architecture.md are their one source. */
#include <fts.h>
#include <string.h>
#include <unistd.h>

#include "base/data.h"
#include "base/files.h"
#include "tests/support/suite.h"

/* A row of the table. The lists are stb_ds arrays of folders and files. */
struct layer {
    const char **own, **allowed;
    bool is_tables, takes_tables;
    bool is_free; /* it has no host code, or may include all */
};

static struct arena arena;
static struct layer *layers;
/* The second table: the folders under arch/ and harness/, each with the number of its row. */
static struct ranked {
    const char *folder;
    size_t rank;
} * ranks;

static const char *read_file(const char *name)
{
    struct text text = {0};
    ck_assert_msg(file_read(arena_format(&arena, "%s/%s", data_folder(), name), 1 << 20, &text, &(struct error){0}),
                  "%s", name);
    const char *contents = arena_string(&arena, text_string(&text));
    text_free(&text);
    return contents;
}

/* What a cell has between backticks. */
static const char **paths_in(const char *cell)
{
    const char **paths = NULL;
    char *rest = arena_string(&arena, cell);
    while (strsep(&rest, "`") && rest) {
        const char *path = strsep(&rest, "`");
        arrput(paths, path);
    }
    return paths;
}

static struct layer read_row(char *row)
{
    const char *own = strsep(&row, "|"), *job = strsep(&row, "|"), *allowed = strsep(&row, "|");
    ck_assert_msg(allowed != NULL, "%s has too few cells", own);
    return (struct layer){paths_in(own), paths_in(allowed), text_starts_with(job, " The tables"),
                          strstr(allowed, "the tables") != NULL,
                          strcmp(allowed, " ") == 0 || strcmp(allowed, " all ") == 0};
}

static void read_ranks(void)
{
    char *rest = strstr(read_file("docs/architecture.md"), "| folder | holds |\n");
    ck_assert_ptr_nonnull(rest);
    size_t rank = 0;
    for (char *line; (line = strsep(&rest, "\n")) && *line++ == '|'; rank++) {
        const char **folders = paths_in(strsep(&line, "|"));
        for (size_t i = 0; i < arrlenu(folders); i++) {
            arrput(ranks, ((struct ranked){folders[i], rank}));
        }
        arrfree(folders);
    }
}

static void read_table(void)
{
    read_ranks();
    char *rest = strstr(read_file("docs/architecture.md"), "| may include |\n");
    ck_assert_ptr_nonnull(rest);
    for (char *line; (line = strsep(&rest, "\n")) && *line == '|';) {
        if (text_starts_with(line, "| `")) {
            arrput(layers, read_row(line + 1));
        }
    }
}

static void free_table(void)
{
    for (size_t i = 0; i < arrlenu(layers); i++) {
        arrfree(layers[i].own);
        arrfree(layers[i].allowed);
    }
    arrfree(layers);
    arrfree(ranks);
    arena_free(&arena);
}

/* The length of the longest of the paths that is `name` or holds it; 0 if none does. */
static size_t match(const char **paths, const char *name)
{
    size_t longest = 0;
    for (size_t i = 0; i < arrlenu(paths); i++) {
        longest = text_starts_with(name, paths[i]) && strlen(paths[i]) > longest ? strlen(paths[i]) : longest;
    }
    return longest;
}

/* NULL if the name is in no folder of the table. */
static const struct layer *layer_of(const char *name)
{
    const struct layer *best = NULL;
    for (size_t i = 0; i < arrlenu(layers); i++) {
        best = match(layers[i].own, name) > (best ? match(best->own, name) : 0) ? &layers[i] : best;
    }
    return best;
}

/* The entry of the folder that the file is directly in; NULL if it has none. */
static const struct ranked *rank_of(const char *name)
{
    for (size_t i = 0; i < arrlenu(ranks); i++) {
        if (text_starts_with(name, ranks[i].folder) && !strchr(name + strlen(ranks[i].folder), '/')) {
            return &ranks[i];
        }
    }
    return NULL;
}

/* A folder that the second table leaves out can include nothing. */
static bool keeps_rank(const char *name, const char *header)
{
    const struct ranked *own = rank_of(name), *theirs = rank_of(header);
    if (!text_starts_with(name, "arch/") && !text_starts_with(name, "harness/")) {
        return true;
    }
    if (strncmp(name, header, strcspn(name, "/") + 1) != 0 || text_starts_with(header, "harness/guest/")) {
        return own != NULL;
    }
    return own != NULL && theirs != NULL && (theirs == own || theirs->rank < own->rank);
}

static bool may_include(const char *name, const char *header)
{
    const struct layer *layer = layer_of(name), *theirs = layer_of(header);
    return theirs && !strstr(header, "..") && keeps_rank(name, header) &&
           (match(layer->own, header) || match(layer->allowed, header) || (layer->takes_tables && theirs->is_tables));
}

/* A line for each include that the table does not allow. Angle brackets pass only for what is none of ours. */
static const char *complaints_about(const char *name, const char *source)
{
    const char *complaints = "";
    for (const char *at = source; (at = strstr(at, "\n#include "));) {
        at += strlen("\n#include ");
        const char *header = arena_format(&arena, "%.*s", (int)strcspn(at + 1, "\">\n"), at + 1);
        if ((*at == '"' || layer_of(header)) && !may_include(name, header)) {
            complaints = arena_format(&arena, "%s\n%s includes %s", complaints, name, header);
        }
    }
    return complaints;
}

static const struct {
    const char *file, *include;
    bool allowed;
} includes[] = {
    {"base/a.c", "\"arch/tables/formats.h\"", false},
    {"arch/a.c", "\"oracles/finding.h\"", false},
    {"arch/a.c", "\"arch/tables/formats.h\"", true},
    {"arch/tables/formats.h", "\"arch/system.h\"", false},
    {"generators/a.c", "\"arch/system.h\"", false},
    {"generators/a.c", "\"oracles/finding.h\"", false},
    {"oracles/a.c", "\"arch/noc/grid.h\"", true},
    {"oracles/a.c", "\"arch/system.h\"", false},
    {"oracles/a.c", "<arch/system.h>", false},
    {"oracles/a.c", "\"base/../arch/system.h\"", false},
    {"oracles/a.c", "<string.h>", true},
    {"reports/a.c", "\"oracles/finding.h\"", true},
    {"reports/a.c", "\"harness/session/session.h\"", false},
    {"harness/cli/a.c", "\"tests/support/suite.h\"", false},
    {"harness/cli/a.c", "\"unlisted/a.h\"", false},
    {"arch/tile/a.c", "\"arch/noc/network.h\"", true},
    {"arch/noc/a.c", "\"arch/tile/core.h\"", false},
    {"arch/tile/a.c", "\"arch/system.h\"", false},
    {"arch/wormhole/a.c", "\"arch/quasar/quasar.h\"", false},
    {"harness/cli/a.c", "\"harness/checks/checks.h\"", true},
    {"harness/checks/asserts/a.c", "\"harness/checks/checks.h\"", false},
    {"harness/unlisted/a.c", "\"base/text.h\"", false},
};

START_TEST(an_include_against_the_table_is_noticed)
{
    const char *source = arena_format(&arena, "\n#include %s\n", includes[_i].include);
    ck_assert_msg(!*complaints_about(includes[_i].file, source) == includes[_i].allowed, "%s, %s", includes[_i].file,
                  includes[_i].include);
}
END_TEST

static void check_path(const char *path, struct text *complaints)
{
    size_t files = 0;
    FTS *walk = fts_open((char *[]){arena_format(&arena, "%s/%s", data_folder(), path), NULL},
                         FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    for (FTSENT *entry; (entry = fts_read(walk));) {
        const char *name = entry->fts_path + strlen(data_folder()) + 1;
        /* Guest code includes the tree's headers. */
        if (strcmp(name, "generators/kernels") == 0 || strcmp(name, "harness/guest") == 0) {
            fts_set(walk, entry, FTS_SKIP);
        } else if (entry->fts_info == FTS_F && (text_ends_with(name, ".c") || text_ends_with(name, ".h"))) {
            text_add(complaints, "%s", complaints_about(name, arena_format(&arena, "\n%s", read_file(name))));
            files++;
        }
    }
    fts_close(walk);
    ck_assert_msg(files > 0, "the table names %s, which has no source", path);
}

START_TEST(each_folder_includes_only_what_it_may)
{
    struct text complaints = {0};
    for (size_t i = 0; i < arrlenu(layers); i++) {
        for (size_t j = 0; !layers[i].is_free && j < arrlenu(layers[i].own); j++) {
            check_path(layers[i].own[j], &complaints);
        }
    }
    ck_assert_msg(!complaints.size, "%.3000s", text_string(&complaints));
    text_free(&complaints);
}
END_TEST

/* It names the files of the source between backticks, by their whole paths. */
START_TEST(every_path_that_the_page_names_exists)
{
    const char **paths = paths_in(read_file("docs/architecture.md"));
    size_t checked = 0;
    for (size_t i = 0; i < arrlenu(paths); i++) {
        if (layer_of(paths[i]) && !strpbrk(paths[i], "< \n")) {
            ck_assert_msg(access(arena_format(&arena, "%s/%s", data_folder(), paths[i]), F_OK) == 0, "%s", paths[i]);
            checked++;
        }
    }
    ck_assert_uint_gt(checked, arrlenu(ranks));
    arrfree(paths);
}
END_TEST

START_TEST(every_folder_of_the_library_is_held_to_a_row)
{
    const char *globs = strstr(read_file("CMakeLists.txt"), "LIBRARY_SOURCES CONFIGURE_DEPENDS");
    ck_assert_ptr_nonnull(globs);
    char *rest = arena_format(&arena, "%.*s", (int)strcspn(globs, ")"), globs);
    size_t folders = 0;
    for (const char *word; (word = strsep(&rest, " \n"));) {
        folders += strchr(word, '/') != NULL;
        ck_assert_msg(!strchr(word, '/') || (layer_of(word) && !layer_of(word)->is_free), "%s", word);
    }
    ck_assert_uint_gt(folders, 0);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_checked_fixture(tests, read_table, free_table);
    tcase_add_loop_test(tests, an_include_against_the_table_is_noticed, 0, COUNT_OF(includes));
    tcase_add_test(tests, each_folder_includes_only_what_it_may);
    tcase_add_test(tests, every_path_that_the_page_names_exists);
    tcase_add_test(tests, every_folder_of_the_library_is_held_to_a_row);
}
