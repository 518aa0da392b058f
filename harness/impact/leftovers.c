#include "harness/impact/leftovers.h"

#include <string.h>

#include "generators/catalog.h"
#include "harness/cutoff.h"
#include "harness/rig.h"

static const char **doubtful_files(struct session *session, const struct place *unreached)
{
    const char **files = NULL;
    for (size_t i = 0; i < arrlenu(session->changes.paths); i++) {
        bool is_doubtful = !compiler_has_read(builder_compiler(session->builder), session->changes.paths[i]);
        for (size_t edit = 0; edit < arrlenu(unreached); edit++) {
            is_doubtful |= strcmp(unreached[edit].file, session->changes.paths[i]) == 0;
        }
        if (is_doubtful) {
            arrput(files, session->changes.paths[i]);
        }
    }
    return files;
}

/* Takes those that the build read out of `files`. */
static void note_build(struct session *session, const struct rig *rig, const struct driver_build *build,
                       enum check check, const char **files)
{
    if (build->variants[0].status == VARIANT_BROKEN) {
        const struct place place = build->variants[0].place;
        const char *why = arena_format(&session->report.arena, "its driver does not build: %s:%u: %s",
                                       place.file ? place.file : "", place.line, build->variants[0].reason);
        report_add_gap(&session->report, (struct report_gap){rig->space.chip.chip, check, rig->space.op->name, why});
    }
    for (size_t i = arrlenu(files); i-- > 0;) {
        for (size_t read = 0; read < build->tree_file_count; read++) {
            if (strcmp(build->tree_files[read], files[i]) == 0) {
                arrdel(files, i);
                break;
            }
        }
    }
}

static bool build_plainest(struct session *session, const struct op *op, const struct chip_facts *facts,
                           enum check check, const char **files, struct error *error)
{
    struct rig *rig = rig_new(session, op, facts, check == CHECK_ASSERTS ? ASSERTS_LIGHTWEIGHT : ASSERTS_OFF);
    struct config config;
    config_plainest(&rig->space, &config);
    solver_repair(&rig->validity.constraints, 0, NO_CONSTRAINT, &config);
    rig_want(rig, &config);
    const bool ok = rig_build(rig, session->options.jobs, error);
    for (size_t i = 0; ok && i < arrlenu(rig->images); i++) {
        note_build(session, rig, &rig->images[i]->build, check, files);
    }
    rig_free(rig);
    return ok;
}

/* A driver that may include a file need not: only its build tells. */
static bool compile_on(struct session *session, enum chip chip, enum check check, const char *const *doubtful,
                       struct error *error)
{
    const struct session_options *options = &session->options;
    struct chip_facts facts = {0};
    const char **files = NULL;
    const struct op *op;
    bool ok = true;
    for (size_t i = 0; i < arrlenu(doubtful); i++) {
        arrput(files, doubtful[i]);
    }
    for (size_t i = 0; ok && arrlenu(files) > 0 && (op = catalog_at(i)); i++) {
        if (chip_in(chip, op->chips) && session_selects(options, op->name) && session_takes(options, chip, op->name) &&
            impact_may_include(session->picks->impact, chip, op->driver, files)) {
            ok = facts.l1_end || session_facts(session, chip, 1u << check, &facts, error);
            ok = ok && (!facts.l1_end || build_plainest(session, op, &facts, check, files, error));
        }
    }
    arrfree(files);
    return ok;
}

static void name_edit(struct session *session, const char *file, const char *what, const char *why)
{
    const unsigned chips = session_chips(&session->options);
    enum chip owner = (enum chip)__builtin_ctz(chips);
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        const char *folder = tree_llk_folder(session->tree, chip);
        owner = chip_in(chip, chips) && folder && text_starts_with(file, folder) ? chip : owner;
    }
    const enum check check = (enum check)__builtin_ctz(session_checks(&session->options));
    report_add_gap(&session->report, (struct report_gap){owner, check, what, why, true});
}

/* One shard cannot tell what the others compile. */
static void name_edits(struct session *session, const struct place *unreached)
{
    for (size_t i = 0; !session->options.shard_count && i < arrlenu(session->changes.paths); i++) {
        if (!compiler_has_read(builder_compiler(session->builder), session->changes.paths[i])) {
            name_edit(session, session->changes.paths[i], session->changes.paths[i],
                      "it has changed, and no selected check compiles it");
        }
    }
    for (const struct place *at = unreached; at < unreached + arrlenu(unreached); at++) {
        name_edit(session, at->file, arena_format(&session->report.arena, "%s in %s", at->function, at->file),
                  "it has changed, and no selected op calls it");
    }
}

bool leftovers_settle(struct session *session, struct error *error)
{
    if (cutoff_is_due(session, &session->report)) {
        return true;
    }
    struct place *unreached = impact_unreached(session->picks->impact);
    const char **doubtful = doubtful_files(session, unreached);
    const unsigned checks = session_checks(&session->options) & ~(1u << CHECK_NOC_SYNC);
    bool ok = true;
    for (enum chip chip = 0; ok && checks && chip < CHIP_COUNT; chip++) {
        const enum check check = checks >> CHECK_ASSERTS & 1 ? CHECK_ASSERTS : (enum check)__builtin_ctz(checks);
        ok = !chip_in(chip, session_chips(&session->options)) || compile_on(session, chip, check, doubtful, error);
    }
    name_edits(session, unreached);
    arrfree(doubtful);
    arrfree(unreached);
    return ok;
}
