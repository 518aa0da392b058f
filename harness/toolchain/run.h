/* run.h: what the parts of a compiler share. Private to compiler.c, confine.c, gcc.c and store.c. */
#ifndef LLKFUZZ_HARNESS_TOOLCHAIN_RUN_H
#define LLKFUZZ_HARNESS_TOOLCHAIN_RUN_H

#include <pthread.h>
#include <string.h>

#include "base/process.h"
#include "harness/toolchain/compiler.h"
#include "harness/toolchain/sources.h"
#include "harness/toolchain/toolchain.h"

#define STAND_INS "llkfuzz/harness/guest/include"
#define STANDARD_HEADERS "standard_headers.h"

enum { FILE_BYTES_MAX = 2 * PROCESS_OUTPUT_BYTES_MAX };

struct compiler {
    const char *cache;
    struct toolchain toolchain;
    struct compile_root roots[2];
    struct sources *sources;
    pthread_mutex_t lock; /* guards the two maps */
    struct {
        char *key;
        bool value;
    } * tree_files;
    struct {
        char *key;
        uint64_t value;
    } * outputs; /* the hashes of those in the cache that have been read */
    /* Under the lock until `knows_links`: where the tree's links lead out of it. */
    struct {
        const char *key;
        bool value;
    } * linked;
    bool knows_links;
    struct arena arena;
};

/* One call of compiler_run. */
struct run {
    struct compiler *compiler;
    const struct compile_job *job;
    struct compile_root *roots; /* the compiler's, then the job's */
    const char **argv;          /* without the scratch folder's name */
    size_t option_count;        /* of its words, before the first file */
    const char *entry;          /* builds/KEY */
    const char *precompiled;    /* the standard headers, in the cache; or NULL */
    size_t search_path;
    struct arena *arena;
};

/* Where the job's `name` really is, in `path`. NULL for what lies in the scratch folder itself. */
static inline const char *run_real_path(const struct run *run, const char *name, struct text *path)
{
    while (text_starts_with(name, "./")) {
        name += 2;
    }
    const size_t length = strcspn(name, "/");
    for (size_t i = 0; i < arrlenu(run->roots); i++) {
        if (strncmp(name, run->roots[i].name, length) == 0 && run->roots[i].name[length] == '\0') {
            text_clear(path);
            text_add_bytes(path, run->roots[i].folder, strlen(run->roots[i].folder));
            text_add_bytes(path, name + length, strlen(name + length));
            return path->bytes;
        }
    }
    return *name == '/' ? name : NULL;
}

#endif
