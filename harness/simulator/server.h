/* server.h: runs the user's command, and passes what its plug-in library asks to a card. The command keeps llkfuzz's
 * terminal, and neither it nor what it starts outlives the call, even if llkfuzz is killed. The socket is a file in the
 * sandbox's private folder, and on no network. */
#ifndef LLKFUZZ_HARNESS_SIMULATOR_SERVER_H
#define LLKFUZZ_HARNESS_SIMULATOR_SERVER_H

#include "harness/simulator/sandbox.h"
#include "harness/simulator/wire.h"

enum server_reply { SERVER_GO_ON, SERVER_STOP, SERVER_ERROR };

/* `bytes` holds the message's `size` bytes and a NUL, or has room for its answer. */
typedef enum server_reply server_handler(void *context, struct wire_message message, uint8_t *bytes,
                                         struct error *error);

struct server_outcome {
    bool stopped; /* by the handler; else the command ended by itself, with: */
    int signal, status;
};

bool server_run(const struct sandbox *sandbox, const char *const *command, server_handler *handle, void *context,
                struct server_outcome *outcome, struct error *error);

#endif
