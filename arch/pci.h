/* pci.h: a card as the host's driver sees it: its identity, and the windows through which an address on the bus
 * reaches a tile. `struct pci pci = {chip}` is one that has just been reset. Plain data. */
#ifndef LLKFUZZ_ARCH_PCI_H
#define LLKFUZZ_ARCH_PCI_H

#include "arch/noc/grid.h"

enum { PCI_WINDOW_REGISTER_BYTES = 4096 };

struct pci {
    enum chip chip;
    uint8_t registers[PCI_WINDOW_REGISTER_BYTES];
};

/* Where an access goes: to one address in each of some memories. */
struct pci_target {
    uint32_t memories[NOC_WORKERS_MAX], count; /* none for a tile or a register that the model does not have */
    uint64_t address;
};

uint32_t pci_config(const struct pci *pci, uint32_t function, uint32_t offset);
/* The bytes that an access reaches if it is to the windows' own registers; else NULL. */
uint8_t *pci_registers(struct pci *pci, uint64_t address, uint32_t size);
void pci_route(const struct pci *pci, uint64_t address, struct pci_target *target);

#endif
