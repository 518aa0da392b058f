#include "harness/capture/contents.h"

#include <xxhash.h>

#include "base/unknown_flags.h"

/* A part is an aligned block, cut to its buffer. So how a write is split does not matter. */
enum { PART_BYTES = 256 };

struct noting {
    struct contents *contents;
    uint32_t launch;
    const struct noc_trial *trial;
    struct kernel_image *const *images;
    struct index_map numbers; /* of the writers, by core and site */
    struct index_map seen;    /* the parts, by their first bytes */
    struct noc_span *parts;
};

void contents_free(struct contents *contents)
{
    host_free(&contents->host);
    storage_free(&contents->memory);
    writers_free(&contents->writers);
    writers_free(&contents->recent);
    arrfree(contents->read.bytes);
    arrfree(contents->read.unknown_flags);
    arrfree(contents->read.writers);
    arrfree(contents->read.padding);
}

void contents_write(struct contents *contents, struct noc_span span, const void *bytes)
{
    storage_write(&contents->memory, span, bytes);
    writers_note(&contents->writers, span, WRITER_HOST);
    writers_note(&contents->recent, span, WRITER_HOST);
    host_see_write(&contents->host, span);
}

void contents_end_launch(struct contents *contents)
{
    writers_free(&contents->recent);
    contents->recent = (struct writers){0};
    for (size_t i = 0; i < arrlenu(contents->host.buffers); i++) {
        contents->host.buffers[i].is_fresh = false;
    }
    host_end_launch(&contents->host);
}

const struct contents_read *contents_read(struct contents *contents, struct noc_span span)
{
    struct contents_read *read = &contents->read;
    const size_t room = (size_t)span.size + 1; /* so that none is NULL */
    arrsetlen(read->bytes, room);
    arrsetlen(read->unknown_flags, room);
    arrsetlen(read->writers, room);
    arrsetlen(read->padding, room);
    storage_read(&contents->memory, span, read->bytes);
    storage_flags(&contents->memory, span, read->unknown_flags);
    writers_find(&contents->writers, span, read->writers);
    host_find_padding(&contents->host, span, read->padding);
    uint32_t newest = WRITER_NOBODY;
    uint8_t all = 0;
    for (uint32_t i = 0; i < span.size; i++) {
        read->unknown_flags[i] |= read->writers[i] == WRITER_NOBODY ? UNKNOWN_UNWRITTEN : 0;
        all |= read->padding[i] ? 0 : read->unknown_flags[i];
        newest = read->writers[i] > newest ? read->writers[i] : newest;
    }
    read->element_unknown = all;
    read->launch = newest >= WRITER_FIRST_KERNEL ? writers_kernel(&contents->writers, newest)->launch : 0;
    return read;
}

static void note_part(struct noting *noting, struct noc_span span)
{
    const struct host *host = &noting->contents->host;
    const struct host_buffer *buffer = host_buffer_at(host, span.memory, span.address);
    if (!buffer || (host_position(host->launch.inputs, buffer) == INDEX_NONE &&
                    host_position(host->launch.outputs, buffer) == INDEX_NONE)) {
        return;
    }
    const uint32_t bank = buffer->in_dram ? span.address - span.address % host->grid->dram_bank_bytes : 0;
    const uint32_t block = span.address - span.address % PART_BYTES, start = bank + buffer->address;
    const uint32_t first = block > start ? block : start;
    const uint32_t left = buffer->bank_bytes - (first - start), room = PART_BYTES - first % PART_BYTES;
    if (index_map_get(&noting->seen, noc_word_at(span.memory, first)) == INDEX_NONE) {
        index_map_put(&noting->seen, noc_word_at(span.memory, first), 0);
        arrput(noting->parts, ((struct noc_span){span.memory, first, left < room ? left : room}));
    }
}

static void note_write(void *context, struct noc_span span, uint32_t index)
{
    struct noting *noting = context;
    const struct noc_trace *trace = &noting->trial->system->network.trace;
    const struct noc_event *event = &trace->events[index];
    if (span.address >= NOC_FIRST_REGISTER || event->site == INDEX_NONE) {
        return;
    }
    const uint64_t key = (uint64_t)event->site << 16 | event->core;
    if (index_map_get(&noting->numbers, key) == INDEX_NONE) {
        const struct setup_core *core = &noting->trial->setup->cores[event->core];
        const struct writer writer = {noting->launch, core->worker, noting->images[core->kernel],
                                      trace->sites[event->site]};
        index_map_put(&noting->numbers, key, writers_add(&noting->contents->writers, writer));
    }
    writers_note(&noting->contents->writers, span, index_map_get(&noting->numbers, key));
    note_part(noting, span);
}

struct noc_span *contents_note_writers(struct contents *contents, uint32_t number, const struct noc_trial *trial,
                                       struct kernel_image *const *images)
{
    struct noting noting = {contents, number, trial, images};
    noc_races_each_write(&trial->races, note_write, &noting);
    index_map_free(&noting.numbers);
    index_map_free(&noting.seen);
    return noting.parts;
}

uint64_t contents_hash(struct contents *contents, const struct noc_span *parts)
{
    uint64_t sum = 0;
    for (const struct noc_span *part = parts; part < parts + arrlen(parts); part++) {
        const struct contents_read *read = contents_read(contents, *part);
        bool has_elements = false;
        for (uint32_t i = 0; i < part->size; i++) {
            has_elements |= !read->padding[i];
            read->bytes[i] = read->unknown_flags[i] || read->padding[i] ? 0 : read->bytes[i];
        }
        sum +=
            has_elements ? XXH3_64bits_withSeed(read->bytes, part->size, noc_word_at(part->memory, part->address)) : 0;
    }
    return sum;
}
