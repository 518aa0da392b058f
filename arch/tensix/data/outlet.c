/* The end of a packer: the late conversion, accumulation, and the streams of datums and exponents into L1
 * (Packers/FormatConversion.md, Packers/OutputAddressGenerator.md). */
#include "arch/tensix/data/registers.h"

enum { LINE_BYTES = 16 };

static void accumulate(const struct tensix *tensix, const struct outlet *outlet, uint32_t count, struct row *datums)
{
    const struct format_info *format = &formats[outlet->format];
    struct row old;
    l1_load(tensix, outlet->format, 8 * (uint64_t)outlet->address, count, 0, 0, &old);
    const uint32_t mantissa_bits = format->bits == 32 ? 23 : outlet->format == FORMAT_Float16 ? 10 : 7;
    /* Quasar's tests add bytes too, and do not show what an overflow gives. */
    const bool adds_bytes = format->family == FAMILY_INTEGER && format->bits == 8 && tensix_is(tensix, CHIP_QUASAR);
    const uint32_t byte_bits = outlet->format == FORMAT_Int8 ? SIGN_BIT | 0x7F : 0xFF;
    const bool is_described = format->family == FAMILY_FLOAT ? format->bits >= 16 : outlet->format == FORMAT_Int32;
    FOR_COLUMNS (i) {
        const float sum = float_of(old.bits[i]) + float_of(truncated(datums->bits[i], mantissa_bits));
        datums->bits[i] = format->family == FAMILY_INTEGER
                              ? integer_bits((int64_t)integer_of(old.bits[i]) + integer_of(datums->bits[i]))
                              : rounded(bits_of(sum), mantissa_bits);
        const bool fits_byte = adds_bytes && (datums->bits[i] & ~byte_bits) == 0;
        datums->unknown_flags[i] |= old.unknown_flags[i] | (is_described || fits_byte ? 0 : UNKNOWN_UNDESCRIBED);
    }
}

static void emit(struct tensix *tensix, struct outlet *outlet, uint32_t count)
{
    struct row *restrict datums = &outlet->waiting;
    const uint32_t bits = formats[outlet->format].bits;
    uint8_t exponent = 0;
    if (outlet->accumulates) {
        accumulate(tensix, outlet, count, datums);
    }
    if (!codec_encode(outlet->format, &exponent, datums->bits)) {
        row_mark(datums, UNKNOWN_UNDESCRIBED);
    }
    if (formats[outlet->format].family == FAMILY_BLOCK) {
        const uint8_t shared_unknown = row_unknown(datums);
        l1_write(tensix, outlet->exponent_address++, 1, &exponent, &shared_unknown);
    }
    union {
        uint8_t bytes[ROW_BYTES_MAX];
        uint16_t halves[ROW_DATUMS];
        uint32_t words[ROW_DATUMS];
    } out = {0}, unknown_flags = {0};
    if (bits == 32) {
        FOR_COLUMNS (i) {
            out.words[i] = datums->bits[i];
            unknown_flags.words[i] = datums->unknown_flags[i] * 0x01010101U;
        }
    } else if (bits == 16) {
        FOR_COLUMNS (i) {
            out.halves[i] = (uint16_t)datums->bits[i];
            unknown_flags.halves[i] = (uint16_t)(datums->unknown_flags[i] * 0x0101);
        }
    } else {
        FOR_COLUMNS (i) {
            out.bytes[i * bits / 8] |= (uint8_t)(datums->bits[i] << i * bits % 8);
            unknown_flags.bytes[i * bits / 8] |= datums->unknown_flags[i];
        }
    }
    const uint32_t size_bytes = (count * bits + 7) / 8;
    l1_write(tensix, outlet->address, size_bytes, out.bytes, unknown_flags.bytes);
    outlet->address += size_bytes;
}

void outlet_add(struct tensix *tensix, struct outlet *outlet, const struct row *datums, uint32_t first, uint32_t count)
{
    if (count == ROW_DATUMS && outlet->datums % ROW_DATUMS == 0) {
        outlet->waiting = *datums;
        outlet->datums += ROW_DATUMS;
        emit(tensix, outlet, ROW_DATUMS);
        return;
    }
    for (uint32_t i = first; i < first + count; i++) {
        outlet->waiting.bits[outlet->datums % ROW_DATUMS] = datums->bits[i];
        outlet->waiting.unknown_flags[outlet->datums % ROW_DATUMS] = datums->unknown_flags[i];
        if (++outlet->datums % ROW_DATUMS == 0) {
            emit(tensix, outlet, ROW_DATUMS);
        }
    }
}

static void fill_line(struct tensix *tensix, uint32_t address)
{
    static const uint8_t zeros[LINE_BYTES];
    l1_write(tensix, address, -address % LINE_BYTES, zeros, zeros);
}

void outlet_close(struct tensix *tensix, struct outlet *outlet)
{
    const uint32_t left = outlet->datums % ROW_DATUMS;
    if (left != 0) {
        for (uint32_t i = left; i < ROW_DATUMS; i++) {
            outlet->waiting.bits[i] = outlet->waiting.unknown_flags[i] = 0;
        }
        emit(tensix, outlet, left);
    }
    /* Zeros that are accumulated change nothing. */
    if (!outlet->accumulates) {
        fill_line(tensix, outlet->address);
        fill_line(tensix, outlet->exponent_address);
    }
    memset(outlet, 0, sizeof *outlet);
}
