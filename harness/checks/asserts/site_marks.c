#include "harness/checks/asserts/site_marks.h"

#include "oracles/rule_index.h"

static const char *why_so(const struct site *site, enum chip chip, struct site_mark mark, bool every_op,
                          struct arena *arena)
{
    if (mark.rule) {
        return arena_format(arena, "%s, breaking only %s%s", mark.op->name, mark.rule->id,
                            mark.rule->unspecified ? " (unspecified)" : "");
    }
    if (mark.toured) {
        return "evaluated in a supported use; no independent rule says when it should fire";
    }
    const char *excuse = site_excuse_find(chip, site->place.function ? site->place.function : "", site->condition);
    if (excuse) {
        return excuse;
    }
    if (mark.status == SITE_REACHED) {
        return every_op ? "evaluated, and no case that breaks one rule makes it false"
                        : "evaluated, and no case of the selected ops that breaks one rule makes it false";
    }
    return site->layer == LAYER_EXPERIMENTAL ? "experimental: no driver calls it"
           : every_op                        ? "no driver reaches it"
                                             : "no driver of the selected ops reaches it";
}

const char *site_marks_report(const struct chip_context *chip_context, const struct site_mark *marks, bool every_op,
                              struct report *report)
{
    struct arena arena = {0};
    size_t core = 0, fired = 0;
    for (size_t i = 0; i < chip_context->sites.count; i++) {
        const struct site *site = &chip_context->sites.items[i];
        enum chip chip = chip_context->facts.chip;
        report_add_site(report, (struct report_site){chip, site->place, site_layer_name(site->layer), site->text,
                                                     marks[i].status, why_so(site, chip, marks[i], every_op, &arena)});
        core += site->layer == LAYER_CORE;
        fired += site->layer == LAYER_CORE && marks[i].status >= SITE_SHADOWED;
    }
    arena_free(&arena);
    return arena_format(&report->arena, "%zu of %zu core assert sites fired", fired, core);
}
