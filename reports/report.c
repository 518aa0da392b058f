#include "reports/report.h"

#include <sha2.h>
#include <string.h>

const char *const gap_edit_names[EDIT_KIND_COUNT] = {NULL, "not run", "not run in this shard"};

struct report report_part(const struct report *whole)
{
    return (struct report){.fail_on = whole->fail_on, .request = whole->request};
}

void report_add_run(struct report *report, struct report_run run)
{
    run.name = arena_string(&report->arena, run.name);
    run.verdict = arena_string(&report->arena, run.verdict);
    run.note = arena_string(&report->arena, run.note);
    run.finding = arena_string(&report->arena, run.finding);
    arrput(report->runs, run);
}

void report_add_finding(struct report *report, const struct finding *added)
{
    struct finding judged = *added, *finding = &judged;
    judged.waiver = report_known_as(report, added);
    for (size_t i = 0; i < arrlenu(report->findings); i++) {
        struct finding *known = &report->findings[i];
        if (strcmp(known->id, finding->id) == 0) {
            size_t cases = known->cases + finding->cases;
            if (!known->waiver == !finding->waiver ? finding->rank > known->rank : !finding->waiver) {
                *known = finding_copy(finding, &report->arena);
            }
            known->cases = cases;
            return;
        }
    }
    arrput(report->findings, finding_copy(finding, &report->arena));
}

void report_add_gap(struct report *report, struct report_gap gap)
{
    gap.tolerated = report_tolerates(report, &gap);
    for (size_t i = 0; i < arrlenu(report->gaps); i++) {
        const struct report_gap *known = &report->gaps[i];
        if (known->chip == gap.chip && known->check == gap.check && known->tolerated == gap.tolerated &&
            strcmp(known->what, gap.what) == 0 && strcmp(known->why, gap.why) == 0) {
            return;
        }
    }
    gap.what = arena_string(&report->arena, gap.what);
    gap.why = arena_string(&report->arena, gap.why);
    arrput(report->gaps, gap);
}

void report_add_edit(struct report *report, struct report_edit edit)
{
    for (struct report_edit *known = report->edits; known < report->edits + arrlen(report->edits); known++) {
        if (strcmp(known->what, edit.what) == 0) {
            known->ran &= edit.ran;
            known->judged &= edit.judged;
            return;
        }
    }
    edit.what = arena_string(&report->arena, edit.what);
    arrput(report->edits, edit);
}

void report_add_site(struct report *report, struct report_site site)
{
    site.place = place_copy(site.place, &report->arena);
    site.layer = arena_string(&report->arena, site.layer);
    site.text = arena_string(&report->arena, site.text);
    site.why = arena_string(&report->arena, site.why);
    arrput(report->sites, site);
}

void report_add_waiver_note(struct report *report, struct place place, const char *note)
{
    struct report_waiver_note copy = {place_copy(place, &report->arena), arena_string(&report->arena, note)};
    arrput(report->waiver_notes, copy);
}

void report_add_suggestion(struct report *report, const char *finding, const char *cover)
{
    struct report_suggestion copy = {arena_string(&report->arena, finding), arena_string(&report->arena, cover)};
    arrput(report->suggestions, copy);
}

static const char *const *copy_strings(const char *const *strings, size_t count, struct arena *arena)
{
    const char **copies = arena_new(arena, count, sizeof *copies);
    for (size_t i = 0; i < count; i++) {
        copies[i] = arena_string(arena, strings[i] ? strings[i] : "");
    }
    return copies;
}

void report_add_table(struct report *report, struct report_table table)
{
    table.title = arena_string(&report->arena, table.title);
    table.totals = arena_string(&report->arena, table.totals);
    table.columns = copy_strings(table.columns, table.column_count, &report->arena);
    table.cells = copy_strings(table.cells, table.row_count * table.column_count, &report->arena);
    arrput(report->tables, table);
}

void report_add_file(struct report *report, const char *name, const char *text)
{
    struct report_file file = {arena_string(&report->arena, name), arena_string(&report->arena, text)};
    arrput(report->files, file);
}

void report_set_sources(struct report *report, const char *sources)
{
    char hex[SHA256_DIGEST_STRING_LENGTH];
    report->sources = arena_string(&report->arena, sources);
    report->sha256 = arena_string(&report->arena, SHA256Data((const uint8_t *)sources, strlen(sources), hex));
}

void report_absorb(struct report *report, const struct report *part)
{
    for (size_t i = 0; i < arrlenu(part->runs); i++) {
        report_add_run(report, part->runs[i]);
    }
    for (size_t i = 0; i < arrlenu(part->findings); i++) {
        report_add_finding(report, &part->findings[i]);
    }
    for (size_t i = 0; i < arrlenu(part->gaps); i++) {
        report_add_gap(report, part->gaps[i]);
    }
    for (size_t i = 0; i < arrlenu(part->sites); i++) {
        report_add_site(report, part->sites[i]);
    }
    for (size_t i = 0; i < arrlenu(part->ops); i++) {
        arrput(report->ops, part->ops[i]);
        arrlast(report->ops).name = arena_string(&report->arena, part->ops[i].name);
        arrlast(report->ops).grid = grid_copy(&part->ops[i].grid, &report->arena);
    }
    for (size_t i = 0; i < arrlenu(part->tables); i++) {
        report_add_table(report, part->tables[i]);
    }
    for (size_t i = 0; i < arrlenu(part->files); i++) {
        report_add_file(report, part->files[i].name, part->files[i].text);
    }
    for (size_t i = 0; i < arrlenu(part->waiver_notes); i++) {
        report_add_waiver_note(report, part->waiver_notes[i].place, part->waiver_notes[i].note);
    }
    for (size_t i = 0; i < arrlenu(part->suggestions); i++) {
        report_add_suggestion(report, part->suggestions[i].finding, part->suggestions[i].cover);
    }
}

static int compare_findings(const void *left, const void *right)
{
    const struct finding *a = left, *b = right;
    const long differences[] = {
        (a->waiver != NULL) - (b->waiver != NULL),
        (long)verdict_severity(a->verdict) - (long)verdict_severity(b->verdict),
        (long)b->rank - (long)a->rank,
        (long)a->chip - (long)b->chip,
        (long)a->check - (long)b->check,
        strcmp(a->rule, b->rule),
    };
    for (size_t i = 0; i < COUNT_OF(differences); i++) {
        if (differences[i]) {
            return differences[i] < 0 ? -1 : 1;
        }
    }
    return strcmp(a->id, b->id);
}

void report_sort(struct report *report)
{
    if (report->findings) {
        qsort(report->findings, arrlenu(report->findings), sizeof *report->findings, compare_findings);
    }
}

void report_free(struct report *report)
{
    arrfree(report->runs);
    arrfree(report->findings);
    arrfree(report->gaps);
    arrfree(report->edits);
    arrfree(report->sites);
    arrfree(report->ops);
    arrfree(report->tables);
    arrfree(report->files);
    arrfree(report->waiver_notes);
    arrfree(report->suggestions);
    arena_free(&report->arena);
}

unsigned report_chips(const struct report *report)
{
    unsigned chips = 0;
    for (size_t i = 0; i < arrlenu(report->runs); i++) {
        chips |= 1u << report->runs[i].chip;
    }
    for (size_t i = 0; i < arrlenu(report->findings); i++) {
        chips |= 1u << report->findings[i].chip;
    }
    for (size_t i = 0; i < arrlenu(report->gaps); i++) {
        chips |= report->gaps[i].tolerated ? 0 : 1u << report->gaps[i].chip;
    }
    return chips;
}

const char *site_status_name(enum site_status status)
{
    static const char *const names[] = {"unreached", "reached", "shadowed", "fired"};
    return names[status];
}
