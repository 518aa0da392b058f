/* l1_matrix.h: a matrix as it lies in L1, and the numbers that its bytes stand for. This is written from the formats'
 * definitions, and shares nothing with the model. A matrix is plain data. It is made of strips at an even stride: its
 * tiles, row by row, or the rows of a row-major matrix. */
#ifndef LLKFUZZ_ORACLES_RESULTS_L1_MATRIX_H
#define LLKFUZZ_ORACLES_RESULTS_L1_MATRIX_H

#include <stddef.h>
#include <string.h>

#include "arch/tables/formats.h"

/* A face's width, and how many datums of a block format share an exponent. */
enum { LINE_DATUMS = 16 };

struct tile_shape {
    uint32_t face_rows, faces_down, faces_across;
};

struct l1_matrix {
    enum format format;
    uint32_t address, stride_bytes;
    uint32_t rows, columns;
    struct tile_shape tile; /* all zero if it is row-major */
};

/* What a format can hold. */
struct capacity {
    int digits;      /* significant bits; of an integer's magnitude; of the largest in a block. 0 if not known here */
    int least_power; /* of two, among its normal numbers */
    bool is_signed;
    int block_digits; /* from the leading digit of a block's largest datum down to the last of its least */
};

struct capacity format_capacity(enum format format);

/* Whether its exponent has fewer than eight bits. */
bool format_is_short(enum format format);

static inline bool format_is_integer(enum format format)
{
    return formats[format].family == FAMILY_INTEGER;
}

static inline bool format_is_microscaled(enum format format)
{
    return formats[format].family == FAMILY_MICROSCALED;
}

/* How many rows of a face share an exponent or a scale, or 0. */
static inline uint32_t format_block_lines(enum format format)
{
    return format_is_microscaled(format) ? 2 : formats[format].family == FAMILY_BLOCK;
}

static inline double power_of_two(int power)
{
    const uint64_t bits = (uint64_t)(power + 1023) << 52;
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/* The greatest power of two that is no more than the number's magnitude; far below any format's for zero. */
static inline int power_within(double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return value == 0 ? -500 : (int)(bits >> 52 & 0x7FF) - 1023;
}

struct l1_matrix l1_matrix_of_tiles(enum format format, uint32_t address, struct tile_shape tile, uint32_t down,
                                    uint32_t across);
/* Rows start `pitch` datums apart. */
struct l1_matrix l1_matrix_of_rows(enum format format, uint32_t address, uint32_t rows, uint32_t columns,
                                   uint32_t pitch);
/* The same matrix, as the left of rows that are `tiles` tiles wide. */
void l1_matrix_make_row_major(struct l1_matrix *matrix, uint32_t tiles);

uint32_t l1_matrix_strips(const struct l1_matrix *matrix);
uint32_t l1_matrix_strip_bytes(const struct l1_matrix *matrix);

/* The first of the bytes from `address` on that is in no strip; `address + size_bytes` if all are. */
uint32_t l1_matrix_first_outside(const struct l1_matrix *matrix, uint32_t address, uint32_t size_bytes);
bool l1_matrices_overlap(const struct l1_matrix *a, const struct l1_matrix *b);

/* `bytes` and `byte_unknown` hold the strips end to end. Numbers and their unknown flags are row-major. Each number
 * that is written must be one that the format holds exactly. */
void l1_matrix_write(const struct l1_matrix *matrix, const double *numbers, uint8_t *bytes);
void l1_matrix_read(const struct l1_matrix *matrix, const uint8_t *bytes, const uint8_t *byte_unknown, double *numbers,
                    uint8_t *unknown_flags);

/* Where in L1 a datum lies. */
uint32_t l1_matrix_address_of(const struct l1_matrix *matrix, uint32_t row, uint32_t column);

#endif
