/* sfpu.h: the values in the vector unit (the SFPU) of Wormhole and Blackhole, as the rest of the model sees them
 * (docs/sfpu.md). Call these only in a run that computes values, which is when `tensix->values` is set. They work for
 * the thread whose instruction or access is under way. Private to arch/. */
#ifndef LLKFUZZ_ARCH_TENSIX_SFPU_H
#define LLKFUZZ_ARCH_TENSIX_SFPU_H

#include "arch/riscv/hart.h"
#include "arch/tensix/tensix.h"

struct sfpu;

struct sfpu *sfpu_new(void);
void sfpu_free(struct sfpu *sfpu);
/* To the state that the firmware leaves. */
void sfpu_reset(struct sfpu *sfpu);
void sfpu_copy(struct sfpu *to, const struct sfpu *from);

/* pipeline.c. The instruction at the gate. If it loads or stores, `address` is its Dest address with every offset
 * added. False for a gap. */
bool sfpu_issue(struct tensix *tensix, uint32_t word, uint32_t address);
/* Runs the cycles that the thread has spent on other units since its last instruction for this one. */
void sfpu_catch_up(struct tensix *tensix);
/* The thread waits for the unit, which finishes all that it can. */
void sfpu_drain(struct tensix *tensix);

/* round.c. The seed's config word has been written. */
void sfpu_seed(struct tensix *tensix, uint32_t seed);

/* config.c. The set of Dest's columns that LaneConfig keeps the matrix unit's moves from. */
uint32_t sfpu_blocked_columns(const struct tensix *tensix);

/* sfpi_port.c. What the stand-in sfpi.h stores the address of, to have one operation done. It is an instruction whose
 * first LRegs stand for numbered values (harness/guest/include/sfpi_port.h). */
enum { SFPI_PORT_OFFSET = 0x100, SFPI_OPERANDS_MAX = 8 };
enum { SFPI_NO_NUMBER = 1 }; /* what the port gives when values are not computed */
struct sfpi_request {
    uint32_t word;
    uint8_t input_count, output_count;
    uint8_t merges;      /* disabled lanes of the first output come from the first input */
    uint8_t shares_slot; /* it is not pushed, and goes with the thread's next instruction */
    uint32_t inputs[SFPI_OPERANDS_MAX];
};

/* Call just before the request's instruction is pushed. False for a gap. */
bool sfpi_accept(struct tensix *tensix, const struct hart *hart, const struct sfpi_request *request);
/* The number of the latest request's next output. */
uint32_t sfpi_next_output(struct tensix *tensix);
/* The instruction at the gate has been put in this slot of the replay buffer. */
void sfpi_record(struct tensix *tensix, uint32_t slot, bool runs_now);

#endif
