/* quasar.h: the instructions that only Quasar has, for its opcode table and the bus. Private to arch/. */
#ifndef LLKFUZZ_ARCH_QUASAR_QUASAR_H
#define LLKFUZZ_ARCH_QUASAR_QUASAR_H

#include "arch/tensix/units.h"

/* transfers.c: the unpackers and packers. */
extern const struct opcode quasar_transfer_opcodes[];
tensix_execute execute_set_position, execute_unpacr_tilize, execute_quasar_unpacr_nop, execute_pacr_stride,
    execute_pacr_untilize;

/* tile_counters.c. The offsets are from the first counter's registers; false means that there is no such register. */
enum { TILE_COUNTER_BYTES = 32 };
bool tile_counter_load(const struct tensix *tensix, uint32_t offset, uint32_t *value);
bool tile_counter_store(struct tensix *tensix, uint32_t offset, uint32_t value);
tensix_execute execute_wait_tiles, execute_wait_free, execute_push_tiles, execute_pop_tiles;

#endif
