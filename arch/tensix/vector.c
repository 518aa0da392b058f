/* The vector unit. Its instructions occupy it, touch their rows of Dest, and move its condition stack. What they
 * compute is in data/sfpu/. */
#include "arch/tensix/vector.h"

#include "arch/tensix/codes.h"
#include "arch/tensix/units.h"
#include "arch/tensix/values.h"

enum { VECTOR_ROWS = 4, LANE_STACK_DEPTH = 8 };

bool execute_vector(struct tensix *tensix, uint32_t word)
{
    tensix_start(tensix, &(struct work){.unit = UNIT_SFPU, .moves_data = true});
    return !vector_computes(tensix) || sfpu_issue(tensix, word, 0);
}

bool execute_vector_control(struct tensix *tensix, uint32_t word)
{
    tensix_start(tensix, &(struct work){.unit = UNIT_SFPU});
    return !vector_computes(tensix) || sfpu_issue(tensix, word, 0);
}

uint32_t vector_format(const struct tensix *tensix, uint32_t mode)
{
    enum {
        LONG_EXPONENTS = 1 << CODE_FLOAT32 | 1 << CODE_TF32 | 1 << CODE_FLOAT16_B | 1 << CODE_BFP8_B |
                         1 << CODE_BFP4_B | 1 << CODE_BFP2_B | 1 << CODE_INT32 | 1 << CODE_UINT16,
    };
    if (mode != MOD0_SRCB) {
        return mode;
    }
    const uint32_t *config = config_words(tensix);
    const uint32_t own = thread_setting(tensix, tensix->chip->config.sfpu_format, 0);
    const uint32_t code = bit_at(own, 0)         ? bits_at(own, 1, 4)
                          : bit_at(config[0], 9) ? bits_at(config[0], 5, 4)
                                                 : bits_at(config[1], 21, 4);
    return config_field(config, tensix->chip->config.sfpu_fp32_dest) ? MOD0_FP32
           : bit_at(LONG_EXPONENTS, code)                            ? MOD0_BF16
                                                                     : MOD0_FP16;
}

/* MOD0_INT32_ALL is for spills. It counts from Blackhole's stack pointer, which it moves, in place of the row counter.
 * Whichever is not used still adds its low two bits. */
static uint32_t dest_address(struct tensix *tensix, const uint32_t *config, uint32_t word, bool loads)
{
    const struct config_layout *layout = &tensix->chip->config;
    struct row_counters *rows = &tensix->thread->rows;
    const uint32_t stack_base = config_field(config, layout->sfpu_stack_base);
    if (bits_at(word, 16, 4) != MOD0_INT32_ALL || tensix_is(tensix, CHIP_QUASAR)) {
        return dest_math_row(tensix, config, bits_at(word, 0, 10)) + (rows->stack + stack_base) % VECTOR_ROWS;
    }
    const uint32_t step = thread_setting(tensix, layout->sfpu_stack_step, 0);
    const uint32_t top = loads && rows->stack != 0 ? rows->stack - step : rows->stack;
    rows->stack = (loads ? top : top + step) % DEST_ROWS;
    return (bits_at(word, 0, 10) + thread_setting(tensix, layout->math_offset, 0) + top + stack_base +
            (rows->dest.value + config_field(config, layout->dest_base)) % VECTOR_ROWS) %
           DEST_ROWS;
}

static bool access_dest(struct tensix *tensix, uint32_t word, bool loads, bool stores)
{
    if (tensix_is(tensix, CHIP_QUASAR) && bit_at(word, 10)) {
        tensix_start(tensix, &(struct work){.unit = UNIT_SFPU, .moves_data = true, .file = FILE_SRCS});
        return true;
    }
    if (!dest_await_turn(tensix, CLIENT_SFPU)) {
        return false;
    }
    const struct tensix_chip *chip = tensix->chip;
    const uint32_t *config = config_words(tensix);
    const bool is_32_bit =
        vector_is_32_bit(vector_format(tensix, bits_at(word, 16, 4)), !loads && !tensix_is(tensix, CHIP_QUASAR));
    const uint32_t address = dest_address(tensix, config, word, loads);
    const uint32_t row =
        (address & ~(VECTOR_ROWS - 1U)) + dest_bank_row(tensix, CLIENT_SFPU, dest_is_32_bit(tensix, config));
    /* A pipeline of macros reaches back for the vector before, so on its first turn it loads one that it never uses. */
    if (!(loads && stores && bit_at(word, 9))) {
        dest_check_rows(tensix, row, VECTOR_ROWS, is_32_bit);
    }
    if (loads && tensix_is(tensix, CHIP_WORMHOLE)) {
        /* Modes that read one half of a 32-bit row find it defined or not as the whole row is. */
        tensix_undefined_if(tensix,
                            !dest_is_defined(tensix, row, VECTOR_ROWS, is_32_bit) &&
                                !dest_is_defined(tensix, row, VECTOR_ROWS, dest_is_32_bit(tensix, config)),
                            "T-UB-11", "the SFPU loads a row of Dest that is undefined");
    }
    if (stores) {
        dest_define(tensix, row, VECTOR_ROWS, is_32_bit, true);
    }
    if (vector_computes(tensix)) {
        if (!sfpu_issue(tensix, word, address)) {
            return false;
        }
    } else if (stores) {
        WITH_VALUES(tensix, values_flag_dest_unknown(tensix, row, VECTOR_ROWS, is_32_bit, UNKNOWN_SFPU));
    }
    tensix_start(tensix, &(struct work){.unit = UNIT_SFPU,
                                        .moves_data = true,
                                        .is_wide = is_32_bit,
                                        .file = FILE_DEST,
                                        .row = row,
                                        .rows = VECTOR_ROWS});
    rows_apply_mod(tensix, bits_at(word, chip->addr_mod_shift - 1, chip->addr_mod_bits), false);
    return true;
}

bool execute_sfpload(struct tensix *tensix, uint32_t word)
{
    return access_dest(tensix, word, true, false);
}

/* A macro may schedule a store to the rows that it loaded (SFPLOADMACRO.md), so it is taken to. */
bool execute_sfploadmacro(struct tensix *tensix, uint32_t word)
{
    return access_dest(tensix, word, true, true);
}

bool execute_sfpstore(struct tensix *tensix, uint32_t word)
{
    return access_dest(tensix, word, false, true);
}

/* In any other mode, these two change the top of the stack and not its depth. */
static bool moves_stack(uint32_t word)
{
    return bits_at(word, 0, 4) == 0;
}

bool execute_sfppushc(struct tensix *tensix, uint32_t word)
{
    uint32_t *depth = &tensix->state.lane_stack_depth;
    if (moves_stack(word)) {
        tensix_undefined_if(tensix, *depth == LANE_STACK_DEPTH, "T-UB-12", "the SFPU's condition stack overflows");
        *depth += *depth < LANE_STACK_DEPTH;
    }
    return execute_vector_control(tensix, word);
}

bool execute_sfppopc(struct tensix *tensix, uint32_t word)
{
    uint32_t *depth = &tensix->state.lane_stack_depth;
    if (moves_stack(word)) {
        tensix_undefined_if(tensix, *depth == 0, "T-UB-12", "the SFPU's condition stack underflows");
        *depth -= *depth > 0;
    }
    return execute_vector_control(tensix, word);
}
