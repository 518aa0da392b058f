/* The matrix unit, and the row counters that it shares with the vector unit (RWCs.md). Every instruction that touches
 * Dest comes through use_dest, with the counters still as the instruction sees them. */
#include "arch/tensix/codes.h"
#include "arch/tensix/units.h"
#include "arch/tensix/values.h"

enum { SRCA = 1, SRCB = 2, BLOCK_ROWS = 8, POOL_ROWS = 4 };

static void step_counter(struct counter *counter, uint32_t step, bool returns, uint32_t size)
{
    counter->value = ((returns ? counter->saved : counter->value) + step) & (size - 1);
    if (returns) {
        counter->saved = counter->value;
    }
}

void rows_apply_mod(struct tensix *tensix, uint32_t index, bool steps_fidelity)
{
    const struct config_layout *layout = &tensix->chip->config;
    struct row_counters *rows = &tensix->thread->rows;
    if (rows->upper_mods || bit_at(thread_setting(tensix, layout->upper_mods, 0), 0)) {
        index += 4;
    }
    const uint32_t sources = thread_setting(tensix, layout->source_mods, index * layout->source_mod_stride);
    for (uint32_t source = 0; source < 2; source++) {
        const uint32_t mod = sources >> 8 * source;
        step_counter(&rows->source[source], bits_at(mod, 0, 6), bit_at(mod, 6), SOURCE_ROWS);
        if (bit_at(mod, 7)) {
            rows->source[source] = (struct counter){0};
        }
    }
    const uint32_t dest = thread_setting(tensix, layout->dest_mods, index);
    step_counter(&rows->dest, bits_at(dest, 0, 10), bit_at(dest, 10) && !bit_at(dest, 12), DEST_ROWS);
    if (bit_at(dest, 11)) {
        rows->dest = (struct counter){0};
    } else if (bit_at(dest, 12)) {
        rows->dest.saved = rows->dest.value;
    }
    if (steps_fidelity) {
        rows->fidelity = bit_at(dest, 15) ? 0 : (rows->fidelity + bits_at(dest, 13, 2)) % 4;
    }
    const uint32_t bias = thread_setting(tensix, layout->bias_mods, index);
    rows->upper_mods = !bit_at(bias, 4) && rows->upper_mods != (bits_at(bias, 0, 2) != 0);
}

static void set_counter(struct counter *counter, uint32_t value, uint32_t size)
{
    *counter = (struct counter){value & (size - 1), value & (size - 1)};
}

void rows_set(struct tensix *tensix, uint32_t word, uint32_t a, uint32_t b, uint32_t dest)
{
    struct row_counters *rows = &tensix->thread->rows;
    for (uint32_t source = 0; source < 2; source++) {
        struct counter *counter = &rows->source[source];
        if (bit_at(word, source)) {
            set_counter(counter, (source == 0 ? a : b) + (bit_at(word, 18 + source) ? counter->saved : 0), SOURCE_ROWS);
        }
    }
    if (bit_at(word, 21)) {
        set_counter(&rows->dest, dest + rows->dest.value, DEST_ROWS);
    } else if (bit_at(word, 2)) {
        set_counter(&rows->dest, dest + (bit_at(word, 20) ? rows->dest.saved : 0), DEST_ROWS);
    }
    if (bit_at(word, 3)) {
        rows->fidelity = 0;
    }
    sources_release(tensix, bits_at(word, 22, 2));
}

void rows_increment(struct tensix *tensix, uint32_t word, uint32_t a, uint32_t b, uint32_t dest)
{
    struct row_counters *rows = &tensix->thread->rows;
    step_counter(&rows->source[0], a, bit_at(word, 18), SOURCE_ROWS);
    step_counter(&rows->source[1], b, bit_at(word, 19), SOURCE_ROWS);
    step_counter(&rows->dest, dest, bit_at(word, 20), DEST_ROWS);
}

bool execute_setrwc(struct tensix *tensix, uint32_t word)
{
    if (!sources_await_release(tensix, bits_at(word, 22, 2))) {
        return false;
    }
    rows_set(tensix, word, bits_at(word, 6, 4), bits_at(word, 10, 4), bits_at(word, 14, 4));
    return true;
}

bool execute_incrwc(struct tensix *tensix, uint32_t word)
{
    rows_increment(tensix, word, bits_at(word, 6, 4), bits_at(word, 10, 4), bits_at(word, 14, 4));
    return true;
}

static uint32_t mod_of(const struct tensix *tensix, uint32_t word)
{
    return bits_at(word, tensix->chip->addr_mod_shift, tensix->chip->addr_mod_bits);
}

/* `rows` is a power of two, and the block is aligned down to it. Returns its first row. */
ALWAYS_INLINE uint32_t use_dest(struct tensix *tensix, uint32_t immediate, uint32_t rows, bool writes)
{
    const uint32_t *config = config_words(tensix);
    const bool is_32_bit = dest_is_32_bit(tensix, config);
    const uint32_t row =
        (dest_math_row(tensix, config, immediate) & ~(rows - 1)) + dest_bank_row(tensix, CLIENT_FPU, is_32_bit);
    dest_check_rows(tensix, row, rows, is_32_bit);
    if (writes) {
        dest_define(tensix, row, rows, is_32_bit, true);
    }
    tensix_start(
        tensix,
        &(struct work){
            .unit = UNIT_FPU, .moves_data = true, .is_wide = is_32_bit, .file = FILE_DEST, .row = row, .rows = rows});
    return row;
}

ALWAYS_INLINE bool compute(struct tensix *tensix, uint32_t word, uint32_t dest, uint32_t rows, uint32_t mod)
{
    if (!sources_await_valid(tensix, SRCA | SRCB) || !dest_await_turn(tensix, CLIENT_FPU)) {
        return false;
    }
    const uint32_t row = use_dest(tensix, dest, rows, true);
    WITH_VALUES(tensix, (sfpu_catch_up(tensix), values_compute(tensix, word, row, rows)));
    if (bits_at(word, 22, 2) != 0) {
        sources_release(tensix, bits_at(word, 22, 2));
    }
    rows_apply_mod(tensix, mod, true);
    return true;
}

bool matrix_compute(struct tensix *tensix, uint32_t word, uint32_t dest, uint32_t rows, uint32_t mod)
{
    return compute(tensix, word, dest, rows, mod);
}

bool execute_multiply(struct tensix *tensix, uint32_t word)
{
    return compute(tensix, word, bits_at(word, 0, 10), BLOCK_ROWS, mod_of(tensix, word));
}

bool execute_add(struct tensix *tensix, uint32_t word)
{
    const uint32_t phase = fidelity_phase(tensix);
    if (!execute_multiply(tensix, word)) {
        return false;
    }
    tensix_undefined_if(tensix, phase != 0 && !tensix_is(tensix, CHIP_QUASAR), "T-UB-10",
                        "an addition or subtraction in a fidelity phase other than the first");
    return true;
}

bool execute_pool(struct tensix *tensix, uint32_t word)
{
    return matrix_compute(tensix, word, bits_at(word, 0, 10), POOL_ROWS,
                          bits_at(word, 15, tensix->chip->addr_mod_bits));
}

uint32_t matrix_move_rows(const struct tensix *tensix, uint32_t word, uint32_t large)
{
    static const uint32_t quasar_rows[] = {1, 4, 8, 16};
    return tensix_is(tensix, CHIP_QUASAR) ? quasar_rows[bits_at(word, 12, 2)] : bit_at(word, 13) ? large : 1;
}

/* Whether moves treat the sources as Tf32. Unknown, and so false, where the unpacker implies the format. */
static bool moves_tf32(const struct tensix *tensix)
{
    const struct config_layout *layout = &tensix->chip->config;
    const uint32_t *config = config_words(tensix);
    if (!tensix_is(tensix, CHIP_WORMHOLE) && !bit_at(thread_setting(tensix, layout->no_implied_format, 0), 0)) {
        return false;
    }
    return (bit_at(config[0], 4) ? bits_at(config[0], 0, 4) : bits_at(config[1], 17, 4)) == CODE_TF32 &&
           !bit_at(thread_setting(tensix, layout->force_fp16, 0), 0);
}

static bool uses_low_half(uint32_t word)
{
    return bit_at(word, 23);
}

static bool move_to_dest(struct tensix *tensix, uint32_t word, uint32_t sources, uint32_t rows)
{
    if (!sources_await_valid(tensix, sources) || !dest_await_turn(tensix, CLIENT_FPU)) {
        return false;
    }
    tensix_undefined_if(tensix, uses_low_half(word) && moves_tf32(tensix), "T-UB-10",
                        "Tf32 is moved to the low half of Dest");
    const uint32_t row = use_dest(tensix, bits_at(word, 0, 10), rows, true);
    WITH_VALUES(tensix, (sfpu_catch_up(tensix), values_move_to_dest(tensix, word, row, rows)));
    rows_apply_mod(tensix, mod_of(tensix, word), true);
    return true;
}

bool execute_mova2d(struct tensix *tensix, uint32_t word)
{
    return move_to_dest(tensix, word, SRCA, matrix_move_rows(tensix, word, 8));
}

bool execute_movdbga2d(struct tensix *tensix, uint32_t word)
{
    return move_to_dest(tensix, word, 0, matrix_move_rows(tensix, word, 8));
}

bool execute_movb2d(struct tensix *tensix, uint32_t word)
{
    /* Before Quasar, the mode's three bits lie just under the address modifier. */
    const uint32_t mode = bits_at(word, tensix->chip->addr_mod_shift - 3, 3);
    const uint32_t rows = bit_at(mode, 1) ? 8 : bit_at(mode, 2) ? 4 : 1;
    return move_to_dest(tensix, word, SRCB, tensix_is(tensix, CHIP_QUASAR) ? matrix_move_rows(tensix, word, 0) : rows);
}

bool execute_move_from_dest(struct tensix *tensix, uint32_t word)
{
    if (!dest_await_turn(tensix, CLIENT_FPU)) {
        return false;
    }
    if (!tensix_is(tensix, CHIP_QUASAR) && !dest_is_32_bit(tensix, config_words(tensix))) {
        tensix_undefined_if(tensix, uses_low_half(word) || moves_tf32(tensix), "T-UB-10",
                            "a low half or Tf32 is moved out of a 16-bit Dest");
    }
    const uint32_t rows = matrix_move_rows(tensix, word, 4);
    const uint32_t row = use_dest(tensix, bits_at(word, 0, 10), rows, false);
    WITH_VALUES(tensix, (sfpu_catch_up(tensix), values_move_from_dest(tensix, word, row, rows)));
    rows_apply_mod(tensix, mod_of(tensix, word), true);
    return true;
}

static bool rearrange(struct tensix *tensix, uint32_t word, uint32_t sources)
{
    if (!sources_await_valid(tensix, sources)) {
        return false;
    }
    tensix_start(tensix, &(struct work){.unit = UNIT_FPU, .moves_data = true});
    WITH_VALUES(tensix, values_rearrange(tensix, word));
    return true;
}

bool execute_within_srcb(struct tensix *tensix, uint32_t word)
{
    if (!rearrange(tensix, word, SRCB)) {
        return false;
    }
    rows_apply_mod(tensix, mod_of(tensix, word), true);
    return true;
}

bool execute_trnspsrcb(struct tensix *tensix, uint32_t word)
{
    return rearrange(tensix, word, SRCB);
}

bool execute_shiftxa(struct tensix *tensix, uint32_t word)
{
    return rearrange(tensix, word, SRCA);
}

bool execute_matrix_control(struct tensix *tensix, uint32_t word)
{
    tensix_start(tensix, &(struct work){.unit = UNIT_FPU});
    WITH_VALUES(tensix, values_rearrange(tensix, word));
    return true;
}

enum { CLEAR_ROW, CLEAR_FACE, CLEAR_HALF, CLEAR_ALL, FACE_ROWS = 16 };

/* After Wormhole, a face is counted from the half of Dest that the row counters are in (ZEROACC.md). One past the
 * end is INDEX_NONE: the library uses that to move the counters and clear nothing. */
static uint32_t cleared_face(struct tensix *tensix, const uint32_t *config, uint32_t face, bool is_32_bit)
{
    const uint32_t faces = DEST_ROWS / FACE_ROWS / (is_32_bit ? 2U : 1U);
    if (tensix_is(tensix, CHIP_BLACKHOLE) && !config_field(config, tensix->chip->config.absolute_zeroacc) &&
        dest_math_row(tensix, config, face) % DEST_ROWS >= faces / 2 * FACE_ROWS) {
        face += faces / 2;
    }
    tensix_undefined_if(tensix, face >= faces && !tensix_is(tensix, CHIP_QUASAR), "T-UB-10",
                        "ZEROACC names a face past the end of Dest");
    return face < faces || tensix_is(tensix, CHIP_QUASAR) ? face % faces : INDEX_NONE;
}

bool execute_zeroacc(struct tensix *tensix, uint32_t word)
{
    const uint32_t *config = config_words(tensix);
    const bool on_wormhole = tensix_is(tensix, CHIP_WORMHOLE);
    const uint32_t mode = bits_at(word, 19, 2);
    const uint32_t where = bits_at(word, 0, 10);
    bool is_32_bit = mode <= CLEAR_FACE && bit_at(word, on_wormhole ? 21 : 18);
    struct work work = {.unit = UNIT_FPU, .file = FILE_DEST, .rows = DEST_ROWS};
    if (mode == CLEAR_ROW) {
        is_32_bit = on_wormhole ? dest_is_32_bit(tensix, config) : is_32_bit;
        work.row = dest_math_row(tensix, config, where);
        work.rows = 1;
    } else if (mode == CLEAR_FACE) {
        const uint32_t face = cleared_face(tensix, config, where, is_32_bit);
        work.row = face != INDEX_NONE ? FACE_ROWS * face : 0;
        work.rows = face != INDEX_NONE ? FACE_ROWS : 0;
    } else if (mode == CLEAR_HALF) {
        work.rows = DEST_ROWS / 2;
        work.row = where % 2 * work.rows;
    }
    tensix_undefined_if(tensix, tensix_is(tensix, CHIP_BLACKHOLE) && bit_at(word, 21), "T-UB-10",
                        "ZEROACC in a mode that does not exist");
    const bool reverts = !on_wormhole && bit_at(word, 17);
    dest_define(tensix, work.row, work.rows, is_32_bit, reverts);
    WITH_VALUES(tensix, values_define_dest(tensix, work.row, work.rows, is_32_bit, reverts));
    work.is_wide = is_32_bit;
    tensix_start(tensix, &work);
    if (mode <= CLEAR_FACE) {
        rows_apply_mod(tensix, mod_of(tensix, word), true);
    }
    return true;
}
