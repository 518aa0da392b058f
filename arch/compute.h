/* compute.h: one Tensix tile's compute threads: the TRISCs, their coprocessor and L1. Every run starts from the state
 * that the firmware leaves, C++ globals included, and is deterministic. A machine and its programs belong to one host
 * thread at a time. */
#ifndef LLKFUZZ_ARCH_COMPUTE_H
#define LLKFUZZ_ARCH_COMPUTE_H

#include "arch/riscv/hart.h"
#include "base/event.h"
#include "base/outcome.h"
#include "base/unknown_flags.h"

/* An image, decoded once. It borrows the image. */
struct compute_program;

struct compute_program *compute_program_new(const struct image *image);
void compute_program_free(struct compute_program *program);
/* Whether any run so far has executed the instruction at `pc`. */
bool compute_program_executed(const struct compute_program *program, uint32_t pc);
/* As hart_code_watch: before the program's first run. */
void compute_program_watch(struct compute_program *program, const struct hart_watcher *watcher);

/* Chooses the order of a run. Bit `thread` of a set of actors is that thread's RISC, which runs up to its next push or
 * access outside its own RAM, and bit `THREAD_COUNT + thread` is its Tensix queue, which passes one instruction.
 * `choose` returns the number of one bit of `actors`. An actor that proves to be blocked is left out of the next set.
 */
struct compute_schedule {
    void *context;
    unsigned (*choose)(void *context, unsigned actors);
    /* The matrix unit releases a source bank only once it has been given, for as long as anything else can move. */
    bool releases_wait;
};

/* What is put in L1 as a run starts. Bytes that would lie outside it are left out. */
struct compute_data {
    const struct l1_input {
        uint32_t address, size_bytes;
        const uint8_t *bytes;
    } * inputs;
    size_t count;
};

struct compute_launch {
    struct compute_thread {
        struct compute_program *program; /* NULL leaves the thread idle */
        uint32_t variant;
        const uint32_t *args;
        uint32_t arg_count; /* at most GUEST_ARGS_MAX */
    } threads[THREAD_COUNT];
    bool step_over_traps;  /* go on after an `ebreak`, to see the asserts behind it */
    uint32_t steps_max;    /* for each thread: RISC-V instructions, and Tensix instructions after expansion */
    bool follows_last_run; /* start on the coprocessor and the L1 that the last run left, as a second kernel does */
    const struct observer *observer;         /* may be NULL */
    const struct compute_schedule *schedule; /* may be NULL */
    const struct compute_data *data;         /* NULL leaves values out, which is several times quicker */
};

struct compute_machine;

struct compute_machine *compute_machine_new(enum chip chip);
void compute_machine_free(struct compute_machine *machine);

/* Runs until no thread can move. With no schedule it takes the default one: each Tensix queue drains as eagerly as the
 * hardware's rules allow, and a RISC runs ahead of its queue only when nothing else can move. Undefined behaviour is
 * noted and the run goes on; a gap or a wild access stops only its own thread. */
void compute_run(struct compute_machine *machine, const struct compute_launch *launch, struct outcome *outcome);

/* After a run with values: bytes of L1, and the unknown flags of each. Any outside L1 are unwritten. */
void compute_read_l1(const struct compute_machine *machine, uint32_t address, uint32_t size_bytes, uint8_t *bytes,
                     uint8_t *unknown_flags);
/* Likewise, all that the packers wrote in that run, in order. It is borrowed until the next. */
const struct l1_write *compute_packed(const struct compute_machine *machine, size_t *count);
/* And what became of Dest. */
struct dest_use compute_dest_use(const struct compute_machine *machine);

/* The core as the last run left it. After a trap that was not stepped over, `pc` is the trap's. */
void compute_snapshot(const struct compute_machine *machine, enum thread thread, struct core_snapshot *snapshot);
/* The same with no config loads, which is quick enough for an observer to ask at every event. */
void compute_glimpse(const struct compute_machine *machine, enum thread thread, struct core_snapshot *snapshot);

#endif
