/* Reads how a buffer is sharded, and writes the words that tt-metal's host gives TensorAccessorArgs. */
#include "generators/program/reader.h"

enum { CONTIGUOUS_SHIFT = 31, BANK_X_SHIFT = 8, BANK_BITS = 16 };

static bool read_shapes(struct reader *reader, const struct node *node, struct program_sharding *sharding)
{
    const struct node *shape, *shard_shape;
    size_t rank;
    if (!node_require(node, "shape", &shape, reader->error) ||
        !node_require(node, "shard_shape", &shard_shape, reader->error) ||
        !reader_length(reader, shape, PROGRAM_RANK_MAX, &rank)) {
        return false;
    }
    if (rank == 0 || node_length(shard_shape) != rank) {
        return node_fail(shard_shape, reader->error, "give both as lists of pages, such as [5, 7] and [2, 3]",
                         "shape and shard_shape must have the same number of sides");
    }
    uint64_t padded = 1;
    for (sharding->rank = 0; sharding->rank < rank; sharding->rank++) {
        const uint32_t axis = sharding->rank;
        if (!reader_number(reader, node_at(shape, axis), 1, INT32_MAX, &sharding->shape[axis]) ||
            !reader_number(reader, node_at(shard_shape, axis), 1, INT32_MAX, &sharding->shard_shape[axis])) {
            return false;
        }
        padded *= (uint64_t)program_shards_along(sharding, axis) * sharding->shard_shape[axis];
        if (padded > INT32_MAX) {
            return node_fail(shape, reader->error, "make it smaller", "the shards have more than %d pages", INT32_MAX);
        }
    }
    return true;
}

static bool add_bank(struct reader *reader, const struct node *node, struct program_sharding *sharding, uint32_t bank)
{
    for (uint32_t i = 0; i < sharding->bank_count; i++) {
        if (sharding->banks[i] == bank) {
            return node_fail(node, reader->error, "name each once", "a bank of a sharded buffer is named twice");
        }
    }
    sharding->banks[sharding->bank_count++] = (uint8_t)bank;
    return true;
}

/* DRAM's are numbers. L1's are boxes, each taken row by row. */
static bool read_banks(struct reader *reader, const struct node *node, bool in_dram, struct program_sharding *sharding)
{
    const struct node *banks, *other = node_get(node, in_dram ? "cores" : "banks");
    size_t count = 0;
    if (other != NULL) {
        return node_fail(other, reader->error, "give `cores` for L1, and `banks` for DRAM", "%s has no %s",
                         in_dram ? "DRAM" : "L1", other->key);
    }
    bool ok = node_require(node, in_dram ? "banks" : "cores", &banks, reader->error) &&
              reader_length(reader, banks, PROGRAM_BOXES_MAX, &count);
    for (size_t i = 0; ok && i < count; i++) {
        const struct node *item = node_at(banks, i);
        struct core_set cores = {0};
        uint32_t bank = 0;
        ok = in_dram ? reader_number(reader, item, 0, reader->program->grid->dram_bank_count - 1, &bank) &&
                           add_bank(reader, item, sharding, bank)
                     : reader_box(reader, item, &cores);
        for (uint32_t worker = 0; ok && worker < NOC_WORKERS_MAX; worker++) {
            ok = !core_set_has(&cores, worker) || add_bank(reader, item, sharding, worker);
        }
    }
    return ok && (sharding->bank_count > 0 ||
                  node_fail(banks, reader->error, "give it at least one", "a sharded buffer has no %s", banks->key));
}

bool reader_sharding(struct reader *reader, const struct node *node, bool in_dram, struct program_sharding *sharding)
{
    static const char *const distributions[] = {"round_robin", "contiguous"};
    const struct node *distribution = node_get(node, "distribution");
    uint32_t contiguous = 0;
    if (!read_shapes(reader, node, sharding) || !read_banks(reader, node, in_dram, sharding) ||
        !reader_choice(reader, distribution, distributions, COUNT_OF(distributions), &contiguous)) {
        return false;
    }
    sharding->contiguous = contiguous;
    return !contiguous || program_shard_count(sharding) % sharding->bank_count == 0 ||
           node_fail(distribution, reader->error, "change the shapes or the banks, or use round_robin",
                     "%u shards cannot be shared evenly among %u banks", program_shard_count(sharding),
                     sharding->bank_count);
}

static void add_words(const uint32_t *words, uint32_t count, uint32_t **list)
{
    for (uint32_t i = 0; i < count; i++) {
        arrput(*list, words[i]);
    }
}

/* Two to a word. A DRAM bank's number stands where a worker's x does. */
static void add_banks(const struct noc_grid *grid, const struct program_buffer *buffer, uint32_t **list)
{
    for (uint32_t i = 0; i < buffer->sharding.bank_count; i++) {
        const uint32_t bank = buffer->sharding.banks[i];
        const struct noc_xy at =
            buffer->in_dram ? (struct noc_xy){bank, 0} : noc_worker_virtual(grid, noc_worker_logical(grid, bank));
        if (i % 2 == 0) {
            arrput(*list, 0);
        }
        arrlast(*list) |= (at.x << BANK_X_SHIFT | at.y) << i % 2 * BANK_BITS;
    }
}

void program_accessor_args(const struct noc_grid *grid, const struct program_buffer *buffer, unsigned late,
                           uint32_t **compile_args, uint32_t **common_args)
{
    const struct program_sharding *sharding = &buffer->sharding;
    const uint32_t config = late | (buffer->in_dram ? ACCESSOR_IN_DRAM : 0) | (sharding->rank ? ACCESSOR_SHARDED : 0);
    const uint32_t banks = sharding->bank_count | (uint32_t)sharding->contiguous << CONTIGUOUS_SHIFT;
    add_words(&config, 1, compile_args);
    add_words(&buffer->page_stride, 1, late & ACCESSOR_LATE_PAGE_SIZE ? common_args : compile_args);
    if (sharding->rank > 0) {
        add_words(&sharding->rank, 1, late & ACCESSOR_LATE_RANK ? common_args : compile_args);
        add_words(&banks, 1, late & ACCESSOR_LATE_BANK_COUNT ? common_args : compile_args);
        add_words(sharding->shape, sharding->rank, late & ACCESSOR_LATE_SHAPE ? common_args : compile_args);
        add_words(sharding->shard_shape, sharding->rank, late & ACCESSOR_LATE_SHARD_SHAPE ? common_args : compile_args);
        add_banks(grid, buffer, late & ACCESSOR_LATE_BANKS ? common_args : compile_args);
    }
}
