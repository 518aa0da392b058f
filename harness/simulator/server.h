/* server.h: runs the user's command, and passes what its plug-in library asks to a card. The command keeps llkfuzz's
 * terminal, and neither it nor what it starts outlives the call, even if llkfuzz is killed. The socket is a file in the
 * sandbox's private folder, and on no network. */
#ifndef LLKFUZZ_HARNESS_SIMULATOR_SERVER_H
#define LLKFUZZ_HARNESS_SIMULATOR_SERVER_H

#include <poll.h>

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

/* The descriptor that a command has its `link` as. */
enum { SERVER_LINK_FILE = WIRE_ENDING_FILE + 1 };

struct server_command {
    const char *const *words;
    const char *log; /* NULL for a user's script. Else the file that takes what it prints, and it is given `link` */
    int link;
};

struct server {
    struct pollfd *watched; /* stb_ds array: the listener, then each link */
    pid_t keeper, user;     /* the latter is at the other end of the links */
    int ending;
    const char *program;
    server_handler *handle;
    void *context;
    uint8_t *bytes;
};

enum server_wake { SERVER_READY, SERVER_ENDED, SERVER_STOPPED, SERVER_SILENT, SERVER_FAILED };

/* For a command that is given orders. If it starts, it must be stopped. */
bool server_start(struct server *server, const struct sandbox *sandbox, const struct server_command *command,
                  server_handler *handle, void *context, struct error *error);
/* Until `file` can be read and the links have no more, or the command ends, or has said nothing for so many seconds.
 * With -1 and 0, it waits for neither. An interrupt is a failure. */
enum server_wake server_serve(struct server *server, int file, unsigned seconds, struct error *error);
/* Waits for the command's end, or brings that about. */
bool server_stop(struct server *server, bool kills, struct server_outcome *outcome, struct error *error);

/* All three, for a script. */
bool server_run(const struct sandbox *sandbox, const char *const *command, server_handler *handle, void *context,
                struct server_outcome *outcome, struct error *error);

#endif
