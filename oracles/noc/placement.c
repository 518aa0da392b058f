#include "oracles/noc/placement.h"

uint32_t placement_shard(const struct program_sharding *sharding, uint32_t page, uint32_t *within)
{
    uint32_t shard = 0, pages_below = program_volume(sharding->shape, sharding->rank);
    *within = 0;
    for (uint32_t axis = 0; axis < sharding->rank; axis++) {
        const uint32_t side = sharding->shard_shape[axis];
        pages_below /= sharding->shape[axis];
        const uint32_t at = page / pages_below;
        page -= at * pages_below;
        shard = shard * program_shards_along(sharding, axis) + at / side;
        *within = *within * side + at % side;
    }
    return shard;
}

/* An L1 bank is a worker. */
static struct noc_span in_bank(const struct noc_grid *grid, const struct program_buffer *buffer, uint32_t bank,
                               uint32_t pages_before)
{
    const uint32_t address = buffer->address + pages_before * buffer->page_stride;
    if (!buffer->in_dram) {
        return (struct noc_span){bank, address};
    }
    return (struct noc_span){NOC_FIRST_DRAM + (uint32_t)grid->dram_banks[bank].channel,
                             grid->dram_banks[bank].offset + address};
}

static struct noc_span in_shard(const struct noc_grid *grid, const struct program_buffer *buffer, uint32_t shard,
                                uint32_t within)
{
    const struct program_sharding *sharding = &buffer->sharding;
    const uint32_t each = program_shard_count(sharding) / sharding->bank_count;
    const uint32_t bank = sharding->contiguous ? shard / each : shard % sharding->bank_count;
    const uint32_t shards_before = sharding->contiguous ? shard % each : shard / sharding->bank_count;
    return in_bank(grid, buffer, sharding->banks[bank],
                   shards_before * program_volume(sharding->shard_shape, sharding->rank) + within);
}

static struct noc_span start_of(const struct noc_grid *grid, const struct program_place *place)
{
    const struct program_buffer *buffer = place->buffer;
    if (place->kind == PLACE_ON_CORE) {
        return (struct noc_span){place->index, place->address};
    }
    if (buffer->sharding.rank > 0) {
        uint32_t shard = place->index, within = 0;
        if (place->kind == PLACE_IN_PAGE) {
            shard = placement_shard(&buffer->sharding, place->index, &within);
        }
        return in_shard(grid, buffer, shard, within);
    }
    const uint32_t banks = noc_bank_count(grid, buffer->in_dram), bank = place->index % banks;
    return in_bank(grid, buffer, buffer->in_dram ? bank : noc_l1_bank_worker(grid, bank), place->index / banks);
}

struct noc_span placement_span(const struct noc_grid *grid, const struct program_place *place, uint32_t bytes)
{
    const struct noc_span start = start_of(grid, place);
    return (struct noc_span){start.memory, start.address + place->offset, bytes};
}

/* Whether a shard's page, counted with its padding, lies within the buffer's shape. */
static bool is_in_shape(const struct program_sharding *sharding, uint32_t shard, uint32_t within)
{
    bool is_inside = true;
    for (uint32_t axis = sharding->rank; axis-- > 0;) {
        const uint32_t side = sharding->shard_shape[axis], along = program_shards_along(sharding, axis);
        is_inside &= shard % along * side + within % side < sharding->shape[axis];
        shard /= along;
        within /= side;
    }
    return is_inside;
}

void placement_find_padding(const struct noc_grid *grid, const struct program_buffer *buffer, struct noc_span span,
                            bool *padding)
{
    const struct program_sharding *sharding = &buffer->sharding;
    const uint32_t start = (buffer->in_dram ? span.address % grid->dram_bank_bytes : span.address) - buffer->address;
    for (uint32_t i = 0; i < span.size; i++) {
        padding[i] |= (buffer->pages > 0 ? (start + i) % buffer->page_stride : start + i) >= buffer->bytes_given;
    }
    const uint32_t shard_bytes = program_volume(sharding->shard_shape, sharding->rank) * buffer->page_stride;
    for (uint32_t shard = 0; sharding->rank > 0 && shard < program_shard_count(sharding); shard++) {
        const struct noc_span whole = {in_shard(grid, buffer, shard, 0).memory,
                                       in_shard(grid, buffer, shard, 0).address, shard_bytes};
        for (uint32_t i = 0; i < span.size && noc_spans_overlap(whole, span); i++) {
            const uint32_t offset = span.address + i - whole.address;
            padding[i] |= offset < shard_bytes && !is_in_shape(sharding, shard, offset / buffer->page_stride);
        }
    }
}
