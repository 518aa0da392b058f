/* Wormhole's four packers, and Blackhole's one, which has their four groups of config as its contexts (PACR.md and
 * Packers/). A PACR is resolved into a `struct pack` for each packer: which rows of Dest go to which bytes of L1. */
#include "arch/tensix/codes.h"
#include "arch/tensix/units.h"
#include "arch/tensix/values.h"

enum { LINE_BITS = 128, ADDRESS_LINE_BITS = 17, DEST_DATUMS = DEST_ROWS * ROW_DATUMS };
static bool is_last(uint32_t word)
{
    return bit_at(word, 0);
}

static bool flushes(uint32_t word)
{
    return bit_at(word, 1);
}

static bool writes_zeros(uint32_t word)
{
    return bit_at(word, 12);
}

static const uint32_t *group_section(const struct tensix *tensix, const uint32_t *config, uint32_t group)
{
    return &config[tensix->chip->config.thcon_words[group / 2]];
}

static const uint32_t *group_settings(const struct tensix *tensix, const uint32_t *config, uint32_t group)
{
    return group_section(tensix, config, group) + (group % 2 == 0 ? THCON_PACKER : THCON_SECOND_PACKER);
}

/* False, with a gap noted, for modes that the model lacks. */
static bool begin(struct tensix *tensix, uint32_t packer, uint32_t group, struct pack *pack)
{
    const uint32_t *config = config_words(tensix);
    *pack = (struct pack){packer, group, config, group_settings(tensix, config, group),
                          tensix->thread->counters[COUNTERS_PACKER]};
    pack->in_format = bits_at(pack->settings[2], 8, 4);
    pack->out_format = bits_at(pack->settings[2], 4, 4);
    const uint32_t first_flags = group_settings(tensix, config, 0)[2];
    const bool is_plain = bit_at(first_flags, 21) ? tensix_is(tensix, CHIP_BLACKHOLE) || bit_at(first_flags, 17 + group)
                                                  : bit_at(pack->settings[2], 0);
    return (is_plain && !bit_at(pack->settings[2], 16) && !bit_at(pack->settings[2], 1)) ||
           tensix_gap(tensix, "a PACR that compresses, reads L1 or takes its address from the TDMA registers");
}

/* A loop that steps W before each tile starts it one tile before Dest, which the hardware's wrapping makes the last. */
static bool counts_from_before_dest(const struct tensix *tensix, const struct pack *pack)
{
    const struct counter w = pack->channels[0].at[COUNTER_W];
    const uint32_t stride_bytes = config_field(pack->config, tensix->chip->config.packer_input.w_stride);
    return w.value > w.saved && (w.saved + 1) * stride_bytes == DEST_DATUMS * code_register_bytes(pack->in_format);
}

/* Returns how many datums the X counters select. */
static uint32_t locate_input(struct tensix *tensix, struct pack *pack)
{
    const struct config_layout *layout = &tensix->chip->config;
    const uint32_t datum_bytes = code_register_bytes(pack->in_format);
    const uint32_t line_datums = 16U >> datum_bytes / 2;
    const uint32_t x = pack->channels[0].at[COUNTER_X].value;
    const uint32_t x_end = pack->channels[1].at[COUNTER_X].value + 1;
    uint32_t byte = counters_address(pack->config, &layout->packer_input, &pack->channels[0]);
    tensix_undefined_if(tensix, byte & (datum_bytes - 1), "T-UB-8", "a packer stride is not a whole number of datums");
    tensix_undefined_if(tensix, x_end < x, "T-UB-8", "a PACR's datums end before they start");
    byte += x * bits_at(pack->config[layout->packer_input.y_stride.word], 0, 4);
    pack->first_datum = byte / 16 * line_datums + (x & (line_datums - 1));
    if (counts_from_before_dest(tensix, pack)) {
        pack->first_datum %= DEST_DATUMS;
    }
    pack->first_datum += ROW_DATUMS * bits_at(pack->config[layout->first_global_word + pack->group], 0, 12);
    return x_end < x ? 0 : x_end - x;
}

/* Packers/FormatConversion.md: Dest to the input format, as far as the documentation rules it out. */
static bool can_read_as(const struct tensix *tensix, uint32_t format, uint32_t read)
{
    const bool rounds_on_blackhole = tensix_is(tensix, CHIP_BLACKHOLE) && (read & ROUNDS_TO_10_BITS);
    if (read & READS_32_BITS) {
        return format != CODE_FLOAT16 || rounds_on_blackhole;
    }
    switch (format) {
    case CODE_FLOAT32:
        return (read & (ROUNDS_TO_10_BITS | READS_RAW)) == ROUNDS_TO_10_BITS;
    case CODE_TF32:
        return !(read & READS_RAW);
    case CODE_LF8:
        return read & READS_RAW;
    case CODE_INT8:
        return (read & (READS_RAW | READS_UNSIGNED)) == READS_RAW;
    default:
        return true;
    }
}

static void check_formats(struct tensix *tensix, struct pack *pack, uint32_t read)
{
    static const uint16_t legal_outputs[CODE_COUNT] = {
        [CODE_FLOAT32] = CODES_FLOAT & ~(1 << CODE_TF32),
        [CODE_TF32] = CODES_FLOAT,
        [CODE_FLOAT16_B] = CODES_FLOAT,
        [CODE_BFP8_B] = CODES_FLOAT,
        [CODE_FLOAT16] = CODES_FLOAT,
        [CODE_BFP8] = CODES_FLOAT,
        [CODE_LF8] = CODES_FLOAT,
        [CODE_INT32] = 1 << CODE_INT32,
        [CODE_UINT16] = 1 << CODE_UINT16,
        [CODE_INT8] = 1 << CODE_INT8,
    };
    tensix_undefined_if(tensix, !bit_at(legal_outputs[pack->in_format], pack->out_format), "T-UB-8",
                        "the packer has no such format conversion");
    tensix_undefined_if(tensix, pack->rows > 0 && !can_read_as(tensix, pack->in_format, read), "T-UB-8",
                        "the packer cannot read this format from Dest as it is set");
    pack->can_convert =
        bit_at(legal_outputs[pack->in_format], pack->out_format) && can_read_as(tensix, pack->in_format, read);
    const uint32_t relu = pack->config[RELU_WORD];
    tensix_undefined_if(tensix, bit_at(relu, 3) && bit_at(relu, 21), "T-UB-8", "ReLU has a negative threshold");
}

static uint32_t header_line(const uint32_t *settings)
{
    return settings[1] + !bit_at(settings[2], 15);
}

/* Where a new tile's datums start, in 16-byte lines (Packers/OutputAddressGenerator.md). */
static uint32_t first_output_line(struct tensix *tensix, const struct pack *pack)
{
    const uint32_t first_packers = header_line(group_settings(tensix, pack->config, 0));
    const uint32_t offset = counters_address(pack->config, &tensix->chip->config.packer_output, &pack->channels[1]);
    const uint32_t *limits =
        group_section(tensix, pack->config, pack->group) + THCON_PACKER_LIMITS + (size_t)2 * (pack->group % 2);
    uint32_t line = header_line(pack->settings);
    tensix_undefined_if(tensix, pack->packer == 0 && bits_at(line, 0, 31) >> ADDRESS_LINE_BITS != 0, "T-UB-8",
                        "a PACR writes outside L1");
    if (pack->packer != 0 && bit_at(first_packers, 31)) {
        line += first_packers;
    }
    line += tensix_is(tensix, CHIP_WORMHOLE) ? offset & ~15U : offset / 16;
    if (line > 2 * bits_at(limits[0], 0, 17) + 1) {
        line -= 2 * bits_at(limits[1], 0, 17);
    }
    if (code_register_bytes(pack->out_format) == 1) {
        line += pack->settings[0] >> 16;
    }
    return bits_at(line, 0, ADDRESS_LINE_BITS);
}

/* Wormhole's other packers write their faces after the first one's. */
static uint32_t tile_address(const struct tensix *tensix, const struct pack *pack)
{
    const uint32_t *settings = group_settings(tensix, pack->config, pack->packer == 0 ? pack->group : 0);
    return LINE_BITS / 8 * bits_at(header_line(settings), 0, ADDRESS_LINE_BITS);
}

static void write_out(struct tensix *tensix, uint32_t word, struct pack *pack)
{
    const bool ends_tile = is_last(word) || flushes(word);
    const uint32_t read = pack->config[tensix->chip->config.dest_read_word];
    check_formats(tensix, pack, read);
    if (pack->rows > 0) {
        dest_check_rows(tensix, pack->first_datum / ROW_DATUMS, pack->rows, read & READS_32_BITS);
    }
    struct packer *packer = &tensix->state.packers[pack->packer];
    const uint32_t first_bit = packer->open ? packer->next_bit : LINE_BITS * first_output_line(tensix, pack);
    uint32_t end_bit = first_bit + pack->datums * tensix->format_bits[pack->out_format];
    if (ends_tile) {
        end_bit = (end_bit + LINE_BITS - 1) / LINE_BITS * LINE_BITS;
    }
    tensix_undefined_if(tensix, end_bit > first_bit && end_bit > 8 * tensix->chip->l1_bytes, "T-UB-8",
                        "a PACR writes outside L1");
    WITH_VALUES(tensix, values_pack(tensix, word, pack, first_bit / LINE_BITS, ends_tile));
    *packer = ends_tile ? (struct packer){0} : (struct packer){true, end_bit};
    tensix_start(tensix, &(struct work){.unit = UNIT_PACKER0 + pack->packer,
                                        .moves_data = pack->datums > 0,
                                        .is_wide = pack->config[tensix->chip->config.dest_read_word] & READS_32_BITS,
                                        .context = pack->group,
                                        .in_format = pack->in_format,
                                        .out_format = pack->out_format,
                                        .l1_address = first_bit / 8,
                                        .l1_bytes = (end_bit + 7) / 8 - first_bit / 8,
                                        .file = pack->rows > 0 ? FILE_DEST : FILE_NONE,
                                        .row = pack->first_datum / ROW_DATUMS,
                                        .rows = pack->rows,
                                        .tile = {tile_address(tensix, pack), pack->datums,
                                                 .ends_tile = ends_tile && !pack->is_followed}});
}

static void step_counters(struct tensix *tensix, uint32_t word, struct channel *channels)
{
    const uint32_t mod = thread_setting(tensix, tensix->chip->config.pack_mods, bits_at(word, 15, 2));
    for (uint32_t i = 0; i < 2; i++) {
        const uint32_t y = mod >> 6 * i;
        const uint32_t z = mod >> (12 + 2 * i);
        if (bit_at(y, 5)) {
            channels[i].at[COUNTER_Y] = (struct counter){0};
        } else {
            (bit_at(y, 4) ? counter_return : counter_add)(tensix, &channels[i], COUNTER_Y, bits_at(y, 0, 4));
        }
        if (bit_at(z, 1)) {
            channels[i].at[COUNTER_Z] = (struct counter){0};
        } else {
            counter_add(tensix, &channels[i], COUNTER_Z, z & 1);
        }
    }
}

bool execute_wormhole_pacr(struct tensix *tensix, uint32_t word)
{
    enum { LEGAL_MASKS = 1 << 1 | 1 << 2 | 1 << 3 | 1 << 4 | 1 << 8 | 1 << 12 | 1 << 15 };
    const uint32_t mask = bits_at(word, 8, 4) == 0 ? 1 : bits_at(word, 8, 4);
    tensix_undefined_if(tensix, !bit_at(LEGAL_MASKS, mask), "T-UB-8", "these packers cannot work together");
    uint32_t counting_threads = 0;
    for (uint32_t left = mask; left != 0; left &= left - 1) {
        const uint32_t packer = (uint32_t)__builtin_ctz(left);
        struct pack pack;
        if (!begin(tensix, packer, packer, &pack)) {
            return false;
        }
        const uint32_t thread = bit_at(word, 7) ? bits_at(pack.settings[2], 2, 2) % 3 : tensix->thread->id;
        counting_threads |= 1U << thread;
        pack.is_followed = (left & (left - 1)) != 0;
        pack.channels = tensix->state.threads[thread].counters[COUNTERS_PACKER];
        pack.datums = flushes(word) ? 0 : locate_input(tensix, &pack);
        if (pack.datums > 0 && !writes_zeros(word)) {
            pack.rows = (pack.first_datum % ROW_DATUMS + pack.datums - 1) / ROW_DATUMS + 1;
        }
        write_out(tensix, word, &pack);
    }
    for (; counting_threads != 0; counting_threads &= counting_threads - 1) {
        step_counters(tensix, word, tensix->state.threads[__builtin_ctz(counting_threads)].counters[COUNTERS_PACKER]);
    }
    return true;
}

/* Each read interface takes one row: the next, or with a stride the one 8 or 16 further on. */
static void select_rows(struct tensix *tensix, uint32_t word, struct pack *pack)
{
    const uint32_t mask = bits_at(word, 8, 4) == 0 ? 15 : bits_at(word, 8, 4);
    const uint32_t count = (uint32_t)__builtin_popcount(mask);
    const uint32_t row_datums = locate_input(tensix, pack);
    const uint32_t padding = bits_at(word, 18, 3);
    const bool pads_rows = padding == 1 || (padding == 2 && !bit_at(word, 4)) || (padding / 2 == 1 && is_last(word));
    pack->datums = count * (pads_rows ? ROW_DATUMS : row_datums);
    tensix->state.packer_holds_output =
        !is_last(word) && count >= 3 && (pack->in_format == CODE_FLOAT32 || pack->in_format == CODE_INT32);
    if (writes_zeros(word)) {
        pack->datums = bits_at(word, 8, 4) == 0 ? pack->channels[1].at[COUNTER_X].value + 1 : pack->datums;
        return;
    }
    const uint32_t shift = !bit_at(word, 17) ? 0 : config_field(pack->config, tensix->chip->config.remap_dest) ? 4 : 3;
    tensix_undefined_if(tensix, mask << bits_at(pack->first_datum / ROW_DATUMS, shift, 2) > 15, "T-UB-9",
                        "a PACR's rows leave their group of four");
    pack->row_mask = mask;
    pack->row_step = 1U << shift;
    pack->row_datums = row_datums;
    pack->rows = ((31 - (uint32_t)__builtin_clz(mask)) << shift) + 1;
}

bool execute_blackhole_pacr(struct tensix *tensix, uint32_t word)
{
    enum { ONLY_RESETS_CONTEXT = 2 };
    struct tensix_state *state = &tensix->state;
    uint32_t *counter = &state->pack_context_counter[config_bank(tensix)];
    const bool counts_contexts = bit_at(word, 2);
    struct pack pack;
    if (!begin(tensix, 0, counts_contexts ? *counter : bits_at(word, 21, 2), &pack)) {
        return false;
    }
    if (bit_at(word, 7)) {
        pack.channels = state->threads[bits_at(word, 13, 2)].counters[COUNTERS_PACKER];
    }
    tensix_undefined_if(tensix, flushes(word) && state->has_packed, "T-UB-9", "a PACR flushes after an earlier PACR");
    state->has_packed = true;
    if (bits_at(word, 2, 2) != ONLY_RESETS_CONTEXT) {
        if (!flushes(word)) {
            select_rows(tensix, word, &pack);
        }
        write_out(tensix, word, &pack);
    }
    *counter = counts_contexts ? (*counter + is_last(word)) % 4 : 0;
    step_counters(tensix, word, pack.channels);
    return true;
}
