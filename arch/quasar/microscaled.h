/* microscaled.h: Quasar's microscaled formats, in which 32 datums, two rows of a face, share a power of two. Elements
 * and the choice of scale are those of the OCP Microscaling Formats specification, version 1.0. The layout is the one
 * that Tenstorrent's tests write: a tile is its scales and then its elements, each padded to 16 bytes. All assumed. */
#ifndef LLKFUZZ_ARCH_QUASAR_MICROSCALED_H
#define LLKFUZZ_ARCH_QUASAR_MICROSCALED_H

#include "arch/tensix/data/codec.h"

struct microscaled_buffer {
    enum format format;
    uint64_t address;
    uint32_t tile_rows; /* of 16 datums */
};

/* False for the 6-bit formats, whose layout nothing shows, and for a tile of half a block. */
bool microscaled_is_described(struct microscaled_buffer buffer);

/* Rows count from the start of the buffer. A store takes an even row and the next. */
void microscaled_load(const struct tensix *tensix, struct microscaled_buffer buffer, uint64_t row, struct row *datums);
void microscaled_store(struct tensix *tensix, struct microscaled_buffer buffer, uint64_t row,
                       const struct row datums[2]);

#endif
