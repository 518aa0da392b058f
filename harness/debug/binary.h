/* binary.h: a guest ELF file: its image for the machine, and its debug information, which is read only when asked
 * for. A binary owns its image and the strings in the places that it hands out, and belongs to one host thread at a
 * time. */
#ifndef LLKFUZZ_HARNESS_DEBUG_BINARY_H
#define LLKFUZZ_HARNESS_DEBUG_BINARY_H

#include <stddef.h>

#include "base/error.h"
#include "base/image.h"
#include "base/place.h"

struct binary;

/* File names come out relative to `tree_root`, or to llkfuzz's data folder for its own sources. NULL on error. */
struct binary *binary_open(const char *elf_path, const char *tree_root, struct error *error);
/* For a program that a host loads into L1 by itself. Its image is empty. */
struct binary *binary_open_loaded(const char *elf_path, const char *tree_root, struct error *error);
void binary_free(struct binary *binary);
/* For a kernel from outside the tree and the data folder: the folder that its files are named from, so that a triage
 * dump can quote its asserts. */
void binary_set_kernel_folder(struct binary *binary, const char *folder);
/* For a kernel that may be anyone's, in place of that: `find` gives the path of a file that may be quoted, or NULL. */
void binary_limit_sources(struct binary *binary, const char *(*find)(const void *context, const char *file),
                          const void *context);

const struct image *binary_image(const struct binary *binary);
bool binary_symbol(struct binary *binary, const char *name, uint32_t *address, uint32_t *size_bytes);
/* False if there is no such section, or it has no contents. */
bool binary_section(struct binary *binary, const char *name, const void **bytes, size_t *size_bytes);

/* The frames that `pc` lies in, innermost first: each inlined call, then the function that holds them. Returns how
 * many were written. */
size_t binary_frames(struct binary *binary, uint32_t pc, struct place *frames, size_t frames_max);
/* The same frames' functions, named with their template arguments as the compiler writes them. */
size_t binary_instances(struct binary *binary, uint32_t pc, const char **names, size_t names_max);

#endif
