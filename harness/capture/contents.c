#include "harness/capture/contents.h"

#include <xxhash.h>

#include "base/marks.h"

enum { HASHED_PIECE_BYTES = 1 << 16 };

struct noting {
    struct contents *contents;
    uint32_t launch;
    const struct noc_trial *trial;
    struct kernel_image *const *images;
    struct index_map numbers; /* of the writers, by core and site */
    uint64_t *written;
};

void contents_free(struct contents *contents)
{
    host_free(&contents->host);
    noc_storage_free(&contents->memory);
    writers_free(&contents->writers);
    arrfree(contents->read.bytes);
    arrfree(contents->read.marks);
    arrfree(contents->read.writers);
    arrfree(contents->read.padding);
}

void contents_write(struct contents *contents, struct noc_span span, const void *bytes)
{
    noc_storage_write(&contents->memory, span, bytes);
    writers_note(&contents->writers, span, WRITER_HOST);
}

const struct contents_read *contents_read(struct contents *contents, struct noc_span span)
{
    struct contents_read *read = &contents->read;
    const size_t room = (size_t)span.size + 1; /* so that none is NULL */
    arrsetlen(read->bytes, room);
    arrsetlen(read->marks, room);
    arrsetlen(read->writers, room);
    arrsetlen(read->padding, room);
    noc_storage_read(&contents->memory, span, read->bytes);
    noc_storage_marks(&contents->memory, span, read->marks);
    writers_find(&contents->writers, span, read->writers);
    host_find_padding(&contents->host, span, read->padding);
    uint32_t newest = WRITER_NOBODY;
    uint8_t all = 0;
    for (uint32_t i = 0; i < span.size; i++) {
        read->marks[i] |= read->writers[i] == WRITER_NOBODY ? MARK_UNWRITTEN : 0;
        all |= read->padding[i] ? 0 : read->marks[i];
        newest = read->writers[i] > newest ? read->writers[i] : newest;
    }
    read->element_marks = all;
    read->launch = newest >= WRITER_FIRST_KERNEL ? writers_kernel(&contents->writers, newest)->launch : 0;
    return read;
}

static void note_write(void *context, struct noc_span span, uint32_t index)
{
    struct noting *noting = context;
    const struct host *host = &noting->contents->host;
    const struct noc_trace *trace = &noting->trial->machine.fabric.trace;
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
    const struct host_buffer *buffer = host_buffer_at(host, span.memory, span.address);
    if (buffer && host_position(host->launch.inputs, buffer) != INDEX_NONE &&
        host_position(noting->written, buffer) == INDEX_NONE) {
        arrput(noting->written, host_key(buffer->in_dram, buffer->address));
    }
}

uint64_t *contents_note_writers(struct contents *contents, uint32_t number, const struct noc_trial *trial,
                                struct kernel_image *const *images)
{
    struct noting noting = {contents, number, trial, images};
    for (size_t i = 0; i < arrlenu(contents->host.launch.outputs); i++) {
        arrput(noting.written, contents->host.launch.outputs[i]);
    }
    noc_races_each_write(&trial->races, note_write, &noting);
    index_map_free(&noting.numbers);
    return noting.written;
}

static uint64_t hash_run(struct contents *contents, const struct buffer_run *run, uint32_t size)
{
    uint64_t sum = 0;
    for (uint32_t done = 0, piece; done < size; done += piece) {
        piece = size - done < HASHED_PIECE_BYTES ? size - done : HASHED_PIECE_BYTES;
        const struct contents_read *read =
            contents_read(contents, (struct noc_span){run->memory, run->address + done, piece});
        for (uint32_t i = 0; i < piece; i++) {
            read->bytes[i] = read->marks[i] || read->padding[i] ? 0 : read->bytes[i];
        }
        sum += XXH3_64bits_withSeed(read->bytes, piece, noc_word_at(run->memory, run->address + done));
    }
    return sum;
}

uint64_t contents_hash(struct contents *contents, const uint64_t *keys)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < arrlenu(keys); i++) {
        const struct host_buffer *buffer = host_buffer_with(&contents->host, keys[i]);
        for (size_t run = 0; buffer && run < buffer->run_count; run++) {
            sum += hash_run(contents, &buffer->runs[run], buffer->runs[run].count * buffer->page_stride);
        }
    }
    return sum;
}
