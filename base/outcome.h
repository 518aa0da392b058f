/* outcome.h: what the model saw in one run of the compute threads. It reports and does not judge. Plain data; the
 * strings are static. */
#ifndef LLKFUZZ_BASE_OUTCOME_H
#define LLKFUZZ_BASE_OUTCOME_H

#include "base/fault.h"
#include "base/image.h"

/* A failed assert: an `ebreak`, or the watcher's jump to itself. */
struct trap {
    uint32_t pc, return_address;
};

enum thread_end {
    THREAD_ABSENT,   /* was given no program */
    THREAD_FINISHED, /* ran to its end */
    THREAD_TRAPPED,  /* stopped at an assert */
    THREAD_STUCK,    /* waits for something that nothing can bring about */
    THREAD_FAULTED,  /* stopped by a FAULT_WILD or FAULT_GAP */
    THREAD_CUT,      /* still running at the step bound */
};

enum { TRAPS_MAX = 32 };

struct thread_outcome {
    enum thread_end end;
    uint32_t pc; /* where the RISC ended or, if its Tensix queue is stuck, what pushed the stuck instruction */
    const char *waits_for; /* when THREAD_STUCK: "SrcB to be filled", "semaphore 1 to rise" */
    uint32_t trap_count;
    struct trap traps[TRAPS_MAX]; /* distinct ones, in the order met */
    /* Work is an instruction that moves or computes data (not one that clears, counts or configures). It counts as
     * before or after the thread's first trap by when the RISC pushed it, and only if it came to run. */
    bool worked_before_trap, worked_after_trap;
    bool heard_others; /* the RISC loaded something that another thread had written, or may have */
};

struct outcome {
    struct thread_outcome threads[THREAD_COUNT];
    struct fault faults[FAULT_KIND_COUNT]; /* the first of each kind */
};

/* A load of a config word by a RISC, and who had last written the word. */
struct config_load {
    uint32_t word, value;
    bool written; /* false if it still held its reset value */
    enum thread writer;
    uint32_t writer_pc;
    uint32_t pc; /* of the load */
};

enum { CONFIG_LOADS_KEPT = 16 };

/* A stopped core, as a debugger would see it. `ram` is borrowed from the model until its next run. */
struct core_snapshot {
    uint32_t pc, x[32];
    const uint8_t *ram; /* GUEST_RAM_BYTES at GUEST_RAM_BASE */
    uint32_t config_load_count;
    struct config_load config_loads[CONFIG_LOADS_KEPT]; /* the latest, oldest first */
};

#endif
