/* The vector unit. Its instructions occupy it, touch their rows of Dest, and move its condition stack; what they
 * compute is not modelled. */
#include "arch/tensix/data/values.h"
#include "arch/tensix/units.h"

enum { VECTOR_ROWS = 4, LANE_STACK_DEPTH = 8 };
enum { MODE_IMPLIED = 0, MODES_32_BIT = 1 << 3 | 1 << 4 | 1 << 10 | 1 << 12 };

bool execute_vector(struct tensix *tensix, uint32_t word)
{
    (void)word;
    tensix_start(tensix, &(struct work){.unit = UNIT_SFPU, .moves_data = true});
    return true;
}

bool execute_vector_control(struct tensix *tensix, uint32_t word)
{
    (void)word;
    tensix_start(tensix, &(struct work){.unit = UNIT_SFPU});
    return true;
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
    const uint32_t mode = bits_at(word, 16, 4);
    const bool is_32_bit =
        mode == MODE_IMPLIED ? config_field(config, chip->config.sfpu_fp32_dest) : bit_at(MODES_32_BIT, mode);
    const uint32_t row = (dest_math_row(tensix, config, bits_at(word, 0, 10)) & ~(VECTOR_ROWS - 1U)) +
                         dest_bank_row(tensix, CLIENT_SFPU, dest_is_32_bit(tensix, config));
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
        WITH_VALUES(tensix, values_mark_dest(tensix, row, VECTOR_ROWS, is_32_bit, MARK_SFPU));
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
