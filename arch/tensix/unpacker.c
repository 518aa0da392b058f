/* Wormhole's and Blackhole's unpackers (UNPACR_Regular.md). An UNPACR is first resolved into a `struct unpack`: which
 * bytes of L1 go to which rows, in which formats. The checks, and any data path, work from that alone. */
#include "arch/tensix/codes.h"
#include "arch/tensix/units.h"
#include "arch/tensix/values.h"
#include "base/memory.h"

enum { X_LIMIT_BYTES = 8192 };

static uint32_t mode_word(const struct unpack *unpack, uint32_t index)
{
    return unpack->section[THCON_UNPACKER + index];
}

/* Flags of the contexts lie in fours, sixteen bits apart. */
static bool context_flag(const struct unpack *unpack, uint32_t shift)
{
    return bit_at(mode_word(unpack, 1), shift + unpack->context % 4 + 16 * (unpack->context / 4));
}

/* Sixteen bits for each of four contexts. */
static uint32_t context_half(const struct unpack *unpack, uint32_t first_word)
{
    return bits_at(unpack->section[first_word + unpack->context % 4 / 2], 16 * (unpack->context % 2), 16);
}

static void choose_context(struct tensix *tensix, uint32_t word, struct unpack *unpack)
{
    struct tensix_thread *thread = tensix->thread;
    unpack->own = thread->counters[unpack->unpacker];
    unpack->xy = unpack->own;
    unpack->has_context = bit_at(word, 7);
    if (!unpack->has_context) {
        return;
    }
    const uint32_t offsets = thread_setting(tensix, tensix->chip->config.context_offsets, 0);
    const uint32_t named = bit_at(word, 3) ? thread->context_counter[unpack->unpacker] : bits_at(word, 10, 3);
    unpack->context = (named + bits_at(offsets, 8 * unpack->unpacker, 4)) % 8;
    unpack->xy = tensix->state.threads[bits_at(word, 8, 2)].counters[unpack->unpacker];
    tensix_undefined_if(tensix, unpack->unpacker == 1 && unpack->context > 1, "T-UB-5",
                        "unpacker 1 is given a context that it does not have");
    tensix_undefined_if(tensix, bits_at(word, 8, 2) == 3, "T-UB-5", "an UNPACR names the counters of no thread");
}

static void read_modes(const struct tensix *tensix, struct unpack *unpack)
{
    const uint32_t mode = mode_word(unpack, 0);
    if (unpack->has_context && bit_at(mode, 14)) {
        const uint32_t pair = unpack->section[THCON_OFFSETS + unpack->context % 4] >> (16 + 8 * (unpack->context / 4));
        unpack->in_format = bits_at(pair, 0, 4);
        unpack->out_format = bits_at(pair, 4, 4);
    } else {
        unpack->in_format = bits_at(unpack->section[THCON_DESCRIPTOR], 0, 4);
        unpack->out_format = bits_at(mode, 0, 4);
    }
    unpack->datum_bits = tensix->format_bits[unpack->in_format];
    unpack->has_exponents = bit_at(CODES_BLOCK, unpack->in_format) && !bit_at(mode_word(unpack, 1), 8);
    unpack->transposes = bit_at(mode, 8);
    unpack->tilizes = bit_at(mode, 9);
    if (unpack->unpacker == 0) {
        unpack->to_dest = unpack->has_context ? context_flag(unpack, 4) : bit_at(mode, 11);
        unpack->column_shift = unpack->tilizes ? 0 : bits_at(mode, 16 + 4 * (unpack->context % 4), 4);
    }
}

static uint32_t at_least_one(uint32_t count)
{
    return count == 0 ? 1 : count;
}

static void locate_input(struct tensix *tensix, struct unpack *unpack)
{
    const uint32_t *descriptor = &unpack->section[THCON_DESCRIPTOR];
    const uint32_t x_size =
        unpack->has_context && unpack->unpacker == 0 ? context_half(unpack, THCON_WIDTHS) : descriptor[0] >> 16;
    const uint32_t y_size = bits_at(descriptor[1], 0, 8);
    const uint32_t z_size = at_least_one(bits_at(descriptor[1], 16, 8));
    const uint32_t w_size = at_least_one(bits_at(descriptor[2], 0, 8));
    uint64_t line = (uint64_t)unpack->section[THCON_BASES + unpack->context] +
                    bits_at(unpack->section[THCON_OFFSETS + unpack->context % 4], 0, 16) + 1 + (descriptor[3] >> 24);
    line &= UINT32_MAX / 16;
    unpack->x_size = x_size;
    unpack->y_size = y_size;
    unpack->z_size = z_size;
    unpack->exponents_bit = 128 * line;
    if (unpack->has_exponents && (unpack->datum_bits == 8 || !bit_at(descriptor[0], 5))) {
        line += ((uint64_t)x_size * y_size * z_size * w_size + 255) / 256;
    }

    /* A SETADC for another thread leaves that thread's number in X's top two bits. The library counts on their being
     * ignored. */
    const uint32_t x = bits_at(unpack->xy[0].at[COUNTER_X].value, 0, 16);
    const uint32_t x_end = bits_at(unpack->xy[1].at[COUNTER_X].value, 0, 16) + 1;
    const uint32_t x_limit = X_LIMIT_BYTES / at_least_one(unpack->datum_bits / 8);
    tensix_undefined_if(tensix, x_end < x, "T-UB-5", "an UNPACR's datums end before they start");
    tensix_undefined_if(tensix, x >= x_limit || x_end > x_limit, "T-UB-5", "an UNPACR's X is past what it can address");
    const uint32_t plane = unpack->own[0].at[COUNTER_W].value % 256 * z_size + unpack->own[0].at[COUNTER_Z].value % 256;
    unpack->first_datum = (plane * y_size + unpack->xy[0].at[COUNTER_Y].value % 256) * x_size + x;
    unpack->datums = x_end < x ? 0 : x_end - x;

    uint64_t span_bits = (uint64_t)unpack->datums * unpack->datum_bits;
    unpack->run_datums = UINT32_MAX;
    if (unpack->tilizes && unpack->datums > 0) {
        const uint32_t run = tensix_is(tensix, CHIP_BLACKHOLE) && unpack->datum_bits > 8 ? 2 * ROW_DATUMS : ROW_DATUMS;
        const uint64_t whole_runs = (unpack->datums - 1) / run;
        unpack->run_datums = run;
        unpack->run_stride_bits = 128 * bits_at(mode_word(unpack, 0), 16, 12);
        span_bits = whole_runs * unpack->run_stride_bits + (unpack->datums - whole_runs * run) * unpack->datum_bits;
    }
    const uint64_t first_bit = 128 * line + (uint64_t)unpack->first_datum * unpack->datum_bits;
    unpack->start_bit = first_bit;
    unpack->first_bit = unpack_wrapped_bit(unpack, first_bit);
    unpack->end_bit = unpack_wrapped_bit(unpack, first_bit + span_bits);
}

static void locate_output(struct tensix *tensix, const uint32_t *config, struct unpack *unpack)
{
    const struct config_layout *layout = &tensix->chip->config;
    const uint32_t byte = counters_address(config, &layout->unpacker_output[unpack->unpacker], &unpack->own[1]);
    const uint32_t datum_bytes = code_register_bytes(unpack->out_format);
    tensix_undefined_if(tensix, byte & (datum_bytes - 1), "T-UB-5", "an UNPACR's output starts inside a datum");
    unpack->out_datum = byte >> datum_bytes / 2;
    if (unpack->has_context && unpack->unpacker == 0) {
        const bool counts = unpack->to_dest || config_field(config, layout->add_dest_counter);
        unpack->out_datum = context_half(unpack, THCON_DESTINATIONS) + (counts ? unpack->out_datum : 0);
    }
}

/* Wormhole's library breaks these limits after every unpack to Dest, with an UNPACR whose result nothing reads. That is
 * told apart, so that it can be waived by itself and hides nothing else. */
static void check_limit(struct tensix *tensix, const struct unpack *unpack, bool broken, const char *what)
{
    if (broken && unpack->is_workaround) {
        tensix_minor_undefined(tensix, "T-UB-5",
                               "the UNPACR of zeros after an unpack to Dest has a format or a row that SrcA lacks");
    } else {
        tensix_undefined_if(tensix, broken, "T-UB-5", what);
    }
}

static void check_formats(struct tensix *tensix, struct unpack *unpack)
{
    uint32_t legal = unpack->datum_bits == 0 ? 0 : 1U << unpack->in_format;
    if (unpack->datum_bits == 32 && !unpack->to_dest) {
        legal = 0;
    }
    if (unpack->in_format == CODE_FLOAT32) {
        legal |= 1U << CODE_TF32 | 1U << CODE_FLOAT16_B | 1U << CODE_FLOAT16;
    }
    unpack->can_convert = bit_at(legal, unpack->out_format);
    check_limit(tensix, unpack, !unpack->can_convert,
                unpack->to_dest ? "the unpacker has no such format conversion into Dest"
                                : "the unpacker has no such format conversion into a source register");
    /* The page adds that the output format has no meaning here, and Tenstorrent's compressed matmuls count on that. */
    unpack->can_convert |= tensix_is(tensix, CHIP_BLACKHOLE) && unpack->out_format == CODE_BFP8_B &&
                           (unpack->in_format == CODE_BFP4_B || unpack->in_format == CODE_BFP2_B);
}

static void check_input(struct tensix *tensix, const struct unpack *unpack)
{
    const uint64_t l1_bits = 8 * (uint64_t)tensix->chip->l1_bytes;
    const uint64_t off_line_bits = unpack->first_bit % 128;
    tensix_undefined_if(tensix, unpack->datums > 0 && (unpack->first_bit >= l1_bits || unpack->end_bit > l1_bits),
                        "T-UB-5", "an UNPACR reads outside L1");
    tensix_undefined_if(tensix, unpack->tilizes && unpack->datum_bits < 8, "T-UB-6",
                        "the unpacker tilizes datums of under a byte");
    tensix_undefined_if(tensix, (unpack->tilizes || unpack->transposes) && off_line_bits != 0, "T-UB-6",
                        "the unpacker tilizes or transposes from off a 16-byte boundary");
    tensix_undefined_if(
        tensix,
        unpack->has_exponents && off_line_bits != 0 &&
            (unpack->first_datum % 16 != 0 || off_line_bits + unpack->end_bit - unpack->first_bit > 128),
        "T-UB-6", "block floats are unpacked from off a 16-byte boundary");
    tensix_undefined_if(tensix, unpack->transposes && unpack->unpacker == 1, "T-UB-6",
                        "unpacker 1 is set to transpose");
    tensix_undefined_if(tensix, tensix_is(tensix, CHIP_WORMHOLE) && bits_at(mode_word(unpack, 0), 4, 2) == 3, "T-UB-6",
                        "the unpacker is set to a speed that it does not have");
}

/* The rows that the datums touch. Those in unpacker 0's first four are dropped, or wrap round in Dest. */
static void place_rows(struct tensix *tensix, struct unpack *unpack, struct work *work)
{
    const bool addresses_all_rows = bit_at(thread_setting(tensix, tensix->chip->config.source_set[0], 0), 2);
    const uint32_t hidden = unpack->unpacker == 0 ? SRCA_HIDDEN_ROWS : 0;
    const uint32_t first = unpack->out_datum / ROW_DATUMS;
    const uint32_t end = unpack->datums == 0 ? first : (unpack->out_datum + unpack->datums - 1) / ROW_DATUMS + 1;
    if (unpack->to_dest) {
        const bool is_32_bit = code_register_bytes(unpack->out_format) == 4;
        work->row = first >= hidden ? first - hidden : first + DEST_ROWS - hidden;
        work->rows = end - first;
        tensix_undefined_if(tensix, unpack->transposes || unpack->column_shift != 0 || addresses_all_rows, "T-UB-6",
                            "an unpack to Dest is set to transpose, shift or address SrcA");
        tensix_undefined_if(tensix,
                            (unpack->out_datum | unpack->datums) % ROW_DATUMS != 0 &&
                                !dest_is_defined(tensix, work->row, work->rows, is_32_bit),
                            "T-UB-11", "an unpack fills only part of a Dest row that is undefined");
        work->is_wide = is_32_bit;
        dest_check_rows(tensix, work->row, work->rows, is_32_bit);
        dest_define(tensix, work->row, work->rows, is_32_bit, true);
        return;
    }
    work->row = first > hidden ? first - hidden : 0;
    work->rows = end > hidden ? end - hidden - work->row : 0;
    if (unpack->unpacker == 0 && !addresses_all_rows) {
        tensix_undefined_if(tensix, work->row + work->rows > 16, "T-UB-5",
                            "an UNPACR writes past its set of SrcA rows");
    }
    if (unpack->unpacker == 1 || !addresses_all_rows) {
        unpack->row_base = tensix->thread->source_row[unpack->unpacker];
        work->row += unpack->row_base;
    }
    if (unpack->unpacker == 0 && tensix_is(tensix, CHIP_BLACKHOLE)) {
        work->row %= SOURCE_ROWS;
    } else {
        check_limit(tensix, unpack, work->rows > 0 && work->row + work->rows > SOURCE_ROWS,
                    "an UNPACR writes past the last row of a source register");
    }
}

static uint32_t first_source_row(const struct tensix *tensix, uint32_t unpacker)
{
    return 16 * bits_at(thread_setting(tensix, tensix->chip->config.source_set[unpacker], 0), 0, 2);
}

void unpacker_give(struct tensix *tensix, uint32_t unpacker)
{
    tensix_undefined_if(tensix, unpacker == 0 && tensix->state.unpacked_to_dest, "T-UB-4",
                        "SrcA is given to the matrix unit when the last unpack went to Dest");
    tensix->thread->source_row[unpacker] = first_source_row(tensix, unpacker);
    source_give(tensix, unpacker);
}

static void step_context(struct tensix *tensix, const struct unpack *unpack, uint32_t context)
{
    const uint32_t count = 1U << bits_at(mode_word(unpack, 0), 6, 2);
    tensix->thread->context_counter[unpack->unpacker] = context + 1 < count ? context + 1 : 0;
}

static void step_counters(struct tensix *tensix, uint32_t word, const struct unpack *unpack)
{
    for (uint32_t channel = 0; channel < 2; channel++) {
        const uint32_t z_step = bits_at(word, 15 + 4 * channel, 2);
        const uint32_t y_step = bits_at(word, 17 + 4 * channel, 2);
        counter_add(tensix, &unpack->own[channel], COUNTER_Z, z_step);
        counter_add(tensix, &unpack->own[channel], COUNTER_Y, y_step);
        if (unpack->xy != unpack->own) {
            counter_add(tensix, &unpack->xy[channel], COUNTER_Z, z_step);
            counter_add(tensix, &unpack->xy[channel], COUNTER_Y, y_step);
        }
    }
    if (unpack->has_context && bit_at(word, 3)) {
        step_context(tensix, unpack, unpack->context);
    }
    if (bit_at(word, 6)) {
        unpacker_give(tensix, unpack->unpacker);
    } else if (bit_at(mode_word(unpack, 0), 10)) {
        uint32_t *row = &tensix->thread->source_row[unpack->unpacker];
        *row = (*row + 16 + first_source_row(tensix, unpack->unpacker)) % SOURCE_ROWS;
    }
}

static struct tile_walk walk_of(const struct unpack *unpack)
{
    return (struct tile_walk){.address = (uint32_t)(unpack->exponents_bit / 8),
                              .datums = unpack->datums,
                              .tilizes = unpack->tilizes,
                              .transposes = unpack->transposes,
                              .first_datum = unpack->first_datum,
                              .x_size = (uint16_t)unpack->x_size,
                              .y_size = (uint8_t)unpack->y_size,
                              .z_size = (uint8_t)unpack->z_size};
}

bool execute_unpacr(struct tensix *tensix, uint32_t word)
{
    const uint32_t *config = config_words(tensix);
    struct unpack unpack;
    memory_zero(&unpack, sizeof unpack);
    unpack.unpacker = bit_at(word, 23);
    unpack.section = &config[tensix->chip->config.thcon_words[unpack.unpacker]];
    if (bit_at(word, 13)) {
        step_context(tensix, &unpack, tensix->thread->context_counter[unpack.unpacker]);
        return true;
    }
    if (bit_at(word, 1)) {
        return true; /* flushes a cache that only compressed tiles use */
    }
    if (!source_await_free(tensix, unpack.unpacker)) {
        return false;
    }
    choose_context(tensix, word, &unpack);
    const bool is_plain = unpack.has_context ? context_flag(&unpack, 0) : bit_at(unpack.section[THCON_DESCRIPTOR], 4);
    if (!is_plain || bit_at(word, 2) || bit_at(word, 5) || bits_at(mode_word(&unpack, 0), 12, 2) != 0) {
        return tensix_gap(tensix, "an UNPACR that decompresses, searches rows, broadcasts or upsamples");
    }
    read_modes(tensix, &unpack);
    const bool writes_zeros = bit_at(word, 4); /* AllDatumsAreZero */
    unpack.is_workaround =
        writes_zeros && !bit_at(word, 6) && unpack.unpacker == 0 && !unpack.to_dest && tensix->state.unpacked_to_dest;
    check_formats(tensix, &unpack);
    locate_input(tensix, &unpack);
    check_input(tensix, &unpack);
    locate_output(tensix, config, &unpack);
    struct work work = {
        .unit = UNIT_UNPACKER0 + unpack.unpacker,
        .moves_data = true,
        .context = unpack.context,
        .in_format = unpack.in_format,
        .out_format = unpack.out_format,
        .l1_address = (uint32_t)(unpack.first_bit / 8),
        /* A read that wraps round a FIFO is no one span. */
        .l1_bytes = unpack.end_bit < unpack.first_bit ? 0 : (uint32_t)((unpack.end_bit + 7) / 8 - unpack.first_bit / 8),
        .file = unpack.to_dest ? FILE_DEST : FILE_SRCA + unpack.unpacker,
    };
    if (tensix_shows_set_up(tensix)) {
        work.tile = walk_of(&unpack);
    }
    place_rows(tensix, &unpack, &work);
    work.discards = writes_zeros || work.rows == 0;
    tensix_start(tensix, &work);
    WITH_VALUES(tensix, values_unpack(tensix, word, &unpack));
    if (unpack.unpacker == 0) {
        tensix->state.unpacked_to_dest = unpack.to_dest;
    }
    step_counters(tensix, word, &unpack);
    return true;
}

enum { NOP_CLEARS = 1, NOP_DELAYS = 2, NOP_GIVES = 7 };

bool execute_wormhole_unpacr_nop(struct tensix *tensix, uint32_t word)
{
    const uint32_t unpacker = bit_at(word, 23);
    if (bits_at(word, 0, 2) == NOP_CLEARS) {
        if (!source_clear(tensix, unpacker,
                          (struct clearing){bit_at(word, 4), false, bit_at(word, 3), bit_at(word, 2)})) {
            return false;
        }
        if (bit_at(word, 6)) {
            unpacker_give(tensix, unpacker);
        }
        return true;
    }
    if (bits_at(word, 0, 3) == NOP_GIVES) {
        if (tensix->defers_misuse && !source_await_free(tensix, unpacker)) {
            return false;
        }
        unpacker_give(tensix, unpacker);
        return true;
    }
    return bits_at(word, 0, 3) == NOP_DELAYS || tensix_gap(tensix, "an UNPACR_NOP that reaches the NoC overlay");
}

bool execute_blackhole_unpacr_nop(struct tensix *tensix, uint32_t word)
{
    if (bits_at(word, 0, 2) == NOP_CLEARS) {
        return source_clear(tensix, bit_at(word, 23),
                            (struct clearing){bit_at(word, 5), bit_at(word, 8), bit_at(word, 4), bits_at(word, 2, 2)});
    }
    return bits_at(word, 0, 2) == NOP_DELAYS || tensix_gap(tensix, "an UNPACR_NOP that reaches the NoC overlay");
}
