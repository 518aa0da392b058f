/* The datums of Quasar's unpacks and packs. Instructions and config fields are those of assembly.yaml and
 * cfg_defines.h. Neither says how a conversion rounds, so it truncates here, unless it is to a microscaled format. SrcS
 * holds no values: the SFPU stands between its ends. */
#include "arch/quasar/microscaled.h"
#include "arch/quasar/transfer.h"
#include "arch/tensix/data/registers.h"

enum { FACE_ROWS = 16, UNPACK_STRIDE_ROWS = 8 };

/* An engine's config words. */
enum { UNPACK_COLUMN_MASK = 2, UNPACK_ROW_MASKS = 4, UNPACK_MODES = 6, UNPACK_MASK_VALUE, UNPACK_PITCH };
enum { PACK_EDGE_MASKS = 4, PACK_MODES = 6, PACK_PITCH, PACK_EDGE_CHOICES, PACK_STRIDES = 12, PACK_RELU_THRESHOLD };
/* Another read mode, zeros, a threshold of exponents, descaling, and stochastic rounding. */
enum { PACK_OTHER_MODES = 3 << 8 | 3 << 13 | 1 << 23 | 1 << 28 };
enum { RELU_NONE, RELU_ZERO, RELU_ABOVE, RELU_UP_TO };

/* Counts rows of 16 datums from the start of the buffer. */
static uint64_t l1_row(const struct transfer *transfer, uint32_t pitch, uint32_t index)
{
    const uint32_t face = transfer->face_rows ? index / transfer->face_rows : 0;
    const uint32_t line = face / 2 * transfer->face_rows + index - face * transfer->face_rows;
    return transfer->l1_row + (transfer->walk == WALK_DENSE    ? index
                               : transfer->walk == WALK_STRIDE ? (uint64_t)index * pitch
                                                               : (uint64_t)line * pitch + face % 2);
}

static uint64_t l1_bit(const struct transfer *transfer, enum format format, uint64_t row)
{
    return 128 * (uint64_t)transfer->base_line + row * ROW_DATUMS * formats[format].bits;
}

static bool is_of(enum format format, enum format_family family)
{
    return format < FORMAT_COUNT && formats[format].family == family;
}

static bool can_convert(enum format from, enum format to)
{
    return (is_of(from, FAMILY_FLOAT) && is_of(to, FAMILY_FLOAT)) ||
           (is_of(from, FAMILY_INTEGER) && is_of(to, FAMILY_INTEGER));
}

static struct microscaled_buffer buffer_of(const struct transfer *transfer, enum format format)
{
    return (struct microscaled_buffer){format, 16 * (uint64_t)transfer->base_line,
                                       transfer->face_rows * transfer->faces};
}

/* FMT_CTRL has other ways with minus zero, overflow and the scale. */
static bool can_scale(const struct tensix *tensix, struct microscaled_buffer buffer)
{
    enum { FORMAT_CONTROL_WORD = 106, OTHER_WAYS = 0x13 };
    return microscaled_is_described(buffer) && !(tensix->state.config[FORMAT_CONTROL_WORD] & OTHER_WAYS);
}

/* Paired datums keep a cell each here, as in the 16-bit float of their exponent. fpu.c pairs them as it multiplies. */
static bool can_pair(const struct transfer *transfer, enum format from, enum format to)
{
    return from == FORMAT_MxFp4 && (to == FORMAT_MxFp4_2x_A || to == FORMAT_MxFp4_2x_B) &&
           transfer->engine != ENGINE_TO_DEST && !bit_at(transfer->settings[0], 8);
}

static void load_row(const struct tensix *tensix, const struct transfer *transfer, enum format format, uint32_t index,
                     struct row *datums)
{
    const uint64_t row = l1_row(transfer, bits_at(transfer->settings[UNPACK_PITCH], 0, 16), index);
    if (is_of(format, FAMILY_MICROSCALED)) {
        microscaled_load(tensix, buffer_of(transfer, format), row, datums);
    } else {
        l1_load(tensix, format, l1_bit(transfer, format, row), ROW_DATUMS, 0, 0, datums);
    }
}

static void unpack(struct tensix *tensix, const struct transfer *transfer, uint32_t row)
{
    const uint32_t *settings = transfer->settings;
    const enum format from = quasar_format(transfer->format), to = quasar_format(bits_at(settings[0], 0, 8));
    const bool to_dest = transfer->engine == ENGINE_TO_DEST, strides = transfer->walk == WALK_STRIDE;
    const uint32_t source = transfer->engine;
    const uint32_t masked =
        strides ? bits_at(settings[UNPACK_ROW_MASKS + transfer->row_mask / 4], transfer->row_mask % 4 * 8, 8) : 0;
    const bool scales =
        can_scale(tensix, buffer_of(transfer, from)) && (is_of(to, FAMILY_FLOAT) || can_pair(transfer, from, to));
    const bool is_described = (scales || can_convert(from, to)) && !(to_dest && bit_at(settings[0], 8)) &&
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
            load_row(tensix, transfer, from, i, &cells);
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

/* Nothing shows what becomes of half a block, of rows that are apart, or of a block that is added to L1. */
static void pack_blocks(struct tensix *tensix, const struct transfer *transfer, enum format from, enum format to,
                        uint32_t row)
{
    const uint32_t *settings = transfer->settings;
    const bool is_described = can_scale(tensix, buffer_of(transfer, to)) && is_of(from, FAMILY_FLOAT) &&
                              !(settings[0] & PACK_OTHER_MODES) && !bit_at(settings[0], 12) &&
                              transfer->walk == WALK_DENSE && (transfer->l1_row | transfer->rows) % 2 == 0;
    for (uint32_t i = 0; i < transfer->rows; i += is_described ? 2 : 1) {
        struct row datums[2] = {0};
        if (transfer->engine == ENGINE_PACKER1 || !is_described) {
            row_mark(&datums[0], transfer->engine == ENGINE_PACKER1 ? UNKNOWN_SFPU : UNKNOWN_UNDESCRIBED);
        } else {
            read_dest(tensix, settings, from, to, row + i, &datums[0]);
            read_dest(tensix, settings, from, to, row + i + 1, &datums[1]);
        }
        microscaled_store(tensix, buffer_of(transfer, to),
                          l1_row(transfer, bits_at(settings[PACK_PITCH], 0, 16), i) & ~UINT64_C(1), datums);
    }
}

static void pack(struct tensix *tensix, const struct transfer *transfer, uint32_t row)
{
    const uint32_t *settings = transfer->settings;
    const enum format from = quasar_format(bits_at(settings[0], 0, 8)), to = quasar_format(transfer->format);
    const uint32_t strides = transfer->walk == WALK_DENSE ? 0 : settings[PACK_STRIDES];
    const uint32_t masked = transfer->walk == WALK_STRIDE ? bits_at(strides, 4, 4) : 0;
    const bool is_described = can_convert(from, to) && !(settings[0] & PACK_OTHER_MODES) && !bit_at(strides, 2) &&
                              bits_at(strides, 8, 16) == 0;
    if (microscaled_is_described(buffer_of(transfer, to))) {
        pack_blocks(tensix, transfer, from, to, row);
        return;
    }
    for (uint32_t i = 0; to < FORMAT_COUNT && i < transfer->rows; i++) {
        const bool is_masked = i < 4 && bit_at(masked, i);
        const uint64_t address = l1_bit(transfer, to, l1_row(transfer, bits_at(settings[PACK_PITCH], 0, 16), i)) / 8;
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
