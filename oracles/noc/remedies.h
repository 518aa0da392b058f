/* remedies.h: a fault of a user's kernel (base/fault.h), as a violation. The model says only which rule of the hardware
 * is broken. Here that is put in the words of the dataflow and compute APIs, with what is likely to mend it. */
#ifndef LLKFUZZ_ORACLES_NOC_REMEDIES_H
#define LLKFUZZ_ORACLES_NOC_REMEDIES_H

#include "oracles/faults.h"
#include "oracles/noc/violation.h"

/* For a gap, or a fault that has a verdict in that setting. `on_dest` says that it is about the semaphore that counts
 * Dest's sections. */
struct noc_violation noc_fault_violation(const struct fault *fault, enum fault_setting setting, bool on_dest,
                                         uint32_t event);

#endif
