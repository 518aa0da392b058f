/* rule_index.h: the way into the static tables of reference rules and site excuses. */
#ifndef LLKFUZZ_ORACLES_RULE_INDEX_H
#define LLKFUZZ_ORACLES_RULE_INDEX_H

#include <stddef.h>

#include "oracles/rule.h"

/* NULL past the last. */
const struct rule_set *rule_set_at(size_t index);
/* NULL if the op has no rules on that chip. */
const struct rule_set *rule_set_find(const char *op, enum chip chip);
/* Every rule that some op uses, once, in order of id: a stb_ds array for the caller to free. */
const struct rule **rules_collect(void);
/* The chips on which some op of the set uses the rule. */
unsigned rule_set_chips(const struct rule_set *set, const struct rule *rule);

/* NULL if the site has no excuse. `condition` is without white space. */
const char *site_excuse_find(enum chip chip, const char *function, const char *condition);

#endif
