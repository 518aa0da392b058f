#include "harness/capture/regions.h"

#include <string.h>

#define BINDINGS "kernel_bindings_generated.h"
#define SCRATCHPAD "constexpr ScratchpadBindingToken "

static const char *bindings_of(const struct kernel_recipe *recipe)
{
    for (size_t i = 0; i < arrlenu(recipe->job.files); i++) {
        if (strcmp(recipe->job.files[i].name, BINDINGS) == 0) {
            return recipe->job.files[i].contents;
        }
    }
    return "";
}

/* One region has all the workers on which a scratchpad of that name lies at that address. */
static void add_scratchpad(struct noc_setup *setup, const char *name, struct noc_span span)
{
    struct setup_region *region = setup->regions;
    while (region < setup->regions + arrlen(setup->regions) &&
           !(region->kind == REGION_SCRATCHPAD && region->address == span.address && region->size == span.size &&
             strcmp(region->name, name) == 0)) {
        region++;
    }
    if (region == setup->regions + arrlen(setup->regions)) {
        arrput(setup->regions, ((struct setup_region){REGION_SCRATCHPAD, name, false, span.address, span.size}));
        region = &arrlast(setup->regions);
    }
    core_set_add(&region->cores, span.memory);
}

/* tt-metal writes each as NAME{the common argument that has its address, its size}. */
static void add_scratchpads(struct noc_setup *setup, const struct journal_core *core, const char *bindings,
                            struct storage *memory)
{
    for (const char *at = bindings; (at = strstr(at, SCRATCHPAD));) {
        at += strlen(SCRATCHPAD);
        const int length = (int)strcspn(at, "{(;\n");
        char *rest = NULL;
        const uint64_t address =
            core->common_args + 4 * (uint64_t)(uint32_t)strtoul(at + length + (at[length] != '\0'), &rest, 10);
        const uint32_t size = (uint32_t)strtoul(rest + strspn(rest, "uU, "), NULL, 10);
        if (size > 0 && address < setup->facts.l1_end) {
            add_scratchpad(setup, arena_format(&setup->arena, "scratchpad '%.*s'", length, at),
                           (struct noc_span){core->worker,
                                             storage_word(memory, noc_word_at(core->worker, (uint32_t)address)), size});
        }
    }
}

static void add_buffer(struct noc_setup *setup, const struct host_launch *launch, const struct host_buffer *buffer)
{
    const uint32_t input = host_position(launch->inputs, buffer), output = host_position(launch->outputs, buffer);
    const char *name = output != INDEX_NONE  ? arena_format(&setup->arena, "output tensor %u", output)
                       : input != INDEX_NONE ? arena_format(&setup->arena, "input tensor %u", input)
                       : !buffer->type       ? "a buffer"
                       : launch->operation   ? "another tensor"
                                             : "a tensor";
    const bool is_dealt = buffer->in_dram && !buffer->is_sharded;
    arrput(setup->regions, ((struct setup_region){
                               REGION_TENSOR, name, buffer->in_dram, buffer->address, buffer->bank_bytes,
                               .pages = is_dealt ? (uint32_t)buffer->page_count : 0, .page_stride = buffer->page_stride,
                               .buffer = buffer, .is_input = input != INDEX_NONE, .is_output = output != INDEX_NONE}));
}

void regions_add(struct capture_launch *launch, const struct journal_core *cores, struct kernel_image *const *images,
                 size_t count, struct contents *contents)
{
    const struct host *host = &contents->host;
    for (size_t i = 0; i < count; i++) {
        add_scratchpads(&launch->setup, &cores[i], bindings_of(images[i]->recipe), &contents->memory);
    }
    launch->setup.lacks_tensors = !host->is_current;
    for (size_t i = 0; host->is_current && i < arrlenu(host->buffers); i++) {
        add_buffer(&launch->setup, &host->launch, &host->buffers[i].buffer);
    }
}
