#include "harness/ops/chip_context.h"

#include "base/data.h"
#include "oracles/rule_index.h"

bool chip_context_open(struct chip_context *chip_context, struct session *session, enum chip chip, struct error *error)
{
    *chip_context = (struct chip_context){0};
    const bool ok = session_facts(session, chip, 1u << CHECK_ASSERTS, &chip_context->facts, error);
    if (!ok || !chip_context->facts.l1_end) {
        return ok;
    }
    chip_context->usable = sites_scan(session->tree, chip, &chip_context->sites, error);
    return chip_context->usable;
}

void chip_context_close(struct chip_context *chip_context)
{
    if (chip_context->usable) {
        sites_free(&chip_context->sites);
    }
}

const char *chip_context_must_pass_path(const struct op_runner *op_runner, struct arena *arena)
{
    const char *folder = op_runner->session->options.must_pass;
    return arena_format(arena, "%s%s/%s/%s.yaml", folder ? folder : data_folder(), folder ? "" : "/corpora/must-pass",
                        chip_name(op_runner->space.chip.chip), op_runner->space.op->name);
}

bool chip_context_read_must_pass(const struct op_runner *op_runner, struct arena *arena, struct must_pass *list,
                                 struct error *error)
{
    return must_pass_read(chip_context_must_pass_path(op_runner, arena), &op_runner->validity,
                          tree_release(op_runner->session->tree), arena, list, error);
}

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

const char *chip_context_report_sites(const struct chip_context *chip_context, const struct site_mark *marks,
                                      bool every_op, struct report *report)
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
