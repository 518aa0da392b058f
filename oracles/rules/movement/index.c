#include "oracles/rules/movement/movement.h"

const struct rule_set *const rules_movement[] = {&rules_datacopy, &rules_api_datacopy, NULL};

const struct site_excuse excuses_movement[] = {{0}};
