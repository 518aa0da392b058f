/* What stands between llkfuzz and the user's command, so that neither the command nor anything that it starts outlives
 * llkfuzz, however that ends. It is called with llkfuzz's process id and then the command. It writes a wire_ending to
 * WIRE_ENDING_FILE once they have all gone; SIGTERM asks for that now. */
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "harness/simulator/wire.h"

/* Each orphan becomes a child of ours, so this reaches every generation, in whatever session. */
static void end_descendants(void)
{
    char *word = NULL;
    size_t room = 0;
    for (bool killed = true; killed && waitpid(-1, NULL, WNOHANG) >= 0;) {
        FILE *children = fopen("/proc/thread-self/children", "re");
        killed = false;
        while (children && getdelim(&word, &room, ' ', children) > 0) {
            const pid_t child = (pid_t)strtol(word, NULL, 10);
            killed |= child > 0 && kill(child, SIGKILL) == 0 && waitpid(child, NULL, 0) == child;
        }
        if (children) {
            fclose(children);
        }
    }
    free(word);
}

/* Returns 0 or an errno value. */
static int start(char **command, const sigset_t *mask, pid_t *child)
{
    int ends[2], cause = 0;
    if (pipe2(ends, O_CLOEXEC) != 0 || (*child = fork()) < 0) {
        return errno;
    }
    if (*child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        sigprocmask(SIG_SETMASK, mask, NULL);
        execv(command[0], command);
        cause = errno;
        _exit(write(ends[1], &cause, sizeof cause) < 0);
    }
    close(ends[1]);
    return read(ends[0], &cause, sizeof cause) > 0 ? cause : 0;
}

/* Returns the command's status, as waitpid gives it. */
static int wait_for(pid_t command, const sigset_t *signals)
{
    int status = 0;
    while (sigwaitinfo(signals, NULL) != SIGTERM) {
        for (pid_t ended; (ended = waitpid(-1, &status, WNOHANG)) > 0;) {
            if (ended == command) {
                return status;
            }
        }
    }
    kill(command, SIGKILL);
    waitpid(command, &status, 0);
    return status;
}

int main(int argc, char **argv)
{
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &before);
    signal(SIGCHLD, SIG_DFL);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (argc < 3 || getppid() != strtol(argv[1], NULL, 10) || fcntl(WIRE_ENDING_FILE, F_SETFD, FD_CLOEXEC) != 0) {
        return EXIT_FAILURE;
    }
    pid_t command = 0;
    struct wire_ending ending = {start(argv + 2, &before, &command)};
    /* The command stays in llkfuzz's group, which has the terminal. A signal to that whole group must spare us. */
    setpgid(0, 0);
    if (ending.cause == 0) {
        ending.status = wait_for(command, &all);
    }
    end_descendants();
    return write(WIRE_ENDING_FILE, &ending, sizeof ending) == sizeof ending ? EXIT_SUCCESS : EXIT_FAILURE;
}
