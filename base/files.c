#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

static const char write_remedy[] = "check the folder's permissions and free space, or choose another";

bool file_read(const char *path, size_t size_max_bytes, struct text *into, struct error *error)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return error_fail(error, path, "check the path and its permissions", "cannot read: %s", strerror(errno));
    }
    text_clear(into);
    text_add_bytes(into, "", 0);
    char chunk[65536];
    ssize_t got = 0;
    while (into->size <= size_max_bytes && (got = read(file, chunk, sizeof chunk)) > 0) {
        text_add_bytes(into, chunk, (size_t)got);
    }
    int cause = errno;
    close(file);
    if (got < 0) {
        return error_fail(error, path, "name a readable file", "cannot read: %s", strerror(cause));
    }
    if (into->size > size_max_bytes) {
        return error_fail(error, path, "check that this is the right file, or split it",
                          "larger than the limit of %zu bytes", size_max_bytes);
    }
    return true;
}

uint64_t file_hash(const char *path, uint64_t seed)
{
    enum { BYTES_MAX = 1 << 30 };
    struct text contents = {0};
    const uint64_t hash = file_read(path, BYTES_MAX, &contents, &(struct error){0})
                              ? XXH3_64bits_withSeed(contents.bytes, contents.size, seed)
                              : 0;
    text_free(&contents);
    return hash;
}

static bool write_all(int file, const char *bytes, size_t size)
{
    while (size) {
        ssize_t written = write(file, bytes, size);
        if (written < 0) {
            return false;
        }
        bytes += written;
        size -= (size_t)written;
    }
    return true;
}

/* Makes each folder that `path` names before a slash. */
static bool make_parents(const char *path, struct error *error)
{
    struct text prefix = {0};
    bool made = true;
    const char *last = strrchr(path, '/');
    text_add_bytes(&prefix, path, last ? (size_t)(last - path) : 0);
    const char *first = *path && !folder_exists(prefix.bytes) ? strchr(path + 1, '/') : NULL;
    for (const char *slash = first; slash && made; slash = strchr(slash + 1, '/')) {
        text_clear(&prefix);
        text_add_bytes(&prefix, path, (size_t)(slash - path));
        if (mkdir(prefix.bytes, 0777) != 0) {
            int cause = errno;
            made = folder_exists(prefix.bytes) ||
                   error_fail(error, prefix.bytes, write_remedy, "cannot make the folder: %s", strerror(cause));
        }
    }
    text_free(&prefix);
    return made;
}

/* What a rename would destroy and not fill: a device, a pipe, or the link that stands for the standard output. */
static bool is_stream(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 &&
           (S_ISCHR(status.st_mode) || S_ISFIFO(status.st_mode) || strcmp(path, "/dev/stdout") == 0);
}

static bool write_stream(const char *path, const void *bytes, size_t size, struct error *error)
{
    const int file = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
    const bool written = file >= 0 && write_all(file, bytes, size);
    return (file >= 0 && close(file) == 0 && written) ||
           error_fail(error, path, "name an ordinary file", "cannot write: %s", strerror(errno));
}

bool file_write(const char *path, const void *bytes, size_t size, struct error *error)
{
    if (is_stream(path)) {
        return write_stream(path, bytes, size, error);
    }
    if (!make_parents(path, error)) {
        return false;
    }
    struct text partial = {0};
    text_add(&partial, "%s.%d.partial", path, (int)gettid());
    int file = open(partial.bytes, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    bool written = file >= 0 && write_all(file, bytes, size);
    written = file >= 0 && close(file) == 0 && written && rename(partial.bytes, path) == 0;
    if (!written) {
        error_set(error, path, write_remedy, "cannot write: %s", strerror(errno));
        unlink(partial.bytes);
    }
    text_free(&partial);
    return written;
}

bool file_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool folder_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool folder_make(const char *path, struct error *error)
{
    struct text with_slash = {0};
    text_add(&with_slash, "%s/", path);
    bool made = make_parents(with_slash.bytes, error);
    text_free(&with_slash);
    return made;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    remove(path);
    return 0;
}

void folder_remove(const char *path)
{
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}
