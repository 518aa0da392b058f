/* faults.h: which verdict each check gives to a fault that the model reports (base/fault.h). The checks differ, since
 * they hold different code to account: an op of the library, a sequence of ops, or a user's kernels. */
#ifndef LLKFUZZ_ORACLES_FAULTS_H
#define LLKFUZZ_ORACLES_FAULTS_H

#include "base/fault.h"
#include "oracles/finding.h"

enum fault_setting {
    FAULT_IN_OP,
    FAULT_IN_SEQUENCE,
    FAULT_IN_PROGRAM,
    FAULT_IN_STRICT_PROGRAM,
    FAULT_SETTING_COUNT,
};

/* VERDICT_COUNT if the fault is no finding there. A gap never is, and the caller must not take it for a pass. */
enum verdict fault_verdict(const struct fault *fault, enum fault_setting setting);

#endif
