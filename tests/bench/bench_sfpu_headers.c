/* The share of the pinned release's SFPU headers that compile with the stand-in sfpi.h, after the compute API's common
 * ones, on the math thread. Headers are tried many at a time, and a group that fails is halved: some of them cannot
 * share a file. */
#include <fts.h>
#include <stdio.h>
#include <string.h>

#include "harness/session/session.h"

enum { TARGET_PERCENT = 90 };

struct survey {
    struct session *session;
    enum chip chip;
    const char **headers; /* stb_ds array of paths in the tree */
    size_t compiled;
    struct arena arena;
};

static void find_headers(struct survey *survey, const char *folder)
{
    const char *root = tree_root(survey->session->tree);
    char *folders[] = {arena_format(&survey->arena, "%s/%s", root, folder), NULL};
    FTS *walk = fts_open(folders, FTS_LOGICAL | FTS_NOCHDIR, NULL);
    for (const FTSENT *entry; walk != NULL && (entry = fts_read(walk)) != NULL;) {
        const char *path = entry->fts_path + strlen(root) + 1;
        if (entry->fts_info == FTS_F && text_ends_with(path, ".h") && strstr(path, "sfpu") != NULL) {
            arrput(survey->headers, arena_string(&survey->arena, path));
        }
    }
    if (walk != NULL) {
        fts_close(walk);
    }
}

static int by_name(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

static bool try_group(struct survey *survey, size_t first, size_t count, struct error *error)
{
    static const char *const variants[] = {"static void stop(tour::Hidden) {}"};
    struct text text = {0};
    text_add(
        &text,
        "struct Args;\nconstexpr bool DST_ACCUM_MODE = false;\n#include \"llkfuzz/generators/kernels/tours/tour.h\"\n");
    for (size_t i = first; i < first + count; i++) {
        text_add(&text, "#include \"%s\"\n", survey->headers[i]);
    }
    const struct driver_request request = {survey->chip,
                                           THREAD_MATH,
                                           ASSERTS_LLK,
                                           .with_sfpu = true,
                                           .driver = "tours/tour.h",
                                           .definitions = text.bytes,
                                           .variants = variants,
                                           .variant_count = 1};
    struct driver_build build;
    bool ok = builder_build_driver(survey->session->builder, &request, &build, error);
    if (ok && build.elf_path != NULL) {
        survey->compiled += count;
    } else if (ok && count == 1) {
        printf("  %s: %s\n", survey->headers[first], build.variants[0].reason);
    } else if (ok) {
        ok = try_group(survey, first, count / 2, error) &&
             try_group(survey, first + count / 2, count - count / 2, error);
    }
    arena_free(&build.arena);
    text_free(&text);
    return ok;
}

int main(void)
{
    struct session session;
    struct error error = {0};
    const struct session_options options = {.release = TREE_PINNED_RELEASE, .jobs = 1};
    bool ok = session_open(&session, &options, (struct session_voice){0}, &error), met = true;
    for (enum chip chip = CHIP_WORMHOLE; ok && chip <= CHIP_BLACKHOLE; chip++) {
        struct survey survey = {&session, chip};
        find_headers(&survey, tree_llk_folder(session.tree, chip));
        find_headers(&survey, tree_api_folder(session.tree, chip));
        const size_t count = arrlenu(survey.headers);
        if (count > 0) {
            qsort(survey.headers, count, sizeof *survey.headers, by_name);
            ok = try_group(&survey, 0, count, &error);
        }
        printf("SFPU headers, %-9s %zu of %zu compile (target %d%%)\n", chip_name(chip), survey.compiled, count,
               TARGET_PERCENT);
        met = met && count > 0 && 100 * survey.compiled >= TARGET_PERCENT * count;
        arrfree(survey.headers);
        arena_free(&survey.arena);
    }
    if (!ok) {
        fprintf(stderr, "%s: %s\n", error.place, error.cause);
    }
    session_close(&session);
    return ok && met ? 0 : 1;
}
