/* The end of a packer: the late conversion, accumulation, and the streams of datums and exponents into L1
 * (Packers/FormatConversion.md, Packers/OutputAddressGenerator.md). */
#include "arch/tensix/data/registers.h"

enum { LINE_BYTES = 16 };

static void put(struct tensix *tensix, struct outlet *outlet, uint32_t size_bytes, const uint8_t *bytes,
                const uint8_t *unknown_flags)
{
    if (outlet->accumulates) {
        size_bytes += -size_bytes % 4; /* only the end of a tile is short, and zeros follow it */
        l1_accumulate(tensix, outlet->format, outlet->address, size_bytes, bytes, unknown_flags);
    } else {
        l1_write(tensix, outlet->address, size_bytes, bytes, unknown_flags);
    }
    outlet->address += size_bytes;
}

static void emit(struct tensix *tensix, struct outlet *outlet, uint32_t count)
{
    struct row *restrict datums = &outlet->waiting;
    const uint32_t bits = formats[outlet->format].bits;
    uint8_t exponent = 0;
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
    put(tensix, outlet, (count * bits + 7) / 8, out.bytes, unknown_flags.bytes);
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

void outlet_close(struct tensix *tensix, struct outlet *outlet)
{
    static const uint8_t zeros[LINE_BYTES];
    const uint32_t left = outlet->datums % ROW_DATUMS;
    if (left != 0) {
        for (uint32_t i = left; i < ROW_DATUMS; i++) {
            outlet->waiting.bits[i] = outlet->waiting.unknown_flags[i] = 0;
        }
        emit(tensix, outlet, left);
    }
    put(tensix, outlet, -outlet->address % LINE_BYTES, zeros, zeros);
    l1_write(tensix, outlet->exponent_address, -outlet->exponent_address % LINE_BYTES, zeros, zeros);
    memset(outlet, 0, sizeof *outlet);
}
