/* kernels.h: compiles a program's kernels inside the tree's own wrappers, and loads the images. A recipe
 * holds all that decides an image, so that kernels with equal keys share one. */
#ifndef LLKFUZZ_HARNESS_PROGRAM_KERNELS_H
#define LLKFUZZ_HARNESS_PROGRAM_KERNELS_H

#include "arch/system.h"
#include "generators/program/program.h"
#include "harness/debug/binary.h"
#include "harness/toolchain/builder.h"

/* The strings lie in the arena given to kernel_recipe. */
struct kernel_recipe {
    const char *key;
    enum chip chip;
    enum processor processor;
    const struct node *node;                    /* of the kernel's source in its case */
    bool is_reproducer;                         /* that case is one */
    const char *folder, *include;               /* the job's root "case", or NULL; and the kernel's name in the job */
    const char *path;                           /* where the kernel really is */
    const char *definitions, *descriptors;      /* two generated headers */
    struct compile_job job;                     /* from kernel_prepare; whoever holds the recipe frees it */
    const char *elf_path;                       /* once it has built */
    const char *messages;                       /* the compiler's */
    const char *failure_place, *failure_reason; /* if it does not */
    const char **tree_files;                    /* that the build read */
    size_t tree_file_count;
    const char **sources; /* all that it read, named as in the job */
    size_t source_count;
};

struct kernel_recipe kernel_recipe(const struct program *program, const struct program_kernel *kernel,
                                   const struct tree *tree, struct arena *arena);
/* Makes the job of a recipe from kernel_recipe. False if there is no such source. */
bool kernel_prepare(struct kernel_recipe *recipe, const struct tree *tree, enum assert_mode mode, struct arena *arena,
                    struct error *error);
/* The part of that job that is the same for all kernels: the firmware, the tree's wrapper and folders, and the macros
 * for the chip, the processor and the mode. The caller adds llkfuzz_program.h, what tt-metal generates and defines, and
 * the kernel's folder. */
void kernel_job(struct compile_job *job, const struct tree *tree, enum chip chip, enum processor processor,
                enum assert_mode mode, struct arena *arena);
/* Runs the recipe's job. A kernel that does not build is a result. False means that the environment failed or the user
 * interrupted. */
bool kernel_build(struct builder *builder, const struct tree *tree, struct kernel_recipe *recipe, struct arena *arena,
                  struct error *error);

/* The path of a file that the debug information names, if the build read it; else NULL, since #line can name any file.
 * `folder` stands for the root "case". */
const char *kernel_source_path(const struct kernel_recipe *recipe, const struct tree *tree, const char *folder,
                               const char *file, struct arena *arena);

/* It belongs to one host thread at a time. */
struct kernel_image {
    const struct kernel_recipe *recipe; /* borrowed */
    struct binary *binary;
    struct hart_code *code;
};

/* NULL on error. */
struct kernel_image *kernel_image_open(const struct kernel_recipe *recipe, const struct tree *tree,
                                       struct error *error);
void kernel_image_free(struct kernel_image *image);

#endif
