#include "base/interrupt.h"

#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>

static atomic_int noted;
static atomic_bool is_sent; /* by another process, and not by the terminal */

static void note(int number, siginfo_t *origin, void *context)
{
    (void)context;
    is_sent |= number != SIGINT || origin->si_code != SI_KERNEL;
    noted = number;
}

void interrupt_watch(void)
{
    struct sigaction action = {.sa_sigaction = note, .sa_flags = SA_RESTART | SA_SIGINFO}, hangup;
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    /* nohup's choice stands. */
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN) {
        sigaction(SIGHUP, &action, NULL);
    }
}

int interrupt_signal(void)
{
    return atomic_load_explicit(&noted, memory_order_relaxed);
}

bool interrupt_is_kill(void)
{
    return is_sent;
}

void interrupt_forget(void)
{
    noted = 0;
}
