/* compiler.h: one run of the cross compiler, through the cache. A compiler may be shared between host threads. It
 * borrows the tree, and reads each source file once, so it does not see edits made after that.
 *
 * A job never names a real path. It runs in a scratch folder where `tree` is a link to the tree's root, `llkfuzz` to
 * llkfuzz's data folder, and each of the job's own roots likewise; so a key holds contents and no locations. Debug
 * information and __FILE__ drop the link's name, which leaves a path relative to its root. */
#ifndef LLKFUZZ_HARNESS_TOOLCHAIN_COMPILER_H
#define LLKFUZZ_HARNESS_TOOLCHAIN_COMPILER_H

#include "base/memory.h"
#include "base/text.h"
#include "harness/toolchain/toolchain.h"
#include "harness/tree/tree.h"

enum assert_mode { ASSERTS_OFF, ASSERTS_LLK, ASSERTS_LIGHTWEIGHT, ASSERTS_WATCHER };
extern const char *const assert_mode_names[ASSERTS_WATCHER + 1];

struct call_graph;
struct diagnostic;

struct compile_root {
    const char *name;   /* a plain word */
    const char *folder; /* absolute */
};

struct compile_file {
    const char *name, *contents;
};

/* How a source begins, in layers that many jobs have in common and that can be precompiled (precompile.h). The pieces
 * of a layer are in the order in which the source comes to them. */
struct compile_piece {
    unsigned layer;      /* from 1 */
    const char *leading; /* a file whose leading directives these are, or NULL */
    const char *text;    /* else */
};

/* The lists are stb_ds arrays, and the strings are borrowed. */
struct compile_job {
    enum chip chip;
    enum guest_core core;
    unsigned needs; /* a set of enum compile_need */
    struct compile_root *roots;
    struct compile_file *files; /* generated, in the scratch folder */
    const char *source;         /* the one C++ file to compile: "main.cpp", "tree/tt_metal/..." */
    const char **includes;      /* folders to search, in order: ".", "tree/tt_metal/hw/inc" */
    const char **flags;         /* each a -D, or -include and then a file */
    const char **assembly;      /* sources to link with it; they must include nothing */
    const char *linker_script;  /* one of `files`, in place of llkfuzz's own; or NULL */
    bool standard_headers;      /* include standard_headers.h first, precompiled. Pieces need this */
    struct compile_piece *pieces;
    /* With pieces: files that stand in for what differs from job to job, by declaring it. One takes the place of a
     * generated file of its name. The text `definitions` then follows the last layer. */
    struct compile_file *declarations;
    const char *definitions;
    /* Its text may be anyone's, so it may read only the tree, llkfuzz's own sources, the toolchain, and these real
     * files and folders. To read anything else is an error, with that remedy. */
    bool is_confined;
    const char *const *readable;
    size_t readable_count;
    const char *confinement_remedy;
    /* If not NULL, it rewrites the messages of a failed run before they are cached. `graph` is empty unless the job
     * `wants_graph`. What it writes must follow from the job alone. */
    void (*condense)(void *context, const struct diagnostic *errors, const struct call_graph *graph,
                     struct text *messages);
    bool wants_graph;
    void *context;
};

struct compile_result {
    const char *output;   /* the linked program, in the cache; NULL if the sources do not build */
    const char *messages; /* what the compiler and the linker said (see diagnostics.h) */
    /* Every file that was read, named as in the job ("tree/tt_metal/..."; the system's are absolute), but for the
     * pinned compiler's own. */
    const char **sources;
    size_t source_count;
    bool cached; /* whether it came from the cache */
};

struct compiler;

/* NULL, with what to install, if the compiler or its headers are missing or the cache cannot be written. `request` may
 * be NULL, and its `tree` is not read. */
struct compiler *compiler_new(const struct tree *tree, const struct toolchain_request *request, struct error *error);
void compiler_free(struct compiler *compiler);
const struct toolchain *compiler_toolchain(const struct compiler *compiler);

/* Adds what tt-metal gives all of a chip's kernels: ARCH_*, the assert mode's macros, and the tree's include paths. */
void compile_job_for_chip(struct compile_job *job, const struct tree *tree, enum chip chip, enum assert_mode mode,
                          struct arena *arena);
/* Makes it a job for a compute thread, with the macros that tell the tree which. */
void compile_job_for_thread(struct compile_job *job, enum chip chip, enum thread thread, struct arena *arena);
/* Adds each of `words`, which ends with NULL, to one of a job's lists. */
void compile_list_add(const char ***list, const char *const *words);
#define COMPILE_ADD(list, ...) compile_list_add(&(list), (const char *const[]){__VA_ARGS__, NULL})
/* The path from the tree's root of one of a result's sources; NULL if it is not the tree's. */
const char *compile_tree_file(const char *source, struct arena *arena);
/* Frees the lists. */
void compile_job_free(struct compile_job *job);

/* Sources that do not build are a result. False means that the environment failed or the user interrupted, and then
 * nothing is cached. The result goes to `arena`. */
bool compiler_run(struct compiler *compiler, const struct compile_job *job, struct arena *arena,
                  struct compile_result *result, struct error *error);

/* Counts a file, named from the tree's root, that a compiler in another process has read. */
void compiler_note_read(struct compiler *compiler, const char *tree_file);
/* Whether a run so far has read this file, named from the tree's root. */
bool compiler_has_read(struct compiler *compiler, const char *tree_file);
/* Appends each such file to the stb_ds array, in order of name. The compiler owns the names. */
void compiler_list_read(struct compiler *compiler, const char ***tree_files);
/* Adds a line as sha256sum prints it for each of the tree's files that the runs so far have read, in order of name. */
void compiler_sources_listing(struct compiler *compiler, struct text *lines);

#endif
