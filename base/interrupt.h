/* interrupt.h: Ctrl-C as a request. The handler only notes the signal; long loops and waits for child processes poll
 * it and unwind, so that nothing is left half written. This flag is the library's one mutable global. */
#ifndef LLKFUZZ_BASE_INTERRUPT_H
#define LLKFUZZ_BASE_INTERRUPT_H

#include <stdbool.h>

/* From now on SIGINT, SIGTERM and SIGHUP are noted and do not end the process. */
void interrupt_watch(void);
/* The signal that was noted, or 0. */
int interrupt_signal(void);
/* Whether any signal so far was other than Ctrl-C, typed on the terminal. */
bool interrupt_is_kill(void);
/* For a command that has answered the request by finishing early. */
void interrupt_forget(void);

#endif
