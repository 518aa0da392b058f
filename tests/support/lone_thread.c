#include "tests/support/lone_thread.h"

#include <libgen.h>
#include <string.h>

#include "tests/support/suite.h"

void lone_thread_build(struct lone_thread *lone, const char *source)
{
    static const char *const args[LONE_THREAD_ARGS] = {"x", "y", "z"}, *const variants[] = {""};
    struct error error;
    lone->source = source;
    lone->tree = tree_open(&(struct tree_request){.release = TREE_PINNED_RELEASE}, &error);
    ck_assert_msg(lone->tree && sites_scan(lone->tree, lone->chip, &lone->sites, &error), "%s", error.cause);
    struct builder *builder = builder_new(lone->tree, NULL, &error);
    const struct driver_request request = {
        .chip = lone->chip,
        .thread = lone->thread,
        .mode = lone->mode,
        .with_variables = lone->with_variables,
        .with_sfpu = lone->with_sfpu,
        .driver = scratch_file("kernel.cpp", source),
        .definitions = "",
        .args = args,
        .arg_count = COUNT_OF(args),
        .variants = variants,
        .variant_count = COUNT_OF(variants),
    };
    struct driver_build build = {0};
    ck_assert_msg(builder && builder_build_driver(builder, &request, &build, &error), "%s", error.cause);
    ck_assert_msg(build.elf_path, "%s", build.variants[0].reason);
    lone->binary = binary_open(build.elf_path, tree_root(lone->tree), &error);
    ck_assert_msg(lone->binary, "%s", error.cause);
    binary_set_kernel_folder(lone->binary, dirname(arena_string(&build.arena, request.driver)));
    lone->program = hart_code_new(binary_image(lone->binary));
    lone->machine = compute_job_new(lone->chip);
    arena_free(&build.arena);
    builder_free(builder);
}

struct thread_outcome lone_thread_run(struct lone_thread *lone, uint32_t x, uint32_t y, uint32_t z)
{
    const uint32_t args[LONE_THREAD_ARGS] = {x, y, z};
    struct compute_launch launch = {.steps_max = 100000};
    launch.threads[lone->thread] = (struct core_program){lone->program, 0, args, LONE_THREAD_ARGS};
    struct outcome outcome;
    compute_run(lone->machine, &launch, &outcome);
    return outcome.threads[lone->thread];
}

unsigned lone_thread_line(const struct lone_thread *lone, const char *words)
{
    const char *found = strstr(lone->source, words);
    ck_assert_ptr_nonnull(found);
    unsigned line = 1;
    for (const char *at = lone->source; at < found; at++) {
        line += *at == '\n';
    }
    return line;
}

void lone_thread_free(struct lone_thread *lone)
{
    compute_job_free(lone->machine);
    hart_code_free(lone->program);
    binary_free(lone->binary);
    sites_free(&lone->sites);
    tree_free(lone->tree);
}
