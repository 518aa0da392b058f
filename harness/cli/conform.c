/* llkfuzz conform */
#include "harness/checks.h"
#include "harness/cli/cli.h"
#include "harness/waiver_notes.h"

enum { KEY_CHECK = CLI_FIRST_OWN_KEY, KEY_ONLY, KEY_RECORD, KEY_SUGGEST };

static const struct argp_option rows[] = {
    {"check", KEY_CHECK, "NAME", 0,
     "asserts, results, leaked-state, reconfig-stall, cfg-word-overlap or noc-sync; repeatable (default: all)"},
    {"only", KEY_ONLY, "GLOB", 0, "only the ops and handshakes with such a name; repeatable"},
    {"record-must-pass", KEY_RECORD, NULL, 0, "rewrite the must-pass lists from what this tree does"},
    {"suggest-waivers", KEY_SUGGEST, "FILE", 0, "write the narrowest waivers for the assert findings that have none"},
    {0},
};

static error_t parse(int key, char *word, struct argp_state *state)
{
    struct session_options *options = state->input;
    switch (key) {
    case KEY_CHECK:
        options->checks |= 1u << cli_choose(state, "--check", word, check_names, CHECK_COUNT);
        return 0;
    case KEY_ONLY:
        arrput(options->only, word);
        return 0;
    case KEY_RECORD:
        options->record_must_pass = true;
        return 0;
    case KEY_SUGGEST:
        options->suggest_waivers = word;
        return 0;
    default:
        return cli_other_key(key, state);
    }
}

static bool conform(struct session *session, void *context, struct error *error)
{
    (void)context;
    if (!checks_conform(session, error)) {
        return false;
    }
    waiver_notes_add(session, true);
    return true;
}

int command_conform(int argc, char **argv)
{
    static const struct argp parser = {rows, parse, NULL, "Sign off a tree: run every check on generated cases.",
                                       cli_common_options};
    struct session_options options;
    struct error error = {0};
    argp_parse(&parser, argc, argv, 0, NULL, &options);
    int status = checks_validate_selection(&options, &error) ? cli_report_on(&options, (struct cli_work){conform})
                                                             : cli_fail(&error);
    cli_options_free(&options);
    return status;
}
