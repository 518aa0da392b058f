/* Blackhole's TRISCs have Dest in their address space, one datum at each address (Dst.md, "RISCV access to Dst"). */
#include "arch/tensix/data/registers.h"

/* RISC_DEST_ACCESS_CTRL: five bits for each thread. */
enum { CONTROL_WORD = 3, CONTROL_SHIFT = 14, CONTROL_BITS = 5, IS_RAW = 1, IS_UNSIGNED = 2, VIEW_SHIFT = 2 };
enum view { VIEW_FLOAT32, VIEW_INT32, VIEW_FLOAT16, VIEW_FLOAT16_B, VIEW_INT16, VIEW_INT8 };
enum { INT8_SHIFT = 5, INT8_EXPONENT = 16 };

static uint32_t control_of(const struct tensix *tensix)
{
    return bits_at(config_words(tensix)[CONTROL_WORD], CONTROL_SHIFT + CONTROL_BITS * tensix->thread->id, CONTROL_BITS);
}

uint32_t values_window_bytes(const struct tensix *tensix)
{
    static const uint8_t bytes[8] = {4, 4, 2, 2, 2, 1};
    return bytes[control_of(tensix) >> VIEW_SHIFT];
}

/* Dest keeps the exponent under the mantissa, so the fifteen bits below the sign are rotated. */
static uint32_t rotated(uint32_t half, uint32_t left_by)
{
    const uint32_t rest = half & 0x7FFF;
    return (half & 0x8000) | ((rest << left_by | rest >> (15 - left_by)) & 0x7FFF);
}

static uint32_t twos_complement(uint32_t value, uint32_t sign)
{
    return value & sign ? -(value & (sign - 1)) : value;
}

/* The lowest number has no magnitude, and becomes the next. */
static uint32_t sign_and_magnitude(uint32_t value, uint32_t sign)
{
    return value & sign ? sign | (-(value + (value == sign)) & (sign - 1)) : value;
}

static uint32_t from_cell(uint32_t control, uint32_t cell)
{
    const bool is_plain = control & (IS_RAW | IS_UNSIGNED);
    const enum view view = control >> VIEW_SHIFT;
    if (view == VIEW_INT8) {
        return is_plain ? cell >> INT8_SHIFT : twos_complement((cell >> 8 & 0x80) | (cell >> INT8_SHIFT & 0x7F), 0x80);
    }
    if (control & IS_RAW) {
        return cell;
    }
    const uint32_t wide = rotated(cell >> 16, 7) << 16 | (cell & 0xFFFF);
    return view == VIEW_FLOAT32 ? wide
           : view == VIEW_INT32 ? twos_complement(wide, 1U << 31)
           : view == VIEW_INT16 ? (is_plain ? cell : twos_complement(cell, 0x8000))
                                : rotated(cell, view == VIEW_FLOAT16 ? 10 : 7);
}

static uint32_t to_cell(uint32_t control, uint32_t value)
{
    const bool is_plain = control & (IS_RAW | IS_UNSIGNED);
    const enum view view = control >> VIEW_SHIFT;
    if (view == VIEW_INT8) {
        /* The hardware gets the magnitude of a negative number wrong by 128. */
        return is_plain || value < 0x80
                   ? value << INT8_SHIFT | (value != 0 ? INT8_EXPONENT : 0)
                   : 0x8000 | ((0x180 - value - (value == 0x80)) & 0xFF) << INT8_SHIFT | INT8_EXPONENT;
    }
    if (control & IS_RAW) {
        return value;
    }
    value = view == VIEW_INT32 ? sign_and_magnitude(value, 1U << 31) : value;
    return view <= VIEW_INT32   ? rotated(value >> 16, 8) << 16 | (value & 0xFFFF)
           : view == VIEW_INT16 ? (is_plain ? value : sign_and_magnitude(value, 0x8000))
                                : rotated(value, view == VIEW_FLOAT16 ? 5 : 8);
}

bool values_window_load(const struct tensix *tensix, uint32_t datum, uint32_t *value)
{
    const uint32_t bytes = values_window_bytes(tensix);
    struct row row;
    const bool is_defined = dest_read(tensix, datum / ROW_DATUMS, bytes == 4, &row);
    *value = bits_at(from_cell(control_of(tensix), row.bits[datum % ROW_DATUMS]), 0, 8 * bytes);
    return is_defined && row.unknown_flags[datum % ROW_DATUMS] == 0;
}

void values_window_store(struct tensix *tensix, uint32_t datum, uint32_t value)
{
    const bool is_32_bit = values_window_bytes(tensix) == 4;
    struct row row;
    if (!dest_read(tensix, datum / ROW_DATUMS, is_32_bit, &row)) {
        row_mark(&row, UNKNOWN_UNWRITTEN);
    }
    row.bits[datum % ROW_DATUMS] = to_cell(control_of(tensix), value);
    row.unknown_flags[datum % ROW_DATUMS] = 0;
    dest_write(tensix, datum / ROW_DATUMS, is_32_bit, &row);
}

uint8_t values_dest_pair(const struct tensix *tensix, uint32_t row, uint32_t pair, uint32_t *value)
{
    const struct dest_row *cells = &tensix->values->dest[row];
    const uint32_t column = 2 * pair;
    *value = cells->bits[column] | (uint32_t)cells->bits[column + 1] << 16;
    return cells->unknown_flags[column] | cells->unknown_flags[column + 1];
}
