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

struct server {
    struct pollfd *watched; /* stb_ds array: the listener, then each link */
    pid_t user;             /* the process at the other end of the links */
    server_handler *handle;
    void *context;
    uint8_t *bytes;
};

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

/* Returns 0 or an errno value. */
static int start_keeper(const struct sandbox *sandbox, const char *const *command, int ending, pid_t *keeper)
{
    struct arena arena = {0};
    const char **words = NULL;
    posix_spawn_file_actions_t actions;
    COMPILE_ADD(words, data_program("script-keeper", &arena), arena_format(&arena, "%d", getpid()));
    compile_list_add(&words, command);
    arrput(words, NULL);
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ending, WIRE_ENDING_FILE);
    const int cause =
        posix_spawn(keeper, words[0], &actions, NULL, (char *const *)words, (char *const *)sandbox->environment);
    posix_spawn_file_actions_destroy(&actions);
    arrfree(words);
    arena_free(&arena);
    return cause;
}

/* Until the keeper has something to tell, and the links have no more. */
static enum server_reply serve_all(struct server *server, int ending, struct error *error)
{
    enum server_reply reply = SERVER_GO_ON;
    for (bool ended = false; reply == SERVER_GO_ON && !interrupt_signal();) {
        if (poll(server->watched, arrlenu(server->watched), ended ? 0 : POLL_MILLISECONDS) > 0) {
            reply = serve(server, error);
        } else if (ended) {
            break;
        } else {
            ended = poll(&(struct pollfd){ending, POLLIN}, 1, 0) > 0;
        }
    }
    return reply;
}

static bool supervise(struct server *server, const struct sandbox *sandbox, const char *const *command,
                      struct server_outcome *outcome, struct error *error)
{
    int ends[2] = {-1, -1};
    pid_t keeper = 0;
    struct wire_ending ending = {pipe2(ends, O_CLOEXEC) == 0 ? start_keeper(sandbox, command, ends[1], &keeper)
                                                             : errno};
    close(ends[1]);
    if (ending.cause != 0) {
        close(ends[0]);
        return error_fail(error, "script-keeper", "install llkfuzz again", "cannot be started: %s",
                          strerror(ending.cause));
    }
    const enum server_reply reply = serve_all(server, ends[0], error);
    if (reply != SERVER_GO_ON || interrupt_signal()) {
        kill(keeper, SIGTERM);
    }
    if (read(ends[0], &ending, sizeof ending) != sizeof ending) {
        ending.status = SIGKILL; /* the keeper's own end brings that about */
    }
    close(ends[0]);
    waitpid(keeper, NULL, 0);
    *outcome = (struct server_outcome){reply == SERVER_STOP, WIFSIGNALED(ending.status) ? WTERMSIG(ending.status) : 0,
                                       WEXITSTATUS(ending.status)};
    if (interrupt_signal()) {
        return error_fail(error, NULL, NULL, "interrupted");
    }
    return reply != SERVER_ERROR && (ending.cause == 0 || error_fail(error, command[0], "check that it runs by itself",
                                                                     "cannot be started: %s", strerror(ending.cause)));
}

bool server_run(const struct sandbox *sandbox, const char *const *command, server_handler *handle, void *context,
                struct server_outcome *outcome, struct error *error)
{
    struct server server = {.handle = handle, .context = context, .bytes = memory_new(WIRE_BYTES_MAX + 1, 1)};
    *outcome = (struct server_outcome){0};
    const bool ok =
        open_listener(&server, sandbox->folder, error) && supervise(&server, sandbox, command, outcome, error);
    for (size_t i = 0; i < arrlenu(server.watched); i++) {
        close(server.watched[i].fd);
    }
    arrfree(server.watched);
    free(server.bytes);
    return ok;
}
