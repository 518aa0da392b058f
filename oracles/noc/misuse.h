/* misuse.h: a compute kernel does something undefined, or ends with a handshake unbalanced. The machine says which rule
 * of the hardware is broken. Here that is put in the words of the compute API, with the call that is likely missing. */
#ifndef LLKFUZZ_ORACLES_NOC_MISUSE_H
#define LLKFUZZ_ORACLES_NOC_MISUSE_H

#include "oracles/noc/violation.h"

/* `rule` and `what` are the machine's. `on_dest` says that it is about the semaphore that counts Dest's sections. */
struct noc_violation noc_misuse_violation(enum fault_kind kind, const char *rule, const char *what, bool on_dest,
                                          bool strict, uint32_t event, struct noc_span span);

#endif
