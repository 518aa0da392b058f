#include "harness/checks/noc_sync/dump.h"

#include "harness/debug/triage_dump.h"
#include "reports/triage_dump.h"

/* NULL if there is none. */
static struct binary *open_with_variables(const struct describer *describer, struct builder *builder,
                                          const struct kernel_recipe *recipe)
{
    struct compile_job job = recipe->job;
    struct compile_result result;
    struct error ignored;
    job.needs |= 1U << NEED_VARIABLES;
    const bool built =
        compiler_run(builder_compiler(builder), &job, describer->arena, &result, &ignored) && result.output;
    return built ? binary_open(result.output, tree_root(describer->tree), &ignored) : NULL;
}

struct quoting {
    const struct describer *describer;
    const struct kernel_recipe *recipe;
};

static const char *find_source(const void *context, const char *file)
{
    const struct quoting *quoting = context;
    return kernel_source_path(quoting->recipe, quoting->describer->tree, quoting->recipe->folder, file,
                              quoting->describer->arena);
}

const char *noc_dump(const struct describer *describer, struct builder *builder, uint32_t core)
{
    const struct system *system = describer->trial->system;
    const struct setup_core *cores = describer->trial->setup->cores;
    const struct kernel_image *image = describer->images[cores[core].kernel];
    const enum processor processor = image->recipe->processor;
    const enum thread thread = processor_computes(processor) ? processor_thread(processor) : THREAD_UNPACK;
    struct core_snapshot snapshot;
    struct binary *threads[THREAD_COUNT] = {0};
    core_snapshot(&system->cores[core], &snapshot);
    if (processor_computes(processor)) {
        for (uint32_t other = 0; other < SETUP_THREADS; other++) {
            threads[other] = describer->images[cores[core - thread + other].kernel]->binary;
        }
    }
    struct sites sites = {0};
    struct binary *detailed = open_with_variables(describer, builder, image->recipe);
    struct binary *binary = detailed ? detailed : image->binary;
    const struct quoting quoting = {describer, image->recipe};
    binary_limit_sources(binary, find_source, &quoting);
    sites_scan(describer->tree, system->shared.facts.chip, &sites, &(struct error){0});
    struct triage_dump triage_dump =
        triage_dump_collect(binary, &sites, &snapshot, system->shared.facts.chip, thread, threads, describer->arena);
    struct text text = {0};
    triage_dump.core = describe_core(describer, core);
    triage_dump_format(&triage_dump, &text);
    const char *dump = arena_string(describer->arena, text_string(&text));
    text_free(&text);
    sites_free(&sites);
    binary_limit_sources(binary, NULL, NULL);
    binary_free(detailed);
    return dump;
}
