#include "harness/simulator/server.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/data.h"
#include "base/interrupt.h"
#include "harness/toolchain/compiler.h"
#include "harness/tree/cache.h"

enum { POLL_MILLISECONDS = 20 };

static bool open_listener(struct server *server, const char *path, struct error *error)
{
    const int folder = open(path, O_PATH | O_CLOEXEC), listener = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const struct sockaddr_un address = wire_address(folder);
    const bool ok =
        (bind(listener, (const struct sockaddr *)&address, sizeof address) == 0 && listen(listener, 8) == 0) ||
        error_fail(error, path, CACHE_REMEDY, "cannot hold a socket: %s", strerror(errno));
    arrput(server->watched, ((struct pollfd){listener, POLLIN}));
    close(folder);
    return ok;
}

static enum server_reply accept_link(struct server *server, struct error *error)
{
    struct ucred peer = {0};
    socklen_t size = sizeof peer;
    const int link = accept4(server->watched[0].fd, NULL, NULL, SOCK_CLOEXEC);
    if (link < 0) {
        return SERVER_GO_ON;
    }
    getsockopt(link, SOL_SOCKET, SO_PEERCRED, &peer, &size);
    arrput(server->watched, ((struct pollfd){link, POLLIN}));
    if (arrlenu(server->watched) > 2 && peer.pid != server->user) {
        error_set(error, NULL, "llkfuzz is one card: run the tests one at a time, or start several llkfuzz",
                  "two processes opened the device at once");
        return SERVER_ERROR;
    }
    server->user = peer.pid;
    return SERVER_GO_ON;
}

static enum server_reply serve_link(struct server *server, size_t index, struct error *error)
{
    const int link = server->watched[index].fd;
    struct wire_message message = {0};
    bool alive = wire_receive(link, &message, sizeof message) && message.size <= WIRE_BYTES_MAX;
    const bool answered = message.kind == WIRE_CONFIG || message.kind == WIRE_READ || message.kind == WIRE_UNBUILT;
    alive = alive && (answered || wire_receive(link, server->bytes, message.size));
    if (!alive) {
        close(link);
        arrdel(server->watched, index);
        return SERVER_GO_ON;
    }
    server->bytes[message.size] = 0;
    const enum server_reply reply = server->handle(server->context, message, server->bytes, error);
    if (reply == SERVER_GO_ON && answered) {
        wire_send(link, server->bytes, message.size);
    }
    return reply;
}

/* What a process has said is heard out before the next one is let in. */
static enum server_reply serve(struct server *server, struct error *error)
{
    for (size_t i = 1; i < arrlenu(server->watched); i++) {
        if (server->watched[i].revents) {
            return serve_link(server, i, error);
        }
    }
    return accept_link(server, error);
}

/* Returns 0 or an errno value. A command with a log is kept from the terminal's signals too. */
static int start_keeper(const struct sandbox *sandbox, const struct server_command *command, int ending, pid_t *keeper)
{
    struct arena arena = {0};
    const char **words = NULL;
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    COMPILE_ADD(words, data_program("script-keeper", &arena), arena_format(&arena, "%d", getpid()));
    compile_list_add(&words, command->words);
    arrput(words, NULL);
    posix_spawnattr_init(&attributes);
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ending, WIRE_ENDING_FILE);
    if (command->log) {
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
        posix_spawn_file_actions_adddup2(&actions, command->link, SERVER_LINK_FILE);
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, command->log, O_WRONLY | O_CREAT | O_APPEND, 0600);
        posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    }
    const int cause =
        posix_spawn(keeper, words[0], &actions, &attributes, (char *const *)words, (char *const *)sandbox->environment);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    arrfree(words);
    arena_free(&arena);
    return cause;
}

static void release(struct server *server)
{
    for (size_t i = 0; i < arrlenu(server->watched); i++) {
        close(server->watched[i].fd);
    }
    close(server->ending);
    arrfree(server->watched);
    free(server->bytes);
}

bool server_start(struct server *server, const struct sandbox *sandbox, const struct server_command *command,
                  server_handler *handle, void *context, struct error *error)
{
    int ends[2] = {-1, -1};
    *server = (struct server){.ending = -1,
                              .program = command->words[0],
                              .handle = handle,
                              .context = context,
                              .bytes = memory_new(WIRE_BYTES_MAX + 1, 1)};
    bool ok = open_listener(server, sandbox->folder, error);
    if (ok) {
        const int cause =
            pipe2(ends, O_CLOEXEC) == 0 ? start_keeper(sandbox, command, ends[1], &server->keeper) : errno;
        close(ends[1]);
        server->ending = ends[0];
        ok = cause == 0 ||
             error_fail(error, "script-keeper", "install llkfuzz again", "cannot be started: %s", strerror(cause));
    }
    if (!ok) {
        release(server);
    }
    return ok;
}

enum server_wake server_serve(struct server *server, int file, unsigned seconds, struct error *error)
{
    enum server_reply reply = SERVER_GO_ON;
    for (unsigned idle = 0; reply == SERVER_GO_ON && !interrupt_signal();) {
        const size_t count = arrlenu(server->watched);
        arrput(server->watched, ((struct pollfd){file, POLLIN}));
        arrput(server->watched, ((struct pollfd){server->ending, POLLIN}));
        const int ready = poll(server->watched, count + 2, POLL_MILLISECONDS);
        const bool has_ended = arrpop(server->watched).revents, is_readable = arrpop(server->watched).revents;
        /* A link may have been written to between its turn in the poll and the others'. */
        if (ready > has_ended + is_readable || (ready > 0 && poll(server->watched, count, 0) > 0)) {
            reply = serve(server, error);
            idle = 0;
        } else if (ready > 0) {
            return is_readable ? SERVER_READY : SERVER_ENDED;
        } else if (seconds > 0 && ++idle > seconds * (1000 / POLL_MILLISECONDS)) {
            return SERVER_SILENT;
        }
    }
    if (interrupt_signal()) {
        error_set(error, NULL, NULL, "interrupted");
    }
    return reply == SERVER_STOP && !interrupt_signal() ? SERVER_STOPPED : SERVER_FAILED;
}

bool server_stop(struct server *server, bool kills, struct server_outcome *outcome, struct error *error)
{
    struct wire_ending ending = {0};
    ssize_t got;
    if (kills) {
        kill(server->keeper, SIGTERM);
    }
    while ((got = read(server->ending, &ending, sizeof ending)) < 0 && errno == EINTR) {
    }
    if (got != sizeof ending) {
        ending.status = SIGKILL; /* the keeper's own end brings that about */
    }
    waitpid(server->keeper, NULL, 0);
    release(server);
    *outcome = (struct server_outcome){kills, WIFSIGNALED(ending.status) ? WTERMSIG(ending.status) : 0,
                                       WEXITSTATUS(ending.status)};
    return ending.cause == 0 || error_fail(error, server->program, "check that it runs by itself",
                                           "cannot be started: %s", strerror(ending.cause));
}

bool server_run(const struct sandbox *sandbox, const char *const *command, server_handler *handle, void *context,
                struct server_outcome *outcome, struct error *error)
{
    struct server server;
    *outcome = (struct server_outcome){0};
    if (!server_start(&server, sandbox, &(struct server_command){command}, handle, context, error)) {
        return false;
    }
    const enum server_wake wake = server_serve(&server, -1, 0, error);
    return server_stop(&server, wake != SERVER_ENDED, outcome, error) && wake != SERVER_FAILED;
}
