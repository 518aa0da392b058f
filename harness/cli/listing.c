#include "harness/cli/listing.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "arch/noc/rules.h"
#include "generators/catalog.h"
#include "generators/handshake/calls.h"
#include "generators/handshake/cbs.h"
#include "generators/handshake/handshake.h"
#include "generators/handshake/tensors.h"
#include "generators/sfpu/function.h"
#include "generators/space.h"
#include "harness/debug/sites.h"
#include "oracles/asserts.h"
#include "oracles/hazards/violation.h"
#include "oracles/mismatch/mismatch.h"
#include "oracles/results/comparison.h"
#include "oracles/rule_index.h"
#include "oracles/sfpu/results.h"
#include "oracles/suite_rules.h"

static const struct hardware_rule *const hardware_tables[] = {
    asserts_rules, results_rules, sfpu_rules, sequence_rules, tensix_rules, noc_rules, mismatch_rules, suite_rules};

static const char *const grades[] = {
    [GRADE_A] = "hardware documentation, field widths or arithmetic",
    [GRADE_B] = "Tenstorrent's sweeps, and the reasons that they give for skips",
    [GRADE_C] = "Tenstorrent's prose and code; catches regressions, not original mistakes",
    [GRADE_D] = "the tile that the library gives on the model, which is then no second witness",
};

static bool overlap(unsigned chips, unsigned others)
{
    return !chips || !others || (chips & others);
}

static void add_chips(unsigned chips, struct text *text)
{
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        text_add(text, "%s%-*s", chip ? " " : "", chip == CHIP_QUASAR ? 3 : 2,
                 chip_in(chip, chips) ? chip_short_name(chip) : "-");
    }
}

static void add_axes(const struct op *op, enum chip chip, struct text *text)
{
    struct space *space = memory_new(1, sizeof *space);
    space_init(space, op, &(struct chip_facts){chip});
    text_add(text, "  on %s:\n", chip_name(chip));
    for (const struct domain *domain = space->axes; domain < space->axes + space->axis_count; domain++) {
        text_add(text, "    %s: [", domain->axis->name);
        for (uint32_t i = 0; i < domain->count; i++) {
            text_add(text, "%s", i ? ", " : "");
            value_format(domain->axis, domain->values[i], text);
        }
        text_add(text, "]%s\n", domain->axis->passing == PASS_ARGUMENT ? "" : " # at compile time");
    }
    free(space);
}

static void add_op(const char *name, unsigned chips, const char *summary, struct text *text)
{
    text_add(text, "%-28s ", name);
    add_chips(chips, text);
    text_add(text, "  %s\n", summary);
}

/* A function's summary is its call, which may be many statements. */
static void add_sfpu_function(const struct op *op, bool in_full, struct text *text)
{
    enum { SHOWN_MAX = 72 };
    char start[SHOWN_MAX + sizeof "..."];
    snprintf(start, sizeof start, "%.*s...", SHOWN_MAX, op->summary);
    add_op(op->name, op->chips,
           !*op->summary                                 ? "Calls nothing."
           : in_full || strlen(op->summary) <= SHOWN_MAX ? op->summary
                                                         : start,
           text);
}

static void add_sfpu_functions(unsigned chips, bool with_cases, struct text *text)
{
    const struct sfpu_function *function;
    for (size_t i = 0; (function = sfpu_function_at(i)); i++) {
        struct sfpu_case *cases = NULL;
        if (!overlap(chips, function->op.chips)) {
            continue;
        }
        add_sfpu_function(&function->op, with_cases, text);
        sfpu_cases_add(function, &cases);
        for (size_t at = 0; with_cases && at < arrlenu(cases); at++) {
            text_add(text, "    ");
            sfpu_case_format(&cases[at], text);
            text_add(text, "\n");
        }
        arrfree(cases);
    }
}

void listing_ops(unsigned chips, bool with_axes, struct text *text)
{
    const struct op *op;
    for (size_t i = 0; (op = catalog_at(i)); i++) {
        if (!overlap(chips, op->chips)) {
            continue;
        }
        add_op(op->name, op->chips, op->summary, text);
        for (enum chip chip = 0; with_axes && chip < CHIP_COUNT; chip++) {
            if (chip_in(chip, chips) && chip_in(chip, op->chips)) {
                add_axes(op, chip, text);
            }
        }
    }
    add_sfpu_functions(chips, with_axes, text);
    for (size_t i = 0; i < PROTOCOL_COUNT; i++) {
        add_op(handshake_protocols[i].name, ON_ALL, handshake_protocols[i].summary, text);
    }
    add_op(CALLS_NAME, ON_ALL, CALLS_SUMMARY, text);
    add_op(TENSORS_NAME, ON_ALL, TENSORS_SUMMARY, text);
    add_op(CBS_NAME, ON_ALL, CBS_SUMMARY, text);
}

static unsigned rule_chips(const struct rule *rule)
{
    unsigned chips = 0;
    const struct rule_set *set;
    for (size_t i = 0; (set = rule_set_at(i)); i++) {
        chips |= rule_set_chips(set, rule);
    }
    return chips;
}

void listing_rules(unsigned chips, struct text *text)
{
    const struct rule **rules = rules_collect();
    for (size_t i = 0; i < arrlenu(rules); i++) {
        if (overlap(chips, rule_chips(rules[i]))) {
            text_add(text, "%-16s ", rules[i]->id);
            add_chips(rule_chips(rules[i]), text);
            text_add(text, "  grade %c, %-11s  %s [%s]\n", 'A' + rules[i]->grade,
                     rules[i]->unspecified ? "unspecified" : "invalid", rules[i]->statement, rules[i]->source);
        }
    }
    for (size_t table = 0; table < COUNT_OF(hardware_tables); table++) {
        for (const struct hardware_rule *rule = hardware_tables[table]; rule->id; rule++) {
            if (overlap(chips, rule->chips)) {
                text_add(text, "%-16s ", rule->id);
                add_chips(rule->chips, text);
                text_add(text, "  %-20s  %s [%s]\n", rule->assumed ? "assumed" : "documented", rule->statement,
                         rule->source);
            }
        }
    }
    arrfree(rules);
}

bool listing_sites(const struct tree *tree, unsigned chips, struct text *text, struct error *error)
{
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        struct sites sites;
        if (!chip_in(chip, chips) || !tree_llk_folder(tree, chip)) {
            continue;
        }
        if (!sites_scan(tree, chip, &sites, error)) {
            return false;
        }
        for (const struct site *site = sites.items; site < sites.items + sites.count; site++) {
            text_add(text, "%s %s %s:%u %s: %s\n", chip_name(chip), site_layer_name(site->layer), site->place.file,
                     site->place.line, site->place.function ? site->place.function : "", site->text);
        }
        sites_free(&sites);
    }
    return true;
}

static void explain_reference(const struct rule *rule, struct text *text)
{
    text_add(text,
             "%s: %s\n  broken: the configuration is %s\n  grade:  %c (%s)\n  confidence: %s\n  source: %s\n  ops:\n",
             rule->id, rule->statement,
             rule->unspecified ? "unspecified; the must-pass list says what it does today" : "invalid",
             'A' + rule->grade, grades[rule->grade], rule_is_assumed(rule) ? "assumed" : "documented", rule->source);
    const struct rule_set *set;
    for (size_t i = 0; (set = rule_set_at(i)); i++) {
        if (rule_set_chips(set, rule)) {
            text_add(text, "    %-28s ", set->op);
            add_chips(rule_set_chips(set, rule), text);
            text_add(text, "\n");
        }
    }
}

static void explain_hardware(const struct hardware_rule *rule, struct text *text)
{
    text_add(text, "%s: %s\n  confidence: %s\n  source:     %s\n  chips:      ", rule->id, rule->statement,
             rule->assumed ? "assumed" : "documented", rule->source);
    add_chips(rule->chips, text);
    text_add(text, "\n");
}

bool listing_explain(const char *id, struct text *text, struct error *error)
{
    const struct rule **rules = rules_collect();
    const char **ids = NULL;
    size_t before = text->size;
    for (size_t i = 0; i < arrlenu(rules); i++) {
        arrput(ids, rules[i]->id);
        if (strcasecmp(id, rules[i]->id) == 0) {
            explain_reference(rules[i], text);
        }
    }
    for (size_t table = 0; table < COUNT_OF(hardware_tables); table++) {
        for (const struct hardware_rule *rule = hardware_tables[table]; rule->id; rule++) {
            arrput(ids, rule->id);
            if (strcasecmp(id, rule->id) == 0) {
                explain_hardware(rule, text);
            }
        }
    }
    char remedy[128];
    snprintf(remedy, sizeof remedy, "did you mean '%s'? `llkfuzz list rules` shows them all",
             text_nearest(id, ids, arrlenu(ids)));
    arrfree(ids);
    arrfree(rules);
    return text->size > before || error_fail(error, NULL, remedy, "there is no rule '%s'", id);
}
