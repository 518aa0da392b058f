#include "harness/fuzz/op_tally.h"

#include <stdio.h>
#include <string.h>

#include "harness/calls/kernels.h"

void op_tally_add(struct op_tally *tally, size_t op, const struct call_trial *trial)
{
    struct op_counts *counts = &tally->ops[op];
    const char *why = trial->mistake ? trial->mistake : trial->refusal ? trial->refusal : trial->unjudged;
    if (why && (trial->depth != CALL_PLAN || counts->run == 0)) {
        snprintf(counts->why, sizeof counts->why, "%s", why);
    }
    if (trial->depth == CALL_PLAN) {
        counts->planned++;
        counts->taken += !why;
        return;
    }
    counts->run++;
    counts->judged += trial->judge && strcmp(trial->judge, "agreement") != 0;
    counts->agreed += trial->judge && strcmp(trial->judge, "agreement") == 0;
    tally->run[trial->chip]++;
    tally->sampled[trial->chip] += trial->was_sampled;
}

void op_tally_add_sources(struct op_tally *tally, struct compiler *compiler, size_t *count)
{
    const char **files = NULL;
    struct {
        const char *key;
        bool value;
    } *known = NULL;
    compiler_list_read(compiler, &files);
    for (size_t at = 0; arrlenu(files) > *count && at < tally->sources_bytes; at += strlen(tally->sources + at) + 1) {
        shput(known, tally->sources + at, true);
    }
    for (size_t i = 0; arrlenu(files) > *count && i < arrlenu(files); i++) {
        const unsigned size = (unsigned)strlen(files[i]) + 1;
        if (shgeti(known, files[i]) < 0 && tally->sources_bytes < OP_TALLY_SOURCES_BYTES / 2) {
            memcpy(tally->sources + atomic_fetch_add(&tally->sources_bytes, size), files[i], size);
        }
    }
    *count = arrlenu(files);
    shfree(known);
    arrfree(files);
}

static const char *shortfall_of(const struct op_counts *counts, const char *left_out, struct arena *arena)
{
    const char *why = arena_format(arena, "%.*s", OP_TALLY_WHY_BYTES - 1, counts->why);
    return *left_out                             ? left_out
           : counts->judged + counts->agreed > 0 ? NULL
           : counts->run > 0                     ? arena_format(arena, "no call had its values judged: %s", why)
           : counts->planned > 0 && !counts->taken
               ? arena_format(arena, "ttnn refused every call, the last because: %s", why)
               : "the time ended before a call of it was run";
}

static void report_ops(const struct op_tally *tally, const struct call_catalog *catalog, enum chip chip,
                       struct session *session)
{
    static const char *const columns[] = {"op", "drawn", "taken", "run", "judged", "only compared with itself", "note"};
    struct arena arena = {0};
    const char **cells = NULL;
    size_t judged = 0, agreed = 0;
    for (size_t i = 0; i < arrlenu(catalog->signatures); i++) {
        const struct op_counts *counts = &tally->ops[i];
        const char *op = catalog->signatures[i].op;
        const char *shortfall = catalog->left_out[i] ? shortfall_of(counts, catalog->left_out[i], &arena) : NULL;
        if (!catalog->left_out[i]) {
            continue;
        }
        COMPILE_ADD(cells, op, arena_format(&arena, "%u", counts->planned), arena_format(&arena, "%u", counts->taken),
                    arena_format(&arena, "%u", counts->run), arena_format(&arena, "%u", counts->judged),
                    arena_format(&arena, "%u", counts->agreed),
                    shortfall        ? shortfall
                    : counts->agreed ? arena_format(&arena, "%.*s", OP_TALLY_WHY_BYTES - 1, counts->why)
                                     : "");
        judged += counts->judged > 0;
        agreed += counts->judged == 0 && counts->agreed > 0;
        if (shortfall && session->report.request.only) {
            report_add_gap(&session->report, (struct report_gap){chip, CHECK_RESULTS, op, shortfall});
        }
    }
    const size_t count = arrlenu(cells) / COUNT_OF(columns);
    const char *totals = arena_format(&arena,
                                      "of %zu ops, %zu had values judged against a reference, and %zu only against "
                                      "the same call in another memory",
                                      count, judged, agreed);
    report_add_table(&session->report, (struct report_table){chip, CHECK_RESULTS, "ttnn's ops", totals, columns,
                                                             COUNT_OF(columns), cells, count});
    session_print(session, arena_format(&arena, "%s\n", totals));
    if (judged + agreed < count && !session->report.request.only) {
        report_add_gap(&session->report,
                       (struct report_gap){chip, CHECK_RESULTS,
                                           arena_format(&arena, "%zu of ttnn's ops", count - judged - agreed),
                                           "this job judged no call of them; report.html says why", true});
    }
    arrfree(cells);
    arena_free(&arena);
}

void op_tally_report(const struct op_tally *tally, const struct call_catalog *catalog, const struct listed_call *kept,
                     const struct listed_call *shipped, struct session *session)
{
    const enum chip first = (enum chip)__builtin_ctz(session->options.chips);
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        if (tally->run[chip] > 0) {
            char note[200];
            snprintf(note, sizeof note, "calls compiled and run, of which %u had their schedules only sampled",
                     tally->sampled[chip]);
            report_add_run(&session->report,
                           (struct report_run){chip, CHECK_NOC_SYNC, .cases = tally->run[chip], .note = note});
        }
    }
    for (size_t at = 0; at < tally->sources_bytes; at += strlen(tally->sources + at) + 1) {
        if (tally->sources[at]) {
            compiler_note_read(builder_compiler(session->builder), tally->sources + at);
        }
    }
    report_ops(tally, catalog, first, session);
    if (!session->options.only) {
        call_kernels_report(session, first, kept, shipped);
    }
}
