#include "harness/session.h"

#include <fnmatch.h>
#include <stdarg.h>
#include <stdio.h>
#include <time.h>

#include "base/data.h"
#include "base/files.h"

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
    *session = (struct session){*options, voice, .report = {.seed = options->seed, .fail_on = options->fail_on}};
    struct tree_request request = {options->tree, options->release, voice.status, voice.context};
    if (!read_waivers(session, error)) {
        return false;
    }
    session->tree = tree_open(&request, error);
    session->builder = session->tree ? builder_new(session->tree, error) : NULL;
    return session->builder != NULL;
}

void session_finish(struct session *session)
{
    struct report *report = &session->report;
    char sha256[65];
    builder_sources_sha256(session->builder, sha256);
    report->sha256 = arena_string(&report->arena, sha256);
    report->release = arena_string(&report->arena, tree_release(session->tree));
    report_sort(report);
}

void session_close(struct session *session)
{
    if (session->builder) {
        builder_free(session->builder);
    }
    if (session->tree) {
        tree_free(session->tree);
    }
    waivers_free(&session->waivers);
    report_free(&session->report);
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

double session_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}
