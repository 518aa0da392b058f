/* quasar.h: the instructions that only Quasar has, for its opcode table and its address maps. Private to arch/. */
#ifndef LLKFUZZ_ARCH_QUASAR_QUASAR_H
#define LLKFUZZ_ARCH_QUASAR_QUASAR_H

#include "arch/tensix/units.h"
#include "arch/tile/address_map.h"

/* transfers.c: the unpackers and packers. */
extern const struct opcode quasar_transfer_opcodes[];
tensix_execute execute_set_position, execute_unpacr_tilize, execute_quasar_unpacr_nop, execute_pacr_stride,
    execute_pacr_untilize;

/* tile_counters.c: the instructions, and the counters' registers as a TRISC sees them. */
enum { TILE_COUNTER_BYTES = 32 };
extern const struct device tile_counter_device;
tensix_execute execute_wait_tiles, execute_wait_free, execute_push_tiles, execute_pop_tiles;

#endif
