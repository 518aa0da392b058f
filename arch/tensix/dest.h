/* dest.h: which rows of Dest an instruction means (Dst.md), which of them hold anything, and Quasar's dvalid scheme, by
 * which its two banks pass down a chain of clients. What every instruction of the matrix unit needs is inline. Private
 * to arch/. */
#ifndef LLKFUZZ_ARCH_TENSIX_DEST_H
#define LLKFUZZ_ARCH_TENSIX_DEST_H

#include "arch/tensix/tensix.h"

static inline bool dest_is_32_bit(const struct tensix *tensix, const uint32_t *config)
{
    const struct config_layout *layout = &tensix->chip->config;
    return (config_field(config, layout->fp32_dest) || config_field(config, layout->int8_math)) &&
           !bit_at(thread_setting(tensix, layout->force_fp16, 0), 0);
}

/* Where an instruction of the matrix or vector unit lands, before any wrapping. */
static inline uint32_t dest_math_row(const struct tensix *tensix, const uint32_t *config, uint32_t immediate)
{
    /* Counters and immediates have ten bits, and the library steps backwards by wrapping them. */
    enum { FIRST_BACKWARD_ROW = DEST_ROWS / 2 };
    const struct config_layout *layout = &tensix->chip->config;
    const uint32_t base = thread_setting(tensix, layout->math_offset, 0) + config_field(config, layout->dest_base);
    const uint32_t relative = (immediate + tensix->thread->rows.dest.value) % DEST_ROWS;
    const bool goes_back = relative >= FIRST_BACKWARD_ROW && base + relative >= DEST_ROWS;
    return base + relative - (goes_back ? DEST_ROWS : 0);
}

static inline void dest_check_rows(struct tensix *tensix, uint32_t row, uint32_t rows, bool is_32_bit)
{
    const uint32_t limit = is_32_bit ? tensix->chip->dest_rows_32b : DEST_ROWS;
    tensix_undefined_if(tensix, row >= limit || rows > limit - row, "T-DST-1", "rows past the end of Dest");
}

/* A 32-bit row takes two physical rows, and the first of them says whether it is defined. */
static inline uint32_t dest_physical_row(uint32_t row, bool is_32_bit)
{
    return is_32_bit ? (row & 0x1F8) << 1 | (row & 0x207) : row % DEST_ROWS;
}

/* The rows up to the end of `row`'s group of eight, which stay together in either width, as bits of their word. */
static inline uint64_t dest_group_bits(uint32_t physical, uint32_t rows)
{
    const uint32_t wanted = rows < 8 ? (1U << rows) - 1 : 0xFF;
    return (uint64_t)(wanted & 0xFFU >> physical % 8) << physical % 64;
}

void dest_define_groups(struct tensix *tensix, uint32_t row, uint32_t rows, bool is_32_bit, bool defined);

static inline void dest_define(struct tensix *tensix, uint32_t row, uint32_t rows, bool is_32_bit, bool defined)
{
    if (defined && rows <= 8 - row % 8) {
        const uint32_t physical = dest_physical_row(row, is_32_bit);
        tensix->state.dest_defined[physical / 64] |= dest_group_bits(physical, rows);
    } else {
        dest_define_groups(tensix, row, rows, is_32_bit, defined);
    }
}

bool dest_is_defined(const struct tensix *tensix, uint32_t row, uint32_t rows, bool is_32_bit);
bool dest_await_chain(struct tensix *tensix, enum dest_client client);

static inline bool dest_await_turn(struct tensix *tensix, enum dest_client client)
{
    return !tensix_is(tensix, CHIP_QUASAR) || dest_await_chain(tensix, client);
}

/* The first row of the client's bank. */
static inline uint32_t dest_bank_row(const struct tensix *tensix, enum dest_client client, bool is_32_bit)
{
    return tensix->state.dest_client_banks[client] * (is_32_bit ? DEST_ROWS / 4U : DEST_ROWS / 2U);
}

void dest_pass_on(struct tensix *tensix, enum dest_client client);

#endif
