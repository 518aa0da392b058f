#include "reports/merge.h"

#include <string.h>

#include "base/text.h"

enum { HASH_COLUMNS = 66 }; /* before the name, in a line of sha256sum's */

static bool are_siblings(const struct report *a, const struct report *b)
{
    return a->shard.count == b->shard.count && a->seed == b->seed && strcmp(a->shard.of, b->shard.of) == 0;
}

static bool check_shards(const struct report *parts, const char *const *folders, size_t count, size_t at,
                         struct error *error)
{
    const struct report_shard *shard = &parts[at].shard;
    for (unsigned index = 1; index <= shard->count; index++) {
        size_t found = 0;
        for (size_t i = 0; i < count; i++) {
            found += are_siblings(&parts[at], &parts[i]) && parts[i].shard.index == index;
        }
        if (found != 1) {
            return error_fail(error, folders[at],
                              "give each shard's folder once; all must have been run with the same options and seed",
                              "shard %u/%u of this run is %s", index, shard->count, found ? "given twice" : "missing");
        }
    }
    return true;
}

static int by_file_name(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left + HASH_COLUMNS, *(const char *const *)right + HASH_COLUMNS);
}

static bool merge_sources(const struct report *parts, size_t count, struct report *merged, struct error *error)
{
    struct arena arena = {0};
    struct text all = {0};
    char **lines = NULL, *rest;
    for (size_t i = 0; i < count; i++) {
        for (char *line = strtok_r(arena_format(&arena, "%s", parts[i].sources), "\n", &rest); line;
             line = strtok_r(NULL, "\n", &rest)) {
            if (strlen(line) > HASH_COLUMNS) {
                arrput(lines, line);
            }
        }
    }
    if (lines) {
        qsort(lines, arrlenu(lines), sizeof *lines, by_file_name);
    }
    bool ok = true;
    for (size_t i = 0; ok && i < arrlenu(lines); i++) {
        if (i == 0 || by_file_name(&lines[i - 1], &lines[i]) != 0) {
            text_add(&all, "%s\n", lines[i]);
        } else if (strcmp(lines[i - 1], lines[i]) != 0) {
            ok = error_fail(error, NULL, "run every job on the same sources",
                            "the jobs were of different trees: %s differs", lines[i] + HASH_COLUMNS);
        }
    }
    report_set_sources(merged, text_string(&all));
    arrfree(lines);
    text_free(&all);
    arena_free(&arena);
    return ok;
}

static bool is_same_site(const struct report_site *a, const struct report_site *b)
{
    return a->chip == b->chip && a->place.line == b->place.line && strcmp(a->place.file, b->place.file) == 0 &&
           strcmp(a->text, b->text) == 0;
}

/* Each site keeps the best that it did in any part. */
static void fold_sites(struct report *report, size_t from)
{
    size_t kept = from;
    for (size_t i = from; i < arrlenu(report->sites); i++) {
        size_t known = 0;
        while (known < from && !is_same_site(&report->sites[known], &report->sites[i])) {
            known++;
        }
        if (known == from || report->sites[i].status > report->sites[known].status) {
            report->sites[known == from ? kept++ : known] = report->sites[i];
        }
    }
    if (report->sites) {
        arrsetlen(report->sites, kept);
    }
}

/* Shards agree on a field. Other jobs may not, and then each one's is kept. */
static const char *merge_field(const struct report *parts, size_t count, const char *(*field)(const struct report *),
                               struct arena *arena)
{
    const char *all = "";
    for (size_t i = 0; i < count; i++) {
        const char *value = field(&parts[i]);
        size_t first = 0;
        while (strcmp(field(&parts[first]), value) != 0) {
            first++;
        }
        if (first == i) {
            all = i ? arena_format(arena, "%s; %s", *all ? all : "none", *value ? value : "none")
                    : arena_string(arena, value);
        }
    }
    return all;
}

static const char *options_of(const struct report *report)
{
    return report->options ? report->options : "";
}

static const char *compiler_of(const struct report *report)
{
    return report->compiler ? report->compiler : "";
}

static const char *asserts_of(const struct report *report)
{
    return report->asserts ? report->asserts : "";
}

/* A job that has `results` among its checks files an edit's gap under that. */
static bool has_checked(const struct report *part, const struct report_gap *gap)
{
    for (const struct report_edit *edit = part->edits; edit < part->edits + arrlen(part->edits); edit++) {
        if (strcmp(edit->what, gap->what) == 0) {
            return gap->check == CHECK_RESULTS ? edit->judged : edit->ran;
        }
    }
    return false;
}

/* An edit stays unchecked only if no job with the same edits ran it. */
static void add_gaps(struct report *merged, const struct report *part, const struct report *parts, size_t count)
{
    for (size_t i = 0; i < arrlenu(part->gaps); i++) {
        struct report_gap gap = part->gaps[i];
        bool stays = true;
        for (const struct report *other = parts; gap.edit && part->changes && other < parts + count; other++) {
            stays &= !other->changes || strcmp(other->changes, part->changes) != 0 || !has_checked(other, &gap);
        }
        if (gap.edit == EDIT_NOT_IN_SHARD) {
            gap = (struct report_gap){gap.chip, gap.check, gap.what, "it has changed, and no shard ran it",
                                      .edit = EDIT_NOT_RUN};
        }
        if (stays) {
            report_add_gap(merged, gap);
        }
    }
}

static void add_part(struct report *merged, const struct report *part)
{
    size_t runs = arrlenu(merged->runs), sites = arrlenu(merged->sites);
    struct report but_gaps = *part;
    but_gaps.gaps = NULL;
    report_absorb(merged, &but_gaps);
    fold_sites(merged, sites);
    for (size_t i = runs; part->shard.count && i < arrlenu(merged->runs); i++) {
        struct report_run *run = &merged->runs[i];
        run->note = arena_format(&merged->arena, "shard %u/%u%s%s", part->shard.index, part->shard.count,
                                 run->note ? ": " : "", run->note ? run->note : "");
    }
    merged->fail_on = part->fail_on > merged->fail_on ? part->fail_on : merged->fail_on;
}

bool report_merge(const struct report *parts, const char *const *folders, size_t count, struct report *merged,
                  struct error *error)
{
    for (size_t i = 0; i < count; i++) {
        if (strcmp(parts[i].fingerprint, parts[0].fingerprint) != 0) {
            return error_fail(error, folders[i], "run every job on the same sources",
                              "this report is of a different tree from the one in %s", folders[0]);
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (!check_shards(parts, folders, count, i, error)) {
            return false;
        }
        add_part(merged, &parts[i]);
        add_gaps(merged, &parts[i], parts, count);
    }
    merged->release = arena_string(&merged->arena, parts[0].release);
    merged->fingerprint = arena_string(&merged->arena, parts[0].fingerprint);
    merged->options = merge_field(parts, count, options_of, &merged->arena);
    merged->asserts = merge_field(parts, count, asserts_of, &merged->arena);
    merged->compiler = merge_field(parts, count, compiler_of, &merged->arena);
    merged->replay = arena_string(&merged->arena, parts[0].replay);
    merged->changes = arena_string(&merged->arena, parts[0].changes);
    merged->seed = parts[0].seed;
    report_sort(merged);
    return merge_sources(parts, count, merged, error);
}
