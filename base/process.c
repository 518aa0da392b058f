#include "base/process.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/landlock.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/interrupt.h"

enum { POLL_MILLISECONDS = 50 };

/* Returns 0 or an errno value. */
static int spawn(const struct process_request *request, int output, pid_t *child)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    if (request->drops_errors) {
        posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    } else {
        posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO);
    }
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    if (request->folder) {
        posix_spawn_file_actions_addchdir_np(&actions, request->folder);
    }
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int cause = posix_spawnp(child, request->argv[0], &actions, &attributes, (char *const *)request->argv,
                                   request->environment ? (char *const *)request->environment : environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return cause;
}

bool process_can_confine(void)
{
    return syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION) > 0;
}

/* Holds the calling thread, for good. Returns 0 or an errno value. */
static int confine(const char *const *readable)
{
    const struct landlock_ruleset_attr handled = {LANDLOCK_ACCESS_FS_READ_FILE};
    const int rules = (int)syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0);
    for (; rules >= 0 && *readable; readable++) {
        const struct landlock_path_beneath_attr rule = {LANDLOCK_ACCESS_FS_READ_FILE,
                                                        open(*readable, O_PATH | O_CLOEXEC)};
        if (rule.parent_fd >= 0) {
            syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
            close(rule.parent_fd);
        }
    }
    const bool holds =
        rules >= 0 && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && syscall(SYS_landlock_restrict_self, rules, 0) == 0;
    const int cause = holds ? 0 : errno;
    close(rules);
    return cause;
}

struct spawning {
    const struct process_request *request;
    int output, cause;
    pid_t child;
};

static void *confine_and_spawn(void *context)
{
    struct spawning *spawning = context;
    spawning->cause = confine(spawning->request->readable);
    spawning->cause = spawning->cause ? spawning->cause : spawn(spawning->request, spawning->output, &spawning->child);
    return NULL;
}

/* A child inherits the limits of the thread that starts it, so that is one of its own. */
static int spawn_confined(const struct process_request *request, int output, pid_t *child)
{
    struct spawning spawning = {request, output};
    pthread_t thread;
    const int cause = pthread_create(&thread, NULL, confine_and_spawn, &spawning);
    if (cause != 0) {
        return cause;
    }
    pthread_join(thread, NULL);
    *child = spawning.child;
    return spawning.cause;
}

/* Leaves the child unreaped, so that its id still names its group. */
static bool has_ended(pid_t child)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid == child;
}

/* Reads until the child has ended and has no more to say, or the user interrupts. */
static void collect(pid_t child, int pipe_end, struct text *output)
{
    struct pollfd watched = {pipe_end, POLLIN};
    for (bool ended = false; !interrupt_signal();) {
        /* A closed pipe is followed at once by the child's end. */
        const int patience = ended ? 0 : watched.fd < 0 ? 1 : POLL_MILLISECONDS;
        if (poll(&watched, 1, patience) > 0) {
            char chunk[16384];
            const ssize_t got = read(pipe_end, chunk, sizeof chunk);
            if (got <= 0) {
                watched.fd = -1;
            } else if (output->size < PROCESS_OUTPUT_BYTES_MAX) {
                text_add_bytes(output, chunk, (size_t)got);
            }
        } else if (ended) {
            return;
        } else {
            ended = has_ended(child);
        }
    }
}

static bool is_crash(int number)
{
    return number == SIGSEGV || number == SIGILL || number == SIGTRAP || number == SIGFPE || number == SIGABRT;
}

bool process_run(const struct process_request *request, struct text *output, int *status, struct error *error)
{
    const char *program = request->argv[0];
    text_clear(output);
    text_add_bytes(output, "", 0);
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
        return error_fail(error, program, "use fewer --jobs", "cannot be started: %s", strerror(errno));
    }
    pid_t child;
    const int cause = (request->readable && process_can_confine() ? spawn_confined : spawn)(request, ends[1], &child);
    close(ends[1]);
    if (cause != 0) {
        close(ends[0]);
        return error_fail(error, program, "check that it is installed, and in $PATH", "cannot be started: %s",
                          strerror(cause));
    }
    collect(child, ends[0], output);
    kill(-child, SIGKILL);
    close(ends[0]);
    int ending = 0;
    const bool reaped = waitpid(child, &ending, 0) == child;
    if (interrupt_signal()) {
        return error_fail(error, NULL, NULL, "interrupted");
    }
    if (!reaped) {
        return error_fail(error, program, "do not start llkfuzz with SIGCHLD ignored", "left no exit status");
    }
    if (WIFSIGNALED(ending) && request->may_crash && is_crash(WTERMSIG(ending))) {
        *status = PROCESS_CRASHED;
        return true;
    }
    if (WIFSIGNALED(ending)) {
        return error_fail(error, program, "if memory ran out, use fewer --jobs", "was ended by a signal: %s",
                          strsignal(WTERMSIG(ending)));
    }
    *status = WEXITSTATUS(ending);
    return true;
}
