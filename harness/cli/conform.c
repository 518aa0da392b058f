/* llkfuzz conform */
#include <string.h>

#include "harness/checks/checks.h"
#include "harness/checks/edits/unchecked_edits.h"
#include "harness/checks/waiver_notes.h"
#include "harness/cli/cli.h"

enum { KEY_CHECK = CLI_FIRST_OWN_KEY, KEY_ONLY, KEY_CHANGED, KEY_SHARD, KEY_FAIL_FAST, KEY_RECORD, KEY_SUGGEST };

static const struct argp_option rows[] = {
    {"check", KEY_CHECK, "NAME", 0,
     "asserts, results, leaked-state, reconfig-stall, cfg-word-overlap or noc-sync; repeatable (default: all)"},
    {"only", KEY_ONLY, "GLOB", 0, "only the ops and handshakes with such a name; repeatable"},
    {"changed", KEY_CHANGED, "BASE", OPTION_ARG_OPTIONAL,
     "only what the edits since BASE touch: a git revision (default: main) or another tree's folder"},
    {"shard", KEY_SHARD, "I/N", 0, "only the Ith of N parts, from 1; `llkfuzz merge` joins them"},
    {"fail-fast", KEY_FAIL_FAST, NULL, 0, "stop at the first failing op, taking the checks in the order named"},
    {"record-must-pass", KEY_RECORD, NULL, 0, "rewrite the must-pass lists from what this tree does"},
    {"suggest-waivers", KEY_SUGGEST, "FILE", 0, CLI_SUGGEST_HELP},
    {0},
};

static error_t parse(int key, char *word, struct argp_state *state)
{
    struct session_options *options = state->input;
    switch (key) {
    case KEY_CHECK:
        arrput(options->check_order, (enum check)cli_choose(state, "--check", word, check_names, CHECK_COUNT));
        options->checks |= 1u << arrlast(options->check_order);
        return 0;
    case KEY_ONLY:
        arrput(options->only, word);
        return 0;
    case KEY_CHANGED:
        options->changed = cli_changed_base(state, word);
        return 0;
    case KEY_SHARD:
        cli_shard(state, word, options);
        return 0;
    case KEY_FAIL_FAST:
        options->fail_fast = true;
        return 0;
    case KEY_RECORD:
        options->record_must_pass = true;
        return 0;
    case KEY_SUGGEST:
        options->suggest_waivers = word;
        return 0;
    case ARGP_KEY_END:
        if (options->fail_fast && (options->record_must_pass || options->suggest_waivers)) {
            argp_error(state, "--fail-fast: a list or a file of waivers needs the whole run; leave it out");
        }
        return cli_other_key(key, state);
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
    if (!session->options.changed) {
        return true;
    }
    session_print(session, arena_format(&session->report.arena, "Sources changed since %s: %zu\n",
                                        session->options.changed, arrlenu(session->changes.paths)));
    return unchecked_edits_report(session, error);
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
    arrfree(options.check_order);
    cli_options_free(&options);
    return status;
}
