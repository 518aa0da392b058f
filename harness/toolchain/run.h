/* run.h: what the parts of a compiler share. Private to harness/toolchain/. */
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
/* The compiler is told that it runs here, so that a precompiled header names its files alike in every scratch folder.
 */
#define WORKING_FOLDER "/proc/self/cwd"

enum { FILE_BYTES_MAX = 2 * PROCESS_OUTPUT_BYTES_MAX };

struct compiler {
    const char *cache;
    struct toolchain toolchain;
    uint64_t cache_limit_bytes;
    struct compile_root *roots; /* the tree, llkfuzz's data, and the pinned compiler if it is that */
    struct sources *sources;
    pthread_mutex_t lock; /* guards the maps and the arena */
    struct {
        char *key;
        bool value;
    } * tree_files;
    struct {
        char *key;
        uint64_t value;
    } * outputs; /* the hashes of those in the cache that have been read */
    struct {
        char *key;
        const char *value;
    } * pasted; /* for each precompiled header that has been read (pasted.h) */
    /* Under the lock until `knows_links`: where the tree's links lead out of it. */
    struct {
        const char *key;
        bool value;
    } * linked;
    bool knows_links;
    struct arena arena;
};

/* The precompiled headers that a compilation starts from, each made from the one before. The lists are stb_ds arrays.
 */
struct precompiled {
    const char **outputs;       /* in the cache; the first holds the standard headers */
    struct compile_file *files; /* the generated files that they were made from */
    const char **sources;       /* and the others */
    const char *messages;
    struct compile_file *respelled; /* the copies that they read in place of sources (respell.h) */
};

/* One job on its way through the cache. */
struct run {
    struct compiler *compiler;
    const struct compile_job *job;
    const struct precompiled *base; /* if the job is a layer, those below it; else NULL */
    struct compile_root *roots;     /* the compiler's, then the job's */
    const char **options;           /* of the compiler, without its files */
    const char **folders;           /* that are searched for headers before the system's, in order */
    const char *entry;              /* builds/KEY */
    size_t search_path;
    struct arena *arena;
};

/* As compiler_run. A source that ends in .h gives a precompiled header, made from `base`; one in .s, an object. */
bool run_job(struct compiler *compiler, const struct compile_job *job, const struct precompiled *base,
             struct arena *arena, struct compile_result *result, struct error *error);

static inline bool run_is_clang(const struct run *run)
{
    return run->compiler->toolchain.kind->dialect == DIALECT_CLANG;
}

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
