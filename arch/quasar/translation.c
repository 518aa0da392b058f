/* N-Q-13: the address translation tables, with the windows of the QSR1 boot map that lead to a worker's L1 or to DRAM.
 */
#include "arch/quasar/overlay.h"
#include "base/memory.h"

enum target { TO_WORKER, TO_ITSELF, TO_DRAM };

/* An operand is a window's base, a selector, and an address of `address_bits`. */
static const struct window {
    uint64_t base;
    uint32_t address_bits;
    enum target target;
} windows[] = {
    {UINT64_C(0x10000000000), 24, TO_WORKER},
    {UINT64_C(0x1800000000), 27, TO_ITSELF},
    {UINT64_C(0x1000000000000), 33, TO_DRAM},
};

/* False if the window has nothing that the model knows at this selector. */
static bool find_tile(const struct noc_grid *grid, uint32_t worker, enum target target, uint64_t selector,
                      struct noc_xy *tile)
{
    const uint32_t counts[] = {
        [TO_WORKER] = grid->workers.x * grid->workers.y, [TO_ITSELF] = 1, [TO_DRAM] = grid->dram_bank_count};
    if (selector >= counts[target]) {
        return false;
    }
    *tile = target == TO_DRAM ? noc_dram_virtual(grid, (uint32_t)selector, 0)
                              : noc_worker_raw(grid, 0, target == TO_WORKER ? (uint32_t)selector : worker);
    return true;
}

bool translation_resolve(const struct noc_grid *grid, uint32_t worker, uint64_t *address, struct noc_xy *tile)
{
    for (const struct window *window = windows; window < windows + COUNT_OF(windows); window++) {
        if (*address >= window->base &&
            find_tile(grid, worker, window->target, (*address - window->base) >> window->address_bits, tile)) {
            *address &= (UINT64_C(1) << window->address_bits) - 1;
            return true;
        }
    }
    return false;
}
