/* libttsim.h: the functions that Tenstorrent's driver looks for in a simulator's library. */
#ifndef LLKFUZZ_HARNESS_SIMULATOR_LIBTTSIM_H
#define LLKFUZZ_HARNESS_SIMULATOR_LIBTTSIM_H

#include <stdint.h>

void libttsim_init(void);
void libttsim_exit(void);
void libttsim_clock(uint32_t count);
void libttsim_set_pci_dma_mem_callbacks(void (*read_host)(uint64_t, void *, uint32_t),
                                        void (*write_host)(uint64_t, const void *, uint32_t));
uint32_t libttsim_pci_config_rd32(uint32_t function, uint32_t offset);
void libttsim_pci_mem_rd_bytes(uint64_t address, void *bytes, uint32_t size);
void libttsim_pci_mem_wr_bytes(uint64_t address, const void *bytes, uint32_t size);
void libttsim_tile_rd_bytes(uint32_t x, uint32_t y, uint64_t address, void *bytes, uint32_t size);
void libttsim_tile_wr_bytes(uint32_t x, uint32_t y, uint64_t address, const void *bytes, uint32_t size);

#endif
