/* The windows are those of PCIExpressTile/TLBs.md (Wormhole) and HostToDeviceTLBs.md (Blackhole) in Tenstorrent's ISA
 * documentation. */
#include "arch/pci.h"

#include "base/memory.h"

#define BAR0 (1ULL << 32)
#define BAR4 (1ULL << 35)
#define REGISTERS (BAR0 + 0x1FC00000)
#define MIB (1ULL << 20)

enum { COORDINATE_BITS = 6, CONFIG_BAR0 = 0x10, CONFIG_BAR4 = 0x20, BAR_IS_64_BITS = 4 };

static const struct card {
    uint32_t identity, register_bytes;
    uint32_t address_bits;  /* of a tile. A window's register starts with those that lie above the window's own */
    uint32_t multicast_bit; /* counted from the end of those */
    struct windows {
        uint64_t base;
        uint32_t count, size_bits;
    } windows[3];
} cards[CHIP_COUNT] = {
    [CHIP_WORMHOLE] =
        {0x401E1E52, 8, 36, 25, {{BAR0, 156, 20}, {BAR0 + 156 * MIB, 10, 21}, {BAR0 + 176 * MIB, 20, 24}}},
    [CHIP_BLACKHOLE] = {0xB1401E52, 12, 64, 26, {{BAR0, 202, 21}, {BAR4, 8, 32}}},
};

uint32_t pci_config(const struct pci *pci, uint32_t function, uint32_t offset)
{
    if (function != 0) {
        return UINT32_MAX;
    }
    const uint64_t bar = offset / 8 == CONFIG_BAR0 / 8 ? BAR0 : offset / 8 == CONFIG_BAR4 / 8 ? BAR4 : 0;
    if (bar) {
        return (uint32_t)((bar | BAR_IS_64_BITS) >> (offset % 8 * 8));
    }
    return offset == 0 ? cards[pci->chip].identity : 0;
}

uint8_t *pci_registers(struct pci *pci, uint64_t address, uint32_t size)
{
    const uint64_t offset = address - REGISTERS;
    return offset < sizeof pci->registers && size <= sizeof pci->registers - offset ? pci->registers + offset : NULL;
}

static uint64_t bits(const uint8_t *bytes, uint32_t first, uint32_t count)
{
    uint64_t value = 0;
    for (uint32_t bit = first + count; bit-- > first;) {
        value = value << 1 | (bytes[bit / 8] >> bit % 8 & 1U);
    }
    return value;
}

static struct noc_xy corner(const uint8_t *window, uint32_t first)
{
    return (struct noc_xy){(uint32_t)bits(window, first, COORDINATE_BITS),
                           (uint32_t)bits(window, first + COORDINATE_BITS, COORDINATE_BITS)};
}

/* After the address come the last corner, the first corner and the NoC. */
static void find_memories(enum chip chip, const uint8_t *window, uint32_t first, struct pci_target *target)
{
    const struct noc_grid *grid = noc_grid(chip);
    const uint32_t noc = (uint32_t)bits(window, first + 4 * COORDINATE_BITS, 1);
    struct noc_xy start, end;
    if (!noc_to_raw(grid, noc, corner(window, first), &end)) {
        return;
    }
    if (!bits(window, first + cards[chip].multicast_bit, 1)) {
        target->memories[0] = noc_memory_at(grid, noc, end);
        target->count = target->memories[0] != INDEX_NONE;
    } else if (noc_to_raw(grid, noc, corner(window, first + 2 * COORDINATE_BITS), &start)) {
        target->count = noc_rectangle(grid, noc, start, end, target->memories);
    }
}

void pci_route(const struct pci *pci, uint64_t address, struct pci_target *target)
{
    const struct card *card = &cards[pci->chip];
    const uint8_t *window = pci->registers;
    target->count = 0;
    target->address = address;
    for (const struct windows *kind = card->windows; kind < card->windows + COUNT_OF(card->windows); kind++) {
        const uint64_t index = (address - kind->base) >> kind->size_bits;
        if (index < kind->count) {
            const uint32_t high_bits = card->address_bits - kind->size_bits;
            window += index * card->register_bytes;
            target->address = bits(window, 0, high_bits) << kind->size_bits |
                              ((address - kind->base) & ((1ULL << kind->size_bits) - 1));
            find_memories(pci->chip, window, high_bits, target);
            return;
        }
        window += (size_t)kind->count * card->register_bytes;
    }
}
