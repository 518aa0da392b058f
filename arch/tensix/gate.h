/* gate.h: one Tensix instruction's passage through its thread's wait gate (STALLWAIT.md), where a pending wait may hold
 * it back. It is inlined where a queue runs, and where a RISC pushes to an idle one. Private to arch/. */
#ifndef LLKFUZZ_ARCH_TENSIX_GATE_H
#define LLKFUZZ_ARCH_TENSIX_GATE_H

#include "arch/tensix/units.h"

/* The thread's wait holds an instruction back. False if its conditions do not hold yet. */
bool gate_end_wait(struct tensix *tensix);
/* Is false: the model cannot execute it. */
bool gate_refuse(struct tensix *tensix, uint32_t word) __attribute__((cold));
void gate_note_spill(struct tensix *tensix) __attribute__((cold));

/* Executes `word`, which is at the gate of the thread that is acting. False if it stays there. */
ALWAYS_INLINE bool gate_pass(struct tensix *tensix, const struct tensix_thread *thread, uint32_t word, bool observed)
{
    const struct gate_opcode *opcode = &tensix->opcodes[word >> 24];
    const uint32_t blocks = thread->wait.blocks;
    if (RARELY(opcode->execute == NULL)) {
        return gate_refuse(tensix, word);
    }
    /* Only BLOCK_ALL carries into BLOCK_ONLY_ALL. */
    if (((blocks | ((blocks + 1) & BLOCK_ONLY_ALL)) & opcode->held_by) != 0 && !gate_end_wait(tensix)) {
        return false;
    }
    tensix->unannounced = observed;
    if (!opcode->execute(tensix, word)) {
        tensix->unannounced = false;
        return false;
    }
    if (RARELY(word & opcode->unused_bits)) {
        gate_note_spill(tensix);
    }
    if (RARELY(observed && tensix->unannounced)) {
        tensix_announce(tensix);
    }
    return true;
}

#endif
