/* Quasar's tile counters, which say how full each buffer is. A RISC adds to one by storing to `posted` and takes from
 * it by storing to `acked`; loading them gives the tiles there and the space left. */
#include "arch/quasar/quasar.h"
#include "arch/tile/bus.h"

enum { REGISTER_RESET = 4, REGISTER_POSTED = 8, REGISTER_ACKED = 12, REGISTER_CAPACITY = 16 };

static void change(struct tensix *tensix, uint32_t index, enum handover_action action, uint32_t tiles)
{
    struct tile_counter *counter = &tensix->state.tile_counters[index];
    if (action == HANDOVER_GIVE) {
        tensix_undefined_if(tensix, counter->tiles + tiles > counter->capacity, "T-QSR-7",
                            "more tiles are pushed than the buffer has room for");
        counter->tiles += tiles;
    } else {
        tensix_undefined_if(tensix, tiles > counter->tiles, "T-QSR-7", "more tiles are popped than the buffer holds");
        counter->tiles -= tiles < counter->tiles ? tiles : counter->tiles;
    }
    TENSIX_EMIT(tensix, EVENT_TILE_COUNTER, .handover = {action, index, counter->tiles});
    gate_review(tensix);
}

static bool peek(struct core *core, uint32_t offset, uint32_t *value)
{
    const struct tile_counter *counter = &core->tile->tensix.state.tile_counters[offset / TILE_COUNTER_BYTES];
    switch (offset % TILE_COUNTER_BYTES) {
    case REGISTER_POSTED:
        *value = counter->tiles;
        return true;
    case REGISTER_ACKED:
        *value = counter->tiles < counter->capacity ? counter->capacity - counter->tiles : 0;
        return true;
    case REGISTER_CAPACITY:
        *value = counter->capacity;
        return true;
    default:
        return false;
    }
}

static bool store_word(struct tensix *tensix, uint32_t offset, uint32_t value)
{
    const uint32_t index = offset / TILE_COUNTER_BYTES;
    struct tile_counter *counter = &tensix->state.tile_counters[index];
    switch (offset % TILE_COUNTER_BYTES) {
    case REGISTER_RESET:
        change(tensix, index, HANDOVER_RESET, counter->tiles);
        return true;
    case REGISTER_POSTED:
        change(tensix, index, HANDOVER_GIVE, bits_at(value, 0, 16));
        return true;
    case REGISTER_ACKED:
        change(tensix, index, HANDOVER_TAKE, bits_at(value, 0, 16));
        return true;
    case REGISTER_CAPACITY:
        counter->capacity = bits_at(value, 0, 16);
        gate_review(tensix);
        return true;
    default:
        return false;
    }
}

static enum bus_reply store(struct core *core, uint32_t offset, uint32_t size_bytes, uint64_t value)
{
    return store_word(bus_store_register(core, size_bytes), offset, (uint32_t)value) ? bus_done_with_effect(core)
                                                                                     : bus_unknown_register(core, true);
}

const struct device tile_counter_device = {bus_load_peeked, store, peek, .in_coprocessor = true};

static bool wait_until(struct tensix *tensix, uint32_t word, uint32_t condition)
{
    gate_install(tensix, bits_at(word, 15, 9), condition, bits_at(word, 0, 5), bits_at(word, 5, 10));
    return true;
}

bool execute_wait_tiles(struct tensix *tensix, uint32_t word)
{
    return wait_until(tensix, word, UNTIL_TILES);
}

bool execute_wait_free(struct tensix *tensix, uint32_t word)
{
    return wait_until(tensix, word, UNTIL_SPACE);
}

bool execute_push_tiles(struct tensix *tensix, uint32_t word)
{
    change(tensix, bits_at(word, 0, 5), HANDOVER_GIVE, bits_at(word, 5, 10));
    return true;
}

bool execute_pop_tiles(struct tensix *tensix, uint32_t word)
{
    change(tensix, bits_at(word, 0, 5), HANDOVER_TAKE, bits_at(word, 5, 10));
    return true;
}
