/* resolved.h: an UNPACR or a PACR of Wormhole or Blackhole once its config and counters have been read: which bytes of
 * L1 and which rows it joins, in which formats. The checks and the data path work from these. They borrow the config
 * and the counters. Private to arch/. */
#ifndef LLKFUZZ_ARCH_TENSIX_RESOLVED_H
#define LLKFUZZ_ARCH_TENSIX_RESOLVED_H

#include "arch/tensix/codes.h"
#include "arch/tensix/tensix.h"

enum { SRCA_HIDDEN_ROWS = 4, RELU_WORD = 2 };
enum { READS_32_BITS = 1, READS_UNSIGNED = 2, READS_RAW = 4, ROUNDS_TO_10_BITS = 8 };

struct unpack {
    uint32_t unpacker, context;
    bool has_context;
    const uint32_t *section; /* the unpacker's config words */
    struct channel *xy;      /* the two channels whose X and Y apply; Z and W are always the thread's own */
    struct channel *own;
    uint32_t in_format, out_format, datum_bits;
    bool to_dest, transposes, tilizes, has_exponents;
    bool is_workaround; /* writes zeros to SrcA only to end the state that T-UB-4 is about */
    uint32_t column_shift;
    uint32_t x_size, y_size, z_size; /* of the tile descriptor */
    uint32_t first_datum, datums;
    uint64_t first_bit, end_bit;       /* in L1 */
    uint32_t out_datum;                /* from the start of the register file */
    uint64_t start_bit, exponents_bit; /* before wrapping; the exponents are those of the whole tile */
    uint32_t run_datums, run_stride_bits;
    uint32_t row_base; /* added to the rows of a source register */
    bool can_convert;
};

struct pack {
    uint32_t packer, group;   /* the same on Wormhole */
    const uint32_t *config;   /* the whole bank */
    const uint32_t *settings; /* the group's four words */
    struct channel *channels;
    uint32_t in_format, out_format;
    uint32_t first_datum; /* in Dest */
    uint32_t rows;        /* from the first that it reads to the last; none if it writes zeros */
    uint32_t datums;
    uint32_t row_mask, row_step, row_datums; /* Blackhole: the rows that it reads, and how much of each */
    bool can_convert;
    bool is_followed; /* by another packer's part of the same PACR */
};

/* An unpacker's input is a ring. */
static inline uint64_t unpack_wrapped_bit(const struct unpack *unpack, uint64_t bit)
{
    const uint64_t limit = 128 * (uint64_t)bits_at(unpack->section[THCON_UNPACKER + 2], 0, 17);
    const uint64_t size = 128 * (uint64_t)bits_at(unpack->section[THCON_UNPACKER + 3], 0, 17);
    return bit > limit ? bit - size : bit;
}

#endif
