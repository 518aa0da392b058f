/* The matrix unit's moves between SrcA, SrcB and Dest (MOVA2D.md and its siblings, TRNSPSRCB.md, SHIFTXB.md). */
#include "arch/tensix/data/registers.h"
#include "arch/tensix/units.h"

enum { OP_MOVD2B = 0x0A, OP_MOVB2A, OP_ZEROSRC = 0x11, OP_MOVB2D = 0x13, OP_TRNSPSRCB = 0x16, OP_SHIFTXA, OP_SHIFTXB };
enum { TRANSPOSED_ROW = 16, LOW_MANTISSA = 7 << 8 };

static uint32_t source_row(const struct tensix *tensix, uint32_t source, uint32_t immediate, uint32_t rows)
{
    return (immediate + tensix->thread->rows.source[source].value) % SOURCE_ROWS & ~(rows - 1);
}

/* A cell with no exponent reads as zero, unless that has been turned off. Assumed: not on Quasar, whose library moves
 * integers and halves of words, and never turns it off. */
static struct row read_source(const struct tensix *tensix, uint32_t source, uint32_t row)
{
    struct row cells = matrix_rows(tensix, source)[row];
    if (!tensix_is(tensix, CHIP_QUASAR) && !config_field(config_words(tensix), tensix->chip->config.keeps_denormals)) {
        FOR_COLUMNS (i) {
            cells.bits[i] = cells.bits[i] & CELL_EXPONENT ? cells.bits[i] : 0;
        }
    }
    return cells;
}

/* The SFPU's LaneConfig can keep a move from some columns. */
static void keep_columns(uint32_t columns, const struct row *old, struct row *cells)
{
    for (; columns != 0; columns &= columns - 1) {
        const int column = __builtin_ctz(columns);
        cells->bits[column] = old->bits[column];
        cells->unknown_flags[column] = old->unknown_flags[column];
    }
}

static void write_moved(struct tensix *tensix, enum style style, bool to_low_half, uint32_t row, struct row *cells)
{
    const bool is_fp16 = style == STYLE_FP16;
    if (style == STYLE_TF32) {
        FOR_COLUMNS (i) {
            cells->bits[i] = cell_narrowed(cells->bits[i], false) << 16 | (cells->bits[i] & LOW_MANTISSA) << 5;
        }
        row_mark(cells, to_low_half ? UNKNOWN_UNDESCRIBED : 0);
    } else {
        FOR_COLUMNS (i) {
            cells->bits[i] = cell_narrowed(cells->bits[i], is_fp16);
        }
    }
    const bool is_32_bit = style == STYLE_TF32 || to_low_half;
    const uint32_t blocked = sfpu_blocked_columns(tensix);
    if (to_low_half || blocked != 0) {
        struct row old;
        dest_read(tensix, row, is_32_bit, &old);
        for (uint32_t i = 0; to_low_half && i < ROW_DATUMS; i++) {
            cells->bits[i] |= old.bits[i] & 0xFFFF0000;
            cells->unknown_flags[i] |= old.unknown_flags[i];
        }
        keep_columns(blocked, &old, cells);
    }
    dest_write(tensix, row, is_32_bit, cells);
}

/* Assumed: Quasar's moves follow the width of Dest, and convert. A move of a low half takes sixteen bits as they are.
 */
static void write_on_quasar(struct tensix *tensix, enum format format, bool to_low_half, uint32_t row,
                            struct row *cells)
{
    const bool is_short = format_style(format) == STYLE_FP16;
    if (to_low_half) {
        write_moved(tensix, STYLE_BF16, true, row, cells);
        return;
    }
    FOR_COLUMNS (i) {
        const uint32_t cell = cells->bits[i];
        const uint32_t number = format == FORMAT_Int8 || format == FORMAT_UInt8
                                    ? (cell & CELL_SIGN) << 13 | bits_at(cell, 8, 10)
                                    : half_widened(half_cell_bits(cell_narrowed(cell, true)));
        cells->bits[i] =
            is_short ? wide_cell_of(number) : cell_narrowed(cell, false) << 16 | (cell & LOW_MANTISSA) << 5;
    }
    dest_write(tensix, row, true, cells);
}

void values_move_to_dest(struct tensix *tensix, uint32_t word, uint32_t row, uint32_t rows)
{
    const uint32_t source = word >> 24 == OP_MOVB2D;
    const uint32_t mode = source == 1 ? bits_at(word, tensix->chip->addr_mod_shift - 3, 3) : 0;
    const bool repeats_row =
        tensix_is(tensix, CHIP_QUASAR) ? source == 1 && rows > 1 && bit_at(word, 0) : bit_at(mode, 1);
    const uint32_t first = source_row(tensix, source, bits_at(word, 17, 6), repeats_row ? 1 : rows);
    /* Blackhole's MOVB2D follows the width of Dest (the library's llk_math_eltwise_binary_custom.h). */
    const bool widens = source == 1 && !bit_at(word, 23) && tensix_is(tensix, CHIP_BLACKHOLE) &&
                        config_field(config_words(tensix), tensix->chip->config.fp32_dest);
    const enum style style = widens ? STYLE_TF32 : source_style(tensix, source);
    const bool keeps_width = tensix_is(tensix, CHIP_QUASAR) && dest_is_32_bit(tensix, config_words(tensix));
    for (uint32_t i = 0; i < rows; i++) {
        struct row cells = read_source(tensix, source, first + (repeats_row ? 0 : i));
        for (uint32_t column = 1; bit_at(mode, 0) && column < ROW_DATUMS; column++) {
            cells.bits[column] = cells.bits[0];
            cells.unknown_flags[column] = cells.unknown_flags[0];
        }
        if (keeps_width) {
            write_on_quasar(tensix, quasar_source_format(tensix, source), bit_at(word, 23), row + i, &cells);
        } else {
            write_moved(tensix, style, bit_at(word, 23), row + i, &cells);
        }
    }
}

static uint32_t moved_from_dest(enum style style, bool is_32_bit, bool from_low_half, uint32_t cell)
{
    if (style == STYLE_TF32 && is_32_bit) {
        return from_low_half ? cell & 0x1FFF : cell_widened(cell >> 16, false) | (cell >> 5 & LOW_MANTISSA);
    }
    return cell_widened(is_32_bit && !from_low_half ? cell >> 16 : cell & 0xFFFF, style == STYLE_FP16);
}

static uint32_t narrowed_on_quasar(enum format format, uint32_t cell)
{
    const uint32_t bits = wide_cell_bits(cell);
    const bool is_integer = format == FORMAT_Int8 || format == FORMAT_UInt8;
    return is_integer ? cell_of_integer(bits) : cell_of_half(half_narrowed(bits));
}

void values_move_from_dest(struct tensix *tensix, uint32_t word, uint32_t row, uint32_t rows)
{
    const uint32_t source = word >> 24 == OP_MOVD2B;
    const bool is_32_bit = dest_is_32_bit(tensix, config_words(tensix));
    const bool on_quasar = tensix_is(tensix, CHIP_QUASAR);
    const enum style style = on_quasar && bit_at(word, 23) ? STYLE_BF16 : source_style(tensix, source);
    const bool converts = on_quasar && is_32_bit && style == STYLE_FP16;
    const enum format format = converts ? quasar_source_format(tensix, source) : FORMAT_COUNT;
    const uint32_t first = source_row(tensix, source, bits_at(word, 17, 6), rows);
    struct row *bank = matrix_rows(tensix, source);
    for (uint32_t i = 0; i < rows; i++) {
        struct row cells;
        dest_read(tensix, row + i, is_32_bit, &cells);
        FOR_COLUMNS (column) {
            cells.bits[column] = converts ? narrowed_on_quasar(format, cells.bits[column])
                                          : moved_from_dest(style, is_32_bit, bit_at(word, 23), cells.bits[column]);
        }
        row_mark(&cells, !is_32_bit && (style == STYLE_TF32 || bit_at(word, 23)) ? UNKNOWN_UNDESCRIBED : 0);
        keep_columns(sfpu_blocked_columns(tensix), &bank[first + i], &cells);
        source_write(bank, first + i, on_quasar && source == 1 && bit_at(word, 11), &cells);
    }
}

static void move_b_to_a(struct tensix *tensix, uint32_t word)
{
    const uint32_t rows = matrix_move_rows(tensix, word, 4);
    const uint32_t to = source_row(tensix, 0, bits_at(word, 17, 6), rows);
    const uint32_t from = source_row(tensix, 1, bits_at(word, 0, 6), rows);
    for (uint32_t i = 0; i < rows; i++) {
        matrix_rows(tensix, 0)[to + i] = read_source(tensix, 1, from + i);
    }
}

static void transpose(struct row *face)
{
    struct row before[ROW_DATUMS];
    memcpy(before, face, sizeof before);
    FOR_COLUMNS (row) {
        FOR_COLUMNS (column) {
            face[row].bits[column] = before[column].bits[row];
            face[row].unknown_flags[column] = before[column].unknown_flags[row];
        }
    }
}

static void shift_left(struct row *cells, bool brings_zero)
{
    const struct row before = *cells;
    FOR_COLUMNS (i) {
        const bool is_new = brings_zero && i == ROW_DATUMS - 1;
        cells->bits[i] = is_new ? 0 : before.bits[(i + 1) % ROW_DATUMS];
        cells->unknown_flags[i] = is_new ? 0 : before.unknown_flags[(i + 1) % ROW_DATUMS];
    }
}

static void clear_sources(struct tensix *tensix, uint32_t word)
{
    for (uint32_t source = 0; source < 2; source++) {
        const struct source_banks *banks = &tensix->state.sources[source];
        const uint32_t chosen =
            bit_at(word, 2) ? 3 : 1U << (bit_at(word, 3) ? banks->matrix_bank : banks->unpacker_bank);
        values_clear_source(tensix, source, bit_at(word, source) ? chosen : 0, source == 0 && bit_at(word, 4));
    }
}

void values_rearrange(struct tensix *tensix, uint32_t word)
{
    switch (word >> 24) {
    case OP_MOVB2A:
        move_b_to_a(tensix, word);
        break;
    case OP_ZEROSRC:
        clear_sources(tensix, word);
        break;
    case OP_TRNSPSRCB:
        transpose(&matrix_rows(tensix, 1)[TRANSPOSED_ROW]);
        break;
    case OP_SHIFTXB:
        shift_left(&matrix_rows(tensix, 1)[source_row(tensix, 1, bits_at(word, 0, 6), 1)], bit_at(word, 10));
        break;
    case OP_SHIFTXA: /* which rows it reads is an accident of the instruction before it */
        FOR_COLUMNS (row) {
            row_mark(&matrix_rows(tensix, 0)[row], UNKNOWN_UNDESCRIBED);
        }
        break;
    default:
        break;
    }
}
