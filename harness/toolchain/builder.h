/* builder.h: compiles guest programs against a tree with the cross compiler, through the cache. A builder may be
 * shared between host threads, and the cache between processes. It borrows the tree.
 *
 * A driver is a C++ file under generators/kernels/ that defines, for the thread being built,
 *
 *     template <class V> void run(const Args &a);
 *
 * `Args` has one uint32_t member for each run-time argument, and each `V` holds one variant's constants. One image
 * has many variants, so that a refusal of one by a static_assert must not cost the others. */
#ifndef LLKFUZZ_HARNESS_TOOLCHAIN_BUILDER_H
#define LLKFUZZ_HARNESS_TOOLCHAIN_BUILDER_H

#include "harness/toolchain/compiler.h"

struct builder;

/* NULL, with what to install, if the compiler or its headers are missing or the cache cannot be written. `request` may
 * be NULL. */
struct builder *builder_new(struct tree *tree, const struct toolchain_request *request, struct error *error);
void builder_free(struct builder *builder);

/* For programs that are not drivers. The builder owns it. */
struct compiler *builder_compiler(struct builder *builder);

/* Reads the chip's memory map from the tree's headers. */
bool builder_facts(struct builder *builder, enum chip chip, struct chip_facts *facts, struct error *error);
/* The same. On failure, `*is_trees_fault` tells headers that do not compile from a broken environment. */
bool builder_try_facts(struct builder *builder, enum chip chip, struct chip_facts *facts, bool *is_trees_fault,
                       struct error *error);

/* Adds sha256sum's line for each of the tree's files that the builds so far depended on, in order of name. */
void builder_sources_listing(struct builder *builder, struct text *lines);

struct driver_request {
    enum chip chip;
    enum thread thread;
    enum assert_mode mode;
    bool with_variables;     /* for a triage dump: unoptimised if it builds so, and so with other addresses */
    bool with_frames;        /* so that the machine's user can walk the stack by its frame pointers */
    bool with_sfpu;          /* it uses the SFPU's headers */
    const char *driver;      /* relative to generators/kernels/, or absolute */
    const char *definitions; /* lines of #define that precede the driver */
    const char *const *args; /* the members of Args, in order */
    size_t arg_count;
    const char *const *variants; /* each the body of a struct: "static constexpr auto fp32 = true; ..." */
    size_t variant_count;
};

enum variant_status {
    VARIANT_BUILT,
    VARIANT_REFUSED, /* by a static_assert of the tree's */
    VARIANT_BROKEN,  /* by any other error, so that it cannot be checked */
};

struct variant_build {
    enum variant_status status;
    struct place place; /* unless built: the static_assert, or the first error */
    const char *reason; /* unless built: the compiler's words, on one line, with paths relative to the tree */
};

struct driver_build {
    const char *elf_path;           /* in the cache; NULL if no variant was built */
    struct variant_build *variants; /* as requested; a built variant's index is what the machine passes in a0 */
    const char **tree_files;        /* that the outcome depends on, relative to the tree */
    size_t tree_file_count;
    unsigned compiles;  /* how often the compiler ran; 0 if all came from the cache */
    struct arena arena; /* holds all of the above */
};

/* A driver that does not compile is a result: all its variants are broken. False means that the environment failed
 * or the user interrupted. Free `build->arena` either way. */
bool builder_build_driver(struct builder *builder, const struct driver_request *request, struct driver_build *build,
                          struct error *error);

#endif
