#include <stddef.h>

#include "oracles/rule.h"

const struct rule_set *const rules_layout[] = {NULL};

const struct site_excuse excuses_layout[] = {{0}};
