/* N-Q-7: the tile counters, which hold the credits of the dataflow buffers. What a register shows is a word of its own
 * that pushes and pops add to, so that a wait on it is proved like one on a semaphore. */
#include "arch/quasar/overlay.h"

#define FIRST_COUNTER 0x03003000U
enum { COUNTER_BYTES = 0x40, TILE_COUNTERS = 64 };

uint32_t tiles_place(uint32_t address)
{
    const uint32_t counter = (address - FIRST_COUNTER) / COUNTER_BYTES, offset = address % COUNTER_BYTES;
    return counter < TILE_COUNTERS && offset >= TILES_RESET && offset <= TILES_POPPED && offset % 4 == 0
               ? NOC_STREAM(counter) + offset
               : INDEX_NONE;
}

static void change(struct noc_core *core, noc_word word, bool adds, uint32_t operand)
{
    core->updates[core->update_count++] = (struct noc_update){word, adds, operand};
}

enum bus_reply tiles_store(struct noc_machine *machine, uint32_t place, uint32_t value)
{
    struct noc_core *core = &machine->cores[machine->running];
    struct noc_storage *storage = &machine->network.storage;
    const uint32_t offset = place % COUNTER_BYTES;
    const noc_word counter = noc_word_at(core->worker, place - offset);
    const uint32_t capacity = *noc_storage_word(storage, counter + TILES_CAPACITY);
    const struct noc_span span = {core->worker, place, 4};
    core->update_count = 0;
    if (offset == TILES_HELD || offset == TILES_FREE) {
        const bool pushes = offset == TILES_HELD;
        const noc_word falls = counter + (pushes ? TILES_FREE : TILES_HELD);
        if (core->permitted && value > *noc_storage_word(storage, falls)) {
            return noc_core_fault(machine,
                                  (struct noc_fault){"N-Q-7",
                                                     pushes ? "a push can take a dataflow buffer past its capacity"
                                                            : "a pop can take more than a dataflow buffer holds",
                                                     pushes ? "reserve the entries before pushing them"
                                                            : "wait for the entries before popping them",
                                                     span, INDEX_NONE});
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
        return noc_core_gap(machine, "a store to this register of a tile counter", place);
    }
    return noc_core_store_signal(machine, span);
}
