/* The datums of a PACR on Wormhole and Blackhole, from Dest to the outlet: the early conversion, edge masks, ReLU and
 * the exponent threshold (Packers/, and Blackhole's PACR.md). */
#include "arch/tensix/codes.h"
#include "arch/tensix/data/registers.h"

/* Config words, counted from the one that says how Dest is read. */
enum { FACE_SET_CHOICES = 1, ROW_SETS = 2, EDGE_MASKS = 6, POSITION_LIMITS = 10, FACE_SETS = 18 };
enum { RELU_NONE, RELU_ZERO, RELU_ABOVE, RELU_UP_TO };
enum { E4M3_FLAG = 23, GROUP_BYTES = 128 };

/* The early conversion of one PACR. */
struct reading {
    const struct pack *pack;
    const uint32_t *words; /* from the one that says how Dest is read */
    uint32_t code;         /* the intermediate format */
    bool is_32_bit, is_raw, is_unsigned, from_half, is_described;
    uint32_t mantissa_bits, late_mantissa_bits, descale;
};

static bool is_short(uint32_t code)
{
    return format_has_short_exponent(code_format(code));
}

static uint32_t kept_mantissa_bits(const struct reading *reading, bool rounds_to_10)
{
    switch (reading->code) {
    case CODE_FLOAT32:
        return rounds_to_10 && !reading->is_raw ? 10 : 23;
    case CODE_TF32:
        return reading->is_raw ? 23 : 10;
    case CODE_FLOAT16_B:
        return rounds_to_10 && !reading->is_raw ? 10 : 7;
    case CODE_BFP8_B:
    case CODE_BFP8:
        return reading->is_raw ? 7 : 6;
    case CODE_LF8:
        return 2;
    default:
        return 10;
    }
}

static struct reading plan_reading(const struct tensix *tensix, const struct pack *pack)
{
    const struct config_layout *layout = &tensix->chip->config;
    const uint32_t *config = pack->config;
    const uint32_t read = config[layout->dest_read_word];
    const bool on_wormhole = tensix_is(tensix, CHIP_WORMHOLE);
    const uint32_t named = on_wormhole ? bits_at(config[1], 25, 4) : pack->in_format;
    struct reading reading = {pack,
                              &config[layout->dest_read_word],
                              bit_at(config[0], 14) ? bits_at(config[0], 10, 4) : named,
                              read & READS_32_BITS,
                              read & READS_RAW,
                              read & READS_UNSIGNED};
    const bool narrows_exponent = !on_wormhole && reading.code == CODE_FLOAT16 && (read & ROUNDS_TO_10_BITS);
    reading.from_half = is_short(reading.code) && !narrows_exponent;
    reading.mantissa_bits = kept_mantissa_bits(&reading, read & ROUNDS_TO_10_BITS);
    reading.late_mantissa_bits = reading.code == CODE_FLOAT16_B && pack->out_format != CODE_FLOAT16 ? 7 : 23;
    const uint32_t descaling = config_field(config, layout->descale_mode);
    reading.descale = descaling == 1 ? config_field(tensix->state.config, layout->descale_shift) : 0;
    const bool downsamples = bits_at(pack->settings[3], 0, 16) % 0xFFFF != 0;
    reading.is_described = pack->can_convert && reading.code == pack->in_format && descaling != 3 && !downsamples &&
                           !(reading.is_32_bit ? reading.from_half : reading.code == CODE_INT32);
    return reading;
}

static uint32_t to_8_bits(const struct reading *reading, uint32_t bits)
{
    const uint32_t sign = reading->is_unsigned ? 0 : bits & SIGN_BIT;
    const uint32_t largest = reading->is_unsigned ? 0xFF : 0x7F;
    if (reading->is_raw) {
        return sign | (bits & largest);
    }
    const uint32_t magnitude = ((bits & ~SIGN_BIT) + (1U << reading->descale) / 2) >> reading->descale;
    return magnitude == 0 ? 0 : sign | (magnitude < largest ? magnitude : largest);
}

static void convert_early(const struct reading *reading, uint32_t *restrict bits)
{
    const uint32_t shift = reading->is_32_bit ? 0 : 16;
    if (reading->code == CODE_UINT16) {
        FOR_COLUMNS (i) {
            bits[i] >>= 16 - shift;
        }
        return;
    }
    if (reading->from_half) {
        FOR_COLUMNS (i) {
            bits[i] = half_widened(half_cell_bits(bits[i]));
        }
    } else {
        FOR_COLUMNS (i) {
            bits[i] = wide_cell_bits(bits[i] << shift);
        }
    }
    const uint32_t kept = reading->mantissa_bits;
    const uint32_t kept_late = reading->late_mantissa_bits;
    if (reading->code == CODE_INT8) {
        FOR_COLUMNS (i) {
            bits[i] = to_8_bits(reading, bits[i]);
        }
    } else if (reading->code != CODE_INT32 && kept < 23) {
        const bool is_raw = reading->is_raw;
        FOR_COLUMNS (i) {
            bits[i] = truncated(is_raw ? truncated(bits[i], kept) : rounded(bits[i], kept), kept_late);
        }
    }
}

static void apply_relu(const struct reading *reading, struct row *datums)
{
    const uint32_t word = reading->pack->config[RELU_WORD];
    const uint32_t mode = bits_at(word, 2, 2);
    const uint32_t field = bits_at(word, 6, 16);
    const uint32_t threshold = is_short(reading->code) ? half_widened(field) : field << 16;
    const bool is_float = bit_at(CODES_FLOAT, reading->code);
    if (mode == RELU_NONE) {
        return;
    }
    /* Numbers without a sign are in the order of their bits. */
    FOR_COLUMNS (i) {
        const uint32_t positive = datums->bits[i] & SIGN_BIT ? 0 : datums->bits[i];
        datums->bits[i] = mode == RELU_ABOVE && positive <= threshold  ? 0
                          : mode == RELU_UP_TO && positive > threshold ? threshold
                                                                       : positive;
    }
    row_mark(datums, mode != RELU_ZERO && (!is_float || threshold & SIGN_BIT) ? UNKNOWN_UNDESCRIBED : 0);
}

/* Assumed: where Blackhole narrows an exponent as it reads Dest, the threshold still meets all eight bits of it. */
static void apply_exponent_threshold(const struct reading *reading, struct row *datums)
{
    const uint32_t word = reading->pack->settings[3];
    const uint32_t least = (word >> 24) + (reading->from_half ? HALF_REBIAS : 0);
    if (bit_at(word, 20) && bit_at(CODES_FLOAT, reading->code)) {
        FOR_COLUMNS (i) {
            datums->bits[i] = bits_at(datums->bits[i], 23, 8) < least ? 0 : datums->bits[i];
        }
    }
}

static void apply_edge_mask(const struct tensix *tensix, const struct reading *reading, uint32_t y, uint32_t z,
                            struct row *datums)
{
    const uint32_t *words = reading->words;
    const uint32_t choice = 2 * reading->pack->group;
    uint32_t row_set = bits_at(words[EDGE_MASKS], 17 + choice, 2);
    if (bit_at(words[FACE_SET_CHOICES], 8)) {
        const uint32_t offsets = tensix->state.config[tensix->chip->config.first_global_word + reading->pack->group];
        const uint32_t face = (z + bits_at(offsets, 12, 6)) % 16;
        row_set = bits_at(words[FACE_SETS + bits_at(words[FACE_SET_CHOICES], choice, 2)], 2 * face, 2);
    }
    const uint32_t mask = bits_at(words[EDGE_MASKS + bits_at(words[ROW_SETS + row_set], 2 * (y % 16), 2)], 0, 16);
    for (uint32_t hidden = mask ^ 0xFFFF; hidden != 0; hidden &= hidden - 1) {
        const int column = __builtin_ctz(hidden);
        datums->bits[column] = bit_at(words[EDGE_MASKS], 16) ? SIGN_BIT | EXPONENT_BITS : 0;
        datums->unknown_flags[column] = 0;
    }
}

static void read_row(const struct tensix *tensix, const struct reading *reading, uint32_t row, uint32_t y, uint32_t z,
                     struct row *datums)
{
    dest_read_to_pack(tensix, row, reading->is_32_bit, datums);
    convert_early(reading, datums->bits);
    if (!reading->is_described) {
        row_mark(datums, UNKNOWN_UNDESCRIBED);
    }
    apply_edge_mask(tensix, reading, y, z, datums);
    apply_relu(reading, datums);
    apply_exponent_threshold(reading, datums);
}

static void add_zeros(struct tensix *tensix, struct outlet *outlet, uint32_t count)
{
    static const struct row zeros;
    for (uint32_t piece; count > 0; count -= piece) {
        piece = count < ROW_DATUMS ? count : ROW_DATUMS;
        outlet_add(tensix, outlet, &zeros, 0, piece);
    }
}

static void read_on_wormhole(struct tensix *tensix, const struct reading *reading, struct outlet *outlet)
{
    const uint32_t limits = reading->words[POSITION_LIMITS + reading->pack->group];
    uint32_t *fast = bit_at(limits, 23) ? &outlet->z : &outlet->y;
    uint32_t *slow = bit_at(limits, 23) ? &outlet->y : &outlet->z;
    const uint32_t end = reading->pack->first_datum + reading->pack->datums;
    for (uint32_t at = reading->pack->first_datum, count; at < end; at += count) {
        const uint32_t column = at % ROW_DATUMS;
        const uint32_t room = ROW_DATUMS - (column > outlet->x ? column : outlet->x);
        struct row datums;
        count = end - at < room ? end - at : room;
        read_row(tensix, reading, at / ROW_DATUMS, outlet->y, outlet->z, &datums);
        outlet_add(tensix, outlet, &datums, column, count);
        outlet->x = (outlet->x + count) % ROW_DATUMS;
        if (outlet->x == 0 && ++*fast == bits_at(limits, 8, 8)) {
            *fast = 0;
            ++*slow;
        }
    }
}

/* Blackhole's position starts from the Dest offset, in units of the Y stride's lowest bit. */
static uint32_t first_position(const struct tensix *tensix, const struct pack *pack)
{
    const struct config_layout *layout = &tensix->chip->config;
    const uint32_t *first_group = &pack->config[layout->thcon_words[pack->group / 2] + THCON_PACKER];
    const uint32_t row_bytes = ROW_DATUMS * code_register_bytes(pack->in_format);
    const uint32_t stride_rows = bits_at(config_field(pack->config, layout->packer_input.y_stride) / row_bytes, 0, 9);
    const uint32_t offset = bits_at(tensix->state.config[layout->first_global_word + pack->group], 0, 12);
    if (bit_at(pack->settings[2], pack->group % 2 == 0 ? 23 : 18)) {
        return 0;
    }
    return (offset >> (stride_rows ? __builtin_ctz(stride_rows) : 0)) % 4 * 4 | bits_at(first_group[2], 17, 4);
}

static void read_on_blackhole(struct tensix *tensix, uint32_t word, struct reading *reading, struct outlet *outlet)
{
    const struct pack *pack = reading->pack;
    const uint32_t column = pack->first_datum % ROW_DATUMS;
    const uint32_t count = pack->row_datums < ROW_DATUMS - column ? pack->row_datums : ROW_DATUMS - column;
    const uint32_t rows = (uint32_t)__builtin_popcount(pack->row_mask);
    const bool needs_swizzle = pack->row_step > 1 && reading->is_32_bit;
    reading->is_described &= count == pack->row_datums && !bit_at(word, 20) && !bit_at(pack->settings[2], 13) &&
                             (!needs_swizzle || config_field(tensix->state.config, tensix->chip->config.swizzle_dest));
    uint32_t y = outlet->y + first_position(tensix, pack);
    for (uint32_t left = pack->row_mask; left != 0; left &= left - 1) {
        const uint32_t row = pack->first_datum / ROW_DATUMS + (uint32_t)__builtin_ctz(left) * pack->row_step;
        struct row datums;
        read_row(tensix, reading, row, y++, outlet->z, &datums);
        outlet_add(tensix, outlet, &datums, column, count);
        add_zeros(tensix, outlet, pack->datums / rows - count);
    }
    outlet->y = (outlet->y + rows) % 256;
    if (outlet->y == bits_at(reading->words[POSITION_LIMITS + pack->group], 8, 8)) {
        outlet->y = 0;
        outlet->z++;
    }
}

/* How many datums of zero Blackhole adds to a tile that ends inside one of its units of work. */
static uint32_t trailing_zeros(const struct pack *pack, uint32_t datums)
{
    const uint32_t in = pack->in_format;
    const uint32_t out = pack->out_format;
    const uint32_t size = code_register_bytes(in);
    if (size == 2 && out == CODE_FLOAT32) {
        return -datums % 8 + (datums % 16 == 8 || datums % 64 - 33 < 7 ? 8 : 0);
    }
    uint32_t bytes = datums * size;
    bytes += size > 1 && bytes % 32 == 16 ? 16 : 0;
    if ((in == CODE_FLOAT32 && out == CODE_FLOAT16) || (in == CODE_FLOAT16 && out == CODE_LF8) ||
        (in == CODE_FLOAT16_B && bit_at(CODES_BLOCK, out))) {
        const uint32_t last = bytes % GROUP_BYTES;
        bytes += 2 * last < GROUP_BYTES ? last : GROUP_BYTES - last;
    }
    return bytes / size - datums;
}

static enum format output_format(const struct tensix *tensix, const struct reading *reading)
{
    const struct pack *pack = reading->pack;
    const uint32_t flags = pack->config[tensix->chip->config.thcon_words[pack->group / 2] + THCON_PACKER + 3];
    if (pack->out_format == CODE_LF8 && tensix_is(tensix, CHIP_BLACKHOLE) && bit_at(flags, E4M3_FLAG)) {
        return FORMAT_Fp8_e4m3;
    }
    return pack->out_format == CODE_INT8 && reading->is_unsigned ? FORMAT_UInt8 : code_format(pack->out_format);
}

void values_pack(struct tensix *tensix, uint32_t word, const struct pack *pack, uint32_t line, bool ends_tile)
{
    const bool on_wormhole = tensix_is(tensix, CHIP_WORMHOLE);
    struct outlet *outlet = &tensix->values->outlets[pack->packer];
    struct reading reading = plan_reading(tensix, pack);
    if (!outlet->open) {
        outlet->open = true;
        outlet->address = 16 * line;
        outlet->exponent_address = 16 * (line - (pack->settings[0] >> 16));
    }
    outlet->format = output_format(tensix, &reading);
    outlet->accumulates = bit_at(pack->settings[3], on_wormhole ? 21 : 19);
    if (pack->rows == 0) {
        add_zeros(tensix, outlet, pack->datums);
    } else if (on_wormhole) {
        read_on_wormhole(tensix, &reading, outlet);
    } else {
        read_on_blackhole(tensix, word, &reading, outlet);
    }
    if (ends_tile) {
        add_zeros(tensix, outlet, on_wormhole || outlet->accumulates ? 0 : trailing_zeros(pack, outlet->datums));
        outlet_close(tensix, outlet);
    }
}
