/* llkfuzz audit */
#include "harness/checks/checks.h"
#include "harness/checks/edits/unchecked_edits.h"
#include "harness/checks/waiver_notes.h"
#include "harness/cli/cli.h"

static const struct audit {
    enum check check;
    enum case_kind kind;
} audits[] = {{CHECK_NOC_SYNC, CASE_PROGRAM}, {CHECK_RECONFIG_STALL, CASE_LLK}, {CHECK_CFG_WORD_OVERLAP, CASE_LLK}};

enum { KEY_CHANGED = CLI_FIRST_OWN_KEY };

static const struct argp_option rows[] = {
    {"changed", KEY_CHANGED, "BASE", OPTION_ARG_OPTIONAL,
     "only what was edited since BASE: a git revision (default: main) or another tree's folder"},
    {0},
};

struct request {
    struct session_options options;
    const struct audit *audit;
    const char **paths;
    struct case_files files;
};

static error_t parse(int key, char *word, struct argp_state *state)
{
    struct request *request = state->input;
    const char *names[COUNT_OF(audits)];
    for (size_t i = 0; i < COUNT_OF(audits); i++) {
        names[i] = check_name(audits[i].check);
    }
    if (key == ARGP_KEY_NO_ARGS) {
        argp_error(state, "no audit was named; try `llkfuzz audit %s`", names[0]);
    } else if (key == KEY_CHANGED) {
        request->options.changed = cli_changed_base(state, word);
    } else if (key != ARGP_KEY_ARG) {
        return cli_other_key(key, state);
    } else if (request->audit == NULL) {
        request->audit = &audits[cli_choose(state, "the audit", word, names, COUNT_OF(names))];
        request->options.checks = 1U << request->audit->check;
    } else {
        arrput(request->paths, word);
    }
    return 0;
}

static bool run_audit(struct session *session, void *context, struct error *error)
{
    const struct request *request = context;
    const struct node **cases = request->files.roots[request->audit->kind];
    if (!checks_audit(session, cases, arrlenu(cases), error)) {
        return false;
    }
    waiver_notes_add(session, false);
    return !session->options.changed || unchecked_edits_report(session, error);
}

int command_audit(int argc, char **argv)
{
    static const struct argp parser = {rows, parse, "noc-sync|reconfig-stall|cfg-word-overlap [CASE]...",
                                       "Give a row for every site, the safe ones too: in the cases that are "
                                       "named, or with none in the generated ones.",
                                       cli_common_options};
    struct request request = {0};
    struct case_files *files = &request.files;
    struct error error = {0};
    argp_parse(&parser, argc, argv, 0, NULL, &request);
    request.options.names_cases = request.paths != NULL;
    bool ok = true;
    for (size_t i = 0; ok && i < arrlenu(request.paths); i++) {
        ok = case_files_add(files, request.paths[i], &error);
    }
    for (enum case_kind kind = 0; ok && kind < CASE_KIND_COUNT; kind++) {
        ok = kind == request.audit->kind || files->roots[kind] == NULL ||
             node_fail(files->roots[kind][0], &error,
                       request.audit->kind == CASE_PROGRAM ? "name only program cases, which have `kernels`"
                                                           : "name only LLK cases, which have `ops`",
                       "%s does not apply to this kind of case", check_name(request.audit->check));
    }
    const int status = ok ? cli_report_on(&request.options,
                                          (struct cli_work){run_audit, &request, files->paths, arrlenu(files->paths)})
                          : cli_fail(&error);
    case_files_free(files);
    arrfree(request.paths);
    cli_options_free(&request.options);
    return status;
}
