#include "oracles/rule_index.h"

#include <string.h>

#include "base/memory.h"

const struct rule_set *rule_set_at(size_t index)
{
    static const struct rule_set *const *const families[] = {rules_movement, rules_math, rules_layout, rules_quasar,
                                                             rules_sequences};
    for (size_t family = 0; family < COUNT_OF(families); family++) {
        for (const struct rule_set *const *set = families[family]; *set; set++) {
            if (index-- == 0) {
                return *set;
            }
        }
    }
    return NULL;
}

const struct rule_set *rule_set_find(const char *op, enum chip chip)
{
    const struct rule_set *set;
    for (size_t i = 0; (set = rule_set_at(i)); i++) {
        if (chip_in(chip, set->chips) && strcmp(set->op, op) == 0) {
            break;
        }
    }
    return set;
}

static int compare_rules(const void *left, const void *right)
{
    return strverscmp((*(const struct rule *const *)left)->id, (*(const struct rule *const *)right)->id);
}

const struct rule **rules_collect(void)
{
    const struct rule **rules = NULL;
    const struct rule_set *set;
    for (size_t i = 0; (set = rule_set_at(i)); i++) {
        for (const struct rule_use *use = set->uses; use->rule; use++) {
            size_t known = 0;
            while (known < arrlenu(rules) && rules[known] != use->rule) {
                known++;
            }
            if (known == arrlenu(rules)) {
                arrput(rules, use->rule);
            }
        }
    }
    if (rules) {
        qsort(rules, arrlenu(rules), sizeof *rules, compare_rules);
    }
    return rules;
}

unsigned rule_set_chips(const struct rule_set *set, const struct rule *rule)
{
    unsigned chips = 0;
    for (const struct rule_use *use = set->uses; use->rule; use++) {
        chips |= use->rule != rule ? 0 : use->chips ? use->chips : ON_ALL;
    }
    return chips & (set->chips ? set->chips : ON_ALL);
}

const char *site_excuse_find(enum chip chip, const char *function, const char *condition)
{
    static const struct site_excuse *const families[] = {excuses_movement, excuses_math, excuses_layout,
                                                         excuses_quasar};
    for (size_t family = 0; family < COUNT_OF(families); family++) {
        for (const struct site_excuse *excuse = families[family]; excuse->why; excuse++) {
            if (chip_in(chip, excuse->chips) && strcmp(excuse->function, function) == 0 &&
                (!excuse->condition || strstr(condition, excuse->condition))) {
                return excuse->why;
            }
        }
    }
    return NULL;
}
