/* elf_build.h: carries out a command that Tenstorrent's LLK tests mean for SFPI's riscv-tt-elf-g++, with llkfuzz's own
 * compiler and through its cache. The result is a real ELF for L1, linked by the suite's own scripts. Its code is
 * larger than SFPI's, so each thread is given more of the L1 that the suite leaves free. */
#ifndef LLKFUZZ_HARNESS_SUITE_ELF_BUILD_H
#define LLKFUZZ_HARNESS_SUITE_ELF_BUILD_H

#include "harness/toolchain/compiler.h"

/* The variables that tell the stand-in compiler where the tree is, and its staging copy. */
#define ELF_BUILD_TREE_VARIABLE "LLKFUZZ_SUITE_TREE"
#define ELF_BUILD_STAGE_VARIABLE "LLKFUZZ_SUITE_STAGE"
/* Added to an ELF's name: the tree's files that it was built from, one on each line. */
#define ELF_BUILD_SOURCES ".sources"

struct elf_request {
    const struct tree *tree;
    const char *stage;        /* absolute, and laid out as the tree's root is */
    const char *folder;       /* in which the command runs */
    const char *const *words; /* its arguments, ended by NULL */
    const char *input;        /* the source, if the command names "-" */
};

/* A source that does not build is an error too, whose cause is in `messages`. */
bool elf_build(struct compiler *compiler, const struct elf_request *request, struct text *messages,
               struct error *error);

#endif
