#include "oracles/results/l1_matrix.h"

#include <math.h>

#include "oracles/results/microscaled.h"

enum { WORD_BYTES = 16 };

/* A float is a sign, an exponent and a fraction. An integer, and a member of a block, is a sign and a magnitude. The
 * microscaled formats are in microscaled.c. A paired format holds what the 16-bit float of its exponent does. */
static const struct layout {
    int digits, exponent_bits, spare_bits;
    bool is_unsigned;
} layouts[FORMAT_COUNT] = {
    [FORMAT_Float32] = {24, 8},
    [FORMAT_Tf32] = {11, 8, 13},
    [FORMAT_Float16_b] = {8, 8},
    [FORMAT_Float16] = {11, 5},
    [FORMAT_Lf8] = {3, 5},
    [FORMAT_Fp8R] = {3, 5},
    [FORMAT_Fp8_e4m3] = {4, 4},
    [FORMAT_Fp8P] = {4, 4},
    [FORMAT_Bfp8_b] = {7, 8},
    [FORMAT_Bfp4_b] = {3, 8},
    [FORMAT_Bfp2_b] = {1, 8},
    [FORMAT_Bfp8] = {7, 5},
    [FORMAT_Bfp4] = {3, 5},
    [FORMAT_Bfp2] = {1, 5},
    [FORMAT_MxFp4_2x_A] = {11, 5},
    [FORMAT_MxFp4_2x_B] = {8, 8},
    [FORMAT_Int32] = {31},
    [FORMAT_Int16] = {15},
    [FORMAT_Int8] = {7},
    [FORMAT_UInt32] = {32, 0, 0, true},
    [FORMAT_UInt16] = {16, 0, 0, true},
    [FORMAT_UInt8] = {8, 0, 0, true},
};

static int bias_of(const struct layout *layout)
{
    return (1 << layout->exponent_bits) / 2 - 1;
}

struct capacity format_capacity(enum format format)
{
    const struct layout *layout = &layouts[format];
    if (format_is_microscaled(format)) {
        return microscaled_capacity(format);
    }
    return (struct capacity){layout->digits, layout->exponent_bits ? 1 - bias_of(layout) : 0, !layout->is_unsigned,
                             layout->digits};
}

bool format_is_short(enum format format)
{
    return layouts[format].exponent_bits < layouts[FORMAT_Float32].exponent_bits;
}

static bool is_tiled(const struct l1_matrix *matrix)
{
    return matrix->tile.face_rows != 0;
}

static uint32_t tile_rows(struct tile_shape tile)
{
    return tile.face_rows * tile.faces_down;
}

static uint32_t strip_datums(const struct l1_matrix *matrix)
{
    return is_tiled(matrix) ? tile_rows(matrix->tile) * matrix->tile.faces_across * LINE_DATUMS : matrix->columns;
}

static uint32_t whole_words(uint32_t bytes)
{
    return (bytes + WORD_BYTES - 1) / WORD_BYTES * WORD_BYTES;
}

/* A strip's exponents come before its datums. */
static uint32_t exponent_bytes(const struct l1_matrix *matrix)
{
    const uint32_t lines = format_block_lines(matrix->format);
    return lines ? whole_words((strip_datums(matrix) / LINE_DATUMS + lines - 1) / lines) : 0;
}

uint32_t l1_matrix_strip_bytes(const struct l1_matrix *matrix)
{
    return exponent_bytes(matrix) + whole_words((strip_datums(matrix) * formats[matrix->format].bits + 7) / 8);
}

uint32_t l1_matrix_strips(const struct l1_matrix *matrix)
{
    return matrix->rows == 0 ? 0 : matrix->rows * matrix->columns / strip_datums(matrix);
}

struct l1_matrix l1_matrix_of_tiles(enum format format, uint32_t address, struct tile_shape tile, uint32_t down,
                                    uint32_t across)
{
    struct l1_matrix matrix = {format, address, 0, down * tile_rows(tile), across * tile.faces_across * LINE_DATUMS,
                               tile};
    matrix.stride_bytes = l1_matrix_strip_bytes(&matrix);
    return matrix;
}

struct l1_matrix l1_matrix_of_rows(enum format format, uint32_t address, uint32_t rows, uint32_t columns,
                                   uint32_t pitch)
{
    return (struct l1_matrix){format, address, pitch * formats[format].bits / 8, rows, columns};
}

void l1_matrix_make_row_major(struct l1_matrix *matrix, uint32_t tiles)
{
    *matrix = l1_matrix_of_rows(matrix->format, matrix->address, matrix->rows, matrix->columns,
                                tiles * matrix->tile.faces_across * LINE_DATUMS);
}

uint32_t l1_matrix_first_outside(const struct l1_matrix *matrix, uint32_t address, uint32_t size_bytes)
{
    const uint32_t end = address + size_bytes;
    while (address < end && address >= matrix->address) {
        const uint32_t strip = (address - matrix->address) / matrix->stride_bytes;
        const uint32_t strip_end = matrix->address + strip * matrix->stride_bytes + l1_matrix_strip_bytes(matrix);
        if (strip >= l1_matrix_strips(matrix) || address >= strip_end) {
            break;
        }
        address = strip_end;
    }
    return address < end ? address : end;
}

static uint64_t l1_matrix_end(const struct l1_matrix *matrix)
{
    return matrix->address + (uint64_t)(l1_matrix_strips(matrix) - 1) * matrix->stride_bytes +
           l1_matrix_strip_bytes(matrix);
}

bool l1_matrices_overlap(const struct l1_matrix *a, const struct l1_matrix *b)
{
    return a->rows != 0 && b->rows != 0 && a->address < l1_matrix_end(b) && b->address < l1_matrix_end(a);
}

/* Sixteen datums that are neighbours both in L1 and in the matrix; fewer at the end of a row. */
struct line {
    size_t first; /* in the matrix */
    uint32_t count;
    uint32_t exponent_at; /* in the strips */
    uint32_t datums_at;
};

static struct line line_at(const struct l1_matrix *matrix, uint32_t strip_bytes, uint32_t row, uint32_t column)
{
    const struct tile_shape tile = matrix->tile;
    uint32_t strip = row;
    uint32_t index = column / LINE_DATUMS;
    if (is_tiled(matrix)) {
        const uint32_t face = row % tile_rows(tile) / tile.face_rows * tile.faces_across + index % tile.faces_across;
        strip = (row / tile_rows(tile) * (matrix->columns / LINE_DATUMS) + index) / tile.faces_across;
        index = face * tile.face_rows + row % tile.face_rows;
    }
    const uint32_t left = matrix->columns - column;
    return (struct line){(size_t)row * matrix->columns + column, left < LINE_DATUMS ? left : LINE_DATUMS,
                         strip * strip_bytes + (format_is_microscaled(matrix->format) ? index / 2 : index),
                         strip * strip_bytes + exponent_bytes(matrix) + index * 2 * formats[matrix->format].bits};
}

uint32_t l1_matrix_address_of(const struct l1_matrix *matrix, uint32_t row, uint32_t column)
{
    const struct line line = line_at(matrix, matrix->stride_bytes, row, column - column % LINE_DATUMS);
    return matrix->address + line.datums_at + column % LINE_DATUMS * formats[matrix->format].bits / 8;
}

static void put_field(uint8_t *bytes, uint32_t index, uint32_t bits, uint32_t field)
{
    if (bits == 32) {
        memcpy(bytes + 4 * (size_t)index, &field, 4);
    } else if (bits == 16) {
        memcpy(bytes + 2 * (size_t)index, &field, 2);
    } else {
        bytes[index * bits / 8] |= (uint8_t)(field << index * bits % 8);
    }
}

static uint32_t take_field(const uint8_t *bytes, uint32_t index, uint32_t bits)
{
    const uint8_t *at = bytes + index * bits / 8;
    if (bits < 16) {
        return (uint32_t)at[0] >> index * bits % 8 & ((1U << bits) - 1);
    }
    return at[0] | (uint32_t)at[1] << 8 | (bits == 16 ? 0 : (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24);
}

static void write_line(enum format format, struct line line, const double *numbers, uint8_t *bytes)
{
    const struct layout layout = layouts[format];
    const struct format_info info = formats[format];
    const int fraction_bits = layout.digits - 1;
    double unit = 1;
    if (info.family == FAMILY_BLOCK) {
        double largest = power_of_two(1 - bias_of(&layout));
        for (uint32_t i = 0; i < line.count; i++) {
            largest = fabs(numbers[i]) > largest ? fabs(numbers[i]) : largest;
        }
        bytes[line.exponent_at] = (uint8_t)(power_within(largest) + bias_of(&layout));
        unit = power_of_two(power_within(largest) - fraction_bits);
    }
    for (uint32_t i = 0; i < line.count; i++) {
        uint32_t field;
        if (info.family == FAMILY_FLOAT && numbers[i] != 0) {
            const int power = power_within(numbers[i]);
            const uint32_t significand = (uint32_t)(fabs(numbers[i]) * power_of_two(fraction_bits - power));
            field = (((uint32_t)(power + bias_of(&layout) - 1) << fraction_bits) + significand) << layout.spare_bits;
        } else {
            field = (uint32_t)(fabs(numbers[i]) / unit);
        }
        put_field(bytes + line.datums_at, i, info.bits, field | (uint32_t)(numbers[i] < 0) << (info.bits - 1));
    }
}

void l1_matrix_write(const struct l1_matrix *matrix, const double *numbers, uint8_t *bytes)
{
    const uint32_t strip_bytes = l1_matrix_strip_bytes(matrix);
    memset(bytes, 0, (size_t)l1_matrix_strips(matrix) * strip_bytes);
    for (uint32_t row = 0; row < matrix->rows; row++) {
        for (uint32_t column = 0; column < matrix->columns; column += LINE_DATUMS) {
            const struct line line = line_at(matrix, strip_bytes, row, column);
            if (format_is_microscaled(matrix->format)) {
                const double *other = numbers + (size_t)(row ^ 1) * matrix->columns + column;
                microscaled_write(matrix->format, numbers + line.first, other, &bytes[line.exponent_at],
                                  &bytes[line.datums_at]);
            } else {
                write_line(matrix->format, line, numbers + line.first, bytes);
            }
        }
    }
}

/* Denormals count as zero, as they do for every unit that would read them. */
static void read_line(enum format format, struct line line, const uint8_t *bytes, double *numbers)
{
    static const double signs[] = {1, -1};
    const struct layout layout = layouts[format];
    const struct format_info info = formats[format];
    const int fraction_bits = layout.digits - 1;
    const bool is_block = info.family == FAMILY_BLOCK;
    const double unit = is_block ? power_of_two(bytes[line.exponent_at] - bias_of(&layout) - fraction_bits) : 1;
    const uint32_t sign_bit = layout.is_unsigned ? 0 : 1U << (info.bits - 1);
    for (uint32_t i = 0; i < line.count; i++) {
        const uint32_t field = take_field(bytes + line.datums_at, i, info.bits);
        const uint32_t rest = (field & ~sign_bit) >> layout.spare_bits;
        double magnitude = is_block && field == sign_bit ? HUGE_VAL : rest * unit;
        if (info.family == FAMILY_FLOAT) {
            const uint32_t exponent = rest >> fraction_bits;
            const uint32_t significand = exponent == 0 ? 0 : rest - ((exponent - 1) << fraction_bits);
            magnitude = significand * power_of_two((int)exponent - bias_of(&layout) - fraction_bits);
        }
        numbers[i] = magnitude * signs[(field & sign_bit) != 0];
    }
}

static void read_unknown(enum format format, struct line line, const uint8_t *byte_unknown, uint8_t *unknown_flags)
{
    const uint32_t bits = formats[format].bits;
    const uint8_t shared = format_block_lines(format) ? byte_unknown[line.exponent_at] : 0;
    for (uint32_t i = 0; i < line.count; i++) {
        unknown_flags[i] = shared | byte_unknown[line.datums_at + i * bits / 8] |
                           byte_unknown[line.datums_at + ((i + 1) * bits - 1) / 8];
    }
}

void l1_matrix_read(const struct l1_matrix *matrix, const uint8_t *bytes, const uint8_t *byte_unknown, double *numbers,
                    uint8_t *unknown_flags)
{
    const uint32_t strip_bytes = l1_matrix_strip_bytes(matrix);
    const size_t size_bytes = (size_t)l1_matrix_strips(matrix) * strip_bytes;
    const bool all_known = byte_unknown[0] == 0 && memcmp(byte_unknown, byte_unknown + 1, size_bytes - 1) == 0;
    memset(unknown_flags, 0, (size_t)matrix->rows * matrix->columns);
    for (uint32_t row = 0; row < matrix->rows; row++) {
        for (uint32_t column = 0; column < matrix->columns; column += LINE_DATUMS) {
            const struct line line = line_at(matrix, strip_bytes, row, column);
            if (format_is_microscaled(matrix->format)) {
                microscaled_read(matrix->format, bytes[line.exponent_at], &bytes[line.datums_at], numbers + line.first);
            } else {
                read_line(matrix->format, line, bytes, numbers + line.first);
            }
            if (!all_known) {
                read_unknown(matrix->format, line, byte_unknown, unknown_flags + line.first);
            }
        }
    }
}
