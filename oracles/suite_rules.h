/* suite_rules.h: what a case of Tenstorrent's own LLK test suite is held to, beside the hardware's rules. */
#ifndef LLKFUZZ_ORACLES_SUITE_RULES_H
#define LLKFUZZ_ORACLES_SUITE_RULES_H

#include "arch/tables/hardware_rules.h"

/* These are in findings' ids and users' waivers: never change one. */
#define RULE_SUITE_ASSERT "SUITE_ASSERT"
#define RULE_SUITE_HANG "SUITE_HANG"
#define RULE_SUITE_ORDER "SUITE_ORDER"
#define RULE_SUITE_TEST "SUITE_TEST"
extern const struct hardware_rule suite_rules[];

#endif
