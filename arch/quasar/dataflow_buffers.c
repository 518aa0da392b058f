/* N-Q-7: the tile counters, which hold the credits of the dataflow buffers. What a register shows is a word of its own
 * that pushes and pops add to, so that a wait on it is proved like one on a semaphore. */
#include "arch/quasar/overlay.h"

static uint32_t place_of(const struct core *core, uint32_t at)
{
    (void)core;
    const uint32_t offset = at % DATAFLOW_BUFFER_BYTES;
    return offset >= TILES_RESET && offset <= TILES_POPPED && offset % 4 == 0
               ? NOC_STREAM(at / DATAFLOW_BUFFER_BYTES) + offset
               : INDEX_NONE;
}

static bool peek(struct core *core, uint32_t at, uint32_t *value)
{
    return place_of(core, at) != INDEX_NONE && bus_peek_stored(core, place_of(core, at), value);
}

static enum bus_reply load(struct core *core, uint32_t at, uint32_t size_bytes, uint32_t *value)
{
    return place_of(core, at) != INDEX_NONE ? bus_load_stored(core, place_of(core, at), size_bytes, value)
                                            : bus_unknown_register(core, false);
}

static void change(struct core *core, noc_word word, bool adds, uint32_t operand)
{
    core->updates[core->update_count++] = (struct noc_update){word, adds, operand};
}

static enum bus_reply store_word(struct core *core, uint32_t place, uint32_t value)
{
    struct storage *storage = core->shared->storage;
    const uint32_t offset = place % DATAFLOW_BUFFER_BYTES;
    const noc_word counter = noc_word_at(core->worker, place - offset);
    const uint32_t capacity = storage_word(storage, counter + TILES_CAPACITY);
    const struct noc_span span = {core->worker, place, 4};
    core->update_count = 0;
    if (offset == TILES_HELD || offset == TILES_FREE) {
        const bool pushes = offset == TILES_HELD;
        const noc_word falls = counter + (pushes ? TILES_FREE : TILES_HELD);
        if (!core_must_stop(core) && value > storage_word(storage, falls)) {
            return bus_fault(core, (struct fault){FAULT_WILD, "N-Q-7",
                                                  pushes ? "a push can take a dataflow buffer past its capacity"
                                                         : "a pop can take more than a dataflow buffer holds",
                                                  .span = span, .other = INDEX_NONE});
        }
        change(core, counter + offset, true, value);
        change(core, falls, true, -value);
        change(core, counter + (pushes ? TILES_PUSHED : TILES_POPPED), true, value);
    } else if (offset == TILES_CAPACITY) {
        change(core, counter + TILES_CAPACITY, false, value);
        change(core, counter + TILES_FREE, true, value - capacity);
    } else if (offset == TILES_RESET && value == 1) {
        change(core, counter + TILES_HELD, false, 0);
        change(core, counter + TILES_FREE, false, capacity);
        change(core, counter + TILES_PUSHED, false, 0);
        change(core, counter + TILES_POPPED, false, 0);
    } else {
        return bus_gap(core, "a store to this register of a tile counter", place);
    }
    return bus_make_updates(core, span);
}

static enum bus_reply store(struct core *core, uint32_t at, uint32_t size_bytes, uint64_t value)
{
    (void)size_bytes;
    return place_of(core, at) != INDEX_NONE ? store_word(core, place_of(core, at), (uint32_t)value)
                                            : bus_unknown_register(core, true);
}

const struct device dataflow_buffer_device = {load, store, peek, place_of};
