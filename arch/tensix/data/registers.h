/* registers.h: the register files as the data path's own files see them. Cells keep the hardware's order of fields
 * (SrcASrcB.md, Dst.md), since kernels move bits through them under the names of other formats. */
#ifndef LLKFUZZ_ARCH_TENSIX_DATA_REGISTERS_H
#define LLKFUZZ_ARCH_TENSIX_DATA_REGISTERS_H

#include <string.h>

#include "arch/tensix/data/codec.h"
#include "arch/tensix/values.h"

enum { CELL_SIGN = 1 << 18, CELL_EXPONENT = 0xFF, CELL_LOWEST = (1 << 19) - 1, PACKERS_MAX = 4 };

/* A packer's way into L1. Datums wait here until there are sixteen, or the tile ends. */
struct outlet {
    bool open, accumulates;
    enum format format;
    uint32_t address, exponent_address;
    uint32_t datums; /* since the tile began */
    struct row waiting;
    uint32_t x, y, z; /* the position that edge masks go by */
};

struct values {
    struct row sources[2][2][SOURCE_ROWS]; /* by source, then bank */
    enum format implied[2][2];
    struct dest_row {
        uint16_t bits[ROW_DATUMS];
        uint8_t unknown_flags[ROW_DATUMS];
    } dest[DEST_ROWS];
    bool defined[DEST_ROWS];
    uint64_t dirty_faces; /* of Dest, since the last reset */
    struct dest_use use;  /* in this run */
    struct outlet outlets[PACKERS_MAX];
    struct sfpu *sfpu;
};

/* How the matrix unit reads the sources' cells. */
enum style { STYLE_BF16, STYLE_TF32, STYLE_FP16, STYLE_INTEGER };

/* Blackhole and Quasar prefer the format that was unpacked into the bank of `source`. Never STYLE_INTEGER. */
enum style source_style(const struct tensix *tensix, uint32_t source);
/* By the source's own format in the config, on Wormhole and Blackhole. */
enum style configured_style(const struct tensix *tensix, uint32_t source);
enum style format_style(enum format format);
/* FORMAT_COUNT if Quasar has no format of that code. */
enum format quasar_format(uint32_t code);
/* What Quasar's matrix unit takes the source to hold. */
enum format quasar_source_format(const struct tensix *tensix, uint32_t source);

static inline struct row *matrix_rows(const struct tensix *tensix, uint32_t source)
{
    return tensix->values->sources[source][tensix->state.sources[source].matrix_bank];
}

/* Writes a row of a bank or, transposed, that column of its face. */
void source_write(struct row *bank, uint32_t row, bool transposes, const struct row *cells);

/* False, with zeros, if the row is undefined. */
bool dest_read(const struct tensix *tensix, uint32_t row, bool is_32_bit, struct row *into);
void dest_read_to_pack(const struct tensix *tensix, uint32_t row, bool is_32_bit, struct row *into);
void dest_write(struct tensix *tensix, uint32_t row, bool is_32_bit, const struct row *from);

/* Bytes outside L1 read as unwritten, and writes to them are lost. */
void l1_read(const struct tensix *tensix, uint64_t address, uint32_t size_bytes, uint8_t *bytes,
             uint8_t *unknown_flags);
void l1_write(struct tensix *tensix, uint64_t address, uint32_t size_bytes, const uint8_t *bytes,
              const uint8_t *unknown_flags);

/* accumulation.c: adds to L1 what would be written there. Whole words, and at most a row. */
void l1_accumulate(struct tensix *tensix, enum format format, uint64_t address, uint32_t size_bytes,
                   const uint8_t *bytes, const uint8_t *unknown_flags);

/* What that makes of one field, or of one word if L1 has no adder for the format. */
uint32_t l1_sum(enum chip chip, enum format format, uint32_t old, uint32_t datum);

/* Takes `count` datums from L1, at most a row. `exponent` and its unknown flags are those that they share. */
void l1_load(const struct tensix *tensix, enum format format, uint64_t first_bit, uint32_t count, uint8_t exponent,
             uint8_t exponent_unknown, struct row *datums);
/* Turns datums into what an unpacker writes for this register format. */
void datums_to_cells(enum format format, bool for_dest, struct row *row);

/* outlet.c */
void outlet_add(struct tensix *tensix, struct outlet *outlet, const struct row *datums, uint32_t first, uint32_t count);
/* Writes what is waiting, and fills the last line with zeros. */
void outlet_close(struct tensix *tensix, struct outlet *outlet);

/* A source cell is a sign, ten bits of mantissa and eight of exponent. */
static inline uint32_t cell_of_float(uint32_t bits)
{
    return (bits >> 13 & CELL_SIGN) | (bits >> 5 & 0x3FF00) | (bits >> 23 & 0xFF);
}

static inline uint32_t cell_of_half(uint32_t half)
{
    return (half << 3 & CELL_SIGN) | (half & 0x3FF) << 8 | (half >> 10 & 0x1F);
}

static inline uint32_t cell_of_integer(uint32_t bits)
{
    enum { INTEGER_EXPONENT = 16 };
    return (bits >> 13 & CELL_SIGN) | (bits & 0x3FF) << 8 | (bits & 0x3FF ? INTEGER_EXPONENT : 0);
}

/* A 16-bit Dest cell keeps that order, with less of the mantissa or of the exponent. */
static inline uint32_t cell_narrowed(uint32_t cell, bool is_fp16)
{
    return is_fp16 ? (cell >> 3 & 0xFFE0) | (cell & 0x1F) : (cell >> 3 & 0xFF00) | (cell & 0xFF);
}

static inline uint32_t cell_widened(uint32_t narrow, bool is_fp16)
{
    return is_fp16 ? (narrow & 0xFFE0) << 3 | (narrow & 0x1F) : (narrow & 0xFF00) << 3 | (narrow & 0xFF);
}

/* A 32-bit Dest cell is a 16-bit one, followed by the rest of the mantissa. Integers are shuffled alike. */
static inline uint32_t wide_cell_of(uint32_t bits)
{
    return (bits & 0x8000FFFF) | (bits << 8 & 0x7F000000) | (bits >> 7 & 0xFF0000);
}

static inline uint32_t wide_cell_bits(uint32_t cell)
{
    return (cell & 0x8000FFFF) | (cell >> 8 & 0x7F0000) | (cell << 7 & 0x7F800000);
}

static inline uint32_t half_cell_of(uint32_t half)
{
    return (half & 0x8000) | (half & 0x3FF) << 5 | (half >> 10 & 0x1F);
}

static inline uint32_t half_cell_bits(uint32_t cell)
{
    return (cell & 0x8000) | (cell & 0x1F) << 10 | (cell >> 5 & 0x3FF);
}

#endif
