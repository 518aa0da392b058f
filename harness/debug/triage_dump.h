/* triage_dump.h: examines a core that stopped at an assert, as a debugger would. The result borrows nothing: it lies
 * wholly in the caller's arena. */
#ifndef LLKFUZZ_HARNESS_DEBUG_TRIAGE_DUMP_H
#define LLKFUZZ_HARNESS_DEBUG_TRIAGE_DUMP_H

#include "base/triage_dump.h"
#include "harness/debug/sites.h"

/* `binary` is what `thread` ran; unless it was built `with_variables`, the result has only the stack. `binaries` are
 * what each thread ran in the same run, to tell who configured a word; it or any of them may be NULL. */
struct triage_dump triage_dump_collect(struct binary *binary, const struct sites *sites,
                                       const struct core_snapshot *snapshot, enum chip chip, enum thread thread,
                                       struct binary *const binaries[THREAD_COUNT], struct arena *arena);

#endif
