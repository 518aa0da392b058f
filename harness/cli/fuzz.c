/* llkfuzz fuzz */
#include "harness/checks/checks.h"
#include "harness/cli/cli.h"
#include "harness/fuzz/job.h"

enum {
    KEY_ENGINE = CLI_FIRST_OWN_KEY,
    KEY_TIME,
    KEY_CORPUS,
    KEY_ONLY,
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
};

static const struct argp_option rows[] = {
    {"engine", KEY_ENGINE, "NAME", 0, "libfuzzer (the default), afl, or random for an unguided baseline on one core"},
    {"time", KEY_TIME, "SECONDS", 0, "how long to fuzz once all is built (default: 60); 0 only replays the corpus"},
    {"corpus", KEY_CORPUS, "DIR", 0, "what jobs keep between them (default: corpus in the output folder)"},
    {"only", KEY_ONLY, "GLOB", 0, "only the ops and handshakes with such a name; repeatable"},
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
        argp_error(state, "no target was given; write asserts, sequences or noc");
    } else if (request->job.prune && (request->options.only || request->options.chips)) {
        argp_error(state, "--minimize-corpus would delete the inputs of what --only and --arch leave out; drop those");
    } else {
        request->options.checks = request->job.target->checks;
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
    return job_run(session, job, error);
}

int command_fuzz(int argc, char **argv)
{
    static const struct argp parser = {rows, parse, "asserts|sequences|noc",
                                       "Fuzz with coverage guidance. Ctrl-C ends the job early, with its report.",
                                       cli_common_options};
    struct request request = {.job.seconds = DEFAULT_SECONDS};
    struct error error = {0};
    argp_parse(&parser, argc, argv, 0, NULL, &request);
    int status = checks_validate_selection(&request.options, &error)
                     ? cli_report_on(&request.options, (struct cli_work){fuzz, &request.job})
                     : cli_fail(&error);
    arrfree(request.job.imports);
    cli_options_free(&request.options);
    return status;
}
