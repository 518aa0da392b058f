#include "arch/tensix/dest.h"

#include <string.h>

enum { DVALID_CONTROL_WORD = 236 };

void dest_define_groups(struct tensix *tensix, uint32_t row, uint32_t rows, bool is_32_bit, bool defined)
{
    if (!is_32_bit && (row | rows) % 64 == 0 && row + rows <= DEST_ROWS) {
        memset(&tensix->state.dest_defined[row / 64], defined ? 0xFF : 0, rows / 8);
        return;
    }
    for (const uint32_t end = row + rows; row < end; row = (row | 7) + 1) {
        const uint32_t physical = dest_physical_row(row, is_32_bit);
        uint64_t *word = &tensix->state.dest_defined[physical / 64];
        *word = defined ? *word | dest_group_bits(physical, end - row) : *word & ~dest_group_bits(physical, end - row);
    }
}

bool dest_is_defined(const struct tensix *tensix, uint32_t row, uint32_t rows, bool is_32_bit)
{
    for (const uint32_t end = row + rows; row < end; row = (row | 7) + 1) {
        const uint32_t physical = dest_physical_row(row, is_32_bit);
        if (~tensix->state.dest_defined[physical / 64] & dest_group_bits(physical, end - row)) {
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

bool dest_await_chain(struct tensix *tensix, enum dest_client client)
{
    static const char *const turns[CLIENT_COUNT] = {"the unpacker's turn at Dest", "the matrix unit's turn at Dest",
                                                    "the SFPU's turn at Dest", "the packer's turn at Dest"};
    const uint32_t control = dvalid_control(tensix, client);
    const uint32_t valid = tensix->state.dest_valid[tensix->state.dest_client_banks[client]];
    return ((valid ^ bits_at(control, 4, 4)) & bits_at(control, 0, 4)) == 0 || tensix_wait_for(tensix, turns[client]);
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
