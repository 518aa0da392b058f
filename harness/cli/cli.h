/* cli.h: what the commands share: statuses, the common options, and the way from options to a written report. Only this
 * folder prints and picks a status. */
#ifndef LLKFUZZ_HARNESS_CLI_CLI_H
#define LLKFUZZ_HARNESS_CLI_CLI_H

#include <argp.h>

#include "harness/fuzz/target.h"
#include "harness/session/session.h"

/* An interrupted command gives 128 and the signal's number, as a shell would. */
enum status { STATUS_PASS, STATUS_FINDINGS, STATUS_BAD_INPUT, STATUS_INCOMPLETE };

/* argv[0] is "llkfuzz COMMAND". Each returns the exit status. */
int command_conform(int argc, char **argv);
int command_audit(int argc, char **argv);
int command_run(int argc, char **argv);
int command_suite(int argc, char **argv);
int command_fuzz(int argc, char **argv);
int command_minimize(int argc, char **argv);
int command_merge(int argc, char **argv);
int command_profile(int argc, char **argv);
int command_list(int argc, char **argv);
int command_explain(int argc, char **argv);
int command_doctor(int argc, char **argv);

/* Every command takes these. A command's parser is given a struct whose first member is a struct session_options, and
 * passes ARGP_KEY_INIT, with any other key that it does not know, to cli_other_key. */
extern const struct argp_child cli_common_options[];
enum { CLI_FIRST_OWN_KEY = 0x200 };
#define CLI_SUGGEST_HELP "write the narrowest waivers for the findings that have none, to a new file"
error_t cli_other_key(int key, struct argp_state *state);
/* Exits with STATUS_BAD_INPUT, naming the choices, unless `word` is one of them. Returns its index. */
unsigned cli_choose(struct argp_state *state, const char *what, const char *word, const char *const *choices,
                    size_t count);
/* Likewise, unless it is a whole number in the range. */
uint64_t cli_number(struct argp_state *state, const char *what, const char *word, uint64_t least, uint64_t most);
/* For `--changed [BASE]`, an option with OPTION_ARG_OPTIONAL. The next word is the base unless it is an option or a
 * file. */
const char *cli_changed_base(struct argp_state *state, const char *word);
/* For `--shard I/N`. */
void cli_shard(struct argp_state *state, char *word, struct session_options *options);

/* As session_open. The ttnn of --python is the tree, unless another is named. */
bool cli_open_session(struct session *session, const struct session_options *options, struct error *error);
const struct fuzz_target *cli_choose_target(struct argp_state *state, const char *what, const char *word);
void cli_options_free(struct session_options *options);

/* Progress goes to standard error: one line on a terminal, else a line now and then. Results go to standard output. */
struct session_voice cli_voice(void);
void cli_print(const char *text);
/* Prints the error, and returns the status for it. */
int cli_fail(const struct error *error);

struct cli_work {
    bool (*run)(struct session *session, void *context, struct error *error);
    void *context;
    const char *const *inputs; /* the user's files, which the report must not overwrite */
    size_t input_count;
};

/* Opens a session, does the work, writes the report, prints its summary, and returns the status. */
int cli_report_on(const struct session_options *options, struct cli_work work);
/* The last three of those, for a report that is complete. */
int cli_deliver(const struct report *report, const struct session_options *options, const char *const *inputs,
                size_t input_count);

#endif
