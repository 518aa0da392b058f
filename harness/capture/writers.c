#include "harness/capture/writers.h"

/* A block has one writer's number, or else MIXED and the place of a list with one for each byte. */
enum { BLOCK_BYTES = 256 };
#define MIXED 0x80000000U

uint32_t writers_add(struct writers *writers, struct writer writer)
{
    arrput(writers->kernels, writer);
    return WRITER_FIRST_KERNEL + (uint32_t)arrlenu(writers->kernels) - 1;
}

static uint32_t piece_size(struct noc_span span, uint32_t done)
{
    const uint32_t room = BLOCK_BYTES - (span.address + done) % BLOCK_BYTES;
    return span.size - done < room ? span.size - done : room;
}

static uint64_t key_of(uint32_t memory, uint32_t address)
{
    return noc_word_at(memory, address - address % BLOCK_BYTES);
}

static uint32_t block_at(const struct writers *writers, uint64_t key)
{
    const uint32_t block = index_map_get(&writers->blocks, key);
    return block == INDEX_NONE ? WRITER_NOBODY : block;
}

static void fill(uint32_t *numbers, uint32_t count, uint32_t number)
{
    for (uint32_t i = 0; i < count; i++) {
        numbers[i] = number;
    }
}

void writers_note(struct writers *writers, struct noc_span span, uint32_t number)
{
    for (uint32_t done = 0; done < span.size; done += piece_size(span, done)) {
        const uint64_t key = key_of(span.memory, span.address + done);
        uint32_t block = block_at(writers, key);
        if (!(block & MIXED) && (block == number || piece_size(span, done) == BLOCK_BYTES)) {
            index_map_put(&writers->blocks, key, number);
            continue;
        }
        if (!(block & MIXED)) {
            arrput(writers->mixed, memory_new(BLOCK_BYTES, sizeof(uint32_t)));
            fill(arrlast(writers->mixed), BLOCK_BYTES, block);
            block = MIXED | ((uint32_t)arrlenu(writers->mixed) - 1);
            index_map_put(&writers->blocks, key, block);
        }
        fill(writers->mixed[block & ~MIXED] + (span.address + done) % BLOCK_BYTES, piece_size(span, done), number);
    }
}

void writers_find(const struct writers *writers, struct noc_span span, uint32_t *numbers)
{
    for (uint32_t done = 0; done < span.size; done += piece_size(span, done)) {
        const uint32_t block = block_at(writers, key_of(span.memory, span.address + done));
        for (uint32_t i = done, end = done + piece_size(span, done); i < end; i++) {
            numbers[i] = block & MIXED ? writers->mixed[block & ~MIXED][(span.address + i) % BLOCK_BYTES] : block;
        }
    }
}

uint32_t writers_run(const struct writers *writers, struct noc_span span, uint32_t *number)
{
    writers_find(writers, (struct noc_span){span.memory, span.address, 1}, number);
    for (uint32_t done = 0; done < span.size; done += piece_size(span, done)) {
        const uint32_t block = block_at(writers, key_of(span.memory, span.address + done));
        for (uint32_t i = done; block != *number && i < done + piece_size(span, done); i++) {
            if (!(block & MIXED) || writers->mixed[block & ~MIXED][(span.address + i) % BLOCK_BYTES] != *number) {
                return i;
            }
        }
    }
    return span.size;
}

void writers_free(struct writers *writers)
{
    for (size_t i = 0; i < arrlenu(writers->mixed); i++) {
        free(writers->mixed[i]);
    }
    arrfree(writers->mixed);
    arrfree(writers->kernels);
    index_map_free(&writers->blocks);
}
