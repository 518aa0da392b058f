#include "tests/bench/mutants/judge.h"

#include <jansson.h>
#include <string.h>

#include "base/process.h"
#include "oracles/finding.h"

enum { STATUS_FINDINGS = 1, STATUS_INCOMPLETE = 3 };

const char *fate_name(enum fate fate)
{
    static const char *const names[FATE_COUNT] = {"error",      "changed-only", "warning",
                                                  "incomplete", "survived",     "unbuilt"};
    return names[fate];
}

static bool run(const char *const *argv, int *status, struct error *error)
{
    struct text output = {0};
    const bool ok = process_run(&(struct process_request){argv}, &output, status, error) &&
                    (*status <= STATUS_FINDINGS || *status == STATUS_INCOMPLETE ||
                     error_fail(error, argv[0], NULL, "status %d: %s", *status, text_string(&output)));
    text_free(&output);
    return ok;
}

static const char *field(const json_t *object, const char *name)
{
    const char *value = json_string_value(json_object_get(object, name));
    return value ? value : "";
}

static enum fate fate_of(const json_t *finding)
{
    if (json_is_true(json_object_get(finding, "waived")) || strcmp(field(finding, "severity"), "note") == 0) {
        return FATE_SURVIVED;
    }
    return strcmp(field(finding, "verdict"), "CHANGED-ASSERT") == 0 ? FATE_CHANGED_ONLY
           : strcmp(field(finding, "severity"), "error") == 0       ? FATE_ERROR
                                                                    : FATE_WARNING;
}

static enum fate read_report(const char *path, int status, struct text *reason)
{
    json_t *report = json_load_file(path, 0, NULL), *item;
    enum fate fate = status == STATUS_INCOMPLETE ? FATE_INCOMPLETE : FATE_SURVIVED;
    size_t index;
    bool is_unbuilt = false;
    text_clear(reason);
    json_array_foreach(json_object_get(report, "not_checked"), index, item)
    {
        if (fate == FATE_INCOMPLETE && !reason->size && !json_is_true(json_object_get(item, "tolerated"))) {
            text_add(reason, "%s: %.200s", field(item, "what"), field(item, "why"));
        }
        is_unbuilt |= text_starts_with(field(item, "why"), "its call does not compile");
    }
    json_array_foreach(json_object_get(report, "findings"), index, item)
    {
        if (fate_of(item) < fate) {
            fate = fate_of(item);
            text_clear(reason);
            text_add(reason, "%s %s in %s", field(item, "verdict"), field(item, "rule"), field(item, "function"));
        }
    }
    json_decref(report);
    return fate == FATE_INCOMPLETE && is_unbuilt ? FATE_UNBUILT : fate;
}

/* Every check runs unless one fails. The likeliest to fail comes first, which changes only the time. A mutant of the
 * SFPU's gets only the check that sees its values. */
static bool conform(const struct judge *judge, const struct mutant *mutant, bool fails_fast, enum fate *fate,
                    struct text *reason, struct error *error)
{
    static const enum check by_default[] = {CHECK_RECONFIG_STALL, CHECK_CFG_WORD_OVERLAP, CHECK_LEAKED_STATE,
                                            CHECK_RESULTS,        CHECK_ASSERTS,          CHECK_NOC_SYNC};
    _Static_assert(COUNT_OF(by_default) == CHECK_COUNT, "every check is named");
    struct arena arena = {0};
    const char **argv = NULL, *out = judge->out;
    const char *const start[] = {judge->program, "conform",
                                 "--tree",       judge->copy.folder,
                                 "--changed",    judge->copy.root,
                                 "--arch",       chip_name(mutant->chip),
                                 "--jobs",       "1",
                                 "--out",        out};
    const bool is_sfpus = mutant->kind >= MUTANT_FLOAT;
    const enum check first =
        is_sfpus || mutant->kind == MUTANT_STRIDE || mutant->kind == MUTANT_HANDOVER || mutant->kind == MUTANT_WIDEN
            ? CHECK_RESULTS
        : mutant->kind == MUTANT_DATAFLOW ? CHECK_NOC_SYNC
                                          : by_default[0];
    int status;
    for (size_t i = 0; i < COUNT_OF(start); i++) {
        arrput(argv, start[i]);
    }
    for (size_t i = 0; fails_fast && i <= (is_sfpus ? 0 : COUNT_OF(by_default)); i++) {
        arrput(argv, "--check");
        arrput(argv, check_name(i ? by_default[i - 1] : first));
    }
    if (mutant->kind == MUTANT_DELETE || mutant->kind == MUTANT_LOOSEN) {
        arrput(argv, "--fail-on=warning"); /* or a LOST-ASSERT would have every op rebuilt */
    }
    arrput(argv, fails_fast ? "--fail-fast" : NULL);
    arrput(argv, NULL);
    const bool ok = run(argv, &status, error);
    *fate = ok ? read_report(arena_format(&arena, "%s/report.json", out), status, reason) : FATE_INCOMPLETE;
    arrfree(argv);
    arena_free(&arena);
    return ok;
}

bool judge_mutant(struct judge *judge, const struct mutant *mutant, enum fate *fate, struct text *reason,
                  struct error *error)
{
    return tree_copy_edit(&judge->copy, mutant, error) && conform(judge, mutant, true, fate, reason, error) &&
           (*fate != FATE_CHANGED_ONLY || conform(judge, mutant, false, fate, reason, error));
}
