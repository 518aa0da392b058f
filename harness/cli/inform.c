/* llkfuzz list and explain */
#include "harness/calls/samples.h"
#include "harness/cli/cli.h"
#include "harness/cli/listing.h"

enum subject { SUBJECT_OPS, SUBJECT_RULES, SUBJECT_ASSERTS, SUBJECT_CALLS };
enum { KEY_ONLY = CLI_FIRST_OWN_KEY };

struct request {
    struct session_options options;
    const char *word;
    enum subject subject;
};

static error_t parse_word(int key, char *word, struct argp_state *state)
{
    struct request *request = state->input;
    if (key == ARGP_KEY_ARG && !request->word) {
        request->word = word;
        return 0;
    }
    if (key == ARGP_KEY_NO_ARGS) {
        argp_usage(state);
    }
    return cli_other_key(key, state);
}

static error_t parse_subject(int key, char *word, struct argp_state *state)
{
    static const char *const subjects[] = {"ops", "rules", "asserts", "calls"};
    struct request *request = state->input;
    if (key == KEY_ONLY) {
        arrput(request->options.only, word);
        return 0;
    }
    if (key == ARGP_KEY_END && request->options.only && request->subject != SUBJECT_CALLS) {
        argp_error(state, "--only is only for the list of calls");
    } else if (key == ARGP_KEY_END && request->options.chips & ON_QUASAR && request->subject == SUBJECT_CALLS) {
        argp_error(state, "ttnn's ops do not run on Quasar here; give --arch wormhole or --arch blackhole");
    }
    if (key == ARGP_KEY_ARG) {
        request->subject = cli_choose(state, "the list", word, subjects, COUNT_OF(subjects));
    }
    return parse_word(key, word, state);
}

static int finish(struct request *request, bool ok, struct text *text, const struct error *error)
{
    cli_print(text_string(text));
    text_free(text);
    cli_options_free(&request->options);
    return ok ? STATUS_PASS : cli_fail(error);
}

static struct tree_request tree_request_of(const struct session_options *options)
{
    return (struct tree_request){options->tree, options->release, cli_voice().status, cli_voice().context};
}

static bool list_asserts(const struct session_options *options, struct text *text, struct error *error)
{
    struct tree_request wanted = tree_request_of(options);
    struct tree *tree = tree_open(&wanted, error);
    bool ok = tree && listing_sites(tree, options->chips, text, error);
    if (tree) {
        tree_free(tree);
    }
    return ok;
}

static bool list_calls(const struct session_options *options, struct error *error)
{
    struct session session;
    const bool ok = cli_open_session(&session, options, error) && call_samples_print(&session, error);
    session_close(&session);
    return ok;
}

int command_list(int argc, char **argv)
{
    static const struct argp_option rows[] = {
        {"only", KEY_ONLY, "GLOB", 0, "for calls: only the ttnn ops with such a name; repeatable"}, {0}};
    static const struct argp parser = {
        rows, parse_subject, "ops|rules|asserts|calls",
        "Show the LLK's ops (with --verbose, their axes and values), the rules, the assert "
        "sites of a tree, or what ttnn makes of the calls that `fuzz ops` draws.",
        cli_common_options};
    struct request request = {0};
    struct text text = {0};
    struct error error = {0};
    argp_parse(&parser, argc, argv, 0, NULL, &request);
    if (request.subject == SUBJECT_OPS) {
        listing_ops(request.options.chips, request.options.verbose, &text);
    } else if (request.subject == SUBJECT_RULES) {
        listing_rules(request.options.chips, &text);
    }
    bool ok = (request.subject != SUBJECT_ASSERTS || list_asserts(&request.options, &text, &error)) &&
              (request.subject != SUBJECT_CALLS || list_calls(&request.options, &error));
    return finish(&request, ok, &text, &error);
}

int command_explain(int argc, char **argv)
{
    static const struct argp parser = {NULL, parse_word, "RULE", "Show a rule, its source and where it applies.",
                                       cli_common_options};
    struct request request = {0};
    struct text text = {0};
    struct error error = {0};
    argp_parse(&parser, argc, argv, 0, NULL, &request);
    return finish(&request, listing_explain(request.word, &text, &error), &text, &error);
}
