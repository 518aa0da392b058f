/* compute_trace.h: puts what a worker's compute threads do inside their coprocessor into a trial's trace. An unpacker's
 * read and a packer's write of L1 become stages, which only a wait for that unit orders; and each event of a TRISC or
 * its queue is put after those that the coprocessor's handshakes put before it. Private to this folder. */
#ifndef LLKFUZZ_HARNESS_EXPLORE_COMPUTE_TRACE_H
#define LLKFUZZ_HARNESS_EXPLORE_COMPUTE_TRACE_H

#include "harness/explore/trial.h"

/* For a tile that has a coprocessor. */
struct compute_trace *compute_trace_new(struct noc_trial *trial, struct tile *tile);
/* Takes NULL. */
void compute_trace_free(struct compute_trace *trace);
/* After each reset of the system. */
void compute_trace_start(struct compute_trace *trace);
/* One of the tile's TRISCs or queues has made an event. */
void compute_trace_event(struct compute_trace *trace, const struct core *core, uint32_t event);

/* Whether the fault is about the semaphore that counts the filled sections of Dest. */
bool compute_trace_is_on_dest(const struct core *core, const struct fault *fault);
/* What a core at CORE_BLOCKED waits for. For a section of Dest, `*is_passed_over` says whether the other thread has
 * waited for a further one without handing its last on. */
enum noc_awaited compute_trace_awaited(const struct compute_trace *trace, const struct core *core,
                                       bool *is_passed_over);

#endif
