/* llkfuzz run */
#include <string.h>

#include "harness/checks/checks.h"
#include "harness/checks/waiver_notes.h"
#include "harness/cli/cli.h"
#include "harness/profile/collect.h"
#include "harness/simulator/live.h"
#include "reports/regressions.h"

enum { KEY_ASSERTS = CLI_FIRST_OWN_KEY, KEY_CHECK, KEY_TRACE, KEY_PROFILE, KEY_DRY_RUN, KEY_KEEP_GOING, KEY_SUGGEST };

struct request {
    struct session_options options;
    const char **paths;
    struct case_files files;
    const char *const *command; /* what follows --, or NULL */
    bool has_mode;
    struct live_request live;
};

static const struct argp_option rows[] = {
    {"asserts", KEY_ASSERTS, "MODE", 0,
     "off, llk, lightweight or watcher (default: lightweight, or watcher if $TT_METAL_WATCHER is on)"},
    {"check", KEY_CHECK, "NAME", 0, "only this check; repeatable (default: all that apply to the case)"},
    {"trace", KEY_TRACE, NULL, 0, "print what the coprocessor does for each op's first configuration"},
    {"profile", KEY_PROFILE, NULL, 0,
     "build programs with the device profiler, and write their zones in modelled time"},
    {"dry-run", KEY_DRY_RUN, NULL, 0, "only say what the rules make of each op's configurations; write no report"},
    {"keep-going", KEY_KEEP_GOING, NULL, 0, "after a launch that does not end, let COMMAND go on to its next test"},
    {"suggest-waivers", KEY_SUGGEST, "FILE", 0, CLI_SUGGEST_HELP},
    {0},
};

/* The environment may choose how a failed assert is reported. Only --asserts turns any off. */
static enum assert_mode mode_from_environment(void)
{
    const char *watcher = getenv("TT_METAL_WATCHER");
    return watcher && *watcher && strcmp(watcher, "0") != 0 ? ASSERTS_WATCHER : ASSERTS_LIGHTWEIGHT;
}

static void check_together(struct argp_state *state, struct request *request)
{
    const struct session_options *options = &request->options;
    if (!request->command) {
        if (!request->paths) {
            argp_error(state, "no case was given; name a case file, a folder of them, or -- COMMAND");
        } else if (request->live.keep_going) {
            argp_error(state, "--keep-going is for `run --arch ARCH -- COMMAND`");
        }
        return;
    }
    if (request->paths || options->checks || options->trace || options->dry_run) {
        argp_error(state, "with -- COMMAND, leave out cases, --check, --trace and --dry-run");
    } else if (options->chips != ON_WORMHOLE && options->chips != ON_BLACKHOLE) {
        argp_error(state, "a script runs on one chip: give --arch wormhole or --arch blackhole, once");
    }
    request->live.chip = options->chips == ON_WORMHOLE ? CHIP_WORMHOLE : CHIP_BLACKHOLE;
}

static error_t parse(int key, char *word, struct argp_state *state)
{
    struct request *request = state->input;
    switch (key) {
    case KEY_ASSERTS:
        request->options.asserts = cli_choose(state, "--asserts", word, assert_mode_names, COUNT_OF(assert_mode_names));
        request->has_mode = true;
        return 0;
    case KEY_CHECK:
        request->options.checks |= 1u << cli_choose(state, "--check", word, check_names, CHECK_COUNT);
        return 0;
    case KEY_TRACE:
        request->options.trace = true;
        return 0;
    case KEY_PROFILE:
        request->options.profile = true;
        return 0;
    case KEY_DRY_RUN:
        request->options.dry_run = true;
        return 0;
    case ARGP_KEY_ARG:
        arrput(request->paths, word);
        return 0;
    case KEY_SUGGEST:
        request->options.suggest_waivers = word;
        return 0;
    case KEY_KEEP_GOING:
        request->live.keep_going = true;
        return 0;
    case ARGP_KEY_SUCCESS:
        check_together(state, request);
        return 0;
    default:
        return cli_other_key(key, state);
    }
}

/* `files` is NULL for a command. */
static bool check_profile(const struct session *session, const struct case_files *files, struct error *error)
{
    bool written = false;
    for (size_t i = 0; files && i < arrlenu(files->roots[CASE_PROGRAM]); i++) {
        written = written || node_get(files->roots[CASE_PROGRAM][i], "kernels");
    }
    return !session->options.profile || written ||
           error_fail(error, "--profile", "give a case with `kernels`, or leave the option out",
                      "only a written program case can be profiled");
}

static bool run_cases(struct session *session, void *context, struct error *error)
{
    const struct case_files *files = context;
    if (!check_profile(session, files, error) || !checks_run(session, files, error)) {
        return false;
    }
    profile_report(session);
    waiver_notes_add(session, false);
    if (session->options.regression) {
        struct text text = {0};
        regressions_format(&session->report, files->paths, arrlenu(files->paths), &text);
        session_print(session, text_string(&text));
        text_free(&text);
    }
    return true;
}

static bool run_script(struct session *session, void *context, struct error *error)
{
    if (!check_profile(session, NULL, error) || !live_run(session, context, error)) {
        return false;
    }
    waiver_notes_add(session, false);
    return true;
}

/* The script's own ttnn is the tree, unless another is named. */
static int report_on_script(struct request *request)
{
    struct session_options *options = &request->options;
    struct error error = {0};
    if (!installation_find(&request->live.installation, options->python, request->command, &request->files.arena,
                           &error)) {
        return cli_fail(&error);
    }
    options->tree = options->tree || options->release ? options->tree : request->live.installation.root;
    return cli_report_on(options, (struct cli_work){run_script, &request->live});
}

int command_run(int argc, char **argv)
{
    static const struct argp parser = {
        rows, parse, "CASE...\n--arch ARCH -- COMMAND...",
        "Check written cases, or replay reproducers and captures; a folder stands for the cases in it. Or run a ttnn "
        "script or test with llkfuzz as its card.",
        cli_common_options};
    struct request request = {0};
    struct case_files *files = &request.files;
    struct error error = {0};
    int own = 1;
    while (own < argc && strcmp(argv[own], "--") != 0) {
        own++;
    }
    request.command = own + 1 < argc ? (const char *const *)argv + own + 1 : NULL;
    argp_parse(&parser, own, argv, 0, NULL, &request);
    request.options.asserts = request.has_mode ? request.options.asserts : mode_from_environment();
    request.options.names_cases = true;
    bool ok = true;
    for (size_t i = 0; ok && i < arrlenu(request.paths); i++) {
        ok = case_files_add(files, request.paths[i], &error);
    }
    request.options.regression = files->from_folder && !request.options.dry_run;
    int status =
        request.command ? report_on_script(&request)
        : ok ? cli_report_on(&request.options, (struct cli_work){run_cases, files, files->paths, arrlenu(files->paths)})
             : cli_fail(&error);
    case_files_free(files);
    arrfree(request.paths);
    cli_options_free(&request.options);
    return status;
}
