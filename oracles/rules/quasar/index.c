#include <stddef.h>

#include "oracles/rule.h"

const struct rule_set *const rules_quasar[] = {NULL};

const struct site_excuse excuses_quasar[] = {{0}};
