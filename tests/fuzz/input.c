#include "tests/fuzz/input.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

const char *input_as_file(const uint8_t *bytes, size_t size)
{
    static char path[32];
    static int file = -1;
    if (file < 0) {
        file = memfd_create("input", MFD_CLOEXEC);
        snprintf(path, sizeof path, "/proc/self/fd/%d", file);
    }
    if (ftruncate(file, 0) != 0 || pwrite(file, bytes, size, 0) != (ssize_t)size) {
        abort();
    }
    return path;
}

void input_check_outcome(bool accepted, const struct error *error)
{
    if (!accepted && (!*error->place || !*error->cause || !*error->remedy)) {
        fprintf(stderr, "an incomplete error: '%s' '%s' '%s'\n", error->place, error->cause, error->remedy);
        abort();
    }
}
