#include <stddef.h>

#include "oracles/rule.h"

const struct rule_set *const rules_math[] = {NULL};

const struct site_excuse excuses_math[] = {{0}};
