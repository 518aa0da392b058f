#include "harness/session.h"

#include <fnmatch.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <xxhash.h>

#include "base/data.h"
#include "base/files.h"
#include "harness/changes.h"

static bool read_waivers(struct session *session, struct error *error)
{
    const struct session_options *options = &session->options;
    if (options->no_waivers) {
        return true;
    }
    if (!options->waivers) {
        const char *shipped = arena_format(&session->waivers.arena, "%s/corpora/waivers", data_folder());
        return !folder_exists(shipped) || waivers_read(&session->waivers, shipped, error);
    }
    for (size_t i = 0; i < arrlenu(options->waivers); i++) {
        if (!waivers_read(&session->waivers, options->waivers[i], error)) {
            return false;
        }
    }
    return true;
}

bool session_open(struct session *session, const struct session_options *options, struct session_voice voice,
                  struct error *error)
{
    memory_keep_freed();
    *session = (struct session){*options, voice, .report = {.seed = options->seed, .fail_on = options->fail_on}};
    struct tree_request request = {options->tree, options->release, voice.status, voice.context};
    if (!read_waivers(session, error)) {
        return false;
    }
    session->tree = tree_open(&request, error);
    session->builder = session->tree ? builder_new(session->tree, error) : NULL;
    return session->builder && (!options->changed || changes_find(session->tree, options->changed,
                                                                  &session->report.arena, &session->changes, error));
}

/* All that decides what a run checks and how it judges, apart from the tree and the seed. */
static const char *describe_selection(const struct session *session, struct arena *arena)
{
    const struct session_options *options = &session->options;
    uint64_t changes = options->changed != NULL;
    for (size_t i = 0; i < arrlenu(session->changes); i++) {
        changes += XXH3_64bits(session->changes[i], strlen(session->changes[i]));
    }
    const char *selection =
        arena_format(arena, "%s chips=%x checks=%x strict=%d covers=%zu lists=%d changed=%" PRIx64, LLKFUZZ_VERSION,
                     session_chips(options), session_checks(options), options->strict, arrlenu(session->waivers.covers),
                     options->must_pass != NULL, changes);
    for (size_t i = 0; i < arrlenu(options->only); i++) {
        selection = arena_format(arena, "%s only=%s", selection, options->only[i]);
    }
    return selection;
}

/* For whoever reads the report as a sign-off. */
static const char *describe_options(const struct session_options *options, struct arena *arena)
{
    struct text text = {0};
    for (size_t i = 0; i < arrlenu(options->only); i++) {
        text_add(&text, " --only '%s'", options->only[i]);
    }
    if (options->changed) {
        text_add(&text, " --changed %s", options->changed);
    }
    for (size_t i = 0; i < arrlenu(options->waivers); i++) {
        text_add(&text, " --waivers %s", options->waivers[i]);
    }
    if (options->must_pass) {
        text_add(&text, " --must-pass %s", options->must_pass);
    }
    text_add(&text, "%s%s%s%s", options->no_waivers ? " --no-waivers" : "", options->strict ? " --strict" : "",
             options->require_proof ? " --require-proof" : "", options->record_must_pass ? " --record-must-pass" : "");
    text_add(&text, "%s", options->fail_fast ? " --fail-fast" : "");
    const char *described = arena_string(arena, text_string(&text) + (text.size > 0));
    text_free(&text);
    return described;
}

void session_finish(struct session *session)
{
    const struct session_options *options = &session->options;
    struct report *report = &session->report;
    struct text sources = {0};
    builder_sources_listing(session->builder, &sources);
    report_set_sources(report, text_string(&sources));
    text_free(&sources);
    report->release = arena_string(&report->arena, tree_release(session->tree));
    report->fingerprint = changes_fingerprint(session->tree, &report->arena);
    report->options = describe_options(options, &report->arena);
    report->shard =
        (struct report_shard){options->shard, options->shard_count, describe_selection(session, &report->arena)};
    if (session->printed.size > 0) {
        report_add_file(report, "dprint.log", text_string(&session->printed));
    }
    report_sort(report);
}

void session_close(struct session *session)
{
    picks_free(session->picks);
    if (session->builder) {
        builder_free(session->builder);
    }
    if (session->tree) {
        tree_free(session->tree);
    }
    arrfree(session->changes);
    text_free(&session->printed);
    waivers_free(&session->waivers);
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        profile_free(&session->profiles[chip]);
    }
    report_free(&session->report);
}

bool session_facts(struct session *session, enum chip chip, unsigned checks, struct chip_facts *facts,
                   struct error *error)
{
    const char *why = "the tree has no library for this chip";
    *facts = (struct chip_facts){chip};
    if (tree_llk_folder(session->tree, chip)) {
        bool is_trees_fault;
        const bool read = builder_try_facts(session->builder, chip, facts, &is_trees_fault, error);
        if (!is_trees_fault) {
            return read;
        }
        why = arena_format(&session->report.arena, "%s: %s", error->place, error->cause);
    }
    for (unsigned left = checks; left != 0; left &= left - 1) {
        report_add_gap(&session->report, (struct report_gap){chip, (enum check)__builtin_ctz(left), "every op", why});
    }
    return true;
}

void session_status(const struct session *session, const char *format, ...)
{
    char line[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    if (session->voice.status) {
        session->voice.status(session->voice.context, line);
    }
}

void session_print(const struct session *session, const char *text)
{
    if (session->voice.print) {
        session->voice.print(session->voice.context, text);
    }
}

unsigned session_chips(const struct session_options *options)
{
    return options->chips ? options->chips : ON_ALL;
}

unsigned session_checks(const struct session_options *options)
{
    return options->checks ? options->checks : (1u << CHECK_COUNT) - 1;
}

bool session_selects(const struct session_options *options, const char *name)
{
    for (size_t i = 0; i < arrlenu(options->only); i++) {
        if (fnmatch(options->only[i], name, FNM_CASEFOLD) == 0) {
            return true;
        }
    }
    return !options->only;
}

bool session_is_whole(const struct session_options *options)
{
    return !options->only && options->shard_count <= 1 && !options->changed && !options->fail_fast;
}

bool session_takes(const struct session_options *options, enum chip chip, const char *name)
{
    return !options->shard_count ||
           XXH3_64bits_withSeed(name, strlen(name), chip) % options->shard_count == options->shard - 1;
}

bool session_touches(const struct session *session, const char *const *tree_files, size_t count)
{
    for (size_t i = 0; session->changes && i < count; i++) {
        if (changes_include(session->changes, tree_files[i])) {
            return true;
        }
    }
    return !session->options.changed;
}

double session_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}
