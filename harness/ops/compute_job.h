/* compute_job.h: runs a compute kernel on a system (arch/system.h) of one tile, and tells how each thread ended. Every
 * run starts from the state that the firmware leaves, C++ globals included, and is deterministic. A job and the code
 * that it runs belong to one host thread at a time. */
#ifndef LLKFUZZ_HARNESS_OPS_COMPUTE_JOB_H
#define LLKFUZZ_HARNESS_OPS_COMPUTE_JOB_H

#include "arch/system.h"

/* What is put in L1 as a run starts. Bytes that would lie outside it are left out. */
struct compute_data {
    const struct l1_input {
        uint32_t address, size_bytes;
        const uint8_t *bytes;
    } * inputs;
    size_t count;
};

struct compute_launch {
    struct core_program threads[THREAD_COUNT];
    bool step_over_traps;  /* go on after an `ebreak`, to see the asserts behind it */
    uint32_t steps_max;    /* for each thread: RISC-V instructions, and Tensix instructions after expansion */
    bool follows_last_run; /* start on the coprocessor and the L1 that the last run left, as a second kernel does */
    const struct observer *observer;      /* may be NULL */
    const struct system_policy *schedule; /* may be NULL; it chooses the order inside the tile */
    const struct compute_data *data;      /* NULL leaves values out, which is several times quicker */
};

struct compute_job;

struct compute_job *compute_job_new(enum chip chip);
void compute_job_free(struct compute_job *job);

/* Runs until no thread can move. */
void compute_run(struct compute_job *job, const struct compute_launch *launch, struct outcome *outcome);

/* After a run with values: bytes of L1, and the unknown flags of each. Any outside L1 are unwritten. */
void compute_read_l1(const struct compute_job *job, uint32_t address, uint32_t size_bytes, uint8_t *bytes,
                     uint8_t *unknown_flags);
/* Likewise, all that the packers wrote in that run, in order. It is borrowed until the next. */
const struct l1_write *compute_packed(const struct compute_job *job, size_t *count);
/* And what became of Dest. */
struct dest_use compute_dest_use(const struct compute_job *job);

/* The thread's TRISC, for core_snapshot; NULL if the chip has none. After a trap that was not stepped over, its `pc` is
 * the trap's. */
const struct core *compute_core(const struct compute_job *job, enum thread thread);

#endif
