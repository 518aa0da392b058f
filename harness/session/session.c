#include "harness/session/session.h"

#include <fnmatch.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/data.h"
#include "base/files.h"
#include "harness/session/description.h"
#include "reports/read.h"

struct session_options session_default_options(void)
{
    return (struct session_options){
        .jobs = 1, .seed = SESSION_DEFAULT_SEED, .require_proof = true, .budget = 1, .asserts = ASSERTS_LIGHTWEIGHT};
}

static bool read_each(struct waivers *waivers, const char **paths, struct error *error)
{
    bool ok = true;
    for (size_t i = 0; ok && i < arrlenu(paths); i++) {
        ok = waivers_read(waivers, paths[i], error);
    }
    return ok;
}

static bool read_waivers(struct session *session, struct error *error)
{
    const struct session_options *options = &session->options;
    const char *shipped = arena_format(&session->waivers.arena, "%s/corpora/waivers", data_folder());
    if (!options->no_waivers && !options->waivers && folder_exists(shipped) &&
        !waivers_read(&session->waivers, shipped, error)) {
        return false;
    }
    session->waivers.shipped_count = arrlenu(session->waivers.covers);
    return read_each(&session->waivers, options->waivers, error) &&
           read_each(&session->waivers, options->added_waivers, error);
}

bool session_open(struct session *session, const struct session_options *options, struct session_voice voice,
                  struct error *error)
{
    memory_keep_freed();
    *session = (struct session){*options, voice, .report = {.seed = options->seed, .fail_on = options->fail_on}};
    session->pinned_release = pinned_release_new();
    session->report.request = (struct report_request){&session->baseline, options->only, options->names_cases};
    struct tree_request request = {options->tree, options->release, voice.status, voice.context};
    if (!read_waivers(session, error) ||
        (options->baseline && !report_read_file(options->baseline, &session->baseline, error))) {
        return false;
    }
    session->coverage = options->changed ? coverage_new() : NULL;
    session->tree = tree_open(&request, error);
    const struct toolchain_request compiler = {options->compiler, NULL, voice.status, voice.context};
    session->builder = session->tree ? builder_new(session->tree, &compiler, error) : NULL;
    return session->builder &&
           (!options->changed || changes_find(&session->changes, session->tree, options->changed, error));
}

void session_finish(struct session *session)
{
    struct report *report = &session->report;
    struct text sources = {0};
    builder_sources_listing(session->builder, &sources);
    report_set_sources(report, text_string(&sources));
    text_free(&sources);
    report->release = arena_string(&report->arena, tree_release(session->tree));
    report->fingerprint = changes_fingerprint(session->tree, &report->arena);
    pinned_release_report(session);
    description_add(session, report);
    if (session->printed.size > 0) {
        report_add_file(report, "dprint.log", text_string(&session->printed));
    }
    report_sort(report);
}

void session_close(struct session *session)
{
    pinned_release_free(session->pinned_release);
    coverage_free(session->coverage);
    affected_ops_free(session->affected_ops);
    if (session->builder) {
        builder_free(session->builder);
    }
    if (session->tree) {
        tree_free(session->tree);
    }
    arrfree(session->aimed_at);
    changes_free(&session->changes);
    text_free(&session->printed);
    waivers_free(&session->waivers);
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        profile_free(&session->profiles[chip]);
    }
    report_free(&session->baseline);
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

bool session_touches(const struct session *session, const char *const *tree_files, size_t count)
{
    for (size_t i = 0; session->changes.paths && i < count; i++) {
        if (changes_include(session->changes.paths, tree_files[i])) {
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
