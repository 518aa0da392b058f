/* movement.h: the rule sets of this folder, for its index. Static tables. */
#ifndef LLKFUZZ_ORACLES_RULES_MOVEMENT_MOVEMENT_H
#define LLKFUZZ_ORACLES_RULES_MOVEMENT_MOVEMENT_H

#include "oracles/rules/shared.h"

extern const struct rule_set rules_datacopy, rules_api_datacopy;

#endif
