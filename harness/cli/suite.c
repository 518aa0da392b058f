/* llkfuzz suite */
#include "harness/suite/suite.h"

#include <string.h>

#include "harness/cli/cli.h"

enum { KEY_PYTHON = CLI_FIRST_OWN_KEY, KEY_SAMPLE, KEY_CHANGED, KEY_SHARD, KEY_SIMULATOR, KEY_RECORD_L1 };
enum { SAMPLE_MAX = 1000000 };

static const struct argp_option rows[] = {
    {"python", KEY_PYTHON, "EXE", 0, "a Python that has the suite's requirements (default: one set up in the cache)"},
    {"sample", KEY_SAMPLE, "N", 0, "only N cases of each file, picked by --seed"},
    {"changed", KEY_CHANGED, "BASE", OPTION_ARG_OPTIONAL,
     "only the cases that the edits since BASE touch: a git revision (default: main) or another tree's folder"},
    {"shard", KEY_SHARD, "I/N", 0, "only the Ith of N parts, from 1; `llkfuzz merge` joins them"},
    {"simulator", KEY_SIMULATOR, "LIBRARY", 0, "run on this libttsim.so in place of the model, with no checks"},
    {"record-l1", KEY_RECORD_L1, NULL, 0, "list hashes of what each case leaves in L1, to compare two simulators"},
    {0},
};

struct request {
    struct session_options options;
    struct suite_request suite;
};

static error_t parse(int key, char *word, struct argp_state *state)
{
    struct request *request = state->input;
    struct session_options *options = &request->options;
    switch (key) {
    case KEY_PYTHON:
        request->suite.python = word;
        return 0;
    case KEY_SAMPLE:
        request->suite.sample = (unsigned)cli_number(state, "--sample", word, 1, SAMPLE_MAX);
        return 0;
    case KEY_CHANGED:
        options->changed = cli_changed_base(state, word);
        return 0;
    case KEY_SHARD:
        cli_shard(state, word, options);
        return 0;
    case KEY_SIMULATOR:
        request->suite.simulator = word;
        return 0;
    case KEY_RECORD_L1:
        request->suite.records_l1 = true;
        return 0;
    case ARGP_KEY_ARG:
        argp_error(state, "'%s': what is meant for pytest comes after `--`", word);
        return 0;
    case ARGP_KEY_END:
        if (options->chips == 0 || (options->chips & ON_QUASAR)) {
            argp_error(state, "%s; write --arch wormhole or --arch blackhole",
                       options->chips ? "--arch: Quasar's tests cannot run yet (docs/suite.md)" : "no chip is named");
        }
        return cli_other_key(key, state);
    default:
        return cli_other_key(key, state);
    }
}

static bool run(struct session *session, void *context, struct error *error)
{
    bool ok = true;
    for (enum chip chip = 0; ok && chip < CHIP_COUNT; chip++) {
        ok = !chip_in(chip, session->options.chips) || suite_run(session, chip, context, error);
    }
    return ok;
}

int command_suite(int argc, char **argv)
{
    static const struct argp parser = {rows, parse, "--arch ARCH [-- PYTEST-ARGS]",
                                       "Run the tree's own LLK test suite on the model, with the checks on.",
                                       cli_common_options};
    struct request request = {0};
    int own = 1;
    while (own < argc && strcmp(argv[own], "--") != 0) {
        own++;
    }
    request.suite.arguments = own < argc ? (const char *const *)argv + own + 1 : NULL;
    argp_parse(&parser, own, argv, 0, NULL, &request);
    request.options.asserts = ASSERTS_LLK; /* as the suite builds its kernels */
    const int status = cli_report_on(&request.options, (struct cli_work){run, &request.suite});
    cli_options_free(&request.options);
    return status;
}
