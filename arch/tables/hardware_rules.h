/* hardware_rules.h: the facts about the hardware that the model applies, each with its source, so that `explain` can
 * show what a finding rests on. None has been checked on silicon by this project. Static tables. */
#ifndef LLKFUZZ_ARCH_TABLES_HARDWARE_RULES_H
#define LLKFUZZ_ARCH_TABLES_HARDWARE_RULES_H

#include <stdbool.h>

struct hardware_rule {
    const char *id;
    unsigned chips;
    bool assumed; /* inferred from source code or from a sibling chip, not documented */
    const char *statement;
    const char *source;
};

/* Ended by a row whose id is NULL. An id may have one row for each set of chips. */
extern const struct hardware_rule tensix_rules[];

#endif
