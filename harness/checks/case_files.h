/* case_files.h: the case files that a command was given, read and sorted by kind. `struct case_files files = {0}` is
 * empty; the lists are stb_ds arrays, and all else lies in the arena. */
#ifndef LLKFUZZ_HARNESS_CHECKS_CASE_FILES_H
#define LLKFUZZ_HARNESS_CHECKS_CASE_FILES_H

#include "base/yaml.h"

/* With `ops`; with `kernels` or `capture`; with `tours`; with `calls`; with `ops` that are SFPU functions. */
enum case_kind { CASE_LLK, CASE_PROGRAM, CASE_TOURS, CASE_CALLS, CASE_SFPU, CASE_KIND_COUNT };

struct case_files {
    const char **paths;
    const struct node **roots[CASE_KIND_COUNT];
    bool from_folder;
    struct arena arena;
};

/* Adds a file, or the .yaml, .yml and .json files in and below a folder, in order of name. */
bool case_files_add(struct case_files *files, const char *path, struct error *error);
bool case_files_has_suffix(const char *name);
void case_files_free(struct case_files *files);

#endif
