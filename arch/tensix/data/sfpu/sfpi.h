/* sfpi.h: the model's side of the stand-in for the SFPU's vector language (docs/sfpu.md). There, a vector is the number
 * of a value that never changes, and an operation is one real instruction on such values. Each thread has its own.
 * Private to this folder. */
#ifndef LLKFUZZ_ARCH_TENSIX_DATA_SFPU_SFPI_H
#define LLKFUZZ_ARCH_TENSIX_DATA_SFPU_SFPI_H

#include "arch/tensix/data/sfpu/unit.h"

enum { SFPI_OUTPUTS_MAX = 4, SFPI_VALUES = 4096, SFPI_WAITING_MAX = 256, SFPI_BATCH_MAX = 1024, SFPI_SLOT_MAX = 4 };

/* Value 0 is that of a variable with none yet. 8 to 15 are the LRegs of those numbers. */
enum { SFPI_UNSET = 0, SFPI_FIRST_VALUE = 16 };

struct sfpi_operation {
    uint32_t word;
    uint32_t push;    /* that of the instruction that it is or goes with */
    uint32_t literal; /* all that an SFPLOADI loads */
    uint8_t input_count, output_count;
    bool merges, shares_slot;
    uint16_t inputs[SFPI_OPERANDS_MAX], outputs[SFPI_OUTPUTS_MAX];
};

struct sfpi {
    /* Between the port and the gate, oldest first. */
    uint32_t first_waiting, waiting_count;
    struct sfpi_operation waiting[SFPI_WAITING_MAX];
    struct sfpi_slot {
        uint32_t count;
        struct sfpi_operation operations[SFPI_SLOT_MAX];
    } recorded[REPLAY_SLOTS_MAX];
    uint32_t next_output;
    uint16_t outputs[SFPI_OUTPUTS_MAX];

    /* Past the gate, and put off. */
    uint32_t batch_count, flag_changes, last_value_used;
    struct sfpi_operation batch[SFPI_BATCH_MAX];
    uint32_t flags_at[SFPI_BATCH_MAX]; /* the count of changes as each came */

    uint32_t next_value, value_limit;
    bool taken[SFPI_VALUES];
    struct sfpi_use {
        uint16_t maker; /* one more than its place in the batch, or 0 */
        uint16_t reads; /* in the batch */
        bool is_literal;
    } uses[SFPI_VALUES];
    struct vector values[SFPI_VALUES];
};

/* sfpi_batch.c. Takes an operation that has passed the gate. */
void sfpi_submit(struct tensix *tensix, struct sfpu *sfpu, struct sfpi *sfpi, const struct sfpi_operation *operation,
                 uint32_t address);

#endif
