/* rules.h: the facts about the NoC that the model applies. A static table, ended by a row whose id is NULL. */
#ifndef LLKFUZZ_ARCH_NOC_RULES_H
#define LLKFUZZ_ARCH_NOC_RULES_H

#include "arch/tables/hardware_rules.h"
#include "base/chip.h"

extern const struct hardware_rule noc_rules[];

/* The rule must be in the table. One that is taken over from another chip is assumed (N-Q-6). */
bool noc_rule_is_assumed(const char *id, enum chip chip);

#endif
