#include "harness/calls/executor.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "base/data.h"
#include "base/files.h"
#include "harness/simulator/live.h"

/* ttnn keeps something of every kernel that it has built. A run is worth many plans. */
enum { WORK_MAX = 30000, WORK_OF_A_RUN = 200 };
enum { SILENCE_SECONDS_MAX = 120, PLAN_SECONDS_MAX = 20, LOG_BYTES_SHOWN = 600, LOG_BYTES_MAX = 1 << 30 };

struct executor *executor_new(const struct session *session, const struct call_catalog *catalog, enum chip chip,
                              unsigned jobs)
{
    struct executor *executor = memory_new(1, sizeof *executor);
    *executor = (struct executor){*session, catalog, chip};
    executor->session.voice = (struct session_voice){0};
    executor->session.report = report_part(&session->report);
    executor->session.printed = (struct text){0};
    executor->session.options.jobs = jobs;
    return executor;
}

static void release(struct executor *executor)
{
    if (executor->is_running) {
        server_stop(&executor->server, true, &(struct server_outcome){0}, &(struct error){0});
        close(executor->link);
    }
    card_free(&executor->card);
    if (executor->sandbox.folder) {
        folder_remove(executor->sandbox.folder);
    }
    arena_free(&executor->arena);
    *executor = (struct executor){executor->session,    executor->catalog, executor->chip,
                                  executor->is_hurried, executor->audits,  executor->name};
}

void executor_free(struct executor *executor)
{
    if (executor != NULL) {
        release(executor);
        report_free(&executor->session.report);
        text_free(&executor->session.printed);
        free(executor);
    }
}

static const char *log_path(struct executor *executor)
{
    return arena_format(&executor->arena, "%s/executor.log", executor->sandbox.folder);
}

/* A signal is ttnn's crash. Anything else is an exception that executor.py did not expect. */
static bool explain_end(struct executor *executor, bool is_silent, json_t **answer, struct error *error)
{
    struct server_outcome outcome;
    executor->is_running = false;
    close(executor->link);
    if (!server_stop(&executor->server, is_silent, &outcome, error)) {
        return false;
    }
    if (is_silent || (outcome.signal && outcome.signal != SIGKILL && executor->work > 0)) {
        *answer = json_pack("{ss}", "crash", is_silent ? "It stopped answering" : strsignal(outcome.signal));
        return true;
    }
    struct text log = {0};
    file_read(log_path(executor), LOG_BYTES_MAX, &log, &(struct error){0});
    error_set(error, executor->catalog->installation.command[0],
              "check that it has ttnn and torch, and the memory to run them", "ended %s: %s",
              outcome.signal ? strsignal(outcome.signal) : "by itself",
              text_string(&log) + (log.size > LOG_BYTES_SHOWN ? log.size - LOG_BYTES_SHOWN : 0));
    text_free(&log);
    return false;
}

static bool await(struct executor *executor, unsigned seconds, json_t **answer, struct error *error)
{
    struct text line = {0};
    enum server_wake wake = SERVER_READY;
    char chunk[1 << 14];
    for (ssize_t got = 1; wake == SERVER_READY && got > 0 && !text_ends_with(text_string(&line), "\n");) {
        wake = server_serve(&executor->server, executor->link, seconds, error);
        got = wake == SERVER_READY ? read(executor->link, chunk, sizeof chunk) : 0;
        text_add_bytes(&line, chunk, got > 0 ? (size_t)got : 0);
    }
    *answer = json_loads(text_string(&line), 0, NULL);
    text_free(&line);
    return wake != SERVER_FAILED && (*answer != NULL || explain_end(executor, wake == SERVER_SILENT, answer, error));
}

static bool start(struct executor *executor, struct error *error)
{
    struct arena *arena = &executor->arena;
    const char *const command[] = {executor->catalog->installation.command[0],
                                   "-X",
                                   executor->catalog->bytecode,
                                   arena_format(arena, "%s/harness/calls/executor.py", data_folder()),
                                   arena_format(arena, "%d", SERVER_LINK_FILE),
                                   NULL};
    struct mailboxes layout;
    int ends[2];
    executor->card = (struct card){&executor->sandbox, executor->catalog->installation.root, true, true};
    if (!live_check_release(&executor->session, executor->catalog->installation.root, error) ||
        !mailboxes_read(&layout, &executor->session, executor->chip, error) ||
        !sandbox_make(&executor->sandbox, &executor->catalog->installation, executor->chip, &layout,
                      compiler_toolchain(builder_compiler(executor->session.builder)), arena, error)) {
        return false;
    }
    const char *capture = arena_format(arena, "%s/capture", executor->sandbox.folder);
    if (!folder_make(capture, error) ||
        !card_init(&executor->card, &executor->session, executor->chip, capture, "an op call", error)) {
        return false;
    }
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        return error_fail(error, NULL, "use fewer --jobs", "cannot start Python: %s", strerror(errno));
    }
    const struct server_command request = {command, log_path(executor), ends[1]};
    executor->link = ends[0];
    executor->is_running =
        server_start(&executor->server, &executor->sandbox, &request, card_handle, &executor->card, error);
    close(ends[1]);
    json_t *greeting = NULL;
    const bool ok = executor->is_running && await(executor, SILENCE_SECONDS_MAX, &greeting, error) &&
                    (executor->is_running ||
                     error_fail(error, command[0], "check that it runs by itself", "does not open the device"));
    json_decref(greeting);
    return ok;
}

bool executor_ask(struct executor *executor, json_t *order, json_t **answer, struct error *error)
{
    const bool runs = strcmp(json_string_value(json_object_get(order, "do")), "run") == 0;
    char *line = json_dumps(order, JSON_COMPACT);
    json_decref(order);
    *answer = NULL;
    if (!executor->is_running || executor->work > WORK_MAX) {
        release(executor);
    }
    bool ok = executor->is_running || start(executor, error);
    if (ok) {
        card_forget(&executor->card);
        executor->card.device.is_hurried = executor->is_hurried;
        executor->card.device.name = executor->name;
        executor->card.device.audits = executor->audits;
        text_clear(&executor->session.printed);
        executor->work += runs ? WORK_OF_A_RUN : 1;
        wire_send(executor->link, line, strlen(line));
        wire_send(executor->link, "\n", 1);
        ok = await(executor, runs ? SILENCE_SECONDS_MAX : PLAN_SECONDS_MAX, answer, error) &&
             card_finish(&executor->card, error);
        executor->work += json_object_get(*answer, "crash") ? WORK_MAX : 0;
    }
    free(line);
    return ok;
}
