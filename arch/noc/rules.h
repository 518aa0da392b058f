/* rules.h: the facts about the NoC that the model applies. A static table, ended by a row whose id is NULL. */
#ifndef LLKFUZZ_ARCH_NOC_RULES_H
#define LLKFUZZ_ARCH_NOC_RULES_H

#include "arch/hardware_rules.h"

extern const struct hardware_rule noc_rules[];

/* The rule must be in the table. */
bool noc_rule_is_assumed(const char *id);

#endif
