#include "harness/asserts/ground.h"

#include "base/data.h"
#include "oracles/rule_index.h"

bool ground_open(struct ground *ground, struct session *session, enum chip chip, struct error *error)
{
    *ground = (struct ground){0};
    const bool ok = session_facts(session, chip, 1u << CHECK_ASSERTS, &ground->facts, error);
    if (!ok || !ground->facts.l1_end) {
        return ok;
    }
    ground->usable = sites_scan(session->tree, chip, &ground->sites, error);
    return ground->usable;
}

void ground_close(struct ground *ground)
{
    if (ground->usable) {
        sites_free(&ground->sites);
    }
}

const char *ground_must_pass_path(const struct rig *rig, struct arena *arena)
{
    const char *folder = rig->session->options.must_pass;
    return arena_format(arena, "%s%s/%s/%s.yaml", folder ? folder : data_folder(), folder ? "" : "/corpora/must-pass",
                        chip_name(rig->space.chip.chip), rig->space.op->name);
}

bool ground_read_must_pass(const struct rig *rig, struct arena *arena, struct must_pass *list, struct error *error)
{
    return must_pass_read(ground_must_pass_path(rig, arena), &rig->validity, tree_release(rig->session->tree), arena,
                          list, error);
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

const char *ground_report_sites(const struct ground *ground, const struct site_mark *marks, bool every_op,
                                struct report *report)
{
    struct arena arena = {0};
    size_t core = 0, fired = 0;
    for (size_t i = 0; i < ground->sites.count; i++) {
        const struct site *site = &ground->sites.items[i];
        enum chip chip = ground->facts.chip;
        report_add_site(report, (struct report_site){chip, site->place, site_layer_name(site->layer), site->text,
                                                     marks[i].status, why_so(site, chip, marks[i], every_op, &arena)});
        core += site->layer == LAYER_CORE;
        fired += site->layer == LAYER_CORE && marks[i].status >= SITE_SHADOWED;
    }
    arena_free(&arena);
    return arena_format(&report->arena, "%zu of %zu core assert sites fired", fired, core);
}
