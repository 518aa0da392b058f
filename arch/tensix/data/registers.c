/* The register files, and L1 as the unpackers and packers see it. */
#include "arch/tensix/data/registers.h"

#include "arch/tensix/units.h"
#include "base/memory.h"

enum { FACE_ROWS = 16, LOW_HALF_ROWS = 8, DEBUG_FEATURES = 0, NARROW_IS_HIGH_HALF = 11 };

struct values *values_new(void)
{
    struct values *values = memory_new(1, sizeof *values);
    values->sfpu = sfpu_new();
    values->dirty_faces = UINT64_MAX;
    values_reset(values);
    return values;
}

void values_copy(struct values *to, const struct values *from)
{
    struct sfpu *sfpu = to->sfpu;
    *to = *from;
    to->sfpu = sfpu;
    sfpu_copy(sfpu, from->sfpu);
}

void values_free(struct values *values)
{
    if (values != NULL) {
        sfpu_free(values->sfpu);
        free(values);
    }
}

void values_reset(struct values *values)
{
    /* This leaves the same junk in every cell, and marks it. */
    memset(values->sources, UNKNOWN_UNWRITTEN, sizeof values->sources);
    for (; values->dirty_faces != 0; values->dirty_faces &= values->dirty_faces - 1) {
        memset(&values->dest[FACE_ROWS * (size_t)__builtin_ctzll(values->dirty_faces)], UNKNOWN_UNWRITTEN,
               FACE_ROWS * sizeof values->dest[0]);
    }
    memset(values->implied, 0, sizeof values->implied);
    memset(values->defined, 0, sizeof values->defined);
    memset(values->outlets, 0, sizeof values->outlets);
    sfpu_reset(values->sfpu);
}

struct dest_use *values_dest_use(struct values *values)
{
    return &values->use;
}

void values_clear_source(struct tensix *tensix, uint32_t source, uint32_t banks, uint32_t value)
{
    for (uint32_t bank = 0; bank < 2; bank++) {
        struct row *rows = tensix->values->sources[source][bank];
        if (!bit_at(banks, bank) || value == CLEAR_NOTHING) {
            continue;
        }
        memset(rows, value > CLEAR_TO_LOWEST ? UNKNOWN_UNDESCRIBED : 0, SOURCE_ROWS * sizeof *rows);
        for (uint32_t i = 0; value == CLEAR_TO_LOWEST && i < SOURCE_ROWS * ROW_DATUMS; i++) {
            rows[i / ROW_DATUMS].bits[i % ROW_DATUMS] = CELL_LOWEST;
        }
    }
}

void source_write(struct row *bank, uint32_t row, bool transposes, const struct row *cells)
{
    if (!transposes) {
        bank[row] = *cells;
        return;
    }
    FOR_COLUMNS (i) {
        bank[row - row % FACE_ROWS + i].bits[row % FACE_ROWS] = cells->bits[i];
        bank[row - row % FACE_ROWS + i].unknown_flags[row % FACE_ROWS] = cells->unknown_flags[i];
    }
}

enum style format_style(enum format format)
{
    const bool is_overlaid = format == FORMAT_Int8 || format == FORMAT_UInt8;
    return format == FORMAT_Tf32                              ? STYLE_TF32
           : is_overlaid || format_has_short_exponent(format) ? STYLE_FP16
                                                              : STYLE_BF16;
}

enum format quasar_format(uint32_t code)
{
    enum format format = 0;
    while (format < FORMAT_COUNT && formats[format].codes[CHIP_QUASAR] != (int)code) {
        format++;
    }
    return format;
}

enum format quasar_source_format(const struct tensix *tensix, uint32_t source)
{
    enum { WORDS_OF_A_SOURCE = 4 }; /* one for each thread */
    const uint32_t *config = config_words(tensix);
    if (!bit_at(thread_setting(tensix, tensix->chip->config.no_implied_format, WORDS_OF_A_SOURCE * source), 0)) {
        return tensix->values->implied[source][tensix->state.sources[source].matrix_bank];
    }
    return quasar_format(bit_at(config[0], 9 * source + 8) ? bits_at(config[0], 9 * source, 8)
                                                           : bits_at(config[1], 15 + 8 * source, 8));
}

enum style configured_style(const struct tensix *tensix, uint32_t source)
{
    const uint32_t *config = config_words(tensix);
    if (bit_at(thread_setting(tensix, tensix->chip->config.force_fp16, 0), 0)) {
        return STYLE_FP16;
    }
    return format_style(code_format(bit_at(config[0], 5 * source + 4) ? bits_at(config[0], 5 * source, 4)
                                                                      : bits_at(config[1], 17 + 4 * source, 4)));
}

/* Even moves of SrcB go by SrcA's configured format. The library turns off only SrcA's implied format to steer them. */
enum style source_style(const struct tensix *tensix, uint32_t source)
{
    const struct config_layout *layout = &tensix->chip->config;
    if (bit_at(thread_setting(tensix, layout->force_fp16, 0), 0)) {
        return STYLE_FP16;
    }
    if (tensix_is(tensix, CHIP_QUASAR)) {
        return format_style(quasar_source_format(tensix, source));
    }
    if (tensix_is(tensix, CHIP_BLACKHOLE) && !bit_at(thread_setting(tensix, layout->no_implied_format, 0), 0) &&
        !bit_at(thread_setting(tensix, layout->no_implied_format, source), 0)) {
        return format_style(tensix->values->implied[source][tensix->state.sources[source].matrix_bank]);
    }
    return configured_style(tensix, 0);
}

/* Blackhole can rotate bits 5 to 3 of a row's number and then, for 32-bit rows, bits 4 to 2 (its Dst.md). */
static uint32_t rotated(uint32_t row, uint32_t shift)
{
    const uint32_t three = bits_at(row, shift, 3);
    return row ^ (three ^ (three >> 1 | (three & 1) << 2)) << shift;
}

static uint32_t physical_row(const struct tensix *tensix, uint32_t row, bool is_32_bit, bool may_swizzle)
{
    const struct config_layout *layout = &tensix->chip->config;
    row %= DEST_ROWS;
    if (config_field(tensix->state.config, layout->remap_dest)) {
        row = rotated(row, 3);
    }
    if (is_32_bit && may_swizzle && config_field(tensix->state.config, layout->swizzle_dest)) {
        row = rotated(row, 2);
    }
    return is_32_bit ? (row & 0x1F8) << 1 | (row & 0x207) : row;
}

/* A debugging feature makes 16-bit accesses mean the high halves of 32-bit rows. */
static bool narrow_is_high_half(const struct tensix *tensix)
{
    return !tensix_is(tensix, CHIP_QUASAR) &&
           bit_at(tensix->state.plain_registers[DEBUG_FEATURES], NARROW_IS_HIGH_HALF);
}

bool dest_read(const struct tensix *tensix, uint32_t row, bool is_32_bit, struct row *restrict into)
{
    const uint32_t at = physical_row(tensix, row, is_32_bit || narrow_is_high_half(tensix), true);
    const struct dest_row *restrict first = &tensix->values->dest[at];
    if (!tensix->values->defined[at]) {
        memset(into, 0, sizeof *into);
        return false;
    }
    memcpy(into->unknown_flags, first->unknown_flags, sizeof into->unknown_flags);
    FOR_COLUMNS (i) {
        into->bits[i] = first->bits[i];
    }
    if (is_32_bit) {
        FOR_COLUMNS (i) {
            into->bits[i] = into->bits[i] << 16 | first[LOW_HALF_ROWS].bits[i];
            into->unknown_flags[i] |= first[LOW_HALF_ROWS].unknown_flags[i];
        }
    }
    return true;
}

void dest_read_to_pack(const struct tensix *tensix, uint32_t row, bool is_32_bit, struct row *into)
{
    const uint32_t at = physical_row(tensix, row, is_32_bit || narrow_is_high_half(tensix), true);
    tensix->values->use.packed |= UINT64_C(1) << at / FACE_ROWS;
    dest_read(tensix, row, is_32_bit, into);
}

static void write_half(struct dest_row *restrict half, const struct row *restrict from, uint32_t shift)
{
    FOR_COLUMNS (i) {
        half->bits[i] = (uint16_t)(from->bits[i] >> shift);
    }
    memcpy(half->unknown_flags, from->unknown_flags, sizeof half->unknown_flags);
}

void dest_write(struct tensix *tensix, uint32_t row, bool is_32_bit, const struct row *from)
{
    struct values *values = tensix->values;
    const bool spoils_low_half = !is_32_bit && narrow_is_high_half(tensix);
    const uint32_t at = physical_row(tensix, row, is_32_bit || spoils_low_half, true);
    write_half(&values->dest[at], from, is_32_bit ? 16 : 0);
    if (is_32_bit) {
        write_half(&values->dest[at + LOW_HALF_ROWS], from, 0);
    } else if (spoils_low_half) {
        memset(values->dest[at + LOW_HALF_ROWS].unknown_flags, UNKNOWN_UNDESCRIBED, ROW_DATUMS);
    }
    values->defined[at] = true;
    values->dirty_faces |= UINT64_C(1) << at / FACE_ROWS;
    values->use.written |= UINT64_C(1) << at / FACE_ROWS;
}

/* ZEROACC does not follow the swizzle, and its larger forms go by physical rows (ZEROACC.md). */
void values_define_dest(struct tensix *tensix, uint32_t row, uint32_t rows, bool is_32_bit, bool defined)
{
    if (rows > FACE_ROWS) {
        memset(&tensix->values->defined[row], defined, rows);
        return;
    }
    for (uint32_t i = 0; i < rows; i++) {
        tensix->values->defined[physical_row(tensix, row + i, is_32_bit, false)] = defined;
    }
}

void values_flag_dest_unknown(struct tensix *tensix, uint32_t row, uint32_t rows, bool is_32_bit, uint8_t unknown_flags)
{
    struct row marked = {0};
    row_mark(&marked, unknown_flags);
    for (uint32_t i = 0; i < rows; i++) {
        dest_write(tensix, row + i, is_32_bit, &marked);
    }
}

static bool is_in_l1(const struct tensix *tensix, uint64_t address, uint32_t size_bytes)
{
    return address < tensix->chip->l1_bytes && size_bytes <= tensix->chip->l1_bytes - address;
}

void l1_read(const struct tensix *tensix, uint64_t address, uint32_t size_bytes, uint8_t *bytes, uint8_t *unknown_flags)
{
    if (is_in_l1(tensix, address, size_bytes)) {
        tensix->port.read_l1(tensix->port.context, (uint32_t)address, size_bytes, bytes, unknown_flags);
    } else {
        memset(bytes, 0, size_bytes);
        memset(unknown_flags, UNKNOWN_UNWRITTEN, size_bytes);
    }
}

void l1_write(struct tensix *tensix, uint64_t address, uint32_t size_bytes, const uint8_t *bytes,
              const uint8_t *unknown_flags)
{
    if (size_bytes > 0 && is_in_l1(tensix, address, size_bytes)) {
        tensix->port.write_l1(tensix->port.context, (uint32_t)address, size_bytes, bytes, unknown_flags);
    }
}

void l1_load(const struct tensix *tensix, enum format format, uint64_t first_bit, uint32_t count, uint8_t exponent,
             uint8_t exponent_unknown, struct row *restrict datums)
{
    const uint32_t bits = formats[format].bits;
    const uint32_t skipped = first_bit % 8;
    union {
        uint8_t bytes[ROW_BYTES_MAX + 1];
        uint16_t halves[ROW_DATUMS];
        uint32_t words[ROW_DATUMS];
    } read = {0}, unknown_flags = {0};
    l1_read(tensix, first_bit / 8, (skipped + count * bits + 7) / 8, read.bytes, unknown_flags.bytes);
    if (bits == 32) {
        FOR_COLUMNS (i) {
            const uint32_t folded = unknown_flags.words[i] | unknown_flags.words[i] >> 16;
            datums->bits[i] = read.words[i];
            datums->unknown_flags[i] = (uint8_t)(folded | folded >> 8);
        }
    } else if (bits == 16) {
        FOR_COLUMNS (i) {
            datums->bits[i] = read.halves[i];
            datums->unknown_flags[i] = (uint8_t)(unknown_flags.halves[i] | unknown_flags.halves[i] >> 8);
        }
    } else {
        FOR_COLUMNS (i) {
            const uint32_t at = skipped + i * bits;
            datums->bits[i] = bits_at(read.bytes[at / 8], at % 8, bits);
            datums->unknown_flags[i] = unknown_flags.bytes[at / 8] | exponent_unknown;
        }
    }
    if (!codec_decode(format, exponent, datums->bits)) {
        row_mark(datums, UNKNOWN_UNDESCRIBED);
    }
}

void datums_to_cells(enum format format, bool for_dest, struct row *row)
{
    const enum style style = format_style(format);
    uint32_t *bits = row->bits;
    if (for_dest && formats[format].bits == 32) {
        FOR_COLUMNS (i) {
            bits[i] = wide_cell_of(bits[i]);
        }
        return;
    }
    if (formats[format].family == FAMILY_INTEGER) {
        FOR_COLUMNS (i) {
            bits[i] = style == STYLE_FP16 ? cell_of_integer(bits[i]) : cell_widened(bits[i], false);
        }
    } else if (style == STYLE_FP16) {
        FOR_COLUMNS (i) {
            bits[i] = cell_of_half(half_narrowed(bits[i]));
        }
    } else {
        const uint32_t kept = truncated(~0U, style == STYLE_TF32 ? 10 : 7);
        FOR_COLUMNS (i) {
            bits[i] = cell_of_float(bits[i] & kept);
        }
    }
    for (uint32_t i = 0; for_dest && i < ROW_DATUMS; i++) {
        bits[i] = cell_narrowed(bits[i], style == STYLE_FP16);
    }
}
