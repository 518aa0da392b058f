#include "harness/checks/edits/trial_compile.h"

#include <string.h>

#include "base/files.h"
#include "harness/program/kernels.h"
#include "harness/toolchain/diagnostics.h"

#define BASE_COPY "base_version.h"
#define COMPUTE_API                                                                                                    \
    "#if __has_include(\"api/compute/compute_kernel_api.h\")\n#include \"api/compute/compute_kernel_api.h\"\n#endif\n"

enum { STAND_IN_ARGS = 128, SOURCE_BYTES_MAX = 16 << 20 };

struct attempt {
    const struct session *session;
    const char *file;
    enum chip chip;
    enum processor processor;
    struct arena *arena;
};

static bool is_for_compute(const char *file, const char *contents)
{
    return strstr(file, "compute") || strstr(file, "/ckernels/") || strstr(file, "llk") ||
           strstr(contents, "api/compute/") || strstr(contents, "compute_kernel_api");
}

static bool is_within(const struct diagnostic *diagnostic, const char *name)
{
    bool is_within = text_ends_with(diagnostic->place.file, name);
    for (size_t i = 0; i < arrlenu(diagnostic->callers); i++) {
        is_within |= text_ends_with(diagnostic->callers[i].file, name);
    }
    return is_within;
}

/* Compiles the file or, in its place, `base`. `*errors` is for diagnostics_free. */
static bool compile(const struct attempt *attempt, const char *base, struct diagnostic **errors, struct error *error)
{
    const struct tree *tree = attempt->session->tree;
    uint32_t ones[STAND_IN_ARGS];
    for (size_t i = 0; i < COUNT_OF(ones); i++) {
        ones[i] = 1;
    }
    struct program_kernel kernel = {&(struct node){.file = attempt->file},
                                    SOURCE_IN_TREE,
                                    attempt->file,
                                    attempt->processor,
                                    .compute.math_fidelity = "HiFi4",
                                    .compile_args = {ones, COUNT_OF(ones)}};
    const struct program program = {noc_grid(attempt->chip), .kernels = &kernel, .kernel_count = 1};
    struct kernel_recipe recipe = kernel_recipe(&program, &kernel, tree, attempt->arena);
    bool ok = kernel_prepare(&recipe, tree, ASSERTS_LIGHTWEIGHT, attempt->arena, error);
    if (ok) {
        /* The last generated file is the one that includes the kernel. */
        arrlast(recipe.job.files).contents =
            arena_format(attempt->arena, "%s#include \"%s\"\n", processor_computes(kernel.processor) ? COMPUTE_API : "",
                         base ? BASE_COPY : recipe.include);
        arrput(recipe.job.files, ((struct compile_file){BASE_COPY, base ? base : ""}));
        ok = kernel_build(attempt->session->builder, tree, &recipe, attempt->arena, error);
    }
    *errors = ok && !recipe.elf_path ? diagnostics_parse(recipe.messages, attempt->arena) : NULL;
    compile_job_free(&recipe.job);
    return ok;
}

/* An error at the end of a file is placed at whatever follows it, so one elsewhere counts too. */
static const struct diagnostic *first_new(const struct diagnostic *now, const struct diagnostic *before,
                                          const char *file)
{
    const struct diagnostic *elsewhere = NULL;
    for (const struct diagnostic *one = now; one < now + arrlenu(now); one++) {
        bool is_old = strstr(one->words, "kernel_main") != NULL;
        for (const struct diagnostic *old = before; old < before + arrlenu(before); old++) {
            is_old |= strcmp(old->words, one->words) == 0 && is_within(old, BASE_COPY) == is_within(one, file);
        }
        if (!is_old && is_within(one, file)) {
            return one;
        }
        elsewhere = elsewhere || is_old ? elsewhere : one;
    }
    return elsewhere;
}

static bool try_on(const struct attempt *attempt, const char **words, struct error *error)
{
    struct diagnostic *now = NULL, *before = NULL;
    struct text base = {0};
    bool ok = compile(attempt, NULL, &now, error);
    if (ok && first_new(now, NULL, attempt->file)) {
        const bool is_old = changes_read_base(&attempt->session->changes, attempt->file, &base);
        ok = compile(attempt, is_old ? text_string(&base) : "", &before, error);
    }
    const struct diagnostic *found = ok ? first_new(now, before, attempt->file) : NULL;
    if (found) {
        const char *name = found->place.file;
        const char *in_tree = compile_tree_file(name, attempt->arena);
        *words = arena_format(attempt->arena, "%s:%u: %s", in_tree ? in_tree : name, found->place.line, found->words);
    }
    diagnostics_free(now);
    diagnostics_free(before);
    text_free(&base);
    return ok;
}

bool trial_compile(const struct session *session, const char *file, enum chip chip, struct arena *arena,
                   const char **words, struct error *error)
{
    struct text contents = {0};
    struct attempt attempt = {session, file, chip, .arena = arena};
    bool ok =
        file_read(arena_format(arena, "%s/%s", tree_root(session->tree), file), SOURCE_BYTES_MAX, &contents, error);
    const bool computes = is_for_compute(file, text_string(&contents));
    const enum processor first = computes ? PROCESSOR_UNPACK : chip == CHIP_QUASAR ? PROCESSOR_DM2 : PROCESSOR_BRISC;
    *words = NULL;
    for (attempt.processor = first; ok && !*words && attempt.processor <= (computes ? PROCESSOR_PACK : first);
         attempt.processor++) {
        ok = try_on(&attempt, words, error);
    }
    text_free(&contents);
    return ok;
}
