/* Progress, results and errors. Text from users' files may hold control characters, which never reach the terminal. */
#include <pthread.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "harness/cli/cli.h"

enum { LOG_INTERVAL_SECONDS = 5 };

static struct {
    pthread_mutex_t lock;
    bool status_shown;
    double last_logged;
} terminal = {PTHREAD_MUTEX_INITIALIZER};

static void write_to(FILE *stream, const char *string, int columns_max)
{
    struct text clean = {0};
    text_add_printable(&clean, string);
    if (terminal.status_shown) {
        fputs("\r\033[K", stderr);
        terminal.status_shown = false;
    }
    fprintf(stream, "%.*s", columns_max, text_string(&clean));
    fflush(stream);
    text_free(&clean);
}

static void show_status(void *context, const char *line)
{
    struct winsize size;
    (void)context;
    pthread_mutex_lock(&terminal.lock);
    if (isatty(STDERR_FILENO)) {
        bool sized = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 1;
        write_to(stderr, line, sized ? size.ws_col - 1 : 79);
        terminal.status_shown = true;
    } else if (session_clock() - terminal.last_logged >= LOG_INTERVAL_SECONDS) {
        write_to(stderr, line, -1);
        fputc('\n', stderr);
        terminal.last_logged = session_clock();
    }
    pthread_mutex_unlock(&terminal.lock);
}

static void print_to(void *stream, const char *text)
{
    pthread_mutex_lock(&terminal.lock);
    write_to(stream ? stream : stdout, text, -1);
    pthread_mutex_unlock(&terminal.lock);
}

struct session_voice cli_voice(void)
{
    return (struct session_voice){show_status, print_to};
}

void cli_print(const char *text)
{
    print_to(stdout, text);
}

int cli_fail(const struct error *error)
{
    struct text text = {0};
    if (interrupt_signal()) {
        text_add(&text, "llkfuzz: interrupted, with no verdict; the cache and any earlier report are intact\n");
    } else {
        text_add(&text, "llkfuzz: %s%s%s\n", error->place, *error->place ? ": " : "", error->cause);
        text_add(&text, *error->remedy ? "  %s\n" : "%s", error->remedy);
    }
    print_to(stderr, text_string(&text));
    text_free(&text);
    return interrupt_signal() ? 128 + interrupt_signal() : STATUS_BAD_INPUT;
}
