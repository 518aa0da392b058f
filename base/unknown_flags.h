/* unknown_flags.h: why a value in the model cannot be trusted. A byte of L1 or a datum in a register carries a set of
 * these, and whatever is computed from it carries them too. An empty set means that the value is known. */
#ifndef LLKFUZZ_BASE_UNKNOWN_FLAGS_H
#define LLKFUZZ_BASE_UNKNOWN_FLAGS_H

#include <stdint.h>

enum {
    UNKNOWN_SFPU = 1,        /* Quasar's vector unit wrote it, whose values the model does not compute */
    UNKNOWN_UNDESCRIBED = 2, /* it came through a mode whose result the documentation does not give */
    UNKNOWN_UNWRITTEN = 4,   /* it was read from a place that nothing had written */
    /* It came from a read of memory that its kernel does not own. Each of these bits stands for one such statement, and
     * means something only within one run. */
    UNKNOWN_STRAY = 0xF0,
};

/* Bytes of L1 that a packer wrote. */
struct l1_write {
    uint32_t address, size_bytes;
};

/* Which parts of Dest a run wrote, and which its packers read. Bit n stands for the nth face of 16-bit rows, as they
 * lie in the register: a face of 32-bit rows takes two. */
struct dest_use {
    uint64_t written, packed;
};

#endif
