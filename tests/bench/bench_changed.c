/* How long `conform --changed` takes, with every check and core, after an edit to one op's header. The cache holds the
 * unedited tree's images, and each edit is one that it has never seen. */
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/files.h"
#include "base/process.h"
#include "harness/session/session.h"
#include "harness/source/source.h"
#include "tests/bench/mutants/copy.h"

enum { TARGET_SECONDS = 30 };

/* The ops with the most variants, and one with few. With no function, the edit lies outside any. */
static const struct edit {
    enum chip chip;
    const char *header, *function;
} edits[] = {
    {CHIP_WORMHOLE, "llk_math_matmul.h", "_llk_math_matmul_init_"},
    {CHIP_WORMHOLE, "llk_math_eltwise_binary.h", NULL},
    {CHIP_WORMHOLE, "llk_unpack_tilize.h", "_llk_unpack_tilize_init_"},
    {CHIP_BLACKHOLE, "llk_math_reduce.h", "_llk_math_reduce_"},
    {CHIP_BLACKHOLE, "llk_pack_rows.h", NULL},
    {CHIP_QUASAR, "llk_math_matmul.h", "_llk_math_matmul_init_"},
};

static bool conform(const char *tree, const char *base, const char *out, struct error *error)
{
    const char *const argv[] = {LLKFUZZ_PROGRAM,           "conform", "--tree", tree, "--out", out,
                                base ? "--changed" : NULL, base,      NULL};
    struct text output = {0};
    int status;
    const bool ok = process_run(&(struct process_request){argv}, &output, &status, error) &&
                    ((status == 0 && strstr(text_string(&output), " cases in ")) ||
                     error_fail(error, tree, NULL, "nothing passed: %s", text_string(&output)));
    text_free(&output);
    return ok;
}

static bool make_mutant(const struct tree *tree, const struct edit *edit, struct arena *arena, struct mutant *mutant,
                        struct error *error)
{
    struct source source;
    const long long unique = (long long)time(NULL);
    *mutant =
        (struct mutant){.file = arena_format(arena, "%s/llk_lib/%s", tree_llk_folder(tree, edit->chip), edit->header)};
    if (!source_read(arena_format(arena, "%s/%s", tree_root(tree), mutant->file), &source, error)) {
        return false;
    }
    struct definition_span *spans = source_definitions(&source);
    mutant->start = source.text.size - 1;
    mutant->after = arena_format(arena, edit->function ? " (void)%lld;" : "\nconstexpr auto edited = %lld;\n", unique);
    for (size_t i = 0; edit->function && i < arrlenu(spans); i++) {
        if (text_starts_with(spans[i].name, arena_format(arena, "%s(", edit->function))) {
            mutant->start = (size_t)(spans[i].body + 1 - source.code);
        }
    }
    arrfree(spans);
    source_free(&source);
    return true;
}

int main(void)
{
    struct arena arena = {0};
    struct error error = {0};
    const char *out = LLKFUZZ_BUILD_DIR "/changed/out";
    struct tree *tree = tree_open(&(struct tree_request){.release = TREE_PINNED_RELEASE}, &error);
    struct tree_copy copy = {tree ? tree_root(tree) : NULL, LLKFUZZ_BUILD_DIR "/changed/tree"};
    bool ok = tree && conform(copy.root, NULL, out, &error), met = true;
    for (const struct edit *edit = edits; ok && edit < edits + COUNT_OF(edits); edit++) {
        struct mutant mutant;
        ok = make_mutant(tree, edit, &arena, &mutant, &error) && tree_copy_edit(&copy, &mutant, &error);
        const double start = session_clock();
        if (ok && (ok = conform(copy.folder, copy.root, out, &error))) {
            const double seconds = session_clock() - start;
            printf("changed, %-9s %-25s %-24s %5.1f s (target under %d)\n", chip_name(edit->chip), edit->header,
                   edit->function ? edit->function : "outside any function", seconds, TARGET_SECONDS);
            met = met && seconds < TARGET_SECONDS;
        }
    }
    if (!ok) {
        fprintf(stderr, "%s: %s\n", error.place, error.cause);
    }
    folder_remove(LLKFUZZ_BUILD_DIR "/changed");
    arena_free(&arena);
    return ok && met ? 0 : 1;
}
