/* stack.h: holds a RISC's stack against its real local memory (N-OWN-5). The model's RISCs have more, and their frames
 * are laid out by another compiler than Tenstorrent's. So a kernel is at fault only when it has written well beyond the
 * room that it would have. A frame that reaches that far, and is hardly used, is a warning. It keeps no state. */
#ifndef LLKFUZZ_ORACLES_MEMORY_STACK_H
#define LLKFUZZ_ORACLES_MEMORY_STACK_H

#include "oracles/memory/faults.h"

/* A core's RAM (base/image.h), as it is when the core makes an event. */
struct stack_view {
    const uint8_t *ram;
    uint64_t dirty_pages; /* the set of its 64 parts that have been stored to; the others hold zeros */
    uint32_t variable_bytes, pointer;
};

void stack_judge(struct memory_faults *faults, uint32_t event, struct stack_view view);

#endif
