/* llkfuzz fuzz */
#include "harness/checks/checks.h"
#include "harness/checks/edits/unchecked_edits.h"
#include "harness/cli/cli.h"
#include "harness/fuzz/job.h"

enum {
    KEY_ENGINE = CLI_FIRST_OWN_KEY,
    KEY_TIME,
    KEY_CORPUS,
    KEY_ONLY,
    KEY_CHANGED,
    KEY_ASSERTS,
    KEY_IMPORT,
    KEY_PRUNE,
    KEY_COVERAGE,
    KEY_NO_SEEDS,
    KEY_STOP
};
enum { DEFAULT_SECONDS = 60, SECONDS_MAX = 365 * 24 * 3600 };

struct request {
    struct session_options options;
    struct job_request job;
    bool has_mode;
};

static const struct argp_option rows[] = {
    {"engine", KEY_ENGINE, "NAME", 0, "libfuzzer (the default), afl, or random for an unguided baseline on one core"},
    {"time", KEY_TIME, "SECONDS", 0, "how long to fuzz once all is built (default: 60); 0 only replays the corpus"},
    {"corpus", KEY_CORPUS, "DIR", 0, "what jobs keep between them (default: corpus in the output folder)"},
    {"only", KEY_ONLY, "GLOB", 0, "only the ops and handshakes with such a name; repeatable"},
    {"changed", KEY_CHANGED, "BASE", OPTION_ARG_OPTIONAL,
     "for ops: only those that launch a kernel edited since BASE, a git revision (default: main) or another tree's "
     "folder"},
    {"asserts", KEY_ASSERTS, "MODE", 0, "off, llk, lightweight or watcher (default: lightweight), for ops"},
    {"import", KEY_IMPORT, "DIR", 0, "first merge in another corpus, or a folder of inputs; repeatable"},
    {"minimize-corpus", KEY_PRUNE, NULL, 0, "afterwards delete the inputs that add no feature"},
    {"coverage", KEY_COVERAGE, NULL, 0,
     "afterwards write the lines of the tree that the corpus runs, as coverage.info"},
    {"no-seeds", KEY_NO_SEEDS, NULL, 0, "do not start an empty corpus from the shipped seeds"},
    {"stop-at-finding", KEY_STOP, NULL, 0, "end at the first new finding"},
    {0},
};

const struct fuzz_target *cli_choose_target(struct argp_state *state, const char *what, const char *word)
{
    const char *names[8];
    size_t count = 0;
    for (; count < COUNT_OF(names) && fuzz_target_at(count); count++) {
        names[count] = fuzz_target_at(count)->name;
    }
    return fuzz_target_at(cli_choose(state, what, word, names, count));
}

static void check_whole(struct argp_state *state, struct request *request)
{
    if (!request->job.target) {
        argp_error(state, "no target was given; write asserts, sequences, noc or ops");
    } else if (request->job.prune && (request->options.only || request->options.chips)) {
        argp_error(state, "--minimize-corpus would delete the inputs of what --only and --arch leave out; drop those");
    } else if (request->job.target == &fuzz_ops ? request->job.coverage
                                                : request->options.changed || request->has_mode) {
        argp_error(state, "--changed and --asserts are only for the target ops, and --coverage only for the others");
    } else if (request->job.target == &fuzz_ops && request->options.chips & ON_QUASAR) {
        argp_error(state, "ttnn's ops do not run on Quasar here; give --arch wormhole or --arch blackhole");
    } else {
        request->options.checks = request->job.target == &fuzz_ops ? 0 : request->job.target->checks;
        request->options.chips |= request->job.target == &fuzz_ops && !request->options.chips ? ON_TT1XX : 0;
    }
}

static error_t parse(int key, char *word, struct argp_state *state)
{
    struct request *request = state->input;
    struct job_request *job = &request->job;
    switch (key) {
    case KEY_ENGINE:
        job->engine = cli_choose(state, "--engine", word, engine_names, ENGINE_KIND_COUNT);
        return 0;
    case KEY_TIME:
        job->seconds = (unsigned)cli_number(state, "--time", word, 0, SECONDS_MAX);
        return 0;
    case KEY_CORPUS:
        job->corpus = word;
        return 0;
    case KEY_ONLY:
        arrput(request->options.only, word);
        return 0;
    case KEY_CHANGED:
        request->options.changed = cli_changed_base(state, word);
        return 0;
    case KEY_ASSERTS:
        request->options.asserts = cli_choose(state, "--asserts", word, assert_mode_names, COUNT_OF(assert_mode_names));
        request->has_mode = true;
        return 0;
    case KEY_IMPORT:
        arrput(job->imports, word);
        return 0;
    case KEY_PRUNE:
        job->prune = true;
        return 0;
    case KEY_COVERAGE:
        job->coverage = true;
        return 0;
    case KEY_NO_SEEDS:
        job->no_seeds = true;
        return 0;
    case KEY_STOP:
        job->stop_at_finding = true;
        return 0;
    case ARGP_KEY_ARG:
        if (job->target) {
            return ARGP_ERR_UNKNOWN;
        }
        job->target = cli_choose_target(state, "the target", word);
        return 0;
    case ARGP_KEY_END:
        check_whole(state, request);
        return 0;
    default:
        return cli_other_key(key, state);
    }
}

static bool fuzz(struct session *session, void *context, struct error *error)
{
    struct job_request *job = context;
    if (!job->corpus || !*job->corpus) {
        job->corpus = arena_format(&session->report.arena, "%s/corpus", session->options.out);
    }
    return job_run(session, job, error) && (!session->options.changed || unchecked_edits_report(session, error));
}

int command_fuzz(int argc, char **argv)
{
    static const struct argp parser = {rows, parse, "asserts|sequences|noc|ops",
                                       "Fuzz with coverage guidance. Ctrl-C ends the job early, with its report.",
                                       cli_common_options};
    struct request request = {.job.seconds = DEFAULT_SECONDS};
    struct error error = {0};
    argp_parse(&parser, argc, argv, 0, NULL, &request);
    /* Only ttnn knows its ops' names. */
    int status = request.job.target == &fuzz_ops || checks_validate_selection(&request.options, &error)
                     ? cli_report_on(&request.options, (struct cli_work){fuzz, &request.job})
                     : cli_fail(&error);
    arrfree(request.job.imports);
    cli_options_free(&request.options);
    return status;
}
