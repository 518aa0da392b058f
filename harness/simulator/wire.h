/* wire.h: what passes between llkfuzz and the programs that it puts into a user's process tree: the plug-in library,
 * the stand-in compiler and the keeper (programs/). Both ends are of one build and on one machine. Plain data. */
#ifndef LLKFUZZ_HARNESS_SIMULATOR_WIRE_H
#define LLKFUZZ_HARNESS_SIMULATOR_WIRE_H

#include <errno.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/un.h>

/* The variable that names the private folder in which llkfuzz's socket lies. */
#define WIRE_FOLDER_VARIABLE "LLKFUZZ_CARD"
#define WIRE_OBSERVER_FILE "observer.py" /* in that folder */
/* The variable that has the address of a worker's go signal, a space, and the value that starts a launch. */
#define WIRE_GO_VARIABLE "LLKFUZZ_GO"
/* In that folder: how the commands begin that assemble and link a stub. Each word is ended by a NUL. */
#define WIRE_ASSEMBLER_FILE "assembler"
#define WIRE_LINKER_FILE "linker"
/* In a kernel's build folder: the arguments that it was compiled with, each ended by a NUL. */
#define WIRE_COMMAND_FILE "llkfuzz.command"
/* In place of a kernel's code: this, then its build folder below $TT_METAL_CACHE, then a NUL. */
#define WIRE_TAG "LLKFUZZ:"

enum wire_kind {
    WIRE_CONFIG,  /* of the PCI function in the address's high half; answered with 4 bytes */
    WIRE_READ,    /* answered with `size` bytes */
    WIRE_WRITE,   /* followed by `size` bytes */
    WIRE_TEST,    /* followed by the name of the test that is now running, which may be empty */
    WIRE_NOTE,    /* followed by a note of the observer's (harness/capture/host.h) */
    WIRE_UNBUILT, /* answered with `size` bytes: a string that says why the last launch did not build, or is empty */
};

enum { WIRE_BYTES_MAX = 1 << 20, WIRE_TAG_WITHIN_BYTES = 64, WIRE_WINDOW_BYTES_MIN = 1 << 20 };

struct wire_message {
    uint32_t kind, size;
    uint64_t address;
};

/* The descriptor on which the keeper tells how the command ended. It is above those that a user would pass on. */
enum { WIRE_ENDING_FILE = 201 };

struct wire_ending {
    int cause;  /* an errno value, if it could not be started */
    int status; /* as waitpid gives it */
};

/* By way of an open folder, since a socket's own path may be only 107 bytes long. */
static inline struct sockaddr_un wire_address(int folder)
{
    struct sockaddr_un address = {AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "/proc/self/fd/%d/socket", folder);
    return address;
}

/* These two are false if the other end has gone. */
static inline bool wire_send(int link, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        const ssize_t sent = send(link, (const char *)bytes + done, size - done, MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) {
            return false;
        }
        done += sent < 0 ? 0 : (size_t)sent;
    }
    return true;
}

static inline bool wire_receive(int link, void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        const ssize_t got = recv(link, (char *)bytes + done, size - done, 0);
        if (got == 0 || (got < 0 && errno != EINTR)) {
            return false;
        }
        done += got < 0 ? 0 : (size_t)got;
    }
    return true;
}

#endif
