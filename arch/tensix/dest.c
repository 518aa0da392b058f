/* Dest: which rows an instruction means (Dst.md), which of them hold anything, and Quasar's dvalid scheme, by which
 * its two banks pass down a chain of clients. */
#include <string.h>

#include "arch/tensix/units.h"

enum {
    /* Counters and immediates have ten bits, and the library steps backwards by wrapping them. */
    FIRST_BACKWARD_ROW = DEST_ROWS / 2,
    DVALID_CONTROL_WORD = 236,
};

bool dest_is_32_bit(const struct tensix *tensix, const uint32_t *config)
{
    const struct config_layout *layout = &tensix->chip->config;
    return (config_field(config, layout->fp32_dest) || config_field(config, layout->int8_math)) &&
           !bit_at(thread_setting(tensix, layout->force_fp16, 0), 0);
}

uint32_t dest_math_row(const struct tensix *tensix, const uint32_t *config, uint32_t immediate)
{
    const struct config_layout *layout = &tensix->chip->config;
    const uint32_t base = thread_setting(tensix, layout->math_offset, 0) + config_field(config, layout->dest_base);
    const uint32_t relative = (immediate + tensix->thread->rows.dest.value) % DEST_ROWS;
    const bool goes_back = relative >= FIRST_BACKWARD_ROW && base + relative >= DEST_ROWS;
    return base + relative - (goes_back ? DEST_ROWS : 0);
}

void dest_check_rows(struct tensix *tensix, uint32_t row, uint32_t rows, bool is_32_bit)
{
    const uint32_t limit = is_32_bit ? tensix->chip->dest_rows_32b : DEST_ROWS;
    tensix_undefined_if(tensix, row >= limit || rows > limit - row, "T-DST-1", "rows past the end of Dest");
}

/* A 32-bit row takes two physical rows, and the first of them says whether it is defined. */
static uint32_t physical_row(uint32_t row, bool is_32_bit)
{
    return is_32_bit ? (row & 0x1F8) << 1 | (row & 0x207) : row % DEST_ROWS;
}

/* The rows up to the end of `row`'s group of eight, which stay together in either width, as bits of their word. */
static uint64_t group_bits(uint32_t physical, uint32_t rows)
{
    const uint32_t room = 8 - physical % 8;
    return ((UINT64_C(1) << (rows < room ? rows : room)) - 1) << physical % 64;
}

void dest_define(struct tensix *tensix, uint32_t row, uint32_t rows, bool is_32_bit, bool defined)
{
    if (!is_32_bit && (row | rows) % 64 == 0 && row + rows <= DEST_ROWS) {
        memset(&tensix->state.dest_defined[row / 64], defined ? 0xFF : 0, rows / 8);
        return;
    }
    for (const uint32_t end = row + rows; row < end; row = (row | 7) + 1) {
        const uint32_t physical = physical_row(row, is_32_bit);
        uint64_t *word = &tensix->state.dest_defined[physical / 64];
        *word = defined ? *word | group_bits(physical, end - row) : *word & ~group_bits(physical, end - row);
    }
}

bool dest_is_defined(const struct tensix *tensix, uint32_t row, uint32_t rows, bool is_32_bit)
{
    for (const uint32_t end = row + rows; row < end; row = (row | 7) + 1) {
        const uint32_t physical = physical_row(row, is_32_bit);
        if (~tensix->state.dest_defined[physical / 64] & group_bits(physical, end - row)) {
            return false;
        }
    }
    return true;
}

/* Zero if the client takes no part in the scheme. */
static uint32_t dvalid_control(const struct tensix *tensix, enum dest_client client)
{
    return tensix_is(tensix, CHIP_QUASAR) ? tensix->state.config[DVALID_CONTROL_WORD + client] : 0;
}

bool dest_await_turn(struct tensix *tensix, enum dest_client client)
{
    static const char *const turns[CLIENT_COUNT] = {"the unpacker's turn at Dest", "the matrix unit's turn at Dest",
                                                    "the SFPU's turn at Dest", "the packer's turn at Dest"};
    const uint32_t control = dvalid_control(tensix, client);
    const uint32_t valid = tensix->state.dest_valid[tensix->state.dest_client_banks[client]];
    return ((valid ^ bits_at(control, 4, 4)) & bits_at(control, 0, 4)) == 0 || tensix_wait_for(tensix, turns[client]);
}

uint32_t dest_bank_row(const struct tensix *tensix, enum dest_client client, bool is_32_bit)
{
    return tensix->state.dest_client_banks[client] * (is_32_bit ? DEST_ROWS / 4U : DEST_ROWS / 2U);
}

void dest_pass_on(struct tensix *tensix, enum dest_client client)
{
    struct tensix_state *state = &tensix->state;
    const uint32_t control = dvalid_control(tensix, client);
    if (control == 0) {
        return;
    }
    const uint32_t bank = state->dest_client_banks[client];
    state->dest_valid[bank] ^= (uint8_t)bits_at(control, 8, 4);
    state->dest_client_banks[client] ^= !bit_at(control, 12);
    if (state->dest_valid[bank] != 0) {
        state->dest_giver = tensix_culprit(tensix);
    }
    TENSIX_EMIT(tensix, EVENT_DEST_BANK, .handover = {HANDOVER_GIVE, bank, state->dest_valid[bank]});
}
