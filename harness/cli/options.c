/* The options that every command takes. */
#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <sched.h>
#include <strings.h>

#include "base/files.h"
#include "harness/cli/cli.h"

enum { JOBS_MAX = 1024, SHARDS_MAX = 1000, BUDGET_MAX = 1000000 };

enum {
    KEY_ARCH = 0x100,
    KEY_TREE,
    KEY_RELEASE,
    KEY_COMPILER,
    KEY_PYTHON,
    KEY_OPS,
    KEY_OUT,
    KEY_SEED,
    KEY_WAIVERS,
    KEY_ADD_WAIVERS,
    KEY_NO_WAIVERS,
    KEY_NO_SANITIZER,
    KEY_BASELINE,
    KEY_MUST_PASS,
    KEY_STRICT,
    KEY_FAIL_ON,
    KEY_REQUIRE_PROOF,
    KEY_BUDGET,
};

static const struct argp_option rows[] = {
    {"arch", KEY_ARCH, "ARCH", 0, "wormhole, blackhole or quasar; repeatable (default: all, or the case's)"},
    {"tree", KEY_TREE, "DIR", 0, "a tt-metal checkout or a ttnn package (default: $TT_METAL_HOME)"},
    {"release", KEY_RELEASE, "X.Y.Z", 0, "that ttnn release, downloaded once (default: " TREE_PINNED_RELEASE ")"},
    {"compiler", KEY_COMPILER, "WHICH", 0,
     "clang (the pinned one), gcc, sfpi, or the path of a GCC or of SFPI's folder (default: $" TOOLCHAIN_VARIABLE
     ", else clang)"},
    {"python", KEY_PYTHON, "EXE", 0,
     "the Python that has ttnn, which is then the default tree (default: a script's own; for op calls, one that is set "
     "up once)"},
    {"ops", KEY_OPS, "FILE", 0, "a file or folder of op descriptions to use beside the shipped ones; repeatable"},
    {"out", KEY_OUT, "DIR", 0, "where the report goes (default: llkfuzz-out)"},
    {"jobs", 'j', "N", 0, "how much to do at once (default: all cores)"},
    {"seed", KEY_SEED, "N", 0, "for what is sampled (default: 1)"},
    {"waivers", KEY_WAIVERS, "FILE", 0, "a file or folder of waivers to use in place of the shipped ones; repeatable"},
    {"add-waivers", KEY_ADD_WAIVERS, "FILE", 0, "a file or folder of waivers to use beside the others; repeatable"},
    {"no-waivers", KEY_NO_WAIVERS, NULL, 0, "waive nothing"},
    {"no-sanitizer", KEY_NO_SANITIZER, NULL, 0,
     "in your cases and scripts, check neither what kernels own nor unwritten data"},
    {"baseline", KEY_BASELINE, "REPORT", 0, "an earlier report.json, whose findings are known and do not fail"},
    {"must-pass", KEY_MUST_PASS, "DIR", 0, "must-pass lists to use in place of the shipped ones"},
    {"strict", KEY_STRICT, NULL, 0, "take the cautious side of every disputed hardware rule"},
    {"fail-on", KEY_FAIL_ON, "LEVEL", 0, "error (the default) or warning"},
    {"require-proof", KEY_REQUIRE_PROOF, "WHETHER", OPTION_ARG_OPTIONAL,
     "yes (the default) or no: a schedule search that could only sample gives status 3"},
    {"budget", KEY_BUDGET, "FACTOR", 0, "scales the work that a schedule search may do (default: 1)"},
    {"verbose", 'v', NULL, 0, "show everything in full"},
    {0},
};

unsigned cli_choose(struct argp_state *state, const char *what, const char *word, const char *const *choices,
                    size_t count)
{
    struct text all = {0};
    for (unsigned i = 0; i < count; i++) {
        if (strcasecmp(word, choices[i]) == 0) {
            text_free(&all);
            return i;
        }
        text_add(&all, "%s%s", i == 0 ? "" : i + 1 < count ? ", " : " or ", choices[i]);
    }
    argp_error(state, "%s: '%s' is not known; write %s", what, word, text_string(&all));
    abort();
}

uint64_t cli_number(struct argp_state *state, const char *what, const char *word, uint64_t least, uint64_t most)
{
    char *end;
    errno = 0;
    uint64_t value = strtoull(word, &end, strncasecmp(word, "0x", 2) == 0 ? 16 : 10);
    if (!isdigit((unsigned char)*word) || *end || errno || value < least || value > most) {
        argp_error(state, "%s: '%s' is not a whole number from %" PRIu64 " to %" PRIu64, what, word, least, most);
    }
    return value;
}

const char *cli_changed_base(struct argp_state *state, const char *word)
{
    const char *next = state->next < state->argc ? state->argv[state->next] : "-";
    if (!word && next[0] != '-' && !file_exists(next)) {
        return state->argv[state->next++];
    }
    return word ? word : "main";
}

void cli_shard(struct argp_state *state, char *word, struct session_options *options)
{
    char *slash = strchr(word, '/');
    if (!slash) {
        argp_error(state, "--shard: '%s' is not a shard; write it as 1/4", word);
        return;
    }
    *slash = '\0';
    options->shard_count = (unsigned)cli_number(state, "--shard", slash + 1, 1, SHARDS_MAX);
    options->shard = (unsigned)cli_number(state, "--shard", word, 1, options->shard_count);
}

static unsigned core_count(void)
{
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? (unsigned)CPU_COUNT(&cores) : 1;
}

static const char *path_of(struct argp_state *state, const char *what, const char *word)
{
    if (!*word) {
        argp_error(state, "%s: the path is empty", what);
    }
    return word;
}

static double parse_budget(struct argp_state *state, const char *word)
{
    char *end;
    const double factor = strtod(word, &end);
    if (*end || !(factor > 0 && factor <= BUDGET_MAX)) {
        argp_error(state, "--budget: '%s' is not a factor above 0 and at most %d, such as 10 or 0.5", word, BUDGET_MAX);
    }
    return factor;
}

static void check_together(struct argp_state *state, const struct session_options *options)
{
    if (options->tree && options->release) {
        argp_error(state, "--tree and --release both name the sources; give one of them");
    }
    if ((options->waivers || options->added_waivers) && options->no_waivers) {
        argp_error(state, "--%swaivers and --no-waivers contradict each other; give one of them",
                   options->waivers ? "" : "add-");
    }
}

static error_t parse(int key, char *word, struct argp_state *state)
{
    static const char *const levels[] = {[SEVERITY_ERROR] = "error", [SEVERITY_WARNING] = "warning"};
    static const char *const answers[] = {"yes", "no"};
    struct session_options *options = state->input;
    enum chip chip = CHIP_WORMHOLE;
    switch (key) {
    case ARGP_KEY_INIT:
        *options = session_default_options();
        options->out = "llkfuzz-out";
        options->jobs = core_count();
        break;
    case KEY_ARCH:
        if (!chip_parse(word, &chip)) {
            argp_error(state, "--arch: '%s' is not an architecture; write wormhole, blackhole or quasar", word);
        }
        options->chips |= 1u << chip;
        break;
    case KEY_TREE:
        options->tree = path_of(state, "--tree", word);
        break;
    case KEY_RELEASE:
        options->release = word;
        break;
    case KEY_COMPILER:
        options->compiler = path_of(state, "--compiler", word);
        break;
    case KEY_PYTHON:
        options->python = path_of(state, "--python", word);
        break;
    case KEY_OPS:
        arrput(options->descriptions, path_of(state, "--ops", word));
        break;
    case KEY_OUT:
        options->out = path_of(state, "--out", word);
        break;
    case 'j':
        options->jobs = (unsigned)cli_number(state, "--jobs", word, 1, JOBS_MAX);
        break;
    case KEY_SEED:
        options->seed = cli_number(state, "--seed", word, 0, INT64_MAX);
        break;
    case KEY_WAIVERS:
        arrput(options->waivers, path_of(state, "--waivers", word));
        break;
    case KEY_ADD_WAIVERS:
        arrput(options->added_waivers, path_of(state, "--add-waivers", word));
        break;
    case KEY_BASELINE:
        options->baseline = path_of(state, "--baseline", word);
        break;
    case KEY_BUDGET:
        options->budget = parse_budget(state, word);
        break;
    case KEY_NO_SANITIZER:
        options->no_sanitizer = true;
        break;
    case KEY_NO_WAIVERS:
        options->no_waivers = true;
        break;
    case KEY_MUST_PASS:
        options->must_pass = path_of(state, "--must-pass", word);
        break;
    case KEY_STRICT:
        options->strict = true;
        break;
    case KEY_FAIL_ON:
        options->fail_on = cli_choose(state, "--fail-on", word, levels, COUNT_OF(levels));
        break;
    case KEY_REQUIRE_PROOF:
        options->require_proof = !word || cli_choose(state, "--require-proof", word, answers, COUNT_OF(answers)) == 0;
        break;
    case 'v':
        options->verbose = true;
        break;
    case ARGP_KEY_END:
        check_together(state, options);
        break;
    default:
        return ARGP_ERR_UNKNOWN;
    }
    return 0;
}

static const struct argp common = {rows, parse};
const struct argp_child cli_common_options[] = {{&common, 0, "Options of every command:", 1}, {0}};

error_t cli_other_key(int key, struct argp_state *state)
{
    if (key != ARGP_KEY_INIT) {
        return ARGP_ERR_UNKNOWN;
    }
    state->child_inputs[0] = state->input;
    return 0;
}

void cli_options_free(struct session_options *options)
{
    arrfree(options->only);
    arrfree(options->descriptions);
    arrfree(options->waivers);
    arrfree(options->added_waivers);
}
