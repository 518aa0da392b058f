/* The datums of Quasar's unpacks and packs. Instructions and config fields are those of assembly.yaml and
 * cfg_defines.h. Neither says how a conversion rounds, so it truncates here. SrcS holds no values: the SFPU stands
 * between its ends. */
#include "arch/quasar/transfer.h"
#include "arch/tensix/data/registers.h"

enum { FACE_ROWS = 16, UNPACK_STRIDE_ROWS = 8 };

/* An engine's config words. */
enum { UNPACK_COLUMN_MASK = 2, UNPACK_ROW_MASKS = 4, UNPACK_MODES = 6, UNPACK_MASK_VALUE, UNPACK_PITCH };
enum { PACK_EDGE_MASKS = 4, PACK_MODES = 6, PACK_PITCH, PACK_EDGE_CHOICES, PACK_STRIDES = 12, PACK_RELU_THRESHOLD };
enum { RELU_NONE, RELU_ZERO, RELU_ABOVE, RELU_UP_TO };

static uint64_t l1_bit(const struct transfer *transfer, enum format format, uint32_t pitch, uint32_t index)
{
    const uint32_t face = transfer->face_rows ? index / transfer->face_rows : 0;
    const uint32_t line = face / 2 * transfer->face_rows + index - face * transfer->face_rows;
    const uint64_t offset = transfer->walk == WALK_DENSE    ? index
                            : transfer->walk == WALK_STRIDE ? (uint64_t)index * pitch
                                                            : (uint64_t)line * pitch + face % 2;
    return 128 * (uint64_t)transfer->base_line + (transfer->l1_row + offset) * ROW_DATUMS * formats[format].bits;
}

static bool is_plain(enum format format)
{
    return format < FORMAT_COUNT &&
           (formats[format].family == FAMILY_FLOAT || formats[format].family == FAMILY_INTEGER);
}

static bool can_convert(enum format from, enum format to)
{
    return is_plain(from) && is_plain(to) && formats[from].family == formats[to].family;
}

static void unpack(struct tensix *tensix, const struct transfer *transfer, uint32_t row)
{
    const uint32_t *settings = transfer->settings;
    const enum format from = quasar_format(transfer->format), to = quasar_format(bits_at(settings[0], 0, 8));
    const bool to_dest = transfer->engine == ENGINE_TO_DEST, strides = transfer->walk == WALK_STRIDE;
    const uint32_t source = transfer->engine;
    const uint32_t masked =
        strides ? bits_at(settings[UNPACK_ROW_MASKS + transfer->row_mask / 4], transfer->row_mask % 4 * 8, 8) : 0;
    const bool is_described = can_convert(from, to) && !(to_dest && bit_at(settings[0], 8)) &&
                              (transfer->walk == WALK_DENSE || !bit_at(settings[UNPACK_MODES], 24)) &&
                              (!strides || bits_at(settings[UNPACK_COLUMN_MASK], 0, 16) == 0);
    if (!to_dest) {
        values_imply_format(tensix, source);
    }
    for (uint32_t i = 0; i < (strides ? UNPACK_STRIDE_ROWS : transfer->rows); i++) {
        struct row cells = {0};
        if (strides && bit_at(masked, i) && bit_at(settings[UNPACK_MODES], 25)) {
            continue;
        }
        if (!is_described || (strides && bit_at(masked, i))) {
            row_mark(&cells, is_described && settings[UNPACK_MASK_VALUE] == 0 ? 0 : UNKNOWN_UNDESCRIBED);
        } else {
            l1_load(tensix, from, l1_bit(transfer, from, bits_at(settings[UNPACK_PITCH], 0, 16), i), ROW_DATUMS, 0, 0,
                    &cells);
            datums_to_cells(to, to_dest, &cells);
        }
        if (to_dest) {
            dest_write(tensix, row + i, to < FORMAT_COUNT && formats[to].bits == 32, &cells);
        } else {
            source_write(tensix->values->sources[source][tensix->state.sources[source].unpacker_bank],
                         (row + i) % SOURCE_ROWS, bit_at(settings[0], 8), &cells);
        }
    }
}

static uint32_t datum_of(enum format format, uint32_t cell)
{
    if (formats[format].bits == 32) {
        return wide_cell_bits(cell);
    }
    if (formats[format].family == FAMILY_INTEGER) {
        return formats[format].bits == 8 ? (cell & 0x8000) << 16 | bits_at(cell, 5, 10)
               : format == FORMAT_Int16  ? (cell & 0x8000) << 16 | (cell & 0x7FFF)
                                         : cell;
    }
    return format_has_short_exponent(format) ? half_widened(half_cell_bits(cell)) : wide_cell_bits(cell << 16);
}

/* As the codec takes it. */
static uint32_t saturated(enum format format, uint32_t bits)
{
    const bool is_signed = format == FORMAT_Int8 || format == FORMAT_Int16;
    const uint32_t largest = (1U << (formats[format].bits - is_signed)) - 1;
    const uint32_t magnitude = (bits & ~SIGN_BIT) < largest ? bits & ~SIGN_BIT : largest;
    return !(bits & SIGN_BIT) ? magnitude : is_signed ? magnitude | (format == FORMAT_Int8 ? SIGN_BIT : 0x8000) : 0;
}

/* The threshold has the bits of a datum as the packer reads it. */
static void apply_relu(const uint32_t *settings, enum format from, struct row *datums)
{
    const uint32_t mode = bits_at(settings[PACK_STRIDES], 0, 2), field = settings[PACK_RELU_THRESHOLD];
    const uint32_t threshold = formats[from].bits == 32          ? field
                               : format_has_short_exponent(from) ? half_widened(field & 0xFFFF)
                                                                 : field << 16;
    for (uint32_t i = 0; mode != RELU_NONE && i < ROW_DATUMS; i++) {
        const uint32_t positive = datums->bits[i] & SIGN_BIT ? 0 : datums->bits[i];
        datums->bits[i] = mode == RELU_ABOVE && positive <= threshold  ? 0
                          : mode == RELU_UP_TO && positive > threshold ? threshold
                                                                       : positive;
    }
    row_mark(datums, mode > RELU_ZERO && formats[from].family != FAMILY_FLOAT ? UNKNOWN_UNDESCRIBED : 0);
}

/* The library's masks for short faces show that they go by the row of Dest. */
static void apply_edge_mask(const uint32_t *settings, uint32_t row, struct row *datums)
{
    const uint32_t choice = bits_at(settings[PACK_EDGE_CHOICES + row / FACE_ROWS % 4], 2 * (row % FACE_ROWS), 2);
    for (uint32_t hidden = bits_at(settings[PACK_EDGE_MASKS + choice / 2], choice % 2 * 16, 16); hidden != 0;
         hidden &= hidden - 1) {
        datums->bits[__builtin_ctz(hidden)] = bits_at(settings[PACK_MODES], 0, 2) ? SIGN_BIT | EXPONENT_BITS : 0;
        datums->unknown_flags[__builtin_ctz(hidden)] = 0;
    }
}

static void read_dest(const struct tensix *tensix, const uint32_t *settings, enum format from, enum format to,
                      uint32_t row, struct row *datums)
{
    dest_read_to_pack(tensix, row, formats[from].bits == 32, datums);
    FOR_COLUMNS (i) {
        datums->bits[i] = datum_of(from, datums->bits[i]);
    }
    apply_edge_mask(settings, row, datums);
    apply_relu(settings, from, datums);
    for (uint32_t i = 0; formats[to].family == FAMILY_INTEGER && formats[to].bits < 32 && i < ROW_DATUMS; i++) {
        datums->bits[i] = saturated(to, datums->bits[i]);
    }
}

static void pack(struct tensix *tensix, const struct transfer *transfer, uint32_t row)
{
    /* Another read mode, zeros, a threshold of exponents, descaling, and stochastic rounding. */
    enum { OTHER_MODES = 3 << 8 | 3 << 13 | 1 << 23 | 1 << 28 };
    const uint32_t *settings = transfer->settings;
    const enum format from = quasar_format(bits_at(settings[0], 0, 8)), to = quasar_format(transfer->format);
    const uint32_t strides = transfer->walk == WALK_DENSE ? 0 : settings[PACK_STRIDES];
    const uint32_t masked = transfer->walk == WALK_STRIDE ? bits_at(strides, 4, 4) : 0;
    const bool is_described =
        can_convert(from, to) && !(settings[0] & OTHER_MODES) && !bit_at(strides, 2) && bits_at(strides, 8, 16) == 0;
    for (uint32_t i = 0; to < FORMAT_COUNT && i < transfer->rows; i++) {
        const bool is_masked = i < 4 && bit_at(masked, i);
        const uint64_t address = l1_bit(transfer, to, bits_at(settings[PACK_PITCH], 0, 16), i) / 8;
        struct outlet outlet = {true, bit_at(settings[0], 12), to, (uint32_t)address};
        struct row datums = {0};
        if ((is_masked && bit_at(strides, 3)) || address != outlet.address) {
            continue;
        }
        if (transfer->engine == ENGINE_PACKER1) {
            row_mark(&datums, UNKNOWN_SFPU);
        } else if (is_described && !is_masked) {
            read_dest(tensix, settings, from, to, row + i, &datums);
        } else {
            row_mark(&datums, UNKNOWN_UNDESCRIBED);
        }
        outlet_add(tensix, &outlet, &datums, 0, ROW_DATUMS);
    }
}

void transfer_values(struct tensix *tensix, struct transfer transfer, uint32_t row)
{
    if (transfer.engine == ENGINE_PACKER0 || transfer.engine == ENGINE_PACKER1) {
        pack(tensix, &transfer, row);
    } else if (transfer.engine != ENGINE_UNPACKER2) {
        unpack(tensix, &transfer, row);
    }
}
