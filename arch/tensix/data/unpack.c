/* The datums of an UNPACR on Wormhole and Blackhole (UNPACR_Regular.md), a row of L1 at a time. */
#include "arch/tensix/codes.h"
#include "arch/tensix/data/registers.h"

enum { FIRST_UNSIGNED_FLAG = 15, E4M3_FLAG = 22 };

/* Two flags tell apart the formats that share a code. */
static enum format format_named(const struct tensix *tensix, const struct unpack *unpack, uint32_t code)
{
    if (code == CODE_INT8 && bit_at(config_words(tensix)[1], FIRST_UNSIGNED_FLAG + unpack->unpacker)) {
        return FORMAT_UInt8;
    }
    const bool is_e4m3 = tensix_is(tensix, CHIP_BLACKHOLE) && bit_at(unpack->section[THCON_PACKER + 3], E4M3_FLAG);
    return code == CODE_LF8 && is_e4m3 ? FORMAT_Fp8_e4m3 : code_format(code);
}

static void load(const struct tensix *tensix, const struct unpack *unpack, enum format format, uint32_t done,
                 uint32_t count, struct row *datums)
{
    const uint64_t bit = unpack->start_bit + done / unpack->run_datums * (uint64_t)unpack->run_stride_bits +
                         (uint64_t)(done % unpack->run_datums) * unpack->datum_bits;
    uint8_t exponent = 0;
    uint8_t unknown_flags = 0;
    if (unpack->has_exponents) {
        const uint64_t exponent_bit = unpack->exponents_bit + 8 * (((uint64_t)unpack->first_datum + done) / ROW_DATUMS);
        l1_read(tensix, unpack_wrapped_bit(unpack, exponent_bit) / 8, 1, &exponent, &unknown_flags);
    } else if (formats[format].family == FAMILY_BLOCK) {
        exponent = (uint8_t)config_field(config_words(tensix), tensix->chip->config.forced_exponent[unpack->unpacker]);
    }
    l1_load(tensix, format, unpack_wrapped_bit(unpack, bit), count, exponent, unknown_flags, datums);
}

static void copy_cells(struct row *to, uint32_t column, const struct row *from, uint32_t first, uint32_t count)
{
    memcpy(&to->bits[column], &from->bits[first], count * sizeof to->bits[0]);
    memcpy(&to->unknown_flags[column], &from->unknown_flags[first], count);
}

static void store_in_dest(struct tensix *tensix, const struct unpack *unpack, uint32_t at, const struct row *cells,
                          uint32_t count)
{
    const bool is_32_bit = code_register_bytes(unpack->out_format) == 4;
    const uint32_t row = at / ROW_DATUMS + DEST_ROWS - SRCA_HIDDEN_ROWS;
    struct row merged;
    if (count < ROW_DATUMS) {
        dest_read(tensix, row, is_32_bit, &merged);
        copy_cells(&merged, at % ROW_DATUMS, cells, 0, count);
    }
    dest_write(tensix, row, is_32_bit, count < ROW_DATUMS ? &merged : cells);
}

static void store_in_source(struct tensix *tensix, const struct unpack *unpack, uint32_t at, const struct row *cells,
                            uint32_t count)
{
    const uint32_t source = unpack->unpacker;
    const uint32_t hidden = source == 0 ? SRCA_HIDDEN_ROWS : 0;
    const uint32_t start = at % ROW_DATUMS;
    const uint32_t dropped = start < unpack->column_shift ? unpack->column_shift - start : 0;
    if (at / ROW_DATUMS < hidden || dropped >= count) {
        return;
    }
    struct row *rows = tensix->values->sources[source][tensix->state.sources[source].unpacker_bank];
    const uint32_t row = (at / ROW_DATUMS - hidden + unpack->row_base) % SOURCE_ROWS;
    const uint32_t column = start + dropped - unpack->column_shift;
    if (unpack->transposes && source == 0) {
        for (uint32_t i = 0; i < count - dropped; i++) {
            copy_cells(&rows[row - row % ROW_DATUMS + column + i], row % ROW_DATUMS, cells, dropped + i, 1);
        }
    } else if (count - dropped == ROW_DATUMS) {
        rows[row] = *cells;
    } else {
        copy_cells(&rows[row], column, cells, dropped, count - dropped);
    }
}

static uint32_t least(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

void values_unpack(struct tensix *tensix, uint32_t word, const struct unpack *unpack)
{
    const enum format from = format_named(tensix, unpack, unpack->in_format);
    const enum format to = format_named(tensix, unpack, unpack->out_format);
    const uint32_t datums = least(unpack->datums, DEST_ROWS * ROW_DATUMS);
    if (!unpack->to_dest) {
        tensix->values->implied[unpack->unpacker][tensix->state.sources[unpack->unpacker].unpacker_bank] = to;
    }
    /* A piece stays within one row of the input, of its exponents and of the output. */
    for (uint32_t done = 0, count; done < datums; done += count) {
        const uint32_t at = unpack->out_datum + done;
        count = least(datums - done, ROW_DATUMS - at % ROW_DATUMS);
        count = least(count, ROW_DATUMS - done % ROW_DATUMS);
        count = unpack->has_exponents ? least(count, ROW_DATUMS - (unpack->first_datum + done) % ROW_DATUMS) : count;
        struct row cells;
        if (bit_at(word, 4) || !unpack->can_convert) {
            memset(&cells, 0, sizeof cells);
            row_mark(&cells, bit_at(word, 4) ? 0 : UNKNOWN_UNDESCRIBED);
        } else {
            load(tensix, unpack, from, done, count, &cells);
            datums_to_cells(to, unpack->to_dest, &cells);
        }
        (unpack->to_dest ? store_in_dest : store_in_source)(tensix, unpack, at, &cells, count);
    }
}

void values_imply_format(struct tensix *tensix, uint32_t source)
{
    const uint32_t *section = &config_words(tensix)[tensix->chip->config.thcon_words[source]];
    tensix->values->implied[source][tensix->state.sources[source].unpacker_bank] =
        tensix_is(tensix, CHIP_QUASAR) ? quasar_format(bits_at(section[0], 0, 8))
                                       : code_format(bits_at(section[THCON_UNPACKER], 0, 4));
}
