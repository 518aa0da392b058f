/* llkfuzz merge */
#include <unistd.h>

#include "harness/cli/cli.h"
#include "reports/folder.h"
#include "reports/merge.h"
#include "reports/read.h"

struct request {
    struct session_options options;
    const char **folders;
};

static error_t parse(int key, char *word, struct argp_state *state)
{
    struct request *request = state->input;
    if (key == ARGP_KEY_ARG) {
        arrput(request->folders, word);
        return 0;
    }
    if (key == ARGP_KEY_NO_ARGS) {
        argp_error(state, "no folder was given; name the output folder of each shard or job");
    }
    return cli_other_key(key, state);
}

int command_merge(int argc, char **argv)
{
    static const struct argp parser = {NULL, parse, "DIR...", "Join the reports of shards or fuzz jobs into one.",
                                       cli_common_options};
    struct request request = {0};
    struct error error = {0};
    argp_parse(&parser, argc, argv, 0, NULL, &request);
    size_t count = arrlenu(request.folders);
    struct report *parts = memory_new(count, sizeof *parts), merged = {.fail_on = request.options.fail_on};
    struct report baseline = {0};
    int lock;
    merged.request.baseline = &baseline;
    const bool is_locked = report_take_folder(request.options.out, &lock, &error);
    bool ok = is_locked && (!request.options.baseline || report_read_file(request.options.baseline, &baseline, &error));
    for (size_t i = 0; ok && i < count; i++) {
        ok = report_read_folder(request.folders[i], &parts[i], &error);
    }
    ok = ok && report_merge(parts, request.folders, count, &merged, &error);
    int status = ok ? cli_deliver(&merged, &request.options, NULL, 0) : cli_fail(&error);
    for (size_t i = 0; i < count; i++) {
        report_free(&parts[i]);
    }
    if (is_locked) {
        close(lock);
    }
    free(parts);
    report_free(&baseline);
    report_free(&merged);
    arrfree(request.folders);
    cli_options_free(&request.options);
    return status;
}
