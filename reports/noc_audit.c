#include "reports/noc_audit.h"

#include <jansson.h>
#include <string.h>

#include "reports/audit.h"
#include "reports/json.h"

enum { SIGNALLER, WAITER, OBJECT, BARRIER, BALANCE, FAN_OUT, REUSE, VERDICT, FIX, COLUMN_COUNT };
static const char *const columns[COLUMN_COUNT] = {"signaller", "waiter", "object",  "barrier", "balance",
                                                  "fan-out",   "reuse",  "verdict", "fix"};
static const char *const coverages[] = {"SAFE", "NO-FAULT-FOUND", "INCOMPLETE"};

static bool same_place(struct place a, struct place b)
{
    return a.line == b.line && (a.file == NULL || b.file == NULL ? a.file == b.file : strcmp(a.file, b.file) == 0);
}

static void fold(struct noc_audit_row *into, const struct noc_audit_row *row)
{
    into->guard = row->guard > into->guard ? row->guard : into->guard;
    into->fan_out = row->fan_out > into->fan_out ? row->fan_out : into->fan_out;
    into->coverage = row->coverage > into->coverage ? row->coverage : into->coverage;
    into->reuses |= row->reuses;
    if (row->sent > into->sent) {
        into->sent = row->sent;
        into->awaited = row->awaited;
    }
    if (row->rule != NULL && (into->rule == NULL || row->verdict < into->verdict)) {
        into->rule = row->rule;
        into->what = row->what;
        into->fix = row->fix;
        into->verdict = row->verdict;
    }
}

void noc_audit_add(struct noc_audit *audit, const struct noc_audit_row *row)
{
    for (size_t i = 0; i < arrlenu(audit->rows); i++) {
        struct noc_audit_row *old = &audit->rows[i];
        if (same_place(old->signaller, row->signaller) && same_place(old->waiter, row->waiter) &&
            strcmp(old->object, row->object) == 0) {
            fold(old, row);
            return;
        }
    }
    struct noc_audit_row copy = *row;
    copy.signaller = place_copy(row->signaller, &audit->arena);
    copy.waiter = place_copy(row->waiter, &audit->arena);
    copy.object = arena_string(&audit->arena, row->object);
    arrput(audit->rows, copy);
}

void noc_audit_add_files(struct noc_audit *audit, const char *const *files, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (!noc_audit_has_file(audit, files[i])) {
            arrput(audit->files, arena_string(&audit->arena, files[i]));
        }
    }
}

void noc_audit_absorb(struct noc_audit *audit, const struct noc_audit *part)
{
    for (size_t i = 0; i < arrlenu(part->rows); i++) {
        noc_audit_add(audit, &part->rows[i]);
    }
    noc_audit_add_files(audit, part->files, arrlenu(part->files));
}

bool noc_audit_has_file(const struct noc_audit *audit, const char *file)
{
    for (size_t i = 0; i < arrlenu(audit->files); i++) {
        if (strcmp(audit->files[i], file) == 0) {
            return true;
        }
    }
    return false;
}

void noc_audit_free(struct noc_audit *audit)
{
    arrfree(audit->files);
    arrfree(audit->rows);
    arena_free(&audit->arena);
}

static const char *verdict_of(const struct noc_audit_row *row)
{
    return row->rule != NULL ? verdict_name(row->verdict) : coverages[row->coverage];
}

static const char *place_text(struct place place, struct arena *arena)
{
    return place.file == NULL ? "-" : arena_format(arena, "%s:%u", place.file, place.line);
}

static void fill_cells(const struct noc_audit_row *row, const char **cells, struct arena *arena)
{
    static const char *const guards[] = {"no remote data", "acknowledged", "same channel", "flush only", "none"};
    const bool signals = row->sent > 0;
    cells[SIGNALLER] = place_text(row->signaller, arena);
    cells[WAITER] = place_text(row->waiter, arena);
    cells[OBJECT] = row->object;
    cells[BARRIER] = signals ? guards[row->guard] : "-";
    cells[BALANCE] = signals ? arena_format(arena, "%zu sent, %zu awaited", row->sent, row->awaited) : "-";
    cells[FAN_OUT] = signals ? arena_format(arena, "%u", row->fan_out) : "-";
    cells[REUSE] = !signals || row->guard == NOC_GUARD_NO_DATA ? "-" : row->reuses ? "buffer reused" : "written once";
    cells[VERDICT] = verdict_of(row);
    cells[FIX] = row->rule != NULL ? row->fix : "-";
}

static const char *totals_of(const struct noc_audit *audit, struct arena *arena)
{
    const size_t count = arrlenu(audit->rows);
    const char *totals = arena_format(arena, "%zu handshake%s", count, count == 1 ? "" : "s");
    for (size_t i = 0; i < COUNT_OF(coverages) + VERDICT_COUNT; i++) {
        const char *name =
            i < COUNT_OF(coverages) ? coverages[i] : verdict_name((enum verdict)(i - COUNT_OF(coverages)));
        size_t matches = 0;
        for (size_t row = 0; row < count; row++) {
            matches += strcmp(verdict_of(&audit->rows[row]), name) == 0;
        }
        totals = matches > 0 ? arena_format(arena, "%s, %zu %s", totals, matches, name) : totals;
    }
    return totals;
}

static json_t *row_json(const struct noc_audit_row *row, const char *const *cells, struct arena *arena)
{
    const struct place place = row->signaller.file != NULL ? row->signaller : row->waiter;
    json_t *evidence = json_array();
    for (size_t i = SIGNALLER; i <= WAITER; i++) {
        const char *slash = strrchr(cells[i], '/');
        if (strcmp(cells[i], "-") != 0) {
            json_array_append_new(evidence,
                                  json_text(arena_format(arena, "%s: %s", slash ? slash + 1 : cells[i], columns[i])));
        }
    }
    const char *detail =
        arena_format(arena, "%s; barrier: %s; balance: %s; fan-out: %s; reuse: %s%s%s", cells[OBJECT], cells[BARRIER],
                     cells[BALANCE], cells[FAN_OUT], cells[REUSE], row->rule ? "; " : "", row->rule ? row->what : "");
    return json_pack("{s:o, s:i, s:o, s:s+, s:s, s:o, s:o, s:s, s:s}", "file", json_text(place.file ? place.file : ""),
                     "line", (int)place.line, "function", json_text(place.function ? place.function : ""), "kind",
                     "noc_signal:", row->kind, "hint", row->rule ? row->rule : "", "detail", json_text(detail),
                     "evidence", evidence, "verdict", cells[VERDICT], "fix", row->rule ? row->fix : "");
}

void noc_audit_publish(const struct noc_audit *audit, enum chip chip, struct report *report, struct text *text)
{
    struct arena arena = {0};
    const size_t count = arrlenu(audit->rows);
    const char **cells = arena_new(&arena, count * COLUMN_COUNT, sizeof *cells);
    const char *totals = totals_of(audit, &arena);
    text_add(text, "Handshakes on %s:\n", chip_name(chip));
    for (size_t i = 0; i < count; i++) {
        const char **row = cells + i * COLUMN_COUNT;
        fill_cells(&audit->rows[i], row, &arena);
        text_add(text, "  %-14s %s -> %s on %s\n%17sbarrier: %s; balance: %s; fan-out: %s; reuse: %s\n", row[VERDICT],
                 row[SIGNALLER], row[WAITER], row[OBJECT], "", row[BARRIER], row[BALANCE], row[FAN_OUT], row[REUSE]);
        if (audit->rows[i].rule != NULL) {
            text_add(text, "%17sfix: %s\n", "", row[FIX]);
        }
    }
    text_add(text, "  total: %s\n\n", totals);
    report_add_table(
        report, (struct report_table){chip, CHECK_NOC_SYNC, "Handshakes", totals, columns, COLUMN_COUNT, cells, count});
    arena_free(&arena);
}

void noc_audit_add_json(const struct noc_audit *audit, enum chip chip, bool scoped_to_changed, const char **changes,
                        struct report *report)
{
    static const struct audit_form form = {
        .title = "Each handshake that the programs made, judged on llkfuzz's model of the NoC",
        .blind_spots = "Code that these programs never reach; Ethernet; deadlocks between routes",
    };
    struct arena arena = {0};
    json_t *rows = json_array();
    for (size_t i = 0; i < arrlenu(audit->rows); i++) {
        const char *cells[COLUMN_COUNT];
        fill_cells(&audit->rows[i], cells, &arena);
        json_array_append_new(rows, row_json(&audit->rows[i], cells, &arena));
    }
    const struct audit head = {chip,
                               CHECK_NOC_SYNC,
                               &form,
                               .scoped_to_changed = scoped_to_changed,
                               .changed_files = changes,
                               .changed_count = arrlenu(changes)};
    audit_add_document(&head, rows, report);
    arena_free(&arena);
}
