/* These ops' domains hold no illegal value, and nothing is claimed of others, so they have no rules. */
#include <stddef.h>

#include "oracles/rule.h"

static const struct rule_use none[] = {{0}};
static const struct rule_set rare_settings = {"rare_settings", ON_TT1XX, none}, srcs = {"srcs", ON_QUASAR, none};

const struct rule_set *const rules_sequences[] = {&rare_settings, &srcs, NULL};
