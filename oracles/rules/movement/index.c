#include <stddef.h>

#include "oracles/rule.h"

const struct rule_set *const rules_movement[] = {NULL};

const struct site_excuse excuses_movement[] = {{0}};
