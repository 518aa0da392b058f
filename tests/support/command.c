#include "tests/support/command.h"

#include <unistd.h>

#include "base/data.h"
#include "base/memory.h"
#include "base/process.h"

static struct arena results;

struct command command_run(const char *folder, const char *const *argv)
{
    struct command command = {.folder = folder};
    struct text output = {0};
    struct error error;
    ck_assert_msg(process_run(&(struct process_request){argv, folder}, &output, &command.status, &error),
                  "%s: %s\n%.3000s", argv[0], error.cause, text_string(&output));
    command.output = arena_string(&results, text_string(&output));
    text_free(&output);
    return command;
}

struct command command_run_llkfuzz(const char *const *arguments)
{
    static unsigned count;
    const char *out = scratch_path(arena_format(&results, "out-%d-%u", (int)getpid(), count++));
    const char **argv = NULL;
    const char *const head[] = {LLKFUZZ_PROGRAM, arguments[0], "--out", out};
    for (size_t i = 0; i < COUNT_OF(head); i++) {
        arrput(argv, head[i]);
    }
    do {
        arrput(argv, *++arguments);
    } while (*arguments);

    struct command command = command_run(NULL, argv);
    command.folder = out;
    command.report = json_load_file(arena_format(&results, "%s/report.json", out), 0, NULL);
    arrfree(argv);
    return command;
}

json_t *command_new_finding(const struct command *command, const char *verdict)
{
    json_t *findings = json_object_get(command->report, "findings");
    for (size_t i = 0; i < json_array_size(findings); i++) {
        json_t *finding = json_array_get(findings, i);
        if (!json_is_true(json_object_get(finding, "waived")) &&
            (verdict ? strcmp(json_field(finding, "verdict"), verdict) == 0
                     : strcmp(json_field(finding, "verdict"), "WORKS-ANYWAY") != 0)) {
            return finding;
        }
    }
    return NULL;
}

const char *command_reproducer(const struct command *command, const json_t *finding)
{
    return arena_format(&results, "%s/%s", command->folder, json_field(finding, "reproducer"));
}

const char *json_field(const json_t *object, const char *key)
{
    const char *value = json_string_value(json_object_get(object, key));
    return value ? value : "";
}

const char *project_path(const char *name)
{
    return arena_format(&results, "%s/%s", data_folder(), name);
}

const char *command_column(const struct command *command, const char *list, const char *key)
{
    json_t *kept = json_array(), *item;
    size_t index;
    json_array_foreach(json_object_get(command->report, list), index, item)
    {
        json_array_append(kept, json_object_get(item, key));
    }
    return json_dumps(kept, JSON_COMPACT);
}
