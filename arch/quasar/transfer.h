/* transfer.h: an unpack or a pack of Quasar's once its descriptor, config and counters have been read: which rows of 16
 * datums it joins, in a buffer and in a register file. It borrows the counters. Private to arch/quasar/. */
#ifndef LLKFUZZ_ARCH_QUASAR_TRANSFER_H
#define LLKFUZZ_ARCH_QUASAR_TRANSFER_H

#include "arch/tensix/units.h"

/* In the order in which instructions select them. An unpack to Dest uses unpacker 0 and its counters. */
enum engine { ENGINE_UNPACKER0, ENGINE_UNPACKER1, ENGINE_UNPACKER2, ENGINE_PACKER0, ENGINE_PACKER1, ENGINE_TO_DEST };

/* How the rows lie in L1: end to end; as the faces of a tile in a row-major matrix; or each at a stride. */
enum walk { WALK_DENSE, WALK_TILE_OF_ROWS, WALK_STRIDE };

struct transfer {
    enum engine engine;
    const uint32_t *settings; /* the engine's config words */
    uint32_t descriptor, base_line, format, face_rows, faces;
    struct tile_position *in_l1, *in_registers;
    uint64_t l1_row;
    uint32_t l1_rows, row, rows;
    uint32_t dest_offset;
    enum walk walk;
    uint32_t row_mask; /* which of a strided unpack's masks applies */
};

/* values.c: moves the datums. `row` is the first in the register file, with Dest's bank and offset. It takes a
 * copy, so that a run without values keeps the transfer in registers. */
void transfer_values(struct tensix *tensix, struct transfer transfer, uint32_t row);

#endif
