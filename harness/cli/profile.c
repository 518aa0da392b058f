/* llkfuzz profile */
#include "base/files.h"
#include "harness/cli/cli.h"
#include "reports/folder.h"
#include "reports/profile/forms.h"
#include "reports/profile/read.h"

enum { KEY_TRACE = CLI_FIRST_OWN_KEY };

struct request {
    struct session_options options;
    const char *path;
    bool trace;
};

static const struct argp_option rows[] = {
    {"trace", KEY_TRACE, NULL, 0, "also write profile_trace.json, for Perfetto and Tracy"},
    {0},
};

static error_t parse(int key, char *word, struct argp_state *state)
{
    struct request *request = state->input;
    switch (key) {
    case KEY_TRACE:
        request->trace = true;
        return 0;
    case ARGP_KEY_ARG:
        if (request->path) {
            argp_error(state, "give one file; files of one chip may be joined end to end with cat");
        }
        request->path = word;
        return 0;
    case ARGP_KEY_NO_ARGS:
        argp_error(state, "no file was given; name a profile_log_device.csv");
        return 0;
    default:
        return cli_other_key(key, state);
    }
}

static bool write_form(const struct profile *profile, const struct request *request, const char *name,
                       void (*format)(const struct profile *, struct text *), struct error *error)
{
    struct text path = {0}, text = {0};
    text_add(&path, "%s/%s", request->options.out, name);
    format(profile, &text);
    bool ok = report_is_input(path.bytes, &request->path, 1)
                  ? error_fail(error, path.bytes, "choose another folder with --out", "this would overwrite the input")
                  : file_write(path.bytes, text.bytes, text.size, error);
    text_free(&path);
    text_free(&text);
    return ok;
}

static bool deliver(const struct profile *profile, const struct request *request, struct error *error)
{
    struct text summary = {0};
    bool ok = write_form(profile, request, "profile_zones.csv", profile_format_statistics, error) &&
              write_form(profile, request, "profile.html", profile_format_page, error) &&
              (!request->trace || write_form(profile, request, "profile_trace.json", profile_format_trace, error));
    profile_format_summary(profile, request->options.verbose, &summary);
    if (ok) {
        text_add(&summary, "The timeline is in %s/profile.html\n", request->options.out);
    }
    cli_print(text_string(&summary));
    text_free(&summary);
    return ok;
}

int command_profile(int argc, char **argv)
{
    static const struct argp parser = {
        rows, parse, "CSV",
        "Summarise a profile_log_device.csv, from a card or from `run --profile`, and draw its timeline.",
        cli_common_options};
    struct request request = {0};
    struct profile profile = {0};
    struct error error = {0};
    argp_parse(&parser, argc, argv, 0, NULL, &request);
    if (folder_exists(request.path)) {
        request.path = arena_format(&profile.arena, "%s/profile_log_device.csv", request.path);
    }
    bool ok = profile_read(request.path, &profile, &error);
    if (ok) {
        profile_analyse(&profile);
    }
    bool fails = profile.warnings && request.options.fail_on == SEVERITY_WARNING;
    int status = ok && deliver(&profile, &request, &error) ? (fails ? STATUS_FINDINGS : STATUS_PASS) : cli_fail(&error);
    profile_free(&profile);
    cli_options_free(&request.options);
    return status;
}
