#include "harness/noc/dump.h"

#include <string.h>

#include "arch/noc/coprocessor.h"
#include "harness/debug/triage.h"
#include "reports/triage.h"

/* NULL if there is none. */
static struct binary *open_with_variables(const struct namer *namer, struct builder *builder,
                                          const struct kernel_recipe *recipe)
{
    struct compile_job job = recipe->job;
    struct compile_result result;
    struct error ignored;
    job.flags = NULL;
    for (size_t i = 0; i < arrlenu(recipe->job.flags); i++) {
        arrput(job.flags, recipe->job.flags[i]);
    }
    COMPILE_ADD(job.flags, "-g2");
    const bool built = compiler_run(builder_compiler(builder), &job, namer->arena, &result, &ignored) && result.output;
    arrfree(job.flags);
    return built ? binary_open(result.output, tree_root(namer->tree), &ignored) : NULL;
}

struct quoting {
    const struct namer *namer;
    const struct kernel_recipe *recipe;
};

static const char *find_source(const void *context, const char *file)
{
    const struct quoting *quoting = context;
    return kernel_source_path(quoting->recipe, quoting->namer->tree, quoting->recipe->folder, file,
                              quoting->namer->arena);
}

const char *noc_dump(const struct namer *namer, struct builder *builder, uint32_t core)
{
    const struct noc_machine *machine = &namer->trial->machine;
    const struct setup_core *cores = namer->trial->setup->cores;
    const struct kernel_image *image = namer->images[cores[core].kernel];
    const enum processor processor = image->recipe->processor;
    const enum thread thread = processor_computes(processor) ? processor_thread(processor) : THREAD_UNPACK;
    const struct hart *hart = machine->cores[core].hart;
    struct core_snapshot snapshot = {.pc = hart->pc, .ram = hart->ram};
    struct binary *threads[THREAD_COUNT] = {0};
    memcpy(snapshot.x, hart->x, sizeof snapshot.x);
    if (processor_computes(processor)) {
        noc_coprocessor_snapshot(machine, core, &snapshot);
        for (uint32_t other = 0; other < NOC_THREADS; other++) {
            threads[other] = namer->images[cores[core - thread + other].kernel]->binary;
        }
    }
    struct sites sites = {0};
    struct binary *detailed = open_with_variables(namer, builder, image->recipe);
    struct binary *binary = detailed ? detailed : image->binary;
    const struct quoting quoting = {namer, image->recipe};
    binary_limit_sources(binary, find_source, &quoting);
    sites_scan(namer->tree, machine->facts.chip, &sites, &(struct error){0});
    struct triage triage =
        triage_collect(binary, &sites, &snapshot, machine->facts.chip, thread, threads, namer->arena);
    struct text text = {0};
    triage.core = name_core(namer, core);
    triage_format(&triage, &text);
    const char *dump = arena_string(namer->arena, text_string(&text));
    text_free(&text);
    sites_free(&sites);
    binary_limit_sources(binary, NULL, NULL);
    binary_free(detailed);
    return dump;
}
