#include "harness/capture/owned.h"

#include <string.h>

#include "base/unknown_flags.h"
#include "harness/program/extents.h"

enum { ARGS_BYTES_MAX = 16384, CHUNK_BYTES = 4096 };

struct mapping {
    struct capture_launch *launch;
    struct noc_setup *setup;
    struct contents *contents;
    const struct noc_grid *grid;
    struct index_map given; /* the arguments' values, once they are needed */
};

/* How many of the span's first bytes the host wrote for this launch. */
static uint32_t bytes_set(const struct contents *contents, struct noc_span span)
{
    uint32_t writer;
    const uint32_t size = writers_run(&contents->recent, span, &writer);
    return writer == WRITER_HOST ? size : 0;
}

/* The host does not say how many there are. They end where it stopped writing, or where something else begins. */
static void count_args(struct mapping *mapping)
{
    struct map_core *cores = mapping->setup->map.cores;
    for (size_t first = 0, end = 0; first < arrlenu(cores); first = end) {
        while (end < arrlenu(cores) && cores[end].worker == cores[first].worker) {
            end++;
        }
        for (size_t i = 2 * first; i < 2 * end; i++) {
            struct noc_span *args = &cores[i / 2].args[i % 2];
            args->size =
                cores[first].semaphores - args->address <= ARGS_BYTES_MAX ? cores[first].semaphores - args->address : 0;
            for (size_t j = 2 * first; j < 2 * end; j++) {
                const uint32_t distance = cores[j / 2].args[j % 2].address - args->address;
                args->size = distance > 0 && distance < args->size ? distance : args->size;
            }
            args->size = bytes_set(mapping->contents, *args);
        }
    }
}

static bool has_number(const char *text, const char *number)
{
    for (const char *at = text; (at = strstr(at, number)) != NULL; at++) {
        if ((at == text || !strchr("0123456789", at[-1])) && strspn(at, "0123456789") == strlen(number)) {
            return true;
        }
    }
    return false;
}

/* Whether any kernel has the address among its arguments, those of compile time included. */
static bool is_given(struct mapping *mapping, uint32_t address)
{
    const struct map_core *cores = mapping->setup->map.cores;
    for (size_t i = mapping->given.count > 0 ? 2 * arrlenu(cores) : 0; i < 2 * arrlenu(cores); i++) {
        const struct noc_span args = cores[i / 2].args[i % 2];
        for (uint32_t at = 0; at < args.size; at += 4) {
            index_map_put(&mapping->given,
                          storage_word(&mapping->contents->memory, noc_word_at(args.memory, args.address + at)), 0);
        }
    }
    char number[sizeof "4294967295"];
    snprintf(number, sizeof number, "%u", address);
    bool found = index_map_get(&mapping->given, address) != INDEX_NONE;
    for (size_t kernel = 0; kernel < mapping->launch->program.kernel_count; kernel++) {
        const struct compile_job *job = &mapping->launch->images[kernel]->recipe->job;
        for (size_t i = 0; !found && i < arrlenu(job->flags) + arrlenu(job->files); i++) {
            found = has_number(i < arrlenu(job->flags) ? job->flags[i] : job->files[i - arrlenu(job->flags)].contents,
                               number);
        }
    }
    return found;
}

static struct noc_span in_bank(const struct noc_grid *grid, bool in_dram, uint32_t bank, uint32_t address,
                               uint32_t size)
{
    return in_dram ? (struct noc_span){NOC_FIRST_DRAM + (uint32_t)grid->dram_banks[bank].channel,
                                       grid->dram_banks[bank].offset + address, size}
                   : (struct noc_span){bank, address, size};
}

static uint32_t bank_count(const struct noc_grid *grid, bool in_dram)
{
    return in_dram ? grid->dram_bank_count : grid->workers.x * grid->workers.y;
}

/* The bytes that are a buffer's own, as an stb_ds array. */
static struct noc_span *spans_of(const struct noc_grid *grid, const struct host_buffer *buffer)
{
    struct noc_span *spans = NULL;
    for (uint32_t bank = 0; buffer->run_count == 0 && bank < bank_count(grid, buffer->in_dram); bank++) {
        arrput(spans, in_bank(grid, buffer->in_dram, bank, buffer->address, buffer->bank_bytes));
    }
    for (const struct buffer_run *run = buffer->runs; run < buffer->runs + buffer->run_count; run++) {
        if (buffer->in_dram || !buffer->is_sharded) {
            arrput(spans, ((struct noc_span){run->memory, run->address, run->count * buffer->page_stride}));
        } else if (run == buffer->runs || run[-1].memory != run->memory) {
            arrput(spans, ((struct noc_span){run->memory, buffer->address, buffer->bank_bytes}));
        }
    }
    return spans;
}

static void add_buffer(struct mapping *mapping, const struct host_buffer *buffer, enum extent_kind kind,
                       uint32_t region)
{
    struct noc_span *spans = spans_of(mapping->grid, buffer);
    for (size_t i = 0; i < arrlenu(spans); i++) {
        memory_map_add(&mapping->setup->map, spans[i].memory,
                       (struct extent){spans[i].address, spans[i].size, kind, region});
    }
    arrfree(spans);
}

/* An operation may keep tables and semaphores of its own, which are neither its inputs nor its outputs. But the address
 * of an earlier op's tensor is a stale argument, unless the script has passed that tensor again. */
static void add_tensors(struct mapping *mapping)
{
    const struct host *host = &mapping->contents->host;
    const struct host_entry *entry = host->buffers;
    for (uint32_t i = 0; i < arrlenu(mapping->setup->regions); i++) {
        const struct setup_region *region = &mapping->setup->regions[i];
        if (region->kind != REGION_TENSOR) {
            continue;
        }
        const bool is_passed = host_position(host->launch.arguments, region->buffer) != INDEX_NONE;
        if (region->is_output || region->is_input) {
            add_buffer(mapping, region->buffer, region->is_output ? EXTENT_OUTPUT : EXTENT_INPUT, i);
        } else if (!host->launch.operation ||
                   ((is_passed || entry->is_ops_own || !entry->was_operand) && is_given(mapping, region->address))) {
            add_buffer(mapping, region->buffer, EXTENT_PLAIN, i);
        }
        entry++;
    }
}

/* What the buffer's pages would take of each bank of that memory. */
static uint32_t bank_bytes_in(const struct noc_grid *grid, const struct host_buffer *buffer, bool in_dram)
{
    const uint32_t banks = noc_bank_count(grid, in_dram);
    return in_dram == buffer->in_dram || buffer->page_count == 0
               ? buffer->bank_bytes
               : (uint32_t)((buffer->page_count + banks - 1) / banks) *
                     noc_page_stride(grid, in_dram, buffer->page_bytes);
}

/* An op that moves a tensor frees it first, so that its output may take its place. The two have the same pages. */
static void add_freed_inputs(struct mapping *mapping)
{
    const struct host *host = &mapping->contents->host;
    const struct host_buffer *output =
        arrlenu(host->launch.outputs) > 0 ? host_find(host, host->launch.outputs[0]) : NULL;
    for (size_t i = 0; output != NULL && i < arrlenu(host->launch.inputs); i++) {
        const uint64_t key = host->launch.inputs[i];
        if (host_find(host, key) == NULL) {
            add_buffer(mapping,
                       &(struct host_buffer){key >> 32, (uint32_t)key, bank_bytes_in(host->grid, output, key >> 32)},
                       EXTENT_PLAIN, INDEX_NONE);
        }
    }
}

/* All of DRAM, and of L1 what lies above the program's own part. */
static void add_unchecked(struct mapping *mapping)
{
    struct noc_setup *setup = mapping->setup;
    uint32_t start = setup->facts.l1_start;
    for (size_t i = 0; i < arrlenu(setup->cores); i++) {
        start = setup->cores[i].launch.cbs > start ? setup->cores[i].launch.cbs : start;
    }
    for (uint32_t memory = 0; memory < MAP_MEMORIES; memory++) {
        const struct extent all = {0, UINT32_MAX, EXTENT_UNCHECKED, INDEX_NONE};
        const struct extent above = {start, setup->facts.l1_end - start, EXTENT_UNCHECKED, INDEX_NONE};
        arrput(setup->map.extents[memory], memory < NOC_FIRST_DRAM ? above : all);
    }
}

/* True too if that is not known. */
static bool lies_on_tensor(const struct contents *contents, struct noc_span span)
{
    const struct host *host = &contents->host;
    bool found = !host->is_current || host_buffer_at(host, span.memory, span.address) != NULL;
    for (size_t i = 0; i < arrlenu(host->launch.inputs); i++) {
        found |= host->launch.inputs[i] == host_key(false, span.address);
    }
    return found;
}

static void add_on_cores(struct mapping *mapping, uint32_t index)
{
    const struct setup_region *region = &mapping->setup->regions[index];
    const uint32_t size = (region->size + NOC_L1_ALIGNMENT - 1) / NOC_L1_ALIGNMENT * NOC_L1_ALIGNMENT;
    const enum extent_kind kind = region->kind == REGION_CB           ? EXTENT_CB
                                  : region->kind == REGION_SCRATCHPAD ? EXTENT_SCRATCHPAD
                                                                      : EXTENT_PLAIN;
    for (uint32_t worker = 0; worker < NOC_WORKERS_MAX; worker++) {
        if (core_set_has(&region->cores, worker) &&
            (region->kind != REGION_SEMAPHORE ||
             bytes_set(mapping->contents, (struct noc_span){worker, region->address, 1}) > 0)) {
            memory_map_add(&mapping->setup->map, worker, (struct extent){region->address, size, kind, index});
        }
    }
}

void owned_map(struct capture_launch *launch, struct contents *contents)
{
    struct noc_setup *setup = &launch->setup;
    struct mapping mapping = {launch, setup, contents, launch->program.grid};
    extents_begin(setup, &launch->program, launch->images);
    count_args(&mapping);
    add_tensors(&mapping);
    for (uint32_t i = 0; i < arrlenu(setup->regions); i++) {
        add_on_cores(&mapping, i);
    }
    for (uint32_t worker = 0; worker < NOC_WORKERS_MAX; worker++) {
        for (struct map_cb *cb = setup->map.cbs[worker]; cb < setup->map.cbs[worker] + arrlen(setup->map.cbs[worker]);
             cb++) {
            cb->is_on_tensor = lies_on_tensor(contents, (struct noc_span){worker, cb->address});
        }
    }
    if (setup->lacks_tensors) {
        add_unchecked(&mapping);
    } else {
        add_freed_inputs(&mapping);
    }
    setup->freed = contents->host.freed;
    setup->freed_count = arrlenu(contents->host.freed);
    index_map_free(&mapping.given);
}

/* But for what the host has just written, and what a freed input still holds. */
static void mark_fresh(struct contents *contents, const struct memory_map *map, struct noc_span span)
{
    const struct extent *extents = map->extents[span.memory];
    for (uint32_t size, writer; span.size > 0; span.address += size, span.size -= size) {
        size = writers_run(&contents->recent, span, &writer);
        for (const struct extent *old = extents; old < extents + arrlen(extents); old++) {
            const bool covers = span.address - old->address < old->size;
            const uint32_t edge = old->address + (covers ? old->size : 0) - span.address;
            if (old->region == INDEX_NONE && old->kind == EXTENT_PLAIN) {
                writer = covers ? WRITER_HOST : writer;
                size = edge < size ? edge : size;
            }
        }
        if (writer != WRITER_HOST) {
            storage_change_flags(&contents->memory, (struct noc_span){span.memory, span.address, size}, UINT8_MAX,
                                 UNKNOWN_UNWRITTEN);
        }
    }
}

/* Marks a buffer's padding as unwritten, or else takes that mark from its elements. True if a mark has changed. */
static bool mark_part(struct contents *contents, const struct host_buffer *buffer, bool of_padding)
{
    bool has_changed = false;
    struct noc_span *spans = spans_of(contents->host.grid, buffer);
    for (const struct noc_span *span = spans; span < spans + arrlen(spans); span++) {
        for (uint32_t done = 0; done < span->size; done += CHUNK_BYTES) {
            const struct noc_span chunk = {span->memory, span->address + done,
                                           span->size - done < CHUNK_BYTES ? span->size - done : CHUNK_BYTES};
            bool padding[CHUNK_BYTES] = {0};
            uint8_t flags[CHUNK_BYTES];
            if (!(storage_flags(&contents->memory, chunk, flags) & UNKNOWN_UNWRITTEN) && !of_padding) {
                continue;
            }
            buffer_find_padding(buffer, chunk, padding);
            for (uint32_t i = 0; i < chunk.size; i++) {
                const bool changes = padding[i] == of_padding && !(flags[i] & UNKNOWN_UNWRITTEN) == of_padding;
                flags[i] ^= changes ? UNKNOWN_UNWRITTEN : 0;
                has_changed |= changes;
            }
            storage_set_flags(&contents->memory, chunk, flags);
        }
    }
    arrfree(spans);
    return has_changed;
}

void owned_mark_unwritten(struct owned_record *record, const struct capture_launch *launch, struct contents *contents)
{
    const struct noc_setup *setup = &launch->setup;
    struct host *host = &contents->host;
    if (record->is_marked) {
        return;
    }
    record->is_marked = true;
    for (const struct setup_region *region = setup->regions; region < setup->regions + arrlen(setup->regions);
         region++) {
        for (uint32_t worker = 0; region->kind != REGION_SEMAPHORE && worker < NOC_WORKERS_MAX; worker++) {
            const struct noc_span span = {worker, region->address, region->size};
            if (core_set_has(&region->cores, worker) && span.size <= setup->facts.l1_end &&
                !lies_on_tensor(contents, span)) {
                storage_change_flags(&contents->memory, span, UINT8_MAX, UNKNOWN_UNWRITTEN);
            }
        }
    }
    for (struct host_entry *entry = host->buffers; host->is_current && entry < host->buffers + arrlen(host->buffers);
         entry++) {
        struct noc_span *spans = entry->is_fresh ? spans_of(host->grid, &entry->buffer) : NULL;
        for (size_t i = 0; i < arrlenu(spans); i++) {
            mark_fresh(contents, &setup->map, spans[i]);
        }
        arrfree(spans);
        /* A tile's padding has a value that ops may count on. A row's has none. */
        if (!entry->has_marked_padding && !entry->buffer.tiled && buffer_has_padding(&entry->buffer) &&
            host_position(host->launch.inputs, &entry->buffer) != INDEX_NONE) {
            mark_part(contents, &entry->buffer, true);
            entry->has_marked_padding = true;
        }
    }
}

void owned_note_trial(struct owned_record *record, const struct noc_trial *trial)
{
    const struct sanitizer *sanitizer = &trial->sanitizer;
    record->met_unchecked |= sanitizer->ownership.met_unchecked;
    record->has_unjudged_output |= sanitizer->unwritten.has_unjudged_output;
    record->has_spoilt_outputs |= record->has_unjudged_output;
    for (size_t i = 0; i < arrlenu(sanitizer->faults.list); i++) {
        const struct memory_fault *fault = &sanitizer->faults.list[i];
        *(fault->kind >= UNWRITTEN_IN_OUTPUT ? &record->has_unwritten_outputs : &record->has_spoilt_outputs) |=
            fault->use != VALUE_UNUSED;
    }
}

void owned_excuse_tensors(struct contents *contents)
{
    const struct host *host = &contents->host;
    if (!host->launch.knows_buffers || !host->launch.operation) {
        storage_clear_flags(&contents->memory, UNKNOWN_UNWRITTEN);
        return;
    }
    for (const struct host_entry *entry = host->buffers; entry < host->buffers + arrlen(host->buffers); entry++) {
        if (host_position(host->launch.outputs, &entry->buffer) != INDEX_NONE ||
            host_position(host->launch.inputs, &entry->buffer) != INDEX_NONE) {
            mark_part(contents, &entry->buffer, false);
        }
    }
}

bool owned_excuse_returned(struct contents *contents)
{
    const struct host *host = &contents->host;
    bool had_any = false;
    for (size_t i = 0; i < arrlenu(host->returned); i++) {
        const struct host_buffer *buffer = host_find(host, host->returned[i]);
        had_any |= buffer != NULL && mark_part(contents, buffer, false);
    }
    return had_any;
}
