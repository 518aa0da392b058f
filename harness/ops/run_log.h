/* run_log.h: what each thread of one op's run gave the coprocessor, and the work that came of it, with the places in
 * the sources. It is kept to explain a wrong tile. `struct run_log log = {0}` is empty; it borrows the op's runner. */
#ifndef LLKFUZZ_HARNESS_OPS_RUN_LOG_H
#define LLKFUZZ_HARNESS_OPS_RUN_LOG_H

#include "harness/ops/op_runner.h"

enum { RUN_LOG_FRAMES_MAX = 32 };

/* A push, or a RISC's store to config, to a GPR or to MOP config. */
struct logged_step {
    uint64_t what; /* equal for steps that do the same, wherever they are */
    uint32_t pc, return_address;
};

struct logged_unit_work {
    struct work work;
    enum thread thread;
    uint32_t instruction;
    uint32_t step; /* its push, among the thread's */
};

struct run_log {
    struct op_runner *op_runner;
    const struct config *config;
    struct logged_step *steps[THREAD_COUNT]; /* stb_ds arrays, as are the rest */
    struct logged_unit_work *works;          /* that moved data, in the order of the run */
    uint32_t *pushes[THREAD_COUNT];          /* the step of each */
    uint32_t instructions[THREAD_COUNT];
};

/* Runs the configuration on these inputs. False if a thread has no code for it. */
bool run_log_take(struct run_log *log, struct op_runner *op_runner, const struct config *config,
                  const struct compute_data *data);
void run_log_free(struct run_log *log);

/* The step's call stack as far as it is known, innermost first. Returns how many frames it has. */
size_t run_log_stack(const struct run_log *log, enum thread thread, uint32_t step,
                     struct place frames[RUN_LOG_FRAMES_MAX]);

#endif
