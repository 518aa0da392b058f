/* llkfuzz minimize */
#include "harness/minimize/minimize.h"
#include "harness/cli/cli.h"

enum { KEY_KERNEL = CLI_FIRST_OWN_KEY, KEY_TARGET, KEY_ID };

struct request {
    struct session_options options;
    struct minimize_request minimize;
};

static const struct argp_option rows[] = {
    {"output", 'o', "FILE", 0, "where the smallest case goes"},
    {"kernel", KEY_KERNEL, "FILE", 0, "also write an LLK finding as a C++ kernel of plain calls"},
    {"id", KEY_ID, "ID", 0, "the finding to keep (default: the one that CASE is named after, or the gravest)"},
    {"target", KEY_TARGET, "NAME", 0,
     "the fuzz target that an artifact is from (default: as its path says, or asserts)"},
    {0},
};

static error_t parse(int key, char *word, struct argp_state *state)
{
    struct minimize_request *minimize = &((struct request *)state->input)->minimize;
    switch (key) {
    case 'o':
        minimize->output = word;
        return 0;
    case KEY_KERNEL:
        minimize->kernel = word;
        return 0;
    case KEY_ID:
        minimize->id = word;
        return 0;
    case KEY_TARGET:
        minimize->target = cli_choose_target(state, "--target", word);
        return 0;
    case ARGP_KEY_ARG:
        if (minimize->input) {
            return ARGP_ERR_UNKNOWN;
        }
        minimize->input = word;
        return 0;
    case ARGP_KEY_END:
        if (!minimize->input || !minimize->output) {
            argp_error(state, "give one case or artifact, and -o FILE");
        }
        return 0;
    default:
        return cli_other_key(key, state);
    }
}

int command_minimize(int argc, char **argv)
{
    static const struct argp parser = {rows, parse, "CASE -o FILE",
                                       "Reduce a case, a reproducer or a fuzzer's artifact to the least that shows the "
                                       "same finding. The status is 0 if FILE was written.",
                                       cli_common_options};
    struct request request = {0};
    struct session session;
    struct error error = {0};
    argp_parse(&parser, argc, argv, 0, NULL, &request);
    bool ok = cli_open_session(&session, &request.options, &error) && minimize_run(&session, &request.minimize, &error);
    session_close(&session);
    cli_options_free(&request.options);
    return ok ? STATUS_PASS : cli_fail(&error);
}
